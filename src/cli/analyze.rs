//! `mines analyze`.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::lines::{note, read_line, say, say_json};
use crate::grid::Cell;
use crate::minesweeper::position::{Fault, Parsed, Parser, Position};
use crate::minesweeper::{Analysis, Error, View, analyze};
use crate::text::{self, Language};

pub(super) fn run(file: Option<&Path>, json: bool) -> Result<()> {
    let name = file.unwrap_or(Path::new("-"));
    let unreadable = |error: io::Error| anyhow!(text::cannot_read(text::path(name), text::io_error(&error)));
    let mut input: Box<dyn BufRead> = match name == Path::new("-") {
        true => Box::new(io::stdin().lock()),
        false => Box::new(BufReader::new(File::open(name).map_err(unreadable)?)),
    };
    let (mut parser, mut answered) = (Parser::default(), Vec::new());
    while let Some(line) = read_line(&mut input).map_err(unreadable)? {
        for parsed in parser.push(&line) {
            answered.push(answer(parsed, json)?);
        }
    }
    answered.extend(parser.finish().map(|parsed| answer(parsed, json)).transpose()?);
    match answered.iter().filter(|&&is_answered| !is_answered).count() {
        _ if answered.is_empty() => Err(anyhow!(text::no_position())),
        0 => Ok(()),
        failed => Err(anyhow!(text::positions_failed(failed, answered.len()))),
    }
}

/// Prints the analysis or the fault, and tells whether it was the analysis.
fn answer(parsed: Parsed, json: bool) -> Result<bool> {
    let analysed = parsed.and_then(|Position { view, lines }| match analyze(&view) {
        Ok(analysis) => Ok((view, analysis)),
        Err(error @ Error::Impossible(Some(cell))) => Err((lines[cell.row + 1], Fault::Board(error))),
        Err(error) => Err((lines[0], Fault::Board(error))),
    });
    match &analysed {
        Ok((view, analysis)) if json => say_json(&Json::new(view, analysis))?,
        Ok((view, analysis)) => say(draw(view, analysis))?,
        Err((line, fault)) if json => {
            say_json(&serde_json::json!({ "error": Language::En.scope(|| describe(*line, fault)) }))?;
        }
        Err((line, fault)) => note(&describe(*line, fault)),
    }
    Ok(analysed.is_ok())
}

fn describe(line: usize, fault: &Fault) -> String {
    let message = match *fault {
        Fault::Header => text::position_header(),
        Fault::Board(error) => text::mines_error(error),
        Fault::RowLength { found, width } => text::position_row_length(found, width),
        Fault::Square(square) => text::position_square(square.escape_debug()),
        Fault::MissingRows { found, height } => text::position_missing_rows(found, height),
    };
    text::at_line(line, message)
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
        // The last digits are rounding noise. A doubt is never rounded into a certainty.
        let tidy = |chance: f64| {
            Some((chance * 1e12).round() / 1e12).filter(|&round| round > 0.0 && round < 1.0).unwrap_or(chance)
        };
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

fn draw(view: &View, analysis: &Analysis) -> String {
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
    let risk = |cell: Cell| text::percent(analysis.probability(cell).unwrap_or(0.0));
    lines.push(text::analysis_counts(analysis.safe().len(), analysis.mines().len()));
    lines.push(
        analysis.best().map_or_else(text::only_mines_left, |best| {
            text::analysis_best(best.row, best.column, risk(best))
        }),
    );
    if !analysis.is_exact() {
        lines.push(text::only_estimates());
    }
    lines.join("\n") + "\n"
}
