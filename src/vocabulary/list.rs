//! A word list as its file has it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Direction, Entry, Word, fold};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct List {
    /// A term may have several rows, one for each sense or unit.
    pub rows: Vec<Entry>,
}

/// The words that are learned, each on its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct Terms {
    pub entries: Vec<Entry>,
    /// For each row of the list, the place of its entry.
    pub of_row: Vec<usize>,
}

impl List {
    pub fn new(rows: Vec<Entry>) -> Self {
        Self { rows }
    }

    /// One entry for each answer, in the list's order. Rows with one answer give it all their clues.
    pub fn entries(&self, direction: Direction) -> Vec<Entry> {
        let mut places: FxHashMap<String, usize> = FxHashMap::default();
        let place = |row: &Entry| {
            let next = places.len();
            *places.entry(fold(row.answer(direction))).or_insert(next)
        };
        self.merged(&self.rows.iter().map(place).collect::<Vec<_>>(), direction)
    }

    /// One entry for each spelling of a term, so `US` and `us` are two. Spellings with one meaning are one, as
    /// no question could tell them apart.
    pub fn terms(&self) -> Terms {
        let mut by_spelling: FxHashMap<&str, usize> = FxHashMap::default();
        let mut by_sense: FxHashMap<(String, &str), usize> = FxHashMap::default();
        let mut of_row = Vec::with_capacity(self.rows.len());
        let mut count = 0;
        for row in &self.rows {
            let sense = (fold(&row.term), row.meaning.as_str());
            let place =
                *by_spelling.entry(&row.term).or_insert_with(|| *by_sense.get(&sense).unwrap_or(&count));
            by_sense.entry(sense).or_insert(place);
            count = count.max(place + 1);
            of_row.push(place);
        }
        Terms { entries: self.merged(&of_row, Direction::Forward), of_row }
    }

    /// With terms for meanings and meanings for terms, and nothing else.
    pub fn turned(&self) -> Self {
        Self::new(self.rows.iter().map(|row| Entry::new(&row.meaning, &row.term)).collect())
    }

    /// The share of the longer list that both have, if that is enough to call them editions of one list.
    pub fn likeness(&self, other: &Self) -> Option<f64> {
        /// Two books for one exam share about half of their words.
        const SAME_LIST: f64 = 2.0 / 3.0;
        let [ours, theirs] = [self, other]
            .map(|list| list.rows.iter().map(|row| (&row.term, &row.meaning)).collect::<FxHashSet<_>>());
        let share = ours.intersection(&theirs).count() as f64 / ours.len().max(theirs.len()).max(1) as f64;
        (share >= SAME_LIST).then_some(share)
    }

    /// `places` has the entry of each row. They are numbered in the order of their first rows.
    fn merged(&self, places: &[usize], direction: Direction) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::with_capacity(self.rows.len());
        let mut clues: FxHashSet<(usize, &str)> = FxHashSet::default();
        for (row, &place) in self.rows.iter().zip(places) {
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

    /// How many entries `rows` would give, without making them.
    pub fn count(&self, rows: &[usize], direction: Direction) -> usize {
        rows.iter().map(|&row| fold(self.rows[row].answer(direction))).collect::<FxHashSet<_>>().len()
    }

    pub fn words(&self, direction: Direction) -> Vec<Word> {
        self.entries(direction).iter().map(|entry| entry.word(direction)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_spellings_are_two_terms_unless_they_mean_the_same() {
        let rows = [("US", "미국"), ("bear", "곰"), ("us", "우리를"), ("bear", "참다"), ("Bear", "곰")];
        let terms = List::new(rows.map(|(term, meaning)| Entry::new(term, meaning)).into()).terms();
        assert_eq!(terms.of_row, [0, 1, 2, 1, 1]);
        assert_eq!(terms.entries[1], Entry::new("bear", "곰; 참다"));
    }

    #[test]
    fn rows_are_merged_by_the_side_that_is_typed() {
        let rows = [("big", "큰"), ("large", "큰"), ("Big", "중요한"), ("big", "큰")];
        let list = List::new(rows.map(|(term, meaning)| Entry::new(term, meaning)).into());
        assert_eq!([&[0, 1, 2, 3][..], &[0, 2]].map(|rows| list.count(rows, Direction::Forward)), [2, 1]);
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
