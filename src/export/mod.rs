//! Words and their schedule as an Anki deck.
//!
//! It has Anki's older schema, 11, which needs no protocol buffers.

mod cards;
mod note_type;
mod notes;

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};

use rusqlite::{Connection, MAIN_DB, params};
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::calendar::{Day, Moment};
use note_type::NoteType;
use notes::id_of;
pub(crate) use notes::{Note, Review, Side};

/// The bytes of an `.apkg` file.
pub(crate) fn apkg(notes: &[Note], now: Moment) -> io::Result<Vec<u8>> {
    let database = collection(notes, now).map_err(io::Error::other)?;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in [("collection.anki21", &database[..]), ("media", b"{}")] {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn collection(notes: &[Note], now: Moment) -> rusqlite::Result<Vec<u8>> {
    let mut db = Connection::open_in_memory()?;
    db.execute_batch(concat!("BEGIN;", include_str!("schema.sql")))?;
    let cards = notes.iter().flat_map(|note| &note.sides).filter_map(|side| side.card);
    // Anki counts days from the collection's first, and none may be negative.
    let first_day = cards.map(|card| card.due_day).fold(now.day, Day::min) - 1;
    let (mut types, mut decks) = (BTreeMap::new(), BTreeMap::new());
    let mut cards = cards::Writer::new(&db, first_day, now);
    for (note, id) in notes.iter().zip(now.millis..) {
        let (kind, deck) = (NoteType::of(note), deck_name(note));
        let insert = "INSERT INTO notes VALUES (?, ?, ?, ?, -1, '', ?, '', 0, 0, '')";
        let guid = format!("bingosweeper-{:x}", note.id.0);
        db.prepare_cached(insert)?.execute(params![
            id,
            guid,
            kind.id(),
            seconds(now),
            note_type::fields(note.entry)
        ])?;
        cards.add(note, id, id_of(&deck))?;
        types.entry(kind.id()).or_insert_with(|| kind.json());
        decks.entry(id_of(&deck)).or_insert_with(|| deck_json(&deck));
    }
    cards.finish()?;
    let settings = json!({ "schedVer": 2, "creationOffset": 0, "nextPos": notes.len() + 1 });
    let texts = [settings, json!(types), json!(decks)].map(|json| json.to_string());
    db.execute(
        "INSERT INTO col VALUES (1, ?1, ?2, ?2, 11, 0, 0, 0, ?3, ?4, ?5, '{}', '{}')",
        params![seconds(Moment::start_of(first_day)) + 4 * 3600, now.millis, texts[0], texts[1], texts[2]],
    )?;
    db.execute_batch("COMMIT")?;
    Ok(db.serialize(MAIN_DB)?.to_vec())
}

fn seconds(moment: Moment) -> i64 {
    moment.millis / 1000
}

/// A unit is a subdeck. Two colons in a name would make one more.
fn deck_name(note: &Note) -> String {
    let part = |name: &str| name.split(':').filter(|part| !part.is_empty()).collect::<Vec<_>>().join(":");
    match note.entry.unit.as_deref() {
        Some(unit) => format!("{}::{}", part(&note.list), part(unit)),
        None => part(&note.list),
    }
}

fn deck_json(name: &str) -> Value {
    json!({
        "id": id_of(&name), "name": name, "mod": 0, "usn": -1, "desc": "", "dyn": 0, "conf": 1, "collapsed": false,
        "newToday": [0, 0], "revToday": [0, 0], "lrnToday": [0, 0], "timeToday": [0, 0],
    })
}
