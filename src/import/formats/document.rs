//! What a file holds, before any plan.

use std::borrow::Cow;

use encoding_rs::Encoding;

use super::anki::Deck;
use crate::import::error::Error;
use crate::import::table::Table;

pub(in crate::import) struct File<'a> {
    pub format: Option<&'static str>,
    pub encoding: Option<&'static Encoding>,
    pub document: Document<'a>,
}

impl<'a> File<'a> {
    pub fn of(format: &'static str, document: Document<'a>) -> Self {
        Self { format: Some(format), encoding: None, document }
    }
}

pub(in crate::import) enum Document<'a> {
    Text(Cow<'a, str>),
    Table(Table),
    Book(Book<'a>),
    Deck(Deck),
}

pub(in crate::import) struct Book<'a> {
    pub sheets: Vec<Sheet>,
    /// Reads one of them.
    pub table: Box<dyn FnMut(usize) -> Result<Table, Error> + 'a>,
}

pub(in crate::import) struct Sheet {
    pub name: String,
    pub is_hidden: bool,
}
