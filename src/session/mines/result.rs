//! What a finished game counts for.

use std::time::Duration;

use super::record::State;
use crate::calendar::Day;
use crate::minesweeper::Status;
use crate::minesweeper::results::{BoardKind, DailyTry, Finish, Standing, Work};
use crate::session::Learner;
use crate::store::Measure;

/// Why a game sets no best time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unranked {
    /// It is in no win rate either.
    Practice,
    Helped,
    Daily,
    /// Its 3BV is below this.
    Trivial(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Summary {
    pub finish: Finish,
    pub is_best: bool,
    /// The results so far on this kind of board.
    pub standing: Standing,
    pub unranked: Option<Unranked>,
    /// If this was the first try at a daily board.
    pub daily: Option<Daily>,
}

/// How it stands with one day's board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Daily {
    pub day: Day,
    pub first_try: Option<DailyTry>,
    pub streak: usize,
}

impl Daily {
    pub fn of(day: Day, learner: &Learner) -> Self {
        Self { day, first_try: learner.store.daily(day), streak: learner.store.daily_streak(day) }
    }
}

/// Stores the game that has just ended, if it `is_kept`, and sums it up.
pub(super) fn conclude(state: &State, time: Duration, is_kept: bool, learner: &Learner) -> Option<Summary> {
    let (game, store) = (&state.game, &learner.store);
    let (field, board) = (game.field()?, BoardKind::of(game.config()));
    let cleared = field.three_bv_cleared(|cell| game.view().number(cell).is_some());
    let work = Work { three_bv: field.three_bv(), cleared, ..state.work };
    let unranked = match state {
        State { is_known: true, .. } | State { is_counted: true, .. } => Some(Unranked::Practice),
        State { is_ranked: false, .. } => Some(Unranked::Helped),
        State { daily: Some(_), .. } => Some(Unranked::Daily),
        _ => (work.three_bv < board.least_three_bv()).then(|| Unranked::Trivial(board.least_three_bv())),
    };
    let finish = Finish {
        board,
        won: game.status() == Status::Won,
        millis: time.as_millis() as u64,
        ranked: unranked.is_none(),
        day: learner.clock.date(),
        is_practice: unranked == Some(Unranked::Practice),
        was_paused: state.was_paused,
        work: Some(work),
    };
    if is_kept {
        store.add_finish(finish, state.replay_until(finish.millis)?);
    }
    let daily = state.daily.filter(|_| !finish.is_practice).map(|day| {
        let won =
            DailyTry::Won { millis: finish.millis, had_help: !state.is_ranked, was_paused: state.was_paused };
        store.put_daily(day, if finish.won { won } else { DailyTry::Lost });
        Daily::of(day, learner)
    });
    let is_best = store.best(board, Measure::Time, 1).first() == Some(&finish);
    Some(Summary { finish, is_best, standing: store.standing(board), unranked, daily })
}
