//! Turns the key events of a Windows console into the presses that other terminals send.
//!
//! crossterm reports each key twice there, pressed and released. A letter that is entered as an Alt code,
//! such as Alt+0233 for `é`, comes only as a release.

use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};
use unicode_width::UnicodeWidthChar;

/// The key of an accent reports its release too, and no press.
const DEAD_KEYS: &str = "¨¯°´¸ˇ˘˙˚˛˝΄";

#[derive(Default)]
pub(super) struct Keyboard {
    /// The letters that have been pressed and not yet released.
    held: Vec<char>,
}

impl Keyboard {
    /// The press that `key` stands for, if it stands for one.
    pub fn press_of(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let is_release = key.kind == KeyEventKind::Release;
        let Some(letter) = key.code.as_char() else { return (!is_release).then_some(key) };
        if is_release {
            return self.is_alt_code(letter).then(|| key.code.into());
        }
        if !self.held.contains(&letter) {
            self.held.push(letter);
        }
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        if key.modifiers.contains(alt_gr) {
            return Some(KeyEvent::new(key.code, key.modifiers - alt_gr));
        }
        Some(key)
    }

    /// Notes a release, and tells whether no press goes with it.
    fn is_alt_code(&mut self, released: char) -> bool {
        // Shift or an accent can give a key one letter on its way down and another on its way up. Wide
        // letters come from an input method, and are on no key.
        let same = self.held.iter().position(|&held| held == released);
        let changed = self.held.iter().rposition(|held| held.width() == Some(1));
        if let Some(place) = same.or(changed) {
            self.held.remove(place);
            return false;
        }
        // An input method takes the presses of the ASCII keys, and may let their releases through.
        !released.is_ascii() && !DEAD_KEYS.contains(released)
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode;

    use super::*;

    /// `+a` is a press of `a`, and `-a` its release.
    fn typed(events: &str) -> String {
        let mut keyboard = Keyboard::default();
        let press = |event: &str| {
            let kind = if event.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            let code = KeyCode::Char(event.chars().nth(1).unwrap());
            let press = keyboard.press_of(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))?;
            assert_eq!(press.kind, KeyEventKind::Press);
            press.code.as_char()
        };
        events.split(' ').filter_map(press).collect()
    }

    #[test]
    fn an_alt_code_is_typed_once() {
        assert_eq!(typed("+c -c +a -a +f -f -é"), "café");
        assert_eq!(typed("-¿ -é -é"), "¿éé");
        assert_eq!(typed("+가 -ñ"), "가ñ");
    }

    #[test]
    fn the_release_of_a_key_types_nothing() {
        for (case, events, letters) in [
            ("overlapping keys", "+é +à -é -à", "éà"),
            ("a key that repeats", "+ö +ö -ö -ü", "ööü"),
            ("Shift let go first", "+2 -é +Ä -ä", "2Ä"),
            ("an accent key", "-´ +é -e", "é"),
            ("an input method", "-r -k +가 -가", "가"),
        ] {
            assert_eq!(typed(events), letters, "{case}");
        }
    }

    #[test]
    fn a_letter_typed_with_alt_gr_is_a_plain_one() {
        let key = KeyEvent::new(KeyCode::Char('<'), KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!(Keyboard::default().press_of(key), Some(KeyCode::Char('<').into()));
    }
}
