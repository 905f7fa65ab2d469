//! Tells zip files apart: workbooks, handouts and Anki decks.

use super::document::{Document, File};
use super::package::Package;
use super::{anki, handout, ods, spreadsheet};
use crate::import::error::Error;

/// Newest first. New decks also hold a `collection.anki2`, which only tells old programs to update.
const COLLECTIONS: [&str; 3] = ["collection.anki21b", "collection.anki21", "collection.anki2"];

pub(super) fn open(bytes: &[u8]) -> Result<File<'_>, Error> {
    let mut package = Package::open(bytes)?;
    if let Some(name) = COLLECTIONS.into_iter().find(|name| package.has(name)) {
        return Ok(File::of("Anki (.apkg)", Document::Deck(anki::deck(package.bytes(name)?)?)));
    }
    if let Some(table) = handout::hangul(&mut package)? {
        return Ok(File::of("Hangul (.hwpx)", Document::Table(table)));
    }
    if let Some(table) = handout::word(&mut package)? {
        return Ok(File::of("Word (.docx)", Document::Table(table)));
    }
    if package.has("content.xml") {
        return Ok(File::of("OpenDocument (.ods)", Document::Book(ods::book(package.xml("content.xml")?)?)));
    }
    if package.has("ppt/presentation.xml") {
        return Err(Error::Document("PowerPoint"));
    }
    if !package.has("[Content_Types].xml") && !package.has("xl/workbook.xml") {
        return Err(Error::Document("ZIP"));
    }
    // To find out which cells are merged takes a second pass.
    let has_merges = package.holds("mergeCell ")?;
    Ok(File::of("Excel (.xlsx)", Document::Book(spreadsheet::xlsx(bytes, has_merges)?)))
}
