//! What the name of a column says that it holds.

use crate::import::options::Role;
use crate::vocabulary::{LanguageTag, fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) enum Name {
    Role(Role),
    /// It may be either side. The number is its place among the languages.
    Language(usize),
}

impl Name {
    /// English is taken for the term, and Korean for the meaning.
    pub fn role(self) -> Option<Role> {
        match self {
            Self::Role(role) => Some(role),
            ENGLISH => Some(Role::Term),
            KOREAN => Some(Role::Meaning),
            Self::Language(_) => None,
        }
    }

    /// Whether it names a term or a meaning.
    pub fn is_side(self) -> bool {
        matches!(self, Self::Role(Role::Term | Role::Meaning) | Self::Language(_))
    }
}

/// The most telling come first: `example_meaning` is an example, and `word_id` is no word.
const ROLES: [(Role, &str); 7] = [
    (
        Role::Example,
        "example ex sentence usage context phraseexample beispiel beispielsatz ejemplo exemple пример 예문 예시 문장 例文 例句",
    ),
    (
        Role::Reading,
        "pronunciation pron ipa phonetic reading pinyin kana hiragana furigana romaji romanization romanisation \
        transliteration transcription yomi zhuyin jyutping aussprache транскрипция 발음 발음기호 병음 읽기 요미가나 후리가나 히라가나 \
        拼音 音标 読み 読み方 よみ ふりがな 発音",
    ),
    (
        Role::Unused,
        "no number num nr id guid index idx rank frequency freq count po part partofspeech type class gender \
        article plural antonym note remark comment memo tag audio sound image img picture url link date source hanja \
        traditional wortart 번호 순번 연번 품사 반의어 비고 메모 난이도 체크 番号 品詞 序号 词性",
    ),
    (
        Role::Synonyms,
        "synonym syn synonyme sinónimo sinonimo синоним синонимы 동의어 유의어 비슷한말 類義語 同义词 近义词",
    ),
    (
        Role::Unit,
        "day unit lesson chapter week section category topic theme deck group level cefr hsk jlpt subject lektion kapitel thema kategorie categoria categoría catégorie \
        unidad lección tema leçon урок 단원 레벨 회차 일차 주차 분류 주제 과 課 课 单元",
    ),
    (
        Role::Meaning,
        "meaning mean definition dictionary def explanation description gloss translation tran translate back answer bedeutung \
        übersetzung significado significato signification traduzione tradução traducción traduction définition перевод значение nghĩa 뜻 의미 해석 단어뜻 한글뜻 우리말뜻 한국어뜻 \
        뒷면 번역 정의 뜻풀이 풀이 意味 訳 释义 意思 翻译",
    ),
    (
        Role::Term,
        "word term vocabulary vocab voca front expression phrase question headword spelling lemma wort vokabel palabra \
        mot parola слово 단어 영단어 영어단어 어휘 표현 숙어 앞면 철자 표제어 낱말 単語 語彙 单词 词语 生词",
    ),
];
const LANGUAGES: [(&str, &str); 23] = [
    ("en", "english eng en englisch inglés ingles anglais английский 영어 英語 英文 英语"),
    ("ko", "korean kor ko kr hangul 한글 한국어 우리말 韓国語"),
    ("zh", "chinese cn zh hanzi simplified mandarin 중국어 中文 汉字 汉语"),
    ("ja", "japanese jp ja kanji 일본어 日本語 漢字"),
    ("de", "german de deutsch 독일어"),
    ("es", "spanish es español espanol 스페인어"),
    ("fr", "french fr français francais 프랑스어"),
    ("ru", "russian ru русский 러시아어"),
    ("it", "italian italiano"),
    ("pt", "portuguese pt português"),
    ("nl", "dutch nl nederlands"),
    ("vi", "vietnamese"),
    ("ar", "arabic"),
    ("tr", "turkish"),
    ("pl", "polish"),
    ("sv", "swedish"),
    ("th", "thai"),
    ("la", "latin"),
    ("el", "greek"),
    ("he", "hebrew"),
    ("hi", "hindi"),
    ("cs", "czech"),
    ("fi", "finnish"),
];
pub(in crate::import) const ENGLISH: Name = Name::Language(0);
pub(in crate::import) const KOREAN: Name = Name::Language(1);

/// Case, a plural, a number and a note in brackets do not matter. A name of several words needs them all known.
pub(in crate::import) fn name(text: &str) -> Option<Name> {
    let head = text.split(['(', '[']).next().filter(|head| head.len() < 50)?;
    if let Some(name) = known(&fold(head).replace(|letter: char| !letter.is_alphabetic(), "")) {
        return Some(name);
    }
    // The code of a language in `meaning_th` adds nothing.
    let is_filler =
        |word: &String| word == "in" || (word.len() == 2 && !head.contains(' ') && known(word).is_none());
    let words: Vec<String> = words(head).into_iter().filter(|word| !is_filler(word)).collect();
    let names: Vec<Name> = words.iter().map(|word| known(word)).collect::<Option<_>>()?;
    let has = |role| names.contains(&Name::Role(role));
    if has(Role::Example) && has(Role::Reading) {
        return Some(Name::Role(Role::Unused));
    }
    if has(Role::Example) && has(Role::Meaning) {
        return Some(Name::Role(Role::Translation));
    }
    ROLES.iter().find(|(role, _)| has(*role)).map(|&(role, _)| Name::Role(role)).or(names.first().copied())
}

/// Parts `exampleMeaning` and `예문뜻` too.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in text.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    let spaced = fold(&spaced).replace("예문", "예문 ").replace("例文", "例文 ").replace("例句", "例句 ");
    spaced
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn known(word: &str) -> Option<Name> {
    let singular = word.strip_suffix('s').unwrap_or(word);
    let is_among = |names: &str| names.split_whitespace().any(|name| name == word || name == singular);
    let role = ROLES.iter().find(|(_, names)| is_among(names)).map(|&(role, _)| Name::Role(role));
    role.or_else(|| LANGUAGES.iter().position(|(_, names)| is_among(names)).map(Name::Language))
}

/// The language that a name such as `German` or `meaning_ko` gives its column.
pub(in crate::import) fn language(text: &str) -> Option<LanguageTag> {
    name(text)?;
    words(text).iter().find_map(|word| match known(word)? {
        Name::Language(place) => Some(LanguageTag::of(LANGUAGES[place].0)),
        Name::Role(_) => None,
    })
}

pub(in crate::import) fn role(text: &str) -> Option<Role> {
    name(text)?.role()
}

/// Whether it says that its column is the meaning. `Back` says only where it is, and `English definition` says
/// in which language: those may be what is learned.
pub(in crate::import) fn says_meaning(text: &str) -> bool {
    const PLACES: [&str; 5] = ["back", "answer", "description", "explanation", "뒷면"];
    let is_other = |word: &String| PLACES.contains(&word.as_str()) || known(word) == Some(ENGLISH);
    name(text) == Some(Name::Role(Role::Meaning)) && !words(text).iter().any(is_other)
}

/// After an example, such a name may be for the translation of that.
pub(in crate::import) fn says_translation(text: &str) -> bool {
    const NAMES: [&str; 8] = ["transl", "übersetzung", "traduc", "перевод", "해석", "번역", "訳", "翻译"];
    NAMES.iter().any(|name| fold(text).contains(name))
}
