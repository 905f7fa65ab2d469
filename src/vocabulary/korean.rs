//! The little Korean grammar that grading and blanking need.

use super::hangul::{self, is_syllable};

const PARTICLES: [&str; 22] = [
    "을",
    "를",
    "에",
    "에게",
    "에서",
    "에도",
    "와",
    "과",
    "로",
    "으로",
    "으로부터",
    "로부터",
    "의",
    "이",
    "가",
    "은",
    "는",
    "도",
    "만",
    "보다",
    "을/를",
    "와/과",
];
const VERB_BLANKS: [&str; 8] = ["하는", "할", "한", "하기", "하기를", "하기로", "하도록", "하라고"];
/// These belong to the blank too: `~에 대해 자랑하다`.
const POSTPOSITIONS: [&str; 9] =
    ["대해", "대하여", "대해서", "대한", "관해", "관하여", "위해", "위하여", "향해"];
/// Endings that make the same adjective of a noun.
const OF_ENDINGS: [&str; 3] = ["적인", "적", "의"];
/// Endings that make another kind of word of the same stem.
const ENDINGS: [&str; 22] = [
    "하다",
    "되다",
    "시키다",
    "스럽다",
    "이다",
    "하는",
    "되는",
    "스러운",
    "한",
    "된",
    "하게",
    "히",
    "함",
    "적인",
    "적으로",
    "적",
    "의",
    "다",
    "게",
    "는",
    "은",
    "ㄴ",
];

/// Drops the blank of `~에 의존하다` with its particle, and that of `~하는 버릇이 있다` with its ending.
pub(crate) fn without_blank(text: &str) -> &str {
    fn after<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
        text.split_once(' ').filter(|(first, _)| words.contains(first)).map(|(_, rest)| rest)
    }
    let blank = text.trim_start_matches(['~', '∼', '〜', '.', '-']);
    if blank == text {
        return text;
    }
    if let Some(rest) = after(blank.trim_start(), &PARTICLES) {
        return after(rest, &POSTPOSITIONS).unwrap_or(rest);
    }
    // `~하게 하다` and `~할 수 있다` would be left as fragments.
    let is_whole = |rest: &&str| rest.split(' ').next().is_some_and(is_stem) && *rest != "하다";
    after(blank.trim_start(), &VERB_BLANKS).filter(is_whole).unwrap_or(text)
}

/// `조정하다`, but not `조정합니다`.
pub(crate) fn is_dictionary_verb(text: &str) -> bool {
    text.ends_with('다') && !["습니다", "합니다", "입니다"].iter().any(|polite| text.ends_with(polite))
}

/// Whether it is a verb with nothing before it but adverbs and other verbs, as `완전히 고쳐 놓다` is.
pub(crate) fn is_verb_phrase(text: &str) -> bool {
    let has_particle = |word: &str| word.ends_with(['을', '를', '이', '가', '에', '로', '와', '과', '의']);
    is_dictionary_verb(text) && !text.split(' ').any(has_particle)
}

/// `결론을 내리다` gives `결론 내리다`, and `참고로 하다` gives `참고 하다`.
pub(crate) fn without_particles(text: &str) -> String {
    if let Some(noun) =
        ["으로 하다", "로 하다"].iter().find_map(|end| text.strip_suffix(end)).filter(|noun| is_stem(noun))
    {
        return format!("{noun} 하다");
    }
    let mut words: Vec<&str> = text.split(' ').collect();
    for word in words.iter_mut().rev().skip(1) {
        let after_consonant =
            word.strip_suffix(['을', '이']).filter(|stem| ends_in_consonant(stem) == Some(true));
        let after_vowel =
            word.strip_suffix(['를', '가']).filter(|stem| ends_in_consonant(stem) == Some(false));
        *word = after_consonant.or(after_vowel).unwrap_or(word);
    }
    words.join(" ")
}

fn ends_in_consonant(word: &str) -> Option<bool> {
    let last = word.chars().last().filter(|&last| is_syllable(last))?;
    Some(!(last as u32 - '가' as u32).is_multiple_of(28))
}

fn is_stem(text: &str) -> bool {
    text.chars().filter(|&letter| is_syllable(letter)).count() >= 2
}

/// `비공식의` and `비공식적인` both give `비공식적`, and `졸업생들` gives `졸업생`.
pub(crate) fn with_plain_ending(word: String) -> String {
    if let Some(singular) = word.strip_suffix('들').filter(|stem| is_stem(stem)) {
        return singular.to_owned();
    }
    let stem = OF_ENDINGS.iter().find_map(|ending| word.strip_suffix(ending)).filter(|stem| is_stem(stem));
    stem.map(|stem| format!("{stem}적")).unwrap_or(word)
}

/// As `인정하다` and `인정`, or `빠르다` and `빠른`. They are compared as keys, in which a final ㄴ stands apart.
pub(crate) fn differ_in_an_ending(first: &str, second: &str) -> bool {
    let stems = |word: &str| -> Vec<String> {
        let keys = hangul::keys(word);
        let leaves_a_stem = |ending: &&&str| word.strip_suffix(**ending).map_or(**ending == "ㄴ", is_stem);
        let endings = ENDINGS.iter().filter(leaves_a_stem);
        let stems = endings.filter_map(|ending| Some(keys.strip_suffix(&hangul::keys(ending))?.to_owned()));
        stems.collect()
    };
    if !is_stem(first) || !is_stem(second) {
        return false;
    }
    let [first_stems, second_stems] = [first, second].map(stems);
    // A noun that ends in ㄴ is no form of the noun without it.
    let is_bare_stem_of =
        |noun: &str, word: &str| word.strip_prefix(noun).is_some_and(|rest| ENDINGS.contains(&rest));
    first_stems.iter().any(|stem| second_stems.contains(stem))
        || is_bare_stem_of(first, second)
        || is_bare_stem_of(second, first)
}

/// The words that `word` may be a form of. Most of them do not exist.
pub(crate) fn bases(word: &str) -> Vec<String> {
    let mut bases = Vec::new();
    for (at, _) in word.char_indices().skip(1).take(8) {
        let (stem, rest) = word.split_at(at);
        if is_stem(stem) {
            bases.extend(["", "하다", "되다", "한"].map(|ending| format!("{stem}{ending}")));
        }
        bases.push(if PARTICLES.contains(&rest) { stem.to_owned() } else { format!("{stem}다") });
    }
    bases
}

/// A rough class of word, by its ending: answers of one class can be taken for each other.
pub(crate) fn word_class(word: &str) -> usize {
    let classes: [&[char]; 3] =
        [&['다'], &['한', '된', '운', '는', '은', '른', '쁜', '픈', '인', '의'], &['히', '게', '로']];
    classes.iter().position(|endings| word.ends_with(*endings)).unwrap_or(classes.len())
}
