//! The built-in deck. Its words and meanings are model-written, and none of either comes twice.

use super::{Entry, List};

const EVERYDAY: &str = include_str!("deck/everyday.tsv");
const SCHOOL: &str = include_str!("deck/school.tsv");
const EXAM: &str = include_str!("deck/exam.tsv");

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize,
)]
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

    pub fn list(self) -> List {
        let levels: &[&str] = match self {
            Self::Everyday => &[EVERYDAY],
            Self::School => &[SCHOOL],
            Self::Exam => &[EXAM],
            Self::All => &[EVERYDAY, SCHOOL, EXAM],
        };
        let pairs = levels.iter().flat_map(|level| level.lines()).filter_map(|line| line.split_once('\t'));
        List::new(pairs.map(|(term, meaning)| Entry::new(term, meaning)).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vocabulary::Direction;

    #[test]
    fn no_term_or_meaning_comes_twice() {
        for direction in [Direction::Forward, Direction::Swapped] {
            assert_eq!(Deck::All.list().words(direction).len(), 699);
        }
    }
}
