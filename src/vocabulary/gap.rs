//! An example with a gap where its term stands.

use std::ops::Range;

use super::grade::{Index, first_sense, without_accents, without_article};
use super::{Entry, LanguageTag, clue, english, fold, kana, shown};

const MARK: &str = "____";
/// A phrase of more words is found only in one piece.
const MOST_PARTS: usize = 4;
/// A shorter stem begins too many other words.
const SHORTEST_STEM: usize = 4;
const LONGEST_ENDING: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gap {
    pub sentence: String,
    /// The term as the sentence has it.
    pub filler: String,
}

impl Gap {
    /// `None` if the example does not have the term, or has nothing else. The forms of an English word are known,
    /// and those of any other are found by their stem.
    pub fn of(entry: &Entry, language: Option<&LanguageTag>) -> Option<Self> {
        let is_english = language.is_some_and(|language| language.code() == "en");
        let (term, example) = (shown(&entry.term), shown(&entry.example));
        let finder = Finder { example, is_english };
        let (runs, filler) = match finder.whole(term) {
            runs if runs.is_empty() || term.contains('…') => finder.in_parts(term)?,
            runs => (runs.clone(), example[runs[0].clone()].to_owned()),
        };
        let sentence = clue::replace(example, &runs, MARK);
        sentence.contains(char::is_alphabetic).then_some(Self { sentence, filler })
    }
}

struct Finder<'a> {
    example: &'a str,
    is_english: bool,
}

impl Finder<'_> {
    /// Each place where `text` stands in one piece.
    fn whole(&self, text: &str) -> Vec<Range<usize>> {
        let (index, folded) = (Index::of([text]), fold(&first_sense(text)));
        let runs = clue::find(self.example, |run| !index.find(run).is_empty());
        // The index passes `the dog` and `to run`, whose first words belong to the sentence.
        let narrowed = |run: Range<usize>| match self.example[run.clone()].split_once(' ') {
            Some((_, rest)) if !clue::find(rest, |run| !index.find(run).is_empty()).is_empty() => {
                run.end - rest.len()..run.end
            }
            _ => run,
        };
        if !runs.is_empty() || self.is_english {
            return runs.into_iter().map(narrowed).collect();
        }
        let word = without_article(&folded);
        if word.contains(kana::is_ideograph) { self.by_kanji(word) } else { self.by_stem(word) }
    }

    /// `Haus` in `Häuser`, and `comer` in `comemos`.
    fn by_stem(&self, word: &str) -> Vec<Range<usize>> {
        let word: Vec<char> = without_accents(word).chars().collect();
        let stem = &word[..word.len().saturating_sub(2).max(SHORTEST_STEM).min(word.len())];
        let is_form = |run: &Range<usize>| {
            let other: Vec<char> = without_accents(&fold(&self.example[run.clone()])).chars().collect();
            other == word
                || (stem.len() >= SHORTEST_STEM
                    && other.starts_with(stem)
                    && other.len() <= word.len() + LONGEST_ENDING)
        };
        clue::words(self.example).into_iter().filter(is_form).collect()
    }

    /// `食べる` in `食べます`. The ending stays in the sentence.
    fn by_kanji(&self, word: &str) -> Vec<Range<usize>> {
        let Some(stem) = word.strip_suffix("する").or_else(|| word.strip_suffix(kana::is_kana)) else {
            return Vec::new();
        };
        self.example.match_indices(stem).map(|(at, _)| at..at + stem.len()).collect()
    }

    /// `fängt … an`, or `take off` in `take it off`: one gap in several places, with what fills it.
    fn in_parts(&self, term: &str) -> Option<(Vec<Range<usize>>, String)> {
        let sense = first_sense(term);
        let is_word = |part: &&str| part.contains(char::is_alphabetic) && !english::is_placeholder(part);
        let parts: Vec<&str> = sense.trim_start_matches("to ").split([' ', '…']).filter(is_word).collect();
        if !(2..=MOST_PARTS).contains(&parts.len()) {
            return None;
        }
        let mut runs: Vec<Range<usize>> = Vec::new();
        for (place, part) in parts.iter().enumerate() {
            let after = runs.last().map_or(0, |run| run.end);
            let mut found = self.whole(part).into_iter().filter(|run| run.start >= after);
            // In German, what comes off a verb ends the sentence.
            let is_at_end = place + 1 == parts.len() && !self.is_english;
            runs.push(if is_at_end { found.next_back() } else { found.next() }?);
        }
        let filler = runs.iter().map(|run| &self.example[run.clone()]).collect::<Vec<_>>().join(" ");
        Some((runs, filler))
    }
}

#[test]
fn a_term_leaves_a_gap_in_any_form_and_in_several_places() {
    let cases = [
        ("study", "He studied, and studies.", "en", "He ____, and ____.|studied"),
        ("dog", "The dog wants to run.", "en", "The ____ wants to run.|dog"),
        ("take off", "She took her coat off.", "en", "She ____ her coat ____.|took off"),
        ("remind sb of sth", "It reminds me of home.", "en", "It ____ me ____ home.|reminds of"),
        ("fängt … an", "Er fängt an dem Tag an.", "de", "Er ____ an dem Tag ____.|fängt an"),
        ("der Hund", "Der Hund bellt.", "de", "____ bellt.|Der Hund"),
        ("das Haus, -¨er", "Die Häuser sind alt.", "de", "Die ____ sind alt.|Häuser"),
        ("食べる", "パンを食べます。", "ja", "パンを____ます。|食べ"),
        ("plant", "A planet has a plan.", "en", ""),
        ("gehen", "Wir gingen heim.", "de", ""),
        ("hello", "Hello!", "en", ""),
    ];
    for (term, example, code, expected) in cases {
        let gap = Gap::of(
            &Entry { example: example.into(), ..Entry::new(term, "-") },
            Some(&LanguageTag::of(code)),
        );
        assert_eq!(gap.map(|gap| format!("{}|{}", gap.sentence, gap.filler)).unwrap_or_default(), expected);
    }
}
