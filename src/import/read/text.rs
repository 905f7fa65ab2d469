//! A text to its words.

use super::table::{Reading, read_table};
use crate::import::error::Error;
use crate::import::formats::Directives;
use crate::import::limits::MAX_ROWS;
use crate::import::options::Options;
use crate::import::plan;
use crate::import::split::{Split, Text};
use crate::import::table::Table;

pub(super) fn read_text(text: &str, options: &Options) -> Result<Reading, Error> {
    let (directives, body) = Directives::read(text);
    if body.trim().is_empty() {
        return Err(Error::Empty);
    }
    let text = Text { body, first_line: directives.lines + 1, has_html: directives.has_html };
    let (splits, doubts) = match (&options.separator, &directives.separator) {
        (None, Some(fields)) => (vec![Split { fields: fields.clone(), cards: None }], Vec::new()),
        _ => plan::rank(text, options).map(|ranking| (ranking.splits, ranking.doubts))?,
    };
    let mut reading = read_table(directives.apply(text.table(&splits[0])?, &splits[0].fields)?, options)?;
    reading.list.doubts.splice(..0, doubts);
    let account = &mut reading.list.account;
    account.separator = Some(splits[0].fields.clone());
    account.card_mark.clone_from(&splits[0].cards);
    for Split { fields, .. } in splits {
        if !account.separators.contains(&fields) {
            account.separators.push(fields);
        }
    }
    Ok(reading)
}

/// A text list that was pasted into a sheet, or written as JSON strings, lands in one column.
pub(super) fn read_cells(table: Table, options: &Options) -> Result<Reading, Error> {
    let table = table.cleaned()?;
    if table.rows().filter(|row| !row.is_lone()).count() * 5 > table.len() {
        return read_table(table, options);
    }
    let mut text = String::new();
    let mut line = 1;
    for row in table.rows() {
        // Blank lines keep each row at its own number.
        let breaks = row.line.saturating_sub(line).clamp(usize::from(!text.is_empty()), MAX_ROWS);
        text.extend(std::iter::repeat_n('\n', breaks));
        text += &row.filled().collect::<Vec<_>>().join("\t");
        line = line.max(row.line);
    }
    read_text(&text, options)
}
