//! `study` line by line, and what a teacher prints.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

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

#[test]
fn a_day_is_told_in_events() {
    let sandbox = with_list("list.csv", 1);
    let events = sandbox.feed("study --words list.csv --plain --json", "!\napplle\napple\n").json();
    let expected = json!([
        {"event": "plan", "due": 0, "new": 1},
        {"event": "meet", "term": "apple", "meaning": "사과", "reading": null, "example": null},
        {"event": "prompt"},
        {"event": "ask", "kind": "type", "clue": "사과", "choices": null, "by": null},
        {"event": "prompt"},
        {"event": "graded", "verdict": "near", "term": null, "meaning": null, "synonym": false},
        {"event": "prompt"},
        {"event": "graded", "verdict": "right", "term": "apple", "meaning": "사과", "synonym": false},
        {"event": "done", "asked": 1, "right": 1, "asked_today": 1, "right_today": 1},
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
