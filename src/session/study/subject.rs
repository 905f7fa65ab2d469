//! One list of a course, with what is worked out about all its words. The main page, which only counts words,
//! needs none of that, so each part waits for its first use.

use std::cell::OnceCell;

use crate::session::shelf::{ListHistory, OpenList};
use crate::vocabulary::grade::Index;
use crate::vocabulary::{Direction, Entry, Languages, Sounds};

pub(super) struct Subject {
    pub history: ListHistory,
    /// Of the answers in each direction.
    indexes: [OnceCell<Index>; 2],
    languages: OnceCell<Languages>,
    sounds: OnceCell<Sounds>,
}

impl Subject {
    pub fn of(history: ListHistory) -> Self {
        Self { history, indexes: Default::default(), languages: OnceCell::new(), sounds: OnceCell::new() }
    }

    /// The whole list, one entry a term.
    pub fn entries(&self) -> &[Entry] {
        &self.history.terms.entries
    }

    pub fn index(&self, direction: Direction) -> &Index {
        let answers = self.entries().iter().map(|entry| entry.answer(direction));
        self.indexes[direction as usize].get_or_init(|| Index::of(answers))
    }

    /// With a guess if nothing says. `list` must be this one.
    pub fn languages(&self, list: &OpenList) -> &Languages {
        self.languages.get_or_init(|| list.reading.likely_languages())
    }

    pub fn sounds(&self) -> &Sounds {
        self.sounds.get_or_init(|| Sounds::of(self.entries()))
    }
}
