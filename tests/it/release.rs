//! What release 0.1 offered still holds. If a test here fails, the change is at fault, not the fixture.

use std::cell::RefCell;

use serde_json::Value;

use crate::sandbox::Sandbox;

thread_local! {
    static PRINTED: RefCell<String> = const { RefCell::new(String::new()) };
}

/// A user's program, with its printing caught.
#[allow(clippy::too_many_lines, clippy::excessive_nesting)]
mod program {
    macro_rules! print {
        ($($part:tt)*) => { super::PRINTED.with_borrow_mut(|text| *text += &format!($($part)*)) };
    }
    macro_rules! println {
        ($($part:tt)*) => { print!("{}\n", format_args!($($part)*)) };
    }
    include!("../fixtures/release-0.1/program.rs");

    #[test]
    fn compiles_and_prints_the_same() {
        main();
        assert_eq!(super::PRINTED.take(), include_str!("../fixtures/release-0.1/program.out"));
    }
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

fn recorded() -> (Sandbox, Value) {
    let record: Value = serde_json::from_str(include_str!("../fixtures/release-0.1/commands.json")).unwrap();
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", record["list.txt"].as_str().unwrap());
    (sandbox, record)
}

#[test]
fn its_commands_give_the_same_output() {
    let (sandbox, record) = recorded();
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
fn its_progress_is_exported_as_it_was() {
    let (sandbox, _) = recorded();
    sandbox.write("data/answers.jsonl", include_str!("../fixtures/release-0.1/data/answers.jsonl"));
    for _ in 0..2 {
        let output = sandbox.run("bingo progress --csv --words list.txt");
        // The record has lost its carriage returns.
        assert_eq!(output.stdout.replace('\r', ""), include_str!("../fixtures/release-0.1/progress.csv"));
        assert_eq!(output.stderr, "");
    }
}
