//! Reads a file's fields in order. Numbers are big-endian.

use chrono::NaiveDateTime;

use super::Fault;

pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    pub place: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, place: 0 }
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        let taken = self.rest().get(..count).ok_or(Fault::Cut)?;
        self.place += count;
        Ok(taken)
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.place..]
    }

    /// Of up to four bytes.
    pub fn number(&mut self, bytes: usize) -> Result<usize, Fault> {
        Ok(self.take(bytes)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    pub fn signed(&mut self) -> Result<i64, Fault> {
        Ok((self.number(2)? as i16).into())
    }

    /// What stands before the next `end`, which is passed too.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8], Fault> {
        let length = self.rest().iter().position(|&byte| byte == end).ok_or(Fault::Cut)?;
        Ok(&self.take(length + 1)?[..length])
    }

    pub fn damage(&self) -> Fault {
        Fault::Damaged(self.place.saturating_sub(1))
    }
}

/// The seconds since 1970 of the date and time that `text` begins with.
pub(super) fn timestamp(text: &str, format: &str) -> Option<i64> {
    Some(NaiveDateTime::parse_and_remainder(text, format).ok()?.0.and_utc().timestamp())
}
