use rustix::process::Signal;

use crate::pty::*;
use crate::sandbox::{NINE_WORDS, Sandbox};

fn with_nine_words() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", NINE_WORDS);
    sandbox
}

fn meaning_of(term: &str) -> &'static str {
    NINE_WORDS.lines().find_map(|line| line.strip_prefix(term)?.strip_prefix('\t')).unwrap()
}

/// The term that the computer is asking about.
fn asked(terminal: &mut Terminal) -> String {
    let rows = terminal.see("Computer calls").rows();
    let line = rows.iter().find_map(|row| row.split_once("Computer calls")?.1.split_once("Where")).unwrap();
    line.0.trim().to_owned()
}

#[test]
fn a_game_typed_to_its_end_appends_to_the_score() {
    let sandbox = Sandbox::new();
    sandbox.write("score.txt", "4.0 1.0 3.0");
    let mut terminal = Terminal::open(&sandbox, "--seed 7");
    terminal.see("4 played, 1 won, 3 lost, win rate 25%").press("3\r").see("Your word:");
    for (term, _) in sandbox.board("--seed 7") {
        if !terminal.settle().shows("Record:") {
            terminal.press(&format!("{}\r", term.to_uppercase()));
        }
    }
    terminal.see("Record: 5 played").see("Your board").see("Computer's board");
    assert!(terminal.shows("The computer wins"));
    assert_eq!(sandbox.read("score.txt"), "4.0 1.0 3.0\n5 1 4\n");
    terminal
        .press("\r")
        .settle()
        .see("Record:")
        .press("r")
        .see("Review")
        .see("Round 2: calling \"planet\" instead of \"carrot\"")
        .press(ESC);
    terminal.press("n").see("Your word:").press(ESC).see("5 played").press("q");
    assert!(terminal.exit_status().success());
}

#[test]
fn a_wrong_size_on_the_main_page_is_named_and_entered_again() {
    let sandbox = with_nine_words();
    let mut terminal = Terminal::open(&sandbox, "");
    terminal.press("9\r").see("A size of 9 is out of range");
    terminal.press("abc\r").see("\"abc\" is not a number");
    terminal.press("4\r").see("The list has 9 words, and this board needs 16");
    terminal.press("3\r").see("Your word:");
    assert_eq!(sandbox.read("score.txt"), "0 0 0\n");
}

#[test]
fn the_computers_board_is_a_modal_popup() {
    let sandbox = Sandbox::new();
    let end = sandbox
        .feed(
            "bingo --plain --json --seed 2",
            &sandbox.board("--seed 2").iter().map(|word| word.0.clone() + "\n").collect::<String>(),
        )
        .json()
        .pop()
        .unwrap();
    let mut terminal = Terminal::open(&sandbox, "bingo --seed 2");
    let theirs = end["computer_board"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    let secret =
        theirs.map(|word| word["term"].as_str().unwrap()).find(|term| !terminal.shows(term)).unwrap();
    terminal.press(F2).see("Computer's board").see(secret);
    terminal.press(&format!("{}\r", sandbox.board("--seed 2")[0].0)).press(ESC).lose(secret).settle();
    assert!(!terminal.shows("You:"));
}

#[test]
fn the_cursor_shows_a_meaning_and_enter_calls_it_once() {
    let (sandbox, arguments) = (Sandbox::new(), "--seed 3 --strict --pool all");
    let board = sandbox.board(arguments);
    let mut terminal = Terminal::open(&sandbox, &format!("bingo {arguments}"));
    terminal.press("\r").press(DOWN).press(RIGHT).see(&format!("{} = {}", board[4].0, board[4].1));
    terminal.press("\r\r").see(&format!("You: {}", board[4].0)).settle();
    assert!(terminal.shows("Round 1") && !terminal.shows("Round 2") && terminal.shows("✓"));
    terminal.click_on(&board[0].0).click_on(&board[0].0).see("Round 2");
}

#[test]
fn every_size_fits_with_its_borders_in_line_and_grows() {
    let sandbox = Sandbox::new();
    for size in 3..=7 {
        let mut terminal = Terminal::open(&sandbox, &format!("bingo --size {size} --swap --seed 1"));
        let (top, bottom) = (terminal.find("┬"), terminal.find("┴"));
        for (row, column) in
            (top.0 + 1..bottom.0).flat_map(|row| (2..=size).map(move |cell| (row, cell * top.1)))
        {
            assert!(
                ["│", "┼", "┤"].contains(&terminal.cell((row, column)).contents()),
                "{}",
                terminal.rows().join("\n")
            );
        }
        assert!(terminal.shows("Log") && terminal.shows("Words"));
        terminal.resize(180, 50).until("a larger board", |terminal| {
            terminal.rows()[49].contains("F1") && terminal.find("┬").1 > top.1
        });
    }
}

#[test]
fn a_long_term_is_shortened_in_its_cell_and_whole_under_the_cursor() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "words.txt",
        (0..49)
            .map(|n| format!("as a matter of plain and simple fact {n}\t사실은 {n}\n"))
            .collect::<String>(),
    );
    let first = sandbox.board("--size 7 --seed 1").remove(0);
    Terminal::open(&sandbox, "bingo --size 7 --seed 1").see("…").see(&format!("{} = {}", first.0, first.1));
}

#[test]
fn a_picked_list_is_remembered_and_its_skipped_rows_are_counted() {
    let sandbox = Sandbox::new();
    sandbox.write("lists/week one.csv", format!("{}lonely\n", NINE_WORDS.replace('\t', ",")));
    sandbox.write("lists/notes.pdf", "%PDF-1.4");
    let mut terminal = Terminal::open(&sandbox, "");
    terminal.click_on("Word list").click_on("Add a file").see("lists/").press("lis\r").see("week one.csv");
    terminal.press("pdf\r").see("PDF documents cannot be read").press("\x15one\r").see("9 words, 1 skipped");
    terminal.press("\r").see("9 ticked").see("the first at line 10");
    Terminal::open(&sandbox, "").see("week one.csv").see("9 words, 1 skipped");
}

#[test]
fn the_main_page_offers_four_levels_and_the_deck_by_level() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "");
    terminal
        .see("calls any of its words")
        .see("fills its fullest line")
        .see("plans ahead")
        .click_on("peeker")
        .see("● peeker");
    terminal.press(DOWN).press(DOWN).press(RIGHT).see("built-in: everyday").see("235 words");
    terminal.press(DOWN).press("\r").see("Your word:").see("it peeks at your board");
}

#[test]
fn recall_hides_terms_gives_hints_and_asks_for_meanings() {
    let sandbox = with_nine_words();
    let board = sandbox.board("--recall --seed 1");
    let mut terminal = Terminal::open(&sandbox, "bingo --recall --lines 4 --seed 1");
    let leaks = |terminal: &Terminal| board.iter().any(|(term, _)| terminal.shows(term));
    assert!(!leaks(&terminal) && !leaks(terminal.press(F2).see("Computer's board")));
    let nearly = format!("{}xy\r", &board[4].0[..board[4].0.len() - 1]);
    assert!(!leaks(terminal.press(ESC).press(&nearly).see("not in the list")));
    terminal
        .press("\t")
        .see(&format!("{}_", &board[0].0[..1]))
        .press("\t")
        .see(&format!("{} = ", board[0].0))
        .see("Missed:");
    terminal.press("\r").settle().see("Your word:").press(&format!("{}\r", board[0].0));
    let term = asked(&mut terminal);
    terminal.press("\r").settle().click_on(meaning_of(&term)).see("Right!");
    let next = board.iter().skip(1).find(|word| word.0 != term && word.0 != board[4].0).unwrap();
    terminal.press(&format!("{}s\r", next.0)).see(&format!("It is written \"{}\"", next.0));
    let term = asked(&mut terminal);
    terminal.press(" ").see(&format!("Missed: {term} = {}", meaning_of(&term))).press(F3).see("Overruled");
}

#[test]
fn the_end_lists_the_misses_and_progress_shows_and_exports_them() {
    let sandbox = with_nine_words();
    let board = sandbox.board("--recall --seed 1");
    let mut terminal = Terminal::open(&sandbox, "bingo --recall --seed 1");
    terminal.press("\t\t");
    for (term, _) in &board {
        if !terminal.settle().shows("Record:")
            && terminal.press(&format!("{term}\r")).settle().shows("Computer calls")
        {
            terminal.press(" ");
        }
    }
    terminal.see("Record: 1 played").see(&format!("Missed: {} = {}", board[0].0, board[0].1));
    terminal
        .press(ESC)
        .click_on("Progress")
        .see("Hardest words")
        .see("missed 1 of 1")
        .see("days in a row: 1")
        .see("█");
    terminal.press(F2).see("Saved as");
    assert!(
        sandbox.read("progress-1.csv").contains(&format!("\"{}\",\"{}\",due,1,1,", board[0].0, board[0].1))
    );
}

#[test]
fn a_killed_game_is_continued() {
    let sandbox = Sandbox::new();
    let term = sandbox.board("--size 4 --seed 5").remove(3).0;
    let mut terminal = Terminal::open(&sandbox, "bingo --size 4 --seed 5");
    terminal.press(&format!("{term}\r")).see("Round 1").signal(Signal::KILL).exit_status();
    Terminal::open(&sandbox, "")
        .see("4×4, random, classic")
        .click_on("Continue")
        .see(&format!("You: {term}"))
        .see("Round 1");
    assert_eq!(sandbox.read("score.txt"), "0 0 0\n");
}

#[test]
fn english_typed_with_the_korean_input_method_on_is_understood() {
    let sandbox = with_nine_words();
    Terminal::open(&sandbox, "bingo --seed 1").press("메ㅔㅣㄷ\r").see("You: apple");
    Terminal::open(&sandbox, "bingo --seed 1 --strict").press("메ㅔㅣ\rㄷ").see("You: apple");
}

#[test]
fn enter_before_the_last_syllable_costs_nothing() {
    let sandbox = with_nine_words();
    let mut terminal = Terminal::open(&sandbox, "bingo --seed 1 --strict --recall --swap");
    terminal.press("이륙하\r\r").see("Not finished yet").press("다").see("You: 이륙하다");
    assert!(!terminal.shows("Missed") && !terminal.shows("lose the turn"));
}

#[test]
fn the_real_cursor_sits_at_the_caret_and_editing_goes_by_character() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "bingo --seed 1");
    let (row, column) = terminal.screen().cursor_position();
    let is_at = |offset: u16| {
        move |terminal: &Terminal| {
            terminal.screen().cursor_position() == (row, column + offset) && !terminal.screen().hide_cursor()
        }
    };
    terminal.press("a사과").until("the caret after the text", is_at(5));
    terminal
        .press("\x7f")
        .until("one syllable less", is_at(3))
        .press("\x1b[1;2Db")
        .see("Your word: ab사")
        .until("the caret inside", is_at(2));
}

#[test]
fn the_caller_calls_the_printed_pool_and_checks_a_card() {
    let sandbox = with_nine_words();
    let page = sandbox.run("bingo cards --count 2 --seed 8").stdout;
    let command = page.split_once("<code>bingosweeper ").unwrap().1.split_once("</code>").unwrap().0;
    let first = page.split_once("<li><b>").unwrap().1.split_once("</b>").unwrap().0;
    let mut terminal = Terminal::open(&sandbox, command);
    terminal.press("\r").see(meaning_of(first)).see("█");
    assert!(!terminal.shows(first));
    terminal.press("\t").see(first).press("\r").see(&format!("{first} = {}", meaning_of(first)));
    terminal.press("2\r").see("Card 2, finished lines: 0").see("✓");
    let corner = page
        .split_once("Card 2")
        .unwrap()
        .1
        .split_once("mm\">")
        .unwrap()
        .1
        .split_once("mm\">")
        .unwrap()
        .1
        .split_once('<')
        .unwrap()
        .0;
    assert!(terminal.find(corner) < terminal.find("┼") && terminal.find(corner).1 < terminal.find("┼").1);
    terminal
        .press(ESC)
        .press(&"\r".repeat(16))
        .press("3\r")
        .see("no such card")
        .press("1\r")
        .see("finished lines: 8");
}
