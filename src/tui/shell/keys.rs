//! Commands, and the keys that stand for them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::InputRequest;

use crate::grid::Offset;
use crate::language::Language;
use crate::vocabulary::hangul;

#[derive(Clone, Copy)]
pub(crate) enum Effect<A> {
    /// One of the screen's own actions.
    Act(A),
    Close,
    Quit,
}

/// What the key bar and the help say of a command.
pub(crate) struct Legend {
    /// How the key bar names it, and how the help does.
    pub short: String,
    pub long: String,
    pub label: String,
    /// The key that a click on it presses.
    pub clicked: Option<KeyCode>,
    pub is_in_bar: bool,
}

impl Legend {
    pub fn of(keys: &[KeyCode], label: String) -> Self {
        let names: Vec<String> = keys.iter().copied().map(name).collect();
        Self {
            short: names[0].clone(),
            long: names.join(" "),
            label,
            clicked: Some(keys[0]),
            is_in_bar: true,
        }
    }
}

pub(crate) struct Command<A> {
    pub legend: Legend,
    pub bindings: Vec<(KeyCode, Effect<A>)>,
}

impl<A: Copy> Command<A> {
    pub fn new(keys: &[KeyCode], action: A, label: String) -> Self {
        Self::with_effect(keys, Effect::Act(action), label)
    }

    fn with_effect(keys: &[KeyCode], effect: Effect<A>, label: String) -> Self {
        Self { legend: Legend::of(keys, label), bindings: keys.iter().map(|&key| (key, effect)).collect() }
    }

    /// Several keys with an action each, under one name.
    pub fn group(name: &str, bindings: impl IntoIterator<Item = (KeyCode, A)>, label: String) -> Self {
        Self {
            legend: Legend { short: name.into(), long: name.into(), label, clicked: None, is_in_bar: true },
            bindings: bindings.into_iter().map(|(key, action)| (key, Effect::Act(action))).collect(),
        }
    }

    /// Keys for left, down, up and right.
    pub fn moves(
        name: &str,
        keys: [KeyCode; 4],
        stride: isize,
        action: fn(Offset) -> A,
        label: String,
    ) -> Self {
        let steps = [(0, -stride), (stride, 0), (-stride, 0), (0, stride)];
        let actions = steps.map(|(rows, columns)| action(Offset { rows, columns }));
        Self::group(name, keys.into_iter().zip(actions), label)
    }

    pub fn arrows(action: fn(Offset) -> A, label: String, lang: Language) -> Self {
        let keys = [KeyCode::Left, KeyCode::Down, KeyCode::Up, KeyCode::Right];
        Self::moves(&lang.key_arrows(), keys, 1, action, label)
    }

    pub fn pages(action: fn(Offset) -> A, lang: Language) -> Self {
        let pages = [(KeyCode::PageUp, -10), (KeyCode::PageDown, 10)];
        let bindings = pages.map(|(key, rows)| (key, action(Offset { rows, columns: 0 })));
        Self::group("PgUp PgDn", bindings, lang.key_scroll()).in_bar(false)
    }

    pub fn close(label: String) -> Self {
        Self::close_with(&[KeyCode::Esc], label)
    }

    pub fn close_with(keys: &[KeyCode], label: String) -> Self {
        Self::with_effect(keys, Effect::Close, label)
    }

    pub fn quit(lang: Language) -> Self {
        Self::with_effect(&[KeyCode::Char('q')], Effect::Quit, lang.key_quit())
    }

    /// Leaves it out of the key bar unless `is_in_bar`. It still works, and is in the help.
    pub fn in_bar(mut self, is_in_bar: bool) -> Self {
        self.legend.is_in_bar = is_in_bar;
        self
    }
}

fn name(key: KeyCode) -> String {
    match key {
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char(letter) => letter.into(),
        KeyCode::F(number) => format!("F{number}"),
        KeyCode::BackTab => "Shift-Tab".into(),
        KeyCode::Delete => "Del".into(),
        other => format!("{other:?}"),
    }
}

/// The keys that a key press stands for. With a Korean input method on, one syllable is several.
pub(crate) fn codes(key: KeyEvent, is_in_field: bool) -> Vec<KeyCode> {
    let is_plain = !key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
    let moves_caret = is_in_field
        && key.modifiers.contains(KeyModifiers::SHIFT)
        && matches!(key.code, KeyCode::Left | KeyCode::Right);
    match key.code {
        KeyCode::Char('j' | 'm') if key.modifiers == KeyModifiers::CONTROL => vec![KeyCode::Enter],
        KeyCode::Char(letter) if is_plain => {
            hangul::keys(&letter.to_string()).chars().map(KeyCode::Char).collect()
        }
        code if is_plain && !moves_caret => vec![code],
        _ => Vec::new(),
    }
}

/// What a key does in a text field. The plain arrows belong to the screen.
pub(crate) fn edit(key: KeyEvent) -> Option<InputRequest> {
    let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    let is_control = held == KeyModifiers::CONTROL;
    Some(match key.code {
        KeyCode::Char('u') if is_control => InputRequest::DeleteLine,
        KeyCode::Char('w') if is_control => InputRequest::DeletePrevWord,
        KeyCode::Char('h') if is_control => InputRequest::DeletePrevChar,
        KeyCode::Char('a') if is_control => InputRequest::GoToStart,
        KeyCode::Char('e') if is_control => InputRequest::GoToEnd,
        KeyCode::Char('b') if is_control => InputRequest::GoToPrevChar,
        KeyCode::Char('f') if is_control => InputRequest::GoToNextChar,
        KeyCode::Char(letter) if held.is_empty() && !letter.is_control() => InputRequest::InsertChar(letter),
        KeyCode::Backspace => InputRequest::DeletePrevChar,
        KeyCode::Delete => InputRequest::DeleteNextChar,
        KeyCode::Left => InputRequest::GoToPrevChar,
        KeyCode::Right => InputRequest::GoToNextChar,
        KeyCode::Home => InputRequest::GoToStart,
        KeyCode::End => InputRequest::GoToEnd,
        _ => return None,
    })
}
