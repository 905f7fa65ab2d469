//! What counts as a record, and each way that must not.

use crate::mines_board::*;
use crate::pty::*;
use crate::sandbox::Sandbox;

/// It has a 3BV of 3, and no seed that a test could know.
const TINY: &str = "mines --width 2 --height 2 --mines 1 --first-click safe";

/// The game so far, as `mines times --csv` has it: the columns from `won` to `paused`, less the seconds.
fn results(sandbox: &Sandbox) -> Vec<String> {
    let csv = sandbox.run("mines times --csv").stdout;
    let of_line = |line: &str| [6, 8, 9, 10].map(|column| line.split(',').nth(column).unwrap()).join(" ");
    csv.lines().skip(1).map(of_line).collect()
}

/// Plays the four squares, with `meanwhile` after the first, until a game is won. One in three is.
fn win(sandbox: &Sandbox, meanwhile: impl Fn(&mut Terminal)) -> Terminal {
    let mut terminal = Terminal::open(sandbox, TINY);
    for _ in 0..80 {
        meanwhile(terminal.press("\r").lose("Open any square"));
        if terminal.press("h\rk\r").settle().shows("You win!") {
            return terminal;
        }
        terminal.see("Boom!").press("n").see("Open any square");
    }
    panic!("no win in 80 games");
}

#[test]
fn a_plain_win_is_a_best_time_and_its_seed_shows_only_afterwards() {
    let sandbox = Sandbox::new();
    let mut terminal = win(&sandbox, |terminal| assert!(!terminal.shows("seed")));
    terminal.see("a new best").see("seed").press("t").see("3BV 3").press("\t\t").see("1. 100%");
    assert_eq!(results(&sandbox).pop().unwrap(), "true true false false");
    terminal.press("e").see("games-1.csv");
}

#[test]
fn the_table_opens_on_the_board_last_played_and_a_record_goes_at_the_second_press() {
    let sandbox = Sandbox::new();
    win(&sandbox, |_| {}).press("q").exit_status();
    let mut terminal = Terminal::open(&sandbox, "mines times");
    terminal.see("‹ 2×2/1 ›").press("\r").see("Won in").press(ESC).see("3BV 3");
    terminal
        .press("\x1b[3~")
        .see("again to remove")
        .press("\t\t")
        .see("Best efficiency")
        .press("\x1b[3~")
        .see("again");
    assert_eq!(results(&sandbox).pop().unwrap(), "true true false false");
    terminal.press("\x1b[3~").see("None yet").see("Won: 1");
    assert_eq!(results(&sandbox).pop().unwrap(), "true false false false");
}

#[test]
fn sharing_in_mid_game_makes_it_practice() {
    let sandbox = Sandbox::new();
    let mut terminal =
        win(&sandbox, |terminal| _ = terminal.press("x").see("is practice").press("\x1b").lose("--id"));
    terminal.see("Practice:").press("t").see("Played: 0").see("None yet");
}

#[test]
fn a_replayed_board_is_in_no_win_rate() {
    let sandbox = Sandbox::new();
    let mut terminal = win(&sandbox, |_| {});
    let played = results(&sandbox).len();
    for _ in 0..3 {
        terminal.press("r").lose("You win!").settle().press("h\rk\r").see("Practice:");
    }
    terminal.press("t").see(&format!("Played: {played} ")).see("Won: 1 ").see("Longest streak: 1");
}

#[test]
fn a_pause_is_marked_and_so_is_a_terminal_too_small_in_which_the_clock_stops() {
    let sandbox = Sandbox::new();
    win(&sandbox, |terminal| _ = terminal.press("p").see("Paused").press("p").lose("Paused"))
        .see("(paused)")
        .see("paused sets no best time")
        .press("t")
        .see("Won: 1")
        .see("None yet");
    assert_eq!(results(&sandbox).pop().unwrap(), "true false false true");
    let mut terminal = Terminal::open(&sandbox, "mines --preset beginner --seed 65");
    let before = clock(terminal.press(&format!("{PAGE_UP}{HOME}\r")).lose("Open any square"));
    terminal.resize(20, 5).see("small");
    let_a_second_pass();
    assert!(clock(terminal.resize(80, 24).see("F1")) <= before + 1);
    terminal.press("jj\r").see("(paused)").see("Heading for");
}

#[test]
fn only_the_first_try_at_the_daily_board_counts() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "mines --daily");
    terminal
        .see("Daily board 2026-12-25")
        .see("Your first try counts")
        .press("\t ")
        .see("Mines 39")
        .press(" q")
        .exit_status();
    let mut terminal = Terminal::open(&sandbox, "mines --daily");
    while !terminal.settle().shows("You win!") {
        terminal.press("?").see("There is a square").press(&"?".repeat(20)).settle().press("\r");
    }
    terminal.see("daily 2026-12-25: won in").see("streak 1").press("r").see("this is practice");
    terminal.press("\x1b").see("✓ 1-day streak");
    assert_eq!(results(&sandbox), ["true false false true"]);
}

#[test]
fn a_daily_board_that_was_given_up_is_practice_afterwards() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "mines --daily");
    terminal.see("Your first try counts").press("\t ").see("Mines 39").press("r").see("this is practice");
}

#[test]
fn a_loss_is_reviewed_played_on_and_drilled() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "mines --preset expert --seed 5");
    terminal.press("\r").lose("Open any square").press("khh jl\r").see("The wrong flag at 7,13");
    assert!(signs(&terminal).contains('X'));
    terminal.press("e").see("Key moments: 2").press("\t").see("A wrong flag").see("to see why");
    terminal.press("?").see("(1/").press("\r").see("given board").see("Mines 99");
    let mut terminal = Terminal::open(&sandbox, "mines drill");
    terminal.see("My own mistakes (1)").press(&DOWN.repeat(10)).press("\r").see("Safe squares to find");
    assert!(!terminal.settle().shows("Mines left"));
    terminal.press("?").see("Here is how").press("\x1b").see("0% (0/1)").see("Due");
}

#[test]
fn a_programs_mistakes_are_not_drilled_as_the_players() {
    let sandbox = Sandbox::new();
    let (game, blunder) = ("mines --preset expert --seed 5 --plain", "8,15\nf 7,13\n8,14\n");
    sandbox.feed(game, blunder);
    sandbox.feed(&format!("{game} --json"), blunder);
    Terminal::open(&sandbox, "mines drill").see("My own mistakes (1)");
}

#[test]
fn the_chances_take_the_place_of_a_proof() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "mines --preset expert --seed 5");
    terminal.press("\r???").see("(1/2)").press("c").see("Each · square").press("c").lose("Each · square");
    terminal.press("\t\r").see("Boom").press("e").see("Key moments").press("\t").see("to see why");
    terminal.press("?").see("(1/2)").press("c").see("Each · square").lose("(1/2)");
}

#[test]
fn a_review_charts_the_chance_of_winning_and_a_click_goes_there() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "mines --preset expert --seed 5");
    terminal
        .press("\r")
        .lose("Open any square")
        .press("khh jl\r")
        .see("The wrong flag")
        .press("e")
        .see("Win chance");
    assert!(terminal.rows()[2].starts_with(" 0%"));
    terminal.click(0, (2, 20)).see("Move 2 of 3").see("about 5");
    terminal.resize(80, 20).lose("Win chance");
}

#[test]
fn a_review_with_no_moments_offers_none() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "mines --width 5 --height 5 --mines 16 --seed 1");
    terminal.press("\r").see("You win").press("e").see("Won in");
    assert!(!terminal.settle().shows("Key moments"));
}

#[test]
fn a_position_can_be_changed_to_ask_what_if() {
    let sandbox = Sandbox::new();
    sandbox.write("a.mine", "4x3x2\n1Mhh\n11hh\nhhhh\nGame created by some program\n");
    let mut terminal = Terminal::open(&sandbox, "mines --position a.mine");
    terminal.see("Here: 0.0%").press("8").see("No layout of mines fits").press("u").see("Here: 0.0%");
    terminal.press("1???").see("is safe").press("x").see("position-1.mine");
    assert_eq!(sandbox.read("position-1.mine"), "4x3x2\n1FHH\n111H\nHHHH\n");
}
