//! The `#key:value` lines at the top of Anki's text exports, in any case and order.

use crate::import::error::Error;
use crate::import::markup::{cloze_row, without_sounds};
use crate::import::options::Separator;
use crate::import::split::record;
use crate::import::table::Table;

#[derive(Default)]
pub(in crate::import) struct Directives<'a> {
    pub lines: usize,
    pub separator: Option<Separator>,
    pub has_html: bool,
    names: Option<&'a str>,
    deck_column: Option<usize>,
    /// The columns of tags, note type and ID.
    bookkeeping: Vec<usize>,
}

impl<'a> Directives<'a> {
    /// Also gives the text below them.
    pub fn read(text: &'a str) -> (Self, &'a str) {
        let mut found = Self { has_html: shows_markup(text), ..Self::default() };
        let mut rest = text;
        while let Some((line, after)) = rest.split_once('\n')
            && let Some((key, value)) = line.strip_prefix('#').and_then(|line| line.split_once(':'))
        {
            let column = value.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            match key.trim().to_ascii_lowercase().as_str() {
                "separator" => {
                    found.separator = Separator::named(value.trim()).or_else(|| Separator::named(value));
                }
                "html" => found.has_html = value.trim().eq_ignore_ascii_case("true"),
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
            let mut cells: Vec<String> = row.cells().map(without_sounds).collect();
            for &column in self.bookkeeping.iter().filter(|&&column| column < row.len) {
                cells[column].clear();
            }
            if let Some(first) = cells.iter().position(|cell| cell.contains("{{c"))
                && let Some([term, meaning, example]) = cloze_row(&cells)
            {
                cells.splice(first..cells.len().min(first + 2), [term, format!("{meaning}\n{example}")]);
            }
            rows.push(row.line, cells)?;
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

/// Older exports have no directives, and Markdown tables break their lines with `<br>`. A tag that begins a
/// line is no evidence: it may be a term.
fn shows_markup(text: &str) -> bool {
    let marks = ["<br>", "<br/>", "<br />", "</div>", "&nbsp;", "[sound:"];
    text.lines().take(1000).any(|line| marks.iter().any(|mark| line.rfind(mark).is_some_and(|at| at > 0)))
}
