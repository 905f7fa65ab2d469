//! A finished game that plays again beside a new one, on the same board.

use super::replay::Replay;
use super::{Game, Status, Units};
use crate::grid::Cell;

pub(crate) struct Ghost {
    pub replay: Replay,
    units: Units,
    three_bv: usize,
    has_won: bool,
    /// From its first opening on. Their times never fall.
    steps: Vec<Step>,
}

#[derive(Clone, Copy)]
struct Step {
    millis: u64,
    cell: Cell,
    cleared: usize,
}

/// How a race stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Race {
    /// The ghost's last click, or its first before the start. `None` once it has stopped.
    pub pointer: Option<Cell>,
    /// The 3BV that each has cleared, and that of the board.
    pub own: usize,
    pub ghost: usize,
    pub three_bv: usize,
    /// The milliseconds that the player is ahead. `None` past the point where the ghost lost or gave up.
    pub lead: Option<i64>,
}

impl Ghost {
    pub fn new(replay: Replay) -> Self {
        let (mut game, units) = (Game::with_field(replay.field.clone()), replay.field.units());
        let (mut steps, mut millis, mut cleared) = (Vec::new(), 0, 0);
        for &one in &replay.moves {
            let opened = game.opened().len();
            game.make(one);
            millis = one.millis.max(millis);
            cleared += units.among(&game.opened()[opened..]);
            steps.extend((game.status() != Status::Ready).then_some(Step {
                millis,
                cell: one.cell,
                cleared,
            }));
        }
        Self {
            three_bv: replay.field.three_bv(),
            has_won: game.status() == Status::Won,
            replay,
            units,
            steps,
        }
    }

    /// Against a player who has `opened` these squares in `millis`.
    pub fn race(&self, opened: &[Cell], millis: u64) -> Race {
        let made =
            if opened.is_empty() { 0 } else { self.steps.partition_point(|step| step.millis <= millis) };
        let (own, ghost) =
            (self.units.among(opened), self.steps[..made].last().map_or(0, |step| step.cleared));
        let reached = |cleared: usize| {
            self.steps.get(self.steps.partition_point(|step| step.cleared < cleared)).map(|step| step.millis)
        };
        let then = match own.cmp(&ghost) {
            _ if own == self.three_bv && self.has_won => Some(self.replay.millis),
            std::cmp::Ordering::Greater => reached(own),
            std::cmp::Ordering::Less => reached(own + 1),
            std::cmp::Ordering::Equal => Some(millis),
        };
        Race {
            pointer: (made < self.steps.len()).then(|| self.steps[made.saturating_sub(1)].cell),
            own,
            ghost,
            three_bv: self.three_bv,
            lead: then.map(|then| then.saturating_sub(millis) as i64 - millis.saturating_sub(then) as i64),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::minesweeper::Field;
    use crate::minesweeper::moves::{Act, Move};

    fn ghost(clicks: &[Cell]) -> Ghost {
        let moves = clicks.iter().zip(0..).map(|(&cell, second)| Move {
            act: Act::Open,
            cell,
            millis: second * 1000,
        });
        let field = Field::with_mines(2, 2, &[Cell::new(1, 1)]).unwrap();
        Ghost::new(Replay::new(field, moves.collect(), (clicks.len() as u64 - 1) * 1000))
    }

    #[test]
    fn the_lead_is_the_time_between_the_two_at_the_same_point() {
        let safe = [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0)];
        let winner = ghost(&safe);
        let race = |opened: usize, millis| winner.race(&safe[..opened], millis);
        assert_eq!((race(0, 0).pointer, race(0, 0).ghost, race(1, 2000).pointer), (Some(safe[0]), 0, None));
        let leads =
            [(1, 500), (2, 400), (1, 1700), (3, 1500), (3, 2600)].map(|(own, millis)| race(own, millis).lead);
        assert_eq!(leads, [0, 600, -700, 500, -600].map(Some));
        assert_eq!(ghost(&[safe[0], Cell::new(1, 1)]).race(&safe[..2], 5000).lead, None);
    }
}
