//! What a learner has added to a word: wordings that are right for good.

use super::facts::{Deed, Subject};
use super::failure::ReadError;
use super::handle::Store;
use super::tables::{aliases, facts};
use super::transaction::{Change, Transaction};
use crate::study::Key;
use crate::study::identity::EntryId;
use crate::vocabulary::{Direction, clean};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Remarks {
    pub wordings: Vec<(Direction, String)>,
}

impl Remarks {
    /// A fact may have come from any file, so what will be shown is cleaned.
    fn take(&mut self, deed: Deed) {
        let (Deed::Wording { key, text } | Deed::WordingRemoved { key, text }) = &deed else { return };
        let wording = (key.direction, clean(text).into_owned());
        self.wordings.retain(|other| *other != wording);
        if let Deed::Wording { .. } = deed {
            self.wordings.push(wording);
        }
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
    pub fn accept_wording(&mut self, key: Key, text: String) {
        self.log(Change::Choice, Deed::Wording { key, text });
    }

    pub fn remove_wording(&mut self, key: Key, text: String) {
        self.log(Change::Choice, Deed::WordingRemoved { key, text });
    }
}
