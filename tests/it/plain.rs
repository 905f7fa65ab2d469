//! `bingo --plain`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::sandbox::{NINE_WORDS, Sandbox};

fn entries(board: &[(String, String)]) -> String {
    board.iter().map(|(term, _)| format!("{term}\n")).collect()
}

#[test]
fn a_game_in_json_has_the_documented_events() {
    let sandbox = Sandbox::new();
    let board = sandbox.board("--seed 1");
    let input = format!("\n{0}x\nzzzzzz\n{0}\n{0}\n{1}", board[0].0, entries(&board[1..]));
    let events = sandbox.feed("bingo --plain --json --seed 1", &input).json();
    let kinds: Vec<&str> = events.iter().map(|event| event["event"].as_str().unwrap()).collect();
    assert_eq!(
        kinds[..12],
        [
            "deal", "prompt", "prompt", "rejected", "prompt", "rejected", "prompt", "call", "call", "round",
            "prompt", "rejected"
        ]
    );
    assert_eq!((&events[0]["size"], &events[0]["seed"]), (&json!(3), &json!(1)));
    assert_eq!(
        events[3],
        json!({"event": "rejected", "text": format!("{}x", board[0].0), "reason": "unknown", "suggestion": board[0].0})
    );
    assert_eq!((&events[5]["suggestion"], &events[11]["reason"]), (&Value::Null, &json!("already_called")));
    assert_eq!(
        events[7],
        json!({"event": "call", "by": "player", "term": board[0].0, "meaning": board[0].1})
    );
    assert_eq!(events[9], json!({"event": "round", "player_lines": 0, "computer_lines": 0}));
    assert_eq!(
        (
            &events.last().unwrap()["result"],
            events.last().unwrap()["computer_board"].as_array().unwrap().len()
        ),
        (&json!("win"), 3)
    );
    assert_eq!(sandbox.read("score.txt"), "0 0 0\n1 1 0\n");
}

#[test]
fn the_score_is_the_last_line() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("bingo score --json").stdout.ends_with("\"win_rate\":null}\n"));
    sandbox.write("score.txt", include_str!("../../score.txt.example"));
    assert_eq!(
        sandbox.run("bingo score --json").stdout,
        "{\"games\":5,\"wins\":4,\"losses\":1,\"win_rate\":0.8}\n"
    );
}

#[test]
fn strict_rules_lose_turns_and_the_computer_can_go_first() {
    let sandbox = Sandbox::new();
    let events = sandbox
        .feed("bingo --plain --json --seed 1 --strict --smart --first computer --lines 2", &"zzz\n".repeat(9))
        .json();
    assert_eq!(events[1]["by"], "computer");
    assert_eq!(
        (&events[events.len() - 2]["computer_lines"], &events[events.len() - 1]["result"]),
        (&json!(2), &json!("loss"))
    );
}

#[test]
fn a_game_given_up_records_nothing_and_a_bad_score_file_stops_no_game() {
    let sandbox = Sandbox::new();
    assert_eq!((sandbox.run("bingo --plain").status, sandbox.read("score.txt")), (0, "0 0 0\n".into()));
    sandbox.write("other.txt", "1 1 0\nbroken\n");
    let output =
        sandbox.feed("bingo --plain --seed 1 --score-file other.txt", &entries(&sandbox.board("--seed 1")));
    assert!(
        output.status == 0
            && output.stdout.contains("You win")
            && output.stderr.matches("other.txt, line 2").count() == 1
    );
    assert_eq!(
        (sandbox.read("other.txt"), sandbox.run("bingo score --score-file other.txt").status),
        ("1 1 0\nbroken\n".into(), 1)
    );
}

#[test]
fn games_that_end_together_are_all_counted() {
    let sandbox = Sandbox::new();
    let input = entries(&sandbox.board("--seed 1"));
    std::thread::scope(|scope| {
        (0..8).for_each(|_| _ = scope.spawn(|| sandbox.feed("bingo --plain --seed 1", &input)));
    });
    assert_eq!(sandbox.read("score.txt").lines().last(), Some("8 8 0"));
}

#[test]
fn recall_is_played_line_by_line() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", NINE_WORDS);
    let board = sandbox.board("--recall --seed 1");
    let text = sandbox.feed("bingo --plain --recall --seed 1", "? 2\n/computer\n").stdout;
    assert!(
        board.iter().all(|(term, meaning)| !text.contains(term) && text.contains(meaning))
            && text.contains("Hint for")
    );
    let mut child = sandbox.command("bingo --plain --json --recall --seed 1").spawn().unwrap();
    let (mut input, mut events) = (child.stdin.take().unwrap(), Vec::<Value>::new());
    let mut script = ["?", "?"].into_iter().chain(board.iter().map(|word| word.0.as_str()));
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        events.push(serde_json::from_str(&line.unwrap()).unwrap());
        match &events[..] {
            [.., find, prompt] if prompt["event"] == "prompt" && find["event"] == "find" => {
                writeln!(input, "{}", board.iter().position(|word| word.0 == find["term"]).unwrap() + 1)
                    .unwrap();
            }
            [.., prompt] if prompt["event"] == "prompt" => {
                writeln!(input, "{}", script.next().unwrap()).unwrap();
            }
            _ => {}
        }
    }
    assert!(child.wait().unwrap().success() && events[0]["board"][0][0]["term"].is_null());
    assert_eq!(events.last().unwrap()["missed"], json!([{"term": board[0].0, "meaning": board[0].1}]));
    assert!(sandbox.run("bingo progress --csv").stdout.contains(",learning,1,0,"));
}
