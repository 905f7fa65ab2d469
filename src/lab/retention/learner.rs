//! Three learners who forget, none of them by FSRS's own model, which would flatter it.

use crate::seed::{Rng, Stream};

/// The number in a model is the half-life, in days, of a word of middling ease after its first sight.
#[derive(Clone, Copy, Debug)]
pub enum Model {
    /// Fitted to people's reviews of English words by Ye, Su and Cao (KDD 2022). Only a day's first try counts.
    MaiMemo,
    /// Recall halves in a half-life. A success lengthens it, the more the harder it was, and a miss halves it.
    HalfLife(f64),
    /// Each exposure leaves a trace that fades by a power law, the faster the stronger the word then was. This is
    /// Pavlik and Anderson's model (2005), with a threshold that gives the first half-life.
    Activation(f64),
}

const NOISE: f64 = 0.255;
const LEAST_DECAY: f64 = 0.177;
const DECAY_SCALE: f64 = 0.217;
pub(super) const SECONDS_A_VIEW: f32 = 9.0;
const SECONDS_A_DAY: f64 = 86_400.0;

struct Memory {
    /// It is never forgotten.
    is_known_beforehand: bool,
    /// From 1 to 18. Only MaiMemo's model has a use for it.
    difficulty: f64,
    /// The days after a first sight at which it is recalled half the time.
    first_half_life: f64,
    half_life: f64,
    /// The time of each exposure, with its decay.
    traces: Vec<(f64, f64)>,
}

pub(super) struct Learner {
    model: Model,
    memories: Vec<Memory>,
    rng: Rng,
    day: i32,
    /// The words that have been shown or asked on that day.
    pub views: usize,
}

impl Learner {
    /// `known` is the share of the words that the learner knows beforehand.
    pub fn new(model: Model, words: usize, known: f64, seed: u64) -> Self {
        let mut rng = Rng::new(seed, Stream::Review);
        let memories = (0..words).map(|_| Memory::new(model, known, &mut rng)).collect();
        Self { model, memories, rng, day: 0, views: 0 }
    }

    pub fn begin_day(&mut self, day: i32) {
        (self.day, self.views) = (day, 0);
    }

    pub fn knew(&self, word: usize) -> bool {
        self.memories[word].is_known_beforehand
    }

    /// The chance of recalling `word` at the start of a later `day`, with no more study.
    pub fn recall_on(&self, word: usize, day: i32) -> f64 {
        self.memories[word].recall(self.model, day.into())
    }

    /// The words that would be recalled tomorrow, without those that were known beforehand.
    pub fn learned(&self) -> f64 {
        let words = (0..self.memories.len()).filter(|&word| !self.knew(word));
        words.map(|word| self.recall_on(word, self.day + 1)).sum()
    }

    /// Asks the word and then shows it. One in `choices` guesses is right.
    pub fn answer(&mut self, word: usize, choices: Option<usize>) -> bool {
        let is_recalled = fraction(&mut self.rng) < self.memories[word].recall(self.model, self.now());
        self.see(word, is_recalled);
        is_recalled || choices.is_some_and(|choices| self.rng.below(choices) == 0)
    }

    pub fn meet(&mut self, word: usize) {
        self.see(word, false);
    }

    fn now(&self) -> f64 {
        f64::from(self.day) + self.views as f64 * f64::from(SECONDS_A_VIEW) / SECONDS_A_DAY
    }

    fn see(&mut self, word: usize, was_recalled: bool) {
        let now = self.now();
        let memory = &mut self.memories[word];
        let recall = memory.recall(self.model, now);
        let is_first_try = memory.traces.last().is_some_and(|&(seen, _)| seen.floor() < now.floor());
        match self.model {
            Model::MaiMemo if is_first_try => memory.review(recall, was_recalled),
            Model::HalfLife(_) => {
                let growth = if was_recalled { 1.0 + 6.0 * (1.0 - recall) } else { 0.5 };
                memory.half_life = (memory.half_life * growth).max(memory.first_half_life);
            }
            _ => {}
        }
        memory.traces.push((now, LEAST_DECAY + DECAY_SCALE * memory.strength(now)));
        self.views += 1;
    }
}

impl Memory {
    fn new(model: Model, known: f64, rng: &mut Rng) -> Self {
        let difficulty = (1 + rng.below(10)) as f64;
        let half_life = match model {
            Model::MaiMemo => -1.0 / (0.925 - 0.05 * difficulty).log2(),
            Model::HalfLife(days) | Model::Activation(days) => days * (0.5 + fraction(rng)),
        };
        let is_known_beforehand = fraction(rng) < known;
        Self { is_known_beforehand, difficulty, first_half_life: half_life, half_life, traces: Vec::new() }
    }

    /// `now` is in days.
    fn recall(&self, model: Model, now: f64) -> f64 {
        if self.is_known_beforehand {
            return 1.0;
        }
        let Some(&(seen, _)) = self.traces.last() else { return 0.0 };
        match model {
            Model::MaiMemo => 0.5f64.powf((now.floor() - seen.floor()) / self.half_life),
            Model::HalfLife(_) => 0.5f64.powf((now - seen) / self.half_life),
            Model::Activation(_) => {
                let threshold = seconds(self.first_half_life).powf(-LEAST_DECAY);
                1.0 / (1.0 + (threshold / self.strength(now)).powf(1.0 / NOISE))
            }
        }
    }

    /// By MaiMemo's rules, with the paper's figures.
    fn review(&mut self, recall: f64, was_recalled: bool) {
        let (difficulty, half_life, lapse) = (self.difficulty, self.half_life, 1.0 - recall);
        if was_recalled {
            self.half_life *=
                1.0 + 3.81f64.exp() * difficulty.powf(-0.534) * half_life.powf(-0.127) * lapse.powf(0.97);
            return;
        }
        self.half_life =
            (-0.041f64).exp() * difficulty.powf(-0.041) * half_life.powf(0.377) * lapse.powf(-0.227);
        self.difficulty = (difficulty + 2.0).min(18.0);
    }

    fn strength(&self, now: f64) -> f64 {
        self.traces.iter().map(|&(seen, decay)| seconds(now - seen).powf(-decay)).sum()
    }
}

fn seconds(days: f64) -> f64 {
    (days * SECONDS_A_DAY).max(1.0)
}

/// A uniform number from 0 to just below 1.
pub(in crate::lab) fn fraction(rng: &mut Rng) -> f64 {
    (rng.next_u64() >> 11) as f64 / (1u64 << 53) as f64
}
