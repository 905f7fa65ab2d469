//! Anki's decks: notes, subdecks and cards.

mod collection;
mod log;
mod template;

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cloze;
use crate::import::error::Error;
use crate::import::html::plain_text;
use crate::import::limits::{MAX_BYTES, MAX_COLUMNS, MAX_ROWS};
use crate::import::table::Table;
use crate::study::anki::History;
use collection::{Collection, name, number};

const SUSPENDED: i64 = -1;

pub(in crate::import) struct Deck {
    /// One for each note type, the largest first. A row's line is its place in `notes`, from 1.
    pub tables: Vec<Table>,
    /// Each card of a cloze note counts as a note, as each is a word.
    pub notes: Vec<Note>,
    /// Empty if all the notes are in one deck.
    pub subdecks: FxHashMap<i64, String>,
}

#[derive(Default)]
pub(in crate::import) struct Note {
    pub deck: Option<i64>,
    pub is_cloze: bool,
    pub is_suspended: bool,
    /// Those that have been studied.
    pub cards: Vec<Card>,
    kind: i64,
}

pub(in crate::import) struct Card {
    /// The places of the fields that its question shows.
    pub shown: Rc<[usize]>,
    pub history: History,
}

/// Places in the notes, by the ID of a note and, for a cloze note, the number of a card from 0.
type Places = FxHashMap<(i64, Option<i64>), usize>;

/// By a note type and the number of a card.
type ShownFields = FxHashMap<(i64, i64), Rc<[usize]>>;

pub(super) fn deck(database: Vec<u8>) -> Result<Deck, Error> {
    let collection = Collection::open(database)?;
    let mut tables: BTreeMap<(i64, bool), Table> = BTreeMap::new();
    let mut notes: Vec<Note> = Vec::new();
    let mut places = Places::default();
    let mut bytes = 0;
    collection.each("notes", |row| {
        let text: String = row.get("flds").map_err(Error::damaged)?;
        bytes += text.len();
        if bytes > MAX_BYTES || notes.len() >= MAX_ROWS {
            return Err(Error::TooLarge);
        }
        for (card, cells) in rows_of(&text) {
            places.insert((number(row, "id"), card), notes.len());
            notes.push(Note { is_cloze: card.is_some(), kind: number(row, "mid"), ..Note::default() });
            tables.entry((number(row, "mid"), card.is_some())).or_default().push(notes.len(), cells)?;
        }
        Ok(())
    })?;
    let field_names = collection.field_names()?;
    for (&(kind, is_cloze), table) in &mut tables {
        let of_cloze = ["Word", "Meaning", "Example"].map(str::to_owned).to_vec();
        table.has_html = Some(false);
        table.names =
            Some(if is_cloze { of_cloze } else { field_names.get(&kind).cloned().unwrap_or_default() });
    }
    add_cards(&collection, &mut notes, &places)?;
    let subdecks = subdecks(collection.deck_names()?, &notes);
    let mut tables: Vec<Table> = tables.into_values().collect();
    tables.sort_by_key(|table| std::cmp::Reverse(table.len()));
    Ok(Deck { tables, notes, subdecks })
}

/// The cells of each word of a note, with its card if the note is a cloze.
fn rows_of(note: &str) -> Vec<(Option<i64>, Vec<String>)> {
    let fields: Vec<String> =
        note.split('\x1f').take(MAX_COLUMNS).map(|html| plain_text(html).into()).collect();
    let deletions = cloze::deletions(&fields);
    if deletions.is_empty() {
        return vec![(None, fields)];
    }
    deletions.into_iter().map(|one| (Some(one.card - 1), vec![one.term, one.meaning, one.sentence])).collect()
}

/// The decks that hold notes, without their top decks unless only those tell two apart.
fn subdecks(mut names: FxHashMap<i64, String>, notes: &[Note]) -> FxHashMap<i64, String> {
    let used: FxHashSet<i64> = notes.iter().filter_map(|note| note.deck).collect();
    names.retain(|id, _| used.len() > 1 && used.contains(id));
    let short = |full: &str| full.split_once("::").map_or(full, |(_, rest)| rest).to_owned();
    let needs_tops = names.values().map(|full| short(full)).collect::<FxHashSet<_>>().len() < names.len();
    let shown = |full: &String| if needs_tops { full.clone() } else { short(full) }.replace("::", " / ");
    names.iter().map(|(&id, full)| (id, name(&shown(full)))).collect()
}

/// Gives each note its deck, and its cards with their histories.
fn add_cards(collection: &Collection, notes: &mut [Note], places: &Places) -> Result<(), Error> {
    let (creation, version) = (collection.creation()?, collection.scheduler_version()?);
    let mut logs: FxHashMap<i64, Vec<log::Entry>> = FxHashMap::default();
    collection.each("revlog", |row| {
        logs.entry(number(row, "cid")).or_default().push(log::Entry::read(row, version));
        Ok(())
    })?;
    let shown_fields = shown_fields(collection)?;
    collection.each("cards", |row| {
        let (id, card) = (number(row, "nid"), number(row, "ord"));
        let Some(&place) = places.get(&(id, None)).or(places.get(&(id, Some(card)))) else { return Ok(()) };
        let note = &mut notes[place];
        let is_suspended = number(row, "queue") == SUSPENDED;
        note.is_suspended = is_suspended && (note.is_suspended || note.deck.is_none());
        // A card in a filtered deck remembers its own.
        note.deck.get_or_insert(number(row, if number(row, "odid") == 0 { "did" } else { "odid" }));
        let log = logs.remove(&number(row, "id")).unwrap_or_default();
        if let Some(history) = log::history(log, &log::Schedule::read(row, creation)) {
            let shown = shown_fields.get(&(note.kind, card)).cloned().unwrap_or_default();
            note.cards.push(Card { shown, history });
        }
        Ok(())
    })
}

fn shown_fields(collection: &Collection) -> Result<ShownFields, Error> {
    let names = collection.field_names()?;
    let questions = collection.questions()?.into_iter();
    let shown = |kind, question: &str| Some(template::shown_fields(question, names.get(&kind)?).into());
    Ok(questions
        .filter_map(|((kind, card), question)| Some(((kind, card), shown(kind, &question)?)))
        .collect())
}
