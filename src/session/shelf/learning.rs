//! Which of a list's two languages is being learned.

use super::source::ListError;
use crate::import::{List, Options, Role};
use crate::language::Language;
use crate::store::Source;
use crate::vocabulary::grade::first_sense;
use crate::vocabulary::{Direction, LanguageTag, Script};

const SAMPLES: usize = 3;
const SAMPLE_LETTERS: usize = 14;

/// One side of a list, as something to learn.
#[derive(Clone)]
pub(crate) struct LanguageChoice {
    pub language: Option<LanguageTag>,
    pub samples: Vec<String>,
    /// As the list is read now.
    pub is_term: bool,
}

impl LanguageChoice {
    /// The likeliest first: the side that is not in the learner's `own` language, nor in English.
    pub fn both(list: &List, own: Language) -> [Self; 2] {
        let languages = list.likely_languages();
        let mut choices = [Direction::Forward, Direction::Swapped].map(|side| {
            let texts = list.words.rows.iter().take(SAMPLES).map(|row| first_sense(row.answer(side)));
            Self {
                language: languages.answer(side).cloned(),
                samples: texts.map(|text| text.chars().take(SAMPLE_LETTERS).collect()).collect(),
                is_term: !side.is_swapped(),
            }
        });
        // Whoever has the program speak English may still be a Korean learner of it.
        choices.sort_by_key(|choice| (choice.is_in("ko"), choice.is_in(own.code()), choice.is_in("en")));
        choices
    }

    /// `None` if the learner has said, or if the list has only English and Korean.
    pub fn to_offer(list: &List, options: &Options, own: Language) -> Option<[Self; 2]> {
        if options.learning.is_some() {
            return None;
        }
        let choices = Self::both(list, own);
        let is_foreign = |choice: &Self| {
            let has_letters = choice.samples.iter().any(|sample| Script::of(sample) != Script::None);
            has_letters && !choice.is_in("en") && !choice.is_in("ko")
        };
        choices.iter().any(is_foreign).then_some(choices)
    }

    fn is_in(&self, code: &str) -> bool {
        self.language.as_ref().is_some_and(|language| language.code() == code)
    }

    /// The options with which this side of `source` is the term, in `language`.
    pub fn options(
        &self,
        language: LanguageTag,
        source: &Source,
        before: &Options,
    ) -> Result<Options, ListError> {
        let roles = source.read(before)?.account.roles;
        let column = |role: Role| roles.iter().position(|&other| other == role);
        let (term, meaning) = (column(Role::Term), column(Role::Meaning));
        let (term, meaning) = if self.is_term { (term, meaning) } else { (meaning, term) };
        let mut options = Options { learning: Some(language), ..before.clone() };
        let roles = source.read(&options)?.account.roles;
        if term.is_some_and(|term| roles.get(term) == Some(&Role::Term)) {
            return Ok(options);
        }
        // The language alone does not tell the sides apart.
        options.forget_sides();
        options.roles.extend(term.map(|column| (column, Role::Term)));
        options.roles.extend(meaning.map(|column| (column, Role::Meaning)));
        Ok(options)
    }
}
