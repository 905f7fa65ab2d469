//! `mines` and `mines print`.

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::failure::{self, usage};
use super::lines::note;
use super::mines_args::{BoardArgs, MinesArgs, MinesCommand, PrintArgs};
use super::runtime::Runtime;
use super::{analyze, coach, habits, plain_mines, review, simulate};
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::solver::analyze_without_guess;
use crate::minesweeper::{Config, Error, Field, mbf};
use crate::session::mines::{Board, history, read_mbf, read_position};
use crate::tui::Route;

pub(super) fn run(mut args: MinesArgs, runtime: &Runtime) -> Result<()> {
    let lang = runtime.lang();
    match args.command.take() {
        None => play(&args, runtime),
        Some(MinesCommand::Print(args)) => print(&args, runtime),
        Some(MinesCommand::Analyze { file, effort, json }) => {
            analyze::analyze(file.as_deref(), effort, json, lang)
        }
        Some(MinesCommand::Explain { file, json }) => {
            analyze::run(file.as_deref(), json, analyze_without_guess, coach::explain, lang)
        }
        Some(MinesCommand::Review(args)) => review::run(&args, runtime),
        Some(MinesCommand::Race { file, plain }) => race(file.as_deref(), plain, runtime),
        Some(MinesCommand::Patterns { folder, plain, json }) => {
            habits::run(folder.as_deref(), plain, json, runtime)
        }
        Some(MinesCommand::Drill { patterns, plain: true }) => plain_mines::drill::run(patterns, runtime),
        Some(MinesCommand::Drill { patterns, .. }) => {
            runtime.show(runtime.env("bingosweeper mines drill --plain")?, Route::Drills(patterns))
        }
        Some(MinesCommand::Times { plain: true, .. }) => plain_mines::times::run(runtime),
        Some(MinesCommand::Times { csv: true, .. }) => {
            Ok(std::io::stdout().write_all(history::csv(&runtime.learner)?.as_bytes())?)
        }
        Some(MinesCommand::Times { .. }) => {
            runtime.show(runtime.env("bingosweeper mines times --plain")?, Route::Times(None))
        }
        Some(MinesCommand::Autoplay { board, effort, simulation }) => {
            simulate::autoplay(board.config(lang)?, effort, &simulation, runtime)
        }
    }
}

impl BoardArgs {
    fn config(&self, lang: Language) -> Result<Config> {
        let base = Config::from(self.preset.unwrap_or_default());
        let size = Config::new(
            self.width.unwrap_or(base.width()),
            self.height.unwrap_or(base.height()),
            self.mines.unwrap_or(base.mines()),
        );
        Ok(size
            .map_err(|error| failure::mines(error, lang))?
            .with_no_guess(self.no_guess)
            .with_first_click(self.first_click)
            .with_difficulty(self.difficulty))
    }
}

fn play(args: &MinesArgs, runtime: &Runtime) -> Result<()> {
    let lang = runtime.lang();
    if let Some(path) = &args.position {
        let position = read_position(path).map_err(|error| anyhow!(lang.mines_file_error(&error)))?;
        if args.lines.plain {
            return plain_mines::position::run(position, runtime);
        }
        return runtime
            .show(runtime.env("bingosweeper mines --position FILE --plain")?, Route::Position(position));
    }
    let board = match (args.id, &args.mbf) {
        (Some(id), _) => Board::Shared(id),
        (_, Some(path)) => {
            Board::Given(read_mbf(path).map_err(|error| anyhow!(lang.mines_file_error(&error)))?)
        }
        _ if args.daily => Board::Daily(runtime.learner.clock.date()),
        _ => Board::Random(args.board.config(lang)?, runtime.global.seed),
    };
    if args.lines.plain {
        return plain_mines::game::play(&board, args.lines.json, runtime);
    }
    runtime.show(runtime.env("bingosweeper mines --plain")?, Route::Mines { board, watch: args.watch })
}

fn race(file: Option<&Path>, is_plain: bool, runtime: &Runtime) -> Result<()> {
    let board = Board::Race(review::replay(file, runtime)?);
    if is_plain {
        return plain_mines::game::play(&board, false, runtime);
    }
    runtime.show(runtime.env("bingosweeper mines race --plain")?, Route::Mines { board, watch: false })
}

fn print(args: &PrintArgs, runtime: &Runtime) -> Result<()> {
    let lang = runtime.lang();
    let config = args.board.config(lang)?;
    let start = args.start.or(config.no_guess().then(|| config.grid.centre()));
    if let Some(outside) = start.filter(|&start| !config.grid.contains(start)) {
        return Err(failure::mines(Error::Outside(outside), lang));
    }
    let seed = runtime.shown_seed();
    if config.no_guess()
        && !args.json
        && let Some(start) = start
    {
        note(&lang.start_at(start.row, start.column));
    }
    let mut out = BufWriter::new(std::io::stdout().lock());
    for index in 0..args.count {
        let field = Field::generate(config, start, crate::seed::nth(seed, index))
            .map_err(|error| failure::mines(error, lang))?;
        if let Some(path) = &args.mbf {
            let bytes = mbf::write(&field).ok_or_else(|| usage(lang.mbf_too_large(mbf::MAX_SIDE)))?;
            runtime.write(path, &bytes, Vec::new())?;
        }
        let board = if args.json { as_json(&field, start)? } else { as_text(&field) };
        if index > 0 && !args.json {
            writeln!(out)?;
        }
        out.write_all(board.as_bytes())?;
        out.flush()?;
    }
    Ok(())
}

/// The original's form, byte for byte.
fn as_text(field: &Field) -> String {
    let table = |value: &dyn Fn(Cell) -> u8| {
        let mut text = String::new();
        for cell in field.grid.cells() {
            text.extend([char::from(b'0' + value(cell)), ' ']);
            if cell.column + 1 == field.width() {
                text.push('\n');
            }
        }
        text
    };
    format!(
        "=====지뢰 위치=====\n{}\n==사각형의 숫자들==\n{}",
        table(&|cell| field.is_mine(cell).into()),
        table(&|cell| field.number(cell))
    )
}

fn as_json(field: &Field, start: Option<Cell>) -> Result<String> {
    #[derive(Serialize)]
    struct Json {
        width: usize,
        height: usize,
        mines: Vec<[usize; 2]>,
        numbers: Vec<Vec<u8>>,
        start: Option<[usize; 2]>,
    }
    let (mines, numbers) =
        (field.mines().map(Cell::pair).collect(), field.grid.rows(|cell| field.number(cell)));
    Ok(serde_json::to_string(&Json {
        width: field.width(),
        height: field.height(),
        mines,
        numbers,
        start: start.map(Cell::pair),
    })? + "\n")
}
