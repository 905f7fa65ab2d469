//! Which answers are right, once the teacher has had a say.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::lesson::{Event, Lesson, Phase};
use super::player::Given;
use crate::vocabulary::fold;
use crate::vocabulary::grade::Verdict;

/// How the class has answered one word. It names nobody.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// With those that the teacher has accepted.
    pub right: usize,
    pub answers: usize,
    /// The commonest first.
    pub mistakes: Vec<Mistake>,
}

/// Answers that differ only in case or spacing are one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub text: String,
    pub count: usize,
    pub is_near: bool,
    pub is_accepted: bool,
}

impl Lesson {
    pub(super) fn passes(&self, word: usize, text: &str, verdict: Verdict) -> bool {
        verdict == Verdict::Right || self.accepted.contains(&(word, fold(text)))
    }

    /// Whether the teacher can no longer change what `given` counts as.
    pub fn is_settled(&self, given: &Given) -> bool {
        match self.phase() {
            Phase::Ask(word) | Phase::Reveal(word) => word != given.word,
            Phase::Testing | Phase::Marking(_) => false,
            _ => true,
        }
    }

    pub fn tally(&self, word: usize) -> Tally {
        let (mut tally, mut mistakes) = (Tally::default(), BTreeMap::new());
        for given in self.players().filter_map(|player| player.first_answer(word)) {
            let is_accepted = given.is_right;
            tally.answers += 1;
            tally.right += usize::from(is_accepted);
            if given.verdict != Verdict::Right && !given.text.is_empty() {
                let (text, is_near) = (given.text.clone(), given.verdict == Verdict::Near);
                mistakes
                    .entry(fold(&text))
                    .or_insert(Mistake { text, count: 0, is_near, is_accepted })
                    .count += 1;
            }
        }
        tally.mistakes.extend(mistakes.into_values());
        tally.mistakes.sort_by_key(|mistake| Reverse((mistake.count, mistake.is_near)));
        tally
    }

    /// A near miss is one, and so is what several pupils have given. No list has every wording of a meaning.
    pub(super) fn has_doubtful_answer(&self, word: usize) -> bool {
        let asks_meaning = self.plan.direction(word).is_swapped();
        self.tally(word).mistakes.iter().any(|mistake| asks_meaning || mistake.is_near || mistake.count > 1)
    }

    /// For all who have given `text`. `None` unless it is one of the mistakes that are shown now.
    pub fn rule(&self, text: &str, is_right: bool) -> Option<Event> {
        let (Phase::Reveal(word) | Phase::Marking(word)) = self.phase() else { return None };
        let text = fold(text);
        let is_shown = self.tally(word).mistakes.iter().any(|mistake| fold(&mistake.text) == text);
        is_shown.then_some(Event::Ruled { word, text, is_right })
    }

    /// Of all first answers.
    pub fn share_right(&self) -> f32 {
        let tallies = (0..self.plan.len()).map(|word| self.tally(word));
        let (right, answers) =
            tallies.fold((0, 0), |sum, tally| (sum.0 + tally.right, sum.1 + tally.answers));
        right as f32 / answers.max(1) as f32
    }

    /// The words that somebody has missed, the hardest first.
    pub fn missed(&self) -> Vec<usize> {
        let tallies = (0..self.plan.len()).map(|word| (word, self.tally(word)));
        let mut missed: Vec<_> = tallies.map(|(word, tally)| (word, tally.answers - tally.right)).collect();
        missed.retain(|&(_, misses)| misses > 0);
        missed.sort_by_key(|&(_, misses)| Reverse(misses));
        missed.into_iter().map(|(word, _)| word).collect()
    }
}
