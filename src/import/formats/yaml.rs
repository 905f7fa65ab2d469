//! YAML, rewritten as JSON with each value on its own line, as the two hold the same shapes of list. Every
//! scalar becomes a string: `no` and `null` are words here.

use std::ops::Range;

use rustc_hash::FxHashMap;
use saphyr_parser::{Event, Parser, ScalarStyle, Span};

use super::markdown::front_matter;
use crate::import::error::Error;
use crate::import::limits::MAX_BYTES;
use crate::import::looks::kinds::is_heading;
use crate::import::table::Table;

/// `None` unless the text is valid, and uses what only YAML has. Plain lines of `term: meaning` are valid too,
/// but their author did not mean `#` for a comment.
pub(super) fn as_json(text: &str) -> Result<Option<String>, Error> {
    let markdown_headings = text.lines().filter(|line| line.starts_with("## ") || line.starts_with("### "));
    if !text.contains(':') || markdown_headings.count() > 1 || front_matter(text) > 0 {
        return Ok(None);
    }
    let mut writer = Writer { line: 1, ..Writer::default() };
    for parsed in Parser::new_from_str(text) {
        if parsed.ok().and_then(|(event, span)| writer.write(event, span)).is_none() {
            return Ok(None);
        }
        if writer.json.len() > MAX_BYTES {
            return Err(Error::TooLarge);
        }
    }
    let is_yaml =
        writer.is_nested || ((writer.has_styles || text.starts_with("---\n")) && !writer.has_wrapped_lines);
    Ok(is_yaml.then_some(writer.json))
}

/// Puts comments such as `# Day 2` back among the rows, as headings.
pub(super) fn with_headings(mut table: Table, text: &str) -> Result<Table, Error> {
    let is_one = |(line, _): &(&str, usize)| line.starts_with('#') && is_heading(line);
    let mut headings = text.lines().zip(1..).filter(is_one).peekable();
    let mut rows = Table::default();
    for row in table.rows() {
        while let Some((heading, line)) = headings.next_if(|&(_, line)| line < row.line) {
            rows.push(line, [heading])?;
        }
        rows.push(row.line, row.cells())?;
    }
    table.replace_rows(rows);
    Ok(table)
}

struct Collection {
    is_mapping: bool,
    /// Keys count too.
    values: usize,
    anchor: usize,
    start: usize,
}

#[derive(Default)]
struct Writer {
    json: String,
    line: usize,
    open: Vec<Collection>,
    anchors: FxHashMap<usize, Range<usize>>,
    /// Whether a key leads to a collection, or a list holds records.
    is_nested: bool,
    /// Whether a value is quoted, or a block of text.
    has_styles: bool,
    /// Whether a plain value runs on, as one does when an example is set in below a word.
    has_wrapped_lines: bool,
}

impl Writer {
    /// `None` for what no word list has: a collection as a key, or a bare text as the whole.
    fn write(&mut self, event: Event, span: Span) -> Option<()> {
        match event {
            Event::Scalar(text, style, anchor, _) => {
                let is_plain = style == ScalarStyle::Plain;
                let is_null = is_plain && text == "~";
                self.has_styles |= !is_plain && self.open.last()?.is_mapping;
                self.has_wrapped_lines |= is_plain && span.end.line() > span.start.line();
                self.open.last()?;
                let start = self.begin_value(if text.is_empty() || is_null { 0 } else { span.start.line() });
                self.json += &serde_json::to_string(if is_null { "" } else { text.trim_end() }).ok()?;
                self.end_value(anchor, start);
            }
            Event::Alias(anchor) => {
                let copy = self.json[self.anchors.get(&anchor)?.clone()].replace('\n', "");
                self.begin_value(span.start.line());
                self.json += &copy;
            }
            Event::MappingStart(anchor, _) => self.begin_collection(true, anchor, span)?,
            Event::SequenceStart(anchor, _) => self.begin_collection(false, anchor, span)?,
            Event::MappingEnd | Event::SequenceEnd => {
                let Collection { is_mapping, values, anchor, start } = self.open.pop()?;
                self.is_nested |= is_mapping && values > 2 && !self.open.is_empty();
                self.json.push(if is_mapping { '}' } else { ']' });
                self.end_value(anchor, start);
            }
            _ => {}
        }
        Some(())
    }

    fn begin_collection(&mut self, is_mapping: bool, anchor: usize, span: Span) -> Option<()> {
        if let Some(parent) = self.open.last().filter(|parent| parent.is_mapping) {
            if parent.values.is_multiple_of(2) {
                return None;
            }
            self.is_nested = true;
        }
        let start = self.begin_value(span.start.line());
        self.json.push(if is_mapping { '{' } else { '[' });
        self.open.push(Collection { is_mapping, values: 0, anchor, start });
        Some(())
    }

    /// Writes what goes before a value, and tells where that begins.
    fn begin_value(&mut self, line: usize) -> usize {
        if let Some(parent) = self.open.last_mut() {
            let follows_key = parent.is_mapping && !parent.values.is_multiple_of(2);
            self.json.extend((parent.values > 0).then_some(if follows_key { ':' } else { ',' }));
            parent.values += 1;
        }
        self.json.extend(std::iter::repeat_n('\n', line.saturating_sub(self.line)));
        self.line = self.line.max(line);
        self.json.len()
    }

    fn end_value(&mut self, anchor: usize, start: usize) {
        if anchor != 0 {
            self.anchors.insert(anchor, start..self.json.len());
        }
    }
}
