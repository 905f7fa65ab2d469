//! OpenDocument spreadsheets. They are streamed here, as `calamine` expands every repeated empty cell.

use quick_xml::Reader;
use quick_xml::escape::{resolve_predefined_entity, unescape};
use quick_xml::events::{BytesStart, Event};

use super::spreadsheet::{Rows, read_book};
use super::table::{MAX_COLUMNS, Table};
use super::{Error, List, Options};

pub(super) fn read(content: &str, options: &Options) -> Result<List, Error> {
    if !content.contains(":spreadsheet") {
        return Err(Error::Document("OpenDocument"));
    }
    let mut reader = Reader::from_str(content);
    let (mut names, mut bodies) = (Vec::new(), Vec::new());
    loop {
        match reader.read_event().map_err(Error::damaged)? {
            Event::Start(tag) if tag.local_name().into_inner() == "table" => {
                let span = reader.read_to_end(tag.name()).map_err(Error::damaged)?;
                names.push(attribute(&tag, "table:name").unwrap_or_default());
                bodies.push(content.get(span.start as usize..span.end as usize).unwrap_or(""));
            }
            Event::Eof => {
                return read_book("OpenDocument (.ods)", &names, options, |sheet| table(bodies[sheet]));
            }
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned())
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse::<u32>().ok()).unwrap_or(1) as usize
}

fn table(body: &str) -> Result<Table, Error> {
    let mut reader = Reader::from_str(body);
    let mut rows = Rows::default();
    let (mut row, mut next_row, mut column) = (0, 0usize, 0usize);
    loop {
        let (tag, has_content) = match reader.read_event().map_err(Error::damaged)? {
            Event::Start(tag) => (tag, true),
            Event::Empty(tag) => (tag, false),
            Event::Eof => return rows.finish(),
            _ => continue,
        };
        match tag.local_name().into_inner() {
            // A repeated row is read once: its words would only merge with themselves.
            "table-row" => {
                (row, next_row, column) =
                    (next_row, next_row.saturating_add(repeats(&tag, "table:number-rows-repeated")), 0);
            }
            "table-cell" | "covered-table-cell" => {
                let text = if has_content { cell_text(&mut reader)? } else { String::new() };
                let end = column.saturating_add(repeats(&tag, "table:number-columns-repeated"));
                (column..end.min(MAX_COLUMNS))
                    .filter(|_| !text.is_empty())
                    .try_for_each(|at| rows.put(row, at, || text.clone()))?;
                column = end;
            }
            _ => {}
        }
    }
}

fn cell_text(reader: &mut Reader<&[u8]>) -> Result<String, Error> {
    let mut text = String::new();
    loop {
        match reader.read_event().map_err(Error::damaged)? {
            Event::Text(part) => text.push_str(&part.xml10_content()),
            Event::GeneralRef(name) => {
                text.extend(name.resolve_char_ref().ok().flatten());
                text.extend(resolve_predefined_entity(&name));
            }
            Event::Start(tag) if tag.local_name().into_inner() == "annotation" => {
                _ = reader.read_to_end(tag.name()).map_err(Error::damaged)?;
            }
            Event::End(tag) if tag.local_name().into_inner().ends_with("table-cell") => {
                return Ok(text.trim().to_owned());
            }
            Event::End(tag) if tag.local_name().into_inner() == "p" => text.push(' '),
            Event::Empty(_) => text.push(' '),
            Event::Eof => return Ok(text),
            _ => {}
        }
    }
}
