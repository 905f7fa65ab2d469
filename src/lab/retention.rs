//! A forgetting learner, dealt words by progress or at random. `docs/learning.md` has the results.
//!
//! The learner is deliberately not FSRS's own model, which would flatter it: recall halves in a
//! half-life that grows with each success, the more the harder the success was.

use std::collections::HashMap;

use crate::bingo::strategy::Computer;
use crate::bingo::{Level, Match, Rules, Side, Word, draw_pool};
use crate::calendar::Day;
use crate::seed::{self, Rng, Stream};
use crate::study::{Answer, Card, Grade, Report, Scheduler, prioritise};
use crate::vocabulary::{Deck, Direction};

const DAYS: i32 = 30;

#[derive(Clone, Copy)]
struct Trace {
    half_life: f64,
    seen: f64,
}

struct Learner {
    traces: HashMap<String, Trace>,
    /// The half-life in days of a word of middling ease, after it is first shown.
    first_half_life: f64,
    rng: Rng,
}

impl Learner {
    fn recall(&self, word: &Word, now: f64) -> f64 {
        self.traces.get(word.term()).map_or(0.0, |trace| 0.5f64.powf((now - trace.seen) / trace.half_life))
    }

    fn answer(&mut self, word: &Word, now: f64) -> Grade {
        let chance = self.recall(word, now);
        let is_right = (self.rng.below(1_000_000) as f64) < chance * 1e6;
        let first = self.first_half_life * (0.5 + (word.term().len() % 5) as f64 / 4.0);
        let trace = self.traces.entry(word.term().into()).or_insert(Trace { half_life: first, seen: now });
        trace.half_life = if is_right {
            trace.half_life * (1.0 + 6.0 * (1.0 - chance))
        } else {
            (trace.half_life / 2.0).max(first)
        };
        trace.seen = now;
        if is_right { Grade::Good } else { Grade::Missed }
    }
}

/// The words that one game has the learner answer: every call, of either side.
fn game(words: Vec<Word>, seed: u64) -> Vec<Word> {
    let mut play = Match::from_front(words, Rules::new(4).unwrap(), Level::Greedy, seed).unwrap();
    let mut player =
        Computer::new(Level::Greedy, Side::Player, play.game().rules(), play.game().pool(), seed);
    while let Some(side) = play.game().turn() {
        let word =
            if side == Side::Player { Some(player.choose(play.game())) } else { play.computer_choice() };
        play.game_mut().call(word);
    }
    play.game().calls().iter().filter_map(|call| Some(play.word(call.word?).clone())).collect()
}

/// The words that the learner would recall one day after the last.
fn retained(list: &[Word], answers_a_day: usize, first_half_life: f64, by_progress: bool, seed: u64) -> f64 {
    let mut learner =
        Learner { traces: Default::default(), first_half_life, rng: Rng::new(seed, Stream::Review) };
    let mut cards: HashMap<String, Card> = HashMap::new();
    let scheduler = Scheduler::default();
    let mut answers = 0;
    while answers < answers_a_day * DAYS as usize {
        let today = Day((answers / answers_a_day) as i32);
        let seed = seed::nth(seed, answers as u64);
        let mut words = list.to_vec();
        draw_pool(&mut words, list.len(), seed);
        if by_progress {
            let with_card = |word: Word| (word.clone(), cards.get(word.term()).copied());
            words = prioritise(Report { words: words.into_iter().map(with_card).collect(), today });
        }
        words.truncate(32);
        for (word, count) in game(words, seed).iter().zip(answers % answers_a_day..answers_a_day) {
            let grade = learner.answer(word, f64::from(today.0) + count as f64 / 5000.0);
            let card = scheduler.advance(cards.get(word.term()).copied(), Answer { grade, day: today });
            cards.extend(card.map(|card| (word.term().to_owned(), card)));
            answers += 1;
        }
    }
    list.iter().map(|word| learner.recall(word, f64::from(DAYS))).sum()
}

/// The mean of the words retained with random dealing, and with dealing by progress.
pub fn compare(words: usize, answers_a_day: usize, first_half_life: f64, learners: u64) -> [f64; 2] {
    let all = Deck::All.list().words(Direction::Forward);
    let list = &all[all.len().saturating_sub(words)..];
    [false, true].map(|by_progress| {
        let each =
            (0..learners).map(|seed| retained(list, answers_a_day, first_half_life, by_progress, seed));
        each.sum::<f64>() / learners as f64
    })
}

#[test]
fn dealing_by_progress_teaches_more_than_dealing_at_random() {
    let [random, scheduled] = compare(699, 40, 2.0, 2);
    assert!(scheduled > random, "{scheduled} against {random}");
}
