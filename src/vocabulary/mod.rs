//! Words, apart from any game: what they are, how they are compared, and how an answer is graded.

mod clean;
pub(crate) mod clue;
mod deck;
pub(crate) mod diff;
mod english;
mod entry;
mod fold;
mod gap;
pub(crate) mod grade;
pub(crate) mod hangul;
pub(crate) mod kana;
pub(crate) mod korean;
pub(crate) mod languages;
mod list;
mod numbers;
mod script;
mod sound;
pub(crate) mod units;
mod word;

pub(crate) use clean::{clean, clean_lines};
pub(crate) use deck::Deck;
pub(crate) use entry::{Direction, Entry, shown};
pub(crate) use fold::{fold, lacks_last_syllable};
pub(crate) use gap::Gap;
pub(crate) use languages::{LanguageTag, Languages};
pub(crate) use list::{List, Terms};
pub(crate) use script::{Script, outside_brackets};
pub(crate) use sound::Sounds;
pub use word::Word;
