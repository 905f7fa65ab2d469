//! The names that players have for a pair of numbers.

use super::known::Known;
use super::step::{Line, Number, Pattern, Reason, Step};
use crate::grid::Cell;

/// Learns what each set of numbers settles in turn, and gives the steps that settle anything.
pub(super) fn follow(known: &mut Known, sets: &[Vec<Cell>]) -> Vec<Step> {
    let step = |numbers: &Vec<Cell>| {
        let line = known.deduce(numbers)?;
        let pattern = of(known, &line);
        known.learn(&line);
        Some(Step::of_line(line, pattern))
    };
    sets.iter().filter_map(step).collect()
}

fn of(known: &Known, line: &Line) -> Option<Pattern> {
    let Reason::Pair(more, less) = line.reason else { return None };
    let beyond: Vec<Number> =
        (1..=2).map_while(|steps| further(known, less.cell, more.cell, steps)).collect();
    let needs: Vec<i8> = beyond.iter().map(|number| number.need).collect();
    let (name, others) = match (less.need, more.need, &needs[..]) {
        (1, 1, _) => ("1-1", 0),
        (1, 2, [1, ..]) => ("1-2-1", 1),
        (1, 2, [2, 1]) => ("1-2-2-1", 2),
        (1, 2, _) => ("1-2", 0),
        _ => return None,
    };
    let is_reduced =
        [more, less].iter().chain(&beyond[..others]).any(|number| number.need != number.shown as i8);
    Some(Pattern { name, is_reduced })
}

/// The number that stands `steps` past `second`, if they are all in a row along one straight wall.
fn further(known: &Known, first: Cell, second: Cell, steps: isize) -> Option<Number> {
    let (down, right) =
        (second.row as isize - first.row as isize, second.column as isize - first.column as isize);
    let cell = Cell::new(
        second.row.checked_add_signed(down * steps)?,
        second.column.checked_add_signed(right * steps)?,
    );
    let wall: Vec<Cell> =
        [first, second, cell].into_iter().flat_map(|number| known.unknown_around(number)).collect();
    let across = |square: &Cell| if down == 0 { square.row } else { square.column };
    let is_straight = wall.windows(2).all(|pair| across(&pair[0]) == across(&pair[1]));
    (down.abs() + right.abs() == 1 && known.is_in_play(cell) && is_straight).then(|| known.number(cell))
}
