//! Text that is no word: parts of speech, sentences, headings and bookkeeping.

use super::sounds::is_pronunciation;
use crate::vocabulary::Script;

const PARTS_OF_SPEECH: &str = "n v a ad adj adv vt vi tr intr prep conj pron int interj aux art det phr pl num m f nm nf \
    noun verb adjective adverb preposition conjunction pronoun interjection phrase idiom phrasal particle \
    명 동 형 부 전 접 대 감 자 타 조 관 구 숙 명사 동사 형용사 부사 전치사 접속사 대명사 감탄사 자동사 타동사 조동사 관사 숙어 구동사 \
    名 动 動 形 副 名词 动词 形容词 副词 名詞 動詞 形容詞 副詞";
const SECTIONS: &str = "day unit lesson chapter week part section level module topic list set lektion kapitel \
    lección leccion unidad capítulo leçon unité chapitre lezione урок hsk";
const COUNTERS: &str = "일차 주차 단원 회차 과 강 장 회 课 課 章 单元 日目";

pub(in crate::import) fn is_part_of_speech(text: &str) -> bool {
    let is_known = |tag: &str| PARTS_OF_SPEECH.split(' ').any(|known| known.eq_ignore_ascii_case(tag));
    let mut tags =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|tag| !tag.is_empty()).peekable();
    text.len() < 40 && tags.peek().is_some() && tags.all(is_known)
}

pub(in crate::import) fn is_sentence(text: &str) -> bool {
    let words = text.split(' ').count();
    let text = text.trim_end_matches(['"', '”', '»', '」']);
    let is_closed = text.ends_with(['.', '!', '?']) && !text.ends_with("..") && !text.contains([';', '~']);
    let is_long = words >= 7 && text.starts_with(char::is_uppercase);
    (words >= 3 && is_closed) || is_long || (text.ends_with(['。', '！', '？']) && text.chars().count() > 4)
}

/// `Day 3`, `[Unit 2] Food`, `3일차`, `第3课`.
pub(in crate::import) fn is_heading(text: &str) -> bool {
    let Some(digit) = text.bytes().take(40).position(|byte| byte.is_ascii_digit()) else { return false };
    let before = text[..digit].trim_matches(|letter: char| !letter.is_alphabetic()).to_lowercase();
    let after = text[digit..].trim_start_matches(|letter: char| letter.is_ascii_digit());
    // A counter of one syllable after a space is more likely a meaning: `42 강`.
    let is_counter = |name: &str| {
        let start = if name.chars().count() > 1 || !before.is_empty() { after.trim_start() } else { after };
        start.strip_prefix(name).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
    };
    SECTIONS.split(' ').any(|name| name == before)
        || (matches!(before.as_str(), "" | "제" | "第") && COUNTERS.split(' ').any(is_counter))
}

/// `## Food`, `[Food]`, `=== Food ===` or `Food:`.
pub(in crate::import) fn is_set_off(text: &str) -> bool {
    let is_wrapped =
        text.starts_with(['[', '<', '【', '=', '*', '-']) && text.ends_with([']', '>', '】', '=', '*', '-']);
    text.starts_with(['#', '■', '◆', '▶'])
        || text.ends_with(':')
        || (is_wrapped && !is_pronunciation_alone(text))
}

fn is_pronunciation_alone(text: &str) -> bool {
    is_pronunciation(text.trim_matches(['[', ']']))
}

/// Whether a line speaks of a word list, as its title would.
pub(in crate::import) fn is_title(text: &str) -> bool {
    let lower = text.to_lowercase();
    let is_about_lists = ["단어", "어휘", "숙어", "voca", "word"].iter().any(|name| lower.contains(name));
    let is_the_word_itself = ["word", "words", "vocabulary", "단어", "어휘"].contains(&lower.trim());
    is_about_lists
        && !is_the_word_itself
        && (Script::of(text) == Script::Hangul || lower.contains("list") || lower.contains("words"))
}

pub(in crate::import) fn is_spreadsheet_error(text: &str) -> bool {
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!"].contains(&text)
}

/// A number, an ID, a link, a level or a tick.
pub(in crate::import) fn is_bookkeeping(text: &str) -> bool {
    let is_link = text.contains("://")
        || [".mp3", ".wav", ".ogg", ".jpg", ".png", ".gif"].iter().any(|end| text.ends_with(end));
    let is_truth = text.eq_ignore_ascii_case("true") || text.eq_ignore_ascii_case("false");
    let is_token = text.is_ascii() && !text.contains(' ');
    let is_id = is_token && text.contains(|letter: char| letter.is_ascii_digit() || letter == '_');
    let is_level = matches!(text.as_bytes(), [b'A'..=b'Z']);
    Script::of(text) == Script::None || is_link || is_truth || is_id || is_level || is_spreadsheet_error(text)
}

/// What an example of a term is sure to hold: the start of its longest word, as endings change.
pub(in crate::import) fn stem(term: &str) -> &str {
    const LETTERS: usize = 4;
    let longest =
        term.split(|letter: char| !letter.is_alphabetic()).max_by_key(|word| word.len()).unwrap_or(term);
    longest.char_indices().nth(LETTERS).map_or(longest, |(at, _)| &longest[..at])
}
