//! The `#key:value` lines at the top of Anki's text exports, in any case and order.

use super::cloze;
use crate::import::error::Error;
use crate::import::html::without_anki_tags;
use crate::import::options::Separator;
use crate::import::split::record;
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
    /// Also gives the text below them.
    pub fn read(text: &'a str) -> (Self, &'a str) {
        let mut found = Self::default();
        let mut rest = text;
        while let Some((line, after)) = rest.split_once('\n')
            && let Some((key, value)) = line.strip_prefix('#').and_then(|line| line.split_once(':'))
        {
            let column = value.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            match key.trim().to_ascii_lowercase().as_str() {
                "separator" => {
                    found.separator = Separator::named(value.trim()).or_else(|| Separator::named(value));
                }
                "html" => found.has_html = Some(value.trim().eq_ignore_ascii_case("true")),
                "columns" => found.names = Some(value),
                "deck column" => found.deck_column = column,
                "tags column" | "notetype column" | "guid column" => found.bookkeeping.extend(column),
                "tags" | "deck" | "notetype" | "if matches" | "match scope" => {}
                _ => break,
            }
            found.lines += 1;
            rest = after;
        }
        (found, rest)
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
        table.names =
            self.names.map(|names| record(names, separator).0.into_iter().map(Into::into).collect());
        if let Some(column) = self.deck_column.filter(|&column| column < 64) {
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
    let first = cells.iter().position(|cell| cell.contains("{{c")).filter(|_| !deletions.is_empty());
    let Some(first) = first else { return table.push(line, cells) };
    for cloze::Deletion { term, meaning, sentence, .. } in deletions {
        let back = if meaning.is_empty() { meaning } else { format!("{meaning}\n{sentence}") };
        let mut cells = cells.clone();
        cells.splice(first..cells.len().min(first + 2), [term, back]);
        table.push(line, cells)?;
    }
    Ok(())
}
