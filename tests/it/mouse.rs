//! Each gesture of the mouse on a Minesweeper board.

use crate::mines_board::*;
use crate::pty::Terminal;
use crate::sandbox::Sandbox;

/// Each step is a button and a column of the board's first row: `L`, `M` and `R` press, the small letters release,
/// and `d` drags. Column 99 is off the board.
fn gesture(terminal: &mut Terminal, steps: &str) -> String {
    for step in steps.split(' ') {
        let (name, column) = step.split_at(1);
        let (row, column) =
            if column == "99" { (0, 0) } else { place(terminal, 1, (0, column.parse().unwrap())) };
        let button =
            ["l", "m", "r"].iter().position(|button| name.eq_ignore_ascii_case(button)).unwrap_or(32);
        let way = if "lmr".contains(name) { 'm' } else { 'M' };
        terminal.press(&format!("\x1b[<{button};{};{}{way}", column + 1, row + 1));
    }
    signs(terminal.settle())
}

fn row_of_six(sandbox: &Sandbox) -> Terminal {
    open_board(sandbox, &["*..*.."])
}

#[test]
fn a_square_shows_as_pressed_opens_on_release_and_is_spared_by_a_drag() {
    let mut terminal = row_of_six(&Sandbox::new());
    assert_eq!(gesture(&mut terminal, "L0"), "○·····");
    assert_eq!(gesture(&mut terminal, "d1"), "······");
    assert_eq!(gesture(&mut terminal, "l1 L0 d99 l99"), "······");
    assert_eq!(gesture(&mut terminal, "L1 d2 d1 l1"), "·1····");
}

#[test]
fn the_middle_button_and_both_buttons_only_chord() {
    let mut terminal = row_of_six(&Sandbox::new());
    assert_eq!(gesture(&mut terminal, "M3"), "··○○○·");
    assert_eq!(gesture(&mut terminal, "m3 L3 R3 r3 l3 L3 R3 l3 r3"), "······");
    assert_eq!(gesture(&mut terminal, "L1 l1 R0 r0 L1 R1"), "⚑1○···");
    assert_eq!(gesture(&mut terminal, "r1 l1"), "⚑11···");
    assert_eq!(gesture(&mut terminal, "L4 l4 R3 r3 M4 m4"), "⚑11⚑1");
}

#[test]
fn the_one_and_a_half_click_flags_and_chords() {
    let mut terminal = row_of_six(&Sandbox::new());
    assert_eq!(gesture(&mut terminal, "L1 l1 R0 d1 L1 l1 r1"), "⚑11···");
}

#[test]
fn the_board_does_not_move_under_the_pointer() {
    let sandbox = Sandbox::new();
    for rows in [23, 16] {
        let mut terminal = Terminal::script(&sandbox, "exec \"$0\" mines --preset expert", (80, rows));
        assert_eq!(signs(terminal.see("F1")).matches('·').count() == 480, rows == 23);
        let (bottom, left) = terminal.find("╰");
        terminal
            .click(2, (bottom - 1, left + 1))
            .see("Mines 98")
            .click(2, (bottom - 1, left + 1))
            .see("Mines 99");
    }
}

#[test]
fn the_squares_grow_with_the_room_and_with_a_key() {
    let mut terminal = Terminal::open(&Sandbox::new(), "mines --preset beginner");
    assert_eq!(board(&terminal).len(), 18);
    terminal
        .press("z")
        .see(" 4,4 ")
        .press("zz")
        .until("small squares", |terminal| board(terminal).len() == 9);
}
