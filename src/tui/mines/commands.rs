//! The keys of the Minesweeper screen. Every action has one that is not a letter.

use crossterm::event::KeyCode::{self, Char, F};

use super::MinesScreen;
use crate::grid::MAX_SIDE;
use crate::minesweeper::Status;
use crate::text;
use crate::tui::keys::{Action, Command};

pub(super) fn of(screen: &MinesScreen) -> Vec<Command> {
    if screen.is_paused {
        let resume =
            Command::new(&[Char('p'), F(7), KeyCode::Enter, Char(' ')], Action::Pause, text::key_resume());
        return vec![resume, Command::back(text::key_menu()), Command::quit()];
    }
    let (status, is_watching) = (screen.game().status(), screen.watch.is_some());
    let mut commands = Vec::new();
    if is_watching {
        let speeds =
            [(Char('+'), Action::Speed(1)), (Char('='), Action::Speed(1)), (Char('-'), Action::Speed(-1))];
        commands.extend([
            Command::group("+ -", speeds, text::key_speed()),
            Command::new(&[F(9), Char('v')], Action::Watch, text::key_take_over()),
        ]);
    }
    if !screen.game().is_over() {
        commands.extend(playing(is_watching));
    }
    commands.extend(
        (status != Status::Won)
            .then(|| Command::new(&[Char('u'), F(4), KeyCode::Backspace], Action::Undo, text::key_undo())),
    );
    commands.extend(always(screen.game().is_over()));
    commands.extend(moving());
    commands
}

fn playing(is_watching: bool) -> Vec<Command> {
    let mut commands = vec![
        Command::new(&[KeyCode::Enter], Action::Confirm, text::key_open()).in_bar(!is_watching),
        Command::new(&[Char(' '), Char('f')], Action::Flag, text::key_flag()).in_bar(!is_watching),
        Command::new(&[Char('?'), F(2)], Action::Hint, text::key_hint()).in_bar(!is_watching),
        Command::new(&[Char('c'), Char('%'), F(3)], Action::Chances, text::key_chances()),
        Command::new(&[Char('p'), F(7)], Action::Pause, text::key_pause()),
        Command::group(
            "Tab",
            [(KeyCode::Tab, Action::Next), (KeyCode::BackTab, Action::Previous)],
            text::key_next_hidden(),
        )
        .in_bar(!is_watching),
    ];
    commands.extend(
        (!is_watching)
            .then(|| Command::new(&[F(9), Char('v')], Action::Watch, text::key_watch()).in_bar(false)),
    );
    commands
}

fn always(is_over: bool) -> [Command; 6] {
    [
        Command::new(&[Char('n'), F(5)], Action::New, text::key_new_board()),
        Command::new(&[Char('r'), F(6)], Action::Restart, text::key_same_board()).in_bar(is_over),
        Command::new(&[Char('x'), F(8)], Action::Share, text::key_share()),
        Command::new(&[Char('t'), Char('#')], Action::Times, text::key_times()),
        Command::back(text::key_menu()),
        Command::quit(),
    ]
}

fn moving() -> [Command; 5] {
    let (letters, far) = (|keys: [char; 4]| keys.map(Char), MAX_SIDE as isize);
    let edges = [KeyCode::Home, KeyCode::PageDown, KeyCode::PageUp, KeyCode::End];
    [
        Command::arrows(text::key_move()),
        Command::moves("hjkl", letters(['h', 'j', 'k', 'l']), 1, text::key_move()),
        Command::moves("wasd", letters(['a', 's', 'w', 'd']), 1, text::key_move()),
        Command::moves("Home End PgUp PgDn", edges, far, text::key_edge()),
        Command::moves("HJKL", letters(['H', 'J', 'K', 'L']), 5, text::key_stride()),
    ]
    .map(|command| command.in_bar(false))
}
