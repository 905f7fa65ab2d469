//! What a finished game counts for.

use std::time::Duration;

use super::record::{Player, State};
use crate::calendar::Day;
use crate::minesweeper::Status;
use crate::minesweeper::results::{BoardKind, DailyTry, Finish, Standing, Work};
use crate::session::Learner;
use crate::store::{Measure, ReadError, Transaction};

/// Why a game sets no best time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unranked {
    /// It is in no win rate either.
    Practice,
    Helped,
    Daily,
    Paused,
    Program,
    /// Its 3BV is below this.
    Trivial(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Summary {
    pub finish: Finish,
    /// Who made the last move.
    pub player: Player,
    /// In its league.
    pub is_best: bool,
    /// The results so far on this kind of board, unless they cannot be read.
    pub standing: Option<Standing>,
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
    /// `None`, with a warning, if the store cannot be read.
    pub fn of(day: Day, learner: &Learner) -> Option<Self> {
        let store = &learner.store;
        Some(Self {
            day,
            first_try: store.or_warn(store.daily(day))?,
            streak: store.or_warn(store.daily_streak(day))?,
        })
    }
}

impl Summary {
    /// Compares the game with the others, once it is stored. `daily` is the day of a daily board.
    pub(super) fn read_records(&mut self, daily: Option<Day>, learner: &Learner) -> Result<(), ReadError> {
        let best = learner.store.best(self.finish.league(), Measure::Time, 1)?;
        self.is_best = best.first().is_some_and(|(_, best)| *best == self.finish);
        self.standing = Some(learner.store.standing(self.finish.board)?);
        if let Some(day) = daily
            && !self.finish.is_practice
        {
            self.daily = Daily::of(day, learner);
        }
        Ok(())
    }
}

/// Sums up a game that has ended on `day`, and stores it if it `is_kept`.
pub(super) fn conclude(
    state: &State,
    time: Duration,
    is_kept: bool,
    day: Day,
    tx: &mut Transaction,
) -> Option<Summary> {
    let game = &state.game;
    let (field, board) = (game.field()?, BoardKind::of(game.config()));
    let cleared = field.three_bv_cleared(|cell| game.view().number(cell).is_some());
    let work = Work { three_bv: field.three_bv(), cleared, ..state.work };
    let unranked = match state {
        State { is_known: true, .. } | State { is_counted: true, .. } => Some(Unranked::Practice),
        State { is_ranked: false, .. } => Some(Unranked::Helped),
        State { daily: Some(_), .. } => Some(Unranked::Daily),
        State { was_paused: true, .. } => Some(Unranked::Paused),
        State { player: Player::Program, .. } => Some(Unranked::Program),
        _ => (work.three_bv < board.least_three_bv()).then(|| Unranked::Trivial(board.least_three_bv())),
    };
    let finish = Finish {
        board,
        won: game.status() == Status::Won,
        millis: time.as_millis() as u64,
        ranked: unranked.is_none() && state.player == Player::OnScreen,
        ranked_in_lines: unranked.is_none() && state.player == Player::InLines,
        flagged_around: state.flagged_around,
        by_program: state.player == Player::Program,
        day,
        is_practice: unranked == Some(Unranked::Practice),
        was_paused: state.was_paused,
        work: Some(work),
    };
    if is_kept {
        tx.add_finish(finish, &state.replay_until(finish.millis)?);
    }
    if let Some(day) = state.daily
        && !finish.is_practice
    {
        let won =
            DailyTry::Won { millis: finish.millis, had_help: !state.is_ranked, was_paused: state.was_paused };
        tx.put_daily(day, if finish.won { won } else { DailyTry::Lost });
    }
    Some(Summary { finish, player: state.player, is_best: false, standing: None, unranked, daily: None })
}
