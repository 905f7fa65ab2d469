//! `mines patterns`.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, anyhow, bail};
use serde::Serialize;

use super::lines::{note, say, say_json};
use super::report::{CostJson, WastesJson, practice_name, print_practice, rounded};
use super::runtime::Runtime;
use crate::language::Language;
use crate::minesweeper::review::habits::{Habit, Habits};
use crate::session::mines::survey;
use crate::tui::Route;

#[derive(Serialize)]
struct HabitsJson<'a> {
    player: Option<&'a str>,
    games: usize,
    seconds: f64,
    patterns: Vec<HabitJson>,
    wasted: WastesJson,
    practise: &'static str,
}

#[derive(Serialize)]
struct HabitJson {
    #[serde(flatten)]
    cost: CostJson,
    trend: Option<[f64; 2]>,
}

pub(super) fn run(folder: Option<&Path>, is_plain: bool, is_json: bool, runtime: &Runtime) -> Result<()> {
    let (lang, never) = (runtime.lang(), AtomicBool::new(false));
    if !is_json && !is_plain && std::io::stdout().is_terminal() {
        let env = runtime.env("bingosweeper mines patterns --plain")?;
        return runtime.show(env, Route::Habits(folder.map(Path::to_owned)));
    }
    let survey = match folder {
        Some(folder) => {
            survey::of_folder(folder, &never).map_err(|error| anyhow!(lang.mines_file_error(&error)))?
        }
        None => survey::of_own_games(&runtime.learner)?(&never),
    };
    survey.unread.iter().for_each(|error| note(&lang.mines_file_error(error)));
    if survey.players.is_empty() {
        bail!(if folder.is_some() { lang.no_replays() } else { lang.no_own_games() });
    }
    for (place, habits) in survey.players.iter().enumerate() {
        if is_json { say_json(&as_json(habits))? } else { print(habits, place == 0, lang)? }
    }
    Ok(())
}

fn as_json(habits: &Habits) -> HabitsJson<'_> {
    let as_json = |habit: &Habit| HabitJson {
        cost: CostJson::of(&habit.cost),
        trend: habit.trend.map(|trend| <[f64; 2]>::from(trend).map(rounded)),
    };
    HabitsJson {
        player: habits.player.as_deref(),
        games: habits.games,
        seconds: rounded(habits.seconds),
        patterns: habits.patterns.iter().map(as_json).collect(),
        wasted: WastesJson::of(habits.wastes),
        practise: practice_name(habits.practice),
    }
}

fn print(habits: &Habits, is_first: bool, lang: Language) -> Result<()> {
    say(format!("{}{}", if is_first { "" } else { "\n" }, lang.habits_heading(habits)))?;
    for habit in &habits.patterns {
        let (name, lost) = lang.cost_row(&habit.cost);
        let trend = lang.trend(habit).map(|trend| format!("; {}: {trend}", lang.column_trend()));
        say(format!("  {name}: {lost}{}", trend.unwrap_or_default()))?;
    }
    for (name, waste) in lang.wastes(habits.wastes) {
        say(format!("  {name} ×{}: {}", waste.clicks, lang.lost_time(waste.seconds)))?;
    }
    print_practice(habits.practice, &habits.rungs, lang)
}
