//! The choices of a new word's first question.

use super::sitting::Sitting;
use crate::seed::{self, Rng, Stream};
use crate::study::choices::{self, Rival};
use crate::study::item::{Item, Step};
use crate::vocabulary::{Deck, Entry, Script};

/// Wrong choices come from this many entries on each side of the word.
const NEIGHBOURS: usize = 30;
const CHOICES: usize = 4;

/// They are the same each time that they are made. There are none if the word is to be typed.
pub(super) fn choices(word: usize, items: &[Item], sitting: &Sitting) -> Vec<String> {
    if items[word].state.step != Step::Choose {
        return Vec::new();
    }
    let (entry, direction) = (sitting.course.entry(word), sitting.course.direction(word));
    let rng = || Rng::new(seed::nth(sitting.seed, word as u64), Stream::Choices);
    let from_list = choices::choices(entry, rivals(word, items, sitting), direction, &mut rng());
    if from_list.len() == CHOICES {
        return from_list;
    }
    // A list too short to give three wrong answers borrows some.
    let deck = Deck::School.list().rows;
    let is_alike =
        |other: &&Entry| Script::of(other.answer(direction)) == Script::of(entry.answer(direction));
    let mut rivals = rivals(word, items, sitting);
    rivals.extend(deck.iter().filter(is_alike).map(|entry| Rival { entry, was_met_today: false }));
    choices::choices(entry, rivals, direction, &mut rng())
}

/// A word that is due or still to be sieved is no wrong choice, as it would then be seen before it is asked.
fn rivals<'a>(word: usize, items: &[Item], sitting: &'a Sitting) -> Vec<Rival<'a>> {
    let course = &sitting.course;
    let entries = course.entries_with(word).iter().enumerate();
    let near = entries.skip(course.place(word).saturating_sub(NEIGHBOURS)).take(2 * NEIGHBOURS + 1);
    let rivals = near.filter_map(|(place, entry)| {
        let item = course.word_beside(word, place).map(|other| items[other]).unwrap_or_default();
        let was_met_today = item.state.is_new && item.state.step != Step::Meet;
        let is_secret = item.is_in_sieve() || (item.is_open() && !item.state.is_new);
        (!is_secret).then_some(Rival { entry, was_met_today })
    });
    rivals.collect()
}
