//! Fits text into columns, by the width that it has on screen.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// No screen shows more of one text than this.
const MAX_LETTERS: usize = 4000;

pub(crate) fn width(text: &str) -> u16 {
    text.width().min(u16::MAX.into()) as u16
}

/// The longest start of `text` that fits.
fn prefix(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let overflows = |&(_, letter): &(usize, char)| {
        used += letter.width().unwrap_or(0);
        used > columns
    };
    &text[..text.char_indices().find(overflows).map_or(text.len(), |(at, _)| at)]
}

/// The longest end of `text` that fits.
pub(crate) fn suffix(text: &str, columns: u16) -> &str {
    let mut used = 0;
    let fits = |&(_, letter): &(usize, char)| {
        used += letter.width().unwrap_or(0);
        used <= columns.into()
    };
    &text[text.char_indices().rev().take_while(fits).last().map_or(text.len(), |(at, _)| at)..]
}

/// `text`, ending in an ellipsis if it does not fit.
pub(crate) fn shorten(text: &str, columns: u16) -> String {
    if prefix(text, columns.into()).len() == text.len() {
        return text.to_owned();
    }
    columns.checked_sub(1).map_or_else(String::new, |room| format!("{}…", prefix(text, room.into())))
}

/// `text`, shortened or filled with spaces to exactly `columns`.
pub(crate) fn pad(text: &str, columns: u16) -> String {
    let text = shorten(text, columns);
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(&text)).into()))
}

/// Breaks at spaces and after hyphens, and inside a word only if it is wider than a line.
pub(crate) fn wrap(text: &str, columns: u16) -> Vec<&str> {
    let text = &text[..text.char_indices().nth(MAX_LETTERS).map_or(text.len(), |(at, _)| at)];
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        loop {
            let (line, after) = rest.split_at(line_end(rest, columns.into()));
            lines.push(line.trim_end());
            rest = after.trim_start();
            if rest.is_empty() || line.is_empty() {
                break;
            }
        }
    }
    lines
}

fn line_end(text: &str, columns: usize) -> usize {
    let fits = prefix(text, columns);
    if fits.len() == text.len() || text[fits.len()..].starts_with(' ') {
        return fits.len();
    }
    let gap = fits.rfind([' ', '-', '/']).filter(|&at| at > 0).map(|at| at + 1);
    let is_next_word_whole =
        |&at: &usize| text[at..].split([' ', '-', '/']).next().is_some_and(|word| word.width() <= columns);
    // A word that has to be cut is not left with a tail of one or two letters.
    let word = text.split(' ').next().unwrap_or(text).width();
    let even =
        if word > columns && word < columns + 3 { prefix(text, word.div_ceil(2).min(columns)) } else { fits };
    gap.filter(is_next_word_whole).unwrap_or(even.len())
}

/// At most `rows` lines, the last ending in an ellipsis if there is more.
pub(crate) fn wrap_within(text: &str, columns: u16, rows: u16) -> Vec<String> {
    if rows > 0 && !text.contains('\n') && prefix(text, columns.into()).len() == text.len() {
        return vec![text.to_owned()];
    }
    let all = wrap(text, columns);
    let mut lines: Vec<String> = all.iter().take(rows.into()).map(|&line| line.to_owned()).collect();
    if all.len() > rows.into()
        && let Some(last) = lines.last_mut()
    {
        let start = all[usize::from(rows) - 1].as_ptr().addr() - text.as_ptr().addr();
        *last = shorten(&text[start..].replace('\n', " "), columns);
    }
    lines
}

/// Like [`wrap_within`], but a lone word that is cut in two gets a hyphen, so that it does not read as two.
pub(crate) fn wrap_with_hyphen(text: &str, columns: u16, rows: u16) -> Vec<String> {
    const SHORTEST_TAIL: usize = 3;
    let room = usize::from(columns);
    let is_word = text.bytes().all(|letter| letter.is_ascii_alphabetic());
    if !is_word || rows < 2 || room <= SHORTEST_TAIL || !(room + 1..2 * room).contains(&text.len()) {
        return wrap_within(text, columns, rows);
    }
    let (head, tail) = text.split_at((room - 1).min(text.len() - SHORTEST_TAIL));
    vec![format!("{head}-"), tail.to_owned()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_by_its_width_on_screen() {
        assert_eq!(wrap_within("이륙하다, 벗다", 9, 2), ["이륙하다,", "벗다"]);
        assert_eq!(wrap_within("well-known", 7, 2), ["well-", "known"]);
        assert_eq!(wrap_within("take for granted", 7, 2), ["take", "for gr…"]);
        assert_eq!(wrap_with_hyphen("advocate", 7, 2), ["advoc-", "ate"]);
        assert_eq!(wrap_with_hyphen("indispensable", 7, 2), ["indisp-", "ensable"]);
        assert_eq!(wrap_with_hyphen("infrastructure", 7, 2), ["infrast", "ructure"]);
        assert_eq!(suffix("a가나다", 5), "나다");
        assert_eq!(shorten("가나다", 4), "가…");
    }
}
