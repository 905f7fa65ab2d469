//! Zip files: workbooks and Anki decks.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{Error, List, MAX_BYTES, Options, anki, extract, ods, read_limited, spreadsheet};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Newest first. New decks also hold a `collection.anki2`, which only tells old programs to update.
const COLLECTIONS: [&str; 3] = ["collection.anki21b", "collection.anki21", "collection.anki2"];

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<List, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(Error::damaged)?;
    let has = |name: &str| archive.index_for_name(name).is_some();
    if let Some(name) = COLLECTIONS.into_iter().find(|name| has(name)) {
        return extract::words(anki::deck(inflate(&mut archive, name)?)?, options);
    }
    if has("word/document.xml") {
        return Err(Error::Document("Word"));
    }
    if has("Contents/content.hpf") || has("Contents/section0.xml") {
        return Err(Error::Document("HWPX"));
    }
    if has("content.xml") {
        let content = String::from_utf8(inflate(&mut archive, "content.xml")?).map_err(Error::damaged)?;
        return ods::read(&content, options);
    }
    if !has("[Content_Types].xml") && !has("xl/workbook.xml") {
        return Err(Error::Document("ZIP"));
    }
    check_inflated_size(&mut archive)?;
    spreadsheet::read_xlsx(bytes, options)
}

fn inflate(archive: &mut Archive, name: &str) -> Result<Vec<u8>, Error> {
    let file = archive.by_name(name).map_err(Error::damaged)?;
    if file.size() > MAX_BYTES as u64 {
        return Err(Error::TooLarge);
    }
    read_packed(file)
}

/// Reads to the limit. An error here is the fault of the data, not of the disk.
pub(super) fn read_packed(source: impl Read) -> Result<Vec<u8>, Error> {
    read_limited(source).map_err(|error| match error {
        Error::Io(cause) => Error::damaged(cause),
        other => other,
    })
}

/// Inflates everything once, as the sizes that a zip file declares can lie.
fn check_inflated_size(archive: &mut Archive) -> Result<(), Error> {
    let mut room = MAX_BYTES as u64;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(Error::damaged)?;
        room.checked_sub(file.size()).ok_or(Error::TooLarge)?;
        let size = std::io::copy(&mut file.take(room + 1), &mut std::io::sink()).map_err(Error::damaged)?;
        room = room.checked_sub(size).ok_or(Error::TooLarge)?;
    }
    Ok(())
}
