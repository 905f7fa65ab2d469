//! `mines --plain`: a line at a time, for screen readers as text and for programs as JSON.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::coach::ProofJson;
use super::driver::{self, Dialogue, Next, Output};
use super::failure;
use super::lines::note;
use super::runtime::Runtime;
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::advice::Advice;
use crate::minesweeper::proof_cursor::ProofCursor;
use crate::minesweeper::review::judge_loss;
use crate::minesweeper::{Square, Status};
use crate::session::mines::{Board, Command, Keeping, MinesSession, Player};
use crate::text::Naming;
use crate::vocabulary::{fold, hangul};

/// More squares than this are told as the rows that they are in.
const MOST_LISTED: usize = 8;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Event {
    Start {
        width: usize,
        height: usize,
        mines: usize,
    },
    Board {
        rows: Vec<String>,
        mines_left: isize,
    },
    Hint {
        #[serde(flatten)]
        proof: ProofJson,
        best: Option<[usize; 2]>,
        chance: f64,
    },
    Rejected {
        reason: String,
    },
    End {
        won: bool,
        seconds: f64,
        #[serde(rename = "3bv")]
        three_bv: usize,
        clicks: usize,
    },
}

struct Lines {
    session: MinesSession,
    out: Output,
    /// The rung of a hint that has been told since the last move.
    rung: ProofCursor,
}

pub(super) fn play(board: &Board, is_json: bool, runtime: &Runtime) -> Result<()> {
    let out = Output::new(is_json, runtime);
    let session = MinesSession::new(board, Keeping::Result, &runtime.learner).played_by(if is_json {
        Player::Program
    } else {
        Player::InLines
    });
    let config = session.view().config();
    let (width, height, mines) = (config.width(), config.height(), config.mines());
    let prose =
        format!("{}\n{}", out.lang.board_measures(width, height, mines), out.lang.plain_mines_commands());
    out.tell(&Event::Start { width, height, mines }, prose)?;
    let mut lines = Lines { session, out, rung: ProofCursor::default() };
    if let Some(id) = board.id() {
        lines.lay(id.start, false)?;
        lines.show_rows(0..height)?;
    }
    driver::run(&mut lines, out, runtime)
}

impl Dialogue for Lines {
    fn show(&mut self, _: Output) -> Result<Next> {
        if !self.session.view().is_over() {
            return Ok(Next::Read);
        }
        self.end()?;
        Ok(Next::End)
    }

    fn take(&mut self, line: &str, _: Output) -> Result<()> {
        self.obey(&fold(&hangul::keys(line)))
    }
}

impl Lines {
    fn refuse(&self, reason: impl Fn(Language) -> String) -> Result<()> {
        self.out.tell(&Event::Rejected { reason: reason(Language::En) }, reason(self.out.lang))
    }

    fn obey(&mut self, line: &str) -> Result<()> {
        let (verb, rest) =
            line.split_at(line.find(|letter: char| letter.is_ascii_digit()).unwrap_or(line.len()));
        let numbers: Option<Vec<usize>> =
            rest.split([',', ' ']).filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect();
        let grid = self.session.view().config().grid;
        match (verb.trim(), numbers.as_deref()) {
            ("b" | "board", Some([])) => self.show_rows(0..grid.height),
            ("r" | "row", Some(&[row])) if row < grid.height => self.show_rows(row..row + 1),
            ("?" | "h" | "hint", Some([])) => self.hint(),
            (_, Some(&[row, column])) if !grid.contains(Cell::new(row, column)) => {
                self.refuse(|lang| lang.outside_board(row, column))
            }
            ("a" | "around", Some(&[row, column])) => {
                self.show_squares(&grid.within(Cell::new(row, column), 1).collect::<Vec<_>>())
            }
            ("" | "o" | "open" | "f" | "flag" | "c" | "chord", Some(&[row, column])) => {
                self.make_move(verb, Cell::new(row, column))
            }
            _ => self.refuse(Language::plain_mines_commands),
        }
    }

    fn lay(&mut self, start: Cell, is_click: bool) -> Result<()> {
        let field = self.session.search(start)(&AtomicBool::new(false))
            .map_err(|error| failure::mines(error, self.out.lang))?;
        self.session.apply(Command::Lay { field, start, is_click });
        Ok(())
    }

    fn make_move(&mut self, verb: &str, cell: Cell) -> Result<()> {
        let view = self.session.view();
        let (opened, square) = (view.opened().len(), view.square(cell));
        match verb.chars().next() {
            Some('f') => self.session.apply(Command::Flag(cell, Default::default())),
            Some('c') => self.session.apply(Command::Chord(cell)),
            _ if !view.is_laid() && square == Square::Hidden => self.lay(cell, true)?,
            _ => self.session.apply(Command::Click(cell)),
        }
        let view = self.session.view();
        let mut changed = view.opened()[opened..].to_vec();
        changed.extend(view.exploded());
        if changed.is_empty() && view.square(cell) != square {
            changed.push(cell);
        }
        if changed.is_empty() {
            return self.refuse(Language::nothing_changed);
        }
        self.rung.close();
        changed.sort();
        match changed[..] {
            [first, .., last] if changed.len() > MOST_LISTED => self.show_rows(first.row..last.row + 1),
            _ => self.show_squares(&changed),
        }
    }

    fn board_event(&self) -> Event {
        let view = self.session.view();
        let letter = |cell| match view.square(cell) {
            Square::Number(number) => char::from(b'0' + number),
            Square::Hidden => 'H',
            Square::Flag => 'F',
            Square::WrongFlag => 'X',
            Square::Mine | Square::Exploded => '*',
        };
        let rows = if self.out.is_json { view.config().grid.rows(letter) } else { Vec::new() };
        Event::Board {
            rows: rows.into_iter().map(String::from_iter).collect(),
            mines_left: view.mines_left(),
        }
    }

    fn show_squares(&self, cells: &[Cell]) -> Result<()> {
        let told = |cell: &Cell| {
            format!(
                "{},{}: {}",
                cell.row,
                cell.column,
                self.out.lang.square(self.session.view().square(*cell))
            )
        };
        self.out.tell(&self.board_event(), cells.iter().map(told).collect::<Vec<_>>().join("; "))
    }

    /// A run of like squares is told once, with its columns.
    fn show_rows(&self, rows: std::ops::Range<usize>) -> Result<()> {
        let view = self.session.view();
        let told = |row: usize| {
            let squares: Vec<(usize, Square)> = (0..view.config().width())
                .map(|column| (column, view.square(Cell::new(row, column))))
                .collect();
            let runs = squares.chunk_by(|first, second| first.1 == second.1).map(|run| match run {
                [(first, square), .., (last, _)] => {
                    format!("{first}-{last}: {}", self.out.lang.square(*square))
                }
                _ => format!("{}: {}", run[0].0, self.out.lang.square(run[0].1)),
            });
            self.out.lang.plain_mines_row(row, runs.collect::<Vec<_>>().join("; "))
        };
        let lines: Vec<String> =
            rows.map(told).chain([self.out.lang.mines_left(view.mines_left())]).collect();
        self.out.tell(&self.board_event(), lines.join("\n"))
    }

    /// A person gets one rung at a time, and a program the whole proof.
    fn hint(&mut self) -> Result<()> {
        if self.session.view().status() == Status::Ready {
            return self.refuse(Language::open_a_square_first);
        }
        self.session.apply(Command::TakeHelp);
        let view = self.session.view();
        let advice = Advice::new(view.position(), view.flags(), Some(view.last_click().unwrap_or_default()))
            .map_err(|error| failure::mines(error, self.out.lang))?;
        let (best, chance) = (advice.square(), advice.square().map_or(0.0, |square| advice.risk(square)));
        let event =
            Event::Hint { proof: ProofJson::of(advice.proof.as_ref()), best: best.map(Cell::pair), chance };
        self.rung.step(1, advice.rungs());
        self.out.tell(
            &event,
            self.out.lang.hint(&advice.hint(self.rung.line().unwrap_or(0)), Naming::Coordinates),
        )
    }

    fn end(&self) -> Result<()> {
        let Some(summary) = self.session.view().summary else { return Ok(()) };
        let (finish, work) = (summary.finish, summary.finish.work.unwrap_or_default());
        let time = self.out.lang.seconds(Duration::from_millis(finish.millis));
        let loss =
            if finish.won { None } else { self.session.replay().and_then(|replay| judge_loss(&replay)) };
        let mut prose = vec![
            if finish.won { self.out.lang.won(time) } else { self.out.lang.boom(time) },
            self.out.lang.results(finish.work.unwrap_or_default(), finish.millis),
        ];
        prose.extend(
            loss.map(|loss| self.out.lang.judgement(&loss.judged, &loss.finding, Naming::Coordinates)),
        );
        prose.extend(summary.daily.and_then(|daily| self.out.lang.daily_line(daily)));
        let end = Event::End {
            won: finish.won,
            seconds: finish.millis as f64 / 1000.0,
            three_bv: work.three_bv,
            clicks: work.clicks(),
        };
        self.out.tell(&end, prose.join("\n"))?;
        note(&self.out.lang.review_command());
        Ok(())
    }
}
