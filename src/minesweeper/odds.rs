//! The solver's chance of winning at each point of a game.

use std::sync::atomic::{AtomicBool, Ordering};

use super::replay::Replay;
use super::solver::{MOST_SQUARES, WinChance, analyze_with_win_chance};
use super::{Game, Status};

/// One for the position before each move, and one for the end.
pub(crate) struct Odds(Vec<Option<WinChance>>);

impl Odds {
    /// On a larger board the solver could tell only towards the end.
    pub fn exist_for(replay: &Replay) -> bool {
        replay.field.grid.area() <= MOST_SQUARES
    }

    /// `None` if they do not exist, or `is_abandoned` is set.
    pub fn of(replay: &Replay, is_abandoned: &AtomicBool) -> Option<Self> {
        if !Self::exist_for(replay) {
            return None;
        }
        let mut game = Game::with_field(replay.field.clone());
        let mut odds = vec![None];
        for (place, &one) in replay.moves.iter().enumerate() {
            if is_abandoned.load(Ordering::Relaxed) {
                return None;
            }
            let opens = !game.would_open(one).is_empty();
            game.make(one);
            odds.push(if opens { win_chance(&game) } else { odds[place] });
        }
        Some(Self(odds))
    }

    /// After `made` moves. `None` before the first click, and where the solver cannot tell.
    pub fn after(&self, made: usize) -> Option<WinChance> {
        *self.0.get(made)?
    }
}

/// `None` where the solver cannot tell.
pub(crate) fn win_chance(game: &Game) -> Option<WinChance> {
    if game.is_over() {
        return Some(WinChance { chance: f64::from(game.status() == Status::Won), is_exact: true });
    }
    analyze_with_win_chance(game.view()).ok()?.win_chance()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Cell;
    use crate::minesweeper::Field;
    use crate::minesweeper::moves::{Act, Move};

    #[test]
    fn a_coin_toss_stands_at_a_half_through_a_flag_until_it_is_won_or_lost() {
        for (last_row, end) in [(1, 1.0), (0, 0.0)] {
            let field = Field::with_mines(4, 2, &[Cell::new(0, 0)]).unwrap();
            let moves = [(Act::Open, 0, 3), (Act::Flag, 1 - last_row, 0), (Act::Open, last_row, 0)];
            let moves =
                moves.map(|(act, row, column)| Move { act, cell: Cell::new(row, column), millis: 0 }).into();
            let odds = Odds::of(&Replay::new(field, moves, 0), &AtomicBool::new(false)).unwrap();
            let exactly = |chance| Some(WinChance { chance, is_exact: true });
            assert_eq!(odds.0, [None, exactly(0.5), exactly(0.5), exactly(end)]);
        }
    }
}
