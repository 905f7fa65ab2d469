//! The server behind the screens.

use std::net::TcpStream;

use qrcode::{Color, EcLevel, QrCode};

use crate::http::{Client, request};
use crate::pty::{ESC, Terminal};
use crate::server::with_nine_words;

fn link(terminal: &Terminal) -> String {
    terminal.rows().iter().map(|row| row.trim()).find(|row| row.starts_with("http")).unwrap().to_owned()
}

fn status_with_key_of(link: &str, port: u16) -> u16 {
    let bearer = format!("Authorization: Bearer {}", link.split_once('#').unwrap().1);
    Client::connect(port).send(&request("GET /api/view", &[&bearer], "")).status
}

#[test]
fn the_main_page_starts_a_server_that_runs_until_it_is_stopped() {
    let sandbox = with_nine_words();
    let mut terminal = Terminal::open(&sandbox, "");
    terminal.press("pc").see("The link below");
    let old = link(&terminal);
    let port = old.strip_prefix("http://127.0.0.1:").unwrap().split_once('/').unwrap().0.parse().unwrap();
    terminal.press(ESC).see("running");
    assert_eq!(status_with_key_of(&old, port), 200);
    terminal.press("pnn").see("The key is replaced");
    assert_eq!(status_with_key_of(&old, port), 401);
    terminal.press("s").see("same plan");
    assert!(TcpStream::connect(("127.0.0.1", port)).is_err());
}

#[test]
fn the_code_of_the_link_is_whole_at_80_by_24() {
    let sandbox = with_nine_words();
    let mut terminal = Terminal::open(&sandbox, "serve --port 0 --url http://192.168.100.100:8470");
    terminal.see("plain HTTP");
    let code = QrCode::with_error_correction_level(link(&terminal), EcLevel::L).unwrap();
    let rows = terminal.rows();
    let is_light = |x: usize, y: usize| {
        let light = if y.is_multiple_of(2) { "█▀" } else { "█▄" };
        rows[1 + y / 2].chars().nth(x).is_some_and(|half| light.contains(half))
    };
    let side = code.width() + 8;
    for (x, y) in (0..side * side).map(|place| (place % side, place / side)) {
        let is_border = [x, y].iter().any(|at| !(4..side - 4).contains(at));
        assert_eq!(is_light(x, y), is_border || code[(x - 4, y - 4)] == Color::Light, "{x},{y}");
    }
}
