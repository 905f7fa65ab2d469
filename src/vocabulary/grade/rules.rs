//! The rules of grading that depend on the language of the answer.

use crate::vocabulary::LanguageTag;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// British for American spelling, `to` and the articles left out, and a word with its preposition.
    pub(super) is_english: bool,
    /// `ue` for `ü`.
    pub(super) is_german: bool,
    /// `7` for a lone `seven`. It shows that a meaning is known, but not a term.
    pub(super) takes_lone_figure: bool,
}

impl Rules {
    /// With no language, the rules of them all hold.
    pub const ANY: Self = Self { is_english: true, is_german: true, takes_lone_figure: false };

    pub fn of(language: Option<&LanguageTag>) -> Self {
        let may_be = |code: &str| language.is_none_or(|language| language.code() == code);
        Self { is_english: may_be("en"), is_german: may_be("de"), ..Self::ANY }
    }

    pub fn taking_lone_figure(self, takes_lone_figure: bool) -> Self {
        Self { takes_lone_figure, ..self }
    }
}
