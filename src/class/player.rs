//! One pupil in a lesson.

use serde::{Deserialize, Serialize};

use super::plan::Plan;
use crate::seed::{self, Rng, Stream};
use crate::vocabulary::grade::Verdict;

/// They count up within a class, in the order of joining.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct PupilId(pub u32);

#[derive(Clone, Debug)]
pub(crate) struct Given {
    pub word: usize,
    /// It is empty if the question was given up.
    pub text: String,
    /// By the rules, before the teacher has had a say.
    pub(super) verdict: Verdict,
    /// By the rules, or by the teacher.
    pub is_right: bool,
    pub is_second_chance: bool,
}

impl Given {
    pub fn final_verdict(&self) -> Verdict {
        if self.is_right { Verdict::Right } else { self.verdict }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub id: PupilId,
    /// The teacher has skipped them, and they have not been back.
    pub is_away: bool,
    /// The oldest first.
    pub answers: Vec<Given>,
    /// The words that were called while they were there.
    pub(super) heard: Vec<usize>,
    /// The word that they have picked for their next second chance.
    pub(super) picked: Option<usize>,
    /// The words of their card in reading order, or of their test. Neighbours have different orders.
    pub(super) order: Vec<usize>,
    /// For each word, its place in that.
    pub(super) places: Vec<usize>,
}

impl Player {
    pub(super) fn new(id: PupilId, plan: &Plan) -> Self {
        let mut order: Vec<usize> = (0..plan.len()).collect();
        Rng::new(seed::nth(plan.seed, id.0.into()), Stream::Cards).shuffle(&mut order);
        let mut places: Vec<usize> = (0..plan.len()).collect();
        places.sort_by_key(|&place| order[place]);
        Self { id, is_away: false, answers: Vec::new(), heard: Vec::new(), picked: None, order, places }
    }

    /// To the call of `word`, or to its question in a test.
    pub fn first_answer(&self, word: usize) -> Option<&Given> {
        self.answers.iter().find(|given| given.word == word && !given.is_second_chance)
    }

    pub fn second_chances(&self) -> impl DoubleEndedIterator<Item = &Given> {
        self.answers.iter().filter(|given| given.is_second_chance)
    }

    /// Whether `word`, once called, was so without them.
    pub fn is_excused(&self, word: usize) -> bool {
        !self.heard.contains(&word) && self.first_answer(word).is_none()
    }
}
