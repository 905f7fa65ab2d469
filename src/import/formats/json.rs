//! JSON lists of objects or pairs, objects of term to meaning, and columns, at any usual depth.

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::import::error::Error;
use crate::import::limits::{MAX_COLUMNS, MAX_ROWS};
use crate::import::looks::kinds::is_heading;
use crate::import::looks::names;
use crate::import::options::Role;
use crate::import::table::Table;
use crate::vocabulary::Script;

const MAX_DEPTH: usize = 6;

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

/// An object's members in the file's order, repeated keys too.
#[derive(Default)]
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members::default())
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

fn members(value: &RawValue) -> Vec<(String, &RawValue)> {
    serde_json::from_str::<Members>(value.get()).unwrap_or_default().0
}

fn items(value: &RawValue) -> Vec<&RawValue> {
    serde_json::from_str(value.get()).unwrap_or_default()
}

fn is_container(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

/// Whether a value holds rows of its own, and is not just a list of meanings.
fn holds_rows(value: &RawValue) -> bool {
    let rest = || value.get()[1..].trim_start();
    value.get().starts_with('{') || (value.get().starts_with('[') && rest().starts_with(['[', '{']))
}

/// A value as the text of one cell.
fn flatten(value: &RawValue, depth: usize) -> String {
    let join = |parts: Vec<&RawValue>| {
        parts
            .iter()
            .map(|part| flatten(part, depth + 1))
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(", ")
    };
    match value.get().as_bytes()[0] {
        b'"' => serde_json::from_str(value.get()).unwrap_or_default(),
        b'[' if depth < MAX_DEPTH => join(items(value)),
        b'{' if depth < MAX_DEPTH => join(
            members(value)
                .into_iter()
                .filter(|(name, _)| matches!(names::role(name), None | Some(Role::Term | Role::Meaning)))
                .map(|(_, part)| part)
                .collect(),
        ),
        b'[' | b'{' | b'n' => String::new(),
        _ => value.get().to_owned(),
    }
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
        let members = members(value);
        if is_record(&members, is_in_list) {
            return self.record(value, members);
        }
        if let Some([terms, meanings]) = columns(&members) {
            let mut rows = terms.into_iter().zip(meanings);
            return rows.try_for_each(|(term, meaning)| {
                self.push(term, vec![flatten(term, 0), flatten(meaning, 0)])
            });
        }
        let has_groups = members.iter().any(|(_, member)| holds_rows(member));
        let is_grouped = members.iter().filter(|(_, member)| holds_rows(member)).count() > 1;
        for (name, member) in members {
            let is_row_number = name.parse::<u64>().is_ok() && member.get().starts_with('[');
            match holds_rows(member) {
                true if !is_entry(&name, member) => self.group(&name, member, is_grouped, depth)?,
                false if is_row_number => self.visit(member, true, depth + 1)?,
                // A title or a version beside the list.
                false if has_groups && !is_container(member) && is_heading(member.get()) => {
                    self.push(member, vec![flatten(member, depth)])?
                }
                false if has_groups && !is_container(member) => {}
                _ => self.push(member, vec![name, flatten(member, depth)])?,
            }
        }
        Ok(())
    }

    /// The name of one list among several is a heading.
    fn group(&mut self, name: &str, rows: &RawValue, has_siblings: bool, depth: usize) -> Result<(), Error> {
        if is_heading(name) || (has_siblings && rows.get().starts_with('[')) {
            self.push(rows, vec![format!("# {name}")])?;
        }
        self.visit(rows, false, depth + 1)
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

/// The first member whose name has this role.
fn named<'a>(members: &[(String, &'a RawValue)], role: Role) -> Option<&'a RawValue> {
    members
        .iter()
        .take(MAX_COLUMNS)
        .find(|(name, _)| names::role(name) == Some(role))
        .map(|&(_, value)| value)
}

/// Whether an object is one word, with keys that name columns. In `{"apple": "사과"}` they are terms.
fn is_record(members: &[(String, &RawValue)], is_in_list: bool) -> bool {
    let values = || members.iter().map(|&(_, value)| value);
    let is_meaning = |value: &RawValue| !is_container(value) && Script::of(value.get()) == Script::Hangul;
    if members.len() < 2 || values().all(is_meaning) {
        return false;
    }
    let term = named(members, Role::Term).filter(|term| !is_container(term));
    if is_in_list {
        return term.is_some() || !values().any(holds_rows);
    }
    let names = members.iter().take(MAX_COLUMNS).filter_map(|(name, _)| names::role(name));
    term.is_some_and(|term| !is_meaning(term))
        && named(members, Role::Meaning).is_some()
        && names.count() * 2 >= members.len()
}

/// The terms and meanings of `{"word": […], "meaning": […]}`, or of the same with an object for each
/// column, which is how pandas writes a table.
fn columns<'a>(object: &[(String, &'a RawValue)]) -> Option<[Vec<&'a RawValue>; 2]> {
    let cells = |column: &'a RawValue| match column.get().starts_with('{') {
        true => members(column).into_iter().map(|(_, cell)| cell).collect(),
        false => items(column),
    };
    let [terms, meanings]: [Vec<_>; 2] =
        [named(object, Role::Term)?, named(object, Role::Meaning)?].map(cells);
    let is_term = |cell: &&RawValue| {
        !is_container(cell) && !matches!(Script::of(cell.get()), Script::None | Script::Hangul)
    };
    (terms.len() == meanings.len() && terms.iter().any(is_term)).then_some([terms, meanings])
}

/// Whether `"apple": {"meaning": …}` describes one word, where `"Day 1": {"apple": …}` holds several.
fn is_entry(name: &str, value: &RawValue) -> bool {
    let object = if value.get().starts_with('[') { items(value).first().copied() } else { Some(value) };
    let roles: Vec<_> = object
        .map(members)
        .unwrap_or_default()
        .iter()
        .take(MAX_COLUMNS)
        .map(|(key, _)| names::role(key))
        .collect();
    let is_described =
        roles.contains(&Some(Role::Meaning)) && roles.iter().flatten().count() * 2 >= roles.len();
    is_described && !roles.contains(&Some(Role::Term)) && !is_heading(name)
}
