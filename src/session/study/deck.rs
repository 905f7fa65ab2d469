//! The chosen words as an Anki deck.

use super::course::Course;
use crate::export::{self, Note, Side};
use crate::session::{Error, Learner, Result};
use crate::store::Source;

pub(crate) struct AnkiDeck {
    pub bytes: Vec<u8>,
    pub words: usize,
    pub reviews: usize,
}

impl AnkiDeck {
    /// With their history and their due days, in each direction that is studied. What the lists have brought along
    /// is stored first, so that it is part of that history. Each list is a deck, called by `name_of`. It
    /// fails if the progress cannot be read.
    pub fn of(mut course: Course, name_of: impl Fn(&Source) -> String, learner: &Learner) -> Result<Self> {
        learner.write(|tx| course.take_in(tx));
        let mut notes = Vec::new();
        for word in course.first_sides() {
            let list = course.list_of(word);
            notes.push(Note {
                id: course.key(word).entry,
                entry: course.entry(word),
                list: name_of(&list.source),
                language: list.reading.languages.term.as_ref().map(|tag| tag.code()),
                sides: course
                    .sides(word)
                    .map(|side| history(side, &course, learner))
                    .collect::<Result<_>>()?,
            });
        }
        let reviews = notes.iter().flat_map(|note| &note.sides).map(|side| side.reviews.len()).sum();
        let bytes = export::apkg(&notes, learner.clock.moment()).map_err(Error::Export)?;
        Ok(Self { bytes, words: notes.len(), reviews })
    }
}

fn history(word: usize, course: &Course, learner: &Learner) -> Result<Side> {
    let mut side = learner.store.side(course.key(word))?;
    for review in &mut side.reviews {
        review.moment = learner.clock.within_its_day(review.moment);
    }
    Ok(side)
}
