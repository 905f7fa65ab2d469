//! Draws one position of a drill, and what is said of it.

use super::super::board::marks::{self, Mark};
use super::super::board::{self, Lines, Scene, Viewport};
use crate::grid::Cell;
use crate::language::Language;
use crate::session::mines::drills::Subject;
use crate::session::mines::{Attempt, Ending};
use crate::text::Naming;
use crate::tui::shell::theme::Theme;
use crate::tui::widgets::canvas::Canvas;

pub(super) fn attempt(attempt: &Attempt, cursor: Cell, viewport: &Viewport, canvas: &mut Canvas) {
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
    board::draw_text(&lines(attempt, canvas.theme, canvas.lang), viewport, canvas);
}

fn task(attempt: &Attempt, lang: Language) -> String {
    let task = lang.drill_task(attempt.left_to_find());
    match attempt.mines_left() {
        Some(mines) => format!("{task} {}", lang.mines_left(mines)),
        None => task,
    }
}

fn lines(attempt: &Attempt, theme: Theme, lang: Language) -> Lines {
    let Some((ending, time)) = attempt.ending() else {
        let lesson = lang.lesson(Subject::of(attempt.topic));
        return vec![(task(attempt, lang), theme.plain().bold()), (lesson, theme.dim())];
    };
    let headline = match ending {
        Ending::Solved => (lang.drill_solved(lang.seconds(time)), theme.alert().bold()),
        Ending::Mine(_) => (lang.drill_mine(), theme.danger()),
        Ending::Unsure(_) => (lang.drill_unsure(), theme.danger()),
        Ending::GivenUp => (lang.drill_given_up(), theme.plain().bold()),
    };
    let Some((proof, line)) = attempt.proof() else { return vec![headline] };
    let told = (lang.numbered_line(proof, line, Naming::Marks), theme.plain());
    if line == 0 { vec![headline, told] } else { vec![told] }
}
