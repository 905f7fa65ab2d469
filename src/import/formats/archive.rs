//! Zip files: workbooks, handouts and Anki decks.

use std::io::Cursor;

use zip::ZipArchive;

use super::document::{Document, File};
use super::{anki, handout, ods, spreadsheet};
use crate::import::error::Error;
use crate::import::limits::{MAX_BYTES, read_packed};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Newest first. New decks also hold a `collection.anki2`, which only tells old programs to update.
const COLLECTIONS: [&str; 3] = ["collection.anki21b", "collection.anki21", "collection.anki2"];

pub(super) fn open(bytes: &[u8]) -> Result<File<'_>, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(Error::damaged)?;
    let has = |name: &str| archive.index_for_name(name).is_some();
    if let Some(name) = COLLECTIONS.into_iter().find(|name| has(name)) {
        let collection = inflate(&mut archive, name)?;
        return Ok(File::of("Anki (.apkg)", Document::Deck(anki::deck(collection)?)));
    }
    if has("word/document.xml") {
        let xml = text(&mut archive, ["word/document.xml".to_owned()])?;
        return Ok(File::of("Word (.docx)", Document::Table(handout::table(&xml)?)));
    }
    if has("Contents/content.hpf") || has("Contents/section0.xml") {
        let sections: Vec<String> = (0..)
            .map(|number| format!("Contents/section{number}.xml"))
            .take_while(|name| has(name))
            .collect();
        return Ok(File::of(
            "Hangul (.hwpx)",
            Document::Table(handout::table(&text(&mut archive, sections)?)?),
        ));
    }
    if has("content.xml") {
        let xml = text(&mut archive, ["content.xml".to_owned()])?;
        return Ok(File::of("OpenDocument (.ods)", Document::Book(ods::book(xml)?)));
    }
    if !has("[Content_Types].xml") && !has("xl/workbook.xml") {
        return Err(Error::Document("ZIP"));
    }
    let has_merges = survey(&mut archive)?;
    Ok(File::of("Excel (.xlsx)", Document::Book(spreadsheet::xlsx(bytes, has_merges)?)))
}

fn inflate(archive: &mut Archive, name: &str) -> Result<Vec<u8>, Error> {
    let file = archive.by_name(name).map_err(Error::damaged)?;
    if file.size() > MAX_BYTES as u64 {
        return Err(Error::TooLarge);
    }
    read_packed(file)
}

fn text(archive: &mut Archive, names: impl IntoIterator<Item = String>) -> Result<String, Error> {
    let mut all = Vec::new();
    for name in names {
        let part = inflate(archive, &name)?;
        if all.len() + part.len() > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        if all.is_empty() { all = part } else { all.extend(part) }
    }
    String::from_utf8(all).map_err(Error::damaged)
}

/// Inflates everything once, as the sizes that a zip file declares can lie. Tells whether any cells are
/// merged, as finding out which takes a second pass.
fn survey(archive: &mut Archive) -> Result<bool, Error> {
    let mut room = MAX_BYTES as u64;
    let mut has_merges = false;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(Error::damaged)?;
        room.checked_sub(file.size()).ok_or(Error::TooLarge)?;
        let bytes = read_packed(file)?;
        room = room.checked_sub(bytes.len() as u64).ok_or(Error::TooLarge)?;
        has_merges |= std::str::from_utf8(&bytes).is_ok_and(|xml| xml.contains("mergeCell "));
    }
    Ok(has_merges)
}
