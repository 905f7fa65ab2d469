//! Grades a typed answer as a fair teacher would.

use super::{fold, hangul, lacks_last_syllable};

/// The shortest word in which a slip is forgiven: in letters, and in Korean syllables.
const SLIP_LETTERS: usize = 5;
const SLIP_SYLLABLES: usize = 3;
/// Each bracket doubles the forms of a term; later ones are only left out.
const MAX_BRACKETS: usize = 3;
const MAX_ALTERNATIVES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right,
    /// Right but for one letter.
    Near,
    Wrong,
}

/// Judges what was `typed` against what the list has `written`.
pub(crate) fn grade(typed: &str, written: &str) -> Verdict {
    let readings = readings(typed);
    let forms = forms(written);
    if forms.iter().any(|form| readings.contains(form)) {
        return Verdict::Right;
    }
    if forms.iter().any(|form| readings.iter().any(|reading| is_slip(reading, form))) {
        return Verdict::Near;
    }
    Verdict::Wrong
}

/// Two meanings with one key cannot be told apart.
pub(crate) fn meaning_key(meaning: &str) -> String {
    squeeze(&fold(meaning))
}

/// Whether `typed` lacks only the last block from a Korean input method to be right.
pub(crate) fn awaits_syllable(typed: &str, written: &str) -> bool {
    let typed: String = typed.chars().filter(|letter| letter.is_alphanumeric()).collect();
    forms(written).iter().any(|form| lacks_last_syllable(&typed, form))
}

/// What an entry may stand for, in the form that [`forms`] gives.
fn readings(text: &str) -> Vec<String> {
    let readings = [fold(text), fold(&hangul::keys(text))];
    readings
        .iter()
        .flat_map(|reading| [squeeze(reading), squeeze(without_article(reading))])
        .filter(|reading| !reading.is_empty())
        .collect()
}

/// Every right way to answer with `term`.
fn forms(term: &str) -> Vec<String> {
    let mut forms = Vec::new();
    for spelled in with_and_without_brackets(&fold(term), MAX_BRACKETS) {
        for alternative in alternatives(&spelled) {
            let alternative = without_label(alternative.trim());
            // In `be about to + 동사원형`, what follows the plus is a note on grammar.
            let bare = alternative.split(" + ").next().unwrap_or(alternative);
            forms.extend([alternative, bare, without_article(bare), without_particle(bare)].map(squeeze));
        }
    }
    forms.retain(|form| !form.is_empty());
    forms.dedup();
    forms
}

fn with_and_without_brackets(text: &str, brackets: usize) -> Vec<String> {
    let bracket =
        text.split_once(['(', '[']).and_then(|(head, rest)| Some((head, rest.split_once([')', ']'])?)));
    let Some((head, (inside, tail))) = bracket else { return vec![text.to_owned()] };
    if brackets == 0 {
        return vec![text.split([')', ']']).filter_map(|part| part.split(['(', '[']).next()).collect()];
    }
    // A comma inside brackets starts no alternative.
    let inside = inside.replace([',', ';', '/'], " ");
    let tails = with_and_without_brackets(tail, brackets - 1);
    tails.iter().flat_map(|tail| [format!("{head}{tail}"), format!("{head}{inside}{tail}")]).collect()
}

/// The whole, its parts between commas and slashes, and `look into` for `look at/into`.
fn alternatives(text: &str) -> Vec<String> {
    let is_figure = text
        .as_bytes()
        .windows(3)
        .any(|three| three[0].is_ascii_digit() && b",/".contains(&three[1]) && three[2].is_ascii_digit());
    let mut found = vec![text.to_owned()];
    for part in text.split([',', ';']).filter(|_| !is_figure).take(MAX_ALTERNATIVES) {
        found.extend(part.split('/').take(MAX_ALTERNATIVES).map(str::to_owned));
        let Some(choice) = part.split(' ').find(|word| word.trim_matches('/').contains('/')) else {
            continue;
        };
        found.extend(choice.split('/').take(MAX_ALTERNATIVES).map(|word| part.replacen(choice, word, 1)));
    }
    found
}

fn without_article(text: &str) -> &str {
    ["to ", "a ", "an ", "the "].iter().find_map(|article| text.strip_prefix(article)).unwrap_or(text)
}

/// Drops the `v.` or `2.` in front of a meaning.
fn without_label(text: &str) -> &str {
    let is_label = |label: &str| {
        ["n", "v", "a", "ad", "adj", "adv", "vt", "vi", "prep"].contains(&label)
            || label.parse::<u8>().is_ok()
    };
    text.split_once(". ").filter(|(label, _)| is_label(label)).map_or(text, |(_, rest)| rest)
}

/// In `~에 의존하다`, the particle belongs to the blank.
fn without_particle(text: &str) -> &str {
    let is_particle =
        |word: &str| ["을", "를", "에", "에게", "와", "과", "로", "으로", "의", "이", "가"].contains(&word);
    text.strip_prefix('~')
        .and_then(|rest| rest.split_once(' '))
        .filter(|(word, _)| is_particle(word))
        .map_or(text, |(_, rest)| rest)
}

/// Spaces, hyphens and punctuation are no part of knowing a word. An apostrophe is: `we'll`, `well`.
fn squeeze(text: &str) -> String {
    text.replace(|letter: char| " -~∼〜.,;:!?…。/()[]\"".contains(letter), "")
}

fn is_slip(typed: &str, form: &str) -> bool {
    let shortest = if form.contains(hangul::is_hangul) { SLIP_SYLLABLES } else { SLIP_LETTERS };
    if form.chars().count() < shortest
        || typed.len().abs_diff(form.len()) > 4
        || form.contains(hangul::is_hangul) != typed.contains(hangul::is_hangul)
    {
        return false;
    }
    // In Korean, a letter is one key and not a whole syllable.
    strsim::osa_distance(&hangul::keys(typed), &hangul::keys(form)) == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fair_teacher_accepts_these() {
        let cases: [(&str, &[&str]); 8] = [
            ("color/colour", &["color", "Colour", "color/colour"]),
            ("크다, 큰", &["크다", "큰", "크다,큰"]),
            ("(be) fond of ~", &["fond of", "be fond of", "fond of~"]),
            ("to run", &["run", "to run!", "겨ㅜ"]),
            ("o'clock", &["o’clock", "o'clock."]),
            ("house", &["a house", "the house"]),
            ("~에 의존하다", &["~에 의존하다", "에 의존하다", "의존하다"]),
            ("look at/into", &["look at", "look into"]),
        ];
        for (written, entries) in cases {
            entries.iter().for_each(|typed| assert_eq!(grade(typed, written), Verdict::Right, "{typed}"));
        }
    }

    #[test]
    fn a_slip_is_near_only_in_a_longer_word() {
        for (typed, written) in [("hous", "house"), ("huose", "house"), ("의존허다", "~에 의존하다")]
        {
            assert_eq!(grade(typed, written), Verdict::Near, "{typed}");
        }
        let wrong = [
            ("ran", "to run"),
            ("hoos", "house"),
            ("크디", "크다"),
            ("be", "(be) fond of"),
            ("~", "~에 대해"),
        ];
        for (typed, written) in wrong {
            assert_eq!(grade(typed, written), Verdict::Wrong, "{typed}");
        }
    }
}
