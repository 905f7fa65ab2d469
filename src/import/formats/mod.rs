//! Bytes to text or tables. The kind of file is judged by its content.

mod anki;
mod archive;
mod decode;
mod directives;
mod document;
mod handout;
mod json;
mod ods;
mod rows;
mod spreadsheet;

use encoding_rs::Encoding;

use super::error::Error;
pub(super) use anki::{Deck, Note};
pub(crate) use decode::encoding_named;
pub(super) use directives::Directives;
pub(super) use document::{Book, Document, File};

pub(super) fn open<'a>(bytes: &'a [u8], encoding: Option<&'static Encoding>) -> Result<File<'a>, Error> {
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
    let (text, encoding) = decode::decode(bytes, encoding)?;
    let start = text.trim_start().chars().take(14).collect::<String>().to_lowercase();
    if ["<!doctype html", "<html", "<?xml"].iter().any(|tag| start.starts_with(tag)) {
        return Err(Error::Document("HTML/XML"));
    }
    let (format, document) = match json::find(&text) {
        Some(json) => (Some("JSON"), Document::Table(json::table(&text, json)?)),
        None => (None, Document::Text(text)),
    };
    Ok(File { format, encoding: Some(encoding), document })
}
