//! `mines times --plain`.

use anyhow::Result;

use super::order::Order;
use crate::cli::driver::{self, Dialogue, Output};
use crate::cli::lines::say;
use crate::cli::runtime::Runtime;
use crate::minesweeper::results::{Finish, League, Standing};
use crate::session::Learner;
use crate::session::mines::Measure;
use crate::session::mines::history::{self, Records};
use crate::text;

struct Lines<'a> {
    /// As they were numbered. Each has its ID.
    bests: Vec<(i64, Finish)>,
    learner: &'a Learner,
}

/// The board that was played last comes first.
pub(in crate::cli) fn run(runtime: &Runtime) -> Result<()> {
    let (learner, lang) = (&runtime.learner, runtime.lang());
    let leagues = history::played_leagues(learner)?;
    let mut bests = Vec::new();
    for &league in &leagues {
        bests.extend(tell(league, bests.len() + 1, learner)?);
    }
    if bests.is_empty() {
        return if leagues.is_empty() { Ok(say(lang.no_own_games())?) } else { Ok(()) };
    }
    say(lang.plain_times_commands())?;
    driver::run(&mut Lines { bests, learner }, Output::new(false, runtime), runtime)
}

/// Numbers the best times from `first`, and returns them.
pub(super) fn tell(league: League, first: usize, learner: &Learner) -> Result<Vec<(i64, Finish)>> {
    let (lang, Records { standing, best, .. }) = (learner.lang, Records::of(league, Measure::Time, learner)?);
    let Standing { played, won, streak, .. } = standing;
    say(format!("{}. {}.", lang.league(league), lang.standing(won, played, streak)))?;
    if best.is_empty() {
        say(format!("{}: {}", lang.measure_time(), lang.no_best_time()))?;
    }
    for ((_, finish), number) in best.iter().zip(first..) {
        let parts =
            [Some(lang.record_time(finish)), finish.work.map(text::cleared), Some(finish.day.to_string())];
        say(format!("{number}. {}", parts.into_iter().flatten().collect::<Vec<_>>().join(", ")))?;
    }
    Ok(best)
}

impl Dialogue for Lines<'_> {
    fn is_left_by(&self, line: &str) -> bool {
        matches!(Order::of(line).parts(), ("q" | "", Some([])))
    }

    fn take(&mut self, line: &str, Output { lang, .. }: Output) -> Result<()> {
        match Order::of(line).parts() {
            ("remove", Some(&[number])) if (1..=self.bests.len()).contains(&number) => {
                let (game, finish) = self.bests[number - 1];
                history::remove_record(game, self.learner);
                say(lang.record_removed(lang.record_time(&finish)))?;
            }
            _ => say(lang.plain_times_commands())?,
        }
        Ok(())
    }
}
