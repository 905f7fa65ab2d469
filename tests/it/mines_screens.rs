use bingosweeper::Cell;
use bingosweeper::minesweeper::{Field, Preset};
use rustix::process::Signal;

use crate::mines_board::*;
use crate::pty::*;
use crate::sandbox::Sandbox;

#[test]
fn a_game_is_won_with_the_keyboard() {
    let sandbox = Sandbox::new();
    let field = Field::generate(Preset::Classic.into(), Some(Cell::new(5, 5)), 7).unwrap();
    let mut terminal = Terminal::open(&sandbox, "mines --seed 7");
    terminal.see("Mines 10").press("\r").lose("Open any square");
    for (row, column) in (0..10)
        .flat_map(|row| (0..10).map(move |column| (row, column)))
        .filter(|&(row, column)| !field.is_mine(Cell::new(row, column)))
    {
        terminal.press(&format!("{PAGE_UP}{HOME}{}{}\r", DOWN.repeat(row), RIGHT.repeat(column)));
    }
    terminal
        .see("You win!")
        .see(&format!("3BV {} ", field.three_bv()))
        .see("Efficiency")
        .see("Practice: a known board")
        .see("Mines 0");
    assert!(!sandbox.path("score.txt").exists());
}

#[test]
fn a_loss_shows_the_mines_takes_no_more_moves_and_can_be_undone() {
    let sandbox = Sandbox::new();
    let mut terminal = open_board(&sandbox, &[".*..*.."]);
    terminal.press(&format!("{HOME}\rll\r{END} hh\r")).see("Boom!").see("3BV 2/4").see("A needless guess");
    assert_eq!(signs(&terminal), "1✹1ok✹·X");
    terminal.press("l\r f").settle();
    click(&mut terminal, 0, 1, (0, 3));
    assert_eq!(signs(terminal.settle()), "1✹1ok✹·X");
    terminal.see("u undo").see("r same board").see("n new board").press("u").lose("Boom!");
    assert_eq!(signs(&terminal), "1·1···⚑");
    terminal
        .press("r")
        .until("the same board afresh", |terminal| signs(terminal) == "·······")
        .press("l\r")
        .see("Boom!");
}

#[test]
fn a_forced_guess_is_called_one() {
    let mut terminal = open_board(&Sandbox::new(), &["..*", "..."]);
    terminal.press(&format!("{HOME}\r?")).see("No square is certain").press("?").see("50.0%");
    terminal.press(&format!("{END}{PAGE_UP}\r")).see("A forced guess");
}

#[test]
fn a_whole_expert_board_fits_and_the_mouse_reaches_its_last_square_and_no_further() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "mines --preset expert --seed 1");
    assert_eq!(signs(terminal.see("Mines 99").see("Time 0")), "·".repeat(480));
    let (first, last) = (place(&terminal, 16, (0, 0)), place(&terminal, 16, (15, 29)));
    for outside in
        [(last.0 + 1, last.1), (last.0, last.1 + 2), (first.0 - 1, first.1), (first.0, first.1 - 1)]
    {
        terminal.click(0, outside).click(2, outside);
    }
    assert_eq!(signs(terminal.settle()), "·".repeat(480));
    terminal.click(2, (last.0, last.1 + 1)).see("Mines 98");
    assert_eq!(terminal.cell(last).contents(), "⚑");
    terminal
        .click(0, last)
        .click(2, last)
        .click(0, last)
        .until("an open corner", |terminal| terminal.cell(last).contents().trim().is_empty());
    terminal.resize(130, 40).until("larger squares", |terminal| {
        terminal.rows()[39].contains("F1") && board(terminal).len() == 32
    });
}

#[test]
fn a_flood_stops_at_a_flag_and_a_click_on_a_number_chords() {
    let mut terminal = open_board(&Sandbox::new(), &["....*."]);
    click(&mut terminal, 2, 1, (0, 2));
    click(&mut terminal, 0, 1, (0, 0));
    assert_eq!(signs(terminal.settle()), "⚑···");
    for (button, column) in [(2, 2), (0, 3), (2, 4), (0, 3)] {
        click(&mut terminal, button, 1, (0, column));
    }
    assert_eq!(signs(terminal.settle()), "1⚑·");
}

#[test]
fn a_win_on_the_first_click_is_a_result_and_no_best_time() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "mines --width 1000 --height 1000 --mines 0");
    terminal
        .press("\r")
        .see("You win! Time 0.00 s")
        .see("3BV 1   3BV/s -   Efficiency 100%")
        .see("3BV below 2 sets no best time");
    terminal.press("t").see("1000×1000/0").see("None yet").see("Win rate: 100.0%").see("Longest streak: 1");
}

#[test]
fn the_clock_runs_only_from_the_first_click_to_the_last_and_not_in_a_pause() {
    let sandbox = Sandbox::new();
    let (mut waiting, mut ended) = (Terminal::open(&sandbox, "mines"), open_board(&sandbox, &[".*."]));
    let mut paused = Terminal::open(&sandbox, "mines --preset expert --seed 1");
    waiting.press(" l").see("Mines 9");
    let times = [0, clock(ended.press("h\rl\r").see("Boom!")), clock(paused.press("\rp").see("Paused"))];
    assert_eq!(signs(&paused), "Paused");
    let_a_second_pass();
    assert_eq!([&mut waiting, &mut ended, &mut paused].map(|terminal| clock(terminal.settle())), times);
    paused.press("p").until("the clock to go on", |terminal| clock(terminal) > times[2]);
}

#[test]
fn every_set_of_keys_moves_and_a_large_board_scrolls() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "mines --width 200 --height 100 --mines 3000");
    let steps = [
        ("ljj", " 52,101 "),
        ("hk", " 51,100 "),
        ("ddswa", " 51,101 "),
        ("L", " 51,106 "),
        (END, " 51,199 "),
        (PAGE_DOWN, " 99,199 "),
        (LEFT, " 99,198 "),
        (UP, " 98,198 "),
    ];
    for (keys, position) in steps {
        terminal.press(keys).see(position);
    }
    terminal.press("f").see("⚑").press(HOME).lose("⚑");
    let mut terminal = open_board(&sandbox, &["...*..*"]);
    assert_eq!(signs(terminal.press(&format!("{HOME}\r\t ")).settle()), "1⚑···");
}

#[test]
fn a_move_redraws_only_what_changed() {
    let mut terminal = Terminal::open(&Sandbox::new(), "mines --preset expert");
    let before = terminal.bytes.len();
    terminal.press("f").see("Mines 98");
    assert!(terminal.bytes.len() - before < 200);
}

#[test]
fn a_hint_shows_a_safe_square_with_its_proof_and_finds_a_wrong_flag() {
    let mut terminal = open_board(&Sandbox::new(), &[".*..*.*.."]);
    terminal.press(&format!("{HOME}\rll\r?")).see("There is a square that is certainly safe");
    terminal.press("?").see("Look at the marked numbers");
    let underlined = |terminal: &Terminal, column| terminal.cell(place(terminal, 1, (0, column))).underline();
    assert!(underlined(&terminal, 0) && underlined(&terminal, 2));
    terminal.press("?").see("(1/2) The 1 needs 1 mine").see("marked ** is a mine");
    assert_eq!(signs(&terminal), "1**1······");
    terminal.press("?").see("(2/2) The 1 already touches all its mines");
    terminal.press(&format!(" {END}?")).see("One of your flags").press("??? \r").settle();
    assert_eq!(signs(&terminal), "1·11·····");
    assert_eq!(signs(terminal.press("c").see("ok is safe")), "1**11**····");
}

#[test]
fn help_from_the_solver_sets_no_best_time() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "");
    terminal
        .click_on("No guess")
        .see("‹ on ›")
        .press(UP)
        .press(RIGHT)
        .see("beginner")
        .press("\r")
        .see("beginner, no guess")
        .press("\r");
    while !terminal.settle().shows("You win!") {
        terminal.press("?").see("There is a square").press(&"?".repeat(30)).settle().press("\r");
    }
    terminal.press("t").see("Won: 1").see("None yet.");
}

#[test]
fn a_custom_board_is_checked_on_the_main_page() {
    let mut terminal = Terminal::open(&Sandbox::new(), "");
    terminal
        .press("\t")
        .press(LEFT)
        .see("Width")
        .press(&format!("{DOWN}0\r"))
        .see("sides run from 1 to 1000");
    terminal.press(&format!("\x7f5{DOWN}4{DOWN}20\r")).see("at most 19").press("\x7f\r").see("5×4/2");
}

#[test]
fn killed_games_are_continued_with_their_clocks_and_two_copies_keep_apart() {
    let sandbox = Sandbox::new();
    let mut expert = Terminal::open(&sandbox, "mines --preset expert --seed 1");
    let mut other = Terminal::open(&sandbox, "mines --preset intermediate --seed 1");
    expert
        .press("\r")
        .lose("Open any square")
        .press("\t ")
        .see("Mines 98")
        .until("two seconds", |terminal| clock(terminal) >= 2);
    other.press("\r").lose("Open any square");
    assert!(!Terminal::open(&sandbox, "").shows("Continue"));
    let before = board(&expert);
    expert.signal(Signal::KILL).exit_status();
    let mut resumed = Terminal::open(&sandbox, "");
    resumed.click_on("Continue").see("Mines 98");
    assert!(clock(&resumed) >= 2 && board(&resumed) == before);
    other.signal(Signal::KILL).exit_status();
    Terminal::open(&sandbox, "").click_on("Continue").see("Mines 40");
}

#[test]
fn a_damaged_save_is_set_aside_with_a_message() {
    let sandbox = Sandbox::new();
    sandbox.write("data/saves/mines-1.jsonl", "not a save");
    assert!(!Terminal::open(&sandbox, "").see("A damaged file was set aside").shows("Continue"));
    assert_eq!(sandbox.read("data/saves/mines-1.damaged-1"), "not a save");
}

#[test]
fn an_id_and_the_saved_files_recreate_the_game() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "mines --preset expert --no-guess");
    let opened = board(terminal.press("kkh\r").lose("Open any square").lose("Laying"));
    let screen = terminal.press("x").see("--id").rows().concat();
    let id = screen.split_once("--id ").unwrap().1.split(' ').next().unwrap();
    terminal.press("1").see("board-1.mbf").press("2").see("position-1.mine");
    assert!(id.len() <= 13);
    Terminal::open(&sandbox, &format!("mines --id {id}"))
        .until("the same opening", |terminal| board(terminal) == opened);
    Terminal::open(&sandbox, "")
        .click_on("Open a game ID")
        .press("nope\r")
        .see("not a game ID")
        .press(&format!("\x15{id}\r"))
        .see("Mines 99");
    Terminal::open(&sandbox, "")
        .click_on("Open an MBF")
        .press("mbf\r")
        .see("Mines 99")
        .press("kkh\r")
        .until("the same mines", |terminal| board(terminal) == opened);
    assert!(
        !sandbox.run("mines analyze position-1.mine --json").json()[0]["safe"].as_array().unwrap().is_empty()
    );
}

#[test]
fn the_daily_board_is_the_same_for_everyone() {
    let is_open = |terminal: &Terminal| terminal.shows("Mines 40") && signs(terminal).contains('1');
    let first = board(Terminal::open(&Sandbox::new(), "mines --daily").until("an opening", is_open));
    assert_eq!(
        board(Terminal::open(&Sandbox::new(), "").click_on("Daily board").until("an opening", is_open)),
        first
    );
}

#[test]
fn the_solver_plays_on_screen_and_leaves_no_trace() {
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, "mines --watch --no-guess --preset beginner --seed 1")
        .see("certain moves")
        .press("++")
        .see("The solver won");
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_game_taken_over_from_the_solver_is_saved() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "mines --watch --no-guess --preset expert --seed 1");
    terminal.see("certain moves").press("v").see("open/chord").signal(Signal::KILL).exit_status();
    Terminal::open(&sandbox, "").click_on("Continue").see("expert, no guess").see("open/chord");
}

#[test]
fn one_stray_key_does_not_end_a_long_game() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "mines --preset expert --seed 1");
    terminal.press("\r").lose("Open any square").press(&"\t ".repeat(15)).see("Mines 84");
    for key in ["n", "r", "v"] {
        terminal.press(key).see("Press the key again").press("l").see("Mines 84");
    }
    terminal.press("nn").see("Mines 99");
}
