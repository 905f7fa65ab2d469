//! Makes the random lists that the properties are tried on.

use unicode_normalization::UnicodeNormalization;

use super::Pairs;
use crate::seed::Rng;
use crate::vocabulary::Entry;

pub(super) fn random_words(rng: &mut Rng) -> Pairs {
    let deck = crate::vocabulary::Deck::All.list().words(crate::vocabulary::Direction::Forward);
    let mut hand = vec![0; 3 + rng.below(30)];
    rng.deal(deck.len(), &mut hand);
    let word = |index: u32| {
        let (word, other) = (&deck[index as usize], deck[rng.below(deck.len())].meaning());
        let glue = [", ", "/", "; "].get(rng.below(9));
        (
            word.term().to_owned(),
            glue.map_or_else(|| word.meaning().to_owned(), |glue| format!("{}{glue}{other}", word.meaning())),
        )
    };
    hand.into_iter().map(word).collect()
}

/// A header, and a row in which `T`, `M` and `#` stand for the term, the meaning and a number.
pub(super) const TEXT_FORMS: [(&str, &str); 24] = [
    ("", "T\tM"),
    ("", "M\tT"),
    ("", "#. T\t\tM"),
    ("", "#\tT\tn.\tM"),
    ("", "T,M"),
    ("", "M,T"),
    ("", "T, M"),
    ("Word,Meaning\n", "\"T\",\"M\""),
    ("중간고사,,\n\n번호,영단어,뜻,예문\n", "#,T,\"M\",\"Well, I say T.\""),
    ("", "T;M"),
    ("", "T | M"),
    ("| 단어 | 뜻 |\n|:--|--|\n", "| **T** | M |"),
    ("# Words\n", "- T - M"),
    ("", "* T: M"),
    ("Day 1\n", "T = M"),
    ("", "T M"),
    ("", "M T"),
    ("", "#) T   M"),
    ("", "# T M"),
    ("", "T\nM"),
    ("", "M\nT\n"),
    ("#separator:Semicolon\n#html:true\n#deck column:1\n", "Deck;<i>T</i>;\"M\""),
    ("", r#"{"id": #, "ko": "M", "en": "T"}"#),
    ("", r#"["T", "M"]"#),
];

pub(super) fn encode(text: &str, rng: &mut Rng) -> Vec<u8> {
    let text = text.replace('\n', ["\n", "\r\n", "\r"][rng.below(3)]);
    match rng.below(7) {
        0 => format!("\u{feff}{text}").into_bytes(),
        1 => encoding_rs::EUC_KR.encode(&text).0.into_owned(),
        2 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        3 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        4 => text.nfd().collect::<String>().into_bytes(),
        5 => text.replace(' ', "\u{200b}\u{a0}").into_bytes(),
        _ => text.into_bytes(),
    }
}

/// A list with a random choice of columns in random order, and random decorations.
pub(super) fn write_randomly(entries: &[Entry], rng: &mut Rng) -> String {
    let separator = rng.pick(&["\t", ",", ";", " | "]).unwrap();
    let bullet = rng.pick(&["", "", "- ", "※ "]).unwrap();
    let bold = rng.pick(&["", "", "**"]).unwrap();
    let mut columns = vec!["word", "meaning", "ipa", "example"];
    columns.extend(["no", "id", "pos", "day"].into_iter().filter(|_| rng.below(2) == 0));
    columns.sort_by_cached_key(|_| rng.below(1000));
    let is_sparse = rng.below(2) == 0;
    let gap = rng.pick(&["\n", "\n", "\n\n"]).unwrap();
    let mut text = rng.pick(&["", "Midterm words\n"]).unwrap().to_owned();
    match rng.below(3) {
        0 => text += &(columns.join(separator) + gap),
        1 => text += &(columns.join(separator).to_uppercase() + gap),
        _ => {}
    }
    for (place, entry) in entries.iter().enumerate() {
        let unit = entry.unit.as_deref().unwrap();
        if place % 5 == 0 && !columns.contains(&"day") {
            text += &format!("{unit}{gap}");
        }
        let cell = |column: &&str| match *column {
            "word" => format!("{bullet}{bold}{}{bold}", entry.term),
            "meaning" => format!("\"{}\"", entry.meaning),
            "ipa" => format!("[{}]", entry.reading),
            "example" => entry.example.clone(),
            "no" => (place + 1).to_string(),
            "id" => format!("{:08x}", crate::seed::mix(place as u64 + 1) >> 32),
            "pos" => ["n.", "v.", "adj."][place % 3].to_owned(),
            _ if is_sparse && place % 5 > 0 => String::new(),
            _ => unit.to_owned(),
        };
        text += &(columns.iter().map(cell).collect::<Vec<_>>().join(separator) + gap);
    }
    text
}
