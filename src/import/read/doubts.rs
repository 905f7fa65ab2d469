//! What the words of a list leave in doubt.

use encoding_rs::Encoding;

use crate::decode::name_of;
use crate::import::apply::Applied;
use crate::import::layout::Layout;
use crate::import::list::{Account, Doubt, Flag, List, Reason};
use crate::import::options::Options;
use crate::vocabulary::{Entry, Script};

/// Any bytes at all are valid in a single-byte encoding, so a wrong guess at one shows nowhere else.
pub(super) fn encoding(list: &List, encoding: &'static Encoding, is_guessed: bool) -> Option<Doubt> {
    let has_damage = list.skipped.iter().any(|row| row.reason == Reason::Undecodable);
    (has_damage || (is_guessed && encoding.is_single_byte())).then(|| Doubt::Encoding(name_of(encoding)))
}

pub(super) fn idle_flags(account: &Account, options: &Options) -> Vec<Doubt> {
    let flags = [
        (Flag::Encoding, options.encoding.is_some() && account.encoding.is_none()),
        (Flag::Separator, options.separator.is_some() && account.separator.is_none()),
        (Flag::Sheet, options.sheet.is_some() && account.sheets.is_empty()),
        (Flag::NoHeader, options.has_header == Some(false) && !account.names.is_empty()),
    ];
    flags.into_iter().filter(|(_, is_idle)| *is_idle).map(|(flag, _)| Doubt::NotForThisFile(flag)).collect()
}

pub(super) fn rows_left_out(list: &List) -> Option<Doubt> {
    let kept = list.words.rows.len();
    let lost = list.skipped.iter().filter(|row| row.reason.is_loss()).count();
    (lost * 10 > kept + lost && lost > 1).then_some(Doubt::RowsLeftOut { lost, kept })
}

pub(super) fn of_rows(applied: &Applied, layout: &Layout) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    if let Some(&first) = applied.joined.first() {
        doubts.push(Doubt::Joined { lines: applied.joined.len(), first });
    }
    let is_turned = |entry: &Entry| {
        !layout.term.script.is_in(&entry.term)
            && Script::of(&entry.term) == layout.meaning.script
            && Script::of(&entry.meaning) == layout.term.script
    };
    let turned: Vec<usize> = applied
        .entries
        .iter()
        .zip(&applied.lines)
        .filter(|(entry, _)| is_turned(entry))
        .map(|(_, &line)| line)
        .collect();
    if let Some(&first) = turned.first() {
        doubts.push(Doubt::Turned { rows: turned.len(), first });
    }
    doubts
}
