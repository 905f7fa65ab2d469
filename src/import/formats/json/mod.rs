//! JSON lists of objects or pairs, objects of term to meaning, and columns, at any usual depth.

mod shapes;
mod values;

use serde_json::value::RawValue;

use crate::import::error::Error;
use crate::import::limits::{MAX_COLUMNS, MAX_ROWS};
use crate::import::looks::kinds::is_heading;
use crate::import::table::Table;
use shapes::{columns, drop_side_tables, heading, holds_lines, is_entry, is_mostly_scalars, is_record};
use values::{MAX_DEPTH, flatten, holds_rows, is_container, items, members};

/// The JSON in `text`, which may stand in a Markdown fence or under comments. A text list may begin with
/// `[Day 1]`, so the character after the bracket decides.
pub(super) fn find(text: &str) -> Option<&str> {
    let is_wrapping = |line: &&str| {
        line.trim().is_empty()
            || ["```", "//", "/*", "#"].iter().any(|mark| line.trim_start().starts_with(mark))
    };
    let start: usize = text.split_inclusive('\n').take_while(is_wrapping).map(str::len).sum();
    let body = text[start..].trim_end().trim_end_matches(['`', ';']);
    // As in a program: `words = {`.
    let is_name = |name: &str| {
        name.len() < 40 && name.chars().all(|letter| letter.is_alphanumeric() || " _.".contains(letter))
    };
    let assigned = body
        .split_once('=')
        .filter(|(name, value)| is_name(name) && value.trim_start().starts_with(['[', '{']));
    let json = assigned.map_or(body, |(_, value)| value);
    let mut marks = json.chars().filter(|letter| !letter.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('['), Some('{' | '[' | '"' | ']')) | (Some('{'), Some('"' | '}'))
    )
    .then_some(json)
}

/// `json` is a part of `text`.
pub(super) fn table(text: &str, json: &str) -> Result<Table, Error> {
    let values: Result<Vec<&RawValue>, _> =
        serde_json::Deserializer::from_str(json).into_iter().take(MAX_ROWS + 1).collect();
    let lines_above = text[..json.as_ptr().addr() - text.as_ptr().addr()].lines().count();
    let values =
        values.map_err(|error| Error::Json { line: lines_above + error.line(), column: error.column() })?;
    let mut walker = Walker { text, seen: 0, line: 1, names: Vec::new(), table: Table::default() };
    // Several values in a row are JSON Lines: a list without its brackets.
    values.iter().try_for_each(|value| walker.visit(value, values.len() > 1, 0))?;
    walker.table.names =
        Some(walker.names.iter().map(|name| crate::vocabulary::clean(name).into_owned()).collect::<Vec<_>>())
            .filter(|names| !names.is_empty());
    Ok(walker.table)
}

struct Walker<'a> {
    text: &'a str,
    /// The lines are counted up to this byte.
    seen: usize,
    line: usize,
    names: Vec<String>,
    table: Table,
}

impl Walker<'_> {
    fn visit(&mut self, value: &RawValue, is_in_list: bool, depth: usize) -> Result<(), Error> {
        match value.get().as_bytes()[0] {
            _ if depth > MAX_DEPTH => Ok(()),
            b'{' => self.object(value, is_in_list, depth),
            b'[' => self.array(value, is_in_list, depth),
            _ => self.push(value, vec![flatten(value, depth)]),
        }
    }

    fn array(&mut self, value: &RawValue, is_in_list: bool, depth: usize) -> Result<(), Error> {
        if value.get().bytes().filter(|&byte| byte == b',').nth(16 * MAX_ROWS).is_some() {
            return Err(Error::TooManyRows);
        }
        let items = items(value);
        if is_in_list && items.first().is_some_and(|first| !is_container(first)) {
            return self
                .push(value, items.iter().take(MAX_COLUMNS).map(|item| flatten(item, depth)).collect());
        }
        items.iter().try_for_each(|item| self.visit(item, true, depth + 1))
    }

    fn object(&mut self, value: &RawValue, is_in_list: bool, depth: usize) -> Result<(), Error> {
        let mut members = members(value);
        // Most objects have the keys of the record above, and to look their names up is slow.
        let is_like_above = members.len() > 1 && members.iter().map(|(name, _)| name).eq(&self.names);
        if is_like_above || is_record(&members, is_in_list) {
            return self.record(value, members);
        }
        if let Some([terms, meanings]) = columns(&members) {
            let mut rows = terms.into_iter().zip(meanings);
            return rows.try_for_each(|(term, meaning)| {
                self.push(term, vec![flatten(term, 0), flatten(meaning, 0)])
            });
        }
        drop_side_tables(&mut members);
        let is_group = |(name, member): &&(String, &RawValue)| holds_rows(member) && !is_entry(name, member);
        let groups = members.iter().filter(is_group).count();
        if groups > 0 && is_mostly_scalars(&members) {
            return members.into_iter().try_for_each(|(term, meaning)| self.pair(term, meaning));
        }
        let is_one_of_many = groups > 1 || (is_in_list && members.len() == 1);
        // A title or a version beside the list is no word.
        let (labels, members): (Vec<_>, Vec<_>) =
            members.into_iter().partition(|(_, member)| groups > 0 && !is_container(member));
        for (name, label) in labels {
            heading(&name, label).map_or(Ok(()), |text| self.push(value, vec![format!("# {text}")]))?;
        }
        members.into_iter().try_for_each(|(name, member)| self.member(name, member, is_one_of_many, depth))
    }

    fn member(
        &mut self,
        name: String,
        value: &RawValue,
        is_one_of_many: bool,
        depth: usize,
    ) -> Result<(), Error> {
        let is_row_number = name.parse::<u64>().is_ok() && value.get().starts_with('[');
        if !holds_rows(value) && is_row_number {
            return self.visit(value, true, depth + 1);
        }
        if is_entry(&name, value) || !(holds_rows(value) || holds_lines(&name, value)) {
            return self.pair(name, value);
        }
        // The name of one list among several is a heading.
        if is_heading(&name) || (is_one_of_many && !is_record(&members(value), false)) {
            self.push(value, vec![format!("# {name}")])?;
        }
        self.visit(value, false, depth + 1)
    }

    fn pair(&mut self, term: String, meaning: &RawValue) -> Result<(), Error> {
        self.push(meaning, vec![term, flatten(meaning, 0)])
    }

    /// An object whose keys name the columns.
    fn record(&mut self, value: &RawValue, members: Vec<(String, &RawValue)>) -> Result<(), Error> {
        let mut cells = vec![String::new(); self.names.len()];
        for (name, member) in members {
            match self.names.iter().position(|known| *known == name) {
                Some(column) => cells[column] = flatten(member, 0),
                None if self.names.len() == MAX_COLUMNS => {}
                None => {
                    self.names.push(name);
                    cells.push(flatten(member, 0));
                }
            }
        }
        self.push(value, cells)
    }

    fn push(&mut self, value: &RawValue, cells: Vec<String>) -> Result<(), Error> {
        let offset = (value.get().as_ptr().addr() - self.text.as_ptr().addr()).max(self.seen);
        self.line += self.text[self.seen..offset].bytes().filter(|&byte| byte == b'\n').count();
        self.seen = offset;
        self.table.push(self.line, cells)
    }
}
