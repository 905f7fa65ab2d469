//! What the words of a list leave in doubt.

use encoding_rs::Encoding;

use crate::decode::name_of;
use crate::import::apply::Applied;
use crate::import::html;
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

pub(super) fn no_such_language(list: &List, options: &Options) -> Option<Doubt> {
    let learning = options.learning.clone()?;
    (list.languages.term.as_ref() != Some(&learning)).then_some(Doubt::NoSuchLanguage(learning))
}

pub(super) fn rows_left_out(list: &List) -> Option<Doubt> {
    let first = list.losses().next()?.line;
    Some(Doubt::RowsLeftOut { lost: list.losses().count(), kept: list.words.rows.len(), first })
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
    if let Some((rows, first)) = count(applied, is_turned) {
        doubts.push(Doubt::Turned { rows, first });
    }
    if let Some((rows, first)) = count(applied, |entry| has_markup(&entry.term) || has_markup(&entry.meaning))
    {
        doubts.push(Doubt::Markup { rows, first });
    }
    doubts
}

/// How many entries pass `test`, and the line of the first.
fn count(applied: &Applied, test: impl Fn(&Entry) -> bool) -> Option<(usize, usize)> {
    let mut found = applied.entries.iter().zip(&applied.lines).filter(|(entry, _)| test(entry));
    let (_, &first) = found.next()?;
    Some((1 + found.count(), first))
}

/// HTML, Markdown, a cloze, the bars of a table, or the quotes and brackets of a program.
fn has_markup(text: &str) -> bool {
    const MARKS: [&str; 6] = ["**", "](", "{{", "\",\"", "\": ", "[$]"];
    if !text.contains(['<', '&', '[', '*', '{', '"', '|', '`']) {
        return false;
    }
    let has_edge = text.starts_with(['|', '`', '{']) || text.ends_with(['|', '`']);
    html::has_markup(text) || has_edge || MARKS.iter().any(|mark| text.contains(mark))
}
