//! A game with both boards in sight, in a form that is cheap to play out.

use super::{Level, simple};
use crate::bingo::lines::{Lines, MAX_CELLS};
use crate::bingo::{Game, Rules, Side};
use crate::grid::bits;
use crate::seed::Rng;

pub(super) const US: usize = 0;
pub(super) const THEM: usize = 1;

/// A quick way to choose, for playouts.
#[derive(Clone, Copy)]
pub(crate) enum Policy {
    Random,
    Greedy,
    Potential,
    Peeking,
}

impl Policy {
    /// The quick way that plays most like `level`.
    pub fn like(level: Level) -> Self {
        match level {
            Level::Random => Self::Random,
            Level::Greedy => Self::Greedy,
            Level::Expert => Self::Potential,
            Level::Peeker => Self::Peeking,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub marks: [u64; 2],
    pub turn: usize,
}

pub(crate) struct Duel {
    pub(super) lines: &'static Lines,
    pub(super) rules: Rules,
    first: usize,
    /// For each side's cell, the bit of the same word on the other board, or 0.
    twins: [[u64; MAX_CELLS]; 2],
    pub start: State,
}

impl Duel {
    pub fn new(game: &Game, us: Side) -> Self {
        let boards = [game.board(us), game.board(us.other())];
        let mut twins = [[0; MAX_CELLS]; 2];
        for side in [US, THEM] {
            for (twin, &word) in twins[side].iter_mut().zip(boards[side].words()) {
                *twin = boards[1 - side].bit_of(word);
            }
        }
        let first = usize::from(game.rules().first() != us);
        let turn = if game.is_between_rounds() { first } else { 1 - first };
        Self {
            lines: boards[US].lines,
            rules: game.rules(),
            first,
            twins,
            start: State { marks: boards.map(|board| board.marks), turn },
        }
    }

    /// Our score, a win being 1, if the game is over.
    pub(super) fn result(&self, state: State) -> Option<f64> {
        if state.turn != self.first {
            return None;
        }
        let [ours, theirs] = state.marks.map(|marks| self.lines.finished(marks));
        self.rules.score(ours, theirs).map(f64::from)
    }

    pub(super) fn open_cells(&self, state: State) -> u64 {
        self.lines.full & !state.marks[state.turn]
    }

    /// The side whose turn it is calls `cell` of its board, or passes.
    pub(super) fn after(&self, mut state: State, cell: Option<usize>) -> State {
        if let Some(cell) = cell {
            state.marks[state.turn] |= 1 << cell;
            state.marks[1 - state.turn] |= self.twins[state.turn][cell];
        }
        State { turn: 1 - state.turn, ..state }
    }

    /// Our score when both sides go on by their `policies`, ours first.
    pub fn play_out(&self, mut state: State, policies: [Policy; 2], rng: &mut Rng) -> f64 {
        loop {
            if let Some(score) = self.result(state) {
                return score;
            }
            let cell = (self.open_cells(state) != 0).then(|| self.pick(state, policies[state.turn], rng));
            state = self.after(state, cell);
        }
    }

    fn pick(&self, state: State, policy: Policy, rng: &mut Rng) -> usize {
        let marks = state.marks[state.turn];
        match policy {
            Policy::Random => simple::random(self.lines, marks, rng),
            Policy::Greedy => simple::greedy(self.lines, marks, rng),
            Policy::Potential => simple::potential(self.lines, marks),
            Policy::Peeking => simple::highest(self.open_cells(state), self.merits(state)),
        }
    }

    /// How good each cell looks at a glance to the side whose turn it is: its potential, counting on
    /// the words that the opponent is about to call, less its potential for the opponent.
    pub(super) fn merits(&self, state: State) -> impl Fn(usize) -> i32 {
        let (us, them) = (state.turn, 1 - state.turn);
        let fullest = self.lines.fullest(state.marks[them]);
        let their_plan =
            if fullest.is_power_of_two() { self.lines.cells_of(fullest.ilog2() as usize) } else { 0 };
        let gifts = bits(their_plan).fold(0, |gifts, cell| gifts | self.twins[them][cell]);
        let now = simple::potentials(self.lines, state.marks[us]);
        let soon = simple::potentials(self.lines, state.marks[us] | gifts);
        let theirs = simple::potentials(self.lines, state.marks[them]);
        move |cell| {
            let ours = if gifts >> cell & 1 == 1 { now[cell] } else { now[cell] + soon[cell] };
            ours - theirs.get(self.twins[us][cell].trailing_zeros() as usize).unwrap_or(&0)
        }
    }
}
