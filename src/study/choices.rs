//! The wrong answers of a first question.

use super::question::Question;
use crate::seed::Rng;
use crate::vocabulary::grade::first_sense;
use crate::vocabulary::{Direction, Entry, Script, korean, shown};

const WRONG_CHOICES: usize = 3;

pub(crate) struct Rival<'a> {
    pub entry: &'a Entry,
    /// Among words met together, the one that was asked does not stand out as the familiar one.
    pub was_met_today: bool,
}

/// The answer and up to three that look like it, in a random order.
pub(crate) fn choices(
    asked: &Entry,
    mut rivals: Vec<Rival>,
    direction: Direction,
    rng: &mut Rng,
) -> Vec<String> {
    rivals.sort_by_cached_key(|rival| std::cmp::Reverse(likeness(asked, rival) + rng.below(3)));
    let mut chosen = vec![asked];
    let mut taken = vec![Question::of_entry(asked, direction).senses()];
    for rival in rivals.iter().map(|rival| rival.entry) {
        if chosen.len() > WRONG_CHOICES {
            break;
        }
        let senses = Question::of_entry(rival, direction).senses();
        if !taken.iter().any(|other| other.overlap(&senses)) {
            chosen.push(rival);
            taken.push(senses);
        }
    }
    rng.shuffle(&mut chosen);
    chosen.into_iter().map(|entry| shown(entry.answer(direction)).to_owned()).collect()
}

fn likeness(asked: &Entry, Rival { entry, was_met_today }: &Rival) -> usize {
    let class = |entry: &Entry| korean::word_class(&first_sense(shown(&entry.meaning)));
    let scripts = |entry: &Entry| (Script::of(&entry.term), Script::of(shown(&entry.meaning)));
    let points = [
        (scripts(asked) == scripts(entry), 20),
        (class(asked) == class(entry), 6),
        (*was_met_today, 4),
        (asked.term.contains(' ') == entry.term.contains(' '), 2),
        (asked.term.chars().next() == entry.term.chars().next(), 1),
    ];
    points.into_iter().filter(|&(is_alike, _)| is_alike).map(|(_, points)| points).sum()
}
