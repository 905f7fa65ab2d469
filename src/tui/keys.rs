//! Actions, and the keys that stand for them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::InputRequest;

use crate::grid::Cell;
use crate::text;
use crate::vocabulary::hangul;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Help,
    Quit,
    Back,
    /// Rows and columns.
    Move(isize, isize),
    Confirm,
    Next,
    Previous,
    Edit(InputRequest),
    Click(Cell),
    RightClick(Cell),
    /// A click on an entry of a list, with a step through its values or 0.
    Select(usize, isize),
    Discard,
    Hint,
    Undo,
    New,
    Export,
    Peek,
    NotHere,
    Review,
    Misses,
    Flag,
    Chances,
    Restart,
    Pause,
    Share,
    SaveBoard,
    Watch,
    Speed(isize),
    Times,
}

pub(super) struct Command {
    /// How the key bar names it, and how the help does.
    pub short: String,
    pub long: String,
    pub label: String,
    pub bindings: Vec<(KeyCode, Action)>,
    pub is_in_bar: bool,
}

impl Command {
    pub fn new(keys: &[KeyCode], action: Action, label: String) -> Self {
        let names: Vec<String> = keys.iter().copied().map(name).collect();
        let bindings = keys.iter().map(|&key| (key, action)).collect();
        Self { short: names[0].clone(), long: names.join(" "), label, bindings, is_in_bar: true }
    }

    /// Several keys with an action each, under one name.
    pub fn group(name: &str, bindings: impl IntoIterator<Item = (KeyCode, Action)>, label: String) -> Self {
        Self {
            short: name.into(),
            long: name.into(),
            label,
            bindings: bindings.into_iter().collect(),
            is_in_bar: true,
        }
    }

    /// Keys for left, down, up and right.
    pub fn moves(name: &str, keys: [KeyCode; 4], stride: isize, label: String) -> Self {
        let steps = [(0, -stride), (stride, 0), (-stride, 0), (0, stride)];
        Self::group(
            name,
            keys.into_iter().zip(steps.map(|(rows, columns)| Action::Move(rows, columns))),
            label,
        )
    }

    pub fn arrows(label: String) -> Self {
        Self::moves(
            &text::key_arrows(),
            [KeyCode::Left, KeyCode::Down, KeyCode::Up, KeyCode::Right],
            1,
            label,
        )
    }

    pub fn back(label: String) -> Self {
        Self::new(&[KeyCode::Esc], Action::Back, label)
    }

    pub fn quit() -> Self {
        Self::new(&[KeyCode::Char('q')], Action::Quit, text::key_quit())
    }

    /// Leaves it out of the key bar unless `is_in_bar`. It still works, and is in the help.
    pub fn in_bar(self, is_in_bar: bool) -> Self {
        Self { is_in_bar, ..self }
    }

    /// What a click on it in the key bar does.
    pub fn sole_action(&self) -> Option<Action> {
        let (_, first) = *self.bindings.first()?;
        self.bindings.iter().all(|&(_, action)| action == first).then_some(first)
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

pub(super) fn bound(commands: &[Command], key: KeyCode) -> Option<Action> {
    commands
        .iter()
        .flat_map(|command| &command.bindings)
        .find(|binding| binding.0 == key)
        .map(|binding| binding.1)
}

/// The keys that a key press stands for. With a Korean input method on, one syllable is several.
pub(super) fn codes(key: KeyEvent, is_in_field: bool) -> Vec<KeyCode> {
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
pub(super) fn edit(key: KeyEvent) -> Option<InputRequest> {
    // On Windows, AltGr arrives as Ctrl and Alt together.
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
        KeyCode::Char(letter) if !is_control && held != KeyModifiers::ALT && !letter.is_control() => {
            InputRequest::InsertChar(letter)
        }
        KeyCode::Backspace => InputRequest::DeletePrevChar,
        KeyCode::Delete => InputRequest::DeleteNextChar,
        KeyCode::Left => InputRequest::GoToPrevChar,
        KeyCode::Right => InputRequest::GoToNextChar,
        KeyCode::Home => InputRequest::GoToStart,
        KeyCode::End => InputRequest::GoToEnd,
        _ => return None,
    })
}
