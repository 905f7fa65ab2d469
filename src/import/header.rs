//! Knows a header by the names in it.

use super::cell::{Script, script};
use super::table::{Row, Table};

const TERM_NAMES: [&str; 25] = [
    "word",
    "term",
    "vocabulary",
    "vocab",
    "voca",
    "english",
    "englishword",
    "eng",
    "en",
    "front",
    "expression",
    "phrase",
    "question",
    "headword",
    "spelling",
    "단어",
    "영단어",
    "영어",
    "영어단어",
    "어휘",
    "표현",
    "숙어",
    "앞면",
    "철자",
    "표제어",
];
const MEANING_NAMES: [&str; 27] = [
    "meaning",
    "mean",
    "definition",
    "def",
    "translation",
    "tran",
    "korean",
    "koreanmeaning",
    "kor",
    "ko",
    "kr",
    "back",
    "answer",
    "뜻",
    "의미",
    "해석",
    "한글",
    "한국어",
    "우리말",
    "단어뜻",
    "한글뜻",
    "우리말뜻",
    "한국어뜻",
    "뒷면",
    "번역",
    "정의",
    "뜻풀이",
];
const OTHER_NAMES: [&str; 38] = [
    "no",
    "number",
    "num",
    "id",
    "index",
    "day",
    "unit",
    "level",
    "po",
    "partofspeech",
    "type",
    "example",
    "sentence",
    "examplesentence",
    "pronunciation",
    "ipa",
    "synonym",
    "antonym",
    "note",
    "tag",
    "category",
    "번호",
    "순번",
    "연번",
    "품사",
    "예문",
    "예문뜻",
    "예문해석",
    "발음",
    "발음기호",
    "동의어",
    "유의어",
    "반의어",
    "비고",
    "메모",
    "단원",
    "분류",
    "난이도",
];
/// Titles may push the header this far down.
const SEARCHED_ROWS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Term,
    Meaning,
    Other,
}

/// What a column of this name holds. Case, a plural, a number and a note in brackets do not matter.
pub(super) fn role(name: &str) -> Option<Role> {
    let name = name.split(['(', '[']).next().filter(|name| name.len() < 40)?;
    let letters = name.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
    let singular = letters.strip_suffix('s').unwrap_or(&letters);
    let roles = [(&TERM_NAMES[..], Role::Term), (&MEANING_NAMES, Role::Meaning), (&OTHER_NAMES, Role::Other)];
    roles.into_iter().find(|(names, _)| names.contains(&singular)).map(|(_, role)| role)
}

/// The index of the header row.
pub(super) fn find(table: &Table) -> Option<usize> {
    let mut words_above = 0;
    for (index, row) in table.rows().enumerate().take(SEARCHED_ROWS) {
        if is_header(row) {
            return Some(index);
        }
        let has = |test: fn(Script) -> bool| row.filled().any(|cell| test(script(cell)));
        words_above += usize::from(has(Script::is_foreign) && has(|script| script == Script::Korean));
        if words_above > 2 {
            break;
        }
    }
    None
}

/// `word,단어` is a word: both cells name the same thing. A header names different things.
fn is_header(row: Row) -> bool {
    let count = |wanted: Role| row.filled().filter(|name| role(name) == Some(wanted)).count();
    let (terms, meanings, others) = (count(Role::Term), count(Role::Meaning), count(Role::Other));
    let has_digits = row.filled().any(|cell| cell.contains(|digit: char| digit.is_ascii_digit()));
    let is_one_script = row.filled().all(|cell| script(cell) != Script::Korean)
        || row.filled().all(|cell| script(cell) != Script::Latin);
    let is_mostly_names = (terms + meanings + others) * 2 > row.filled().count();
    (terms > 0 && meanings > 0 && is_mostly_names && (is_one_script || !has_digits))
        || (terms + meanings > 0 && others > 0 && is_one_script && is_mostly_names && !has_digits)
        || row.filled().take(3).map(str::to_lowercase).filter(|name| is_language(name)).count() >= 2
}

fn is_language(name: &str) -> bool {
    ["english", "spanish", "french", "german", "italian", "japanese", "chinese", "korean"].contains(&name)
}
