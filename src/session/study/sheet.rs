//! The questions of a test on paper. A seed gives the same sheet in every release, whatever has been studied.

use crate::seed::{Rng, Stream};
use crate::session::shelf::OpenList;
use crate::study::{Form, TermForms};
use crate::vocabulary::{Direction, Entry, Gap, clue};

pub(crate) struct SheetQuestion {
    pub clue: String,
    /// The example, if the question is its gap.
    pub sentence: String,
    pub answer: String,
}

/// Of `count` of the ticked words, or of all, in a random order. Directions and forms take turns.
pub(crate) fn sheet(
    lists: &[OpenList],
    count: Option<usize>,
    forms: TermForms,
    seed: u64,
) -> Vec<SheetQuestion> {
    let languages: Vec<_> = lists.iter().map(|list| list.reading.likely_languages().term).collect();
    let mut words: Vec<(usize, Entry)> = Vec::new();
    for (place, list) in lists.iter().enumerate() {
        words.extend(list.ticked().terms().entries.into_iter().map(|entry| (place, entry)));
    }
    Rng::new(seed, Stream::Order).shuffle(&mut words);
    let question = |(number, (list, entry)): (usize, &(usize, Entry))| {
        let directions = lists[*list].settings.sides().directions();
        let direction = directions[number % directions.len()];
        let wants_gap = direction == Direction::Forward
            && forms.pick(number / directions.len(), |form| form != Form::Listen) == Form::Gap;
        let gap = if wants_gap { Gap::of(entry, languages[*list].as_ref()) } else { None };
        SheetQuestion::of(entry, direction, gap)
    };
    words.iter().enumerate().take(count.unwrap_or(usize::MAX)).map(question).collect()
}

impl SheetQuestion {
    fn of(entry: &Entry, direction: Direction, gap: Option<Gap>) -> Self {
        let answer = entry.answer(direction).to_owned();
        let clue = clue::blank_out(&answer, entry.clue(direction));
        match gap {
            None => Self { clue, sentence: String::new(), answer },
            Some(Gap { sentence, filler }) if filler == answer => Self { clue, sentence, answer },
            Some(Gap { sentence, filler }) => Self { clue, sentence, answer: format!("{filler} ({answer})") },
        }
    }
}
