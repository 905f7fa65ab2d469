//! The units of a list, and a choice among them.

use rustc_hash::FxHashMap;

use super::{List, fold};

/// A list with no units is offered in runs of this many words.
const RUN: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unit {
    /// A run is named by its words, as in `21–40`. The words outside any unit have an empty name.
    pub name: String,
    pub number: Option<u32>,
    /// Places in the list's rows.
    pub rows: Vec<usize>,
}

impl List {
    pub fn units(&self) -> Vec<Unit> {
        if self.rows.iter().all(|row| row.unit.is_none()) {
            return self.runs();
        }
        let mut units: Vec<Unit> = Vec::new();
        let mut places: FxHashMap<&str, usize> = FxHashMap::default();
        for (index, row) in self.rows.iter().enumerate() {
            let name = row.unit.as_deref().unwrap_or("");
            let place = *places.entry(name).or_insert(units.len());
            if place == units.len() {
                units.push(Unit { name: name.to_owned(), number: None, rows: Vec::new() });
            }
            units[place].rows.push(index);
        }
        number(&mut units);
        units
    }

    fn runs(&self) -> Vec<Unit> {
        let mut runs: Vec<Unit> = Vec::new();
        let mut words: FxHashMap<String, usize> = FxHashMap::default();
        for (index, row) in self.rows.iter().enumerate() {
            let count = words.len();
            let run = *words.entry(fold(&row.term)).or_insert(count) / RUN;
            if run == runs.len() {
                let name = format!("{}–{}", run * RUN + 1, (run + 1) * RUN);
                runs.push(Unit { name, number: Some(run as u32 + 1), rows: Vec::new() });
            }
            runs[run].rows.push(index);
        }
        runs
    }

    /// The rows at those places.
    pub fn only(&self, rows: &[usize]) -> Self {
        Self::new(rows.iter().map(|&row| self.rows[row].clone()).collect())
    }
}

/// In `Book 2, Day 3`, the number is the first in which the names differ.
fn number(units: &mut [Unit]) {
    let numbers_in = |unit: &Unit| -> Vec<u32> {
        fold(&unit.name)
            .split(|letter: char| !letter.is_ascii_digit())
            .filter_map(|part| part.parse().ok())
            .collect()
    };
    let numbers: Vec<Vec<u32>> = units.iter().map(numbers_in).collect();
    let Some(first) = numbers.iter().find(|numbers| !numbers.is_empty()) else {
        for (unit, place) in units.iter_mut().filter(|unit| !unit.name.is_empty()).zip(1..) {
            unit.number = Some(place);
        }
        return;
    };
    let differs =
        |&at: &usize| numbers.iter().any(|other| other.get(at).is_some_and(|&other| other != first[at]));
    let at = (0..first.len()).find(differs).unwrap_or(0);
    for (unit, numbers) in units.iter_mut().zip(&numbers) {
        unit.number = numbers.get(at).or(numbers.last()).copied();
    }
}

/// The units that `3`, `3-4,7` or a name stands for. The error is the part that names none.
pub(crate) fn choose<'a>(units: &'a [Unit], choice: &'a str) -> Result<Vec<&'a Unit>, &'a str> {
    let named = |name: &str| -> Vec<&Unit> {
        let squeezed = |text: &str| fold(text).replace(' ', "");
        units.iter().filter(|unit| !name.is_empty() && squeezed(&unit.name) == squeezed(name)).collect()
    };
    if !named(choice).is_empty() {
        return Ok(named(choice));
    }
    let mut chosen = Vec::new();
    for part in choice.split(',').map(str::trim) {
        let (first, last) = part.split_once(['-', '~']).unwrap_or((part, part));
        let found = match (first.trim().parse(), last.trim().parse()) {
            (Ok(first), Ok(last)) => units
                .iter()
                .filter(|unit| unit.number.is_some_and(|number| (first..=last).contains(&number)))
                .collect(),
            _ => named(part),
        };
        if found.is_empty() {
            return Err(part);
        }
        chosen.extend(found);
    }
    Ok(chosen)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vocabulary::Entry;

    fn chosen(rows: &[(&str, &str)], choice: &str) -> Option<String> {
        let entry = |&(unit, term): &(&str, &str)| Entry { unit: Some(unit.into()), ..Entry::new(term, "-") };
        let list = List::new(rows.iter().map(entry).collect());
        let units = list.units();
        let mut rows: Vec<usize> =
            choose(&units, choice).ok()?.iter().flat_map(|unit| unit.rows.clone()).collect();
        rows.sort_unstable();
        Some(list.only(&rows).rows.iter().map(|row| &row.term[..]).collect())
    }

    #[test]
    fn a_unit_is_chosen_by_its_number_its_place_or_its_name() {
        let days =
            [("Book 2 Day 03", "a"), ("Book 2 Day 4", "b"), ("Book 2 Day 7", "a"), ("Book 2 Day 7", "c")];
        assert_eq!(["3", "3-4", "7,4"].map(|choice| chosen(&days, choice).unwrap()), ["a", "ab", "bac"]);
        assert_eq!([chosen(&days, "1"), chosen(&days, "3,9"), chosen(&days, "")], [None, None, None]);
        let topics = [("Food, drink", "a"), ("Travel", "b")];
        assert_eq!(
            ["2", "food, drink", "travel,1"].map(|choice| chosen(&topics, choice).unwrap()),
            ["b", "a", "ab"]
        );
    }

    #[test]
    fn a_list_with_no_units_comes_in_runs_of_twenty_words() {
        let list = List::new((0..45).chain([0]).map(|number| Entry::new(number.to_string(), "-")).collect());
        assert_eq!(list.units().iter().map(|run| run.rows.len()).collect::<Vec<_>>(), [21, 20, 5]);
    }
}
