//! OpenDocument spreadsheets. They are streamed here, as `calamine` expands every repeated empty cell.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::document::{Book, Sheet};
use super::rows::Rows;
use super::xml::{attribute, name, push_text};
use crate::import::error::Error;
use crate::import::limits::{MAX_BYTES, MAX_COLUMNS};
use crate::import::table::Table;
use crate::vocabulary::clean;

pub(super) fn book(content: String) -> Result<Book<'static>, Error> {
    if !content.contains(":spreadsheet") {
        return Err(Error::Document("OpenDocument"));
    }
    let mut reader = Reader::from_str(&content);
    let mut sheets = Vec::new();
    let mut spans = Vec::new();
    let mut style = None;
    let mut hiding_styles = Vec::new();
    loop {
        match reader.read_event().map_err(Error::damaged)? {
            Event::Start(tag) if name(&tag) == "table" => {
                let span = reader.read_to_end(tag.name()).map_err(Error::damaged)?;
                let name = clean(&attribute(&tag, "name").unwrap_or_default()).into_owned();
                sheets
                    .push(Sheet { name, is_hidden: hiding_styles.contains(&attribute(&tag, "style-name")) });
                spans.push(span.start as usize..span.end as usize);
            }
            Event::Start(tag) if name(&tag) == "style" => style = attribute(&tag, "name"),
            Event::Start(tag) | Event::Empty(tag)
                if attribute(&tag, "display").as_deref() == Some("false") =>
            {
                hiding_styles.extend(style.take().map(Some));
            }
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(Book { sheets, table: Box::new(move |sheet| table(content.get(spans[sheet].clone()).unwrap_or(""))) })
}

fn count(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse::<u32>().ok()).unwrap_or(1).max(1) as usize
}

fn table(body: &str) -> Result<Table, Error> {
    let mut reader = Reader::from_str(body);
    let mut rows = Rows::default();
    let mut row = 0;
    let mut next_row = 0usize;
    let mut column = 0usize;
    loop {
        let (tag, has_content) = match reader.read_event().map_err(Error::damaged)? {
            Event::Start(tag) => (tag, true),
            Event::Empty(tag) => (tag, false),
            Event::Eof => return rows.finish(),
            _ => continue,
        };
        let name = name(&tag);
        // A repeated row is read once: its words would only merge with themselves.
        if name == "table-row" {
            row = next_row;
            next_row = next_row.saturating_add(count(&tag, "number-rows-repeated"));
            column = 0;
        }
        if !name.ends_with("table-cell") {
            continue;
        }
        let text = if has_content { cell_text(&mut reader)? } else { stored_value(&tag) };
        let end = column.saturating_add(count(&tag, "number-columns-repeated"));
        let columns = column..end.min(MAX_COLUMNS);
        if text.len() * columns.len() > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        let last_row = row.saturating_add(count(&tag, "number-rows-spanned") - 1);
        // What a merged cell covers cannot be seen.
        if name == "table-cell" && !text.is_empty() {
            columns.into_iter().try_for_each(|at| rows.put(row, at, &text, last_row))?;
        }
        column = end;
    }
}

fn stored_value(tag: &BytesStart) -> String {
    let names = ["string-value", "value", "date-value", "boolean-value"];
    names.iter().find_map(|name| attribute(tag, name)).unwrap_or_default()
}

/// Its paragraphs. A picture, a shape or a comment may be anchored in a cell, and is no part of it.
fn cell_text(reader: &mut Reader<&[u8]>) -> Result<String, Error> {
    const OF_TEXT: [&str; 9] = ["p", "h", "span", "a", "list", "list-item", "ruby", "ruby-base", "date"];
    let mut text = String::new();
    loop {
        match reader.read_event().map_err(Error::damaged)? {
            Event::Start(tag) | Event::Empty(tag) if matches!(name(&tag), "s" | "tab") => text.push(' '),
            Event::Start(tag) if !OF_TEXT.contains(&name(&tag)) => {
                reader.read_to_end(tag.name()).map_err(Error::damaged)?;
            }
            Event::End(tag) if tag.local_name().into_inner().ends_with("table-cell") => return Ok(text),
            Event::Start(tag) if name(&tag) == "p" && !text.is_empty() => text.push('\n'),
            Event::Empty(tag) if name(&tag) == "line-break" => text.push('\n'),
            Event::Eof => return Ok(text),
            event => push_text(&mut text, &event),
        }
    }
}
