//! The built-in deck. Its words and meanings are model-written, and none of either comes twice.

use super::List;
use crate::bingo::Word;
use crate::text;

const LEVELS: [&str; 3] =
    [include_str!("deck/everyday.tsv"), include_str!("deck/school.tsv"), include_str!("deck/exam.tsv")];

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

    pub fn name(self) -> String {
        text::built_in_deck(
            [text::deck_everyday, text::deck_school, text::deck_exam, text::deck_all][self as usize]()
        )
    }

    pub fn list(self, swap: bool) -> List {
        let levels = LEVELS.get(self as usize).map_or(&LEVELS[..], std::slice::from_ref);
        let pairs = levels.iter().flat_map(|level| level.lines()).filter_map(|line| line.split_once('\t'));
        let word = |(english, korean)| {
            if swap { Word::built_in(korean, english) } else { Word::built_in(english, korean) }
        };
        List { words: pairs.map(word).collect(), ..List::default() }
    }
}
