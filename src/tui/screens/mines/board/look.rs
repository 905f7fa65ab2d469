//! What one square looks like.

use ratatui::style::{Color, Modifier, Style};

use super::Scene;
use super::marks::Mark;
use crate::grid::Cell;
use crate::minesweeper::Square;
use crate::minesweeper::advice::Advice;
use crate::text;
use crate::tui::shell::theme::{BLACK, Depth, GOLD, Ink, RED, Theme, WHITE};

/// Two shades each, laid like a chessboard, so that squares can be counted.
const OPEN: [Ink; 2] = [Ink(255, Color::White), Ink(254, Color::White)];
const HIDDEN: [Ink; 2] = [Ink(110, Color::Gray), Ink(74, Color::Gray)];
const DOT: Ink = Ink(24, Color::Black);
const FLAG: Ink = Ink(124, Color::Red);
const EVIDENCE: Ink = Ink(219, Color::LightMagenta);
const SHADED: Ink = Ink(229, Color::LightYellow);
const SAFE: Ink = Ink(120, Color::LightGreen);
const MINED: Ink = Ink(210, Color::LightRed);
const PRESSED: Ink = Ink(250, Color::White);
/// The ground for chances below each bound. It only gets darker.
const RISKS: [(f64, Ink); 5] = [
    (0.15, Ink(194, Color::LightCyan)),
    (0.3, Ink(229, Color::LightYellow)),
    (0.5, Ink(222, Color::LightYellow)),
    (0.7, Ink(215, Color::LightRed)),
    (1.0, Ink(209, Color::LightRed)),
];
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
    /// What tells it apart where there is no colour. An underline shows with colour too.
    plain: Modifier,
}

impl Look {
    fn new(sign: &str, text: Ink, ground: Ink, plain: Modifier) -> Self {
        Self { sign: sign.to_owned(), text, ground, plain }
    }

    pub fn style(&self, theme: Theme) -> Style {
        // With 16 colours, bold would brighten the text into its light background.
        let is_bold = theme.depth == Depth::Rich && self.sign.chars().count() == 1;
        let weight = if is_bold { Modifier::BOLD } else { Modifier::empty() };
        theme
            .paint(self.text, self.ground, self.plain)
            .add_modifier(weight | (self.plain & Modifier::UNDERLINED))
    }
}

pub(super) fn of(scene: &Scene, cell: Cell, theme: Theme) -> Look {
    let square = (scene.square)(cell);
    let mut look = scene
        .chances
        .and_then(|advice| with_chance(advice, square, cell))
        .unwrap_or_else(|| bare(square, cell, theme));
    let mark = scene.marks.get(&cell).copied();
    if let Some(mark) = mark {
        look = marked(look, mark, square);
    }
    if scene.cursor == Some(cell) && mark != Some(Mark::Pressed) {
        let text =
            if matches!(square, Square::Number(_)) && theme.depth == Depth::Rich { look.text } else { BLACK };
        // With 16 colours, gold is also a shade of risk.
        let (text, ground) = if theme.depth == Depth::Rich { (text, GOLD) } else { (WHITE, BLACK) };
        look = Look { text, ground, plain: Modifier::REVERSED | (look.plain & Modifier::UNDERLINED), ..look };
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

/// A square that has the chance of all those far from the numbers shows none, and nor does a flag that is right.
/// Every other square is underlined, which keeps a row of percentages apart.
fn with_chance(advice: &Advice, square: Square, cell: Cell) -> Option<Look> {
    let chance = advice.analysis.probability(cell)?;
    let is_certain = advice.analysis.is_safe(cell) || advice.analysis.is_mine(cell);
    let is_plain = match square {
        Square::Hidden => !is_certain && advice.chance_elsewhere == Some(chance),
        _ => advice.analysis.is_mine(cell),
    };
    let (text, ground) = match RISKS.iter().find(|&&(bound, _)| chance < bound) {
        _ if is_plain => return None,
        _ if chance == 0.0 => (BLACK, SAFE),
        Some(&(_, ground)) => (BLACK, ground),
        None => (WHITE, RED),
    };
    let line = if shade(cell) == 0 { Modifier::UNDERLINED } else { Modifier::empty() };
    Some(Look::new(&text::chance(chance), text, ground, Modifier::BOLD | line))
}

fn shade(cell: Cell) -> usize {
    (cell.row + cell.column) % 2
}

fn marked(look: Look, mark: Mark, square: Square) -> Look {
    let strong = Modifier::UNDERLINED | Modifier::BOLD;
    match mark {
        Mark::Evidence => Look { text: BLACK, ground: EVIDENCE, plain: strong, ..look },
        // The square's own sign stays, as the player needs it.
        Mark::Ghost => {
            Look { sign: format!("{:1.1}‹", look.sign), text: BLACK, ground: EVIDENCE, plain: strong }
        }
        Mark::Question => Look { sign: "?".into(), text: BLACK, plain: Modifier::BOLD, ..look },
        Mark::Pressed => Look::new("○", BLACK, PRESSED, Modifier::BOLD),
        // The end of a game has shown what these are.
        _ if matches!(square, Square::WrongFlag | Square::Exploded) => look,
        Mark::Shaded => Look::new("::", BLACK, SHADED, Modifier::empty()),
        Mark::Guess => Look::new("??", BLACK, SHADED, strong),
        Mark::Settled { is_mine, is_supposed, is_new } => {
            let (sign, ground) = match (is_mine, is_supposed) {
                (true, false) => ("**", MINED),
                (true, true) => ("*?", MINED),
                (false, false) => ("ok", SAFE),
                (false, true) => ("o?", SAFE),
            };
            if is_new {
                Look::new(sign, BLACK, ground, strong)
            } else {
                Look::new(sign, BLACK, HIDDEN[0], Modifier::empty())
            }
        }
    }
}
