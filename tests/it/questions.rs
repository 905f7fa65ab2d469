//! Languages, forms of question and the learner's own verdicts, line by line.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, fixture};

fn with_deck(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(name, std::fs::read(fixture(&format!("study/{name}"))).unwrap());
    sandbox
}

/// The events of a study command that gets `lines`, without the prompts.
fn play(sandbox: &Sandbox, arguments: &str, lines: &[&str]) -> Vec<Value> {
    let input: String = lines.iter().map(|line| format!("{line}\n")).collect();
    let events = sandbox.feed(&format!("study {arguments} --plain --json"), &input).json();
    events.into_iter().filter(|event| event["event"] != "prompt").collect()
}

fn names(events: &[Value]) -> String {
    events.iter().map(|event| event["event"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_note_names_learning_until_it_is_given() {
    let sandbox = with_deck("german.apkg");
    let [released, german] =
        ["", " --learning de"].map(|flag| sandbox.run(&format!("words german.apkg --json{flag}")));
    assert!(released.stderr.contains("--learning de") && german.stderr.is_empty());
    assert_eq!(released.json()[0]["languages"], json!({"term": "en", "meaning": "de"}));
    assert_eq!(german.json()[0]["languages"], json!({"term": "de", "meaning": "en"}));
    assert_eq!(sandbox.run("words german.apkg --learning de;ls").status, 2);
}

#[test]
fn a_near_answer_names_its_slip_and_undo_asks_again() {
    let arguments = "--words german.apkg --learning de --new 1";
    let events = play(&with_deck("german.apkg"), arguments, &["!", "die Hund", "Katze", "/undo", "der Hund"]);
    assert_eq!(names(&events), "plan meet ask graded graded ask undone ask graded done");
    assert_eq!([&events[2]["form"], &events[3]["near"], &events[4]["verdict"]], ["term", "article", "wrong"]);
    assert_eq!([&events[9]["asked"], &events[9]["right_today"]], [1, 1]);
}

#[test]
fn a_meaning_is_revealed_only_to_a_script_that_asks_for_it() {
    let day = |flag: &str, lines: &[&str]| {
        play(
            &with_deck("japanese.apkg"),
            &format!("--words japanese.apkg --new 1 --ask meaning{flag}"),
            lines,
        )
    };
    assert_eq!(names(&day("", &["!", "dine"])), "plan meet ask graded ask");
    let events = day(" --self-grade", &["!", "dine", "maybe", "y"]);
    assert_eq!(names(&events), "plan meet ask reveal graded done");
    assert_eq!(events[3], json!({"event": "reveal", "term": "食べる", "meaning": "to eat"}));
    let test = "test --words japanese.apkg --count 2 --swap --self-grade";
    let events = play(&with_deck("japanese.apkg"), test, &["one", "other", "y", "n"]);
    assert_eq!(names(&events), "ask graded ask graded reveal reveal done");
    assert_eq!([&events[6]["right"], &events[6]["claimed"]], [0, 1]);
}

#[test]
fn a_cloze_in_two_places_is_one_gap() {
    let events =
        play(&with_deck("german-cloze.apkg"), "test --words german-cloze.apkg --ask gap", &["fängt an"; 5]);
    let place =
        events.iter().position(|event| event["clue"] == "Der Film ____ um acht ____. (begin)").unwrap();
    assert_eq!([&events[place]["form"], &events[place + 1]["verdict"]], ["gap", "right"]);
}

#[test]
fn what_is_kept_is_the_next_days_plan_until_its_test_has_passed() {
    let mut sandbox = with_deck("german.apkg");
    play(&sandbox, "--words german.apkg --learning de --until +2 --new 0 --keep", &[]);
    let events = play(&sandbox, "--new 0", &[]);
    assert_eq!((&events[0]["new"], &events[1]["term"]), (&json!(20), &json!("der Hund")));
    sandbox.now = "2027-01-30T12:00:00";
    assert_eq!(play(&sandbox, "--new 0", &[])[0]["new"], 0);
}

#[cfg(unix)]
#[test]
fn a_dictation_is_spoken_in_its_language_and_gives_way_if_no_voice_works() {
    use std::io::Write;

    let sandbox = with_deck("german.apkg");
    let first_question = |voice: &str| {
        let mut command = sandbox
            .command("study test --words german.apkg --learning de --ask listen --seed 1 --plain --json");
        let child = command.env("BINGOSWEEPER_SPEAK", voice).spawn().unwrap();
        child.stdin.as_ref().unwrap().write_all(b"?\n").unwrap();
        let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>()
    };
    let events = first_question("sh -c 'echo $BINGOSWEEPER_SPEAK_LANGUAGE $(cat) >> spoken.txt'");
    let spoken = sandbox.read("spoken.txt");
    let word = spoken.lines().next().unwrap().strip_prefix("de ").unwrap();
    assert!(events[0]["form"] == "listen" && events[2]["term"].as_str().unwrap().starts_with(word));
    assert_eq!(first_question("no-such-voice")[0]["form"], "term");
}

/// The second release took the English of this deck for its term, so its Japanese was typed with `--swap`.
#[test]
fn what_an_earlier_release_taught_the_other_way_round_is_not_new() {
    let mut sandbox = with_deck("japanese.apkg");
    std::fs::create_dir_all(sandbox.path("data")).unwrap();
    std::fs::copy(fixture("study/japanese-swapped-v4.db"), sandbox.path("data/bingosweeper.db")).unwrap();
    let plan = |sandbox: &Sandbox| play(sandbox, "--words japanese.apkg", &[]).remove(0);
    assert_eq!(plan(&sandbox), json!({"event": "plan", "due": 0, "new": 0}));
    sandbox.now = "2026-12-28T12:00:00";
    assert_eq!(plan(&sandbox), json!({"event": "plan", "due": 12, "new": 0}));
}
