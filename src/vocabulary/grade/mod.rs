//! Grades a typed answer as a fair teacher would. `docs/learning.md` has the rules.

mod forms;
mod index;
mod near;
mod senses;
#[cfg(test)]
mod tests;

pub(crate) use forms::squeeze;
pub(crate) use index::Index;
pub(crate) use senses::first_sense;

use super::{fold, hangul, lacks_last_syllable};
use forms::forms;

/// In order of merit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Wrong,
    /// A letter, an accent, an article or an ending away.
    Near,
    Right,
}

/// Judges what was `typed` against what the list has `written`.
pub(crate) fn grade(typed: &str, written: &str) -> Verdict {
    grade_among(typed, &[written])
}

/// Like [`grade`], for an answer that is written in several places.
pub(crate) fn grade_among(typed: &str, written: &[&str]) -> Verdict {
    let forms: Vec<String> = written.iter().flat_map(|written| forms(written)).collect();
    let as_senses = |is_gap: fn(char) -> bool| {
        let senses = typed.split(is_gap).filter(|sense| !squeeze(sense).is_empty());
        senses.map(|sense| grade_sense(sense, &forms)).min().unwrap_or(Verdict::Wrong)
    };
    let as_written = senses::senses(typed).iter().map(|sense| grade_sense(sense, &forms)).min();
    let with_spaces = as_senses(|letter| senses::is_separator(letter) || letter == ' ');
    grade_sense(typed, &forms)
        .max(as_senses(|letter| senses::is_separator(letter) || letter == '/'))
        .max(as_written.unwrap_or(Verdict::Wrong))
        .max(if with_spaces == Verdict::Right { Verdict::Right } else { Verdict::Wrong })
}

fn grade_sense(typed: &str, forms: &[String]) -> Verdict {
    let readings = forms::readings(typed);
    let is_any = |test: fn(&str, &str) -> bool| {
        forms.iter().any(|form| readings.iter().any(|reading| test(reading, form)))
    };
    let is_typed_without_input_method =
        |form: &String| typed.is_ascii() && squeeze(&hangul::keys(form)) == squeeze(typed);
    if is_any(|reading, form| forms::key(reading) == forms::key(form))
        || forms.iter().any(is_typed_without_input_method)
    {
        return Verdict::Right;
    }
    if is_any(near::is_near) { Verdict::Near } else { Verdict::Wrong }
}

/// Whether some answer is right for both.
pub(crate) fn share_a_sense(first: &str, second: &str) -> bool {
    let keys = forms::keys(first);
    forms::keys(second).iter().any(|key| keys.contains(key))
}

/// Two meanings with one key cannot be told apart.
pub(crate) fn meaning_key(meaning: &str) -> String {
    squeeze(&fold(meaning))
}

/// Whether `typed` lacks only the last block from a Korean input method to be right.
pub(crate) fn awaits_syllable(typed: &str, written: &str) -> bool {
    let last_sense = typed.rsplit(senses::is_separator).next().unwrap_or(typed);
    let letters: String = last_sense.chars().filter(|letter| letter.is_alphanumeric()).collect();
    forms(written).iter().any(|form| lacks_last_syllable(&letters, &squeeze(form)))
}
