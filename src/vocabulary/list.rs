//! A word list as its file has it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Direction, Entry, Word, fold};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct List {
    /// A term may have several rows, one for each sense or unit.
    pub rows: Vec<Entry>,
}

impl List {
    pub fn new(rows: Vec<Entry>) -> Self {
        Self { rows }
    }

    /// One entry for each answer, in the list's order. Rows with one answer give it all their clues.
    pub fn entries(&self, direction: Direction) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::with_capacity(self.rows.len());
        let mut places: FxHashMap<String, usize> = FxHashMap::default();
        let mut clues: FxHashSet<(usize, &str)> = FxHashSet::default();
        for row in &self.rows {
            let place = *places.entry(fold(row.answer(direction))).or_insert(entries.len());
            let is_new_clue = clues.insert((place, row.clue(direction)));
            let Some(entry) = entries.get_mut(place) else {
                entries.push(row.clone());
                continue;
            };
            if is_new_clue {
                entry.clue_mut(direction).extend(["; ", row.clue(direction)]);
            }
            entry.fill_from(row);
        }
        entries
    }

    pub fn words(&self, direction: Direction) -> Vec<Word> {
        self.entries(direction).iter().map(|entry| entry.word(direction)).collect()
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
