//! Finished games, and what they add up to.

use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;
use super::{Config, Error};
use crate::calendar::Day;

/// Games are compared only with others of their kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BoardKind {
    pub width: usize,
    pub height: usize,
    pub mines: usize,
    pub no_guess: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
}

impl BoardKind {
    pub fn of(config: Config) -> Self {
        Self {
            width: config.width(),
            height: config.height(),
            mines: config.mines(),
            no_guess: config.no_guess(),
            difficulty: config.difficulty,
        }
    }

    pub fn config(self) -> Result<Config, Error> {
        Ok(Config::new(self.width, self.height, self.mines)?
            .with_no_guess(self.no_guess)
            .with_difficulty(self.difficulty))
    }

    /// A board with less is luck, and sets no best time. For intermediate and expert it is what the world rankings ask.
    pub fn least_three_bv(self) -> usize {
        match (self.width * self.height, self.mines) {
            (256, 40) => 30,
            (480, 99) => 100,
            (squares, mines) => (mines.min(squares.saturating_sub(mines)) / 2).max(2),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub board: BoardKind,
    pub won: bool,
    pub millis: u64,
    /// It may set a best time: it was played on screen, on an unknown board, with no help and no pause.
    pub ranked: bool,
    pub day: Day,
    /// The board was known or the solver played, so it is in no win rate and no streak.
    #[serde(default)]
    pub is_practice: bool,
    #[serde(default)]
    pub was_paused: bool,
    /// Games of release 0.1 have none.
    #[serde(default)]
    pub work: Option<Work>,
    // A fact's ID may be a digest of its text, so a field that is added stays out of that unless it is set.
    /// It may set a best time among the games of line mode.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ranked_in_lines: bool,
    /// One key flagged all the neighbours of a number, which saves time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub flagged_around: bool,
    /// It was played through JSON, so its moves say nothing of the player.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_program: bool,
}

/// The games that are ranked against each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct League {
    pub board: BoardKind,
    pub is_in_lines: bool,
}

/// What a game's board took, and what the player spent on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Work {
    pub three_bv: usize,
    pub cleared: usize,
    /// Clicks, wasted ones too.
    pub opens: usize,
    pub chords: usize,
    pub flags: usize,
}

impl League {
    pub fn on_screen(config: Config) -> Self {
        Self { board: BoardKind::of(config), is_in_lines: false }
    }
}

impl Work {
    pub fn clicks(self) -> usize {
        self.opens + self.chords + self.flags
    }

    /// 3BV a second.
    pub fn speed(self, millis: u64) -> Option<f64> {
        (millis >= 10).then(|| self.cleared as f64 * 1000.0 / millis as f64)
    }

    pub fn efficiency(self) -> f64 {
        self.cleared as f64 / self.clicks().max(1) as f64
    }
}

impl Finish {
    pub fn league(&self) -> League {
        League { board: self.board, is_in_lines: self.ranked_in_lines }
    }

    /// 3BV a second.
    pub fn speed(&self) -> Option<f64> {
        self.work?.speed(self.millis)
    }

    pub fn efficiency(&self) -> Option<f64> {
        self.work.map(Work::efficiency)
    }

    /// The time that a lost game was heading for, at its pace so far.
    pub fn projected_millis(&self) -> Option<u64> {
        let work = self.work.filter(|work| !self.won && work.cleared > 0)?;
        Some((self.millis as f64 * work.three_bv as f64 / work.cleared as f64) as u64)
    }
}

/// For a spreadsheet.
pub(crate) fn csv(games: &[Finish]) -> String {
    let mut text = crate::csv::header(
        "date,width,height,mines,no_guess,difficulty,won,seconds,ranked,practice,paused,\
         3bv,3bv_cleared,3bv_per_second,opens,chords,flags,efficiency,projected_seconds",
    );
    for game @ Finish { board, day, won, ranked, is_practice, was_paused, .. } in games {
        let BoardKind { width, height, mines, no_guess, difficulty } = board;
        let difficulty = difficulty.map_or("", Difficulty::name);
        let count = |part: fn(Work) -> usize| game.work.map_or(String::new(), |work| part(work).to_string());
        let figure = |value: Option<f64>| value.map_or(String::new(), |value| format!("{value:.3}"));
        let seconds = |millis: Option<u64>| figure(millis.map(|millis| millis as f64 / 1000.0));
        let cells = [
            format!("{day},{width},{height},{mines},{no_guess},{difficulty},{won}"),
            seconds(Some(game.millis)),
            format!("{ranked},{is_practice},{was_paused}"),
            count(|work| work.three_bv),
            count(|work| work.cleared),
            figure(game.speed()),
            count(|work| work.opens),
            count(|work| work.chords),
            count(|work| work.flags),
            figure(game.efficiency()),
            seconds(game.projected_millis()),
        ];
        text += &(cells.join(",") + "\r\n");
    }
    text
}

/// The results so far on one kind of board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl Standing {
    pub fn after(self, is_win: bool) -> Self {
        let streak = if is_win { self.streak + 1 } else { 0 };
        Self {
            played: self.played + 1,
            won: self.won + u32::from(is_win),
            streak,
            best_streak: self.best_streak.max(streak),
        }
    }

    pub fn win_rate(self) -> Option<f64> {
        (self.played > 0).then(|| f64::from(self.won) / f64::from(self.played))
    }
}

/// The first try at a daily board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DailyTry {
    /// It is still open, or was given up.
    Begun,
    Lost,
    Won {
        millis: u64,
        had_help: bool,
        was_paused: bool,
    },
}
