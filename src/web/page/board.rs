//! The player's board, and above it the score and the computer's.

use maud::{Markup, html};

use super::icons::{self, icon};
use super::parts::words;
use crate::bingo::Mark;
use crate::grid::Cell;
use crate::language::Language;
use crate::session::study::{Asked, Boards, Command, Revealed, Stage, View};
use crate::web::command::Verb;

pub(super) fn boards(view: &View, lang: Language) -> Markup {
    let Some(boards) = &view.boards else { return html! {} };
    let side = format!("side-{}", boards.player.grid.width);
    html! {
        section.game {
            div.score {
                span { (lang.you()) " " strong { (lang.line_count(boards.player.lines)) } }
                span.theirs { (lang.computer()) " " strong { (lang.line_count(boards.computer.lines)) } }
                div.board.tiny.(side) aria-hidden="true" {
                    @for &((), mark) in &boards.computer.cells { span.cell.(class(mark)) {} }
                }
            }
            div.board.(side) role="group" aria-label=(lang.your_bingo_board()) {
                @for place in boards.player.grid.cells() { (cell(view, boards, place, lang)) }
            }
        }
    }
}

fn cell(view: &View, boards: &Boards, cell: Cell, lang: Language) -> Markup {
    let is_called = match &view.stage {
        Stage::Ask(Asked { cell: called, .. }) | Stage::Reveal(Revealed { cell: called, .. }) => {
            *called == Some(cell)
        }
        _ => false,
    };
    let (mark, current) = (boards.player.mark(cell), is_called.then_some("true"));
    let content = html! { span.text { (words(boards.player.content(cell), None)) } (sign(mark, lang)) };
    html! {
        @if view.takes(&Command::Point(cell)) {
            button.cell.open aria-current=[current] data-do=(Verb::Point) data-text={ (cell.row) "," (cell.column) } { (content) }
        } @else {
            div.cell.(class(mark)) aria-current=[current] { (content) }
        }
    }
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
