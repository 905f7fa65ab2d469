//! `mines review`.

use std::io::IsTerminal;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::analyze::tidy;
use super::coach::numbered_steps;
use super::habits;
use super::lines::{say, say_json};
use super::mines_args::ReviewArgs;
use super::report::{CostJson, WastesJson, practice_name, print_practice, rounded};
use super::runtime::Runtime;
use crate::language::Language;
use crate::minesweeper::Status;
use crate::minesweeper::odds::{Odds, win_chance};
use crate::minesweeper::replay::{Replay, rawvf};
use crate::minesweeper::review::{Finding, Judged, Moment, Review, Verdict};
use crate::session::mines::{history, read_replay};
use crate::text::{self, Naming};
use crate::tui::Route;

/// Looking into a moment takes the whole board. This allows 200 moments on an expert board, and two on the largest.
const SQUARES_LOOKED_INTO: usize = 100_000;
const PARTS_OF_PACE: usize = 10;
const MOST_MISSED_CHORDS: usize = 3;

#[derive(Serialize)]
struct ReviewJson<'a> {
    width: usize,
    height: usize,
    mines: usize,
    won: bool,
    seconds: f64,
    #[serde(rename = "3bv")]
    three_bv: usize,
    moves: Vec<MoveJson>,
    survival: f64,
    player: Option<&'a str>,
    #[serde(rename = "3bv_cleared")]
    cleared: usize,
    #[serde(rename = "3bv_per_second")]
    speed: Option<f64>,
    efficiency: f64,
    clicks: usize,
    zini: Option<usize>,
    wasted: WastesJson,
    time: SplitJson,
    pace: Vec<f64>,
    patterns: Vec<CostJson>,
    hesitations: Vec<HesitationJson>,
    practise: &'static str,
}

#[derive(Serialize)]
struct MoveJson {
    cell: [usize; 2],
    seconds: f64,
    verdict: Verdict,
    chance: Option<f64>,
    exact: bool,
}

#[derive(Serialize)]
struct SplitJson {
    thinking: f64,
    travelling: f64,
    idle: f64,
}

#[derive(Serialize)]
struct HesitationJson {
    cell: [usize; 2],
    seconds: f64,
    took: f64,
    pattern: &'static str,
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
    if let Some(folder) = args.file.as_deref().filter(|path| path.is_dir() && args.rawvf.is_none()) {
        return habits::run(Some(folder), args.plain, args.json, runtime);
    }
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

fn as_json<'a>(replay: &'a Replay, review: &Review) -> ReviewJson<'a> {
    let as_json = |judged: &Judged| MoveJson {
        cell: replay.moves[judged.place].cell.pair(),
        seconds: seconds(replay.moves[judged.place].millis),
        verdict: judged.verdict,
        chance: (judged.verdict != Verdict::First).then_some(tidy(judged.chance)),
        exact: judged.is_exact,
    };
    let split = review.timing.whole;
    let [thinking, travelling, idle] = [split.thinking, split.travelling, split.idle].map(seconds);
    ReviewJson {
        width: replay.field.width(),
        height: replay.field.height(),
        mines: replay.field.mines().count(),
        won: review.status == Status::Won,
        seconds: seconds(replay.millis),
        three_bv: review.work.three_bv,
        moves: review.moves.iter().map(as_json).collect(),
        survival: tidy(review.luck()),
        player: replay.player.as_deref(),
        cleared: review.work.cleared,
        speed: review.work.speed(replay.millis).map(rounded),
        efficiency: rounded(review.work.efficiency()),
        clicks: review.work.clicks(),
        zini: review.zini,
        wasted: WastesJson::of(review.wastes),
        time: SplitJson { thinking, travelling, idle },
        pace: review.pace(replay, PARTS_OF_PACE).into_iter().map(rounded).collect(),
        patterns: review.costs.iter().map(CostJson::of).collect(),
        hesitations: review.moments.iter().filter_map(|moment| hesitation_json(moment, replay)).collect(),
        practise: practice_name(review.practice),
    }
}

fn hesitation_json(moment: &Moment, replay: &Replay) -> Option<HesitationJson> {
    let Moment::Hesitation(hesitation) = moment else { return None };
    Some(HesitationJson {
        cell: hesitation.square.pair(),
        seconds: seconds(replay.moves[hesitation.place].millis),
        took: seconds(hesitation.millis),
        pattern: hesitation.rung.name(),
    })
}

fn print(replay: &Replay, review: &Review, lang: Language) -> Result<()> {
    let title = format!("{}, 3BV {}", lang.board(replay.field.config()), review.work.three_bv);
    say([title].into_iter().chain(replay.player.clone()).collect::<Vec<_>>().join(", "))?;
    say(lang.review_summary(review))?;
    say(lang.results(review.work, replay.millis))?;
    print_moments(replay, review, lang)?;
    say("")?;
    print_time(replay, review, lang)?;
    print_practice(review.practice, &review.rungs(), lang)
}

fn print_time(replay: &Replay, review: &Review, lang: Language) -> Result<()> {
    let pace: Vec<String> =
        review.pace(replay, PARTS_OF_PACE).into_iter().map(Some).map(text::speed).collect();
    if !pace.is_empty() {
        let length = lang.seconds(Duration::from_millis(replay.millis) / PARTS_OF_PACE as u32);
        say(format!("{}. {}.", lang.pace_title(length), pace.join("; ")))?;
    }
    say(text::in_sentences(&lang.time_tables(review)))?;
    let mut missed: Vec<_> = review.clicks.iter().zip(&replay.moves).collect();
    missed.retain(|(click, _)| click.missed_chord.is_some());
    missed.sort_by_key(|(click, _)| std::cmp::Reverse(click.missed_chord.map(|chord| chord.saved())));
    for (click, one) in missed.into_iter().take(MOST_MISSED_CHORDS) {
        let time = lang.millis(one.millis);
        say(format!("  {time}: {}", lang.wasted_click(click).unwrap_or_default()))?;
    }
    Ok(())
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
        let time = lang.millis(one.millis);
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
