//! What a player who is after a time does on screen.

use crate::mines_board::*;
use crate::pty::*;
use crate::sandbox::{Sandbox, fixture};

fn point(terminal: &mut Terminal, column: u16) -> &mut Terminal {
    let (row, column) = place(terminal, 1, (0, column));
    terminal.press(&format!("\x1b[<35;{};{}M", column + 1, row + 1))
}

#[test]
fn keys_act_under_the_pointer_until_a_key_moves_the_cursor() {
    let mut terminal = open_board(&Sandbox::new(), &["*..*.."]);
    assert_eq!(terminal.settle().screen().mouse_protocol_mode(), vt100::MouseProtocolMode::AnyMotion);
    point(&mut terminal, 1).press("g");
    point(&mut terminal, 0).press("f");
    assert_eq!(signs(terminal.settle()), "⚑1····");
    terminal.press("lll");
    assert_eq!(signs(point(&mut terminal, 0).press("f").settle()), "⚑1·⚑··");
    terminal.press(ESC).see("Drills");
    assert_eq!(terminal.settle().screen().mouse_protocol_mode(), vt100::MouseProtocolMode::ButtonMotion);
}

#[test]
fn the_options_mark_a_question_flag_around_and_restart_at_a_key() {
    let sandbox = Sandbox::new();
    let mut terminal = open_board(&sandbox, &["*.*..."]);
    terminal.press("o\r").press(DOWN).press("\r").press(DOWN).press("\r").see("Quick restart: on").press(ESC);
    terminal.lose("Quick restart").press(END).press("ff");
    assert_eq!(signs(terminal.settle()), "·····?");
    assert_eq!(signs(terminal.press(HOME).press("l\rf").settle()), "⚑2⚑··?");
    terminal.press(END).press("\r").see("You win!").see("(auto flags)");
    let_a_second_pass();
    terminal.press("\r").see("Open any square");
}

#[test]
fn a_review_leads_to_a_race_and_to_a_drill_against_the_clock() {
    let sandbox = Sandbox::new();
    let mut terminal = open_board(&sandbox, &["*.*.*."]);
    terminal.press(HOME).press("l\r");
    let_a_second_pass();
    terminal.press("ll\rll\r").see("You win!").press("e").see("Travelling").see("ZiNi").see("To practise");
    terminal
        .press("r")
        .see("The ghost began at 0,1")
        .press("\rll\rll\r")
        .see("You beat it by")
        .see("Practice:");
    terminal.press("r").see("The ghost began").press(ESC).see("Travelling");
    terminal.press("d").see("0 of 10 done").press("?").see("1 of 10 done").press(ESC).see("Travelling");
}

/// If this fails, the change is at fault.
#[test]
fn stored_options_question_marks_and_removed_records_still_open() {
    let sandbox = Sandbox::new();
    sandbox.write("data/bingosweeper.db", std::fs::read(fixture("stored-mines/bingosweeper.db")).unwrap());
    let times = sandbox.feed("mines times --plain", "").stdout;
    assert!(times.starts_with(concat!(
        "3×2/3. Won 0 of 1, streak 0.\nBest times: None yet.\n",
        "2×2/1, in line mode. Won 2 of 14, streak 1.\n1. 0.30 s, 3BV 3, 2026-12-25\n2×"
    )));
    // Of its 16 games, one is practice and one a program's.
    assert_eq!(sandbox.run("mines patterns --json").json()[0]["games"], 14);
    let mut terminal = Terminal::open(&sandbox, "");
    terminal.click_on("Continue").see("Mines 8");
    assert_eq!(signs(terminal.settle()).replace('·', ""), "124⚑⚑?");
    terminal.press("o").see("Auto flags: on");
    Terminal::open(&sandbox, "mines drill").see("0% (0/1)");
}
