//! The parts of a zip file, within the limit on their size.

use std::io::Cursor;

use encoding_rs::UTF_8;
use zip::ZipArchive;

use crate::decode::decode;
use crate::import::error::Error;
use crate::import::limits::{MAX_BYTES, read_packed};

pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// How much more may be inflated.
    room: usize,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        Ok(Self { archive: ZipArchive::new(Cursor::new(bytes)).map_err(Error::damaged)?, room: MAX_BYTES })
    }

    pub fn has(&self, name: &str) -> bool {
        self.archive.index_for_name(name).is_some()
    }

    pub fn bytes(&mut self, name: &str) -> Result<Vec<u8>, Error> {
        let index = self.archive.index_for_name(name);
        self.inflate(index.ok_or_else(|| Error::damaged(name))?)
    }

    pub fn xml(&mut self, name: &str) -> Result<String, Error> {
        Ok(decode(&self.bytes(name)?, Some(UTF_8)).0.into_owned())
    }

    /// A part that is not there is empty.
    pub fn optional_xml(&mut self, name: &str) -> Result<String, Error> {
        if self.has(name) { self.xml(name) } else { Ok(String::new()) }
    }

    /// Inflates every part, so it also shows that they are all within the limit.
    pub fn holds(&mut self, text: &str) -> Result<bool, Error> {
        let mut is_found = false;
        for index in 0..self.archive.len() {
            is_found |= std::str::from_utf8(&self.inflate(index)?).is_ok_and(|part| part.contains(text));
        }
        Ok(is_found)
    }

    /// The size that a part declares spares work, but it can lie.
    fn inflate(&mut self, index: usize) -> Result<Vec<u8>, Error> {
        let file = self.archive.by_index(index).map_err(Error::damaged)?;
        if file.size() > self.room as u64 {
            return Err(Error::TooLarge);
        }
        let bytes = read_packed(file)?;
        self.room = self.room.checked_sub(bytes.len()).ok_or(Error::TooLarge)?;
        Ok(bytes)
    }
}
