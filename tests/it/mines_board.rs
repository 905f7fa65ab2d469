//! Finds the squares of a Minesweeper board on the screen.

use crate::pty::Terminal;
use crate::sandbox::Sandbox;

/// Opens the board with these rows, in which `*` is a mine.
pub fn open_board(sandbox: &Sandbox, rows: &[&str]) -> Terminal {
    let mines: Vec<u8> = rows
        .iter()
        .zip(0..)
        .flat_map(|(row, y)| row.match_indices('*').flat_map(move |(x, _)| [x as u8, y]))
        .collect();
    sandbox.write(
        "given.mbf",
        [&[rows[0].len() as u8, rows.len() as u8, 0, mines.len() as u8 / 2], &mines[..]].concat(),
    );
    Terminal::open(sandbox, "mines --mbf given.mbf")
}

/// Where a square's sign is, on a board `height` squares high.
pub fn place(terminal: &Terminal, height: u16, (row, column): (u16, u16)) -> (u16, u16) {
    let (top, bottom) = (terminal.find("╭"), terminal.find("╰"));
    let scale = (bottom.0 - top.0 - 1) / height;
    (top.0 + 1 + row * scale + (scale - 1) / 2, top.1 + 1 + column * 2 * scale + scale - 1)
}

pub fn click(terminal: &mut Terminal, button: u8, height: u16, square: (u16, u16)) {
    let place = place(terminal, height, square);
    terminal.click(button, place);
}

/// The rows of the board as they stand on screen.
pub fn board(terminal: &Terminal) -> Vec<String> {
    terminal.rows()[usize::from(terminal.find("╭").0) + 1..usize::from(terminal.find("╰").0)].to_vec()
}

pub fn signs(terminal: &Terminal) -> String {
    board(terminal).concat().replace([' ', '│'], "")
}

pub fn clock(terminal: &Terminal) -> u32 {
    terminal.rows()[0].split_whitespace().nth(3).unwrap().parse().unwrap()
}

/// Lets more than a second pass on the clock of another game.
pub fn let_a_second_pass() {
    Terminal::open(&Sandbox::new(), "mines --preset expert --seed 1")
        .press("\r")
        .until("two seconds", |terminal| clock(terminal) >= 2);
}
