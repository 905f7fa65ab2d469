//! `mines analyze`, and the reading of positions that `mines explain` shares.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::lines::{note, read_line, say, say_json};
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::position::{Fault, Parsed, Parser, Position};
use crate::minesweeper::solver::{self, Effort};
use crate::minesweeper::{Analysis, Error, View};
use crate::text;

type Solve = fn(&View) -> Result<Analysis, Error>;
type Print = fn(&View, &Analysis, bool, Language) -> Result<()>;

pub(super) fn analyze(file: Option<&Path>, effort: Effort, json: bool, lang: Language) -> Result<()> {
    match effort {
        Effort::Standard => run(file, json, solver::analyze, print, lang),
        Effort::Deep => run(file, json, solver::analyze_with_win_chance, print_with_win_chance, lang),
    }
}

pub(super) fn run(file: Option<&Path>, json: bool, solve: Solve, print: Print, lang: Language) -> Result<()> {
    let name = file.unwrap_or(Path::new("-"));
    let unreadable = |error: io::Error| anyhow!(lang.cannot_read(text::path(name), lang.io_error(&error)));
    let mut input: Box<dyn BufRead> = match name == Path::new("-") {
        true => Box::new(io::stdin().lock()),
        false => Box::new(BufReader::new(File::open(name).map_err(unreadable)?)),
    };
    let (mut parser, mut answered) = (Parser::default(), Vec::new());
    while let Some(line) = read_line(&mut input).map_err(unreadable)? {
        for parsed in parser.push(&line) {
            answered.push(answer(parsed, json, solve, print, lang)?);
        }
    }
    answered.extend(parser.finish().map(|parsed| answer(parsed, json, solve, print, lang)).transpose()?);
    match answered.iter().filter(|&&is_answered| !is_answered).count() {
        _ if answered.is_empty() => Err(anyhow!(lang.no_position())),
        0 => Ok(()),
        failed => Err(anyhow!(lang.positions_failed(failed, answered.len()))),
    }
}

/// Prints the analysis or the fault, and tells whether it was the analysis.
fn answer(parsed: Parsed, json: bool, solve: Solve, print: Print, lang: Language) -> Result<bool> {
    let analysed = parsed.and_then(|Position { view, lines, .. }| match solve(&view) {
        Ok(analysis) => Ok((view, analysis)),
        Err(error @ Error::Impossible(Some(cell))) => Err((lines[cell.row + 1], Fault::Board(error))),
        Err(error) => Err((lines[0], Fault::Board(error))),
    });
    match &analysed {
        Ok((view, analysis)) => print(view, analysis, json, lang)?,
        Err((line, fault)) if json => {
            say_json(&serde_json::json!({ "error": Language::En.position_fault(*line, fault) }))?;
        }
        Err((line, fault)) => note(&lang.position_fault(*line, fault)),
    }
    Ok(analysed.is_ok())
}

/// The last digits are rounding noise. A doubt is never rounded into a certainty.
pub(super) fn tidy(chance: f64) -> f64 {
    Some((chance * 1e12).round() / 1e12).filter(|&round| round > 0.0 && round < 1.0).unwrap_or(chance)
}

fn print(view: &View, analysis: &Analysis, json: bool, lang: Language) -> Result<()> {
    if json { say_json(&Json::new(view, analysis)) } else { Ok(say(draw(view, analysis, lang))?) }
}

fn print_with_win_chance(view: &View, analysis: &Analysis, json: bool, lang: Language) -> Result<()> {
    let win = analysis.win_chance();
    if !json {
        return Ok(say(draw(view, analysis, lang) + &lang.analysis_odds(win) + "\n")?);
    }
    say_json(&DeepJson {
        analysis: Json::new(view, analysis),
        win_chance: win.map(|win| tidy(win.chance)),
        win_chance_exact: win.is_some_and(|win| win.is_exact),
    })
}

#[derive(Serialize)]
struct DeepJson {
    #[serde(flatten)]
    analysis: Json,
    win_chance: Option<f64>,
    win_chance_exact: bool,
}

#[derive(Serialize)]
struct Json {
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<[usize; 2]>,
    mines: Vec<[usize; 2]>,
    best: Option<[usize; 2]>,
    exact: bool,
}

impl Json {
    fn new(view: &View, analysis: &Analysis) -> Self {
        let pairs = |cells: &[Cell]| cells.iter().copied().map(Cell::pair).collect();
        Self {
            probabilities: view.grid.rows(|cell| analysis.probability(cell).map(tidy)),
            safe: pairs(analysis.safe()),
            mines: pairs(analysis.mines()),
            best: analysis.best().map(Cell::pair),
            exact: analysis.is_exact(),
        }
    }
}

fn draw(view: &View, analysis: &Analysis, lang: Language) -> String {
    let square = |cell: Cell| {
        let shown = match (view.number(cell), analysis.probability(cell)) {
            (Some(0), _) => ".".to_owned(),
            (Some(number), _) => number.to_string(),
            (None, Some(chance)) if chance > 0.0 && chance < 1.0 => {
                format!("{}%", text::chance(chance).trim_start_matches('0'))
            }
            (None, chance) => text::chance(chance.unwrap_or(0.0)),
        };
        format!("{:>4}", if analysis.best() == Some(cell) { format!(">{shown}") } else { shown })
    };
    let mut lines: Vec<String> = view.grid.rows(square).iter().map(|row| row.concat()).collect();
    let risk = |cell: Cell| text::risk(analysis.probability(cell).unwrap_or(0.0));
    lines.push(lang.analysis_counts(analysis.safe().len(), analysis.mines().len()));
    lines.push(analysis.best().map_or_else(
        || lang.only_mines_left(),
        |best| lang.analysis_best(best.row, best.column, risk(best)),
    ));
    if !analysis.is_exact() {
        lines.push(lang.only_estimates());
    }
    lines.join("\n") + "\n"
}
