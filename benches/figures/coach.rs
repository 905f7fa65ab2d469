use std::time::Duration;

use bingosweeper::minesweeper::{Config, Field, Game, Preset, Status, analyze};
use bingosweeper::{Cell, lab};

use crate::{spread, timed};

const PRESETS: [Preset; 4] = [Preset::Classic, Preset::Beginner, Preset::Intermediate, Preset::Expert];
const GRADES: [&str; 4] = ["easy", "medium", "hard", "evil"];
/// A prime, so that steps of this length reach every square. Nearly all the early ones are guesses.
const SCATTERED: usize = 7919;

/// Over every position of 500 expert games that the solver plays, with no flags to shorten a proof.
pub fn proofs() {
    let mut by_rule: [Vec<Duration>; 4] = Default::default();
    let (mut reviews, mut charts) = (Vec::new(), Vec::new());
    for seed in 0..500 {
        let (mut game, mut opened) = (Game::new(Preset::Expert.into(), seed), vec![Cell::new(3, 3)]);
        while game.open(opened[opened.len() - 1]).is_ok() && game.status() == Status::Playing {
            let analysis = analyze(game.view()).unwrap();
            let (rule, time) = timed(|| lab::coach::prove(game.view(), &analysis, opened[opened.len() - 1]));
            rule.into_iter().for_each(|rule| by_rule[rule].push(time));
            opened.push(analysis.best().unwrap());
        }
        let field = game.field().unwrap();
        reviews.push(timed(|| lab::coach::review_in_full(field, &opened)).1);
        charts.push(timed(|| assert!(lab::coach::odds(field, &opened))).1);
    }
    println!("{} proofs: {}", by_rule.concat().len(), spread(&mut by_rule.concat()));
    for (rule, times) in ["single", "pair", "chain", "count"].iter().zip(&mut by_rule) {
        println!("  {} by {rule}: {}", times.len(), spread(times));
    }
    println!("a review: {}", spread(&mut reviews));
    println!("its chart: {}", spread(&mut charts));
    for (side, stride) in [(100, 1), (255, 1), (100, SCATTERED), (255, SCATTERED)] {
        large_review(side, stride);
    }
    for rung in 0..9 {
        let mut times: Vec<Duration> =
            (0..100).map(|seed| timed(|| assert!(lab::coach::drill(rung, seed))).1).collect();
        println!("a drill of rung {rung}: {}", spread(&mut times));
    }
}

/// The safe squares are opened `stride` apart in reading order, round and round the board.
fn large_review(side: usize, stride: usize) {
    let field = Field::generate(Config::new(side, side, side * side / 5).unwrap(), None, 1).unwrap();
    let mut game = Game::with_field(field.clone());
    let cells = (0..side * side)
        .map(|step| step * stride % (side * side))
        .map(|index| Cell::new(index / side, index % side));
    let opened: Vec<Cell> = cells.filter(|&cell| !field.is_mine(cell) && game.open(cell).unwrap()).collect();
    let (_, time) = timed(|| lab::coach::review(&field, &opened));
    println!("a review of {} moves on {side}x{side}, {stride} apart: {time:.2?}", opened.len());
}

/// The first click goes through all the squares.
pub fn grades() {
    for (config, (grade, name)) in PRESETS
        .map(Config::from)
        .into_iter()
        .flat_map(|config| GRADES.iter().enumerate().map(move |grade| (config, grade)))
    {
        let time = |seed: usize| {
            let start = Cell::new(seed / config.width() % config.height(), seed % config.width());
            timed(|| assert!(lab::coach::graded_board(config, grade, start, seed as u64))).1
        };
        println!(
            "{}x{} {name}: {}",
            config.width(),
            config.height(),
            spread(&mut (0..480).map(time).collect::<Vec<_>>())
        );
    }
    for (side, mines, grade) in
        [(9, 1, 3), (3, 2, 3), (30, 2, 2), (30, 700, 0), (100, 2000, 2), (1000, 5, 3), (1000, 400_000, 0)]
    {
        let config = Config::new(side, side, mines).unwrap();
        let (is_found, time) = timed(|| lab::coach::graded_board(config, grade, Cell::new(0, 0), 1));
        println!(
            "{side}x{side}/{mines} {}: {} after {time:.2?}",
            GRADES[grade],
            if is_found { "found" } else { "refused" }
        );
    }
}
