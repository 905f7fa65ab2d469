//! Takes a file through its format and its plan to its words.

mod book;
mod deck;
mod doubts;
mod export;
mod table;
mod text;

use std::path::Path;

use super::error::Error;
use super::formats::{self, Document};
use super::limits::{MAX_BYTES, read_limited};
use super::list::List;
use super::options::Options;
use crate::decode::{encoding_named, name_of};
use book::read_book;
use deck::read_deck;
use text::{read_cells, read_text};

pub(crate) fn open(path: &Path, options: &Options) -> Result<List, Error> {
    if path == Path::new("-") {
        return read(&read_limited(std::io::stdin().lock())?, options);
    }
    let about = std::fs::metadata(path)?;
    if about.is_dir() {
        return Err(Error::Folder);
    }
    if about.len() > MAX_BYTES as u64 {
        return Err(Error::TooLarge);
    }
    read(&read_limited(std::fs::File::open(path)?)?, options)
}

pub(crate) fn read(bytes: &[u8], options: &Options) -> Result<List, Error> {
    let is_binary = matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..]);
    let read = || read_document(bytes, options);
    let mut list =
        if is_binary { crate::panics::contain(read).unwrap_or(Err(Error::damaged("?")))? } else { read()? };
    list.doubts.extend(doubts::idle_flags(&list.account, options));
    list.doubts.extend(doubts::no_such_language(&list, options));
    list.doubts.extend(doubts::rows_left_out(&list));
    Ok(list)
}

fn read_document(bytes: &[u8], options: &Options) -> Result<List, Error> {
    let chosen = options.encoding.as_deref().and_then(encoding_named);
    let file = formats::open(bytes, chosen)?;
    let is_undecodable = matches!(&file.document, Document::Text(text) if text.contains('\u{fffd}'));
    let list = match file.document {
        Document::Text(text) => read_text(&text, options).map(|reading| reading.list),
        Document::Table(table) => read_cells(table, options).map(|reading| reading.list),
        Document::Book(book) => read_book(book, options),
        Document::Deck(deck) => read_deck(deck, options),
    };
    let mut list = match (list, file.encoding) {
        (Err(Error::NoMeanings), Some(encoding)) if is_undecodable => {
            return Err(Error::WrongEncoding(name_of(encoding)));
        }
        (list, _) => list?,
    };
    let doubt = file.encoding.and_then(|used| doubts::encoding(&list, used, chosen.is_none()));
    list.doubts.splice(..0, doubt);
    list.account.format = file.format.or(list.account.format);
    list.account.encoding = file.encoding.map(name_of);
    Ok(list)
}
