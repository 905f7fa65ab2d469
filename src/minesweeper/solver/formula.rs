//! The standard worth of an imagined position. A position full of safe squares is worth 1.
//!
//! The weights were tuned on expert boards.

use super::Spot;
use super::lookahead::Lookahead;
use super::problem::Constraint;

/// A position with no safe square is worth this times the safety of its next guess.
const STUCK: f64 = 0.95;
/// The part that the second safest guess has in that safety.
const SECOND_BEST: f64 = 0.2;
/// With one safe square, this share of the cost of being stuck remains, and so does a flat cost.
/// Each further safe square halves both.
const STILL_STUCK: f64 = 0.3;
const NARROW_ESCAPE: f64 = 0.01;
/// A second move deep, this many guesses are tried, and the best one's value counts for this much.
const SECOND_GUESSES: usize = 3;
const SECOND_GUESS: f64 = 0.98;
/// What a guess among the untouched squares is taken to be worth, over its safety.
const BLIND_GUESS: f64 = 0.88;
/// A rarer outcome is not looked into any deeper.
const RARE: f64 = 0.01;

/// What an imagined position offers. Squares that can tell nothing new are left out.
#[derive(Default)]
struct Outlook {
    safe: Vec<Spot>,
    /// The safest guesses beside numbers, with their safety.
    guesses: Vec<(f64, Spot)>,
    /// The safety of the untouched squares, or 0 if there are none.
    untouched: f64,
    has_doubt: bool,
}

impl Outlook {
    fn worth(&self) -> f64 {
        let safety = |rank: usize| {
            Some(self.guesses.get(rank).map_or(0.0, |guess| guess.0).max(self.untouched))
                .filter(|&safety| safety > 0.0)
        };
        let best = safety(0).unwrap_or(0.5);
        let stuck = STUCK * ((1.0 - SECOND_BEST) * best + SECOND_BEST * safety(1).unwrap_or(best));
        match self.safe.len() {
            0 => stuck,
            safe => 1.0 - ((1.0 - stuck) * STILL_STUCK + NARROW_ESCAPE) / f64::from(1 << (safe.min(12) - 1)),
        }
    }
}

/// [`Lookahead::open`], with `depth` more moves before the formula.
pub(super) fn open(
    lookahead: &mut Lookahead,
    spot: Spot,
    safe: f64,
    depth: u32,
    to_beat: f64,
) -> (f64, usize) {
    let is_hopeless = |value: f64, unseen: f64| value + unseen <= to_beat;
    lookahead.open(spot, safe, is_hopeless, |lookahead, share| {
        value(lookahead, share, depth * u32::from(share > RARE))
    })
}

/// The worth of the position just counted, times its `share`.
fn value(lookahead: &mut Lookahead, share: f64, depth: u32) -> f64 {
    let outlook = outlook(lookahead);
    match outlook.safe[..] {
        _ if !outlook.has_doubt => share,
        [only] if depth > 0 => open(lookahead, only, share, depth - 1, 0.0).0,
        [] if depth > 0 && (outlook.untouched > 0.0 || !outlook.guesses.is_empty()) => {
            let try_guess = |best: f64, &(safety, spot): &(f64, Spot)| {
                best.max(open(lookahead, spot, safety * share, depth - 1, best).0)
            };
            SECOND_GUESS * outlook.guesses.iter().fold(BLIND_GUESS * outlook.untouched * share, try_guess)
        }
        _ => share * outlook.worth(),
    }
}

fn outlook(lookahead: &Lookahead) -> Outlook {
    let untouched = lookahead.untouched_chance().map_or(0.0, |chance| 1.0 - chance);
    let mut outlook =
        Outlook { untouched, has_doubt: untouched > 0.0 && untouched < 1.0, ..Outlook::default() };
    for &spot in &lookahead.counter.groups.spots {
        let safety = 1.0 - lookahead.counter.chance(spot);
        let floor = outlook.guesses.get(SECOND_GUESSES - 1).map_or(0.0, |guess| guess.0);
        outlook.has_doubt |= is_uncertain(lookahead, spot);
        let is_safe = lookahead.counter.chance(spot) == 0.0;
        if is_safe && !lookahead.opened.contains(&spot) && !is_mute(lookahead, spot) {
            outlook.safe.push(spot);
        } else if !is_safe && safety > floor && !is_mute(lookahead, spot) {
            let place = outlook.guesses.partition_point(|guess| guess.0 >= safety);
            outlook.guesses.insert(place, (safety, spot));
            outlook.guesses.truncate(SECOND_GUESSES);
        }
    }
    outlook
}

fn is_uncertain(lookahead: &Lookahead, spot: Spot) -> bool {
    let chance = lookahead.counter.chance(spot);
    chance > 0.0 && chance < 1.0
}

/// Whether the number of `spot` is plainly known already: its uncertain neighbours are none, or
/// are just those that a constraint counts.
fn is_mute(lookahead: &Lookahead, spot: Spot) -> bool {
    let around = Constraint::new(
        lookahead.facts.unknown_around(spot).filter(|&other| is_uncertain(lookahead, other)),
        0,
    );
    let Some(&first) = around.spots().first() else { return true };
    lookahead.counter.links(first).iter().any(|&link| {
        let members = lookahead.problem.constraints[link as usize].spots();
        let uncertain = members.iter().filter(|&&other| other != spot && is_uncertain(lookahead, other));
        around.spots().iter().all(|other| members.contains(other))
            && uncertain.count() == around.spots().len()
    })
}
