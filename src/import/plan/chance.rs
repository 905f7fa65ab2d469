//! Some split finds a few pairs in any text, even in words that have no meanings. This tells when one has.

use super::candidates::Candidate;
use super::fit;
use super::profile::{MOST, SOME, share};
use crate::import::apply::Applied;
use crate::import::layout::Layout;
use crate::import::options::Separator;
use crate::import::table::{Cut, Row, Table};
use crate::import::text::Text;
use crate::vocabulary::Entry;

/// Blocks of a term and a meaning may leave this share of the text unread, for tags and odd notes.
const STRAY_TEXT: f64 = 0.15;
/// A term, its meaning and an example.
const MOST_LINES_OF_ONE_WORD: usize = 3;

pub(super) struct Outcome<'a> {
    pub text: Text<'a>,
    pub candidate: &'a Candidate,
    pub table: &'a Table,
    pub layout: &'a Layout,
    pub applied: &'a Applied,
}

impl Outcome<'_> {
    pub fn is_by_chance(&self) -> bool {
        let has_one_script = !self.layout.has_two_scripts();
        self.leaves_most_out()
            || self.is_one_long_word()
            || (has_one_script && (self.is_groups() || self.is_prose()))
    }

    fn leaves_most_out(&self) -> bool {
        let parted = share(&self.table.rows().collect::<Vec<_>>(), |row| !row.is_lone());
        let is_rare_mark = self.table.cut == Cut::Mark && parted < SOME;
        is_rare_mark || (self.candidate.is_weak() && self.applied.lost() > self.applied.entries.len())
    }

    /// The title of a single column, with all its words for a meaning.
    fn is_one_long_word(&self) -> bool {
        let lines = self.text.body.lines().filter(|line| !line.trim().is_empty()).count();
        self.table.cut == Cut::Look && self.applied.entries.len() == 1 && lines > MOST_LINES_OF_ONE_WORD
    }

    /// Words in groups, between blank lines or under their topics.
    fn is_groups(&self) -> bool {
        let is_a_group =
            |entry: &Entry| entry.meaning.matches(", ").count() > 1 && !entry.meaning.contains('.');
        let is_blocks = self.candidate.split.fields == Separator::Blocks;
        (is_blocks && fit::unused(self.table, self.layout) > STRAY_TEXT)
            || (self.table.cut == Cut::Look && self.applied.entries.iter().all(is_a_group))
    }

    fn is_prose(&self) -> bool {
        share(&self.table.sample(0), is_cut_sentence) > MOST
    }
}

/// `It ends here, too.` is no word with a meaning.
fn is_cut_sentence(row: &Row) -> bool {
    let is_first_half = row.cell(0).starts_with(char::is_uppercase) && row.cell(0).split(' ').count() > 2;
    let is_second_half = row.raw(1).starts_with(' ') && row.cell(1).starts_with(char::is_lowercase);
    row.glue() == Some(",")
        && is_first_half
        && is_second_half
        && row.cell(row.len - 1).ends_with(['.', '!', '?'])
}
