//! Anki's decks: notes, subdecks and reviews.

use std::collections::BTreeMap;

use rusqlite::{Connection, MAIN_DB, Row};
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;

use super::cloze;
use crate::import::error::Error;
use crate::import::html::plain_text;
use crate::import::limits::{MAX_BYTES, MAX_COLUMNS, MAX_ROWS, read_packed};
use crate::import::table::Table;
use crate::vocabulary::clean;

const ZSTD_MARK: [u8; 4] = [0x28, 0xB5, 0x2F, 0xFD];
/// Where an SQLite header says that the file has a write-ahead log, which memory cannot have.
const JOURNAL_BYTES: std::ops::Range<usize> = 18..20;
const SUSPENDED: i64 = -1;
/// Kinds of review that, with no ease factor, are a preview and a reset.
const FILTERED: i64 = 3;
const MANUAL: i64 = 4;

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
    pub reviews: Vec<CardReview>,
}

pub(in crate::import) struct CardReview {
    pub id: i64,
    pub is_first_card: bool,
    pub ease: u8,
}

/// Places in the notes, by the ID of a note and, for a cloze note, the number of a card from 0.
type Places = FxHashMap<(i64, Option<i64>), usize>;

struct Collection(Connection);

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
            notes.push(Note { is_cloze: card.is_some(), ..Note::default() });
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
    collection.add_cards(&mut notes, &places)?;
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

fn number(row: &Row, column: &str) -> i64 {
    row.get(column).unwrap_or(0)
}

fn name(text: &str) -> String {
    clean(&text.chars().take(200).collect::<String>()).into_owned()
}

impl Collection {
    fn open(mut database: Vec<u8>) -> Result<Self, Error> {
        if database.starts_with(&ZSTD_MARK) {
            database =
                read_packed(ruzstd::decoding::StreamingDecoder::new(&database[..]).map_err(Error::damaged)?)?;
        }
        database.get_mut(JOURNAL_BYTES).ok_or_else(|| Error::damaged("SQLite"))?.fill(1);
        let mut db = Connection::open_in_memory().map_err(Error::damaged)?;
        db.deserialize_read_exact(MAIN_DB, &database[..], database.len(), true).map_err(Error::damaged)?;
        db.create_collation("unicase", |first: &str, second: &str| first.cmp(second))
            .map_err(Error::damaged)?;
        db.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(())).map_err(Error::damaged)?;
        Ok(Self(db))
    }

    /// Visits the rows of a table, if it is there. A view or a computed column could run for any time.
    fn each(&self, table: &str, mut visit: impl FnMut(&Row) -> Result<(), Error>) -> Result<(), Error> {
        let is_plain = "SELECT 1 FROM sqlite_schema WHERE name = ?1 AND type = 'table' AND rootpage > 0
                        AND NOT EXISTS (SELECT 1 FROM pragma_table_xinfo(?1) WHERE hidden)";
        if self.0.query_row(is_plain, [table], |_| Ok(())).is_err() {
            return Ok(());
        }
        let mut query = self.0.prepare(&format!("SELECT * FROM {table}")).map_err(Error::damaged)?;
        let mut rows = query.query([]).map_err(Error::damaged)?;
        while let Some(row) = rows.next().map_err(Error::damaged)? {
            visit(row)?;
        }
        Ok(())
    }

    /// Old decks keep their note types and their decks as JSON, by ID.
    fn old_json(&self, column: &str) -> Result<Vec<(i64, Value)>, Error> {
        let mut found = Vec::new();
        self.each("col", |row| {
            let text: String = row.get(column).unwrap_or_default();
            let objects: BTreeMap<i64, Value> = serde_json::from_str(&text).unwrap_or_default();
            found.extend(objects);
            Ok(())
        })?;
        Ok(found)
    }

    fn field_names(&self) -> Result<FxHashMap<i64, Vec<String>>, Error> {
        let mut names: FxHashMap<i64, Vec<String>> = FxHashMap::default();
        for (kind, model) in self.old_json("models")? {
            let fields = model["flds"].as_array().into_iter().flatten();
            names.insert(kind, fields.map(|field| name(field["name"].as_str().unwrap_or(""))).collect());
        }
        self.each("fields", |row| {
            let fields = names.entry(number(row, "ntid")).or_default();
            let place = (number(row, "ord") as usize).min(MAX_COLUMNS);
            fields.resize(fields.len().max(place + 1), String::new());
            fields[place] = name(&row.get::<_, String>("name").unwrap_or_default());
            Ok(())
        })?;
        Ok(names)
    }

    /// In full, as in `TOEIC::Day 1`.
    fn deck_names(&self) -> Result<FxHashMap<i64, String>, Error> {
        let old = self.old_json("decks")?.into_iter();
        let mut names: FxHashMap<i64, String> =
            old.map(|(id, deck)| (id, deck["name"].as_str().unwrap_or("").to_owned())).collect();
        self.each("decks", |row| {
            let full: String = row.get("name").unwrap_or_default();
            names.insert(number(row, "id"), full.replace('\x1f', "::"));
            Ok(())
        })?;
        Ok(names)
    }

    /// Of a note's cards, only the first two are taken for the two directions.
    fn add_cards(&self, notes: &mut [Note], places: &Places) -> Result<(), Error> {
        let mut cards: FxHashMap<i64, (usize, bool)> = FxHashMap::default();
        self.each("cards", |row| {
            let (id, card) = (number(row, "nid"), number(row, "ord"));
            let Some(&place) = places.get(&(id, None)).or(places.get(&(id, Some(card)))) else {
                return Ok(());
            };
            let note = &mut notes[place];
            let is_suspended = number(row, "queue") == SUSPENDED;
            note.is_suspended = is_suspended && (note.is_suspended || note.deck.is_none());
            // A card in a filtered deck remembers its own.
            note.deck.get_or_insert(if number(row, "odid") == 0 {
                number(row, "did")
            } else {
                number(row, "odid")
            });
            if note.is_cloze || card < 2 {
                cards.insert(number(row, "id"), (place, note.is_cloze || card == 0));
            }
            Ok(())
        })?;
        self.each("revlog", |row| {
            let Some(&(place, is_first_card)) = cards.get(&number(row, "cid")) else { return Ok(()) };
            let reviews = &mut notes[place].reviews;
            match (number(row, "type"), number(row, "factor"), number(row, "ease")) {
                (MANUAL, 0, _) => reviews.retain(|review| review.is_first_card != is_first_card),
                (FILTERED, 0, _) => {}
                (_, _, ease @ 1..=4) => {
                    reviews.push(CardReview { id: number(row, "id"), is_first_card, ease: ease as u8 })
                }
                _ => {}
            }
            Ok(())
        })
    }
}
