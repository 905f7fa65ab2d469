//! What goes into a deck.

use crate::calendar::Moment;
use crate::digest;
use crate::study::identity::EntryId;
use crate::study::{Card, Grade};
use crate::vocabulary::{Direction, Entry};

pub(crate) struct Note<'a> {
    /// By it Anki knows the note again in a later export.
    pub id: EntryId,
    pub entry: &'a Entry,
    /// The name of its list.
    pub list: String,
    /// Of the term, if the list says it.
    pub language: Option<&'a str>,
    pub sides: Vec<Side>,
}

/// One direction of a note.
pub(crate) struct Side {
    pub direction: Direction,
    /// `None` for a new word.
    pub card: Option<Card>,
    /// The oldest first.
    pub reviews: Vec<Review>,
    /// Whether those go back to its first.
    pub is_whole: bool,
}

pub(crate) struct Review {
    pub moment: Moment,
    pub grade: Grade,
    pub millis_taken: u32,
}

/// For a deck or a note type. It is the same in every export, and small enough for a number of JSON.
pub(super) fn id_of(value: &impl serde::Serialize) -> i64 {
    digest::of(value) >> 20
}
