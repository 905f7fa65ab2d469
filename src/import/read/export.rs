//! Our own CSV files, in which nothing is left to guess or to tidy.

use std::sync::Arc;

use super::table::{Reading, account};
use crate::csv::{PROGRESS_HEADER, SUSPENDED, SYNONYMS_HEADER, WORDS_HEADER, unguarded};
use crate::import::list::{List, Reason, Skipped};
use crate::import::options::Role;
use crate::import::table::Table;
use crate::vocabulary::{self, Entry, LanguageTag, clean, languages};

const ROLES: [Role; 6] =
    [Role::Term, Role::Meaning, Role::Unit, Role::Reading, Role::Example, Role::Translation];
/// After those and the note.
const SYNONYMS_COLUMN: usize = ROLES.len() + 1;

/// `None` unless the table has one of our headers, a word, and what is being learned as its terms.
pub(super) fn read_export(table: &Table, learning: Option<&LanguageTag>) -> Option<Reading> {
    let names: Vec<String> = table.rows().next()?.cells().map(str::to_owned).collect();
    let used = match names.join(",").trim_end_matches(SYNONYMS_HEADER) {
        WORDS_HEADER => ROLES.len(),
        PROGRESS_HEADER => 2,
        _ => return None,
    };
    if learning.is_some_and(|learning| likeness(table, 1, learning) > likeness(table, 0, learning)) {
        return None;
    }
    let mut list = List::default();
    list.languages.term = learning.cloned();
    let mut lines = Vec::new();
    let mut entries = Vec::new();
    for row in table.rows().skip(1) {
        let cell =
            |column: usize| clean(unguarded(if column < used { row.cell(column) } else { "" })).into_owned();
        let [term, meaning, unit, reading, example, translation] = std::array::from_fn(cell);
        if term.is_empty() || meaning.is_empty() {
            let reason = if term.is_empty() { Reason::NoTerm } else { Reason::NoMeaning };
            list.skipped.push(Skipped::new(row.line, reason, &(term + &meaning)));
            continue;
        }
        list.suspended.extend((row.cell(ROLES.len()) == SUSPENDED).then(|| term.clone()));
        let unit = Some(Arc::from(unit)).filter(|unit: &Arc<str>| !unit.is_empty());
        let synonyms = clean(unguarded(row.cell(SYNONYMS_COLUMN))).into_owned();
        entries.push(Entry { term, meaning, unit, reading, example, translation, synonyms });
        lines.push(row.line);
    }
    let mut roles = ROLES[..used].to_vec();
    roles.resize(names.len(), Role::Unused);
    roles.iter_mut().skip(SYNONYMS_COLUMN).for_each(|role| *role = Role::Synonyms);
    list.account = account(table, Some(0), names, roles);
    list.words = vocabulary::List::new(entries);
    (!lines.is_empty()).then_some(Reading { list, lines })
}

fn likeness(table: &Table, column: usize, language: &LanguageTag) -> i8 {
    languages::likeness(&table.sample(1).iter().map(|row| row.cell(column)).collect::<Vec<_>>(), language)
}
