//! A long record, as years of study would leave it.

use std::path::Path;

use crate::calendar::{Day, Moment};
use crate::seed::{Rng, Stream};
use crate::store::{AnswerForm, Answered, DayStep, Store};
use crate::study::identity::ListId;
use crate::study::item::{Step, StepState};
use crate::study::{Grade, Key};
use crate::vocabulary::{Deck, Direction, Entry};

const OTHER_WORDS: usize = 19_301;
const ANSWERS_A_DAY: usize = 250;
const FIRST_DAY: Day = Day(18_000);

/// Logs `answers` typed answers in `dir`, to the words of the built-in deck and of a list that makes them 20,000.
pub fn write(dir: &Path, answers: usize) {
    let store = Store::at(dir.to_owned());
    let others =
        (0..OTHER_WORDS).map(|number| Entry::new(format!("word{number}"), format!("뜻 {number}"))).collect();
    let mut words = Vec::new();
    for (list, entries) in [(ListId::of_deck(Deck::All), Deck::All.list().rows), (ListId(1), others)] {
        let (ids, intake) = store.identify(&[list], &entries, &[]).expect("the store is new");
        store.write(Moment::start_of(FIRST_DAY), |tx| tx.take_in(intake));
        words.extend(ids.into_iter().zip(entries));
    }
    let mut rng = Rng::new(1, Stream::Order);
    for day in (0..answers / ANSWERS_A_DAY).map(|days| FIRST_DAY + days as i32) {
        let answer = |_| {
            let (entry, word) = &words[rng.below(words.len())];
            let grade = if rng.below(7) == 0 { Grade::Missed } else { Grade::Good };
            let state = StepState { step: Step::Done, asked: 1, right: 1, ..StepState::default() };
            Answered {
                text: word.term.clone(),
                millis: Some(rng.below(9000) as u32),
                step: Some(DayStep { day, state }),
                ..Answered::new(Key { entry: *entry, direction: Direction::Forward }, AnswerForm::Type, grade)
            }
        };
        let answers: Vec<Answered> = (0..ANSWERS_A_DAY).map(answer).collect();
        store.write(Moment::start_of(day), |tx| {
            answers.into_iter().for_each(|answer| _ = tx.add_answer(answer))
        });
    }
    store.close();
}
