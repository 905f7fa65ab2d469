//! After a game: the round in which another call would have done most for the player.

use super::strategy::{Duel, Policy};
use super::{Game, Level, Side, WordId};
use crate::grid::bits;
use crate::seed::{Rng, Stream};

/// Each call is played out this often to find the best, which is then measured again on its own, so
/// that its luck in the search does not flatter it.
const SEARCH_PLAYOUTS: usize = 60;
const CHECK_PLAYOUTS: usize = 1000;
/// A smaller gain could be noise.
const LEAST_GAIN: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Review {
    /// From 1.
    pub round: usize,
    /// What the player called; `None` for a lost turn.
    pub called: Option<WordId>,
    pub better: WordId,
    /// The player's wins plus half the draws after each of the two calls.
    pub chance: f64,
    pub better_chance: f64,
}

/// `None` if no other call would have made a clear difference.
pub(crate) fn review(game: &Game, level: Level, seed: u64) -> Option<Review> {
    let mut rng = Rng::new(seed, Stream::Review);
    let mut replay = game.restarted();
    let mut reviews = Vec::new();
    for call in game.calls() {
        if replay.turn() != Some(call.by) {
            continue;
        }
        if call.by == Side::Player {
            reviews.extend(second_guess(&replay, call.word, level, &mut rng));
        }
        replay.call(call.word);
    }
    let gain = |review: &Review| review.better_chance - review.chance;
    reviews.into_iter().filter(|review| gain(review) >= LEAST_GAIN).max_by(|a, b| gain(a).total_cmp(&gain(b)))
}

fn second_guess(game: &Game, called: Option<WordId>, level: Level, rng: &mut Rng) -> Option<Review> {
    let policies = [Policy::Greedy, Policy::like(level)];
    let mut chance = |word: Option<WordId>, playouts: usize| {
        let mut after = game.clone();
        after.call(word);
        let duel = Duel::new(&after, Side::Player);
        (0..playouts).map(|_| duel.play_out(duel.start, policies, rng)).sum::<f64>() / playouts as f64
    };
    let board = game.board(Side::Player);
    let others =
        bits(board.open_cells()).map(|cell| board.words()[cell]).filter(|&word| Some(word) != called);
    let (_, better) =
        others.map(|word| (chance(Some(word), SEARCH_PLAYOUTS), word)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    let (chance, better_chance) = (chance(called, CHECK_PLAYOUTS), chance(Some(better), CHECK_PLAYOUTS));
    Some(Review { round: game.rounds() + 1, called, better, chance, better_chance })
}
