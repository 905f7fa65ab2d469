//! `mines explain`.

use anyhow::Result;
use serde::Serialize;

use super::lines::{say, say_json};
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::solver::proof::{self, Goal, Proof, Rule, Step};
use crate::minesweeper::{Analysis, View};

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

pub(super) fn numbered_steps(proof: &Proof, indent: &str, lang: Language) -> String {
    proof
        .steps
        .iter()
        .zip(1..)
        .map(|(step, number)| format!("{indent}{number}. {}\n", lang.proof_step(step)))
        .collect()
}
