use std::time::Duration;

use bingosweeper::bingo::{Level, Match, Pool, Rules, Side, Word};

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
