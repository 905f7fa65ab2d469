//! Makes text safe to show and fit to compare.

use std::borrow::Cow;
use std::iter::Peekable;
use std::str::Chars;

use unicode_normalization::UnicodeNormalization;

use super::hangul::is_syllable;

/// One line of NFC text with single spaces, and with no escape sequence, control character or
/// invisible character.
pub(crate) fn clean(text: &str) -> Cow<'_, str> {
    let is_plain = |letter: char| matches!(letter, ' '..='~') || is_syllable(letter);
    if text.chars().all(is_plain) && !text.contains("  ") {
        return Cow::Borrowed(text);
    }
    let mut line = String::with_capacity(text.len());
    for letter in visible(text).nfc().map(|letter| if letter.is_whitespace() { ' ' } else { letter }) {
        if letter != ' ' || !line.ends_with(' ') {
            line.push(letter);
        }
    }
    Cow::Owned(line)
}

/// Cleans a whole file, but keeps its tabs, its runs of spaces and its lines, which end in `\n`.
pub(crate) fn clean_lines(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_plain = |letter: char| matches!(letter, ' '..='~' | '\t' | '\n') || is_syllable(letter);
    let text =
        if text.contains('\r') { Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n")) } else { text };
    if text.chars().all(is_plain) {
        return text;
    }
    let space = |letter: char| if letter.is_whitespace() && !is_plain(letter) { ' ' } else { letter };
    let mut lines = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        match line.chars().all(is_plain) {
            true => lines.push_str(line),
            false => lines.extend(visible(line).nfc().map(space)),
        }
    }
    Cow::Owned(lines)
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    let mut letters = text.chars().peekable();
    let mut last = ' ';
    std::iter::from_fn(move || {
        loop {
            match letters.next()? {
                '\x1b' => skip_escape(&mut letters),
                '\u{9b}' => skip_control_sequence(&mut letters),
                joiner @ ('\u{200c}' | '\u{200d}')
                    if takes_joiner(last) && letters.peek().copied().is_some_and(takes_joiner) =>
                {
                    return Some(joiner);
                }
                letter if is_invisible(letter) => {}
                letter => {
                    last = letter;
                    return Some(letter);
                }
            }
        }
    })
}

/// Joiners are part of the spelling in Persian, in the scripts of India, and in emoji.
fn takes_joiner(letter: char) -> bool {
    matches!(letter, '\u{600}'..='\u{dff}' | '\u{2190}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..='\u{1faff}')
}

fn is_invisible(letter: char) -> bool {
    (letter.is_control() && !letter.is_whitespace())
        || matches!(letter, '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(letter, '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}')
}

fn skip_escape(letters: &mut Peekable<Chars>) {
    if letters.next_if_eq(&'[').is_some() {
        return skip_control_sequence(letters);
    }
    if letters
        .next_if(|letter| matches!(letter, ']' | 'P' | '_' | '^' | '\\'))
        .is_some_and(|kind| kind != '\\')
    {
        while letters.next_if(|letter| !letter.is_control()).is_some() {}
    }
}

fn skip_control_sequence(letters: &mut Peekable<Chars>) {
    while letters.next_if(|letter| matches!(letter, '0'..='?')).is_some() {}
    letters.next_if(|letter| matches!(letter, '@'..='~'));
}
