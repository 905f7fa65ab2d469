//! Bytes to text or tables. The kind of file is judged by its content.

mod anki;
mod archive;
mod cloze;
pub(super) mod delimited;
mod directives;
mod document;
mod handout;
mod json;
pub(super) mod markdown;
mod ods;
mod package;
mod rows;
mod spreadsheet;
mod xml;
mod yaml;

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::error::Error;
use super::limits::MAX_ROWS;
use super::table::Table;
use crate::decode::{decode, name_of};
use crate::vocabulary::clean_lines;
pub(super) use anki::{Card, Deck, Note};
pub(super) use directives::Directives;
pub(super) use document::{Book, Document, File};

pub(super) fn open<'a>(bytes: &'a [u8], chosen: Option<&'static Encoding>) -> Result<File<'a>, Error> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => return archive::open(bytes),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            return Ok(File::of("Excel (.xls)", Document::Book(spreadsheet::xls(bytes)?)));
        }
        [b'%', b'P', b'D', b'F', ..] => return Err(Error::Document("PDF")),
        [b'{', b'\\', b'r', b't', b'f', ..] => return Err(Error::Document("RTF")),
        _ if bytes.starts_with(b"HWP Document File") => return Err(Error::Document("HWP")),
        _ => {}
    }
    let (text, encoding) = decode(bytes, chosen);
    let text = checked(text)?;
    // When no encoding fits, the detector still names one.
    if chosen.is_none() && encoding.output_encoding() != UTF_8 && text.contains('\u{fffd}') {
        return Err(Error::WrongEncoding(name_of(encoding)));
    }
    let start = text.trim_start().chars().take(14).collect::<String>().to_lowercase();
    if ["<!doctype html", "<html", "<?xml"].iter().any(|tag| start.starts_with(tag)) {
        return Err(Error::Document("HTML/XML"));
    }
    let (format, document) = nested(&text)?
        .map_or((None, Document::Text(text)), |(format, table)| (Some(format), Document::Table(table)));
    Ok(File { format, encoding: Some(encoding), document })
}

/// The format of a text that nests its values, and the table that they make.
fn nested(text: &str) -> Result<Option<(&'static str, Table)>, Error> {
    let broken = match json::find(text).map(|json| json::table(text, json)) {
        Some(Ok(table)) => return Ok(Some(("JSON", table))),
        Some(Err(error @ Error::Json { .. })) => Some(error),
        Some(Err(error)) => return Err(error),
        None => None,
    };
    // YAML also takes JSON with single quotes, bare keys or a last comma.
    match yaml::as_json(text)? {
        Some(json) => Ok(Some(("YAML", yaml::with_headings(json::table(&json, &json)?, text)?))),
        None => broken.map_or(Ok(None), Err),
    }
}

fn checked(text: Cow<str>) -> Result<Cow<str>, Error> {
    if is_binary(&text) {
        return Err(Error::NotText);
    }
    if text.split(['\n', '\r']).filter(|line| !line.is_empty()).nth(MAX_ROWS).is_some() {
        return Err(Error::TooManyRows);
    }
    Ok(clean_lines(text))
}

/// A list may have a stray control character, or colours from a terminal. A picture is full of them.
fn is_binary(text: &str) -> bool {
    const LETTERS_SEEN: usize = 4096;
    const STRAYS: usize = 4;
    let start = || text.chars().take(LETTERS_SEEN);
    let is_stray = |letter: &char| letter.is_ascii_control() && !letter.is_whitespace() && *letter != '\x1b';
    start().filter(is_stray).count() > STRAYS + start().filter(|letter| matches!(letter, '\n' | '\r')).count()
}
