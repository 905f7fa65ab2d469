//! The languages of a list's two sides.

mod guess;

use std::fmt;

use serde::{Deserialize, Serialize};

use guess::guess;
pub(crate) use guess::likeness;

use super::{Direction, Entry, List, Script};

/// BCP 47 asks for room for so many letters.
const LONGEST_TAG: usize = 35;
/// So many rows say as much about a language as all of them.
const ROWS_SEEN: usize = 200;

/// A BCP 47 tag, such as `de` or `pt-BR`. It has only letters, digits and hyphens, so it is safe in a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct LanguageTag(String);

impl LanguageTag {
    pub fn parse(text: &str) -> Option<Self> {
        let mut subtags = text.trim().split(['-', '_']);
        let mut tag = subtags.next()?.to_ascii_lowercase();
        if !(2..=3).contains(&tag.len()) || !tag.bytes().all(|letter| letter.is_ascii_lowercase()) {
            return None;
        }
        for subtag in subtags {
            if !(1..=8).contains(&subtag.len())
                || !subtag.bytes().all(|letter| letter.is_ascii_alphanumeric())
            {
                return None;
            }
            let is_region = subtag.len() == 2;
            tag += "-";
            tag += &if is_region { subtag.to_ascii_uppercase() } else { subtag.to_owned() };
        }
        (tag.len() <= LONGEST_TAG).then_some(Self(tag))
    }

    /// For a code that the program itself has.
    pub fn of(code: &'static str) -> Self {
        Self(code.to_owned())
    }

    /// `pt` of `pt-BR`.
    pub fn code(&self) -> &str {
        self.0.split('-').next().unwrap_or(&self.0)
    }

    /// Whether it may be written in `script`. A language that is not listed here may be written in any.
    pub fn is_written_in(&self, script: Script) -> bool {
        match self.code() {
            "ko" => script == Script::Hangul,
            "ja" | "zh" => script == Script::Han,
            "ru" | "uk" | "bg" => script == Script::Cyrillic,
            "ar" | "el" | "he" | "hi" | "th" | "fa" => script == Script::Other,
            "en" | "de" | "es" | "fr" | "it" | "pt" | "nl" | "sv" | "pl" | "cs" | "tr" | "vi" | "id"
            | "fi" | "la" => script == Script::Latin,
            _ => script != Script::Hangul,
        }
    }
}

impl TryFrom<String> for LanguageTag {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("no language tag")
    }
}

impl fmt::Display for LanguageTag {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// `None` is a language that is not known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Languages {
    pub term: Option<LanguageTag>,
    pub meaning: Option<LanguageTag>,
}

impl Languages {
    /// Of the side that is typed.
    pub fn answer(&self, direction: Direction) -> Option<&LanguageTag> {
        match direction {
            Direction::Forward => self.term.as_ref(),
            Direction::Swapped => self.meaning.as_ref(),
        }
    }

    /// These, with a guess from `words` for each that is not known.
    pub fn or_guessed(&self, words: &List) -> Self {
        let rows = || words.rows.iter().step_by(words.rows.len() / ROWS_SEEN + 1);
        let terms: Vec<&str> = rows().map(|row| row.term.as_str()).collect();
        let meanings: Vec<&str> = rows().map(|row| row.meaning.as_str()).collect();
        // Only their readings show that words in Chinese characters alone are Japanese.
        let is_read_in_kana = |row: &Entry| row.reading.contains(super::kana::is_kana);
        let of_side = |texts: &[&str]| match guess(texts) {
            Some(tag) if tag.code() == "zh" && rows().any(is_read_in_kana) => Some(LanguageTag::of("ja")),
            tag => tag,
        };
        Self {
            term: self.term.clone().or_else(|| of_side(&terms)),
            meaning: self.meaning.clone().or_else(|| of_side(&meanings)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_has_only_what_bcp_47_allows() {
        let parsed = |text| LanguageTag::parse(text).map(|tag| tag.to_string()).unwrap_or_default();
        assert_eq!(["DE", "pt_br", "zh-Hant-TW"].map(parsed), ["de", "pt-BR", "zh-Hant-TW"]);
        assert_eq!(["", "german", "-v", "de-", "de;ls", "독일"].map(parsed), [""; 6]);
    }
}
