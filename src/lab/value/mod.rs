//! Trains the deep solver's network, and measures it. `docs/solver.md` has the method and the results.

mod fit;
mod lessons;
mod measure;
mod table;

use std::ops::Range;

pub use measure::{calibration, duel};

use crate::minesweeper::solver::deep::network::Network;
use crate::seed::{self, Rng, Stream};
use fit::Fit;
use lessons::Lesson;

/// The first rounds have about this many times the games that each later round adds.
const HEAD_START: u64 = 5;
/// How often a lesson is studied, on average.
const PASSES: usize = 6;
const FIRST_RATE: f32 = 0.002;

/// How long to train.
#[derive(Clone, Copy)]
pub struct Course {
    pub seed: u64,
    pub rounds: u64,
    /// Each round has this many more games than the last.
    pub more_games: u64,
}

/// Plays and studies in turn, starting from nothing. Each round gives the games so far and the weights.
pub fn train(course: Course) -> impl Iterator<Item = (u64, Vec<u8>)> {
    let mut rng = Rng::new(course.seed, Stream::Training);
    let (mut network, mut fit) = (Network::ZERO, None);
    let (mut lessons, mut games, mut all_lessons): (Vec<Lesson>, Range<u64>, usize) = (Vec::new(), 0..0, 0);
    (1..=course.rounds).map(move |round| {
        games = games.end..games.end + course.more_games * (HEAD_START + round);
        let played = each_game(course.seed, games.clone(), |seed| lessons::from_game(&network, seed));
        let new: usize = played.iter().map(Vec::len).sum();
        all_lessons += new;
        lessons.extend(played.into_iter().flatten());
        // The older half was judged by a weaker player.
        lessons.drain(..lessons.len().saturating_sub(new.max(all_lessons / 2)));
        let fit = fit.get_or_insert_with(|| Fit::new(&lessons, &mut rng));
        let rate = FIRST_RATE * (1.05 - round as f32 / course.rounds as f32);
        fit.study(&lessons, new * PASSES, rate, &mut rng);
        network = fit.network();
        (games.end, network.clone().weights_mut().flat_map(|weight| weight.to_le_bytes()).collect())
    })
}

/// What `play` makes of each game's seed, in order, so that nothing depends on the number of cores.
fn each_game<T: Send>(seed: u64, games: Range<u64>, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from) as u64;
    let bound = |core: u64| games.start + (games.end - games.start) * core / cores;
    let work = |core: u64| {
        (bound(core)..bound(core + 1)).map(|game| play(seed::nth(seed, game))).collect::<Vec<T>>()
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|core| scope.spawn(move || work(core))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no game panics")).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this changes, the trainer no longer gives the weights that are built in.
    #[test]
    fn a_short_course_always_gives_the_same_weights() {
        let (games, weights) = train(Course { seed: 1, rounds: 2, more_games: 3 }).last().unwrap();
        let digest = weights.iter().fold(0, |digest, &byte| seed::mix(digest ^ u64::from(byte)));
        assert_eq!((games, digest), (39, 16_553_371_802_725_180_246));
    }
}
