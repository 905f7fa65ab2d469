//! Word lists as people have them: bytes in, words out. `docs/word-lists.md` is the manual.
//!
//! Every kind of file becomes a [`table::Table`]. The columns are then inferred from the evidence in
//! it, and each row gives a word or a reason why not.

mod anki;
mod archive;
mod boundary;
mod cell;
mod columns;
mod decode;
mod error;
mod extract;
mod header;
mod json;
mod ods;
mod plain;
mod row;
mod separator;
mod spreadsheet;
mod table;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::path::Path;

pub(crate) use decode::encoding_named;
pub(crate) use error::Error;
pub(crate) use extract::{Reason, Skipped};
pub(crate) use row::MAX_TERM_LETTERS;

use table::Table;

/// The most that is read from a file, and the most that it may inflate to.
pub(crate) const MAX_BYTES: usize = 128 << 20;
pub(crate) const MAX_ROWS: usize = 1_000_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub encoding: Option<&'static encoding_rs::Encoding>,
    /// The columns of the term and the meaning, from 0.
    pub columns: Option<(usize, usize)>,
    pub sheet: Option<String>,
}

/// The words of a file, and an account of how they were read.
#[derive(Debug, Default)]
pub(crate) struct List {
    pub words: crate::vocabulary::List,
    pub skipped: Vec<Skipped>,
    pub choices: Vec<Choice>,
}

/// Something that the importer chose.
#[derive(Debug)]
pub(crate) enum Choice {
    Encoding(&'static str),
    Format(&'static str),
    Sheet { name: String, among: Option<String> },
    Separator(&'static str),
    Columns(Vec<(String, String)>),
}

pub(crate) fn open(path: &Path, options: &Options) -> Result<List, Error> {
    if path == Path::new("-") {
        return read_from(std::io::stdin().lock(), options);
    }
    let about = std::fs::metadata(path)?;
    if about.is_dir() {
        return Err(Error::Folder);
    }
    if about.len() > MAX_BYTES as u64 {
        return Err(Error::TooLarge);
    }
    read_from(std::fs::File::open(path)?, options)
}

fn read_from(source: impl Read, options: &Options) -> Result<List, Error> {
    read(&read_limited(source)?, options)
}

fn read_limited(source: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES { Err(Error::TooLarge) } else { Ok(bytes) }
}

/// Judges the kind of file by its content.
pub(crate) fn read(bytes: &[u8], options: &Options) -> Result<List, Error> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => {
            crate::panics::contain(|| archive::read(bytes, options)).unwrap_or(Err(Error::damaged("zip")))
        }
        [0xD0, 0xCF, 0x11, 0xE0, ..] => crate::panics::contain(|| spreadsheet::read_xls(bytes, options))
            .unwrap_or(Err(Error::damaged("xls"))),
        [b'%', b'P', b'D', b'F', ..] => Err(Error::Document("PDF")),
        [b'{', b'\\', b'r', b't', b'f', ..] => Err(Error::Document("RTF")),
        _ if bytes.starts_with(b"HWP Document File") => Err(Error::Document("HWP")),
        _ => extract::words(text_table(bytes, options)?, options),
    }
}

fn text_table(bytes: &[u8], options: &Options) -> Result<Table, Error> {
    let (text, encoding) = decode::decode(bytes, options.encoding)?;
    let start = text.trim_start().chars().take(14).collect::<String>().to_lowercase();
    if ["<!doctype html", "<html", "<?xml"].iter().any(|tag| start.starts_with(tag)) {
        return Err(Error::Document("HTML/XML"));
    }
    let mut table = json::find(&text).map_or_else(|| plain::table(&text), |json| json::table(&text, json))?;
    table.choices.insert(0, Choice::Encoding(encoding));
    Ok(table)
}
