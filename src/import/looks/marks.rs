//! Takes marks off a cell. Each function gives `None` for a cell that lacks its mark.

use super::kinds::is_part_of_speech;
use super::sounds::{has_phonetics, has_tones, is_kana};
use crate::vocabulary::Script;

/// `-ing`, `~에` and `(be) fond` keep their signs.
pub(in crate::import) fn after_bullet(text: &str) -> Option<&str> {
    let is_symbol = |letter: char| {
        !letter.is_ascii() && !letter.is_alphanumeric() && !"～〜∼…¿¡（【「“‘«".contains(letter)
    };
    let mut rest = text;
    while let Some(after) = ["- ", "* ", "+ ", "> ", "[ ] ", "[x] "]
        .iter()
        .find_map(|bullet| rest.strip_prefix(bullet))
        .or_else(|| rest.strip_prefix(is_symbol))
    {
        rest = after.trim_start();
    }
    (rest.len() < text.len() && !rest.is_empty()).then_some(rest)
}

/// What follows a label such as `12.`, `(12)`, `①`, `1-2`, `3:` or `b)`.
pub(in crate::import) fn after_label(text: &str) -> Option<&str> {
    let label_end = text.find(' ').unwrap_or(0);
    let label = &text[..label_end];
    let digits = label.trim_start_matches('#').trim_end_matches([':', '.', ')', ',']);
    let is_number = digits.split(['-', '.']).all(|part| part.parse::<u32>().is_ok());
    let is_letter = matches!(label.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b')']);
    if is_number || is_letter {
        return Some(text[label_end..].trim_start());
    }
    after_number(text)
}

/// The labels that are never part of a term: `12.`, `(12)` and `①`.
pub(in crate::import) fn after_number(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix(|letter| matches!(letter, '①'..='⑳')) {
        return Some(rest.trim_start());
    }
    let number = text.strip_prefix(['(', '[']).unwrap_or(text);
    let after = number
        .strip_prefix(|digit: char| digit.is_ascii_digit())?
        .trim_start_matches(|digit: char| digit.is_ascii_digit());
    let rest = after.strip_prefix(['.', ')', ']', '、'])?;
    (!rest.is_empty() && !rest.starts_with(|digit: char| digit.is_ascii_digit())).then(|| rest.trim_start())
}

/// `[мост]`, as YAML writes a list of meanings.
pub(in crate::import) fn inside_brackets(text: &str) -> Option<&str> {
    text.strip_prefix('[')?.strip_suffix(']').filter(|inner| !inner.contains('['))
}

/// Quotes, and Markdown's bold, italic and code marks.
pub(in crate::import) fn inside_emphasis(text: &str) -> Option<&str> {
    let unwrap = |mark: &&str| {
        let inner = text.trim_end_matches(',').strip_prefix(mark)?.strip_suffix(mark)?;
        (*mark == "'" || !inner.contains(mark)).then(|| inner.trim())
    };
    ["***", "**", "__", "*", "_", "`", "\"", "'"].iter().find_map(unwrap)
}

/// `apple n.` and `apple (n)`, as the term and its part of speech.
pub(in crate::import) fn split_tag(text: &str) -> Option<(&str, &str)> {
    let start = match text.chars().next_back()? {
        ')' => text.rfind('(')?,
        ']' => text.rfind('[')?,
        '.' => text.rfind(' ')?,
        _ if [" n", " v", " adj", " adv", " vt", " vi"].iter().any(|tag| text.ends_with(tag)) => {
            text.rfind(' ')?
        }
        _ => return None,
    };
    let (head, tag) = text.split_at(start);
    // In `a(n)`, the brackets belong to the term.
    (is_part_of_speech(tag) && head.trim_end().len() > 1).then(|| (head.trim_end(), tag.trim_start()))
}

/// `apple [ǽpl]`, `run /rʌn/` and `犬(いぬ)`, as the word and its reading.
pub(in crate::import) fn split_reading(text: &str) -> Option<(&str, &str)> {
    let last = text.chars().next_back()?;
    let start = match last {
        ']' => text.rfind('[')?,
        '】' => text.rfind('【')?,
        '/' => text.rfind(" /")?,
        ')' | '）' => text.rfind(['(', '（'])?,
        _ => return None,
    };
    let (head, note) = (text[..start].trim_end(), bare_reading(&text[start..]));
    let is_reading = match Script::of(head) {
        Script::None | Script::Hangul => false,
        Script::Han => is_kana(note) || has_tones(note),
        _ => has_phonetics(note) || !matches!(last, ')' | '）'),
    };
    (is_reading && !is_part_of_speech(note)).then_some((head, note))
}

/// Anki's `食[た]べ 物[もの]`, as the word and its reading. A space there only shows where the kanji begin.
pub(in crate::import) fn split_furigana(text: &str) -> Option<(String, String)> {
    let (mut word, mut reading) = (String::new(), String::new());
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('[') {
        let (kana, after) = after.split_once(']').filter(|(kana, _)| is_kana(kana))?;
        let (plain, kanji) = before.rsplit_once(' ').unwrap_or(("", before));
        word.extend([plain, kanji]);
        reading.extend([plain, kana]);
        rest = after;
    }
    (Script::of(&word) == Script::Han).then(|| (word + rest, reading + rest))
}

/// `[ǽpl] 사과`, as the meaning and the reading.
pub(in crate::import) fn split_leading_reading(text: &str) -> Option<(&str, &str)> {
    let (note, rest) = text.strip_prefix(['[', '/'])?.split_once([']', '/'])?;
    let is_reading = Script::of(note) == Script::Latin && !is_part_of_speech(note);
    (is_reading && !rest.trim().is_empty())
        .then(|| (rest.trim_start_matches([' ', ':', '-', ',', '\n']), note))
}

pub(in crate::import) fn bare_reading(text: &str) -> &str {
    let inner = text
        .trim()
        .strip_prefix(['[', '/', '(', '（', '【'])
        .and_then(|rest| rest.strip_suffix([']', '/', ')', '）', '】']));
    inner.filter(|inner| !inner.contains(['[', '/', '('])).unwrap_or(text).trim()
}
