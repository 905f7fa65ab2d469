//! What a learner has added to a word: a note, and wordings that are right for good.

use super::facts::{Deed, Subject};
use super::failure::ReadError;
use super::handle::Store;
use super::tables::{aliases, facts};
use super::transaction::{Change, Transaction};
use crate::study::Key;
use crate::study::identity::EntryId;
use crate::vocabulary::{Direction, clean, shown};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Remarks {
    /// It is empty if there is none.
    pub note: String,
    pub wordings: Vec<(Direction, String)>,
}

impl Remarks {
    /// A fact may have come from any file, so what will be shown is cleaned.
    fn take(&mut self, deed: Deed) {
        match deed {
            Deed::Note { text, .. } => self.note = clean(shown(&text)).into_owned(),
            Deed::Wording { key, text } => {
                let wording = self.without(key, &text);
                self.wordings.push(wording);
            }
            Deed::WordingRemoved { key, text } => _ = self.without(key, &text),
            _ => {}
        }
    }

    /// Takes a wording out, and gives it as it is listed.
    fn without(&mut self, key: Key, text: &str) -> (Direction, String) {
        let wording = (key.direction, clean(text).into_owned());
        self.wordings.retain(|other| *other != wording);
        wording
    }
}

impl Store {
    pub fn remarks(&self, entry: EntryId) -> Result<Remarks, ReadError> {
        let facts = self
            .read(|db| facts::about_any(db, aliases::all_of(db, entry)?.into_iter().map(Subject::Remarks)))?;
        let mut remarks = Remarks::default();
        facts.into_iter().for_each(|fact| remarks.take(fact.deed));
        Ok(remarks)
    }

    /// The answers to `key` that the learner has accepted for good.
    pub fn accepted_wordings(&self, key: Key) -> Result<Vec<String>, ReadError> {
        let wordings = self.remarks(key.entry)?.wordings.into_iter();
        Ok(wordings.filter(|(direction, _)| *direction == key.direction).map(|(_, text)| text).collect())
    }
}

impl Transaction {
    /// An empty one removes the note.
    pub fn put_note(&mut self, entry: EntryId, text: &str) {
        self.log(Change::Choice, Deed::Note { entry, text: shown(text.trim()).to_owned() });
    }

    pub fn accept_wording(&mut self, key: Key, text: String) {
        self.log(Change::Choice, Deed::Wording { key, text });
    }

    pub fn remove_wording(&mut self, key: Key, text: String) {
        self.log(Change::Choice, Deed::WordingRemoved { key, text });
    }
}
