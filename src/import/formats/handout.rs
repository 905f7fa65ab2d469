//! Word's `.docx` and Hangul's `.hwpx`, which name their paragraphs and tables alike. A paragraph is a row,
//! cut at its tabs.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::import::error::Error;
use crate::import::limits::{MAX_BYTES, MAX_COLUMNS};
use crate::import::markup::{attribute, push_text};
use crate::import::table::Table;

/// Text that is no part of the body: deleted, in a margin, or a second copy of a text box.
const LEFT_OUT: [&str; 8] = ["del", "Fallback", "header", "footer", "footNote", "endNote", "tabs", "rt"];

#[derive(Default)]
struct Handout {
    table: Table,
    line: usize,
    text: String,
    is_in_text: bool,
    is_heading: bool,
    /// How many table cells are open.
    depth: usize,
    cell: Cell,
    cells: Vec<String>,
    above: Vec<String>,
}

#[derive(Default)]
struct Cell {
    /// Hangul gives it, and leaves out the cells that a merged one covers.
    column: Option<usize>,
    width: usize,
    continues_above: bool,
}

pub(super) fn table(xml: &str) -> Result<Table, Error> {
    let mut reader = Reader::from_str(xml);
    let mut handout = Handout::default();
    loop {
        match reader.read_event().map_err(Error::damaged)? {
            Event::Start(tag) if LEFT_OUT.contains(&tag.local_name().into_inner()) => {
                reader.read_to_end(tag.name()).map_err(Error::damaged)?;
            }
            Event::Start(tag) => handout.open(&tag)?,
            Event::Empty(tag) => {
                handout.open(&tag)?;
                handout.close(tag.local_name().into_inner())?;
            }
            Event::End(tag) => handout.close(tag.local_name().into_inner())?,
            Event::Eof => return Ok(handout.table),
            event if handout.is_in_text => push_text(&mut handout.text, &event),
            _ => {}
        }
    }
}

impl Handout {
    fn open(&mut self, tag: &BytesStart) -> Result<(), Error> {
        let number = |name| {
            attribute(tag, name)
                .and_then(|value| value.parse::<usize>().ok())
                .map(|number| number.min(MAX_COLUMNS))
        };
        match tag.local_name().into_inner() {
            "t" => self.is_in_text = true,
            "tab" => self.text.push('\t'),
            "br" | "lineBreak" => self.text.push('\n'),
            "pStyle" => {
                self.is_heading = attribute(tag, "w:val")
                    .is_some_and(|style| style.starts_with("Heading") || style == "Title")
            }
            "tbl" if self.depth == 0 && !self.text.is_empty() => self.end_paragraph()?,
            "tc" => self.depth += 1,
            "gridSpan" => self.cell.width = number("w:val").unwrap_or(1),
            "vMerge" => self.cell.continues_above = attribute(tag, "w:val").as_deref() != Some("restart"),
            "cellAddr" => self.cell.column = number("colAddr"),
            "cellSpan" => self.cell.width = number("colSpan").unwrap_or(1),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Error> {
        match name {
            "t" => self.is_in_text = false,
            "p" if self.depth > 0 => self.text.push('\n'),
            "p" => self.end_paragraph()?,
            "tc" if self.depth == 1 => self.end_cell()?,
            "tc" => self.depth = self.depth.saturating_sub(1),
            "tr" if self.depth == 0 => {
                self.line += 1;
                self.table.push(self.line, &self.cells)?;
                self.above = std::mem::take(&mut self.cells);
            }
            _ => {}
        }
        Ok(())
    }

    fn end_paragraph(&mut self) -> Result<(), Error> {
        let mut text = std::mem::take(&mut self.text);
        if std::mem::take(&mut self.is_heading) {
            text.insert_str(0, "# ");
        }
        for line in text.split('\n') {
            self.line += 1;
            self.table.push(self.line, line.split('\t').filter(|cell| !cell.trim().is_empty()))?;
        }
        Ok(())
    }

    fn end_cell(&mut self) -> Result<(), Error> {
        let Cell { column, width, continues_above } = std::mem::take(&mut self.cell);
        let text = std::mem::take(&mut self.text);
        self.depth = 0;
        self.is_heading = false;
        let covered = column.unwrap_or(0).saturating_sub(self.cells.len()) + usize::from(continues_above);
        for _ in 0..covered {
            self.cells.push(self.above.get(self.cells.len()).cloned().unwrap_or_default());
        }
        if !continues_above {
            self.cells.push(text.trim().to_owned());
        }
        self.cells.resize((self.cells.len() + width.saturating_sub(1)).min(MAX_COLUMNS), String::new());
        if self.table.bytes() + self.cells.iter().map(String::len).sum::<usize>() > MAX_BYTES {
            Err(Error::TooLarge)
        } else {
            Ok(())
        }
    }
}
