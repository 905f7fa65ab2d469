//! The built-in deck. It is model-written, and no term or meaning comes twice.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Entry, LanguageTag, Languages, List};

const EVERYDAY: &str = include_str!("deck/everyday.tsv");
const SCHOOL: &str = include_str!("deck/school.tsv");
const EXAM: &str = include_str!("deck/exam.tsv");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Deck {
    Everyday,
    School,
    Exam,
    #[default]
    All,
}

impl Deck {
    pub const EVERY: [Self; 4] = [Self::All, Self::Everyday, Self::School, Self::Exam];

    pub fn name(self) -> &'static str {
        match self {
            Self::Everyday => "everyday",
            Self::School => "school",
            Self::Exam => "exam",
            Self::All => "all",
        }
    }

    pub fn languages() -> Languages {
        Languages { term: Some(LanguageTag::of("en")), meaning: Some(LanguageTag::of("ko")) }
    }

    pub fn list(self) -> List {
        let levels: &[&str] = match self {
            Self::Everyday => &[EVERYDAY],
            Self::School => &[SCHOOL],
            Self::Exam => &[EXAM],
            Self::All => &[EVERYDAY, SCHOOL, EXAM],
        };
        let entry = |[term, meaning, _, example]: [&str; 4]| Entry {
            example: example.to_owned(),
            ..Entry::new(term, meaning)
        };
        List::new(levels.iter().flat_map(|level| rows(level)).map(entry).collect())
    }

    /// What else a student may answer for a word of the deck. For any other word it is empty.
    pub fn other_meanings(term: &str, meaning: &str) -> &'static str {
        static ROWS: LazyLock<FxHashMap<&str, [&str; 4]>> = LazyLock::new(|| {
            [EVERYDAY, SCHOOL, EXAM].into_iter().flat_map(rows).map(|row| (row[0], row)).collect()
        });
        ROWS.get(term).filter(|row| row[1] == meaning).map_or("", |row| row[2])
    }
}

/// A term, its meaning, its other meanings and an example.
fn rows(level: &'static str) -> impl Iterator<Item = [&'static str; 4]> {
    level.lines().map(|line| {
        let mut fields = line.split('\t');
        std::array::from_fn(|_| fields.next().unwrap_or(""))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vocabulary::Direction;

    #[test]
    fn each_example_has_its_term() {
        for entry in Deck::All.list().rows {
            assert!(
                crate::vocabulary::clue::blank_out(&entry.term, &entry.example).contains('~'),
                "{entry:?}"
            );
        }
    }

    #[test]
    fn other_meanings_belong_to_the_decks_own_words() {
        assert_eq!(
            [("egg", "달걀"), ("egg", "huevo")].map(|(term, meaning)| Deck::other_meanings(term, meaning)),
            ["계란, 알", ""]
        );
    }

    #[test]
    fn no_term_or_meaning_comes_twice() {
        for direction in [Direction::Forward, Direction::Swapped] {
            assert_eq!(Deck::All.list().words(direction).len(), 699);
        }
    }
}
