//! A teacher at the terminal, with pupils on the real server.

use serde_json::json;

use crate::class::answer_rightly;
use crate::http::{Client, request};
use crate::pty::{DOWN, ESC, Terminal};
use crate::sandbox::Sandbox;
use crate::server::{Seat, with_nine_words};

/// By what the lobby shows.
fn join(terminal: &Terminal, name: &str) -> Seat {
    let (rows, is_digit) = (terminal.rows(), |letter: char| letter.is_ascii_digit());
    let code = rows[0].split_whitespace().last().unwrap();
    let address = rows[1..]
        .iter()
        .flat_map(|row| row.split(' '))
        .find(|word| word.contains(':') && word.starts_with(is_digit));
    let port = address.unwrap().split_once(':').unwrap().1.parse().unwrap();
    let body = json!({ "code": code, "name": name }).to_string();
    Seat::with_key(port, &Client::connect(port).send(&request("POST /api/join", &[], &body)).json()["key"])
}

#[test]
fn from_the_shelf_two_keys_open_a_lesson_and_a_third_calls() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "");
    terminal.press(&format!("{DOWN}\r{DOWN}{DOWN} c\r")).see("Pupils: 0");
    // On a computer with no network, a notice covers the code until a key is pressed.
    terminal.press("x").see("· Code ").settle();
    let mina = join(&terminal, "김민수");
    terminal.see("김민수").press("\r").see("0 of 1 answered");
    mina.command("answer", Some("zebra"));
    terminal.see("1 of 1 answered").press("\r").see("1 zebra ×1").press("1").see("1 of 1 right");
    assert_eq!(mina.view()["verdict"], "right");
    terminal.press("h").lose("zebra").press(ESC).see("Esc again").press(ESC).see("Tick the units");
    assert_eq!(mina.view()["stage"], "home");
}

#[test]
fn the_terminal_follows_a_browser_and_the_report_prints_a_sheet() {
    let sandbox = with_nine_words();
    let mut terminal = Terminal::open(&sandbox, "class host --port 0");
    terminal.see("Only this computer can join");
    let [mina, jun] = ["Mina", "Jun"].map(|name| join(&terminal, name));
    terminal.press("b").see("off the projector").press("b").see("/?t=");
    let key = terminal.rows().iter().find_map(|row| Some(row.split_once('#')?.1.trim().to_owned())).unwrap();
    let browser = Seat::with_key(mina.port, &json!(key));
    terminal.press(ESC).see("Pupils: 2");
    browser.command("next", None);
    answer_rightly(&mina);
    // With the Korean input method on, `p` comes as ㅔ.
    terminal.see("Waiting for Jun").press("ㅔ\r\r").see("1 of 1 answered");
    jun.command("answer", Some("zebra"));
    let term = browser.command("next", None)["term"].as_str().unwrap().to_owned();
    terminal.see("1 of 2 right").press("rr\t").see("missed by 1 of 2").press("p").see("hardest-1.html");
    assert!(
        !sandbox.read("hardest-1.html").contains(&term) && sandbox.read("hardest-key-1.html").contains(&term)
    );
    terminal.press(&format!("{ESC}bb")).see(&key).press("n").lose(&key);
    assert_eq!(browser.get("view").status, 401);
}

#[test]
fn while_nobody_arrives_the_screen_says_what_to_try() {
    let sandbox = with_nine_words();
    let mut terminal = Terminal::open(&sandbox, "class host --port 0 --url http://192.168.100.100:8470");
    terminal.see("192.168.100.100:8470").see("hotspot").see("▄").press("\t").see("127.0.0.1:");
    join(&terminal, "Mina");
    terminal.lose("hotspot");
}

#[test]
fn the_shelf_asks_how_many_cards_and_keeps_their_key_apart() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "");
    terminal.press(&format!("{DOWN}\r{DOWN}{DOWN} c{}\r", DOWN.repeat(4))).see("How many cards?");
    terminal.press("0\r").press("\x7f7\rFriday\r").see("of the 699 words");
    let cards = sandbox.read("cards-1.html");
    assert!(cards.matches("<b>Friday</b>").count() == 7 && !cards.contains("Caller's list"));
    assert!(sandbox.read("cards-key-1.html").contains("Caller's list"));
}
