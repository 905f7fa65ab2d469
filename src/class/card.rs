//! A pupil's card: its marks, and the cells that they may pick.

use super::lesson::{Event, Lesson, Phase};
use super::plan::Kind;
use super::player::Player;
use crate::bingo::{Face, Lines, Mark};
use crate::grid::{Cell, Grid};

impl Player {
    /// The bit of the cell that has `word`. A test has too many words for this.
    pub(super) fn bit(&self, word: usize) -> u64 {
        1 << self.places[word]
    }
}

impl Lesson {
    /// With the goal. `None` in a test.
    pub(super) fn lines(&self) -> Option<(&'static Lines, usize)> {
        let Kind::Bingo { size, goal } = self.plan.kind else { return None };
        Some((Lines::of(size), goal))
    }

    /// The open call marks no cell, as that would tell its verdict.
    pub(super) fn revealed(&self) -> &[usize] {
        let is_open = matches!(self.phase(), Phase::Ask(_));
        &self.called()[..self.called().len() - usize::from(is_open)]
    }

    pub(super) fn marks(&self, player: &Player) -> u64 {
        let revealed = player.answers.iter().filter(|given| self.phase() != Phase::Ask(given.word));
        revealed.filter(|given| given.is_right).fold(0, |marks, given| marks | player.bit(given.word))
    }

    /// Its cells hold words. `None` in a test.
    pub fn card(&self, player: &Player) -> Option<Face<usize>> {
        let (lines, _) = self.lines()?;
        let (marks, open) = (self.marks(player), self.open_words(player));
        let finished = lines.masks().iter().filter(|&&line| line & !marks == 0);
        let in_line = finished.fold(0, |cells, line| cells | line);
        let mark = |word: usize| match player.bit(word) {
            bit if in_line & bit != 0 => Mark::InLine,
            bit if marks & bit != 0 => Mark::Marked,
            _ if self.revealed().contains(&word) && !open.contains(&word) => Mark::Lost,
            _ => Mark::Open,
        };
        let cells = player.order.iter().map(|&word| (word, mark(word))).collect();
        Some(Face { grid: Grid::square(lines.size), cells, lines: lines.finished(marks) })
    }

    /// One for each cell of a side, and one more for each call that they were not there for.
    pub fn chances_left(&self, player: &Player) -> usize {
        let Some((lines, _)) = self.lines() else { return 0 };
        let excused = self.revealed().iter().filter(|&&word| player.is_excused(word)).count();
        (lines.size + excused).saturating_sub(player.second_chances().count())
    }

    /// Those that `player` may take a second chance on now. Each cell has one.
    pub fn open_words(&self, player: &Player) -> Vec<usize> {
        if self.phase() != Phase::SecondChance || self.chances_left(player) == 0 {
            return Vec::new();
        }
        let spent =
            player.second_chances().fold(self.marks(player), |cells, given| cells | player.bit(given.word));
        player.order.iter().copied().filter(|&word| spent & player.bit(word) == 0).collect()
    }

    /// The word that they have picked, or else one of the line that is nearest to being finished.
    pub(super) fn second_chance(&self, player: &Player) -> Option<usize> {
        let ((lines, _), words, marks) = (self.lines()?, self.open_words(player), self.marks(player));
        let open = words.iter().fold(0, |cells, &word| cells | player.bit(word));
        let gaps = lines.masks().iter().map(|line| line & !marks).filter(|gaps| gaps & !open == 0);
        let distance = |&word: &usize| {
            let through = gaps.clone().filter(|gaps| gaps & player.bit(word) != 0);
            let mut lengths: Vec<u32> = through.map(u64::count_ones).collect();
            // A cell where two such lines cross goes first.
            lengths.resize(4, u32::MAX);
            lengths.sort_unstable();
            lengths
        };
        player
            .picked
            .filter(|word| words.contains(word))
            .or_else(|| words.iter().copied().min_by_key(distance))
    }

    /// Calls the word of `cell`, or picks it for a second chance. `None` if `player` may do neither.
    pub fn point(&self, player: &Player, cell: Cell) -> Option<Event> {
        let word = player.order[Grid::square(self.lines()?.0.size).checked_index(cell)?];
        if self.phase() == Phase::Calling(player.id) && !self.called().contains(&word) {
            return Some(Event::Moved(Phase::Ask(word)));
        }
        self.open_words(player).contains(&word).then_some(Event::Picked { pupil: player.id, word })
    }
}
