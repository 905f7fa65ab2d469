//! Tells a language from a column of words.

use whatlang::{Detector, Lang};

use super::LanguageTag;
use crate::vocabulary::Script;
use crate::vocabulary::kana::is_kana;

/// The fewer languages there are to choose from, the fewer words it takes.
const CANDIDATES: [(Lang, &str); 23] = [
    (Lang::Eng, "en"),
    (Lang::Deu, "de"),
    (Lang::Spa, "es"),
    (Lang::Fra, "fr"),
    (Lang::Ita, "it"),
    (Lang::Por, "pt"),
    (Lang::Nld, "nl"),
    (Lang::Swe, "sv"),
    (Lang::Pol, "pl"),
    (Lang::Ces, "cs"),
    (Lang::Tur, "tr"),
    (Lang::Vie, "vi"),
    (Lang::Ind, "id"),
    (Lang::Fin, "fi"),
    (Lang::Rus, "ru"),
    (Lang::Ukr, "uk"),
    (Lang::Bul, "bg"),
    (Lang::Ell, "el"),
    (Lang::Ara, "ar"),
    (Lang::Pes, "fa"),
    (Lang::Heb, "he"),
    (Lang::Hin, "hi"),
    (Lang::Tha, "th"),
];
const FOREIGN_ARTICLES: [&str; 12] =
    ["der ", "die ", "das ", "le ", "la ", "les ", "l'", "el ", "il ", "het ", "un ", "una "];
/// An English list has `café` and `piano`, but not in one row of so many.
const ROWS_FOR_A_FOREIGN_ONE: usize = 5;
/// A list in which a guess is less likely than this has too few words.
const LIKELY: f64 = 0.5;
const LETTERS_SEEN: usize = 60;

pub(super) fn guess(texts: &[&str]) -> Option<LanguageTag> {
    let code = match Script::commonest(texts.iter().copied()) {
        Script::None => return None,
        Script::Hangul => "ko",
        Script::Han if texts.iter().any(|text| text.contains(is_kana)) => "ja",
        Script::Han => "zh",
        Script::Latin => of_latin(texts)?,
        Script::Cyrillic => {
            detect(texts).filter(|&(_, confidence)| confidence >= LIKELY).map_or("ru", |found| found.0)
        }
        Script::Other => detect(texts)?.0,
    };
    Some(LanguageTag::of(code))
}

/// How much `texts` look like `language`: above 0 for it, and below for something else.
pub(crate) fn likeness(texts: &[&str], language: &LanguageTag) -> i8 {
    if !language.is_written_in(Script::commonest(texts.iter().copied())) {
        return -2;
    }
    match guess(texts) {
        Some(tag) if tag.code() == language.code() => 1,
        // It is what most lists explain their words in.
        Some(tag) if tag.code() == "en" => -1,
        _ => 0,
    }
}

/// The detector knows running text, and is sure that a list of learned English words is French. So words with
/// no foreign look are English, unless it is sure of a third language.
fn of_latin(texts: &[&str]) -> Option<&'static str> {
    const SURE: f64 = 1.0;
    let looks_foreign = |text: &&&str| {
        text.contains(|letter: char| !letter.is_ascii() && Script::of_letter(letter) == Script::Latin)
            || text.ends_with(['a', 'o', 'i'])
            || FOREIGN_ARTICLES.iter().any(|article| text.starts_with(article))
    };
    let foreign = texts.iter().filter(looks_foreign).count();
    let (code, confidence) = detect(texts)?;
    if foreign > 1 && foreign * ROWS_FOR_A_FOREIGN_ONE >= texts.len() {
        return (confidence >= LIKELY).then_some(code);
    }
    Some(if confidence >= SURE && code != "fr" { code } else { "en" })
}

fn detect(texts: &[&str]) -> Option<(&'static str, f64)> {
    let sample: String = texts.iter().flat_map(|text| text.chars().take(LETTERS_SEEN).chain([' '])).collect();
    let found = Detector::with_allowlist(CANDIDATES.map(|(lang, _)| lang).into()).detect(&sample)?;
    let &(_, code) = CANDIDATES.iter().find(|(lang, _)| *lang == found.lang())?;
    Some((code, found.confidence()))
}

#[test]
fn a_column_of_words_shows_its_language_or_none() {
    let cases = [
        ("blame,admire,criticize,realize,complain,confidence,ancient,promote,renovation,delicate", "en"),
        ("der Hund,die Katze,das Haus,schön,anfangen,die Zeitung,der Schlüssel,müde", "de"),
        ("l'échelle,le coussin,chuchoter,le port,la bougie,le château,la fenêtre,un oiseau", "fr"),
        ("perro,gato,casa", ""),
        ("学校,たべる", "ja"),
        ("学校,你好", "zh"),
        ("собака,кошка", "ru"),
        ("1,2", ""),
    ];
    for (words, code) in cases {
        let guessed = guess(&words.split(',').collect::<Vec<_>>());
        assert_eq!(guessed.as_ref().map_or("", LanguageTag::code), code, "{words}");
    }
}
