//! `mines --position FILE --plain`.

use anyhow::Result;

use super::board::Spoken;
use super::order::Order;
use crate::cli::driver::{self, Dialogue, Output};
use crate::cli::lines::say;
use crate::cli::runtime::Runtime;
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::Square;
use crate::minesweeper::advice::Advice;
use crate::minesweeper::position::Position;
use crate::minesweeper::proof_cursor::ProofCursor;
use crate::minesweeper::sketch::{Edit, Sketch};
use crate::text::Naming;

struct Lines {
    sketch: Sketch,
    /// The rung of a hint that has been told since the last edit.
    rung: ProofCursor,
    lang: Language,
}

pub(in crate::cli) fn run(position: Position, runtime: &Runtime) -> Result<()> {
    let (sketch, lang) = (Sketch::new(position), runtime.lang());
    let mut lines = Lines { sketch, rung: ProofCursor::default(), lang };
    say(format!("{}\n{}", lines.measures(), lang.plain_position_commands()))?;
    driver::run(&mut lines, Output::new(false, runtime), runtime)
}

impl Dialogue for Lines {
    fn is_left_by(&self, line: &str) -> bool {
        Order::of(line).is_to_leave()
    }

    fn take(&mut self, line: &str, _: Output) -> Result<()> {
        let order = Order::of(line);
        let answer = self.spoken().answer(&order);
        Ok(say(answer.unwrap_or_else(|| self.obey(&order)))?)
    }
}

impl Lines {
    fn spoken(&self) -> Spoken<'_> {
        let word = Box::new(|cell| self.lang.square(self.sketch.square(cell)));
        Spoken {
            corner: Cell::default(),
            window: self.sketch.view().grid,
            word,
            mines_left: None,
            lang: self.lang,
        }
    }

    fn measures(&self) -> String {
        let view = self.sketch.view();
        self.lang.board_measures(view.width(), view.height(), view.mines())
    }

    fn obey(&mut self, order: &Order) -> String {
        let edit = match order.parts() {
            ("?", Some([])) => return self.hint(),
            ("%", Some([])) => return self.chances(None),
            ("%", Some(&[row, column])) => return self.chances(Some(Cell::new(row, column))),
            ("u", Some([])) => return self.undo(),
            ("s", Some(&[row, column])) => Edit::Square(Cell::new(row, column), Square::Hidden),
            ("s", Some(&[row, column, number @ ..=8])) => {
                Edit::Square(Cell::new(row, column), Square::Number(number as u8))
            }
            ("f", Some(&[row, column])) => self.sketch.flagging(Cell::new(row, column)),
            ("m", Some(&[mines])) => Edit::Mines(mines),
            _ => return self.lang.plain_position_commands(),
        };
        self.sketch.edit(edit);
        self.edited(edit)
    }

    fn undo(&mut self) -> String {
        match self.sketch.undo() {
            Some(edit) => self.edited(edit),
            None => self.lang.no_move_to_undo(),
        }
    }

    fn edited(&mut self, edit: Edit) -> String {
        self.rung.close();
        match edit {
            Edit::Square(cell, _) => self.spoken().squares(&[cell]),
            Edit::Mines(_) => self.measures(),
        }
    }

    /// A position that no mines fit is told so, and can be mended.
    fn advice(&self, prove_near: Option<Cell>) -> Result<Advice, String> {
        Advice::new(self.sketch.view(), self.sketch.flags(), prove_near)
            .map_err(|error| self.lang.mines_error(error))
    }

    fn hint(&mut self) -> String {
        let told = self.advice(Some(Cell::default())).map(|advice| {
            self.rung.step(1, advice.rungs());
            self.lang.hint(&advice.hint(self.rung.line().unwrap_or(0)), Naming::Coordinates)
        });
        told.unwrap_or_else(|error| error)
    }

    fn chances(&self, cell: Option<Cell>) -> String {
        let told =
            self.advice(None).map(|advice| self.lang.spoken_chances(self.sketch.view(), &advice, cell));
        told.unwrap_or_else(|error| error)
    }
}
