//! Splits what a list has written into the senses and alternatives that it stands for.

use crate::vocabulary::hangul::is_hangul;
use crate::vocabulary::{Script, english, korean, outside_brackets};

/// Each bracket multiplies the forms of a sense; later ones are only left out.
const MAX_BRACKETS: usize = 3;
/// Nobody types a longer sense from memory, so its spellings are not worked out.
const MAX_SENSE_LETTERS: usize = 300;
const MAX_SPELLINGS: usize = 64;
const MAX_PARTS: usize = 4;
const MAX_ALTERNATIVES: usize = 24;
const WORD_CLASSES: [&str; 27] = [
    "n",
    "v",
    "a",
    "ad",
    "adj",
    "adv",
    "vt",
    "vi",
    "prep",
    "conj",
    "pron",
    "int",
    "phr",
    "noun",
    "verb",
    "명",
    "동",
    "형",
    "부",
    "전",
    "접",
    "대",
    "명사",
    "동사",
    "형용사",
    "부사",
    "전치사",
];

pub(super) fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';' | '、' | '，' | '；' | '|')
}

/// One plain way to say `written`, as for a voice to read.
pub(crate) fn first_sense(written: &str) -> String {
    let first = senses(written).into_iter().next().unwrap_or_default();
    let bare: String = outside_brackets(&first).map(|(_, letter)| letter).collect();
    bare.replace(['~', '/'], " ").trim().to_owned()
}

/// The parts between commas and labels.
pub(super) fn senses(written: &str) -> Vec<String> {
    let text = without_labels(written);
    let is_sentence =
        text.trim_end().ends_with(['.', '!', '?', '。']) && !is_abbreviation(&text) && !is_gloss(&text);
    let is_digit = |letter: char| letter.is_ascii_digit();
    let splits = |&(at, letter): &(usize, char)| match letter {
        ',' if text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit) => false,
        ',' | '、' | '，' if is_sentence => text[..at].ends_with(['.', '!', '?', '。']),
        ':' => text[..at].ends_with(' '),
        '/' => text[..at].ends_with([' ', '.', '!', '?']),
        _ => is_separator(letter),
    };
    let mut senses = Vec::new();
    let mut start = 0;
    for (at, letter) in outside_brackets(&text).filter(splits).take(MAX_ALTERNATIVES) {
        senses.push(text[start..at].trim().to_owned());
        start = at + letter.len_utf8();
    }
    senses.push(text[start..].trim().to_owned());
    senses.retain(|sense| !sense.is_empty());
    let is_headword_plain = senses.first().is_some_and(|first| !is_grammar_note(first));
    senses.retain(|sense| !is_headword_plain || !is_grammar_note(sense));
    senses
}

/// A full stop after `etc` ends no sentence, and nor does one after a list of words in lower case.
fn is_abbreviation(text: &str) -> bool {
    let text = text.trim();
    text.ends_with('.') && (text.starts_with(char::is_lowercase) || text.ends_with("etc."))
}

/// Many lists put a full stop after their senses. A word class shows that, and so do verbs as a dictionary has them.
fn is_gloss(text: &str) -> bool {
    let is_labelled = text.starts_with(';');
    let mut parts = text.trim_end_matches(['.', ' ']).split([',', ';']);
    text.ends_with('.') && (is_labelled || parts.all(|part| korean::is_dictionary_verb(part.trim())))
}

/// The plural in `das Auto, -s`, or the article in `Auto, das`.
fn is_grammar_note(sense: &str) -> bool {
    let is_ending = sense.starts_with(['-', '–', '¨', '=']) && !sense.contains(is_hangul);
    is_ending || ["der", "die", "das", "m", "f", "n", "pl"].contains(&sense.trim_end_matches('.'))
}

/// `n. 책 v. 예약하다` gives `; 책 ; 예약하다`.
fn without_labels(written: &str) -> String {
    let text = written.replace(|letter| matches!(letter, '①'..='⒛' | 'ⓐ'..='ⓩ' | '❶'..='➓'), ";");
    let words: Vec<&str> = text.split_whitespace().collect();
    // `take (a) break` has none, as it does not begin with one.
    let is_labelled = words.first().is_some_and(|first| after_label(first).is_some());
    if !is_labelled && Script::of(&text) <= Script::Latin {
        return text;
    }
    let bare = words.iter().map(|&word| after_label(word).map_or(word.to_owned(), |rest| format!(";{rest}")));
    bare.collect::<Vec<_>>().join(" ")
}

/// What follows the `2.`, `v.` or `(n)` that begins a word.
fn after_label(word: &str) -> Option<&str> {
    let (label, rest) = match word.strip_prefix(['(', '[', '<']) {
        Some(inside) => inside.split_once([')', ']', '>'])?,
        None => word.split_once(['.', ')'])?,
    };
    let label = label.trim_end_matches('.');
    let is_label = WORD_CLASSES.contains(&label) || label.parse::<u8>().is_ok_and(|number| number < 20);
    // `a.m.`, `1.5` and `(부)정직한` are whole.
    let is_apart = !rest.starts_with(|letter: char| letter.is_ascii_alphanumeric())
        && (rest.is_empty() || !word.starts_with('(') || label.is_ascii());
    (is_label && is_apart).then_some(rest)
}

/// The ways to read one sense with its brackets and slashes.
pub(super) fn spellings(sense: &str) -> Vec<String> {
    if sense.chars().nth(MAX_SENSE_LETTERS).is_some() {
        return Vec::new();
    }
    read_brackets(sense, MAX_BRACKETS).iter().flat_map(|text| read_slashes(text)).collect()
}

/// What is in brackets may be left out. In `비판[평론]하다`, it may also stand for the word before.
fn read_brackets(text: &str, brackets: usize) -> Vec<String> {
    let bracket =
        text.split_once(['(', '[']).and_then(|(head, rest)| Some((head, rest.split_once([')', ']'])?)));
    let Some((head, (inside, tail))) = bracket else { return vec![text.to_owned()] };
    if brackets == 0 {
        return vec![outside_brackets(text).map(|(_, letter)| letter).collect()];
    }
    let mut heads = vec![head.to_owned()];
    heads.extend(optional_parts(inside).iter().map(|part| format!("{head}{part}")));
    let is_square = text[head.len()..].starts_with('[');
    let is_inside_word = head.ends_with(is_hangul) && tail.starts_with(is_hangul) && inside.len() > 3;
    if head.ends_with(char::is_alphabetic) && (is_square || is_inside_word) {
        let before = head.trim_end_matches(char::is_alphabetic);
        let is_alike = |other: &&str| Script::of(other) == Script::of(&head[before.len()..]);
        let others = inside.split([',', '/']).map(str::trim).filter(is_alike).take(MAX_PARTS);
        for other in others {
            heads.push(format!("{before}{other}"));
            if tail.is_empty() && korean::is_verb_phrase(head) && korean::is_verb_phrase(other) {
                heads.push(other.to_owned());
            }
        }
    }
    let tails = read_brackets(tail, brackets - 1);
    let whole = tails.iter().flat_map(|tail| heads.iter().map(move |head| format!("{head}{tail}")));
    whole.take(MAX_SPELLINGS).collect()
}

/// What may be kept of a bracket: all of it, one of its examples, or in Korean its last words.
fn optional_parts(inside: &str) -> Vec<String> {
    let mut parts = vec![inside.replace([',', ';', '/'], " ")];
    let examples = inside.trim_start_matches("e.g.").split([',', ';', '/']).map(str::trim);
    parts.extend(examples.filter(|example| !example.is_empty()).take(MAX_PARTS).map(str::to_owned));
    if inside.contains(is_hangul) {
        parts.extend(inside.rmatch_indices(' ').take(2).map(|(at, _)| inside[at + 1..].to_owned()));
    }
    parts.dedup();
    parts
}

/// `look at/into` is `look at` or `look into`, and `film/motion picture` is either side.
fn read_slashes(text: &str) -> Vec<String> {
    let mut found = vec![text.to_owned()];
    let is_choice = |word: &&str| word.trim_matches('/').contains('/') && word.contains(char::is_alphabetic);
    let Some(choice) = text.split(' ').find(is_choice) else { return found };
    found.extend(choice.split('/').take(MAX_ALTERNATIVES).map(|word| text.replacen(choice, word, 1)));
    let sides: Vec<&str> = text.split('/').map(str::trim).take(MAX_ALTERNATIVES).collect();
    let is_phrase = text.split([' ', '/']).any(english::is_function_word);
    let stands_alone =
        |side: &&str| side.contains(' ') && !side.split(' ').next().is_some_and(english::is_function_word);
    if !is_phrase || sides.iter().all(stands_alone) || sides.iter().all(|side| side.starts_with("to ")) {
        found.extend(sides.into_iter().map(str::to_owned));
    }
    found
}
