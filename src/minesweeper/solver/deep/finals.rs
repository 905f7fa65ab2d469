//! Chooses between the formula's favourite guess and the network's.
//!
//! Each alone plays about as well as the other. They err in different positions, so together they play better.

use super::search::{Guess, Search};
use crate::minesweeper::solver::formula;
use crate::minesweeper::solver::guess::{self, Candidate};
use crate::minesweeper::solver::lookahead::Lookahead;

/// The network names at most so many rivals to the formula's favourite, each within this share of its best.
const RIVALS: usize = 3;
const CLOSE: f64 = 0.985;

/// `None` if the work limit came before any guess was weighed.
pub(super) fn winner(
    search: &mut Search,
    lookahead: &mut Lookahead,
    candidates: &[Candidate],
) -> Option<Guess> {
    let favourite = guess::favourite(lookahead, candidates.to_vec())?;
    let ranked = search.rank(lookahead, candidates, CLOSE);
    let best = ranked.first()?.chance;
    let is_rival = |guess: &&Guess| guess.candidate.spot != favourite.spot && guess.chance >= best * CLOSE;
    let rivals: Vec<Candidate> =
        ranked.iter().filter(is_rival).take(RIVALS).map(|guess| guess.candidate).collect();
    let unopposed = Guess { candidate: favourite, chance: best };
    if rivals.is_empty() {
        return Some(unopposed);
    }
    let scored = [favourite].into_iter().chain(rivals).map(|finalist| score(search, lookahead, finalist));
    let (_, winner) = scored.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    Some(if lookahead.is_exhausted() { unopposed } else { winner })
}

/// The product of both values, two moves deep. Both underrate safety, and the settling of 50/50s. The powers are
/// rounded from a least-squares fit to how the finalists of 80,000 expert games fared when each was played out.
fn score(search: &mut Search, lookahead: &mut Lookahead, finalist: Candidate) -> (f64, Guess) {
    let Candidate { spot, safety, credit, .. } = finalist;
    let guess = search.look_again(lookahead, finalist);
    let (by_formula, _) = formula::open(lookahead, spot, safety, 1, 0.0);
    (guess.chance * by_formula * credit * (credit * safety).sqrt(), guess)
}
