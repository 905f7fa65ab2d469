//! Anki with its default settings: SM-2, with learning steps of 1 and 10 minutes.

use super::learner::Learner;

const FIRST_EASE: f64 = 2.5;
const LEAST_EASE: f64 = 1.3;
const EASY_BONUS: f64 = 1.3;
const FIRST_EASY_INTERVAL: i32 = 4;

#[derive(Clone, Copy)]
struct Card {
    due_day: i32,
    interval: i32,
    ease: f64,
}

/// The words come in the list's order, so the card of each has its place.
#[derive(Default)]
pub(super) struct Anki {
    cards: Vec<Card>,
}

impl Anki {
    /// The due words go first, the longest due ahead, and new ones fill the day. It gives the views that it took.
    pub fn study(&mut self, learner: &mut Learner, words: usize, views: usize, today: i32) -> usize {
        learner.begin_day(today);
        let mut due: Vec<usize> =
            (0..self.cards.len()).filter(|&word| self.cards[word].due_day <= today).collect();
        due.sort_by_key(|&word| self.cards[word].due_day);
        for word in due {
            if learner.views < views {
                self.cards[word] = review(self.cards[word], word, learner, today);
            }
        }
        while learner.views < views && self.cards.len() < words {
            self.cards.push(learn(self.cards.len(), learner, today));
        }
        learner.views
    }
}

/// A new word takes three views, and one that was known beforehand takes one and gets Easy.
fn learn(word: usize, learner: &mut Learner, today: i32) -> Card {
    let (views, interval) = if learner.knew(word) { (1, FIRST_EASY_INTERVAL) } else { (3, 1) };
    for _ in 0..views {
        learner.answer(word, None);
    }
    Card { due_day: today + interval, interval, ease: FIRST_EASE }
}

/// A miss takes a second view.
fn review(card: Card, word: usize, learner: &mut Learner, today: i32) -> Card {
    if !learner.answer(word, None) {
        learner.answer(word, None);
        return Card { due_day: today + 1, interval: 1, ease: (card.ease - 0.2).max(LEAST_EASE) };
    }
    let (before, delay) = (f64::from(card.interval), f64::from(today - card.due_day));
    let (days, ease) = if learner.knew(word) {
        ((before + delay) * card.ease * EASY_BONUS, card.ease + 0.15)
    } else {
        ((before + delay / 2.0) * card.ease, card.ease)
    };
    let interval = (days.round() as i32).max(card.interval + 1);
    Card { due_day: today + interval, interval, ease }
}
