//! The cards as one page to print.

use std::cell::LazyCell;

use unicode_width::UnicodeWidthStr;

use super::html::{Key, escape, page};
use crate::bingo::cards::CardSet;
use crate::bingo::{Board, Word};
use crate::language::Language;

/// Narrow enough for A4; two of the short ones are also low enough for Letter.
const CARD_WIDTH_MM: f64 = 180.0;
const SHORT_GRID_MM: f64 = 102.0;
const TALL_GRID_MM: f64 = 220.0;
/// From this size up, a card has a page to itself.
const TALL_FROM: usize = 5;
const CELL_PADDING_MM: f64 = 2.6;
const LINE_HEIGHT: f64 = 1.2;
/// The largest and the smallest type, in tenths of a millimetre.
const TYPE_SIZES: std::ops::RangeInclusive<u32> = 18..=60;
/// Sooner than go below this size, a long word is cut in two.
const READABLE_MM: f64 = 2.6;
/// The width of a narrow character in units of the type size, on the safe side.
const COLUMN_WIDTH: f64 = 0.6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Show {
    Term,
    Meaning,
}

impl Show {
    pub fn name(self) -> &'static str {
        match self {
            Self::Term => "term",
            Self::Meaning => "meaning",
        }
    }
}

pub(crate) struct Page<'a> {
    pub set: &'a CardSet,
    pub show: Show,
    /// It stands on each card, unless it is empty.
    pub title: &'a str,
    pub code: &'a str,
    /// The one that calls the words.
    pub command: &'a str,
}

impl Page<'_> {
    pub fn render(&self, key: Key, lang: Language) -> String {
        let title = if self.title.is_empty() { &lang.bingo() } else { self.title };
        page(title, include_str!("cards.css"), &key.body(self.cards(lang), self.callers_list(lang)), lang)
    }

    fn cards(&self, lang: Language) -> String {
        let size = self.set.cards.first().map_or(1, |card| card.grid().width);
        let height = if size >= TALL_FROM { TALL_GRID_MM } else { SHORT_GRID_MM } / size as f64;
        let room = (CARD_WIDTH_MM / size as f64 - CELL_PADDING_MM, height - CELL_PADDING_MM);
        let cell = |word: &Word| {
            let (text, type_size) =
                fit(if self.show == Show::Term { word.term() } else { word.meaning() }, room);
            format!("<td style=\"font-size:{type_size:.1}mm\">{}</td>", escape(&text))
        };
        // A word is fitted once, and only if some card has it.
        let cells: Vec<LazyCell<String, _>> =
            self.set.words.iter().map(|word| LazyCell::new(move || cell(word))).collect();
        let card = |(card, number)| self.card(card, number, height, |id| &cells[id as usize], lang);
        self.set.cards.iter().zip(1..).map(card).collect()
    }

    fn card<'a>(
        &self,
        card: &Board,
        number: usize,
        height: f64,
        cell: impl Fn(u32) -> &'a str,
        lang: Language,
    ) -> String {
        let row = |row: &[u32]| {
            let cells: String = row.iter().map(|&id| cell(id)).collect();
            format!("<tr style=\"height:{height:.1}mm\">{cells}</tr>\n")
        };
        let rows: String = card.words().chunks(card.grid().width).map(row).collect();
        let title =
            if self.title.is_empty() { String::new() } else { format!("<b>{}</b>", escape(self.title)) };
        format!(
            "<section class=\"card\">\n<header><h2>{}</h2>{title}<small>{}</small><span>{}</span></header>\n<table>\n{rows}</table>\n</section>\n",
            lang.card_number(number),
            lang.set_code(self.code),
            lang.card_name()
        )
    }

    fn callers_list(&self, lang: Language) -> String {
        let entry =
            |word: &Word| format!("<li><b>{}</b> {}</li>\n", escape(word.term()), escape(word.meaning()));
        let list: String = self.set.words.iter().map(entry).collect();
        format!(
            "<section class=\"caller\">\n<h2>{heading}</h2>\n<p>{advice}<br><code>{command}</code></p>\n\
             <ol>\n{list}</ol>\n</section>\n",
            heading = lang.callers_list(),
            advice = lang.callers_advice(),
            command = escape(self.command),
        )
    }
}

/// The largest type in which `text` fits `room`, without cutting a word in two if that can be read.
/// Text too long for the smallest type is shortened; the caller's list has it whole.
fn fit(text: &str, (width, height): (f64, f64)) -> (String, f64) {
    let columns = |size: f64| (width / size / COLUMN_WIDTH) as usize;
    let fits = |text: &str, size: f64| lines(text, columns(size)) as f64 * size * LINE_HEIGHT <= height;
    let longest = text.split(' ').map(word_width).max().unwrap_or(0);
    let mut sizes = TYPE_SIZES.rev().map(|tenths| f64::from(tenths) / 10.0);
    let is_good = |&size: &f64| fits(text, size) && size >= READABLE_MM && longest <= columns(size);
    if let Some(size) = sizes.clone().find(is_good).or_else(|| sizes.find(|&size| fits(text, size))) {
        return (text.to_owned(), size);
    }
    let smallest = f64::from(*TYPE_SIZES.start()) / 10.0;
    let ends: Vec<usize> = text.char_indices().map(|(at, _)| at).collect();
    let fitting = ends.partition_point(|&end| fits(&format!("{}…", &text[..end]), smallest));
    (format!("{}…", &text[..ends[fitting.saturating_sub(1)]]), smallest)
}

/// The columns that a word takes, with something extra for the broadest letters.
fn word_width(word: &str) -> usize {
    word.width() + word.matches(['W', 'M', 'm', 'w']).count() * 2 / 3
}

/// The lines that `text` takes when it is broken at spaces.
fn lines(text: &str, columns: usize) -> usize {
    let (mut lines, mut used) = (1, 0);
    for width in text.split(' ').map(word_width) {
        let is_new_line = used > 0 && used + width > columns;
        let taken = if is_new_line { width } else { used + width };
        // A wide character can leave the last column of a line empty.
        let breaks = if taken > columns { taken / (columns - 1) } else { 0 };
        lines += usize::from(is_new_line) + breaks;
        used = taken - breaks * (columns - 1) + 1;
    }
    lines
}
