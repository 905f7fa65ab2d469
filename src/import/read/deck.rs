//! An Anki deck to its words and their reviews.

use rustc_hash::FxHashMap;

use super::table::Reading;
use super::text::read_cells;
use crate::import::apply::unit_name;
use crate::import::error::Error;
use crate::import::formats::{Deck, Note};
use crate::import::list::{List, Reason, Review, Skipped};
use crate::import::options::Options;
use crate::vocabulary::{Direction, Entry};

/// Each note type has a plan of its own. A row's line is the number of its note.
pub(super) fn read_deck(deck: Deck, options: &Options) -> Result<List, Error> {
    let mut lists = Vec::new();
    let mut rows: Vec<(usize, Entry, bool)> = Vec::new();
    let mut failure = Error::Empty;
    for table in deck.tables {
        let table = table.cleaned()?;
        let unread = table.rows().map(|row| Skipped::new(row.line, Reason::NoMeaning, row.cell(0))).collect();
        match read_cells(table, options) {
            Ok(Reading { mut list, lines, is_term_first }) => {
                rows.extend(
                    lines
                        .into_iter()
                        .zip(list.words.rows.drain(..))
                        .map(|(line, entry)| (line, entry, is_term_first)),
                );
                lists.insert(
                    lists.iter().take_while(|list: &&List| !list.account.roles.is_empty()).count(),
                    list,
                );
            }
            Err(error) => {
                failure = error;
                lists.push(List { skipped: unread, ..List::default() });
            }
        }
    }
    if rows.is_empty() {
        return Err(failure);
    }
    let mut list = lists.into_iter().reduce(List::merge).ok_or(failure)?;
    add_notes(&mut list, rows, &deck.notes, &deck.subdecks);
    Ok(list)
}

/// Each row comes with the number of its note, and whether its term is the earlier field.
fn add_notes(
    list: &mut List,
    mut rows: Vec<(usize, Entry, bool)>,
    notes: &[Note],
    subdecks: &FxHashMap<i64, String>,
) {
    rows.sort_by_key(|&(line, ..)| line);
    let mut units = FxHashMap::default();
    for (line, mut entry, is_term_first) in rows {
        let Some(note) = notes.get(line - 1) else { continue };
        if let Some(name) = note.deck.and_then(|id| subdecks.get(&id)) {
            entry.unit = Some(units.entry(name).or_insert_with(|| unit_name(name)).clone());
        }
        for review in &note.reviews {
            // A note's first card shows its first field.
            let shows_term = !note.is_cloze && (review.is_first_card == is_term_first);
            let direction = Direction::swapped_if(shows_term);
            list.reviews.push(Review {
                id: review.id,
                term: entry.term.clone(),
                direction,
                ease: review.ease,
            });
        }
        if note.is_suspended {
            list.suspended.push(entry.term.clone());
        }
        list.words.rows.push(entry);
    }
    list.reviews.sort_by_key(|review| review.id);
}
