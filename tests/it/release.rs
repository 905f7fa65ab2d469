//! What each release offered still holds. If a test here fails, the change is at fault, not the fixture.

use std::cell::RefCell;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, fixture};

const FIRST: &str = "release-df410e4";
const SECOND: &str = "release-f306f59";

thread_local! {
    static PRINTED: RefCell<String> = const { RefCell::new(String::new()) };
}

/// A user's program for each release, with its printing caught.
#[allow(clippy::too_many_lines, clippy::excessive_nesting, clippy::unneeded_struct_pattern)]
mod programs {
    use super::{FIRST, PRINTED, SECOND, recorded};

    macro_rules! print {
        ($($part:tt)*) => { super::PRINTED.with_borrow_mut(|text| *text += &format!($($part)*)) };
    }
    macro_rules! println {
        ($($part:tt)*) => { print!("{}\n", format_args!($($part)*)) };
    }

    mod first {
        include!("../fixtures/release-df410e4/program.rs");
        pub const MAIN: fn() = main;
    }

    mod second {
        include!("../fixtures/release-f306f59/program.rs");
        pub const MAIN: fn() = main;
    }

    #[test]
    fn compile_and_print_the_same() {
        for (release, main) in [(FIRST, first::MAIN), (SECOND, second::MAIN)] {
            main();
            assert_eq!(PRINTED.take(), recorded(release, "program.out"));
        }
    }
}

fn recorded(release: &str, name: &str) -> String {
    fs::read_to_string(fixture(release).join(name)).unwrap()
}

/// Whether `new` is `old`, but for fields that its objects have gained.
fn extends(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(name, old)| new.get(name).is_some_and(|new| extends(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| extends(new, old))
        }
        _ => new == old,
    }
}

fn with_list(release: &str) -> (Sandbox, Value) {
    let record: Value = serde_json::from_str(&recorded(release, "commands.json")).unwrap();
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", record["list.txt"].as_str().unwrap());
    (sandbox, record)
}

/// With the release's data directory, on the day that it was last used.
fn with_data(release: &str) -> Sandbox {
    let (mut sandbox, _) = with_list(release);
    copy(&fixture(release).join("data"), &sandbox.path("data"));
    sandbox.now = if release == FIRST { "2026-12-25T12:00:00" } else { "2026-12-24T12:00:00" };
    sandbox
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        return fs::write(to, fs::read(from).unwrap()).unwrap();
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

/// The records have lost their carriage returns.
fn printed(sandbox: &Sandbox, command: &str) -> String {
    sandbox.run(command).stdout.replace('\r', "")
}

fn check_commands(release: &str) {
    let (sandbox, record) = with_list(release);
    for case in record["cases"].as_array().unwrap() {
        let [command, stdin, stdout] =
            ["command", "stdin", "stdout"].map(|name| case[name].as_str().unwrap());
        let output = sandbox.feed(command, stdin);
        assert_eq!(output.status, case["status"], "{command}");
        if !command.contains("--json") {
            assert_eq!(output.stdout, stdout, "{command}");
            continue;
        }
        let old = stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert!(extends(&Value::Array(output.json()), &Value::Array(old)), "{command}: {}", output.stdout);
    }
}

#[test]
fn the_commands_of_the_first_release_give_the_same_output() {
    check_commands(FIRST);
}

#[test]
fn the_commands_of_the_second_release_give_the_same_output() {
    check_commands(SECOND);
}

#[test]
fn the_data_of_the_first_release_is_taken_in_once() {
    let sandbox = with_data(FIRST);
    for _ in 0..2 {
        let output = sandbox.run("bingo progress --csv --words list.txt");
        assert_eq!(output.stdout.replace('\r', ""), recorded(FIRST, "progress.csv"));
        assert_eq!(output.stderr, "");
        assert_eq!(printed(&sandbox, "mines times --csv").lines().count(), 2);
    }
}

#[test]
fn the_progress_and_the_games_of_the_second_release_are_exported_as_they_were() {
    let sandbox = with_data(SECOND);
    sandbox.write("spanish.csv", recorded(SECOND, "spanish.csv"));
    for (command, record) in [
        // This file is gone, so its words and their changes come from the shelf.
        ("bingo progress --csv --words /home/learner/list.txt", "progress.csv"),
        ("bingo progress --csv --words spanish.csv", "progress-spanish.csv"),
        ("mines times --csv", "times.csv"),
    ] {
        assert_eq!(printed(&sandbox, command), recorded(SECOND, record), "{command}");
    }
    let review = serde_json::from_str(&recorded(SECOND, "review.json")).unwrap();
    assert!(extends(&sandbox.run("mines review --json").json()[0], &review));
    assert!(
        printed(&sandbox, "bingo progress --csv --swap --words spanish.csv").contains("\"red\",due,2,1,")
    );
}

#[test]
fn the_shelf_the_cards_and_the_wordings_of_the_second_release_work() {
    let sandbox = with_data(SECOND);
    assert_eq!(sandbox.run("study --plain --json").json()[0], json!({"event": "plan", "due": 30, "new": 3}));
    let card = sandbox.feed("bingo caller --plain --set 5B932AB1", "1\n").stdout;
    assert!(card.contains("Row 1: wbbx | wbfx | webx"), "{card}");
    sandbox.write("spanish.csv", recorded(SECOND, "spanish.csv"));
    let events = sandbox.feed("study test --words spanish.csv --plain --json", &"hound\n".repeat(9)).json();
    let right: Vec<&Value> = events.iter().filter(|event| event["verdict"] == "right").collect();
    assert!(right.len() == 1 && right[0]["term"] == "cat", "{right:?}");
}
