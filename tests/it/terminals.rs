//! What must hold on every screen, in any terminal.

use std::io::Read;

use rustix::process::Signal;
use unicode_width::UnicodeWidthChar;
use vt100::{Color, MouseProtocolMode};

use crate::pty::*;
use crate::sandbox::{NINE_WORDS, Sandbox};

/// The arguments and keys that lead to each screen, and something that it shows in Korean.
const SCREENS: [(&str, &str, &str); 20] = [
    ("", "", "판 크기"),
    ("", "\r", "무엇을 공부할까요"),
    ("study --seed 1", "", "소리 내어"),
    ("study --seed 1", "\r\r\r\r\r\r\r\r\r?\r", "오답"),
    ("", "\x1b[B\r\x1b[5~\r", "단어장 고르기"),
    ("", "\t\x1b[B\x1b[B\x1b[B\x1b[B\x1b[B\x1b[B\r", "Enter 열기  Esc 닫기"),
    ("serve --port 0 --url https://words.example", "", "https://words.example/#"),
    ("bingo --size 7 --swap --seed 1", "", "부를 단어"),
    ("bingo --size 4 --swap --seed 1", F2, "컴퓨터의 판"),
    ("bingo --size 5 --recall --seed 1", F1, "첫 글자"),
    ("bingo --seed 1", "\x1b[D\r\x1b[C\r\x1b[C\r", "전적"),
    ("bingo progress", "", "어려운 단어"),
    ("bingo caller --seed 1", "\r\r", "allocate = 할당하다"),
    ("bingo caller --seed 1", "\r1\r", "1번 카드"),
    ("mines --preset expert --seed 1", "\r?c", "지뢰 확률"),
    ("mines --preset expert --seed 5", "\r???", "따라서"),
    ("mines --preset beginner --seed 65", "\x1b[5~\x1b[H\rjj\re\t", "이유를"),
    ("mines drill --seed 1", "\r?", "이렇게 풉니다"),
    ("mines --seed 1", "\rx", "이 명령으로"),
    ("mines", "t", "최다 연승"),
];

fn on_every_screen(variables: &str, flags: &str, check: impl Fn(&mut Terminal)) {
    for (arguments, keys, korean) in SCREENS {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::script(
            &sandbox,
            &format!("LC_ALL=ko_KR.UTF-8 {variables} exec \"$0\" {arguments} {flags}"),
            (80, 24),
        );
        check(terminal.see("F1").press(keys).see(korean));
    }
}

fn cells(terminal: &Terminal) -> impl Iterator<Item = vt100::Cell> {
    (0..24).flat_map(move |row| (0..80).map(move |column| terminal.cell((row, column))))
}

fn is_restored(terminal: &Terminal) -> bool {
    let screen = terminal.screen();
    let has_echo = format!("{:?}", terminal.master.get_termios().unwrap().local_flags)
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|flag| ["ECHO", "ICANON"].contains(flag))
        .count()
        == 2;
    has_echo
        && !screen.alternate_screen()
        && !screen.hide_cursor()
        && !screen.bracketed_paste()
        && screen.mouse_protocol_mode() == MouseProtocolMode::None
}

#[test]
fn no_wide_character_breaks_a_border() {
    on_every_screen("", "", |terminal| {
        let at = |row: u16, column: u16| terminal.cell((row, column)).contents().to_owned();
        // Bold boxes are the ones in front.
        let corners = (0..24)
            .flat_map(|row| (0..80).map(move |column| (row, column)))
            .filter(|&(row, column)| at(row, column) == "╭" && terminal.cell((row, column)).bold());
        for (top, left) in corners {
            let right = (left..80).find(|&column| at(top, column) == "╮").unwrap();
            let bottom = (top + 1..24).find(|&row| at(row, left) != "│").unwrap();
            assert_eq!([at(bottom, left), at(bottom, right)], ["╰", "╯"], "{}", terminal.rows().join("\n"));
            assert!((top + 1..bottom).all(|row| at(row, right) == "│"));
        }
    });
}

#[test]
fn ascii_draws_nothing_but_ascii_and_hangul() {
    on_every_screen("", "--ascii", |terminal| {
        let odd: String = terminal
            .rows()
            .concat()
            .chars()
            .filter(|letter| !letter.is_ascii() && letter.width() != Some(2))
            .collect();
        assert_eq!(odd, "");
    });
}

#[test]
fn no_color_sends_no_colour_and_sixteen_colours_send_no_more() {
    on_every_screen("NO_COLOR=1", "", |terminal| {
        assert!(
            cells(terminal).all(|cell| cell.fgcolor() == Color::Default && cell.bgcolor() == Color::Default)
        );
    });
    on_every_screen("TERM=linux", "", |terminal| {
        // Text has a colour only on a background of its own, so no theme can hide it.
        let is_fine = |colours| {
            matches!(colours, (Color::Default, Color::Default) | (Color::Idx(..16), Color::Idx(..16)))
        };
        assert!(
            cells(terminal)
                .filter(|cell| cell.has_contents())
                .all(|cell| is_fine((cell.fgcolor(), cell.bgcolor())))
        );
        assert!(!String::from_utf8_lossy(&terminal.bytes).contains("8;5;"));
    });
}

#[test]
fn without_colour_the_cursor_the_marks_and_the_flags_stay_distinct() {
    let sandbox = Sandbox::new();
    let mut mines = Terminal::script(&sandbox, "NO_COLOR=1 exec \"$0\" mines --preset expert", (80, 24));
    mines.see("F1").press("fl").see("Mines 98").settle();
    let (row, column) = mines.find("F · ");
    assert_eq!([0, 2, 4].map(|offset| mines.cell((row, column + offset)).inverse()), [false, true, false]);
    sandbox.write("words.txt", NINE_WORDS);
    let mut bingo = Terminal::script(&sandbox, "NO_COLOR=1 exec \"$0\" bingo --seed 1", (80, 24));
    bingo.see("F1").press("apple\r").see("Round 1").see("▸").see("✓");
    assert_eq!(cells(&bingo).filter(|cell| cell.contents() == "✓" && cell.inverse()).count(), 2);
}

#[test]
fn without_colour_the_chances_beside_numbers_stand_out() {
    let sandbox = Sandbox::new();
    let script = "NO_COLOR=1 exec \"$0\" mines --preset expert --seed 21";
    let mut mines = Terminal::script(&sandbox, script, (80, 24));
    mines.see("F1").press("\rc").see("okok18· ").see("Each · square: 21.8%").settle();
    let (row, column) = mines.find("ok18· ");
    let [near, next, far] = [0, 2, 4].map(|offset| mines.cell((row, column + offset)));
    assert!(near.bold() && next.bold() && !far.bold());
    assert_ne!(near.underline(), next.underline());
}

#[test]
fn any_size_gives_a_note_and_the_screen_is_intact_afterwards() {
    on_every_screen("", "", |terminal| {
        let before = terminal.rows()[1..].to_vec();
        terminal.resize(20, 5).see("너무").press("f\t?").redraw();
        terminal.resize(0, 0).resize(1, 1).redraw().resize(21, 6).see("너무");
        terminal.resize(80, 24).until("the same screen", |terminal| terminal.rows()[1..] == before);
    });
}

#[test]
fn a_key_release_and_a_pasted_block_play_no_move() {
    on_every_screen("", "", |terminal| {
        let before = terminal.rows()[3..].to_vec();
        // The releases of Enter, Space and Esc, as the kitty protocol reports them.
        terminal.press("\x1b[13;1:3u\x1b[32;1:3u\x1b[27;1:3u");
        terminal.press("\x1b[200~apple\rf q\rn\r\x1b[201~").see("붙여넣기");
        assert_eq!(terminal.rows()[3..], before);
    });
    Terminal::open(&Sandbox::new(), "bingo").press("\x1b[200~take off\r\x1b[201~").see("Your word: take off");
}

#[test]
fn ctrl_c_on_any_screen_restores_the_terminal() {
    on_every_screen("", "", |terminal| {
        assert!(!is_restored(terminal));
        assert!(terminal.press("\x03").exit_status().success());
        terminal.until("a restored terminal", is_restored);
    });
}

#[test]
fn quitting_a_signal_and_a_panic_restore_the_terminal() {
    let start = |sandbox: &Sandbox| {
        let mut terminal = Terminal::script(sandbox, "BINGOSWEEPER_TEST_PANIC=1 exec \"$0\" mines", (80, 24));
        terminal.see("F1");
        terminal
    };
    let sandbox = Sandbox::new();
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let mut terminal = start(&sandbox);
        assert!(terminal.signal(signal).exit_status().signal().is_some());
        terminal.until("a restored terminal", is_restored);
    }
    for (key, status) in
        [("q", 0), ("\x10", 101)].into_iter().take(if cfg!(debug_assertions) { 2 } else { 1 })
    {
        let mut terminal = start(&sandbox);
        assert_eq!(terminal.press(key).exit_status().exit_code(), status);
        terminal.until("a restored terminal", |terminal| {
            is_restored(terminal) && terminal.shows("panicked") == (status != 0)
        });
    }
}

#[test]
fn ctrl_z_suspends_and_fg_redraws() {
    let script = "set -m; \"$0\" mines --preset expert --seed 1; echo stopped with $?; read line; fg";
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::script(&sandbox, script, (80, 24));
    terminal.see("F1").press("\r").lose("Open any square").press("\x1a").see("stopped with 14");
    assert!(is_restored(&terminal));
    terminal
        .press("\r")
        .see("Paused")
        .press("p\t ")
        .see("Mines 98")
        .press("q")
        .until("the end", |terminal| !terminal.screen().alternate_screen());
}

#[test]
fn the_program_exits_when_the_terminal_goes_away_even_with_no_sighup() {
    for arguments in ["", "bingo", "mines"] {
        // The shell leads the session and outlives the hang-up, so the program is sent no signal.
        let sandbox = Sandbox::new();
        let (master, mut shell) =
            spawn(&sandbox, &format!("trap '' HUP; \"$0\" {arguments}; echo $? > status"), (80, 24));
        let (mut reader, mut seen, mut buffer) = (master.try_clone_reader().unwrap(), Vec::new(), [0; 4096]);
        while !String::from_utf8_lossy(&seen).contains("F1") {
            let length = reader.read(&mut buffer).unwrap();
            assert!(length > 0);
            seen.extend(&buffer[..length]);
        }
        drop((reader, master));
        wait_for_exit(shell.as_mut());
        assert_eq!(sandbox.read("status"), "0\n");
    }
}

#[test]
fn with_nowhere_to_write_there_is_a_warning_and_play_goes_on() {
    // A file in the way stands for a read-only directory, which would not stop root; a size limit of 0
    // stands for a full disk.
    for obstacle in ["touch data; export BINGOSWEEPER_SCORE_FILE=data/score.txt", "ulimit -f 0"] {
        let sandbox = Sandbox::new();
        let mut mines =
            Terminal::script(&sandbox, &format!("{obstacle}; exec \"$0\" mines --preset expert"), (80, 24));
        mines.see("F1").press("\r").see("Cannot save").press("\t ").see("Mines 98").see("NOT SAVED");
        mines.press("q").see("Not saved: unfinished games (1).");
        let mut bingo =
            Terminal::script(&sandbox, &format!("{obstacle}; exec \"$0\" bingo --seed 1"), (80, 24));
        bingo
            .see("so no game")
            .press(&format!("{LEFT}\r{RIGHT}\r{RIGHT}\r"))
            .see("You win")
            .see("Cannot write");
    }
}

#[test]
fn what_could_not_be_saved_is_written_once_the_disk_works() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "in the way");
    let mut terminal = Terminal::open(&sandbox, "mines --preset expert --seed 1");
    terminal.press("\r").see("Cannot save").press("\t ").see("Mines 98").see("NOT SAVED");
    std::fs::remove_file(sandbox.path("data")).unwrap();
    terminal.lose("NOT SAVED").signal(Signal::KILL).exit_status();
    Terminal::open(&sandbox, "").click_on("Continue").see("Mines 98");
}

#[test]
fn letter_keys_work_with_the_korean_input_method_on() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "mines");
    terminal.press("ㄹ").see("Mines 9").press("ㅣ라ㄹ").see("Mines 7").press("ㅂ");
    assert!(terminal.exit_status().success());
}

#[test]
fn the_language_is_chosen_on_the_main_page_and_the_flag_goes_first() {
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, "").click_on("Language").see("판 크기");
    Terminal::open(&sandbox, "mines").see("지뢰 10");
    Terminal::open(&sandbox, "mines --lang en").see("Mines 10");
}
