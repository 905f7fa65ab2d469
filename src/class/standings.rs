//! Who is ahead. Only the order of the calls counts, and never the clock.

use std::cmp::Reverse;

use super::lesson::{Lesson, Phase};
use super::player::{Player, PupilId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub pupil: PupilId,
    /// `None` short of the goal. Ties share one.
    pub place: Option<usize>,
    pub lines: usize,
}

impl Lesson {
    /// The number of the call that has brought `player` to the goal. All second chances are one call.
    fn bingo_at(&self, player: &Player) -> Option<usize> {
        let ((lines, goal), mut marks) = (self.lines()?, 0);
        for (&word, number) in self.revealed().iter().zip(1..) {
            if player.first_answer(word).is_some_and(|given| given.is_right) {
                marks |= player.bit(word);
            }
            if lines.finished(marks) >= goal {
                return Some(number);
            }
        }
        (lines.finished(self.marks(player)) >= goal).then_some(self.plan.len() + 1)
    }

    /// Those who have reached the goal with the word that is revealed, or in the second chance that is going on.
    pub fn new_bingos(&self) -> impl Iterator<Item = &Player> {
        let now = match self.phase() {
            Phase::Reveal(_) => Some(self.called().len()),
            Phase::SecondChance => Some(self.plan.len() + 1),
            _ => None,
        };
        self.players().filter(move |player| now.is_some() && self.bingo_at(player) == now)
    }

    /// Whether `player` has reached the goal, and would not have without `word`.
    pub fn has_bingo_by(&self, player: &Player, word: usize) -> bool {
        let Some((lines, goal)) = self.lines() else { return false };
        let marks = self.marks(player);
        lines.finished(marks) >= goal && lines.finished(marks & !player.bit(word)) < goal
    }

    pub fn place(&self, player: &Player) -> Option<usize> {
        let call = self.bingo_at(player)?;
        let calls = self
            .bingo_calls
            .get_or_init(|| self.players().filter_map(|other| self.bingo_at(other)).collect());
        Some(1 + calls.iter().filter(|&&other| other < call).count())
    }

    /// Those who have a line, the best first.
    pub fn front(&self) -> Vec<Standing> {
        let Some((lines, _)) = self.lines() else { return Vec::new() };
        let standing = |player: &Player| Standing {
            pupil: player.id,
            place: self.place(player),
            lines: lines.finished(self.marks(player)),
        };
        let mut front: Vec<Standing> = self.players().map(standing).filter(|one| one.lines > 0).collect();
        front.sort_by_key(|one| (one.place.unwrap_or(usize::MAX), Reverse(one.lines)));
        front
    }

    /// The words that `player` had right at the first try.
    pub fn score(&self, player: &Player) -> usize {
        player.answers.iter().filter(|given| !given.is_second_chance && given.is_right).count()
    }
}
