//! Lays a table out: its header, its columns, and the marks that each column has as a whole.

use super::profile::{MOST, Profile, profiles, share};
use super::sides::{self, Pair};
use super::{blocks, doubts, header, learning, roles};
use crate::import::apply::continues;
use crate::import::error::Error;
use crate::import::layout::{Blocks, Layout, Side};
use crate::import::list::Doubt;
use crate::import::looks::kinds::is_heading;
use crate::import::looks::marks;
use crate::import::options::{Options, Role};
use crate::import::table::{Cut, Row, Table};
use crate::vocabulary::Script;

pub(in crate::import) fn lay_out(table: &Table, options: &Options) -> Result<(Layout, Vec<Doubt>), Error> {
    let header = header::find(table, options.has_header);
    let in_header =
        header.map(|index| table.row(index).cells().map(|name| name.replace('\n', " ")).collect());
    let names: Vec<String> = table.names.clone().or(in_header).unwrap_or_default();
    if header.is_some_and(|index| index + 1 == table.len()) {
        return Err(Error::OnlyHeader);
    }
    let rows = table.sample(header.map_or(0, |index| index + 1));
    let columns = rows.iter().map(|row| row.len).max().ok_or(Error::NoMeanings)?;
    if [Role::Term, Role::Meaning].iter().any(|&role| options.column(role) >= Some(columns)) {
        return Err(Error::NoSuchColumn { columns });
    }
    let profiles = profiles(&rows, &names, columns);
    let pairs: Vec<Pair> = sides::pairs(&profiles, options)
        .into_iter()
        .map(|pair| learning::orient(pair, &profiles, options))
        .collect();
    let is_no_side = |side: usize, other: usize| {
        !options.roles.contains_key(&side) && doubts::is_no_side(&profiles[side], &profiles[other])
    };
    let best = pairs
        .first()
        .filter(|pair| !is_no_side(pair.term, pair.meaning) && !is_no_side(pair.meaning, pair.term));
    let &pair = best.ok_or_else(|| doubts::why_no_meanings(&rows))?;
    let is_given = options.column(Role::Term).is_some() && options.column(Role::Meaning).is_some();
    let blocks = if is_given { Blocks::single() } else { blocks::find(&profiles, pair) };
    let roles = roles::roles(&profiles, pair, &blocks, options);
    let side = |column: usize| side(&rows, &profiles[column], table.cut == Cut::Look);
    let mut layout = Layout {
        header,
        term: side(pair.term),
        meaning: side(pair.meaning),
        languages: learning::stated(pair, &profiles, options),
        blocks,
        spellings: roles::spellings(&profiles, &roles),
        width: if names.is_empty() { usual_width(&rows) } else { names.len() },
        has_headings: !profiles[pair.term].is_headings && has_heading_rows(table, header, pair),
        joins_lines: false,
        roles,
        names: names.clone(),
    };
    layout.joins_lines = has_continued_lines(table, &layout);
    let doubts = doubts::of_columns(&profiles, &pairs, &layout, table.cut, options);
    Ok((layout, doubts))
}

/// One `Level 2` in the middle of a list is a word. Headings begin at the top, or come again.
fn has_heading_rows(table: &Table, header: Option<usize>, pair: Pair) -> bool {
    let rows = || table.rows().skip(header.map_or(0, |index| index + 1));
    let is_like_one = |row: &Row| is_heading(row.cell(pair.term));
    let begins_with_one = rows().find(|row| !row.is_lone()).as_ref().is_some_and(is_like_one);
    begins_with_one || rows().filter(is_like_one).nth(1).is_some()
}

/// Where the cells are not the author's, a mark in any of them is one.
fn side(rows: &[Row], profile: &Profile, is_loose: bool) -> Side {
    let mut cells: Vec<&str> =
        rows.iter().map(|row| row.head(profile.column)).filter(|cell| !cell.is_empty()).collect();
    let mut peel = |is_sure: bool, mark: fn(&str) -> Option<&str>| {
        let found = share(&cells, |cell| mark(cell).is_some());
        let is_there = found > MOST || (is_sure && found > 0.0);
        if is_there {
            cells.iter_mut().for_each(|cell| *cell = mark(cell).unwrap_or(cell));
        }
        is_there
    };
    Side {
        column: profile.column,
        script: profile.script,
        has_sentences: profile.is_sentences,
        has_bullets: peel(is_loose, marks::after_bullet),
        is_numbered: peel(false, marks::after_label),
        has_tags: peel(is_loose, |cell| Some(marks::split_tag(cell)?.0)),
        has_readings: peel(false, |cell| {
            Some(marks::split_reading(cell).or(marks::split_leading_reading(cell))?.0)
        }),
        has_brackets: peel(false, marks::inside_brackets),
        has_emphasis: peel(is_loose, marks::inside_emphasis),
    }
}

/// Separators inside meanings only ever add cells, so it is the least, once the shortest tenth is set aside.
fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.len).collect();
    widths.sort_unstable();
    widths[widths.len() / 10]
}

/// Quizlet leaves the line breaks of a definition as they are. One such line alone may be a note.
fn has_continued_lines(table: &Table, layout: &Layout) -> bool {
    let pairs = table.rows().zip(table.rows().skip(1));
    let follow =
        pairs.filter(|(above, row)| row.len == 1 && above.line + 1 == row.line && !is_heading(above.cell(0)));
    table.cut != Cut::Look && follow.filter(|(_, row)| continues(row.cell(0), layout)).nth(1).is_some()
}

/// Terms in one row and their meanings in the row below become two columns.
pub(in crate::import) fn turn_if_sideways(table: &mut Table) -> Result<(), Error> {
    let script = |row: Row| {
        let script = Script::commonest(row.filled());
        (row.filled().count() > 2 && row.filled().all(|cell| Script::of(cell) == script)).then_some(script)
    };
    if table.len() != 2 {
        return Ok(());
    }
    let (upper, lower) = (table.row(0), table.row(1));
    if script(upper).zip(script(lower)).is_none_or(|(first, second)| first == second) {
        return Ok(());
    }
    let mut turned = Table::default();
    upper
        .cells()
        .zip(lower.cells())
        .try_for_each(|(term, meaning)| turned.push(upper.line, [term, meaning]))?;
    table.replace_rows(turned);
    Ok(())
}
