//! What a person has said about how to read a file. It overrules every guess.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::vocabulary::LanguageTag;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    pub encoding: Option<String>,
    pub separator: Option<Separator>,
    pub has_header: Option<bool>,
    /// By column, from 0.
    pub roles: BTreeMap<usize, Role>,
    /// How each column of `roles` is known again, if the file is edited.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub landmarks: BTreeMap<usize, Landmark>,
    /// A name, a number, or `all`.
    pub sheet: Option<String>,
    /// The language of the terms.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub learning: Option<LanguageTag>,
}

impl Options {
    /// A language alone adds to `stored`. Anything else that is said replaces it.
    pub fn over(&self, stored: &Self) -> Self {
        if (Self { learning: None, ..self.clone() }) != Self::default() {
            return self.clone();
        }
        let mut options = stored.clone();
        if self.learning.is_some() && self.learning != stored.learning {
            options.learning.clone_from(&self.learning);
            options.forget_sides();
        }
        options
    }

    /// Forgets which columns were named as the term and the meaning.
    pub fn forget_sides(&mut self) {
        self.roles.retain(|_, role| !matches!(role, Role::Term | Role::Meaning));
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().find(|(_, given)| **given == role).map(|(&column, _)| column)
    }
}

/// A column's title and its first cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Landmark {
    pub title: String,
    pub cells: Vec<String>,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    Term,
    Meaning,
    /// Further senses.
    More,
    Unit,
    Reading,
    Example,
    Translation,
    Synonyms,
    Unused,
}

/// What parts the fields of a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Separator {
    Mark(String),
    /// A mark with no space after it. With one, it is punctuation.
    Tight(String),
    /// Tabs or spaces in runs of any length, which only line the columns up.
    Runs(String),
    /// Only the change from one script to the other.
    Script,
    /// The same, with several words to a line.
    Scripts,
    /// Terms and meanings on alternating lines.
    Lines,
    /// A field a line, and a blank line after each word.
    Blocks,
    /// In Markdown, each term is a heading.
    Headings,
    /// In Markdown, each term is bold. A shelf may have stored it, and Markdown's grammar now finds it.
    Bold,
    /// Each term has its meaning set in below it.
    Outline,
    /// Each field has a line that names it.
    Labels,
}

impl Separator {
    /// A name such as `tab`, or else the mark itself.
    pub fn named(name: &str) -> Option<Self> {
        let mark = match name.to_ascii_lowercase().as_str() {
            "lines" => return Some(Self::Lines),
            "blocks" => return Some(Self::Blocks),
            "script" => return Some(Self::Script),
            "spaces" => return Some(Self::Runs("  ".into())),
            "tab" | "\\t" => "\t",
            "comma" => ",",
            "semicolon" => ";",
            "pipe" => "|",
            "colon" => ":",
            "space" => " ",
            _ if name.is_empty() || name.contains(['\n', '\r']) => return None,
            _ => name,
        };
        Some(Self::Mark(mark.to_owned()))
    }

    pub fn mark(&self) -> Option<&str> {
        match self {
            Self::Mark(mark) | Self::Tight(mark) | Self::Runs(mark) => Some(mark),
            _ => None,
        }
    }
}
