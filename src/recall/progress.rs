//! What a learner knows, worked out from their answers with FSRS.

use std::collections::BTreeMap;

use fsrs::{FSRS, MemoryState};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::grade::meaning_key;
use crate::bingo::Word;
use crate::vocabulary::fold;

/// A word is due when the chance of recalling it has sunk to this.
const RETENTION: f32 = 0.9;
/// A word that can rest for this many days is known.
const KNOWN_DAYS: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    Missed,
    /// Right with a slip or a first letter, or only recognised as absent.
    Hard,
    Good,
    /// No answer of its own: it turns the word's last miss into `Good`.
    Overruled,
}

/// One review. This is also its stored form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub word: String,
    pub swapped: bool,
    pub grade: Grade,
    pub day: i32,
}

/// What progress is filed under: the English side, which outlives edits to the meaning.
pub(crate) fn key(word: &Word, swapped: bool) -> String {
    fold(if swapped { word.meaning() } else { word.term() })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    New,
    Learning,
    Known,
    Due,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Card {
    memory: MemoryState,
    pub last_day: i32,
    pub due_day: i32,
    pub answers: u32,
    pub misses: u32,
}

/// Progress in one direction.
pub(crate) struct Progress {
    swapped: bool,
    answers: Vec<Answer>,
    cards: FxHashMap<String, Card>,
}

impl Progress {
    pub fn new(history: Vec<Answer>, swapped: bool) -> Self {
        let mut answers: Vec<Answer> = Vec::new();
        for answer in history.into_iter().filter(|answer| answer.swapped == swapped) {
            if answer.grade != Grade::Overruled {
                answers.push(answer);
            } else if let Some(miss) =
                answers.iter_mut().rfind(|old| old.word == answer.word && old.grade == Grade::Missed)
            {
                miss.grade = Grade::Good;
            }
        }
        let (scheduler, mut cards) = (FSRS::default(), FxHashMap::default());
        for answer in &answers {
            let reviewed = review(&scheduler, cards.get(&answer.word).copied(), answer);
            cards.extend(reviewed.map(|card| (answer.word.clone(), card)));
        }
        Self { swapped, answers, cards }
    }

    pub fn card(&self, word: &Word) -> Option<&Card> {
        self.cards.get(&key(word, self.swapped))
    }

    pub fn stage(&self, word: &Word, today: i32) -> Stage {
        match self.card(word) {
            None => Stage::New,
            Some(card) if card.due_day <= today => Stage::Due,
            Some(card) if card.due_day.saturating_sub(card.last_day) >= KNOWN_DAYS => Stage::Known,
            Some(_) => Stage::Learning,
        }
    }

    /// Puts due words first, then new ones, then the rest by when they fall due. Of the due words,
    /// those just missed lead. Equals keep their order.
    pub fn prioritise(&self, words: &mut [Word], today: i32) {
        words.sort_by_cached_key(|word| match self.card(word) {
            Some(card) if card.due_day <= today => {
                (0, card.due_day.saturating_sub(card.last_day).min(1), card.due_day)
            }
            None => (1, 0, 0),
            Some(card) => (2, 0, card.due_day),
        });
    }

    /// The answers to `words` on each day.
    pub fn days(&self, words: &[Word]) -> BTreeMap<i32, u32> {
        let keys: FxHashSet<String> = words.iter().map(|word| key(word, self.swapped)).collect();
        let mut days: BTreeMap<i32, u32> = BTreeMap::new();
        for answer in self.answers.iter().filter(|answer| keys.contains(&answer.word)) {
            *days.entry(answer.day).or_default() += 1;
        }
        days
    }

    /// The words that have been missed, the hardest first.
    pub fn hardest<'a>(&self, words: &'a [Word]) -> Vec<(&'a Word, Card)> {
        let cards = words.iter().filter_map(|word| Some((word, *self.card(word)?)));
        let mut missed: Vec<(&Word, Card)> = cards.filter(|(_, card)| card.misses > 0).collect();
        missed.sort_by(|(_, a), (_, b)| {
            b.misses.cmp(&a.misses).then(b.memory.difficulty.total_cmp(&a.memory.difficulty))
        });
        missed
    }
}

fn review(scheduler: &FSRS, card: Option<Card>, answer: &Answer) -> Option<Card> {
    let elapsed = card.map_or(0, |card| answer.day.saturating_sub(card.last_day).max(0));
    let states = scheduler.next_states(card.map(|card| card.memory), RETENTION, elapsed as u32).ok()?;
    let next = match answer.grade {
        Grade::Missed => states.again,
        Grade::Hard => states.hard,
        Grade::Good | Grade::Overruled => states.good,
    };
    let is_miss = answer.grade == Grade::Missed;
    // A missed word is due at once, so that it comes back in the next game.
    let rest = if is_miss { 0 } else { (next.interval.round() as i32).max(1) };
    Some(Card {
        memory: next.memory,
        last_day: answer.day,
        due_day: answer.day.saturating_add(rest),
        answers: card.map_or(0, |card| card.answers) + 1,
        misses: card.map_or(0, |card| card.misses) + u32::from(is_miss),
    })
}

/// Moves to the back each word whose meaning an earlier one has, until `pool` words are in front.
/// Also returns how many words in front have different meanings.
pub(crate) fn without_shared_meanings(words: Vec<Word>, pool: usize) -> (Vec<Word>, usize) {
    let mut seen = FxHashSet::default();
    let (mut front, back): (Vec<Word>, Vec<Word>) =
        words.into_iter().partition(|word| seen.len() >= pool || seen.insert(meaning_key(word)));
    front.extend(back);
    (front, seen.len())
}
