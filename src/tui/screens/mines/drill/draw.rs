//! Draws one position of a drill, and what is said of it.

use super::super::board::marks::{self, Mark};
use super::super::board::{self, Lines, Scene, Viewport};
use crate::grid::Cell;
use crate::language::Language;
use crate::session::mines::drills::Subject;
use crate::session::mines::{Attempt, Ending, Sprint};
use crate::text::Naming;
use crate::tui::shell::theme::Theme;
use crate::tui::widgets::canvas::Canvas;

pub(super) fn attempt(
    attempt: &Attempt,
    sprint: Option<&Sprint>,
    cursor: Cell,
    viewport: &Viewport,
    canvas: &mut Canvas,
) {
    let marks = match attempt.proof() {
        Some((proof, line)) => marks::of_proof(proof, line),
        None => attempt.found().iter().map(|&cell| (cell, Mark::SAFE)).collect(),
    };
    let cursor = match attempt.ending() {
        None => Some(cursor),
        Some((Ending::Mine(cell) | Ending::Unsure(cell), _)) => Some(cell),
        Some(_) => None,
    };
    let (_, grid) = attempt.window();
    let scene = Scene { grid, square: &|cell| attempt.square(cell), cursor, chances: None, marks };
    board::draw(&scene, viewport, canvas);
    let mut lines = lines(attempt, canvas.theme, canvas.lang);
    // Against the clock, the lesson would give the pattern away.
    if sprint.is_some() && attempt.ending().is_none() {
        lines.truncate(1);
    }
    if let Some(sprint) = sprint.filter(|sprint| sprint.is_over() && !attempt.has_more_to_tell()) {
        lines.insert(0, (canvas.lang.sprint_result(sprint), canvas.theme.accent().bold()));
    }
    board::draw_text(&lines, viewport, canvas);
}

fn lines(attempt: &Attempt, theme: Theme, lang: Language) -> Lines {
    let Some((ending, time)) = attempt.ending() else {
        let lesson = lang.lesson(Subject::of(attempt.topic));
        return vec![(lang.task(attempt), theme.plain().bold()), (lesson, theme.dim())];
    };
    let style = match ending {
        Ending::Solved => theme.alert().bold(),
        Ending::Mine(_) | Ending::Unsure(_) => theme.danger(),
        Ending::GivenUp => theme.plain().bold(),
    };
    let headline = (lang.drill_ending(ending, time), style);
    let Some((proof, line)) = attempt.proof() else { return vec![headline] };
    let told = (lang.numbered_line(proof, line, Naming::Marks), theme.plain());
    if line == 0 { vec![headline, told] } else { vec![told] }
}
