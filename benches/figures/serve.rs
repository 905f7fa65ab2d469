//! An answer's round trip on loopback, as the page makes it, and the server at rest.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::http::{Client, request};
use crate::{IDLE, PROGRAM, peak_memory, spread, timed, wake_ups};

const ANSWERS: usize = 1000;
/// The server closes a connection that is not used again within 10 seconds.
const SETTLING: Duration = Duration::from_secs(11);

/// Gives the server, and its first line.
pub fn start(folder: &Path, arguments: &[&str]) -> (Child, Value) {
    let mut server = Command::new(PROGRAM)
        .args(arguments)
        .args(["--json", "--port", "0", "--seed", "1"])
        .current_dir(folder)
        .env("BINGOSWEEPER_DATA_DIR", folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, serde_json::from_str(&line).unwrap())
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let (mut server, listening) = start(folder.path(), &["serve", "--deck", "all"]);
    let port = listening["port"].as_u64().unwrap() as u16;
    let bearer = format!("Authorization: Bearer {}", listening["key"].as_str().unwrap());
    let mut events = Client::connect(port);
    events.send(&request("GET /api/events?page", &[&bearer], ""));
    let first_view = events.event().unwrap();
    std::thread::spawn(move || while events.event().is_some() {});
    println!("{ANSWERS} answers: {}", spread(&mut study(Client::connect(port), &bearer, first_view)));
    std::thread::sleep(SETTLING);
    println!("wake-ups in {IDLE:?} with a phone listening: {}", wake_ups(server.id()));
    println!("resident: {}", peak_memory(server.id()));
    server.kill().unwrap();
    server.wait().unwrap();
}

/// Gives the time of each answer. The learner knows what they have met, and gives up one question in ten.
fn study(mut client: Client, bearer: &str, mut view: Value) -> Vec<Duration> {
    let (mut terms, mut times) = (HashMap::new(), Vec::new());
    while times.len() < ANSWERS {
        if view["stage"] == "meet" {
            terms.insert(view["meaning"].to_string(), view["term"].clone());
        }
        let known = terms.get(&view["clue"].to_string());
        let (verb, text) = match (view["stage"].as_str().unwrap(), known) {
            ("home", _) => ("study", Value::Null),
            ("done", _) => ("more", Value::Null),
            ("ask", Some(term)) if times.len() % 10 > 0 => ("answer", term.clone()),
            ("ask", _) => ("answer", json!("?")),
            _ => ("next", Value::Null),
        };
        let body = json!({ "turn": view["turn"], "do": verb, "text": text }).to_string();
        let (response, time) = timed(|| client.send(&request("POST /api/command?page", &[bearer], &body)));
        assert_eq!(response.status, 200);
        times.extend((verb == "answer").then_some(time));
        view = response.json();
    }
    times
}
