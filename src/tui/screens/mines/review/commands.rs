//! The keys of a review.

use crossterm::event::KeyCode::{self, Char, F};

use crate::language::Language;
use crate::tui::shell::keys::Command;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Step(isize),
    Moment { forwards: bool },
    Why(isize),
    PlayThrough,
    PlayOn,
    Report,
    Drill,
    Habits,
    Race,
    Chances,
    Save,
    Zoom,
}

impl Action {
    pub(super) fn needs_the_board(self) -> bool {
        !matches!(self, Self::Report | Self::Drill | Self::Habits | Self::Race | Self::Save)
    }
}

pub(super) fn of(shows_report: bool, is_proving: bool, lang: Language) -> Vec<Command<Action>> {
    let steps = [(KeyCode::Left, -1), (KeyCode::Right, 1), (KeyCode::Up, -10), (KeyCode::Down, 10)];
    let ends = [(KeyCode::Home, isize::MIN), (KeyCode::End, isize::MAX)];
    let moments = [(KeyCode::Tab, true), (KeyCode::BackTab, false)]
        .map(|(key, forwards)| (key, Action::Moment { forwards }));
    let other_page = if shows_report { lang.key_board() } else { lang.key_time_page() };
    vec![
        Command::group("Tab", moments, lang.key_moment()),
        Command::new(&[Char('?'), F(2)], Action::Why(1), lang.key_why()),
        Command::new(&[Char('t'), Char('#')], Action::Report, other_page),
        Command::new(&[Char('d'), F(5)], Action::Drill, lang.key_sprint()),
        Command::new(&[Char('r'), F(6)], Action::Race, lang.key_race()),
        Command::close(lang.key_back()),
        Command::group(&lang.key_arrows(), steps.map(|(key, by)| (key, Action::Step(by))), lang.key_step()),
        Command::new(&[Char(' ')], Action::PlayThrough, lang.key_play_through()),
        Command::new(&[KeyCode::Enter], Action::PlayOn, lang.key_play_on()),
        Command::new(&[Char('c'), Char('%'), F(3)], Action::Chances, lang.key_chances()),
        Command::new(&[Char('a'), F(7)], Action::Habits, lang.key_habits()),
        Command::new(&[Char('x'), F(8)], Action::Save, lang.key_save_replay()),
        Command::new(&[Char('z'), Char('*')], Action::Zoom, lang.key_zoom()),
        Command::new(&[Char('<')], Action::Why(-1), lang.key_step_back()).in_bar(is_proving),
        Command::group("Home End", ends.map(|(key, by)| (key, Action::Step(by))), lang.key_step())
            .in_bar(false),
        Command::quit(lang),
    ]
}
