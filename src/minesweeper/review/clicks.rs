//! What each click of a game did, and what the player had to see for it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::verdict::{Judged, Verdict};
use crate::grid::Cell;
use crate::minesweeper::drill::Rung;
use crate::minesweeper::moves::{Act, Move};
use crate::minesweeper::solver::proof::{Insight, Reader, Rule};
use crate::minesweeper::{Field, Game, Units};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    /// The first button of a chord, which is no click of its own.
    HalfChord,
    Opened,
    /// It `is_used` if a chord ever counts on it.
    Flagged {
        is_used: bool,
    },
    Unflagged,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Click {
    pub effect: Effect,
    /// What it took to see that the move was right. `None` for a guess, and for a click that did nothing.
    pub rung: Option<Rung>,
    /// Its pattern showed only once known mines were taken away.
    pub is_reduced: bool,
    /// The hardest of its squares.
    pub square: Cell,
    /// The 3BV that is cleared after it.
    pub cleared: usize,
    /// What would have done better than this click and some after it.
    pub missed_chord: Option<MissedChord>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MissedChord {
    pub number: Cell,
    /// The flags that it still needed, on mines that were there to see.
    pub flags: usize,
    /// The squares that it opens, and that the player opened one by one.
    pub squares: usize,
}

/// Follows a game, move by move.
pub(super) struct Tracker<'a> {
    field: &'a Field,
    moves: &'a [Move],
    units: Units,
    reader: Reader,
    /// The squares that have a click of their own, but for those that a missed chord has been credited with.
    lone: FxHashSet<Cell>,
    /// The place of the move that put each flag down.
    flags: FxHashMap<Cell, usize>,
    pub clicks: Vec<Click>,
}

impl Click {
    /// Keeps the hardest of what its squares took.
    fn take(&mut self, square: Cell, insight: Option<Insight>) {
        if insight.map(Rung::of) > self.rung {
            (self.rung, self.square) = (insight.map(Rung::of), square);
            self.is_reduced =
                insight.and_then(|insight| insight.pattern).is_some_and(|pattern| pattern.is_reduced);
        }
    }
}

impl Effect {
    /// Whether the game would have been won as well without it.
    pub fn is_spare_flag(self) -> bool {
        matches!(self, Self::Flagged { is_used: false } | Self::Unflagged)
    }
}

impl MissedChord {
    pub fn saved(self) -> usize {
        self.squares.saturating_sub(self.flags + 1)
    }
}

impl<'a> Tracker<'a> {
    pub fn new(field: &'a Field, moves: &'a [Move]) -> Self {
        let mut game = Game::with_field(field.clone());
        let reader = Reader::new(game.view());
        let lone = moves.iter().filter(|&&one| game.make(one) && one.act == Act::Open).map(|one| one.cell);
        let lone = lone.filter(|&cell| !field.is_mine(cell)).collect();
        Self {
            field,
            moves,
            units: field.units(),
            reader,
            lone,
            flags: FxHashMap::default(),
            clicks: Vec::new(),
        }
    }

    /// Takes in a move that is about to be made, with its verdict if it opens anything.
    pub fn before(&mut self, game: &Game, one: Move, judged: Option<&Judged>) {
        let cleared = self.clicks.last().map_or(0, |last| last.cleared);
        let mut click = Click {
            effect: Effect::Nothing,
            rung: None,
            is_reduced: false,
            square: one.cell,
            cleared,
            missed_chord: None,
        };
        let next = self.moves.get(self.clicks.len() + 1);
        match (one.act, judged) {
            (_, Some(judged)) => self.open(game, one, judged, &mut click),
            _ if next.is_some_and(|&next| game.is_half_of_chord(one, next)) => {
                click.effect = Effect::HalfChord
            }
            (Act::Flag, _) if game.is_over() => {}
            (Act::Flag, _) if game.is_flagged(one.cell) => click.effect = Effect::Unflagged,
            (Act::Flag, _) if game.can_open(one.cell) => {
                self.flags.insert(one.cell, self.clicks.len());
                click.effect = Effect::Flagged { is_used: false };
                click.take(one.cell, self.reader.read(game.view(), one.cell, true));
            }
            _ => {}
        }
        self.clicks.push(click);
    }

    /// Takes in what that move has opened.
    pub fn after(&mut self, opened: &[Cell]) {
        self.reader.observe(opened);
        if let Some(click) = self.clicks.last_mut() {
            click.cleared += self.units.among(opened);
        }
    }

    /// What a player had to see to avoid a mistake.
    pub fn missed(&mut self, game: &Game, judged: &Judged) -> Rung {
        let square = if judged.verdict == Verdict::Blunder { Some(judged.square) } else { judged.safe };
        square.and_then(|square| self.read(game, square)).map_or(Rung::Count, Rung::of)
    }

    fn read(&mut self, game: &Game, square: Cell) -> Option<Insight> {
        self.reader.read(game.view(), square, self.field.is_mine(square))
    }

    fn open(&mut self, game: &Game, one: Move, judged: &Judged, click: &mut Click) {
        click.effect = Effect::Opened;
        if one.act == Act::Chord {
            self.use_flags(game, one.cell);
        }
        if judged.verdict != Verdict::Proved {
            return;
        }
        for square in game.would_open(one) {
            // What is certain, and yet follows from no numbers nearby, rests on the whole board.
            let insight = self.read(game, square).unwrap_or(Insight { rule: Rule::Count, pattern: None });
            click.take(square, Some(insight));
        }
        if one.act == Act::Open && self.lone.contains(&one.cell) {
            click.missed_chord = self.missed_chord(game, one.cell);
        }
    }

    fn use_flags(&mut self, game: &Game, number: Cell) {
        let flags = self.field.grid.neighbours(number).filter(|&square| game.is_flagged(square));
        for &place in flags.filter_map(|flag| self.flags.get(&flag)) {
            self.clicks[place].effect = Effect::Flagged { is_used: true };
        }
    }

    fn missed_chord(&mut self, game: &Game, square: Cell) -> Option<MissedChord> {
        let numbers = self.field.grid.neighbours(square).filter(|&cell| game.view().number(cell).is_some());
        let best = numbers.filter_map(|number| self.chord_on(game, number)).max_by_key(|chord| chord.saved());
        let chord = best.filter(|chord| chord.saved() > 0)?;
        self.field.grid.neighbours(chord.number).for_each(|square| _ = self.lone.remove(&square));
        Some(chord)
    }

    /// `None` if a mine of the number was not known yet, or a wrong flag stood in the way.
    fn chord_on(&self, game: &Game, number: Cell) -> Option<MissedChord> {
        let mut chord = MissedChord { number, flags: 0, squares: 0 };
        for square in self.field.grid.neighbours(number).filter(|&cell| game.view().number(cell).is_none()) {
            match (self.field.is_mine(square), game.is_flagged(square)) {
                (true, true) => {}
                (true, false) if self.reader.knows_mine(square) => chord.flags += 1,
                (false, false) => chord.squares += usize::from(self.lone.contains(&square)),
                _ => return None,
            }
        }
        Some(chord)
    }
}
