//! Two learners who forget, neither of them by FSRS's own model, which would flatter it.

use crate::seed::{Rng, Stream};

#[derive(Clone, Copy, Debug)]
pub enum Model {
    /// Recall halves in a half-life. A success lengthens it, the more the harder it was, and a miss halves it.
    HalfLife,
    /// Each exposure leaves a trace that fades by a power law, the faster the stronger the word then was. This is
    /// Pavlik and Anderson's model (2005), with a threshold that gives the first half-life.
    Activation,
}

const NOISE: f64 = 0.255;
const LEAST_DECAY: f64 = 0.177;
const DECAY_SCALE: f64 = 0.217;

#[derive(Clone)]
struct Memory {
    /// The days after a first sight at which it is recalled half the time.
    first_half_life: f64,
    half_life: f64,
    /// The time of each exposure, with its decay.
    traces: Vec<(f64, f64)>,
}

pub(super) struct Learner {
    model: Model,
    memories: Vec<Memory>,
    pub rng: Rng,
}

impl Learner {
    /// `half_life` is that of a word of middling ease.
    pub fn new(model: Model, words: usize, half_life: f64, seed: u64) -> Self {
        let mut rng = Rng::new(seed, Stream::Review);
        let mut memory = |_| {
            let half_life = half_life * (0.5 + fraction(&mut rng));
            Memory { first_half_life: half_life, half_life, traces: Vec::new() }
        };
        Self { model, memories: (0..words).map(&mut memory).collect(), rng }
    }

    /// `now` is in days.
    pub fn recall(&self, word: usize, now: f64) -> f64 {
        let memory = &self.memories[word];
        let Some(&(seen, _)) = memory.traces.last() else { return 0.0 };
        match self.model {
            Model::HalfLife => 0.5f64.powf((now - seen) / memory.half_life),
            Model::Activation => {
                let threshold = seconds(memory.first_half_life).powf(-LEAST_DECAY);
                1.0 / (1.0 + (threshold / memory.strength(now)).powf(1.0 / NOISE))
            }
        }
    }

    /// Asks the word and then shows it. One in `choices` guesses is right.
    pub fn answer(&mut self, word: usize, now: f64, choices: Option<usize>) -> bool {
        let is_recalled = fraction(&mut self.rng) < self.recall(word, now);
        self.see(word, now, is_recalled);
        is_recalled || choices.is_some_and(|choices| self.rng.below(choices) == 0)
    }

    pub fn see(&mut self, word: usize, now: f64, was_recalled: bool) {
        let growth = if was_recalled { 1.0 + 6.0 * (1.0 - self.recall(word, now)) } else { 0.5 };
        let memory = &mut self.memories[word];
        memory.half_life = (memory.half_life * growth).max(memory.first_half_life);
        memory.traces.push((now, LEAST_DECAY + DECAY_SCALE * memory.strength(now)));
    }
}

impl Memory {
    fn strength(&self, now: f64) -> f64 {
        self.traces.iter().map(|&(seen, decay)| seconds(now - seen).powf(-decay)).sum()
    }
}

fn seconds(days: f64) -> f64 {
    (days * 86_400.0).max(1.0)
}

/// A uniform number from 0 to just below 1.
pub(super) fn fraction(rng: &mut Rng) -> f64 {
    (rng.next_u64() >> 11) as f64 / (1u64 << 53) as f64
}
