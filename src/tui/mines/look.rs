//! What one square looks like.

use ratatui::style::{Color, Modifier, Style};

use super::MinesScreen;
use super::advisor::Advice;
use crate::grid::Cell;
use crate::minesweeper::solver::proof::Proof;
use crate::minesweeper::{Game, Status};
use crate::text;
use crate::tui::theme::{BLACK, Depth, GOLD, Ink, RED, Theme, WHITE};

/// Two shades each, laid like a chessboard, so that squares can be counted.
const OPEN: [Ink; 2] = [Ink(255, Color::White), Ink(254, Color::White)];
const HIDDEN: [Ink; 2] = [Ink(110, Color::Gray), Ink(74, Color::Gray)];
const DOT: Ink = Ink(24, Color::Black);
const FLAG: Ink = Ink(124, Color::Red);
const EVIDENCE: Ink = Ink(219, Color::LightMagenta);
const SAFE: Ink = Ink(123, Color::LightCyan);
const RISKY: [Ink; 2] = [Ink(223, Color::Gray), Ink(216, Color::Gray)];
/// The usual colours of 1 to 8.
const NUMBERS: [Ink; 8] = [
    Ink(21, Color::Blue),
    Ink(28, Color::Green),
    Ink(160, Color::Red),
    Ink(18, Color::Magenta),
    Ink(88, Color::Red),
    Ink(30, Color::Cyan),
    Ink(16, Color::Black),
    Ink(241, Color::Black),
];

pub(super) struct Look {
    pub sign: String,
    text: Ink,
    ground: Ink,
    /// What tells it apart where there is no colour.
    plain: Modifier,
}

impl Look {
    fn new(sign: &str, text: Ink, ground: Ink, plain: Modifier) -> Self {
        Self { sign: sign.to_owned(), text, ground, plain }
    }

    pub fn style(&self, theme: Theme) -> Style {
        // With 16 colours, bold would brighten the text into its light background.
        let weight = if theme.depth == Depth::Rich && self.sign.chars().count() == 1 {
            Modifier::BOLD
        } else {
            Modifier::empty()
        };
        theme
            .paint(self.text, self.ground, self.plain)
            .add_modifier(weight | (self.plain & Modifier::UNDERLINED))
    }
}

pub(super) fn of(screen: &MinesScreen, cell: Cell, theme: Theme) -> Look {
    let mut look = bare(screen, cell, theme);
    let advice = screen.advice().filter(|_| screen.hint.is_some() || screen.game().is_over());
    if let Some(advice) = advice {
        annotate(&mut look, advice, cell, screen.game().exploded());
    }
    if cell == screen.cursor && !screen.game().is_over() {
        let text = if screen.game().view().number(cell).is_some() { look.text } else { BLACK };
        look = Look { text, ground: GOLD, plain: Modifier::REVERSED, ..look };
    }
    look
}

fn bare(screen: &MinesScreen, cell: Cell, theme: Theme) -> Look {
    let (game, shade) = (screen.game(), shade(cell));
    // A terminal with 16 colours is likely to have few glyphs as well.
    let (flag, mine) = if theme.depth == Depth::Rich { ("⚑", "✹") } else { ("F", "*") };
    let is_mine = game.is_over() && game.field().is_some_and(|field| field.is_mine(cell));
    let is_flagged = game.is_flagged(cell) || (is_mine && game.status() == Status::Won);
    let chance =
        screen.advice().filter(|_| screen.shows_chances && !game.is_over()).map(|advice| advice.risk(cell));
    match (game.view().number(cell), chance) {
        (Some(0), _) => Look::new("", BLACK, OPEN[shade], Modifier::empty()),
        (Some(number), _) => {
            Look::new(&number.to_string(), NUMBERS[usize::from(number) - 1], OPEN[shade], Modifier::empty())
        }
        _ if game.exploded() == Some(cell) => Look::new(mine, WHITE, RED, Modifier::REVERSED),
        _ if is_flagged && game.is_over() && !is_mine => Look::new("X", WHITE, RED, Modifier::BOLD),
        (_, Some(chance)) if !(is_flagged && chance == 1.0) => with_chance(game, cell, chance),
        _ if is_flagged => Look::new(flag, FLAG, HIDDEN[shade], Modifier::BOLD),
        _ if is_mine => Look::new(mine, BLACK, HIDDEN[shade], Modifier::BOLD),
        _ => Look::new("·", DOT, HIDDEN[shade], Modifier::empty()),
    }
}

/// Every other square is underlined, which keeps a row of percentages apart without colour.
fn with_chance(game: &Game, cell: Cell, chance: f64) -> Look {
    let shade = shade(cell);
    let ground = match chance {
        0.0 => SAFE,
        ..0.3 => HIDDEN[shade],
        _ => RISKY[shade],
    };
    // Far from the numbers all chances are the same, and should not drown out the others.
    let (text, weight) = match (game.is_flagged(cell), game.view().touches_number(cell)) {
        (true, _) => (FLAG, Modifier::BOLD),
        (_, true) => (BLACK, Modifier::BOLD),
        _ => (DOT, Modifier::DIM),
    };
    let line = if shade == 0 { Modifier::UNDERLINED } else { Modifier::empty() };
    Look::new(&text::chance(chance), text, ground, weight | line)
}

fn shade(cell: Cell) -> usize {
    (cell.row + cell.column) % 2
}

/// Marks the square that the advice points to, and the squares that prove it.
fn annotate(look: &mut Look, advice: &Advice, cell: Cell, exploded: Option<Cell>) {
    let is_in = |cells: fn(&Proof) -> &[Cell]| {
        advice.proof.as_ref().is_some_and(|proof| cells(proof).contains(&cell))
    };
    let is_bare = look.sign == "·";
    if is_in(|proof| &proof.numbers) {
        (look.ground, look.plain) = (EVIDENCE, Modifier::UNDERLINED | Modifier::BOLD);
    } else if is_in(|proof| &proof.mines) && is_bare {
        *look = Look::new("!", BLACK, look.ground, Modifier::BOLD);
    } else if advice.square() == Some(cell) && exploded.is_some_and(|mine| mine != cell) {
        *look = Look::new(
            if advice.proof.is_some() { "ok" } else { "??" },
            BLACK,
            SAFE,
            Modifier::UNDERLINED | Modifier::BOLD,
        );
    }
}
