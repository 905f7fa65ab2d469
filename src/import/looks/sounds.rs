//! Text that tells how a word sounds.

use unicode_normalization::UnicodeNormalization;

use crate::vocabulary::{Script, hangul};

const PINYIN_INITIALS: &str = "zh ch sh b p m f d t n l g k h j q x r z c s y w ";
const PINYIN_FINALS: &str = "iang iong uang ang eng ing ong ian iao uai uan ai an ao ei en er ia ie in iu ou ua ue ui un uo a e i o u v";
/// For each key of a Hangul initial, the Latin letters that can begin a word of that sound.
const LATIN_INITIALS: [(&str, &str); 12] = [
    ("rRz", "gkcq"),
    ("s", "nk"),
    ("eEx", "dt"),
    ("f", "rlw"),
    ("a", "m"),
    ("qQ", "bvp"),
    ("v", "pf"),
    ("tT", "sct"),
    ("d", "aeiouwyh"),
    ("wW", "jgz"),
    ("c", "cj"),
    ("g", "hw"),
];

pub(in crate::import) fn has_phonetics(text: &str) -> bool {
    text.contains(|letter| matches!(letter, '\u{250}'..='\u{2bb}' | 'ˈ' | 'ˌ' | 'ː' | 'ǽ' | 'θ' | 'ŋ'))
}

pub(in crate::import) fn is_pronunciation(text: &str) -> bool {
    let is_wrapped = |open, close| text.len() > 2 && text.starts_with(open) && text.ends_with(close);
    is_wrapped('[', ']') || is_wrapped('/', '/') || (has_phonetics(text) && Script::of(text) == Script::Latin)
}

/// Surer than a pronunciation: `ə` and `ɛ` are also letters of some alphabets.
pub(in crate::import) fn is_transcription(text: &str) -> bool {
    let is_wrapped = text.starts_with(['[', '/']) && text.ends_with([']', '/']);
    let is_bare = text.contains(['ˈ', 'ˌ', 'ː', 'ǽ']) && !text.contains(['[', '/', '(']);
    Script::of(text) == Script::Latin && (is_bare || (is_wrapped && has_phonetics(text)))
}

pub(in crate::import) fn is_kana(text: &str) -> bool {
    Script::of(text) == Script::Han
        && text.chars().all(|letter| !letter.is_alphabetic() || ('ぁ'..='ヿ').contains(&letter))
}

pub(in crate::import) fn has_tones(text: &str) -> bool {
    text.contains(|letter| "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ".contains(letter))
}

/// Whether it falls into the syllables of pinyin, those of Japanese, or any with the number of a tone.
pub(in crate::import) fn is_romanised(text: &str) -> bool {
    if text.len() > 80 || Script::of(text) != Script::Latin {
        return false;
    }
    let plain: String = text.nfd().filter(char::is_ascii).collect::<String>().to_ascii_lowercase();
    let words = || plain.split(|letter: char| !letter.is_ascii_alphabetic());
    let has_tone_number =
        |syllable: &str| syllable.len() > 1 && syllable.ends_with(|last| ('1'..='6').contains(&last));
    plain.split(' ').all(has_tone_number) || words().all(is_pinyin) || words().all(is_romaji)
}

fn is_pinyin(word: &str) -> bool {
    // `ends[n]` tells whether the first n letters are whole syllables.
    let mut ends = vec![false; word.len() + 1];
    ends[0] = true;
    for start in 0..word.len() {
        if !ends[start] {
            continue;
        }
        let rest =
            PINYIN_INITIALS.split(' ').find_map(|initial| word[start..].strip_prefix(initial)).unwrap_or("");
        for after in PINYIN_FINALS.split(' ').filter_map(|last| rest.strip_prefix(last)) {
            ends[word.len() - after.len()] = true;
        }
    }
    ends[word.len()] || word.strip_suffix('r').is_some_and(|stem| ends[stem.len()])
}

fn is_romaji(word: &str) -> bool {
    let is_vowel = |letter: char| "aeiou".contains(letter);
    let is_onset = |run: &str| {
        let run = run.strip_prefix('n').unwrap_or(run).trim_end_matches('y');
        let is_doubled = matches!(run.as_bytes(), [first, second] if first == second);
        run.len() < 2 || is_doubled || ["sh", "ch", "ts", "ssh", "tch", "cch"].contains(&run)
    };
    let has_japanese_end = word.is_empty() || word.ends_with(is_vowel) || word.ends_with('n');
    has_japanese_end && !word.contains(['l', 'q', 'v', 'x']) && word.split(is_vowel).all(is_onset)
}

/// Whether one is Latin and the other Hangul, and they begin with one sound: `apple` and `애플`.
pub(in crate::import) fn sound_alike(first: &str, second: &str) -> bool {
    let initial = |text: &str| text.chars().find(|letter| letter.is_alphabetic());
    let (Some(first), Some(second)) = (initial(first), initial(second)) else { return false };
    let (latin, korean) = (first.min(second).to_ascii_lowercase(), first.max(second));
    let key = hangul::keys(&korean.to_string()).chars().next().unwrap_or(' ');
    hangul::is_syllable(korean)
        && LATIN_INITIALS.iter().any(|(keys, letters)| keys.contains(key) && letters.contains(latin))
}
