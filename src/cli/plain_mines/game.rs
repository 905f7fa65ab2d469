//! `mines --plain`.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use serde::Serialize;

use super::board::Spoken;
use super::order::Order;
use super::times;
use crate::cli::analyze::tidy;
use crate::cli::coach::ProofJson;
use crate::cli::driver::{self, Dialogue, Next, Output};
use crate::cli::failure;
use crate::cli::lines::{note, say};
use crate::cli::runtime::Runtime;
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::advice::Advice;
use crate::minesweeper::proof_cursor::ProofCursor;
use crate::minesweeper::results::{BoardKind, League};
use crate::minesweeper::review::judge_loss;
use crate::minesweeper::{Square, Status};
use crate::session::Learner;
use crate::session::mines::{Board, Choice, Command, Keeping, MinesSession, Options, Player};
use crate::text::Naming;

/// A restart is not among them, as line mode plays one game.
const CHOICES: [Choice; 2] = [Choice::QuestionMarks, Choice::FlagAround];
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
    Chances {
        probabilities: Vec<Vec<Option<f64>>>,
        exact: bool,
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

struct Lines<'a> {
    session: MinesSession,
    out: Output,
    /// The rung of a hint that has been told since the last move.
    rung: ProofCursor,
    has_told_the_end: bool,
    learner: &'a Learner,
}

pub(in crate::cli) fn play(board: &Board, is_json: bool, runtime: &Runtime) -> Result<()> {
    let (out, learner) = (Output::new(is_json, runtime), &runtime.learner);
    let player = if is_json { Player::Program } else { Player::InLines };
    let session = MinesSession::new(board, Keeping::Result, learner).played_by(player);
    let config = session.view().config();
    let (width, height, mines) = (config.width(), config.height(), config.mines());
    let mut prose = vec![out.lang.board_measures(width, height, mines), out.lang.plain_mines_commands()];
    let start = session.view().race().and_then(|race| race.pointer);
    prose.extend(start.map(|start| out.lang.race_begin(start.row, start.column)));
    out.tell(&Event::Start { width, height, mines }, prose.join("\n"))?;
    let mut lines = Lines { session, out, rung: ProofCursor::default(), has_told_the_end: false, learner };
    if let Some(id) = board.id() {
        lines.lay(id.start, false)?;
        lines.show_board(lines.spoken().rows(0..height))?;
    }
    driver::run(&mut lines, out, runtime)
}

impl Dialogue for Lines<'_> {
    fn show(&mut self, _: Output) -> Result<Next> {
        let view = self.session.view();
        if !view.is_over() {
            return Ok(Next::Read);
        }
        if !std::mem::replace(&mut self.has_told_the_end, true) {
            self.end()?;
        }
        // For a program, the `end` event is the last.
        if view.status() == Status::Won || self.out.is_json {
            return Ok(Next::End);
        }
        say(self.out.lang.undo_or_leave())?;
        Ok(Next::Read)
    }

    /// A lost game can only be read or taken back.
    fn is_left_by(&self, line: &str) -> bool {
        let order = Order::of(line);
        let stays = || matches!(order.parts(), ("u", Some([]))) || self.spoken().read(&order).is_some();
        order.is_to_leave() || self.session.view().is_over() && !stays()
    }

    fn take(&mut self, line: &str, _: Output) -> Result<()> {
        let order = Order::of(line);
        let read = self.spoken().read(&order);
        match read {
            Some(prose) => self.show_board(prose),
            None => self.obey(&order),
        }
    }
}

impl Lines<'_> {
    fn refuse(&self, reason: impl Fn(Language) -> String) -> Result<()> {
        self.out.tell(&Event::Rejected { reason: reason(Language::En) }, reason(self.out.lang))
    }

    fn obey(&mut self, order: &Order) -> Result<()> {
        let outside = self.spoken().outside(order);
        match (order.parts(), outside) {
            (("u", Some([])), _) => self.change(None, Self::undo),
            (_, Some(cell)) => self.refuse(|lang| lang.outside_board(cell.row, cell.column)),
            (("?" | "%", _), _) if self.session.view().status() == Status::Ready => {
                self.refuse(Language::open_a_square_first)
            }
            (("?", Some([])), _) => self.hint(),
            (("%", Some([])), _) => self.chances(None),
            (("%", Some(&[row, column])), _) => self.chances(Some(Cell::new(row, column))),
            (("t", Some([])), _) if !self.out.is_json => self.times(),
            (("options", Some(numbers)), _) if !self.out.is_json => self.options(numbers),
            ((verb @ ("" | "f" | "c"), Some(&[row, column])), _) => {
                let cell = Cell::new(row, column);
                self.change(Some(cell), |lines| lines.make_move(verb, cell))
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
        match verb {
            // What a program's lines do must not hang on a person's settings.
            "f" if self.out.is_json => self.session.apply(Command::Flag(cell, Options::default())),
            "f" => self.session.apply(Command::Flag(cell, Options::of(self.learner))),
            "c" => self.session.apply(Command::Chord(cell)),
            _ if !view.is_laid() && view.square(cell) == Square::Hidden => self.lay(cell, true)?,
            _ => self.session.apply(Command::Click(cell)),
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<()> {
        self.session.apply(Command::Undo);
        Ok(())
    }

    /// Tells what `act` changes: a move on `cell`, or else an undo.
    fn change(&mut self, cell: Option<Cell>, act: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let (view, grid) = (self.session.view(), self.session.view().config().grid);
        let opened = view.opened().len();
        let watched: Vec<Cell> =
            cell.map_or_else(|| grid.cells().collect(), |cell| grid.within(cell, 1).collect());
        let before: Vec<_> =
            watched.iter().map(|&cell| (view.square(cell), view.is_questioned(cell))).collect();
        act(self)?;
        let view = self.session.view();
        let mut changed: Vec<Cell> =
            view.opened().iter().copied().skip(opened).chain(view.exploded()).collect();
        if changed.is_empty() {
            let differs = |(cell, before): (Cell, _)| {
                ((view.square(cell), view.is_questioned(cell)) != before).then_some(cell)
            };
            changed.extend(watched.into_iter().zip(before).filter_map(differs));
        }
        changed.sort();
        let prose = match changed[..] {
            [] if cell.is_some() => return self.refuse(Language::nothing_changed),
            [] => return self.refuse(Language::no_move_to_undo),
            [first, .., last] if changed.len() > MOST_LISTED => self.spoken().rows(first.row..last.row + 1),
            _ => self.spoken().squares(&changed),
        };
        let race = view.race().map(|race| self.out.lang.race(race));
        self.rung.close();
        self.has_told_the_end = false;
        self.show_board([prose].into_iter().chain(race).collect::<Vec<_>>().join("\n"))
    }

    fn spoken(&self) -> Spoken<'_> {
        let (view, lang) = (self.session.view(), self.out.lang);
        let word = move |cell| {
            if view.is_questioned(cell) { lang.square_question() } else { lang.square(view.square(cell)) }
        };
        let (window, mines_left) = (view.config().grid, Some(view.mines_left()));
        Spoken { corner: Cell::default(), window, word: Box::new(word), mines_left, lang }
    }

    /// A program gets the whole board in place of `prose`.
    fn show_board(&self, prose: String) -> Result<()> {
        let view = self.session.view();
        let letter = |cell| match view.square(cell) {
            Square::Number(number) => char::from(b'0' + number),
            Square::Hidden => 'H',
            Square::Flag => 'F',
            Square::WrongFlag => 'X',
            Square::Mine | Square::Exploded => '*',
        };
        let rows = if self.out.is_json { view.config().grid.rows(letter) } else { Vec::new() };
        let rows = rows.into_iter().map(String::from_iter).collect();
        self.out.tell(&Event::Board { rows, mines_left: view.mines_left() }, prose)
    }

    fn advice(&mut self, prove_near: Option<Cell>) -> Result<Advice> {
        self.session.apply(Command::TakeHelp);
        let view = self.session.view();
        Advice::new(view.position(), view.flags(), prove_near)
            .map_err(|error| failure::mines(error, self.out.lang))
    }

    /// A person gets one rung at a time, and a program the whole proof.
    fn hint(&mut self) -> Result<()> {
        let advice = self.advice(Some(self.session.view().last_click().unwrap_or_default()))?;
        let (best, chance) = (advice.square(), advice.square().map_or(0.0, |square| advice.risk(square)));
        let event =
            Event::Hint { proof: ProofJson::of(advice.proof.as_ref()), best: best.map(Cell::pair), chance };
        self.rung.step(1, advice.rungs());
        self.out.tell(
            &event,
            self.out.lang.hint(&advice.hint(self.rung.line().unwrap_or(0)), Naming::Coordinates),
        )
    }

    fn chances(&mut self, cell: Option<Cell>) -> Result<()> {
        let advice = self.advice(None)?;
        let position = self.session.view().position();
        let probabilities = position.grid.rows(|cell| advice.analysis.probability(cell).map(tidy));
        let event = Event::Chances { probabilities, exact: advice.analysis.is_exact() };
        self.out.tell(&event, self.out.lang.spoken_chances(position, &advice, cell))
    }

    fn times(&self) -> Result<()> {
        let league = League { board: BoardKind::of(self.session.view().config()), is_in_lines: true };
        times::tell(league, 1, self.learner).map(drop)
    }

    /// Turns over those with these numbers, and lists them all.
    fn options(&self, numbers: &[usize]) -> Result<()> {
        let (lang, numbered) = (self.out.lang, || CHOICES.into_iter().zip(1..));
        numbered()
            .filter(|(_, number)| numbers.contains(number))
            .for_each(|(choice, _)| choice.toggle(self.learner));
        for (choice, number) in numbered() {
            let state = lang.choice(choice, Options::of(self.learner));
            say(format!("{number}. {state}. {}", lang.about_choice(choice)))?;
        }
        Ok(say(lang.plain_options())?)
    }

    fn end(&self) -> Result<()> {
        let Some(summary) = self.session.view().summary else { return Ok(()) };
        let (finish, work) = (summary.finish, summary.finish.work.unwrap_or_default());
        let loss =
            if finish.won { None } else { self.session.replay().and_then(|replay| judge_loss(&replay)) };
        let mut prose = vec![self.out.lang.headline(summary), self.out.lang.results(work, finish.millis)];
        prose.extend(
            loss.map(|loss| self.out.lang.judgement(&loss.judged, &loss.finding, Naming::Coordinates)),
        );
        if finish.won {
            prose.extend(summary.unranked.map(|why| self.out.lang.unranked(why)));
        }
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
