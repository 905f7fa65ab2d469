//! What one square looks like.

use ratatui::style::{Color, Modifier, Style};

use super::table::Table;
use crate::grid::Cell;
use crate::minesweeper::advice::Advice;
use crate::minesweeper::solver::proof::Proof;
use crate::session::mines::{Square, View};
use crate::text;
use crate::tui::shell::theme::{BLACK, Depth, GOLD, Ink, RED, Theme, WHITE};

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

pub(super) fn of(table: &Table, cell: Cell, theme: Theme) -> Look {
    let view = table.view();
    let mut look = bare(view.square(cell), cell, theme);
    if let Some(advice) = table.advice() {
        let is_settled = match view.square(cell) {
            Square::Hidden => false,
            Square::Flag => advice.risk(cell) == 1.0,
            _ => true,
        };
        let shows_chance = table.shows_chances && !view.is_over() && !is_settled;
        if shows_chance {
            look = with_chance(view, cell, advice.risk(cell));
        }
        if table.hint.is_some() || view.is_over() {
            let is_bare = view.square(cell) == Square::Hidden && !shows_chance;
            annotate(&mut look, advice, cell, is_bare, view.exploded());
        }
    }
    if cell == table.cursor && !view.is_over() {
        let text = if matches!(view.square(cell), Square::Number(_)) { look.text } else { BLACK };
        look = Look { text, ground: GOLD, plain: Modifier::REVERSED, ..look };
    }
    look
}

fn bare(square: Square, cell: Cell, theme: Theme) -> Look {
    let shade = shade(cell);
    // A terminal with 16 colours is likely to have few glyphs as well.
    let (flag, mine) = if theme.depth == Depth::Rich { ("⚑", "✹") } else { ("F", "*") };
    match square {
        Square::Number(0) => Look::new("", BLACK, OPEN[shade], Modifier::empty()),
        Square::Number(number) => {
            Look::new(&number.to_string(), NUMBERS[usize::from(number) - 1], OPEN[shade], Modifier::empty())
        }
        Square::Exploded => Look::new(mine, WHITE, RED, Modifier::REVERSED),
        Square::WrongFlag => Look::new("X", WHITE, RED, Modifier::BOLD),
        Square::Flag => Look::new(flag, FLAG, HIDDEN[shade], Modifier::BOLD),
        Square::Mine => Look::new(mine, BLACK, HIDDEN[shade], Modifier::BOLD),
        Square::Hidden => Look::new("·", DOT, HIDDEN[shade], Modifier::empty()),
    }
}

/// Every other square is underlined, which keeps a row of percentages apart without colour.
fn with_chance(view: View, cell: Cell, chance: f64) -> Look {
    let shade = shade(cell);
    let ground = match chance {
        0.0 => SAFE,
        ..0.3 => HIDDEN[shade],
        _ => RISKY[shade],
    };
    // Far from the numbers all chances are the same, and should not drown out the others.
    let (text, weight) = match (view.square(cell) == Square::Flag, view.position().touches_number(cell)) {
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
fn annotate(look: &mut Look, advice: &Advice, cell: Cell, is_bare: bool, exploded: Option<Cell>) {
    let is_in = |cells: fn(&Proof) -> &[Cell]| {
        advice.proof.as_ref().is_some_and(|proof| cells(proof).contains(&cell))
    };
    if is_in(|proof| &proof.numbers) {
        look.ground = EVIDENCE;
        look.plain = Modifier::UNDERLINED | Modifier::BOLD;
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
