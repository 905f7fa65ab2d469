//! Parses Markdown to the text that each of its lines shows.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::import::html::without_markup;
use crate::import::limits::MAX_COLUMNS;

/// A number or a symbol of this many bytes may stand before a bold term.
const LONGEST_LABEL: usize = 12;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kind {
    #[default]
    Paragraph,
    Item,
    Heading(usize),
    TableHead,
    TableRow,
}

#[derive(Default)]
pub(super) struct Line {
    /// From 0.
    pub place: usize,
    pub kind: Kind,
    /// How far it is set in, by spaces or by quotes inside quotes.
    pub indent: usize,
    /// One, unless it is a row of a table.
    pub cells: Vec<String>,
    /// If it begins in bold, where that ends.
    pub bold_end: Option<usize>,
}

impl Line {
    /// The bold text at the start of a line, and the rest.
    pub fn bold_lead(&self) -> Option<(&str, &str)> {
        if !matches!(self.kind, Kind::Paragraph | Kind::Item) {
            return None;
        }
        let (bold, rest) = self.cells.first()?.split_at_checked(self.bold_end?)?;
        (!rest.starts_with(char::is_alphabetic) || bold.ends_with(':')).then_some((bold, rest))
    }

    /// If it is a heading, its text behind the `#` marks by which later steps know one.
    pub fn as_heading(&self) -> Option<String> {
        Some(format!("{} {}", "#".repeat(self.heading_level()?), self.cells.concat()))
    }

    /// A line that is all bold serves as a heading of the lowest level.
    pub fn heading_level(&self) -> Option<usize> {
        match self.kind {
            Kind::Heading(level) => Some(level),
            _ => self.bold_lead().filter(|(_, rest)| rest.trim().is_empty()).map(|_| 6),
        }
    }
}

pub(super) fn parse(source: &str) -> Vec<Line> {
    let extensions = Options::ENABLE_TABLES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_WIKILINKS;
    let mut walk = Walk { source, ..Walk::default() };
    for (event, range) in Parser::new_ext(source, extensions).into_offset_iter() {
        walk.event(event, range);
    }
    walk.lines.into_iter().map(finish).collect()
}

#[derive(Default)]
struct Walk<'a> {
    source: &'a str,
    lines: Vec<Line>,
    /// The line that the last event began on: its place, and its bytes with its line break.
    place: usize,
    span: Range<usize>,
    /// That of the next line.
    kind: Kind,
    is_unseen: bool,
    is_bold_lead: bool,
}

impl Walk<'_> {
    fn event(&mut self, event: Event, range: Range<usize>) {
        let raw = &self.source[range.clone()];
        match event {
            Event::Start(Tag::Image { .. }) => self.is_unseen = true,
            Event::Start(Tag::HtmlBlock) => self.is_unseen = raw.trim_start().starts_with("<!--"),
            Event::End(TagEnd::Image | TagEnd::HtmlBlock) => self.is_unseen = false,
            _ if self.is_unseen => {}
            Event::Start(Tag::Heading { level, .. }) if is_meant_as_heading(raw) => {
                self.kind = Kind::Heading(level as usize);
            }
            Event::End(TagEnd::Heading(_) | TagEnd::Item) => self.kind = Kind::Paragraph,
            Event::Start(Tag::Item) => self.kind = Kind::Item,
            Event::Start(Tag::TableHead) => self.begin_row(Kind::TableHead, range.start),
            Event::Start(Tag::TableRow) => self.begin_row(Kind::TableRow, range.start),
            Event::Start(Tag::TableCell) => self.begin_cell(),
            Event::Start(Tag::Strong) => {
                let before = self.text_at(range.start);
                self.is_bold_lead = before.len() <= LONGEST_LABEL && !before.contains(char::is_alphabetic);
            }
            Event::End(TagEnd::Strong) => self.end_bold(),
            // In `~을 ~하다`, a single tilde stands for a word.
            Event::Start(Tag::Strikethrough) if !raw.starts_with("~~") => self.add("~", range.start),
            Event::End(TagEnd::Strikethrough) if !raw.starts_with("~~") => self.add("~", range.end - 1),
            Event::Html(html) => self.add(&without_markup(html.trim_end()).replace('\n', "\t"), range.start),
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => self.add(&text, range.start),
            _ => {}
        }
    }

    /// A block of code comes as one text.
    fn add(&mut self, text: &str, mut start: usize) {
        for part in text.split('\n') {
            if !part.is_empty() {
                self.text_at(start).push_str(part);
            }
            self.seek(start);
            start = self.span.end;
        }
    }

    fn seek(&mut self, offset: usize) {
        while self.span.end <= offset && self.span.end < self.source.len() {
            self.place += usize::from(self.span.end > 0);
            let rest = &self.source[self.span.end..];
            self.span = self.span.end..self.span.end + rest.find('\n').map_or(rest.len(), |at| at + 1);
        }
    }

    /// The open cell of the line that holds `offset`.
    fn text_at(&mut self, offset: usize) -> &mut String {
        self.seek(offset);
        if self.lines.last().is_none_or(|line| line.place != self.place) {
            let indent = indent(&self.source[self.span.clone()]);
            let kind = std::mem::take(&mut self.kind);
            self.lines.push(Line { place: self.place, kind, indent, ..Line::default() });
        }
        let last = self.lines.len() - 1;
        let cells = &mut self.lines[last].cells;
        if cells.is_empty() {
            *cells = vec![String::new()];
        }
        let last = cells.len() - 1;
        &mut cells[last]
    }

    fn begin_row(&mut self, kind: Kind, offset: usize) {
        self.seek(offset);
        self.lines.push(Line { place: self.place, kind, ..Line::default() });
    }

    fn begin_cell(&mut self) {
        if let Some(line) = self.lines.last_mut().filter(|line| line.cells.len() <= MAX_COLUMNS) {
            line.cells.push(String::new());
        }
    }

    fn end_bold(&mut self) {
        if std::mem::take(&mut self.is_bold_lead)
            && let Some(line) = self.lines.last_mut()
        {
            line.bold_end = line.cells.first().map(|text| shown(text).trim_end().len());
        }
    }
}

/// A rule under the last words of a list would make them a heading too.
fn is_meant_as_heading(raw: &str) -> bool {
    raw.starts_with('#') || (raw.lines().count() == 2 && raw.trim_end().ends_with('='))
}

fn indent(line: &str) -> usize {
    let width = |letter: char| if letter == '\t' { 4 } else { 1 };
    line.chars().take_while(|letter| " \t>".contains(*letter)).map(width).sum()
}

/// CommonMark leaves `**` where it touches Korean, as in `**사과(apple)**를`, which the author meant as bold.
fn shown(text: &str) -> String {
    without_markup(text).replace("**", "")
}

fn finish(mut line: Line) -> Line {
    for cell in line.cells.iter_mut().filter(|cell| cell.contains(['<', '*'])) {
        *cell = shown(cell);
    }
    line
}
