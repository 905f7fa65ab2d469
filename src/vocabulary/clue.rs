//! What may be shown of a word whose answer is secret.

use std::ops::Range;

use super::grade::Index;
use super::{Script, english, korean, shown};

/// The longest answer that is looked for: in words, or in letters of a script without spaces.
const LONGEST_ANSWER: usize = 6;

/// `clue` with `~` wherever a form of `answer` stands in it, unless that is all there is.
pub(crate) fn blank_out(answer: &str, clue: &str) -> String {
    let clue = shown(clue);
    let mut scripts = Script::ALL.into_iter().skip(1);
    if !scripts.any(|script| script.is_in(answer) && script.is_in(clue)) {
        return clue.to_owned();
    }
    let index = Index::of([answer]);
    let blanked = blank_where(clue, |text| !index.find(text).is_empty());
    if blanked.contains(char::is_alphanumeric) { blanked } else { clue.to_owned() }
}

/// `text` with `~` for each run of words that is secret, as it stands or without its inflection.
pub(crate) fn blank_where(text: &str, is_secret: impl Fn(&str) -> bool) -> String {
    replace(text, &find(text, is_secret), "~")
}

/// The runs of words that pass `test`, as they stand or without their inflection.
pub(super) fn find(text: &str, test: impl Fn(&str) -> bool) -> Vec<Range<usize>> {
    let words = words(text);
    let mut found: Vec<Range<usize>> = Vec::new();
    for (place, first) in words.iter().enumerate() {
        if found.last().is_some_and(|run| first.start < run.end) {
            continue;
        }
        let mut lasts = words[place..].iter().take(LONGEST_ANSWER).rev();
        let last = lasts.find(|last| uninflected(text, first, last).iter().any(|base| test(base)));
        found.extend(last.map(|last| first.start..last.end));
    }
    found
}

/// `runs` must be in order, and apart.
pub(super) fn replace(text: &str, runs: &[Range<usize>], mark: &str) -> String {
    let mut blanked = String::new();
    let mut copied = 0;
    for run in runs {
        blanked.extend([&text[copied..run.start], mark]);
        copied = run.end;
    }
    blanked + &text[copied..]
}

/// Runs of letters of one script. A Chinese character or a kana is a word of its own.
pub(super) fn words(text: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    let mut script_before = None;
    for (at, letter) in text.char_indices() {
        let script = letter.is_alphanumeric().then(|| Script::of_letter(letter));
        let end = at + letter.len_utf8();
        match words.last_mut() {
            _ if script.is_none() => {}
            Some(word) if script == script_before && script != Some(Script::Han) => word.end = end,
            _ => words.push(at..end),
        }
        script_before = script;
    }
    words
}

/// The phrase from `first` to `last`, and what it is with either of them in its plain form.
fn uninflected(text: &str, first: &Range<usize>, last: &Range<usize>) -> Vec<String> {
    let bases = |word: &Range<usize>| match &text[word.clone()] {
        word if Script::of(word) == Script::Hangul => korean::bases(word),
        word => english::bases(&word.to_lowercase()),
    };
    let mut phrases = vec![text[first.start..last.end].to_owned()];
    phrases.extend(bases(first).into_iter().map(|base| base + &text[first.end..last.end]));
    if first != last {
        phrases.extend(bases(last).iter().map(|base| format!("{}{base}", &text[first.start..last.start])));
    }
    phrases
}

/// The first letter, and a blank for each of the others. An answer of one letter or syllable would be given
/// away, so it shows only its first consonant, if it has one.
pub(crate) fn first_hint(answer: &str) -> String {
    let first = answer.find(char::is_alphanumeric);
    let first_word = answer[first.unwrap_or(0)..].split([',', ';', '/', '(', '[']).next().unwrap_or("");
    let is_whole = first_word.chars().filter(|letter| letter.is_alphanumeric()).count() == 1;
    let mask = |(at, letter): (usize, char)| match letter {
        _ if !letter.is_alphanumeric() => letter,
        _ if Some(at) != first => '_',
        _ if is_whole => super::hangul::initial(letter).unwrap_or('_'),
        _ => letter,
    };
    answer.char_indices().map(mask).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_blanked_in_any_of_its_forms() {
        let cases = [
            ("study", "He studied; Studies; a student", "He ~; ~; a student"),
            ("to run", "ran의 원형, running", "~의 원형, ~"),
            ("take off", "이륙하다 (it took off)", "이륙하다 (it ~)"),
            ("colo(u)r, hue", "색: colours, hues", "색: ~, ~"),
            ("인정하다", "잘못을 인정했다", "잘못을 ~"),
            ("물", "물을 마시다, 물건", "~ 마시다, 물건"),
            ("学校", "我去学校了", "我去~了"),
            ("taxi", "Taxi", "Taxi"),
        ];
        for (answer, clue, blanked) in cases {
            assert_eq!(blank_out(answer, clue), blanked);
        }
    }

    #[test]
    fn a_first_hint_is_never_a_whole_answer() {
        assert_eq!(
            ["ice cream", "사과", "물", "쌀, 밥", "水"].map(first_hint),
            ["i__ _____", "사_", "ㅁ", "ㅆ, _", "_"]
        );
    }
}
