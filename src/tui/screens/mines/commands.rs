//! The keys of the Minesweeper screen. Every action has one that is not a letter.

use crossterm::event::KeyCode::{self, Char, F};

use super::table::Table;
use crate::grid::{MAX_SIDE, Offset};
use crate::language::Language;
use crate::minesweeper::Status;
use crate::tui::shell::keys::Command;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Offset),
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
    Options,
}

pub(super) fn of(table: &Table, lang: Language) -> Vec<Command<Action>> {
    if table.is_paused {
        let resume =
            Command::new(&[Char('p'), F(7), KeyCode::Enter, Char(' ')], Action::Pause, lang.key_resume());
        return vec![resume, Command::close(lang.key_menu()), Command::quit(lang)];
    }
    let view = table.view();
    let mut commands = Vec::new();
    if table.watch.is_some() {
        let speeds =
            [(Char('+'), Action::Speed(1)), (Char('='), Action::Speed(1)), (Char('-'), Action::Speed(-1))];
        commands.push(Command::group("+ -", speeds, lang.key_speed()));
        commands.push(Command::new(&[F(9), Char('v')], Action::TakeOver, lang.key_take_over()));
    }
    if view.is_over() {
        commands.push(Command::new(&[Char('e'), Char('?'), F(2)], Action::Review, lang.key_review()));
        let again =
            Command::new(&[KeyCode::Enter, Char('g')], Action::Open, lang.key_new_board()).in_bar(false);
        commands.extend(table.options.quick_restart.then_some(again));
    } else {
        commands.extend(playing(table.watch.is_some(), lang));
        commands.push(
            Command::new(&[Char('<')], Action::Hint(-1), lang.key_step_back())
                .in_bar(table.advisor.is_hinting()),
        );
    }
    if view.status() != Status::Won {
        commands.push(Command::new(&[Char('u'), F(4), KeyCode::Backspace], Action::Undo, lang.key_undo()));
    }
    commands.extend(always(view.is_over(), lang));
    commands.extend(moving(lang));
    commands
}

fn playing(is_watching: bool, lang: Language) -> Vec<Command<Action>> {
    let mut commands = vec![
        Command::new(&[KeyCode::Enter, Char('g')], Action::Open, lang.key_open()).in_bar(!is_watching),
        Command::new(&[Char(' '), Char('f')], Action::Flag, lang.key_flag()).in_bar(!is_watching),
        Command::new(&[Char('?'), F(2)], Action::Hint(1), lang.key_hint()).in_bar(!is_watching),
        Command::new(&[Char('c'), Char('%'), F(3)], Action::Chances, lang.key_chances()),
        Command::new(&[Char('p'), F(7)], Action::Pause, lang.key_pause()),
        Command::group(
            "Tab",
            [
                (KeyCode::Tab, Action::NextHidden { forwards: true }),
                (KeyCode::BackTab, Action::NextHidden { forwards: false }),
            ],
            lang.key_next_hidden(),
        )
        .in_bar(!is_watching),
    ];
    if !is_watching {
        commands.push(Command::new(&[F(9), Char('v')], Action::Watch, lang.key_watch()).in_bar(false));
    }
    commands
}

fn always(is_over: bool, lang: Language) -> [Command<Action>; 8] {
    [
        Command::new(&[Char('n'), F(5)], Action::New, lang.key_new_board()),
        Command::new(&[Char('r'), F(6)], Action::Restart, lang.key_same_board()).in_bar(is_over),
        Command::new(&[Char('x'), F(8)], Action::Share, lang.key_share()),
        Command::new(&[Char('t'), Char('#')], Action::Times, lang.key_times()),
        Command::close(lang.key_menu()),
        Command::new(&[Char('z'), Char('*')], Action::Zoom, lang.key_zoom()),
        Command::new(&[Char('o'), Char(',')], Action::Options, lang.key_options()),
        Command::quit(lang),
    ]
}

fn moving(lang: Language) -> [Command<Action>; 5] {
    let letters = |keys: [char; 4]| keys.map(Char);
    let edges = [KeyCode::Home, KeyCode::PageDown, KeyCode::PageUp, KeyCode::End];
    [
        Command::arrows(Action::Move, lang.key_move(), lang),
        Command::moves("hjkl", letters(['h', 'j', 'k', 'l']), 1, Action::Move, lang.key_move()),
        Command::moves("wasd", letters(['a', 's', 'w', 'd']), 1, Action::Move, lang.key_move()),
        Command::moves("Home End PgUp PgDn", edges, MAX_SIDE as isize, Action::Move, lang.key_edge()),
        Command::moves("HJKL", letters(['H', 'J', 'K', 'L']), 5, Action::Move, lang.key_stride()),
    ]
    .map(|command| command.in_bar(false))
}
