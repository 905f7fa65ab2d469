//! CSV and TSV. The `csv` crate splits any text at all, so the work here is to tell whether a text is valid.

use csv::{ReaderBuilder, StringRecord};

use crate::import::error::Error;
use crate::import::list::{Doubt, Reason};
use crate::import::looks::kinds::{is_heading, is_set_off};
use crate::import::looks::lines::{Aside, aside, holds_rows};
use crate::import::table::{Cut, Table};
use crate::import::text::Text;

const DELIMITERS: [&str; 3] = ["\t", ",", ";"];
/// Up to one row in this many may lack its delimiter. With more, the mark is only punctuation in some meanings.
const ROWS_FOR_A_LONE_ONE: usize = 10;

/// The table of a valid file, and its delimiter. If `given`, no other is tried.
pub(in crate::import) fn table<'a>(
    text: Text,
    given: Option<&'a str>,
) -> Result<Option<(Table, &'a str)>, Error> {
    let mut valid: Vec<Parse> = Vec::new();
    for delimiter in given.map_or(DELIMITERS.to_vec(), |given| vec![given]) {
        if delimiter.len() != 1 || delimiter == " " || !text.body.contains(delimiter) {
            continue;
        }
        let mut parse = Parse::of(text, delimiter, true)?;
        // TSV as it is registered has no quoting. Excel and Anki add it.
        if parse.is_none() && delimiter == "\t" && !text.body.contains("\t\"") {
            parse = Parse::of(text, delimiter, false)?;
        }
        valid.extend(parse.filter(Parse::is_valid));
    }
    // Quotes around a field show its delimiter, and no prose has a tab in every line.
    let sure = valid.iter().position(|parse| parse.has_quotes || parse.delimiter == "\t");
    let chosen = sure.or((valid.len() == 1).then_some(0));
    Ok(chosen.map(|place| valid.swap_remove(place).finish(text)))
}

/// The fields of one line.
pub(super) fn fields(line: &str, delimiter: &str) -> Vec<String> {
    let &[delimiter] = delimiter.as_bytes() else {
        return line.split(delimiter).map(str::to_owned).collect();
    };
    let mut reader = reader(line, delimiter, true);
    reader.records().flatten().next().iter().flatten().map(str::to_owned).collect()
}

fn reader(text: &str, delimiter: u8, has_quoting: bool) -> csv::Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).quoting(has_quoting);
    builder.from_reader(text.as_bytes())
}

/// Whether the record has a quoted field. `None` if `raw` is not what a CSV writer makes of it: the crate takes
/// `"a"b` for `ab`, and the rest of the file after a stray quote for one field.
fn has_quoted_field(raw: &str, record: &StringRecord, delimiter: &str) -> Option<bool> {
    let mut has_quotes = false;
    let mut rest = raw;
    for field in record {
        rest = match rest.strip_prefix('"') {
            Some(inside) => {
                has_quotes = true;
                inside.strip_prefix(&field.replace('"', "\"\""))?.strip_prefix('"')?
            }
            None if field.starts_with(" \"") => return None,
            None => rest.strip_prefix(field)?,
        };
        rest = rest.strip_prefix(delimiter).or(rest.is_empty().then_some(""))?;
    }
    Some(has_quotes)
}

#[derive(Default)]
struct Parse<'a> {
    delimiter: &'a str,
    table: Table,
    has_quotes: bool,
    /// Those with two fields or more.
    rows: usize,
    width: usize,
    is_ragged: bool,
    /// Whether a row has an empty field before a full one.
    has_gaps: bool,
    /// Lines with no delimiter that are no heading.
    lone_rows: usize,
    /// Rows in which the delimiter looks like punctuation, or another mark ends the card.
    prose_rows: usize,
}

impl<'a> Parse<'a> {
    /// `None` if the quoting is broken.
    fn of(text: Text, delimiter: &'a str, has_quoting: bool) -> Result<Option<Self>, Error> {
        let mut parse = Self { delimiter, ..Self::default() };
        let mut reader = reader(text.body, delimiter.as_bytes()[0], has_quoting);
        let mut record = StringRecord::new();
        let (mut start, mut line) = (0, text.first_line);
        while reader.read_record(&mut record).map_err(Error::damaged)? {
            let end = reader.position().byte() as usize;
            let Some(read) = text.body.get(start..end) else { return Ok(None) };
            let raw = read.trim_matches('\n');
            let blank_lines = read.len() - read.trim_start_matches('\n').len();
            let is_quoted = if has_quoting { has_quoted_field(raw, &record, delimiter) } else { Some(false) };
            let Some(is_quoted) = is_quoted else { return Ok(None) };
            parse.add(line + blank_lines, raw, &record, is_quoted)?;
            (start, line) = (end, line + read.bytes().filter(|&byte| byte == b'\n').count());
        }
        Ok(Some(parse))
    }

    fn add(&mut self, line: usize, raw: &str, record: &StringRecord, is_quoted: bool) -> Result<(), Error> {
        let aside = if is_quoted { None } else { aside(raw, Some(self.delimiter)) };
        match aside {
            Some(Aside::Decoration) => Ok(()),
            Some(Aside::Comment) => {
                self.table.skip(line, Reason::Comment, raw);
                Ok(())
            }
            Some(Aside::Whole) => self.table.push(line, [raw]),
            None => {
                self.note(raw, record, is_quoted);
                if self.table.doubts.is_empty()
                    && record.iter().any(|field| holds_rows(field, self.delimiter))
                {
                    self.table.doubts.push(Doubt::Quote(line));
                }
                self.table.push(line, record)
            }
        }
    }

    fn note(&mut self, raw: &str, record: &StringRecord, is_quoted: bool) {
        self.has_quotes |= is_quoted && record.len() > 1;
        let filled = record.iter().filter(|field| !field.trim_ascii().is_empty()).count();
        if filled < 2 {
            let is_title = self.rows == 0 && self.table.len() < 2;
            let is_explained = is_title || record.len() == self.width || is_heading(raw) || is_set_off(raw);
            self.lone_rows += usize::from(!is_explained);
            return;
        }
        self.is_ragged |= self.rows > 0 && record.len() != self.width;
        self.has_gaps |= record.iter().take(filled).any(str::is_empty);
        (self.rows, self.width) = (self.rows + 1, record.len());
        let is_punctuation = self.delimiter != "\t" && (record[1].starts_with(' ') || raw.contains('\t'));
        let ends_card = raw.ends_with([';', '#', '|']) && !raw.ends_with(self.delimiter);
        self.prose_rows += usize::from(!is_quoted && (is_punctuation || ends_card));
    }

    /// Rows may differ in length if the writer knew to quote, or left out only the last fields of a TSV.
    fn is_valid(&self) -> bool {
        let is_regular = !self.is_ragged || self.has_quotes || (self.delimiter == "\t" && !self.has_gaps);
        self.rows > 1
            && is_regular
            && self.lone_rows * ROWS_FOR_A_LONE_ONE <= self.rows
            && self.prose_rows * 2 <= self.rows
    }

    fn finish(self, text: Text) -> (Table, &'a str) {
        let mut table = self.table;
        table.has_html = text.has_html;
        table.glue = Some(self.delimiter.to_owned()).filter(|glue| glue != "\t");
        table.cut = if self.is_ragged { Cut::Mark } else { Cut::Grammar };
        (table, self.delimiter)
    }
}
