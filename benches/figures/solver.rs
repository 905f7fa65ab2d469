use std::time::Duration;

use bingosweeper::Cell;
use bingosweeper::minesweeper::{Config, Field, Game, Preset, Status, View, analyze};

use crate::{PROGRAM, games_a_second, peak_memory, spread, time_command, timed};

pub fn run() {
    let (mut times, mut inexact): (Vec<Duration>, usize) = (Vec::new(), 0);
    for seed in 0..1000 {
        let mut game = Game::new(Preset::Expert.into(), seed);
        game.open(Cell::new(3, 3)).unwrap();
        while game.status() == Status::Playing {
            let (analysis, time) = timed(|| analyze(game.view()).unwrap());
            times.push(time);
            inexact += usize::from(!analysis.is_exact());
            game.open(analysis.best().unwrap()).unwrap();
        }
    }
    println!("{} expert positions, {inexact} not exact: {}", times.len(), spread(&mut times));
    for (side, spacing) in [(21, 2), (31, 2), (101, 2), (1000, 2), (1000, 3), (1000, 5)] {
        let view = scattered(side, spacing);
        let (analysis, time) = timed(|| analyze(&view).unwrap());
        println!(
            "{side}x{side} with every {spacing}th square open: exact {}, {time:.2?}",
            analysis.is_exact()
        );
    }
    println!("peak memory over all of these: {}", peak_memory(std::process::id()));
    for (effort, rule) in
        [("standard", "safe"), ("standard", "opening"), ("deep", "safe"), ("deep", "opening")]
    {
        let command = format!("mines autoplay --preset expert --first-click {rule} --effort {effort}");
        println!("expert, {rule}, {effort}, one core: {:.0} games a second", games_a_second(&command, 3000));
    }
}

/// Numbers in a lattice, which ties the whole board into one part.
fn scattered(side: usize, spacing: usize) -> View {
    let config = Config::new(side, side, side * side * 3 / 10).unwrap();
    let (field, mut view) = (Field::generate(config, None, 1).unwrap(), View::new(config));
    let lines = || (1..side).step_by(spacing);
    for cell in lines()
        .flat_map(|row| lines().map(move |column| Cell::new(row, column)))
        .filter(|&cell| !field.is_mine(cell))
    {
        view.reveal(cell, field.number(cell)).unwrap();
    }
    view
}

/// Beside Simon Tatham's Mines, if `sgt-mines` is on the path.
pub fn no_guess() {
    for (width, height, mines, boards) in [(30, 16, 99, 1000), (30, 16, 170, 200), (100, 100, 2000, 100)] {
        let ours = format!(
            "mines print --no-guess --width {width} --height {height} --mines {mines} --count {boards} --seed 1"
        );
        let ours = time_command(PROGRAM, &ours).unwrap() / boards;
        let theirs = time_command("sgt-mines", &format!("--generate {boards} {width}x{height}n{mines}"))
            .map(|time| time / boards);
        let beside = theirs.map_or("not found".into(), |theirs| {
            format!("{theirs:.2?}, {:.1} times as long", theirs.div_duration_f64(ours))
        });
        println!("{width}x{height}/{mines}: {ours:.2?} a board; sgt-mines {beside}");
    }
    for (side, mines) in [(2, 1), (9, 70), (30, 800), (100, 7000), (1000, 200_000), (1000, 600_000)] {
        let (field, time) =
            timed(|| Field::generate(Config::new(side, side, mines).unwrap().with_no_guess(true), None, 1));
        println!(
            "{side}x{side}/{mines}: {} after {time:.2?}",
            if field.is_ok() { "found" } else { "refused" }
        );
    }
}
