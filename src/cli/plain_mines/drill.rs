//! `mines drill --plain`.

use std::sync::atomic::AtomicBool;

use anyhow::{Result, anyhow};

use super::board::Spoken;
use super::order::Order;
use crate::cli::driver::{self, Dialogue, Output};
use crate::cli::lines::say;
use crate::cli::runtime::Runtime;
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::drill::Rung;
use crate::session::mines::Attempt;
use crate::session::mines::drills::{Command, Drills, Subject};
use crate::text::Naming;

struct Lines {
    drills: Drills,
    lang: Language,
}

/// With no `rungs`, it goes by what the player needs most.
pub(in crate::cli) fn run(rungs: Vec<Rung>, runtime: &Runtime) -> Result<()> {
    let mut drills = Drills::new(runtime.global.seed, &runtime.learner)?.against_the_clock(rungs);
    if drills.sprint().is_none() {
        let mistakes = drills.search_for_mistakes()?(&AtomicBool::new(false));
        drills.apply(Command::AddMistakes(mistakes));
    }
    let mut lines = Lines { drills, lang: runtime.lang() };
    say(lines.lang.plain_drill_commands())?;
    lines.begin()?;
    driver::run(&mut lines, Output::new(false, runtime), runtime)
}

fn spoken(attempt: &Attempt, lang: Language) -> Spoken<'_> {
    let (corner, window) = attempt.window();
    let word = move |cell| {
        if attempt.found().contains(&cell) { lang.square_safe() } else { lang.square(attempt.square(cell)) }
    };
    Spoken { corner, window, word: Box::new(word), mines_left: None, lang }
}

impl Dialogue for Lines {
    fn is_left_by(&self, line: &str) -> bool {
        Order::of(line).is_to_leave()
    }

    fn take(&mut self, line: &str, _: Output) -> Result<()> {
        let (order, lang) = (Order::of(line), self.lang);
        let Some(attempt) = self.drills.attempt() else { return self.begin() };
        if let Some(prose) = spoken(attempt, lang).answer(&order) {
            return Ok(say(prose)?);
        }
        let is_open = attempt.ending().is_none();
        match order.parts() {
            ("", Some([])) if !is_open => self.begin()?,
            ("", Some(&[row, column])) if is_open => self.pick(Cell::new(row, column))?,
            ("?", Some([])) => self.explain()?,
            _ => say(lang.plain_drill_commands())?,
        }
        Ok(())
    }
}

impl Lines {
    fn begin(&mut self) -> Result<()> {
        let (lang, next) = (self.lang, self.drills.next(Subject::Mixed));
        let found = next.and_then(|(topic, search)| Some((topic, search(&AtomicBool::new(false))?)));
        let (topic, drill) = found.ok_or_else(|| anyhow!(lang.no_drill_found()))?;
        self.drills.apply(Command::Begin(topic, Box::new(drill)));
        let Some(attempt) = self.drills.attempt() else { return Ok(()) };
        let subject = Subject::of(topic);
        if self.drills.sprint().is_none() {
            say(format!("{}. {}", lang.subject(subject), lang.lesson(subject)))?;
        }
        let board = spoken(attempt, lang);
        Ok(say(format!("{}\n{}", board.rows(board.all_rows()), lang.task(attempt)))?)
    }

    fn pick(&mut self, cell: Cell) -> Result<()> {
        let found = |drills: &Drills| drills.attempt().map_or(0, |attempt| attempt.found().len());
        let before = found(&self.drills);
        self.drills.apply(Command::Pick(cell));
        match self.drills.attempt() {
            Some(attempt) if attempt.ending().is_some() => self.tell_ending(true),
            Some(attempt) if found(&self.drills) > before => {
                Ok(say(self.lang.drill_found(attempt.left_to_find()))?)
            }
            _ => Ok(say(self.lang.drill_not_hidden())?),
        }
    }

    fn explain(&mut self) -> Result<()> {
        let was_open = self.drills.attempt().is_some_and(|attempt| attempt.ending().is_none());
        self.drills.apply(Command::Explain(0));
        self.tell_ending(was_open)
    }

    /// With the whole proof, if that has been opened.
    fn tell_ending(&self, is_news: bool) -> Result<()> {
        let (lang, Some(attempt)) = (self.lang, self.drills.attempt()) else { return Ok(()) };
        if is_news && let Some((ending, time)) = attempt.ending() {
            say(lang.drill_ending(ending, time))?;
        }
        if let Some((proof, _)) = attempt.proof() {
            (0..proof.lines().count())
                .try_for_each(|line| say(lang.numbered_line(proof, line, Naming::Coordinates)))?;
        }
        if let Some(sprint) = self.drills.sprint() {
            say(if sprint.is_over() {
                lang.sprint_result(sprint)
            } else {
                lang.sprint_clock(sprint, sprint.time)
            })?;
        }
        Ok(say(lang.plain_drill_next())?)
    }
}
