//! A replay with the board at one of its moves.

use std::time::Duration;

use crate::minesweeper::Game;
use crate::minesweeper::moves::Move;
use crate::minesweeper::replay::Replay;

/// In playing through, a longer wait is cut short.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

pub(super) struct Playback {
    pub replay: Replay,
    /// How many moves have been made on the board.
    pub place: usize,
    pub game: Game,
    /// While it plays through, the clock's ticks at the next move.
    pub next_move_at: Option<Duration>,
}

impl Playback {
    pub fn at_end(replay: Replay) -> Self {
        let place = replay.moves.len();
        Self { game: replay.game_after(place), replay, place, next_move_at: None }
    }

    pub fn next_move(&self) -> Option<Move> {
        self.replay.moves.get(self.place).copied()
    }

    pub fn go_to(&mut self, place: usize) {
        let place = place.min(self.replay.moves.len());
        if place < self.place {
            (self.game, self.place) = (self.replay.game_after(0), 0);
        }
        for &one in &self.replay.moves[self.place..place] {
            self.game.make(one);
        }
        self.place = place;
    }

    /// From the end, it starts over.
    pub fn play_through(&mut self, now: Duration) {
        if self.next_move().is_none() {
            self.go_to(0);
        }
        self.next_move_at = Some(now);
    }

    pub fn play_due_move(&mut self, now: Duration) {
        let (Some(due), Some(made)) = (self.next_move_at, self.next_move()) else { return };
        if due <= now {
            self.go_to(self.place + 1);
            let wait =
                |next: Move| Duration::from_millis(next.millis.saturating_sub(made.millis)).min(LONGEST_WAIT);
            self.next_move_at = self.next_move().map(|next| due + wait(next));
        }
    }

    /// The game so far, short of a move that ended it.
    pub fn begun(&self) -> Replay {
        let made = self.place.saturating_sub(usize::from(self.game.is_over()));
        Replay { moves: self.replay.moves[..made].to_vec(), ..self.replay.clone() }
    }
}
