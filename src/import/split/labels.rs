//! Words whose fields are named line by line: `Meaning: …`, or the name on a line with the field set in below.

use rustc_hash::FxHashMap;

use super::lines::{Line, bare};
use crate::import::error::Error;
use crate::import::looks::kinds::is_part_of_speech;
use crate::import::looks::names;
use crate::import::options::Role;
use crate::import::table::Table;

const MAX_LABEL_BYTES: usize = 40;
const MAX_LABELS: usize = 20;
/// A label comes at least once for this many of the commonest. A rarer one is a word before a colon.
const RAREST: usize = 4;
/// The term and any lines with no label come before the labelled columns.
const UNLABELLED: usize = 2;

/// The label of a line, and the rest of it.
fn label<'a>(line: &Line<'a>, next: Option<&Line>) -> Option<(&'a str, &'a str)> {
    let text = bare(line.text);
    let has_field_below = next.is_some_and(|next| next.indent > line.indent);
    let (label, rest) = text.split_once([':', '：']).or(has_field_below.then_some((text, "")))?;
    let is_label = label.len() <= MAX_LABEL_BYTES && !label.starts_with('#') && !is_part_of_speech(label);
    is_label.then(|| (label.trim(), rest.trim()))
}

/// The labels that come again and again, in the order of their first lines. Empty unless one names a meaning,
/// and they lead a good part of the lines.
pub(super) fn common<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    let mut counts: FxHashMap<&str, (usize, usize)> = FxHashMap::default();
    for (place, line) in lines.iter().enumerate() {
        if let Some((label, _)) = label(line, lines.get(place + 1)) {
            counts.entry(label).or_insert((place, 0)).1 += 1;
        }
    }
    let most = counts.values().map(|&(_, count)| count).max().unwrap_or(0);
    let is_common = |count: usize| count > 1 && count * RAREST >= most;
    let mut labels: Vec<&str> = counts.keys().copied().filter(|label| is_common(counts[label].1)).collect();
    labels.sort_by_key(|label| counts[label].0);
    let labelled: usize = labels.iter().map(|label| counts[label].1).sum();
    let has_meaning = labels.iter().any(|label| names::role(label) == Some(Role::Meaning));
    if !has_meaning || labels.len() > MAX_LABELS || labelled * RAREST < lines.len() {
        labels.clear();
    }
    labels
}

pub(super) fn cards(lines: &[Line], table: &mut Table) -> Result<(), Error> {
    let labels = common(lines);
    let mut card = Card::new(0, labels.len());
    // The column of the last label, and how far that was set in.
    let mut open: Option<(usize, usize)> = None;
    for (place, line) in lines.iter().enumerate() {
        let column_of =
            |(label, rest)| Some((UNLABELLED + labels.iter().position(|known| *known == label)?, rest));
        let labelled = label(line, lines.get(place + 1)).and_then(column_of);
        let is_under = |&(_, indent): &(usize, usize)| line.indent > indent;
        let (column, text) = match (labelled, open.filter(is_under)) {
            (Some(field), _) => field,
            (None, Some((column, _))) => (column, bare(line.text)),
            (None, None) if card.goes_on_with(line, lines.get(place + 1)) => (1, bare(line.text)),
            (None, None) => (0, bare(line.text)),
        };
        let is_new =
            column == 0 || (column == UNLABELLED && labelled.is_some() && card.has(column) && !card.has(0));
        if is_new || card.number == 0 {
            std::mem::replace(&mut card, Card::new(line.number, labels.len())).finish(table)?;
            card.indent = line.indent;
        }
        open = if labelled.is_some() { Some((column, line.indent)) } else { open.filter(is_under) };
        card.add(column, text);
    }
    let has_term_label = labels.iter().any(|label| names::role(label) == Some(Role::Term));
    let unlabelled = [if has_term_label { "" } else { "Word" }, ""];
    table.names = Some(unlabelled.iter().chain(&labels).map(|&name| name.to_owned()).collect());
    card.finish(table)
}

struct Card {
    number: usize,
    indent: usize,
    cells: Vec<String>,
}

impl Card {
    fn new(number: usize, labels: usize) -> Self {
        Self { number, indent: 0, cells: vec![String::new(); UNLABELLED + labels] }
    }

    fn has(&self, column: usize) -> bool {
        !self.cells[column].is_empty()
    }

    /// Under a term that is a heading, all up to the next belongs to it. Under a plain term, what is set in does.
    fn goes_on_with(&self, line: &Line, next: Option<&Line>) -> bool {
        let leads_others = next.is_some_and(|next| next.indent > line.indent);
        let is_in_section = self.cells[0].starts_with('#') && !leads_others;
        !line.text.starts_with('#') && self.has(0) && (is_in_section || line.indent > self.indent)
    }

    fn add(&mut self, column: usize, text: &str) {
        if self.has(column) {
            self.cells[column].push('\n');
        }
        self.cells[column] += text;
    }

    /// A heading with no field under it stays a heading.
    fn finish(mut self, table: &mut Table) -> Result<(), Error> {
        if self.cells[UNLABELLED..].iter().all(String::is_empty) {
            return self
                .cells
                .iter()
                .flat_map(|cell| cell.lines())
                .try_for_each(|line| table.push(self.number, [line]));
        }
        self.cells[0] = self.cells[0].trim_start_matches(['#', ' ']).to_owned();
        table.push(self.number, self.cells)
    }
}
