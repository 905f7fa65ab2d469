//! The body of a handout. Word and Hangul name their paragraphs and tables alike. A paragraph is a row, cut at
//! its tabs.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;

use super::grid::{Cell, Grid, Row};
use crate::import::error::Error;
use crate::import::formats::xml::{attribute, name, push_text};
use crate::import::limits::{MAX_BYTES, MAX_COLUMNS};
use crate::import::table::Table;

/// What the page does not show as its body.
const LEFT_OUT: [&str; 16] = [
    // Tracked changes: old text, and old formats.
    "del",
    "moveFrom",
    "pPrChange",
    "rPrChange",
    "tcPrChange",
    "trPrChange",
    // Margins, notes and memos.
    "header",
    "footer",
    "footNote",
    "endNote",
    "hiddenComment",
    "fieldBegin",
    // Small letters above a word.
    "rt",
    "subText",
    // Tab stops, and a second copy of a text box.
    "tabs",
    "Fallback",
];
const MAX_NESTING: usize = 16;
const MAX_HEADING_LEVEL: usize = 6;

/// The level of each style that makes a heading, by its ID.
pub(super) type HeadingStyles = FxHashMap<String, usize>;

#[derive(Default)]
struct Paragraph {
    text: String,
    level: Option<usize>,
}

#[derive(Default)]
struct Body {
    table: Table,
    line: usize,
    /// The bytes of all the rows so far, with the copies that merged cells make.
    bytes: usize,
    /// Those that are open. A text box or a table may stand inside a paragraph.
    paragraphs: Vec<Paragraph>,
    grids: Vec<Grid>,
    is_in_text: bool,
    is_hidden: bool,
    is_deleted: bool,
    ignores_headings: bool,
    headings: usize,
}

pub(super) fn table(xml: &str, styles: &HeadingStyles) -> Result<Table, Error> {
    let body = Body::default().read(xml, styles)?;
    // An outline style is also the quick way to number a list.
    if body.headings * 3 > body.table.len() * 2 {
        return Ok(Body { ignores_headings: true, ..Body::default() }.read(xml, styles)?.table);
    }
    Ok(body.table)
}

/// Word counts from 0, and its level 9 is plain text.
pub(super) fn outline_level(tag: &BytesStart) -> Option<usize> {
    number(tag, "val").filter(|&level| level < 9).map(|level| level + 1)
}

fn number(tag: &BytesStart, name: &str) -> Option<usize> {
    Some(attribute(tag, name)?.parse::<usize>().ok()?.min(MAX_COLUMNS))
}

/// The text that an empty element stands for.
fn special_text(tag: &BytesStart) -> Option<String> {
    let text = match name(tag) {
        "tab" | "ptab" => "\t",
        "br" | "cr" | "lineBreak" => "\n",
        "noBreakHyphen" | "hyphen" => "-",
        // A symbol is a place in a font of pictures: mostly a bullet, a box or an arrow.
        "nbSpace" | "fwSpace" | "sym" => " ",
        "compose" => return attribute(tag, "composeText"),
        _ => return None,
    };
    Some(text.to_owned())
}

impl Body {
    fn read(mut self, xml: &str, styles: &HeadingStyles) -> Result<Self, Error> {
        let mut reader = Reader::from_str(xml);
        loop {
            match reader.read_event().map_err(Error::damaged)? {
                Event::Start(tag) if LEFT_OUT.contains(&name(&tag)) => {
                    reader.read_to_end(tag.name()).map_err(Error::damaged)?;
                }
                Event::Start(tag) => self.open(&tag, styles)?,
                Event::Empty(tag) => {
                    self.open(&tag, styles)?;
                    self.close(name(&tag))?;
                }
                Event::End(tag) => self.close(tag.local_name().into_inner())?,
                Event::Eof => return Ok(self),
                event if self.is_in_text => self.add_text(|text| push_text(text, &event)),
                _ => {}
            }
        }
    }

    fn add_text(&mut self, add: impl FnOnce(&mut String)) {
        if self.is_hidden || self.is_deleted {
            return;
        }
        if let Some(paragraph) = self.paragraphs.last_mut() {
            add(&mut paragraph.text);
        }
    }

    fn open(&mut self, tag: &BytesStart, styles: &HeadingStyles) -> Result<(), Error> {
        let level_of = |name| styles.get(&attribute(tag, name)?).copied();
        match name(tag) {
            _ if self.paragraphs.len() + self.grids.len() > MAX_NESTING => return Err(Error::TooLarge),
            // Another file, which only Word can merge into the text.
            "altChunk" => return Err(Error::damaged("altChunk")),
            "p" => self.paragraphs.push(Paragraph { text: String::new(), level: level_of("styleIDRef") }),
            "pStyle" => self.set_level(level_of("val")),
            "outlineLvl" => self.set_level(outline_level(tag)),
            "r" => self.is_hidden = false,
            "vanish" => {
                self.is_hidden = !matches!(attribute(tag, "val").as_deref(), Some("0" | "false" | "off"))
            }
            "deleteBegin" => self.is_deleted = true,
            "deleteEnd" => self.is_deleted = false,
            "t" | "mainText" => self.is_in_text = true,
            "tbl" => {
                let before = self.paragraphs.last_mut().map(std::mem::take).unwrap_or_default();
                self.add_paragraph(before)?;
                self.grids.push(Grid::default());
            }
            _ => {
                self.add_text(|text| text.extend(special_text(tag)));
                self.note_layout(tag);
            }
        }
        Ok(())
    }

    fn set_level(&mut self, level: Option<usize>) {
        if let Some(paragraph) = self.paragraphs.last_mut() {
            paragraph.level = level;
        }
    }

    fn note_layout(&mut self, tag: &BytesStart) {
        let Some(grid) = self.grids.last_mut() else { return };
        let has_room = grid.cells.len() <= MAX_COLUMNS;
        match (name(tag), grid.cells.last_mut()) {
            ("gridBefore", _) => grid.indent = number(tag, "val").unwrap_or(0),
            ("tc", _) if has_room => grid.cells.push(Cell::default()),
            ("gridSpan", Some(cell)) => cell.width = number(tag, "val").unwrap_or(1),
            ("vMerge", Some(cell)) => {
                cell.continues_above = attribute(tag, "val").as_deref() != Some("restart")
            }
            ("cellAddr", Some(cell)) => cell.column = number(tag, "colAddr"),
            ("cellSpan", Some(cell)) => cell.width = number(tag, "colSpan").unwrap_or(1),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) -> Result<(), Error> {
        match name {
            "t" | "mainText" => self.is_in_text = false,
            "p" => self.paragraphs.pop().map_or(Ok(()), |paragraph| self.add_paragraph(paragraph))?,
            "tr" => self.end_row()?,
            "tbl" => _ = self.grids.pop(),
            _ => {}
        }
        Ok(())
    }

    fn open_cell(&mut self) -> Option<&mut Cell> {
        self.grids.iter_mut().rev().find_map(|grid| grid.cells.last_mut())
    }

    fn add_paragraph(&mut self, Paragraph { mut text, level }: Paragraph) -> Result<(), Error> {
        let is_heading = !self.ignores_headings && self.open_cell().is_none() && !text.trim().is_empty();
        if is_heading && let Some(level) = level {
            text = format!("{} {}", "#".repeat(level.clamp(1, MAX_HEADING_LEVEL)), text.replace('\t', " "));
            self.headings += 1;
        }
        for line in text.split('\n') {
            let cells = line.split('\t').filter(|cell| !cell.trim().is_empty());
            self.add_row(cells.take(MAX_COLUMNS).map(str::to_owned).collect())?;
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), Error> {
        for row in self.grids.last_mut().map(Grid::end_row).unwrap_or_default() {
            if let Some(cell) = self.open_cell() {
                cell.table_rows += 1;
            }
            self.add_row(row)?;
        }
        Ok(())
    }

    fn add_row(&mut self, row: Row) -> Result<(), Error> {
        self.bytes += row.iter().map(|cell| cell.len() + 1).sum::<usize>();
        if self.bytes > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        let Some(cell) = self.open_cell() else {
            self.line += 1;
            return self.table.push(self.line, row);
        };
        if !row.is_empty() {
            cell.rows.push(row);
        }
        Ok(())
    }
}
