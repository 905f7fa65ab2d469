//! Who is ahead. Only the order of the calls counts, and never the clock.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::lesson::{Lesson, Phase};
use super::player::{Player, PupilId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub pupil: PupilId,
    /// `None` short of the goal. Ties share one.
    pub place: Option<usize>,
    pub lines: usize,
    /// They have reached the goal with the last call, or in the second chance.
    pub is_new: bool,
}

impl Lesson {
    /// The number of the call that has brought `player` to the goal. All second chances are one call.
    fn bingo_at(&self, player: &Player) -> Option<usize> {
        let ((lines, goal), mut marks) = (self.lines()?, 0);
        for (&word, number) in self.revealed().iter().zip(1..) {
            if player.first_answer(word).is_some_and(|given| self.is_right(given)) {
                marks |= player.bit(word);
            }
            if lines.finished(marks) >= goal {
                return Some(number);
            }
        }
        (lines.finished(self.marks(player)) >= goal).then_some(self.plan.len() + 1)
    }

    /// Whether `player` has reached the goal with the last call, or since.
    pub fn has_new_bingo(&self, player: &Player) -> bool {
        let now = self.called().len() + usize::from(self.phase() == Phase::SecondChance);
        self.bingo_at(player) == Some(now)
    }

    pub fn place(&self, pupil: PupilId) -> Option<usize> {
        self.places.get_or_init(|| self.find_places()).get(&pupil).copied()
    }

    fn find_places(&self) -> BTreeMap<PupilId, usize> {
        let mut calls: Vec<(usize, PupilId)> =
            self.players().filter_map(|player| Some((self.bingo_at(player)?, player.id))).collect();
        calls.sort_unstable();
        let place = |call: usize| 1 + calls.partition_point(|&(other, _)| other < call);
        calls.iter().map(|&(call, pupil)| (pupil, place(call))).collect()
    }

    /// Those who have a line, the best first.
    pub fn front(&self) -> Vec<Standing> {
        let Some((lines, _)) = self.lines() else { return Vec::new() };
        let standing = |player: &Player| Standing {
            pupil: player.id,
            place: self.place(player.id),
            lines: lines.finished(self.marks(player)),
            is_new: self.has_new_bingo(player),
        };
        let mut front: Vec<Standing> = self.players().map(standing).filter(|one| one.lines > 0).collect();
        front.sort_by_key(|one| (one.place.unwrap_or(usize::MAX), Reverse(one.lines)));
        front
    }

    /// The words that `player` had right at the first try.
    pub fn score(&self, player: &Player) -> usize {
        player.answers.iter().filter(|given| !given.is_second_chance && self.is_right(given)).count()
    }
}
