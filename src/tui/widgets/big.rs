//! Text in letters big enough for the back of a classroom, two pixels to a character.

use font8x8::{BASIC_FONTS, LATIN_FONTS, UnicodeFonts};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::big_hangul::{self as hangul, Columns};
use super::canvas::Canvas;
use super::layout::{Fill, Length, centred, row, rows};
use super::wrap::wrap_within;

const LATIN_HEIGHT: usize = 8;

/// Draws `text` as big as fits, and in ordinary letters below that.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, text: &str, style: Style) {
    let caption = wrap_within(text, area.width, area.height);
    let lines =
        if canvas.theme.is_ascii { Vec::new() } else { enlarge_within(text, area).unwrap_or_default() };
    let block = centred(area, area.width, (lines.len() + caption.len()) as u16);
    for (line, index) in lines.iter().chain(&caption).zip(0..) {
        canvas.text_centred(row(block, index), line, style.bold());
    }
}

pub(crate) fn fits(text: &str, area: Rect) -> bool {
    enlarge_within(text, area).is_some()
}

/// Leaves room for the caption. Where all the meanings do not fit, the first may.
fn enlarge_within(text: &str, area: Rect) -> Option<Vec<String>> {
    let [room, _] = rows(area, [Fill(1), Length(wrap_within(text, area.width, area.height).len() as u16)]);
    let first = text.split([',', ';', '/']).next().unwrap_or(text);
    enlarge(text, room).or_else(|| enlarge(first, room))
}

/// The rows of half blocks, if every letter has a glyph and the text fits.
fn enlarge(text: &str, room: Rect) -> Option<Vec<String>> {
    let height =
        if text.contains(crate::vocabulary::hangul::is_syllable) { hangul::SIDE } else { LATIN_HEIGHT };
    let word = |word: &str| {
        word.chars()
            .map(|letter| glyph(letter, height))
            .collect::<Option<Vec<Columns>>>()
            .map(|glyphs| glyphs.concat())
    };
    let words: Vec<Columns> = text.split(' ').take(40).map(word).collect::<Option<_>>()?;
    (1..=4).rev().find_map(|scale| {
        let lines = set_lines(&words, usize::from(room.width) / scale)?;
        let rows = ((height + 1) * scale).div_ceil(2);
        (lines.len() * rows <= room.height.into()).then(|| {
            lines.iter().flat_map(|line| (0..rows).map(move |row| pixels(line, row, scale))).collect()
        })
    })
}

fn set_lines(words: &[Columns], width: usize) -> Option<Vec<Columns>> {
    const SPACE: [u16; 4] = [0; 4];
    let mut lines: Vec<Columns> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.len() + SPACE.len() + word.len() <= width) {
            Some(line) => line.extend(SPACE.iter().chain(word)),
            None => lines.push(Some(word.clone()).filter(|word| word.len() <= width)?),
        }
    }
    Some(lines)
}

fn pixels(line: &[u16], row: usize, scale: usize) -> String {
    let is_set = |column: u16, y: usize| usize::from(u32::from(column) >> (y / scale) & 1 == 1);
    let block = |&column: &u16| {
        [" ", "▀", "▄", "█"][is_set(column, 2 * row) + 2 * is_set(column, 2 * row + 1)].repeat(scale)
    };
    line.iter().map(block).collect()
}

fn glyph(letter: char, height: usize) -> Option<Columns> {
    if let Some(syllable) = hangul::glyph(letter) {
        return Some(syllable);
    }
    let letter = if letter == '～' { '~' } else { letter };
    let rows = BASIC_FONTS.get(letter).or_else(|| LATIN_FONTS.get(letter))?;
    let column = |x: usize| {
        (0..LATIN_HEIGHT).fold(0, |column, y| column | u16::from(rows[y] >> x & 1) << y)
            << ((height - LATIN_HEIGHT) * 2 / 3)
    };
    Some((0..8).map(column).filter(|&column| column != 0).chain([0]).collect())
}
