//! A day of study through a pseudo-terminal.

use rustix::process::Signal;

use crate::pty::Terminal;
use crate::sandbox::Sandbox;

const WORDS: [(&str, &str); 9] = [
    ("apple", "사과"),
    ("river", "강물"),
    ("house", "가옥"),
    ("bread", "식빵"),
    ("cloud", "구름"),
    ("stone", "바위"),
    ("tiger", "호랑이"),
    ("grape", "포도"),
    ("onion", "양파"),
];
const F4: &str = "\x1bOS";

fn with_list() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", WORDS.map(|(term, meaning)| format!("{term}\t{meaning}\n")).concat());
    sandbox
}

fn open(sandbox: &Sandbox, variables: &str, arguments: &str) -> Terminal {
    let mut terminal = Terminal::script(sandbox, &format!("{variables} exec \"$0\" {arguments}"), (80, 24));
    terminal.see("F1");
    terminal
}

fn asked(terminal: &mut Terminal) -> &'static str {
    let rows = terminal.settle().rows();
    let title =
        rows.iter().position(|row| row.contains("Your call") || row.contains("computer calls")).unwrap();
    WORDS.iter().find(|(_, meaning)| rows[title + 1].contains(meaning)).unwrap().0
}

fn answer(terminal: &mut Terminal, count: usize) {
    for _ in 0..count {
        let term = asked(terminal);
        terminal.press(&format!("{term}\r")).see(&format!("{term} = "));
    }
}

fn first_day(sandbox: &Sandbox, variables: &str) {
    let mut terminal = open(sandbox, variables, "");
    terminal.see("0 due · 9 new").press("\r").see("New word 1 of 9").press(&"\r".repeat(9)).see("Number:");
    answer(&mut terminal, 9);
    terminal.see("A full board").press("\r").see("Word:");
    answer(&mut terminal, 9);
    terminal.see("A full board").press("\r").see("18 of 18 answers right").see("1-day streak");
    terminal.press("\x1b").see("all done");
}

#[test]
fn a_first_launch_leads_to_the_first_word() {
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, "").press("\r").see("What will you study?").press("\r").see("She cut the apple");
    Terminal::open(&sandbox, "").see("0 due · 20 new");
}

#[test]
fn a_first_day_and_a_later_one_take_only_typing_and_enter() {
    let sandbox = with_list();
    first_day(&sandbox, "");
    let mut terminal = open(&sandbox, "BINGOSWEEPER_TEST_NOW=2026-12-28T09:00:00", "");
    terminal.see("9 due · 0 new").press("\r").see("Your call");
    let missed = asked(&mut terminal);
    terminal.press("\r").see("if you do not know").press("zzz\r").see("Missed").see(&format!("{missed} = "));
    terminal.see("Type it once").press(&format!("{missed}\r")).see("computer calls");
    answer(&mut terminal, 8);
    terminal
        .see("Lines: you")
        .press("\r")
        .see("Question")
        .press(&format!("{missed}\r"))
        .see("9 of 10 answers right");
    terminal.see("× zzz").press("m").see("Question");
}

#[test]
fn a_test_on_the_command_line_is_offered_to_be_kept_and_then_counted_down_to() {
    let sandbox = with_list();
    sandbox.write("unit.txt", "ladder\t사다리\npillow\t베개\n");
    let mut terminal = open(&sandbox, "", "study --words unit.txt --until +4");
    terminal.see("Go on with this tomorrow?").press("\r").see("It is on the shelf");
    open(&sandbox, "", "").see("unit.txt").see("Test in 4 days");
    assert!(!open(&sandbox, "BINGOSWEEPER_TEST_NOW=2027-02-01T09:00:00", "").settle().shows("Test "));
}

#[test]
fn the_day_turns_at_four() {
    let sandbox = with_list();
    first_day(&sandbox, "BINGOSWEEPER_TEST_NOW=2026-12-25T23:00:00");
    open(&sandbox, "BINGOSWEEPER_TEST_NOW=2026-12-26T03:59:00", "").see("all done").see("1-day streak");
    open(&sandbox, "BINGOSWEEPER_TEST_NOW=2026-12-26T04:00:00", "").see("9 due · 0 new");
}

#[test]
fn a_kill_in_mid_game_loses_nothing() {
    let sandbox = with_list();
    let mut terminal = Terminal::open(&sandbox, "study");
    terminal.press(&"\t".repeat(9)).see("Word:");
    answer(&mut terminal, 5);
    let before = terminal.settle().rows()[..18].to_vec();
    terminal.signal(Signal::KILL).exit_status();
    let mut terminal = Terminal::open(&sandbox, "study");
    assert_eq!(terminal.settle().rows()[..18], before);
    answer(&mut terminal, 4);
    terminal.see("A full board").press("\r").see("9 of 9 answers right");
}

#[test]
fn a_voice_gets_the_word_as_text_and_a_missing_one_gets_a_message() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "$HOME `id`\t집\napple\t사과\nriver\t강\n");
    let mut terminal = open(&sandbox, "BINGOSWEEPER_SPEAK='tee -a spoken.txt'", "study");
    assert!(
        !terminal.see("New word 1").settle().shows("say it again") && !sandbox.path("spoken.txt").exists()
    );
    terminal.press(F4).see("say it again");
    let is_spoken =
        || std::fs::read_to_string(sandbox.path("spoken.txt")).is_ok_and(|text| text == "$HOME `id`\n");
    assert!((0..1000).any(|_| terminal.settle().shows("say it again") && is_spoken()));
    open(&sandbox, "BINGOSWEEPER_SPEAK=no-such-voice", "study")
        .see("no-such-voice could not speak")
        .see("sound on");
}
