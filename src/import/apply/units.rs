//! The unit of each word, from its columns or from the headings above it.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::import::layout::Layout;
use crate::import::looks::kinds::is_heading;
use crate::import::options::Role;
use crate::import::table::{Row, Table};
use crate::vocabulary::Entry;

const MAX_UNIT_LETTERS: usize = 80;

/// Follows the columns of units down one block. An empty cell goes on with the unit above.
pub(super) struct UnitColumns<'a> {
    /// The title of each, its column, and its last value.
    levels: Vec<(&'a str, usize, &'a str)>,
    /// Whether two of Anki's decks end alike, as `TOEIC::Day 1` and `TOEFL::Day 1` do.
    needs_whole_names: bool,
    pub unit: Option<Arc<str>>,
}

impl<'a> UnitColumns<'a> {
    pub fn new(table: &Table, layout: &'a Layout, block: usize) -> Self {
        let is_unit =
            |&column: &usize| layout.roles[column] == Role::Unit && layout.blocks.holding(column) == 0;
        let level = |column: usize| {
            (layout.names.get(column).map_or("", String::as_str), layout.blocks.column(column, block), "")
        };
        let levels: Vec<_> = (0..layout.roles.len()).filter(is_unit).map(level).collect();
        let cells = table.rows().flat_map(|row| levels.iter().map(move |&(_, column, _)| row.head(column)));
        let decks: FxHashSet<&str> = cells.filter(|cell| cell.contains("::")).collect();
        let endings: FxHashSet<&str> = decks.iter().map(|deck| last_part(deck)).collect();
        Self { needs_whole_names: endings.len() < decks.len(), levels, unit: None }
    }

    pub fn follow(&mut self, row: Row<'a>) {
        let mut has_changed = false;
        for (_, column, value) in &mut self.levels {
            let cell = row.head(*column);
            if !cell.is_empty() && cell != *value {
                (*value, has_changed) = (cell, true);
            }
        }
        if !has_changed {
            return;
        }
        let part = |&(title, _, value): &(&str, usize, &str)| match value.parse::<u32>() {
            Ok(_) => format!("{title} {value}"),
            Err(_) if self.needs_whole_names => value.replace("::", " / "),
            Err(_) => last_part(value).to_owned(),
        };
        self.unit = Some(unit_name(&self.levels.iter().map(part).collect::<Vec<_>>().join(" ")));
    }
}

fn last_part(deck: &str) -> &str {
    deck.rsplit("::").next().unwrap_or(deck)
}

#[derive(Clone, Copy)]
pub(super) struct Heading<'a> {
    pub text: &'a str,
    /// The first entry under it.
    pub start: usize,
}

/// Numbered headings make the units. Where there are none, any two headings do. Tells whether any did.
pub(super) fn name_by_headings(headings: &[Heading], entries: &mut [Entry]) -> bool {
    let has_numbers = headings.iter().any(|heading| is_heading(heading.text));
    let mut sections = with_parents(headings);
    sections.retain(|(heading, _)| !has_numbers || is_heading(heading.text));
    let ends = sections.iter().skip(1).map(|(next, _)| next.start).chain([entries.len()]);
    let sections: Vec<_> =
        sections.iter().zip(ends).filter(|((heading, _), end)| heading.start < *end).collect();
    if !has_numbers && sections.len() < 2 {
        return false;
    }
    let mut parents: FxHashMap<&str, &str> = FxHashMap::default();
    let needs_parents =
        sections.iter().any(|((heading, parent), _)| parents.entry(heading.text).or_insert(parent) != parent);
    for ((heading, parent), end) in sections {
        let parent = unit_name(if needs_parents { parent } else { "" });
        let unit = unit_name(&format!("{parent} {}", unit_name(heading.text)));
        entries[heading.start..end]
            .iter_mut()
            .for_each(|entry| _ = entry.unit.get_or_insert(Arc::clone(&unit)));
    }
    true
}

/// A heading with another right under it is a level above those that follow: `Book 2` above `Day 1`.
fn with_parents<'a>(headings: &[Heading<'a>]) -> Vec<(Heading<'a>, &'a str)> {
    let mut parent = "";
    let mut sections = Vec::new();
    for (place, &heading) in headings.iter().enumerate() {
        sections.push((heading, parent));
        if headings.get(place + 1).is_some_and(|next| next.start == heading.start) {
            parent = heading.text;
            sections[place].1 = "";
        }
    }
    sections
}

pub(in crate::import) fn unit_name(text: &str) -> Arc<str> {
    let name: String =
        text.trim_matches(|letter| "#=*-_:■◆▶ ".contains(letter)).chars().take(MAX_UNIT_LETTERS).collect();
    name.replace(['[', ']', '<', '>', '【', '】', '\n'], " ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .into()
}
