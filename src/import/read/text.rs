//! A text to its words: by its grammar if it has one, and else by the splitter.

use super::export::read_export;
use super::table::{Reading, read_table};
use crate::import::error::Error;
use crate::import::formats::markdown::{self, Content};
use crate::import::formats::{Directives, delimited};
use crate::import::limits::MAX_ROWS;
use crate::import::looks::boundary::split_at_script;
use crate::import::looks::kinds::is_bookkeeping;
use crate::import::options::{Options, Separator};
use crate::import::plan;
use crate::import::split::Split;
use crate::import::table::{Row, Table};
use crate::import::text::Text;
use crate::vocabulary::Script;

pub(super) fn read_text(whole: &str, options: &Options) -> Result<Reading, Error> {
    let (directives, body) = Directives::read(whole);
    if body.trim().is_empty() {
        return Err(Error::Empty);
    }
    let text = Text { body, first_line: directives.lines + 1, has_html: directives.has_html };
    let given = options.separator.as_ref().or(directives.separator.as_ref());
    if let Some(found) = delimited_table(text, given)? {
        return read_delimited(found, &directives, options);
    }
    if let (None, Some(fields)) = (&options.separator, &directives.separator) {
        let split = Split { fields: fields.clone(), cards: None };
        return read_split(split.table(text)?, vec![split], &directives, options);
    }
    if directives.lines == 0
        && let Some(content) = markdown::read(text)?
    {
        return read_markdown(content, text, options);
    }
    read_loose(text, &directives, options)
}

fn read_markdown(content: Content, text: Text, options: &Options) -> Result<Reading, Error> {
    // What the grammar finds by itself needs no flag.
    let is_other = |given: &Separator| match content {
        Content::Table(_) => given.mark() != Some("|"),
        Content::Lines(_) => *given != Separator::Bold,
    };
    let given = options.separator.clone();
    let options = &Options { separator: given.clone().filter(is_other), ..options.clone() };
    let mut reading = match content {
        Content::Table(_) if options.separator.is_some() => {
            read_loose(text, &Directives::default(), options)?
        }
        Content::Table(table) => read_cells(table, options)?,
        Content::Lines(body) => read_loose(Text { body: &body, ..text }, &Directives::default(), options)?,
    };
    reading.list.account.separator = given.or(reading.list.account.separator);
    reading.list.account.format = Some("Markdown");
    Ok(reading)
}

fn delimited_table<'a>(text: Text, given: Option<&'a Separator>) -> Result<Option<(Table, &'a str)>, Error> {
    match given {
        // A bar before the first cell is a frame, and does not part it from an empty one.
        Some(Separator::Mark(mark)) if mark != "|" => delimited::table(text, Some(mark)),
        Some(_) => Ok(None),
        None => Ok(delimited::table(text, None)?.filter(|(table, _)| !holds_whole_words(table))),
    }
}

/// In `001<tab>apple 사과`, the delimiter is not what parts the term from its meaning.
fn holds_whole_words(table: &Table) -> bool {
    let is_whole = |row: &&Row| {
        let mut words = row.filled().filter(|cell| !is_bookkeeping(cell));
        let first = words.next().unwrap_or("");
        match split_at_script(first) {
            Some((left, right)) if Script::of(left) == Script::Latin => {
                words.all(|rest| Script::of(rest) == Script::of(right))
            }
            Some(_) => words.next().is_none(),
            None => words.next().is_none() && [" - ", ": ", " = "].iter().any(|mark| first.contains(mark)),
        }
    };
    let rows = table.sample(0);
    rows.iter().filter(is_whole).count() * 2 > rows.len()
}

fn read_delimited(
    (table, delimiter): (Table, &str),
    directives: &Directives,
    options: &Options,
) -> Result<Reading, Error> {
    let split = Split { fields: Separator::Mark(delimiter.into()), cards: None };
    let is_as_written = options.roles.is_empty() && options.has_header != Some(false);
    if is_as_written && let Some(mut reading) = read_export(&table, options.learning.as_ref()) {
        reading.list.account.separator = Some(split.fields);
        return Ok(reading);
    }
    read_split(table.cleaned()?, vec![split], directives, options)
}

fn read_loose(text: Text, directives: &Directives, options: &Options) -> Result<Reading, Error> {
    let plan::Ranking { splits, doubts } = plan::rank(text, options)?;
    let mut reading = read_split(splits[0].table(text)?, splits, directives, options)?;
    reading.list.doubts.splice(..0, doubts);
    Ok(reading)
}

/// The first of `splits` gave the table.
fn read_split(
    table: Table,
    splits: Vec<Split>,
    directives: &Directives,
    options: &Options,
) -> Result<Reading, Error> {
    let mut reading = read_table(directives.apply(table, &splits[0].fields)?, options)?;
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
    /// With fewer rows of two cells than one in this many, a table is one column.
    const ROWS_FOR_A_FULL_ONE: usize = 5;
    let table = table.cleaned()?;
    if table.rows().filter(|row| !row.is_lone()).count() * ROWS_FOR_A_FULL_ONE > table.len() {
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
    if text.trim().is_empty() {
        return Err(Error::Empty);
    }
    let text = Text { body: &text, first_line: 1, has_html: Some(false) };
    match delimited_table(text, options.separator.as_ref())? {
        Some(found) => read_delimited(found, &Directives::default(), options),
        None => read_loose(text, &Directives::default(), options),
    }
}
