//! The player's board, and above it the score and the computer's.

use maud::{Markup, html};

use super::icons::{self, icon};
use super::parts::words;
use crate::bingo::{Face, Mark};
use crate::grid::Cell;
use crate::language::Language;
use crate::session::study::{Asked, Boards, Command, Revealed, Stage, View};
use crate::vocabulary::{LanguageTag, Languages, Script};
use crate::web::command::Verb;

pub(super) fn boards(view: &View, lang: Language) -> Markup {
    let Some(boards) = &view.boards else { return html! {} };
    let side = format!("side-{}", boards.player.grid.width);
    html! {
        section.game {
            div.score {
                (score(&lang.you(), boards.player.lines, lang))
                (score(&lang.computer(), boards.computer.lines, lang))
                div.board.tiny.(side) aria-hidden="true" {
                    @for &((), mark) in &boards.computer.cells { span.cell.(class(mark)) {} }
                }
            }
            div.board.(side) role="group" aria-label=(lang.your_bingo_board()) {
                @for place in boards.player.grid.cells() { (cell_in_study(view, boards, place, lang)) }
            }
        }
    }
}

fn score(name: &str, lines: usize, lang: Language) -> Markup {
    html! { p { (name) strong role="img" aria-label=(lang.line_count(lines)) { (icon(icons::STAR)) (lines) } } }
}

fn cell_in_study(view: &View, boards: &Boards, cell: Cell, lang: Language) -> Markup {
    let is_called = match &view.stage {
        Stage::Ask(Asked { cell: called, .. }) | Stage::Reveal(Revealed { cell: called, .. }) => {
            *called == Some(cell)
        }
        _ => false,
    };
    let place = Place { cell, is_current: is_called, can_point: view.takes(&Command::Point(cell)) };
    self::cell(&boards.player, place, language_of(boards.player.content(cell), &view.languages), lang)
}

pub(super) struct Place {
    pub cell: Cell,
    pub is_current: bool,
    pub can_point: bool,
}

pub(super) fn cell(
    board: &Face<String>,
    place: Place,
    language: Option<&LanguageTag>,
    lang: Language,
) -> Markup {
    let Place { cell, is_current, can_point } = place;
    let (mark, current) = (board.mark(cell), is_current.then_some("true"));
    let content = html! { span.text { (words(board.content(cell), language)) } (sign(mark, lang)) };
    html! {
        @if can_point {
            button.cell.open aria-current=[current] data-do=(Verb::Point) data-text={ (cell.row) "," (cell.column) } { (content) }
        } @else {
            div.cell.(class(mark)) aria-current=[current] { (content) }
        }
    }
}

/// A cell may show either side of its word, and only its script tells which.
fn language_of<'a>(clue: &str, languages: &'a Languages) -> Option<&'a LanguageTag> {
    let sides = [&languages.term, &languages.meaning].into_iter().flatten();
    let fitting: Vec<&LanguageTag> =
        sides.filter(|language| language.is_written_in(Script::of(clue))).collect();
    if let [only] = fitting[..] { Some(only) } else { None }
}

fn class(mark: Mark) -> &'static str {
    match mark {
        Mark::Open => "open",
        Mark::Marked => "marked",
        Mark::InLine => "in-line",
        Mark::Lost => "lost",
    }
}

fn sign(mark: Mark, lang: Language) -> Markup {
    let (drawing, meaning) = match mark {
        Mark::Open => return html! {},
        Mark::Marked => (icons::RIGHT, lang.verdict_right()),
        Mark::InLine => (icons::STAR, lang.sign_in_line()),
        Mark::Lost => (icons::WRONG, lang.verdict_wrong()),
    };
    html! { (icon(drawing)) span.unseen { (meaning) } }
}
