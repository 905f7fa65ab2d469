//! The lists that are being studied, and their chosen words.

use rustc_hash::FxHashSet;

use crate::calendar::Day;
use crate::import;
use crate::session::Learner;
use crate::session::shelf::{ListError, OpenList};
use crate::study::plan::{self, DEFAULT_NEW, Goal, Item};
use crate::study::{Key, Track};
use crate::vocabulary::{Direction, Entry, fold};

pub(super) struct Subject {
    pub track: Track,
    /// The whole list, one entry a term.
    pub entries: Vec<Entry>,
}

pub(super) struct Word {
    pub list: usize,
    /// Its place in that list's entries.
    pub place: usize,
    pub key: Key,
}

pub(crate) struct Course {
    pub lists: Vec<OpenList>,
    pub(super) subjects: Vec<Subject>,
    /// In the order of their lists. A word that two lists have is here once.
    pub(super) words: Vec<Word>,
}

/// What today has in store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outlook {
    pub due: usize,
    pub new: usize,
    pub streak: usize,
}

impl Course {
    /// Each list is studied in its own direction, and for its own test.
    pub fn of(lists: Vec<OpenList>, learner: &Learner) -> Self {
        let mut subjects = Vec::new();
        let mut words = Vec::new();
        let mut taken: FxHashSet<Key> = FxHashSet::default();
        for (number, list) in lists.iter().enumerate() {
            let track = list.track(list.settings.direction, learner);
            let entries = list.reading.words.entries(Direction::Forward);
            let chosen: FxHashSet<String> = list.ticked().rows.iter().map(|row| fold(&row.term)).collect();
            let all = entries.iter().enumerate().map(|(place, entry)| Word {
                list: number,
                place,
                key: Key::of_term(&entry.term, track),
            });
            let mut is_wanted =
                |key: &Key| chosen.contains(&key.word) && (lists.len() == 1 || taken.insert(key.clone()));
            words.extend(all.filter(|word| is_wanted(&word.key)));
            subjects.push(Subject { track, entries });
        }
        Self { lists, subjects, words }
    }

    /// The lists of the shelf that have a ticked unit, and those of them that cannot be read.
    pub fn shelved(learner: &Learner) -> (Vec<OpenList>, Vec<ListError>) {
        let (mut lists, mut errors) = (Vec::new(), Vec::new());
        for source in learner.store.shelf() {
            if learner.store.list_settings(&source).is_none_or(|settings| settings.units == Some(Vec::new()))
            {
                continue;
            }
            match OpenList::open(&source, &import::Options::default(), learner) {
                Ok(list) => lists.push(list),
                Err(error) => errors.push(error),
            }
        }
        (lists, errors)
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub(super) fn entry(&self, word: usize) -> &Entry {
        let Word { list, place, .. } = self.words[word];
        &self.subjects[list].entries[place]
    }

    pub(super) fn direction(&self, word: usize) -> Direction {
        self.words[word].key.direction
    }

    pub(super) fn answer(&self, word: usize) -> &str {
        self.entry(word).answer(self.direction(word))
    }

    /// The word at `place` in a list's entries, if it is a chosen one.
    pub(super) fn word_at(&self, list: usize, place: usize) -> Option<usize> {
        self.words.binary_search_by_key(&(list, place), |word| (word.list, word.place)).ok()
    }

    /// `new` is the person's own setting if there is none.
    pub(super) fn goal(&self, new: Option<usize>, learner: &Learner) -> Goal {
        Goal {
            new: new.or_else(|| learner.store.settings().new_words).unwrap_or(DEFAULT_NEW),
            until: self.lists.iter().map(|list| list.settings.until).collect(),
        }
    }

    /// What is stored of each word.
    pub(super) fn items(&self, today: Day, learner: &Learner) -> Vec<Item> {
        let steps = learner.store.steps(today);
        let cards = learner.store.cards(&self.words.iter().map(|word| word.key.clone()).collect::<Vec<_>>());
        let item = |(word, card): (&Word, _)| Item {
            list: word.list,
            card,
            state: steps.get(&word.key).copied().unwrap_or_default(),
        };
        self.words.iter().zip(cards).map(item).collect()
    }

    pub fn outlook(&self, learner: &Learner) -> Outlook {
        let today = learner.clock.today();
        let mut items = self.items(today, learner);
        plan::draw_up(&mut items, &self.goal(None, learner), today);
        let (due, new) = plan::count(&items);
        Outlook { due, new, streak: learner.store.answer_streak(today) }
    }
}
