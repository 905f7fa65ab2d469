//! What a learner has added to the words of a list, to be seen and changed there.

use super::history::ListHistory;
use super::list::OpenList;
use crate::session::{Learner, Result};
use crate::store::Remarks;
use crate::vocabulary::Direction;

/// A word goes by its place among the list's terms.
pub(crate) struct ListRemarks(ListHistory);

impl ListRemarks {
    /// It writes nothing.
    pub fn of(list: &OpenList, learner: &Learner) -> Result<Self> {
        Ok(Self(ListHistory::of(list, learner)?))
    }

    pub fn get(&self, place: usize, learner: &Learner) -> Result<Remarks> {
        Ok(learner.store.remarks(self.0.id(place))?)
    }

    /// The list's words are stored with it, so that the note follows its word through an edit.
    pub fn put_note(&mut self, place: usize, text: &str, learner: &Learner) {
        learner.write(|tx| {
            self.0.take_in(tx);
            tx.put_note(self.0.id(place), text);
        });
    }

    pub fn remove_wording(&self, place: usize, (direction, text): (Direction, String), learner: &Learner) {
        learner.write(|tx| tx.remove_wording(self.0.key(place, direction), text));
    }
}
