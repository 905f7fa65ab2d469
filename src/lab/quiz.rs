//! How often knowing a share of the words wins a day's Bingo. `docs/learning.md` has the results.

use crate::bingo::quiz::Quiz;
use crate::bingo::{Level, Outcome, Side, WordId};
use crate::seed::{self, Rng, Stream};

/// The wins and half the draws, in per cent, of a player who knows each word with the chance `known`, and calls
/// known words first.
pub fn score(size: usize, known: f64, games: u64) -> f64 {
    let points = |game: u64| match play(size, known, seed::nth(1, game)) {
        Some(Outcome::Win) => 100.0,
        Some(Outcome::Draw) => 50.0,
        _ => 0.0,
    };
    (0..games).map(points).sum::<f64>() / games as f64
}

fn play(size: usize, known: f64, seed: u64) -> Option<Outcome> {
    let mut rng = Rng::new(seed, Stream::Review);
    let is_known: Vec<bool> =
        (0..size * size).map(|_| super::retention::fraction(&mut rng) < known).collect();
    let mut quiz = Quiz::deal(size, Level::Greedy, seed);
    while let Some(side) = quiz.turn() {
        let open = (0..is_known.len() as WordId).filter(|&word| quiz.is_open(word));
        let word = match side {
            Side::Player => open.max_by_key(|&word| is_known[word as usize])?,
            Side::Computer => quiz.next_call(None)?,
        };
        quiz.call(word, is_known[word as usize]);
    }
    quiz.outcome()
}

#[test]
fn knowing_is_what_wins() {
    let table = [(3, [0, 31, 73, 98, 100]), (4, [0, 20, 67, 99, 100]), (5, [0, 11, 56, 99, 100])];
    for (size, scores) in table {
        for (known, expected) in [0.0, 0.5, 0.7, 0.9, 1.0].into_iter().zip(scores) {
            let score = score(size, known, 3000);
            assert!((score - f64::from(expected)).abs() < 3.0, "{size}×{size} at {known}: {score}");
        }
    }
}
