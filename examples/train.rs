//! Trains the network of the deep Minesweeper solver from nothing, and writes its weights to the file named.
//! `docs/solver.md` says what that takes.

use std::process::ExitCode;
use std::time::Instant;

use bingosweeper::lab::value::{Course, train};

const COURSE: Course = Course { seed: 1, rounds: 40, more_games: 600 };

fn main() -> ExitCode {
    let Some(path) = std::env::args_os().nth(1) else {
        eprintln!("Name the file to write: cargo run --release --example train -- weights.bin");
        return ExitCode::from(2);
    };
    let start = Instant::now();
    for (games, weights) in train(COURSE) {
        if let Err(error) = std::fs::write(&path, weights) {
            eprintln!("cannot write {}: {error}", path.display());
            return ExitCode::FAILURE;
        }
        eprintln!("{games} games after {:.0?}", start.elapsed());
    }
    ExitCode::SUCCESS
}
