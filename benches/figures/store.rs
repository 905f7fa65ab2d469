//! A start, an answer and a game's end, with no history and with a long one.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::{PROGRAM, timed};

pub fn run() {
    let empty = tempfile::tempdir().unwrap();
    let full = tempfile::tempdir().unwrap();
    write_history(full.path());
    println!("taking in 500,000 answers and 200,000 games: {:.2?}", recall(full.path())[0]);
    let mut times = [[const { Vec::new() }; 3], [const { Vec::new() }; 3]];
    for _ in 0..101 {
        for (dir, times) in [&empty, &full].into_iter().zip(&mut times) {
            let [start, answer] = recall(dir.path());
            times.iter_mut().zip([start, answer, win(dir.path())]).for_each(|(times, time)| times.push(time));
        }
        std::fs::remove_dir_all(&empty).unwrap();
        std::fs::create_dir(&empty).unwrap();
        // So that the answers and results below go into a database that is there, but as good as empty.
        recall(empty.path());
    }
    let [short, long] = times.map(|times| times.map(median));
    for ((name, short), long) in ["recall start", "answer", "game's end"].into_iter().zip(short).zip(long) {
        println!("{name}: {short:.2?} against {long:.2?}, {:.1} times", long.div_duration_f64(short));
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn write_history(dir: &Path) {
    let deck = Command::new(PROGRAM).args(["words", "--deck", "all", "--json"]).output().unwrap().stdout;
    let deck: serde_json::Value = serde_json::from_slice(&deck).unwrap();
    let words = deck["words"].as_array().unwrap();
    let answer = |number: usize| {
        let word = &words[number % words.len()]["term"];
        let grade = if number.is_multiple_of(7) { "missed" } else { "good" };
        format!(
            "{{\"word\":{word},\"swapped\":false,\"grade\":\"{grade}\",\"day\":{}}}\n",
            18_000 + number / 250
        )
    };
    let game = |number: usize| {
        let board = r#"{"width":9,"height":9,"mines":0,"no_guess":false}"#;
        format!("{{\"board\":{board},\"won\":true,\"millis\":{number},\"ranked\":true,\"day\":18000}}\n")
    };
    std::fs::write(dir.join("answers.jsonl"), (0..500_000).map(answer).collect::<String>()).unwrap();
    std::fs::write(dir.join("times.jsonl"), (0..200_000).map(game).collect::<String>()).unwrap();
}

/// The time to the first prompt, and that of an answer.
fn recall(dir: &Path) -> [Duration; 2] {
    let mut command = Command::new(PROGRAM);
    command
        .args(["bingo", "--recall", "--plain", "--json"])
        .current_dir(dir)
        .env("BINGOSWEEPER_DATA_DIR", dir);
    let (mut child, spawning) =
        timed(|| command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    // A second hint is a miss, which is stored.
    let [start, _, answer] = ["", "?1\n", "?1\n"].map(|line| {
        timed(|| {
            input.write_all(line.as_bytes()).unwrap();
            lines.find(|line| line.contains("prompt")).unwrap()
        })
        .1
    });
    drop(input);
    child.wait().unwrap();
    [spawning + start, answer]
}

/// From the winning key to the frame with the standing.
fn win(dir: &Path) -> Duration {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(PROGRAM);
    command.args("mines --width 9 --height 9 --mines 0 --lang en".split(' '));
    command.env("BINGOSWEEPER_DATA_DIR", dir);
    command.env("TERM", "xterm-256color");
    let mut child = pair.slave.spawn_command(command).unwrap();
    let mut screen = pair.master.try_clone_reader().unwrap();
    let mut keyboard = pair.master.take_writer().unwrap();
    let mut press_and_see = |keys: &str, text: &str| {
        keyboard.write_all(keys.as_bytes()).unwrap();
        let mut seen = Vec::new();
        while !String::from_utf8_lossy(&seen).contains(text) {
            let mut buffer = [0; 1 << 14];
            let length = screen.read(&mut buffer).unwrap();
            seen.extend(&buffer[..length]);
        }
    };
    press_and_see("", "F1");
    let ((), time) = timed(|| press_and_see("\r", "Efficiency"));
    press_and_see("q", "?1049l");
    child.wait().unwrap();
    time
}
