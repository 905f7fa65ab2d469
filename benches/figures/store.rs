//! A start, an answer and a game's end, with no history and with a long one, and merging that history.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::{PROGRAM, peak_megabytes, timed};

pub fn run() {
    let [empty, old, long] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    write_history(old.path());
    println!("taking in 500,000 answers and 200,000 games of release 0.1: {:.2?}", recall(old.path())[0]);
    bingosweeper::lab::history::write(long.path(), 500_000);
    let mut times = [(); 3].map(|()| [const { Vec::new() }; 3]);
    for _ in 0..101 {
        std::fs::remove_dir_all(&empty).unwrap();
        std::fs::create_dir(&empty).unwrap();
        // So that the answers and results below go into a database that is there, but as good as empty.
        recall(empty.path());
        for (dir, times) in [&empty, &old, &long].into_iter().zip(&mut times) {
            let [start, answer] = recall(dir.path());
            times.iter_mut().zip([start, answer, win(dir.path())]).for_each(|(times, time)| times.push(time));
        }
    }
    let [empty, old, lived] = times.map(|times| times.map(median));
    for (place, name) in ["recall start", "answer", "game's end"].into_iter().enumerate() {
        let against =
            |time: Duration| format!("{time:.2?} ({:.1} times)", time.div_duration_f64(empty[place]));
        println!(
            "{name}: {:.2?}; from release 0.1 {}; on 20,000 words {}",
            empty[place],
            against(old[place]),
            against(lived[place])
        );
    }
    merging(long.path());
}

fn merging(long: &Path) {
    let [folder, second, third] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let (folder, export) = (folder.path().to_str().unwrap(), second.path().join("export.zip"));
    let tasks = [
        ("first sync, sending", long, ["sync", folder]),
        ("first sync, receiving", second.path(), ["sync", folder]),
        ("export", long, ["export", export.to_str().unwrap()]),
        ("import", third.path(), ["import", export.to_str().unwrap()]),
    ];
    for (name, dir, arguments) in tasks {
        let (megabytes, time) = timed(|| peak_of(data(dir, &arguments)));
        println!("{name}: {time:.2?}, {megabytes:.0} MB");
    }
    let idle = (0..101).map(|_| timed(|| data(long, &["sync"]).wait().unwrap()).1).collect();
    println!("a sync with nothing new, as a whole run: {:.2?}", median(idle));
    let megabytes = |path: &Path| path.metadata().unwrap().len() / 1_000_000;
    println!(
        "the database has {} MB, and an export {} MB",
        megabytes(&long.join("bingosweeper.db")),
        megabytes(&export)
    );
}

fn data(dir: &Path, arguments: &[&str]) -> Child {
    Command::new(PROGRAM)
        .arg("data")
        .args(arguments)
        .env("BINGOSWEEPER_DATA_DIR", dir)
        .stdout(Stdio::null())
        .spawn()
        .unwrap()
}

/// Its peak memory in megabytes, as last seen before its end.
fn peak_of(mut child: Child) -> f64 {
    let mut peak = 0.0;
    while let Some(megabytes) = peak_megabytes(child.id()) {
        peak = megabytes;
        std::thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().unwrap().success());
    peak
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
