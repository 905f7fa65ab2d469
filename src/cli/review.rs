//! `mines review`.

use std::io::IsTerminal;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::analyze::tidy;
use super::coach::numbered_steps;
use super::lines::{say, say_json};
use super::mines_args::ReviewArgs;
use super::runtime::Runtime;
use crate::language::Language;
use crate::minesweeper::Status;
use crate::minesweeper::odds::{Odds, win_chance};
use crate::minesweeper::replay::{Replay, rawvf};
use crate::minesweeper::review::{Finding, Judged, Review, Verdict};
use crate::session::mines::{history, read_replay};
use crate::text::Naming;
use crate::tui::Route;

/// Looking into a moment takes the whole board. This allows 200 moments on an expert board, and two on the largest.
const SQUARES_LOOKED_INTO: usize = 100_000;

#[derive(Serialize)]
struct ReviewJson {
    width: usize,
    height: usize,
    mines: usize,
    won: bool,
    seconds: f64,
    #[serde(rename = "3bv")]
    three_bv: usize,
    moves: Vec<MoveJson>,
    survival: f64,
}

#[derive(Serialize)]
struct MoveJson {
    cell: [usize; 2],
    seconds: f64,
    verdict: Verdict,
    chance: Option<f64>,
    exact: bool,
}

/// That of the file, or else of the last finished game.
pub(super) fn replay(file: Option<&Path>, runtime: &Runtime) -> Result<Replay> {
    let lang = runtime.lang();
    match file {
        Some(path) => read_replay(path).map_err(|error| anyhow!(lang.mines_file_error(&error))),
        None => history::last_replay(&runtime.learner)?.ok_or_else(|| anyhow!(lang.no_finished_game())),
    }
}

pub(super) fn run(args: &ReviewArgs, runtime: &Runtime) -> Result<()> {
    let replay = replay(args.file.as_deref(), runtime)?;
    if let Some(path) = &args.rawvf {
        return runtime.write(path, rawvf::write(&replay).as_bytes(), args.file.iter().cloned().collect());
    }
    if !args.json && !args.plain && std::io::stdout().is_terminal() {
        return runtime.show(runtime.env("bingosweeper mines review --plain")?, Route::Review(replay));
    }
    let review = Review::whole(&replay);
    if args.json { say_json(&as_json(&replay, &review)) } else { print(&replay, &review, runtime.lang()) }
}

fn seconds(millis: u64) -> f64 {
    millis as f64 / 1000.0
}

fn as_json(replay: &Replay, review: &Review) -> ReviewJson {
    let as_json = |judged: &Judged| MoveJson {
        cell: replay.moves[judged.place].cell.pair(),
        seconds: seconds(replay.moves[judged.place].millis),
        verdict: judged.verdict,
        chance: (judged.verdict != Verdict::First).then_some(tidy(judged.chance)),
        exact: judged.is_exact,
    };
    ReviewJson {
        width: replay.field.width(),
        height: replay.field.height(),
        mines: replay.field.mines().count(),
        won: review.status == Status::Won,
        seconds: seconds(replay.millis),
        three_bv: review.work.three_bv,
        moves: review.moves.iter().map(as_json).collect(),
        survival: tidy(review.luck()),
    }
}

fn print(replay: &Replay, review: &Review, lang: Language) -> Result<()> {
    let title = format!("{}, 3BV {}", lang.board(replay.field.config()), review.work.three_bv);
    say([title].into_iter().chain(replay.player.clone()).collect::<Vec<_>>().join(", "))?;
    say(lang.review_summary(review))?;
    say(lang.results(review.work, replay.millis))?;
    print_moments(replay, review, lang)
}

fn print_moments(replay: &Replay, review: &Review, lang: Language) -> Result<()> {
    let (mut game, mut made) = (replay.game_after(0), 0);
    for (&moment, place) in review.moments.iter().zip(0..) {
        replay.moves[made..moment.place()].iter().for_each(|&one| _ = game.make(one));
        made = moment.place();
        let one = replay.moves[made];
        let is_looked_into =
            place * replay.field.grid.area() < SQUARES_LOOKED_INTO || made + 1 == replay.moves.len();
        let finding = if is_looked_into { Finding::of(&game, one, Some(moment)) } else { Finding::default() };
        let time = lang.seconds(Duration::from_millis(one.millis));
        let [row, column] = moment.square(replay).pair();
        say(format!("\n{time}, {row},{column}: {}", lang.moment(moment, &finding, Naming::Coordinates)))?;
        let has_odds = is_looked_into && Odds::exist_for(replay) && game.status() == Status::Playing;
        if has_odds && let Some(win) = win_chance(&game) {
            say(format!("  {}", lang.odds_before(lang.win_chance(win))))?;
        }
        if let Some(proof) = finding.proof {
            say(numbered_steps(&proof, "  ", lang).trim_end())?;
        }
    }
    Ok(())
}
