//! Judges an answer against the word that was asked, with the rest of its list in mind.

use super::course::Course;
use crate::study::question::Question;
use crate::vocabulary::grade::{Index, Verdict, grade_among};
use crate::vocabulary::{Deck, Direction};

pub(super) struct Judge {
    /// For each list, its answers.
    indexes: Vec<Index>,
}

impl Judge {
    pub fn of(course: &Course) -> Self {
        let indexes = course.subjects.iter().map(|subject| {
            Index::of(subject.entries.iter().map(|entry| entry.answer(subject.track.direction)))
        });
        Self { indexes: indexes.collect() }
    }

    /// `wordings` are those that the person has declared right.
    pub fn verdict(course: &Course, word: usize, typed: &str, wordings: &[String]) -> Verdict {
        let entry = course.entry(word);
        let mut written = vec![course.answer(word)];
        if course.direction(word) == Direction::Swapped {
            written.push(Deck::other_meanings(&entry.term, &entry.meaning));
        }
        written.extend(wordings.iter().map(String::as_str));
        grade_among(typed, &written)
    }

    /// The places of the entries, in the list of `word`, that `text` answers.
    pub fn answered_by(&self, course: &Course, word: usize, text: &str) -> Vec<usize> {
        self.indexes[course.words[word].list].find(text)
    }

    /// Whether `typed` is another word of the list that fits the question.
    pub fn is_synonym(&self, course: &Course, word: usize, typed: &str) -> bool {
        let entries = &course.subjects[course.words[word].list].entries;
        let mut others = self.answered_by(course, word, typed).into_iter().take(20);
        others.any(|other| {
            Question::of_entry(&entries[other], Direction::Forward)
                .shares_a_sense_with(Question::of_entry(course.entry(word), Direction::Forward))
        })
    }
}
