//! An Anki deck to its words and their histories.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::table::Reading;
use super::text::read_cells;
use crate::import::apply::unit_name;
use crate::import::error::Error;
use crate::import::formats::{Card, Deck, Note};
use crate::import::list::{List, Reason, Skipped, StudiedCard};
use crate::import::options::{Options, Role};
use crate::vocabulary::{Direction, Entry};

/// Each note type has a plan of its own. A row's line is the number of its note.
pub(super) fn read_deck(deck: Deck, options: &Options) -> Result<List, Error> {
    let mut lists = Vec::new();
    let mut rows: Vec<(usize, Entry, Rc<[Role]>)> = Vec::new();
    let mut failure = Error::Empty;
    for table in deck.tables {
        let table = table.cleaned()?;
        let unread = table.rows().map(|row| Skipped::new(row.line, Reason::NoMeaning, row.cell(0))).collect();
        match read_cells(table, options) {
            Ok(Reading { mut list, lines }) => {
                let roles: Rc<[Role]> = list.account.roles.as_slice().into();
                let entries = lines.into_iter().zip(list.words.rows.drain(..));
                rows.extend(entries.map(|(line, entry)| (line, entry, Rc::clone(&roles))));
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

/// Each row comes with the number of its note, and the roles of its fields.
fn add_notes(
    list: &mut List,
    mut rows: Vec<(usize, Entry, Rc<[Role]>)>,
    notes: &[Note],
    subdecks: &FxHashMap<i64, String>,
) {
    rows.sort_by_key(|&(line, ..)| line);
    let mut units = FxHashMap::default();
    for (line, mut entry, roles) in rows {
        let Some(note) = notes.get(line - 1) else { continue };
        if let Some(name) = note.deck.and_then(|id| subdecks.get(&id)) {
            entry.unit = Some(units.entry(name).or_insert_with(|| unit_name(name)).clone());
        }
        for direction in [Direction::Forward, Direction::Swapped] {
            let Some(card) = card_for(direction, note, &roles) else { continue };
            list.studied.push(StudiedCard {
                term: entry.term.clone(),
                direction,
                history: card.history.clone(),
            });
        }
        if note.is_suspended {
            list.suspended.push(entry.term.clone());
        }
        list.words.rows.push(entry);
    }
}

/// The card whose question shows the one side and not the other. A card that is heard is of neither direction.
fn card_for<'a>(direction: Direction, note: &'a Note, roles: &[Role]) -> Option<&'a Card> {
    let shows = |card: &Card, role| card.shown.iter().any(|&field| roles.get(field) == Some(&role));
    let fits = |card: &&Card| match direction {
        _ if note.is_cloze => direction == Direction::Forward,
        Direction::Forward => shows(card, Role::Meaning) && !shows(card, Role::Term),
        Direction::Swapped => {
            !shows(card, Role::Meaning) && (shows(card, Role::Term) || shows(card, Role::Reading))
        }
    };
    note.cards.iter().filter(fits).max_by_key(|card| (shows(card, Role::Term), card.history.reviews.len()))
}
