use std::time::Duration;

use bingosweeper::bingo::{Level, Match, Pool, Rules, Side, Word};
use bingosweeper::lab;

use crate::{games_a_second, spread, timed};

pub fn run() {
    println!(
        "greedy 5x5, one core: {:.0} games a second",
        games_a_second("bingo arena greedy greedy --size 5", 3_000_000)
    );
    for level in [Level::Expert, Level::Peeker] {
        for (pool, lines) in [(98, 1), (600, 1), (600, 8), (98, 16)] {
            let rules = Rules::new(7)
                .and_then(|rules| rules.with_pool(Pool::Words(pool))?.with_lines(lines))
                .unwrap();
            let mut times: Vec<Duration> = (0..40).flat_map(|seed| move_times(level, rules, seed)).collect();
            println!("{level:?} move, 7x7, pool {pool}, lines {lines}: {}", spread(&mut times));
        }
    }
}

/// Against a player who fills the rows in order.
fn move_times(level: Level, rules: Rules, seed: u64) -> Vec<Duration> {
    let words = (0..600).map(|number| Word::new(format!("term {number}"), "meaning")).collect();
    let (mut play, mut times) = (Match::new(words, rules, level, seed).unwrap(), Vec::new());
    while let Some(side) = play.game().turn() {
        if side == Side::Computer {
            times.push(timed(|| play.computer_call().is_some()).1);
            continue;
        }
        let cell = play.game().board(Side::Player).unmarked().next().unwrap();
        let term = play.word_at(Side::Player, cell).unwrap().term().to_owned();
        play.enter(&term).unwrap();
    }
    times
}

pub fn potential() {
    let rows = [(3, 9), (3, 18), (3, 600), (4, 32), (5, 25), (5, 50), (5, 600), (6, 72), (7, 98), (7, 600)];
    for (size, pool) in rows {
        println!("{size} / {pool}: {:.2}", lab::potential::score(Rules::new(size).unwrap(), pool, 1_000_000));
    }
}

pub fn quiz() {
    for size in 3..=5 {
        let score = |known| format!("{:.0}", lab::quiz::score(size, known, 100_000));
        println!("| {size}×{size} | {} |", [0.0, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0].map(score).join(" | "));
    }
}
