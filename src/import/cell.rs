//! What a piece of text looks like: its script, and the marks of things that are not words.

use crate::vocabulary::hangul::is_hangul;

const PARTS_OF_SPEECH: [&str; 58] = [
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
    "interj",
    "aux",
    "art",
    "det",
    "phr",
    "pl",
    "num",
    "noun",
    "verb",
    "adjective",
    "adverb",
    "preposition",
    "conjunction",
    "pronoun",
    "interjection",
    "phrase",
    "idiom",
    "phrasal",
    "명",
    "동",
    "형",
    "부",
    "전",
    "접",
    "대",
    "감",
    "자",
    "타",
    "조",
    "관",
    "구",
    "숙",
    "명사",
    "동사",
    "형용사",
    "부사",
    "전치사",
    "접속사",
    "대명사",
    "감탄사",
    "자동사",
    "타동사",
    "조동사",
    "관사",
    "숙어",
    "구동사",
];
const SECTIONS: [&str; 7] = ["day", "unit", "lesson", "chapter", "week", "part", "section"];
const KOREAN_SECTIONS: [&str; 7] = ["일차", "주차", "단원", "회차", "과", "강", "장"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Script {
    /// No letters at all.
    None,
    Latin,
    Korean,
    Other,
}

impl Script {
    /// Whether text in this script can be the term of a Korean meaning.
    pub fn is_foreign(self) -> bool {
        matches!(self, Self::Latin | Self::Other)
    }
}

/// Any Hangul makes text Korean. What is in brackets counts only if there is nothing else.
pub(super) fn script(text: &str) -> Script {
    match script_of(outside_brackets(text).map(|(_, letter)| letter)) {
        Script::None => script_of(text.chars()),
        found => found,
    }
}

fn script_of(letters: impl Iterator<Item = char>) -> Script {
    let mut found = Script::None;
    for letter in letters {
        found = match letter {
            _ if is_hangul(letter) => return Script::Korean,
            _ if found == Script::Latin || !letter.is_alphabetic() => found,
            ..'\u{2b0}' | 'Ａ'..='ｚ' => Script::Latin,
            _ => Script::Other,
        };
    }
    found
}

pub(super) fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0u32;
    text.char_indices().filter(move |&(_, letter)| {
        let before = depth;
        match letter {
            '(' | '[' | '（' | '【' => depth += 1,
            ')' | ']' | '）' | '】' => depth = depth.saturating_sub(1),
            _ => {}
        }
        before == 0 && depth == 0
    })
}

pub(super) fn is_part_of_speech(text: &str) -> bool {
    let mut tags =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|tag| !tag.is_empty()).peekable();
    text.len() < 40
        && tags.peek().is_some()
        && tags.all(|tag| PARTS_OF_SPEECH.iter().any(|known| known.eq_ignore_ascii_case(tag)))
}

pub(super) fn is_pronunciation(text: &str) -> bool {
    let is_wrapped = |open: char, close: char| {
        text.len() > 2 && text.starts_with(open) && text.find(close) != Some(0) && text.ends_with(close)
    };
    let is_slashed = text.len() > 2 && text.starts_with('/') && text.ends_with('/');
    is_wrapped('[', ']') || is_slashed || has_phonetics(text)
}

fn has_phonetics(text: &str) -> bool {
    text.contains(|letter| matches!(letter, '\u{250}'..='\u{2bb}' | 'ˈ' | 'ˌ' | 'ː' | 'æ' | 'ð' | 'θ' | 'ŋ'))
}

pub(super) fn is_sentence(text: &str) -> bool {
    let words = text.split(' ').count();
    (words >= 3 && text.ends_with(['.', '!', '?']) && !text.contains([';', '~']))
        || (words >= 7 && script(text) == Script::Latin)
}

/// `Day 3`, `[Unit 2] Food`, `3일차`.
pub(super) fn is_heading(text: &str) -> bool {
    let text = text.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    let is_numbered = |rest: &str| {
        rest.trim_start_matches([' ', '.', '-', '_', '#']).starts_with(|digit: char| digit.is_ascii_digit())
    };
    let is_english = |name: &&str| {
        text.split_at_checked(name.len())
            .is_some_and(|(head, rest)| head.eq_ignore_ascii_case(name) && is_numbered(rest))
    };
    let number = text.trim_start_matches(['제', ' ']);
    let unit = number.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let is_korean = |name: &&str| {
        unit.trim_start().strip_prefix(name).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
    };
    SECTIONS.iter().any(is_english) || (unit.len() < number.len() && KOREAN_SECTIONS.iter().any(is_korean))
}

/// Whether a line speaks of a word list, as its title would.
pub(super) fn is_title(text: &str) -> bool {
    let lower = text.to_lowercase();
    let is_about_lists = ["단어", "어휘", "숙어", "voca", "word"].iter().any(|name| lower.contains(name));
    let is_the_word_itself = ["word", "words", "vocabulary", "단어", "어휘"].contains(&lower.trim());
    is_about_lists
        && !is_the_word_itself
        && (script(text) == Script::Korean || lower.contains("list") || lower.contains("words"))
}

/// What follows a label such as `12`, `1-2`, `3:` or `b)`. Only a list where most rows have one shows
/// that it is no part of the term.
pub(super) fn after_label(text: &str) -> Option<&str> {
    let (label, rest) = text.split_once(' ')?;
    let is_number = label
        .trim_start_matches('#')
        .trim_end_matches([':', '.', ')'])
        .split(['-', '.'])
        .all(|part| part.parse::<u32>().is_ok());
    let is_letter = matches!(label.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'.' | b')']);
    (is_number || is_letter).then(|| rest.trim_start())
}

/// Takes off a bullet and a number such as `12.` or `(12)`. Other labels go only if `is_numbered`.
pub(super) fn without_marker(text: &str, is_numbered: bool) -> &str {
    if let Some(rest) = after_label(text).filter(|_| is_numbered) {
        return rest;
    }
    if text.starts_with(char::is_alphabetic) {
        return text;
    }
    let bullets =
        ["- [ ] ", "- [x] ", "- ", "* ", "+ ", "•", "·", "□", "☐", "■", "▪", "○", "●", "▶", "★", "☆"];
    let text = bullets.iter().find_map(|bullet| text.strip_prefix(bullet)).unwrap_or(text).trim_start();
    let text = text.trim_start_matches(|letter| matches!(letter, '①'..='⑳')).trim_start();
    let number = text.strip_prefix(['(', '[', '#']).unwrap_or(text);
    let after = number.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let rest = after
        .strip_prefix(['.', ')', ']'])
        .filter(|rest| !rest.starts_with(|digit: char| digit.is_ascii_digit()))
        .map(str::trim_start);
    rest.filter(|rest| after.len() < number.len() && !rest.is_empty()).unwrap_or(text)
}

/// Takes off quotes, and Markdown's bold and code marks.
pub(super) fn without_emphasis(text: &str) -> &str {
    if text.starts_with(char::is_alphanumeric) {
        return text;
    }
    let unwrap = |mark: &&str| {
        text.trim_end_matches(',')
            .strip_prefix(mark)?
            .strip_suffix(mark)
            .filter(|inner| !inner.contains(mark))
    };
    ["**", "`", "\"", "'"].iter().find_map(unwrap).unwrap_or(text)
}

/// Splits `apple [ǽpl] (n.)` into the term and its part of speech. The pronunciation is dropped.
/// One in plain letters looks like the `[against]` of a phrase, and goes only if the list `has_sounds`.
pub(super) fn without_notes(mut term: &str, has_sounds: bool) -> (&str, &str) {
    let mut tag = "";
    for _ in 0..2 {
        let start = match term.chars().next_back() {
            Some(')') => term.rfind('('),
            Some(']') => term.rfind('['),
            Some('/') => term.rfind(" /"),
            Some('.') => term.rfind(' '),
            _ if [" n", " v", " adj", " adv", " vt", " vi"].iter().any(|tag| term.ends_with(tag)) => {
                term.rfind(' ')
            }
            _ => None,
        };
        let Some((head, note)) = start.filter(|&start| start > 0).map(|start| term.split_at(start)) else {
            break;
        };
        // In `a(n)` and `be (a)`, the brackets belong to the term.
        let is_tag = is_part_of_speech(note) && (head.ends_with(' ') || note.len() > 3 || head.len() > 1);
        let is_sound = (has_sounds && note.starts_with('['))
            || has_phonetics(note)
            || note.starts_with(" /")
            || note.contains(['á', 'é', 'í', 'ó', 'ú', 'ǽ']);
        if !is_tag && !is_sound {
            break;
        }
        (term, tag) = (head.trim_end(), if is_tag { note.trim_start() } else { tag });
    }
    (term, tag)
}
