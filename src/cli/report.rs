//! What the reviews of one game and of many both print.

use anyhow::Result;
use serde::Serialize;

use super::lines::say;
use crate::language::Language;
use crate::minesweeper::drill::Rung;
use crate::minesweeper::review::{Cost, Practice, Wastes};

#[derive(Serialize)]
pub(super) struct WastesJson {
    idle: usize,
    flags: usize,
    chords: usize,
}

#[derive(Serialize)]
pub(super) struct CostJson {
    pattern: &'static str,
    moves: usize,
    lost: f64,
}

impl WastesJson {
    pub fn of(Wastes { idle, flags, chords, .. }: Wastes) -> Self {
        Self { idle: idle.clicks, flags: flags.clicks, chords: chords.clicks }
    }
}

impl CostJson {
    pub fn of(cost: &Cost) -> Self {
        Self { pattern: cost.rung.map_or("guess", Rung::name), moves: cost.moves, lost: rounded(cost.lost) }
    }
}

pub(super) fn practice_name(practice: Practice) -> &'static str {
    match practice {
        Practice::Missed(rung) | Practice::Pattern { rung, .. } => rung.name(),
        Practice::IdleClicks(_) => "idle",
        Practice::SpareFlags(_) => "flags",
        Practice::Chords(_) => "chords",
        Practice::Reading => Rung::Single.name(),
    }
}

pub(super) fn print_practice(practice: Practice, rungs: &[Rung], lang: Language) -> Result<()> {
    let names: Vec<&str> = rungs.iter().map(|rung| rung.name()).collect();
    Ok(say(format!("\n{}\n{}", lang.drill_command(names.join(",")), lang.practice(practice)))?)
}

/// To a thousandth.
pub(super) fn rounded(figure: f64) -> f64 {
    (figure * 1000.0).round() / 1000.0
}
