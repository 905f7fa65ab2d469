//! The `#key:value` lines at the top of Anki's text exports, in any case and order.

use super::{cloze, delimited};
use crate::import::error::Error;
use crate::import::html::without_anki_tags;
use crate::import::limits::MAX_COLUMNS;
use crate::import::options::Separator;
use crate::import::table::Table;

#[derive(Default)]
pub(in crate::import) struct Directives<'a> {
    pub lines: usize,
    pub separator: Option<Separator>,
    pub has_html: Option<bool>,
    names: Option<&'a str>,
    deck_column: Option<usize>,
    /// The columns of tags, note type and ID.
    bookkeeping: Vec<usize>,
}

impl<'a> Directives<'a> {
    /// Also gives the text below them. Comments may stand above them and between them.
    pub fn read(text: &'a str) -> (Self, &'a str) {
        let mut found = Self::default();
        let (mut seen, mut body) = (0, 0);
        let top = text.split_inclusive('\n').take_while(|line| line.starts_with('#') || *line == "\n");
        for (line, number) in top.zip(1..) {
            seen += line.len();
            let directive = line.trim_end_matches('\n').trim_start_matches('#').split_once(':');
            if directive.is_some_and(|(key, value)| found.take(key, value)) {
                (found.lines, body) = (number, seen);
            }
        }
        (found, &text[body..])
    }

    /// Tells whether Anki has such a key.
    fn take(&mut self, key: &str, value: &'a str) -> bool {
        let column = value.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        match key.trim().to_ascii_lowercase().as_str() {
            "separator" => {
                self.separator = Separator::named(value.trim()).or_else(|| Separator::named(value))
            }
            "html" => self.has_html = Some(value.trim().eq_ignore_ascii_case("true")),
            "columns" => self.names = Some(value),
            "deck column" => self.deck_column = column,
            "tags column" | "notetype column" | "guid column" => self.bookkeeping.extend(column),
            "tags" | "deck" | "notetype" | "if matches" | "match scope" => {}
            _ => return false,
        }
        true
    }

    pub fn apply(&self, mut table: Table, separator: &Separator) -> Result<Table, Error> {
        if self.lines == 0 {
            return Ok(table);
        }
        let mut rows = Table::default();
        for row in table.rows() {
            let mut cells: Vec<String> = row.cells().map(|cell| without_anki_tags(cell).into()).collect();
            for &column in self.bookkeeping.iter().filter(|&&column| column < row.len) {
                cells[column].clear();
            }
            push_note(&mut rows, row.line, cells)?;
        }
        table.replace_rows(rows);
        table.glue = None;
        table.names = self.names.map(|names| delimited::fields(names, separator.mark().unwrap_or("\t")));
        if let Some(column) = self.deck_column.filter(|&column| column < MAX_COLUMNS) {
            let names = table.names.get_or_insert_default();
            names.resize(names.len().max(column + 1), String::new());
            names[column] = "Deck".to_owned();
        }
        Ok(table)
    }
}

/// A cloze note gives a row for each card, in the place of its first two fields.
fn push_note(table: &mut Table, line: usize, cells: Vec<String>) -> Result<(), Error> {
    let deletions = cloze::deletions(&cells);
    if deletions.is_empty() {
        return table.push(line, cells);
    }
    let first = cells.iter().position(|cell| cell.contains("{{c")).unwrap_or(0);
    for cloze::Deletion { term, meaning, sentence, .. } in deletions {
        let back = if meaning.is_empty() { meaning } else { format!("{meaning}\n{sentence}") };
        let mut cells = cells.clone();
        cells.splice(first..cells.len().min(first + 2), [term, back]);
        table.push(line, cells)?;
    }
    Ok(())
}
