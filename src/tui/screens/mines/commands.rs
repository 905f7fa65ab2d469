//! The keys of the Minesweeper screen. Every action has one that is not a letter.

use crossterm::event::KeyCode::{self, Char, F};

use super::table::Table;
use crate::grid::{MAX_SIDE, Step};
use crate::minesweeper::Status;
use crate::text;
use crate::tui::shell::keys::Command;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Step),
    NextHidden { forwards: bool },
    Open,
    Flag,
    Hint(isize),
    Review,
    Zoom,
    Chances,
    Undo,
    Pause,
    Watch,
    TakeOver,
    Speed(isize),
    New,
    Restart,
    Share,
    Times,
}

pub(super) fn of(table: &Table) -> Vec<Command<Action>> {
    if table.is_paused {
        let resume =
            Command::new(&[Char('p'), F(7), KeyCode::Enter, Char(' ')], Action::Pause, text::key_resume());
        return vec![resume, Command::close(text::key_menu()), Command::quit()];
    }
    let view = table.view();
    let mut commands = Vec::new();
    if table.watch.is_some() {
        let speeds =
            [(Char('+'), Action::Speed(1)), (Char('='), Action::Speed(1)), (Char('-'), Action::Speed(-1))];
        commands.push(Command::group("+ -", speeds, text::key_speed()));
        commands.push(Command::new(&[F(9), Char('v')], Action::TakeOver, text::key_take_over()));
    }
    if view.is_over() {
        commands.push(Command::new(&[Char('e'), Char('?'), F(2)], Action::Review, text::key_review()));
    } else {
        commands.extend(playing(table.watch.is_some()));
        commands.push(
            Command::new(&[Char('<')], Action::Hint(-1), text::key_step_back())
                .in_bar(table.advisor.is_hinting()),
        );
    }
    if view.status() != Status::Won {
        commands.push(Command::new(&[Char('u'), F(4), KeyCode::Backspace], Action::Undo, text::key_undo()));
    }
    commands.extend(always(view.is_over()));
    commands.extend(moving());
    commands
}

fn playing(is_watching: bool) -> Vec<Command<Action>> {
    let mut commands = vec![
        Command::new(&[KeyCode::Enter], Action::Open, text::key_open()).in_bar(!is_watching),
        Command::new(&[Char(' '), Char('f')], Action::Flag, text::key_flag()).in_bar(!is_watching),
        Command::new(&[Char('?'), F(2)], Action::Hint(1), text::key_hint()).in_bar(!is_watching),
        Command::new(&[Char('c'), Char('%'), F(3)], Action::Chances, text::key_chances()),
        Command::new(&[Char('p'), F(7)], Action::Pause, text::key_pause()),
        Command::group(
            "Tab",
            [
                (KeyCode::Tab, Action::NextHidden { forwards: true }),
                (KeyCode::BackTab, Action::NextHidden { forwards: false }),
            ],
            text::key_next_hidden(),
        )
        .in_bar(!is_watching),
    ];
    if !is_watching {
        commands.push(Command::new(&[F(9), Char('v')], Action::Watch, text::key_watch()).in_bar(false));
    }
    commands
}

fn always(is_over: bool) -> [Command<Action>; 7] {
    [
        Command::new(&[Char('n'), F(5)], Action::New, text::key_new_board()),
        Command::new(&[Char('r'), F(6)], Action::Restart, text::key_same_board()).in_bar(is_over),
        Command::new(&[Char('x'), F(8)], Action::Share, text::key_share()),
        Command::new(&[Char('t'), Char('#')], Action::Times, text::key_times()),
        Command::close(text::key_menu()),
        Command::new(&[Char('z'), Char('*')], Action::Zoom, text::key_zoom()),
        Command::quit(),
    ]
}

fn moving() -> [Command<Action>; 5] {
    let letters = |keys: [char; 4]| keys.map(Char);
    let edges = [KeyCode::Home, KeyCode::PageDown, KeyCode::PageUp, KeyCode::End];
    [
        Command::arrows(Action::Move, text::key_move()),
        Command::moves("hjkl", letters(['h', 'j', 'k', 'l']), 1, Action::Move, text::key_move()),
        Command::moves("wasd", letters(['a', 's', 'w', 'd']), 1, Action::Move, text::key_move()),
        Command::moves("Home End PgUp PgDn", edges, MAX_SIDE as isize, Action::Move, text::key_edge()),
        Command::moves("HJKL", letters(['H', 'J', 'K', 'L']), 5, Action::Move, text::key_stride()),
    ]
    .map(|command| command.in_bar(false))
}
