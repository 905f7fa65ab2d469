//! Positions in the `.mine` form: a line `WIDTHxHEIGHTxMINES`, then one line a row.

use super::{Config, Error, View};
use crate::grid::Cell;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Header,
    Board(Error),
    RowLength { found: usize, width: usize },
    Square(char),
    MissingRows { found: usize, height: usize },
}

#[derive(Debug)]
pub(crate) struct Position {
    pub view: View,
    pub flags: Vec<Cell>,
    /// The line of the header, and then the line of each row.
    pub lines: Vec<usize>,
}

pub(crate) type Parsed = Result<Position, (usize, Fault)>;

/// Takes lines one by one, and gives each position as soon as its last row is in.
#[derive(Default)]
pub(crate) struct Parser {
    line: usize,
    current: Option<Position>,
    /// After a fault, the rest of that position is passed over.
    is_skipping: bool,
    has_had_position: bool,
}

impl Parser {
    /// A header can both cut one position short and be wrong itself, so there may be two results.
    pub fn push(&mut self, line: &str) -> Vec<Parsed> {
        self.line += 1;
        let line = line.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        if line.is_empty() {
            return Vec::new();
        }
        if is_remark(line, self.current.is_none() && self.has_had_position) {
            return Vec::new();
        }
        let is_header =
            line.split(['x', 'X']).count() == 3 && line.starts_with(|digit: char| digit.is_ascii_digit());
        let cut_short = if is_header { self.finish() } else { None };
        let outcome = match self.current.take() {
            Some(position) => add_row(position, line, self.line),
            None if self.is_skipping && !is_header => return Vec::new(),
            None => header(line).map(|view| Position { view, flags: Vec::new(), lines: vec![self.line] }),
        };
        self.is_skipping = outcome.is_err();
        self.has_had_position |= outcome.is_ok();
        match outcome {
            Ok(position) if position.lines.len() <= position.view.height() => self.current = Some(position),
            outcome => {
                return cut_short.into_iter().chain([outcome.map_err(|fault| (self.line, fault))]).collect();
            }
        }
        cut_short.into_iter().collect()
    }

    /// The fault of a position that has not had all its rows.
    pub fn finish(&mut self) -> Option<Parsed> {
        let Position { view, lines, .. } = self.current.take()?;
        Some(Err((lines[0], Fault::MissingRows { found: lines.len() - 1, height: view.height() })))
    }
}

fn is_square(letter: char) -> bool {
    "012345678HFM?IO".contains(letter.to_ascii_uppercase())
}

/// David Hill's programs end a file with a line of prose, or with a `MSG:`.
fn is_remark(line: &str, is_after_position: bool) -> bool {
    let is_prose = line.starts_with(char::is_alphabetic) && !line.chars().all(is_square);
    line.starts_with("MSG:") || is_after_position && is_prose
}

fn header(line: &str) -> Result<View, Fault> {
    let numbers: Result<Vec<usize>, _> = line.split(['x', 'X']).map(|number| number.trim().parse()).collect();
    let Ok(&[width, height, mines]) = numbers.as_deref() else { return Err(Fault::Header) };
    Config::new(width, height, mines).map(View::new).map_err(Fault::Board)
}

fn add_row(mut position: Position, text: &str, line: usize) -> Result<Position, Fault> {
    if let Some(odd) = text.chars().find(|&square| !is_square(square)) {
        return Err(Fault::Square(odd));
    }
    if text.len() != position.view.width() {
        return Err(Fault::RowLength { found: text.len(), width: position.view.width() });
    }
    let row = position.lines.len() - 1;
    for (column, square) in text.bytes().enumerate().filter(|(_, square)| square.is_ascii_digit()) {
        position.view.set(Cell::new(row, column), Some(square - b'0'));
    }
    position.flags.extend(text.match_indices(['F', 'f', 'M', 'm']).map(|(column, _)| Cell::new(row, column)));
    position.lines.push(line);
    Ok(position)
}

pub(crate) fn write(view: &View, is_flagged: impl Fn(Cell) -> bool) -> String {
    let mut text = format!("{}x{}x{}\n", view.width(), view.height(), view.mines());
    for cell in view.grid.cells() {
        let hidden = if is_flagged(cell) { 'F' } else { 'H' };
        text.push(view.number(cell).map_or(hidden, |number| char::from(b'0' + number)));
        if cell.column + 1 == view.width() {
            text.push('\n');
        }
    }
    text
}
