//! A table to its words.

use super::doubts;
use crate::import::apply::Applied;
use crate::import::error::Error;
use crate::import::layout::Layout;
use crate::import::list::{Account, List};
use crate::import::options::{Options, Role};
use crate::import::table::Table;
use crate::import::{apply, plan};
use crate::vocabulary::clean;

const PREVIEW_ROWS: usize = 60;
const PREVIEW_LETTERS: usize = 100;

/// A list, with the line of each of its rows.
pub(super) struct Reading {
    pub list: List,
    pub lines: Vec<usize>,
}

pub(super) fn read_table(mut table: Table, options: &Options) -> Result<Reading, Error> {
    plan::turn_if_sideways(&mut table)?;
    let (layout, of_columns) = plan::lay_out(&table, options)?;
    let applied = apply::words(&table, &layout);
    if applied.entries.is_empty() || is_a_run_of_words(&applied, &layout, options) {
        return Err(Error::NoMeanings);
    }
    let doubts = [table.doubts.clone(), of_columns, doubts::of_rows(&applied, &layout)].concat();
    let account = account(&table, layout.header, layout.names, layout.roles);
    let mut skipped = table.skipped;
    skipped.extend(applied.skipped);
    skipped.sort_by_key(|row| row.line);
    let list = List {
        words: crate::vocabulary::List::new(applied.entries),
        languages: layout.languages,
        skipped,
        doubts,
        account,
        ..List::default()
    };
    Ok(Reading { list, lines: applied.lines })
}

pub(super) fn account(table: &Table, header: Option<usize>, names: Vec<String>, roles: Vec<Role>) -> Account {
    let below_header = table.rows().skip(header.map_or(0, |header| header + 1)).take(PREVIEW_ROWS);
    let start = |cell: &str| clean(&cell.chars().take(PREVIEW_LETTERS).collect::<String>()).into_owned();
    let preview = below_header.map(|row| row.cells().map(start).collect()).collect();
    Account { has_header: header.is_some(), preview, names, roles, ..Account::default() }
}

/// `apple, pear, river, lake` is no word with three other columns.
fn is_a_run_of_words(applied: &Applied, layout: &Layout, options: &Options) -> bool {
    let is_all_alike =
        !layout.has_two_scripts() && layout.names.is_empty() && layout.roles.contains(&Role::Unused);
    applied.entries.len() == 1 && is_all_alike && options.roles.is_empty()
}
