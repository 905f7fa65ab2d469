//! Grades a typed answer as a fair teacher would. `docs/questions.md` has the rules.

mod forms;
mod index;
mod near;
mod reading;
mod rules;
mod senses;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

pub(crate) use forms::squeeze;
pub(crate) use index::Index;
pub(crate) use near::{Slip, without_accents, without_article};
pub(crate) use rules::Rules;
pub(crate) use senses::first_sense;

use super::{english, fold, hangul, lacks_last_syllable};
use forms::forms;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Wrong,
    Near,
    Right,
}

/// A verdict with its reason, in order of merit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Closeness {
    Wrong,
    Near(Slip),
    Right,
}

/// Every right way to answer one question.
pub(crate) struct Expected<'a> {
    forms: Vec<String>,
    keys: FxHashSet<String>,
    /// What typing each form gives with the Korean input method off. Capitals are other letters there.
    keystrokes: FxHashSet<String>,
    reading: &'a str,
    rules: Rules,
}

impl<'a> Expected<'a> {
    /// `written` has each place where the list, or the learner, has written an answer.
    pub fn new(written: &[&str], rules: Rules) -> Self {
        let forms: Vec<String> = written.iter().flat_map(|written| forms(written, rules)).collect();
        let keys = forms.iter().map(|form| forms::key(form)).collect();
        let keystrokes = forms.iter().map(|form| squeeze(&hangul::keys(form))).collect();
        Self { forms, keys, keystrokes, reading: "", rules }
    }

    /// `reading` passes too.
    pub fn read_as(self, reading: &'a str) -> Self {
        Self { reading, ..self }
    }

    /// Several senses may be typed, and each has to be right.
    pub fn closeness(&self, typed: &str) -> Closeness {
        let parts = |is_gap: fn(char) -> bool| -> Vec<String> {
            typed.split(is_gap).filter(|part| !squeeze(part).is_empty()).map(str::to_owned).collect()
        };
        let words = parts(|letter| senses::is_separator(letter) || letter == ' ');
        if !words.is_empty() && words.iter().all(|word| self.is_right(word)) {
            return Closeness::Right;
        }
        let ways = [
            vec![typed.to_owned()],
            parts(|letter| senses::is_separator(letter) || letter == '/'),
            senses::senses(typed),
        ];
        let of_senses = ways.iter().map(|senses| self.of_senses(senses)).max().unwrap_or(Closeness::Wrong);
        of_senses.max(reading::closeness(typed, self.reading))
    }

    /// That of the worst.
    fn of_senses(&self, senses: &[String]) -> Closeness {
        let mut worst = if senses.is_empty() { Closeness::Wrong } else { Closeness::Right };
        for sense in senses {
            worst = worst.min(self.of_sense(sense));
            if worst == Closeness::Wrong {
                break;
            }
        }
        worst
    }

    fn of_sense(&self, typed: &str) -> Closeness {
        if self.is_right(typed) {
            return Closeness::Right;
        }
        let readings = forms::readings(typed, self.rules);
        let slips = readings
            .iter()
            .flat_map(|reading| self.forms.iter().filter_map(|form| near::slip(reading, form)));
        slips.max().map_or(Closeness::Wrong, Closeness::Near)
    }

    fn is_right(&self, typed: &str) -> bool {
        let is_form = |reading: &str| self.keys.contains(&forms::key(reading));
        let is_form_with_preposition = |reading: &str| {
            let Some((head, preposition)) = reading.rsplit_once(' ') else { return false };
            let word = head.rsplit(' ').next().unwrap_or(head);
            self.rules.is_english && is_form(head) && english::takes(word, preposition)
        };
        self.keystrokes.contains(&squeeze(typed))
            || forms::readings(typed, self.rules)
                .iter()
                .any(|reading| is_form(reading) || is_form_with_preposition(reading))
    }
}

/// Whether `typed` is right for what the list has `written`, in any language.
pub(crate) fn is_right(typed: &str, written: &str) -> bool {
    Expected::new(&[written], Rules::ANY).closeness(typed) == Closeness::Right
}

/// All that is right for a text, to be compared with other texts.
pub(crate) struct Senses(FxHashSet<String>);

impl Senses {
    pub fn of(written: &str) -> Self {
        Self(forms::keys(written).into_iter().collect())
    }

    /// Whether some answer is right for both.
    pub fn overlap(&self, other: &Self) -> bool {
        !self.0.is_disjoint(&other.0)
    }
}

pub(crate) fn share_a_sense(first: &str, second: &str) -> bool {
    Senses::of(first).overlap(&Senses::of(second))
}

/// Two meanings with one key cannot be told apart.
pub(crate) fn meaning_key(meaning: &str) -> String {
    squeeze(&fold(meaning))
}

/// Whether `typed` lacks only the last block from a Korean input method to be right.
pub(crate) fn awaits_syllable(typed: &str, written: &str) -> bool {
    let last_sense = typed.rsplit(senses::is_separator).next().unwrap_or(typed);
    let letters: String = last_sense.chars().filter(|letter| letter.is_alphanumeric()).collect();
    forms(written, Rules::ANY).iter().any(|form| lacks_last_syllable(&letters, &squeeze(form)))
}
