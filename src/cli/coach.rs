//! `mines explain` and `mines review`.

use std::io::IsTerminal;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::lines::{say, say_json};
use super::mines_args::ReviewArgs;
use super::runtime::Runtime;
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::odds::Odds;
use crate::minesweeper::replay::{Replay, rawvf};
use crate::minesweeper::review::{Judged, Review, Verdict};
use crate::minesweeper::solver::proof::{self, Goal, Proof, Rule, Step};
use crate::minesweeper::{Analysis, Status, View};
use crate::session::mines::{history, read_replay};
use crate::text;
use crate::tui::Route;

/// No real game has more, and a file could have a million.
const PROVED_MOMENTS: usize = 200;

#[derive(Serialize)]
pub(super) struct ProofJson {
    safe: Option<[usize; 2]>,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
struct StepJson {
    rule: Rule,
    pattern: Option<&'static str>,
    numbers: Vec<[usize; 2]>,
    safe: Vec<[usize; 2]>,
    mines: Vec<[usize; 2]>,
    text: String,
}

impl ProofJson {
    pub fn of(proof: Option<&Proof>) -> Self {
        let pairs = |cells: &[Cell]| cells.iter().copied().map(Cell::pair).collect();
        let step = |step: &Step| StepJson {
            rule: step.rule,
            pattern: step.pattern.map(|pattern| pattern.name),
            numbers: pairs(&step.numbers),
            safe: pairs(&step.safe),
            mines: pairs(&step.mines),
            text: Language::En.proof_step(step),
        };
        Self {
            safe: proof.map(|proof| proof.square.pair()),
            steps: proof.iter().flat_map(|proof| &proof.steps).map(step).collect(),
        }
    }
}

pub(super) fn explain(view: &View, analysis: &Analysis, json: bool, lang: Language) -> Result<()> {
    let goal = Goal { squares: analysis.safe(), are_mines: false, near: Cell::new(0, 0), given: &[] };
    match proof::prove(view, &goal) {
        proof if json => say_json(&ProofJson::of(proof.as_ref())),
        None if analysis.is_exact() => Ok(say(lang.no_safe_square() + "\n")?),
        None => Ok(say(lang.only_estimates() + "\n")?),
        Some(proof) => Ok(say(lang.square_is_safe(proof.square.row, proof.square.column)
            + "\n"
            + &numbered_steps(&proof, "", lang))?),
    }
}

fn numbered_steps(proof: &Proof, indent: &str, lang: Language) -> String {
    proof
        .steps
        .iter()
        .zip(1..)
        .map(|(step, number)| format!("{indent}{number}. {}\n", lang.proof_step(step)))
        .collect()
}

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

pub(super) fn review(args: &ReviewArgs, runtime: &Runtime) -> Result<()> {
    let lang = runtime.lang();
    let replay = match &args.file {
        Some(path) => read_replay(path).map_err(|error| anyhow!(lang.mines_file_error(&error)))?,
        None => history::last_replay(&runtime.learner)?.ok_or_else(|| anyhow!(lang.no_finished_game()))?,
    };
    if let Some(path) = &args.rawvf {
        return runtime.write(path, rawvf::write(&replay).as_bytes(), args.file.iter().cloned().collect());
    }
    if !args.json && !args.plain && std::io::stdout().is_terminal() {
        return runtime.show(runtime.env("bingosweeper mines review --plain")?, Route::Review(replay));
    }
    let review =
        Review::of(&replay, &AtomicBool::new(false)).ok_or_else(|| anyhow!(lang.review_too_long()))?;
    if args.json { say_json(&as_json(&replay, &review)) } else { print_review(&replay, &review, lang) }
}

fn as_json(replay: &Replay, review: &Review) -> ReviewJson {
    let seconds = |millis: u64| millis as f64 / 1000.0;
    let as_json = |judged: &Judged| MoveJson {
        cell: replay.moves[judged.place].cell.pair(),
        seconds: seconds(replay.moves[judged.place].millis),
        verdict: judged.verdict,
        chance: (judged.verdict != Verdict::First).then_some(super::analyze::tidy(judged.chance)),
        exact: judged.is_exact,
    };
    ReviewJson {
        width: replay.field.width(),
        height: replay.field.height(),
        mines: replay.field.mines().count(),
        won: review.status == Status::Won,
        seconds: seconds(replay.millis),
        three_bv: replay.field.three_bv(),
        moves: review.moves.iter().map(as_json).collect(),
        survival: super::analyze::tidy(review.luck()),
    }
}

fn print_review(replay: &Replay, review: &Review, lang: Language) -> Result<()> {
    say(format!("{}, 3BV {}", lang.board(replay.field.config()), replay.field.three_bv()))?;
    say(lang.review_summary(review, replay.millis))?;
    let odds = Odds::of(replay, &AtomicBool::new(false));
    let (mut game, mut made) = (replay.game_after(0), 0);
    for (&moment, place) in review.moments.iter().zip(0..) {
        replay.moves[made..moment.place()].iter().for_each(|&one| _ = game.make(one));
        made = moment.place();
        let one = replay.moves[made];
        let time = lang.seconds(Duration::from_millis(one.millis));
        say(format!(
            "\n{time}, {},{}: {}",
            one.cell.row,
            one.cell.column,
            lang.moment(moment, text::Naming::Coordinates)
        ))?;
        if let Some(win) = odds.as_ref().and_then(|odds| odds.after(made)) {
            say(format!("  {}", lang.odds_before(lang.win_chance(win))))?;
        }
        if let Some(proof) = (place < PROVED_MOMENTS).then(|| moment.proof(&game, one)).flatten() {
            say(numbered_steps(&proof, "  ", lang).trim_end())?;
        }
    }
    Ok(())
}
