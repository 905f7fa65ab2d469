//! A word list as its file has it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Direction, Entry, Word, fold};

#[derive(Clone, Debug, Default)]
pub(crate) struct List {
    /// A term may have several rows, one for each sense.
    rows: Vec<Entry>,
}

impl List {
    pub fn new(rows: Vec<Entry>) -> Self {
        Self { rows }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// One word for each answer, in the list's order. Rows with one answer give it all their clues.
    pub fn words(&self, direction: Direction) -> Vec<Word> {
        let mut words: Vec<Word> = Vec::new();
        let mut places: FxHashMap<String, usize> = FxHashMap::default();
        let mut clues: FxHashSet<(usize, &str)> = FxHashSet::default();
        for row in &self.rows {
            let place = *places.entry(fold(row.answer(direction))).or_insert(words.len());
            if !clues.insert((place, row.clue(direction))) {
                continue;
            }
            match words.get_mut(place) {
                Some(word) => word.meaning.extend(["; ", row.clue(direction)]),
                None => words.push(row.word(direction)),
            }
        }
        words
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_merged_by_the_side_that_is_typed() {
        let rows = [("big", "큰"), ("large", "큰"), ("Big", "중요한"), ("big", "큰")];
        let list = List::new(rows.map(|(term, meaning)| Entry::new(term, meaning)).into());
        assert_eq!(
            list.words(Direction::Forward),
            [Word::new("big", "큰; 중요한"), Word::new("large", "큰")]
        );
        assert_eq!(
            list.words(Direction::Swapped),
            [Word::new("큰", "big; large"), Word::new("중요한", "Big")]
        );
    }
}
