//! `study` line by line, and what a teacher prints.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout};

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, fixture};

fn with_list(name: &str, words: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    let terms = [
        "apple", "river", "house", "bread", "cloud", "stone", "tiger", "grape", "onion", "shoe", "moon",
        "salt",
    ];
    let meanings = ["사과", "강", "집", "빵", "구름", "돌", "호랑이", "포도", "양파", "신발", "달", "소금"];
    let rows = terms.iter().zip(meanings).take(words).map(|(term, meaning)| format!("{term},{meaning}\n"));
    sandbox.write(name, rows.collect::<String>());
    sandbox
}

fn named<'a>(events: &'a [Value], name: &str) -> Vec<&'a Value> {
    events.iter().filter(|event| event["event"] == name).collect()
}

/// A running `study --plain --json`, played by someone who knows every word.
struct Copy {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
    words: Value,
}

impl Copy {
    fn start(sandbox: &Sandbox, list: &str) -> Self {
        let words = sandbox.run(&format!("words --json {list}")).json().remove(0);
        let mut child = sandbox.command(&format!("study --plain --json --words {list}")).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()).lines(), child, words }
    }

    /// The last event before the next prompt, or before the end.
    fn listen(&mut self) -> Value {
        let events = self.output.by_ref().map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        events.take_while(|event| event["event"] != "prompt").last().unwrap()
    }

    fn say(&mut self, line: &str) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.listen()
    }

    /// Gives the `done` event.
    fn finish(mut self) -> Value {
        let mut event = self.listen();
        while event["event"] != "done" {
            let word =
                self.words["words"].as_array().unwrap().iter().find(|word| word["meaning"] == event["clue"]);
            let answer = word.map_or("", |word| word["term"].as_str().unwrap()).to_owned();
            event = self.say(&answer);
        }
        assert!(self.child.wait().unwrap().success());
        event
    }
}

#[test]
fn a_whole_day_is_kept_and_its_words_come_back() {
    let mut sandbox = with_list("단어장.csv", 12);
    let done = Copy::start(&sandbox, "단어장.csv").finish();
    assert_eq!([&done["asked"], &done["right"]], [24, 24]);
    assert_eq!(sandbox.read("score.txt"), "0 0 0\n1 1 0\n2 2 0\n");
    assert_eq!(Copy::start(&sandbox, "단어장.csv").finish()["asked"], 0);
    sandbox.now = "2026-12-27T12:00:00";
    assert_eq!(Copy::start(&sandbox, "단어장.csv").finish()["right"], 12);
}

#[test]
fn a_copy_that_was_left_open_does_not_put_a_finished_day_back() {
    let sandbox = with_list("list.csv", 9);
    let mut left_open = Copy::start(&sandbox, "list.csv");
    assert_eq!(left_open.listen()["event"], "meet");
    Copy::start(&sandbox, "list.csv").finish();
    assert_eq!(left_open.say("")["right_today"], 18);
    assert!(
        String::from_utf8(left_open.child.wait_with_output().unwrap().stderr)
            .unwrap()
            .contains("Another screen")
    );
    let plan = sandbox.run("study --plain --json --words list.csv").json().remove(0);
    assert_eq!(plan, json!({"event": "plan", "due": 0, "new": 0}));
}

#[test]
fn a_day_is_told_in_events() {
    let sandbox = with_list("list.csv", 1);
    let events = sandbox.feed("study --words list.csv --plain --json", "!\napplle\napple\n").json();
    let expected = json!([
        {"event": "plan", "due": 0, "new": 1},
        {"event": "meet", "term": "apple", "meaning": "사과", "reading": null, "example": null},
        {"event": "prompt"},
        {"event": "ask", "kind": "type", "form": "term", "clue": "사과", "choices": null, "by": null},
        {"event": "prompt"},
        {"event": "graded", "verdict": "near", "term": null, "meaning": null, "synonym": false, "near": "spelling"},
        {"event": "prompt"},
        {"event": "graded", "verdict": "right", "term": "apple", "meaning": "사과", "synonym": false, "near": null},
        {"event": "done", "asked": 1, "right": 1, "claimed": 0, "asked_today": 1, "right_today": 1},
    ]);
    assert_eq!(Value::Array(events), expected);
}

#[test]
fn a_player_who_knows_nothing_loses_every_game() {
    let sandbox = with_list("list.csv", 9);
    let events = sandbox.feed("study --words list.csv --plain --json", &"?\n".repeat(99)).json();
    assert_eq!((named(&events, "deal").len(), named(&events, "ask").len()), (5, 45));
    let callers: Vec<&Value> = named(&events, "ask")[..2].iter().map(|ask| &ask["by"]).collect();
    assert_eq!(callers, ["player", "computer"]);
    assert!(named(&events, "end").iter().all(|end| end["result"] == "loss" && end["computer_lines"] == 8));
    assert_eq!(sandbox.run("bingo score --json").json()[0]["losses"], 5);
}

#[test]
fn looking_at_progress_writes_nothing_and_shows_what_studying_then_stores() {
    let sandbox = Sandbox::new();
    sandbox.write("deck.apkg", std::fs::read(fixture("history-new.apkg")).unwrap());
    sandbox.write("spanish.csv", "dog,perro\ncat,gato\nsun,sol\n");
    let progress = || sandbox.run("bingo progress --csv --swap --words deck.apkg").stdout;
    let before = progress();
    assert!(sandbox.run("bingo progress --csv --words spanish.csv").stdout.contains("perro"));
    assert!(!sandbox.path("data").exists());
    assert!(before.lines().skip(1).any(|row| !row.contains(",new,")), "{before}");
    sandbox.run("study --plain --swap --words deck.apkg");
    assert!(sandbox.path("data").exists());
    assert_eq!(progress(), before);
}

#[test]
fn progress_that_cannot_be_read_is_an_error_and_stops_no_other_game() {
    let sandbox = with_list("words.txt", 9);
    sandbox.feed("study --plain", "\n");
    let database = sandbox.path("data/bingosweeper.db");
    rusqlite::Connection::open(&database).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = std::fs::read(&database).unwrap();
    for command in ["study --plain", "study test --plain", "bingo progress --csv", "mines times --csv"] {
        let output = sandbox.run(command);
        assert!(output.status == 1 && output.stdout.is_empty(), "{command}");
        assert!(
            output.stderr.contains("Cannot read your progress") && output.stderr.contains("newer"),
            "{command}"
        );
    }
    let mines = sandbox.feed("mines --plain --json --mines 0", "0,0\n");
    assert_eq!((mines.status, &mines.json().pop().unwrap()["won"]), (0, &json!(true)));
    assert_eq!(sandbox.run("bingo --plain --json").json()[0]["event"], "deal");
    assert!(std::fs::read(&database).unwrap() == before);
}

#[test]
fn a_wrong_flag_names_the_way_out() {
    let sandbox = Sandbox::new();
    for (flags, advice) in [
        ("--until 2026-12-24", "today or a later"),
        ("--until 25/12", "YYYY-MM-DD"),
        ("--new -1", "0 or more"),
    ] {
        let output = sandbox.run(&format!("study --plain {flags}"));
        assert!(output.status == 2 && output.stderr.contains(advice), "{flags}: {}", output.stderr);
    }
}

#[test]
fn a_sheet_has_its_answers_in_the_key_only_and_words_stay_text() {
    let sandbox = Sandbox::new();
    sandbox.write("list.tsv", "apple\t사과\nless than\t작다 (a < b & c)\n");
    let page = sandbox.run("study sheet --words list.tsv --seed 1").stdout;
    let (test, key) = page.split_once("<section class=\"key\">").unwrap();
    assert!(test.contains("a &lt; b &amp; c") && !test.contains("apple") && key.contains("apple"));
    assert_eq!(sandbox.run("study sheet --words list.tsv --output list.tsv").status, 1);
}

#[test]
fn the_caller_checks_the_cards_that_were_printed_or_none() {
    let sandbox = with_list("-x.csv", 11);
    let printed = sandbox.run("bingo cards --words=-x.csv --output cards.html").stderr;
    let command =
        printed.lines().last().unwrap().strip_prefix("bingosweeper ").unwrap().to_owned() + " --plain";
    let card = sandbox.feed(&command, "1\n").stdout;
    assert!(card.starts_with("Card 1"), "{card}");
    let seed = command.split(' ').skip_while(|&word| word != "--seed").nth(1).unwrap();
    let (with_seed, with_neither) =
        (format!("bingo caller --plain --words=-x.csv --seed {seed}"), "bingo caller --plain --words=-x.csv");
    sandbox.write("-x.csv", sandbox.read("-x.csv") + "salt,소금\n");
    for command in [&command, &with_seed, with_neither] {
        assert_eq!(sandbox.feed(command, "1\n").stdout, card, "{command}");
    }
    assert_eq!(with_list("-x.csv", 11).feed(&command, "1\n").stdout, card);
    assert!(with_list("-x.csv", 12).feed(&command, "1\n").stderr.contains("give other cards"));
    let loose = with_list("-x.csv", 11).feed(with_neither, "\n1\n");
    assert!(loose.stdout.lines().count() == 1 && loose.stderr.contains("no card can be checked"));
}

#[test]
fn the_sieve_asks_before_it_shows_and_minutes_cut_the_plan() {
    let sandbox = with_list("words.txt", 12);
    let events =
        sandbox.feed("study --plain --json --sieve --minutes 1 --retention 90", "apple\n?\nhouse\n").json();
    assert_eq!(events[0], json!({"event": "plan", "due": 0, "new": 3, "minutes": 1}));
    let kinds: Vec<&Value> = named(&events, "ask").into_iter().map(|ask| &ask["kind"]).collect();
    assert!(kinds == ["type", "type", "type", "choose"] && named(&events, "meet").is_empty(), "{events:?}");
    let progress = sandbox.run("bingo progress --csv").stdout;
    assert!(progress.contains("\"사과\",known,1,0") && progress.contains("\"강\",new,0,0"), "{progress}");
    for flags in ["--minutes 0", "--minutes -5", "--retention 0.9", "--retention 100"] {
        assert_eq!(sandbox.run(&format!("study --plain {flags}")).status, 2, "{flags}");
    }
}

#[test]
fn an_export_is_an_apkg_and_never_replaces_its_list() {
    let sandbox = with_list("words.txt", 9);
    assert_eq!(sandbox.run("study export --output words.txt").status, 2);
    assert!(sandbox.run("study export --output deck.apkg").stderr.contains("words (9), reviews (0)"));
    let words = |file| sandbox.run(&format!("words --json {file}")).json().remove(0)["words"].take();
    assert_eq!(words("deck.apkg"), words("words.txt"));
    assert_eq!(sandbox.run("study export --words deck.apkg --output deck.apkg").status, 1);
}

#[test]
fn a_deck_is_studied_in_the_direction_of_its_history() {
    let sandbox = Sandbox::new();
    sandbox.write("deck.apkg", std::fs::read(fixture("history-new.apkg")).unwrap());
    let form = |flags| {
        let events =
            sandbox.feed(&format!("study --words deck.apkg --plain --json {flags}"), &"\n".repeat(20)).json();
        named(&events, "ask")[0]["form"].clone()
    };
    assert_eq!([form(""), form("--ask term")], ["meaning", "term"]);
}
