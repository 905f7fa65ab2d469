//! Number words as figures.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// Each with its first value. The Korean ones are those that stand before a counter.
const COUNTED: [(u32, &str); 5] = [
    (
        0,
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen \
        seventeen eighteen nineteen",
    ),
    (2, "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf"),
    (2, "deux trois quatre cinq six sept huit neuf dix onze douze"),
    (2, "dos tres cuatro cinco seis siete ocho nueve diez"),
    (1, "한 두 세 네 다섯 여섯 일곱 여덟 아홉 열"),
];
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const SCALES: [(&str, u32); 3] = [("hundred", 100), ("thousand", 1000), ("million", 1_000_000)];
const ORDINALS: [(&str, &str); 12] = [
    ("first", "1st"),
    ("second", "2nd"),
    ("third", "3rd"),
    ("fourth", "4th"),
    ("fifth", "5th"),
    ("sixth", "6th"),
    ("seventh", "7th"),
    ("eighth", "8th"),
    ("ninth", "9th"),
    ("tenth", "10th"),
    ("twelfth", "12th"),
    ("twentieth", "20th"),
];

static VALUES: LazyLock<FxHashMap<&str, u32>> = LazyLock::new(|| {
    let counted = COUNTED.iter().flat_map(|&(first, words)| words.split(' ').zip(first..));
    counted.chain(TENS.split(' ').zip((20..).step_by(10))).chain(SCALES).collect()
});

/// `twenty-four hours` gives `24 hours`. `None` if `phrase`, which is folded, has no number word.
pub(super) fn in_figures(phrase: &str) -> Option<String> {
    let words = || phrase.split([' ', '-']);
    if !words().any(|word| VALUES.contains_key(word) || ordinal(word).is_some()) {
        return None;
    }
    let words: Vec<&str> = words().collect();
    let runs = words.chunk_by(|first, second| goes_on(first, second)).map(|run| match run {
        [word] if !VALUES.contains_key(word) => ordinal(word).unwrap_or(word).to_owned(),
        _ => value(run).to_string(),
    });
    Some(runs.collect::<Vec<_>>().join(" "))
}

fn ordinal(word: &str) -> Option<&'static str> {
    ORDINALS.iter().find(|(name, _)| *name == word).map(|&(_, figure)| figure)
}

/// `twenty` goes on with `four`, and `two` with `hundred`, but `two` not with `four`.
fn goes_on(first: &str, second: &str) -> bool {
    let (Some(&first), Some(&second)) = (VALUES.get(first), VALUES.get(second)) else { return false };
    first >= 100 || second >= 100 || (first >= 20 && second < 10)
}

fn value(words: &[&str]) -> u32 {
    let (mut thousands, mut rest) = (0u32, 0u32);
    for &value in words.iter().filter_map(|word| VALUES.get(word)) {
        match value {
            100 => rest = rest.max(1).saturating_mul(value),
            1000.. => (thousands, rest) = (thousands.saturating_add(rest.max(1).saturating_mul(value)), 0),
            _ => rest = rest.saturating_add(value),
        }
    }
    thousands.saturating_add(rest)
}

#[test]
fn the_words_of_one_number_become_one_figure() {
    let phrases =
        ["twenty-four hours", "two thousand five hundred won", "nine to five", "the third day", "someone"];
    assert_eq!(
        phrases.map(|phrase| in_figures(phrase).unwrap_or_default()),
        ["24 hours", "2500 won", "9 to 5", "the 3rd day", ""]
    );
}
