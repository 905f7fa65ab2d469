//! The lists that are being studied, and their chosen words. A word goes by its place among those, and has one
//! place for each direction in which it is studied.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::options::Options;
use super::settings::DaySettings;
use super::subject::Subject;
use super::view::{NextTest, Utterance};
use crate::calendar::Day;
use crate::seed::{Rng, Stream};
use crate::session::shelf::{ListHistory, OpenList};
use crate::session::{Learner, Result};
use crate::store::{AnswerCount, Intake, Transaction};
use crate::study::Key;
use crate::study::Load;
use crate::study::item::{Item, Side, Step};
use crate::study::plan::{self, Goal};
use crate::study::question::Question;
use crate::vocabulary::grade::Rules;
use crate::vocabulary::{Direction, Entry, Gap, LanguageTag, Languages};

/// A text that answers more words of a list than this is compared with the first of them only.
const MOST_OTHERS: usize = 20;

struct ChosenWord {
    list: usize,
    /// Its place in that list's entries.
    place: usize,
    key: Key,
    is_suspended: bool,
}

pub(crate) struct Course {
    pub lists: Vec<OpenList>,
    subjects: Vec<Subject>,
    /// In the order of their lists. A word that two lists have is here once.
    words: Vec<ChosenWord>,
}

/// What today has in store.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Outlook {
    pub load: Load,
    pub streak: usize,
    pub test: Option<NextTest>,
}

impl Course {
    /// Each list is studied in its own directions, and for its own test. It writes nothing.
    pub fn of(lists: Vec<OpenList>, learner: &Learner) -> Result<Self> {
        let mut subjects: Vec<Subject> = Vec::new();
        let mut words = Vec::new();
        for (number, list) in lists.iter().enumerate() {
            let earlier: Vec<&ListHistory> = subjects.iter().map(|subject| &subject.history).collect();
            let history = ListHistory::beside(&earlier, list, learner)?;
            let ticked: BTreeSet<usize> =
                list.ticked_rows().into_iter().map(|row| history.terms.of_row[row]).collect();
            for place in ticked {
                let keys =
                    list.settings.sides().directions().iter().map(|&direction| history.key(place, direction));
                words.extend(keys.map(|key| ChosenWord { list: number, place, key, is_suspended: false }));
            }
            subjects.push(Subject::of(history));
        }
        if lists.len() > 1 {
            let mut seen = FxHashSet::default();
            words.retain(|word: &ChosenWord| seen.insert(word.key));
        }
        Ok(Self { lists, subjects, words })
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// A word that is studied in both directions counts once.
    pub fn word_count(&self) -> usize {
        self.first_sides().count()
    }

    pub fn outlook(&self, learner: &Learner) -> Result<Outlook> {
        let today = learner.clock.today();
        let mut items = self.items(today, learner)?;
        let goal = self.goal(Options::default(), learner)?;
        plan::draw_up(&mut items, &goal, today);
        Ok(Outlook {
            load: Load::of(&items, &goal, today),
            streak: learner.store.answer_streak(today)?,
            test: self.next_test(&items, today, learner)?,
        })
    }

    /// Of all the lists that have their test on that day.
    pub(super) fn next_test(
        &self,
        items: &[Item],
        today: Day,
        learner: &Learner,
    ) -> Result<Option<NextTest>> {
        let tests = self.lists.iter().filter_map(|list| list.settings.until);
        let Some(day) = tests.filter(|&test| test >= today).min() else { return Ok(None) };
        let tested = items.iter().filter(|item| self.lists[item.list].settings.until == Some(day));
        let cards: Vec<_> = tested.map(|item| item.card).collect();
        Ok(Some(NextTest {
            day,
            days_left: day.since(today),
            readiness: learner.store.scheduler()?.readiness(&cards, day),
        }))
    }

    pub(super) fn goal(&self, options: Options, learner: &Learner) -> Result<Goal> {
        let settings = DaySettings::of(learner);
        Ok(Goal {
            new: options.new.unwrap_or(settings.new_words),
            minutes: options.minutes.or(settings.minutes),
            until: self.lists.iter().map(|list| list.settings.until).collect(),
            habits: learner.store.habits(learner.clock.today())?,
        })
    }

    /// Each word's card, and its stored step of `today`.
    pub(super) fn items(&self, today: Day, learner: &Learner) -> Result<Vec<Item>> {
        let steps = learner.store.steps(today)?;
        let mut items = Vec::with_capacity(self.words.len());
        for words in self.words.chunk_by(|first, second| first.list == second.list) {
            let (list, keys) = (words[0].list, words.iter().map(|word| word.key).collect::<Vec<Key>>());
            let history = &self.subjects[list].history;
            let opposites: Vec<Key> =
                keys.iter().map(|&key| Key { direction: key.direction.opposite(), ..key }).collect();
            let cards = history.cards(&keys, learner)?.into_iter().zip(history.cards(&opposites, learner)?);
            for (place, (card, opposite)) in cards.enumerate() {
                let is_met_today =
                    !matches!(history.step(opposites[place], &steps).step, Step::Rest | Step::Meet);
                let (state, side) = (history.step(keys[place], &steps), self.side(items.len()));
                let is_familiar = opposite.is_some() || is_met_today;
                let (is_sieved, is_suspended) =
                    (self.lists[list].settings.is_sieved, words[place].is_suspended);
                items.push(Item { list, card, state, side, is_familiar, is_sieved, is_suspended });
            }
        }
        Ok(items)
    }

    fn side(&self, word: usize) -> Side {
        let entry = |word: usize| self.words.get(word).map(|word| (word.list, word.place));
        if entry(word + 1) == entry(word) {
            return Side::First;
        }
        if word.checked_sub(1).and_then(entry) == entry(word) { Side::Second } else { Side::Only }
    }

    /// `word`, and its other direction if that is studied too.
    pub(super) fn sides(&self, word: usize) -> impl Iterator<Item = usize> {
        std::iter::once(word).chain(self.side(word).other(word))
    }

    /// Each word once.
    pub(super) fn first_sides(&self) -> impl Iterator<Item = usize> {
        (0..self.words.len()).filter(|&word| self.side(word) != Side::Second)
    }

    /// `count` words for a test, or all, in a random order. Each comes once, and two directions take turns.
    pub(super) fn draw(&self, count: Option<usize>, seed: u64) -> Vec<usize> {
        let mut words: Vec<usize> = self.first_sides().collect();
        Rng::new(seed, Stream::Order).shuffle(&mut words);
        words.truncate(count.unwrap_or(usize::MAX));
        for word in words.iter_mut().skip(1).step_by(2) {
            *word += usize::from(self.side(*word) == Side::First);
        }
        words
    }

    /// Counted as the page of progress counts them. What the lists have brought along must have been stored.
    pub(super) fn answers_on(&self, day: Day, learner: &Learner) -> Result<AnswerCount> {
        Ok(learner.store.answers_by_day(
            self.words.iter().map(|word| word.key),
            &Intake::default(),
            &[day],
        )?[0])
    }

    /// Stores what the lists have brought along: changed words, and reviews from Anki.
    pub(super) fn take_in(&mut self, tx: &mut Transaction) {
        for (list, subject) in self.lists.iter().zip(&mut self.subjects) {
            list.keep_file(tx);
            subject.history.take_in(tx);
        }
    }

    /// On the shelf, and for the rest of this course.
    pub(super) fn suspend(&mut self, word: usize, tx: &mut Transaction) {
        let term = self.entry(word).term.clone();
        self.lists[self.words[word].list].suspend_in(tx, &term);
        for side in Vec::from_iter(self.sides(word)) {
            self.words[side].is_suspended = true;
        }
    }

    /// Does now what would hold up the first answer to a long list.
    pub(super) fn index_answers(&self) {
        for (list, subject) in self.lists.iter().zip(&self.subjects) {
            for &direction in list.settings.sides().directions() {
                subject.index(direction);
            }
        }
    }

    /// The same for the first dictation.
    pub(super) fn index_sounds(&self) {
        for subject in &self.subjects {
            subject.sounds();
        }
    }

    pub(super) fn key(&self, word: usize) -> Key {
        self.words[word].key
    }

    pub(super) fn word_of(&self, key: Key) -> Option<usize> {
        self.words.iter().position(|word| word.key == key)
    }

    pub(super) fn direction(&self, word: usize) -> Direction {
        self.key(word).direction
    }

    pub(super) fn list_of(&self, word: usize) -> &OpenList {
        &self.lists[self.words[word].list]
    }

    /// All the entries of the list that has `word`, chosen or not.
    pub(super) fn entries_with(&self, word: usize) -> &[Entry] {
        self.subjects[self.words[word].list].entries()
    }

    /// The place of `word` among those entries.
    pub(super) fn place(&self, word: usize) -> usize {
        self.words[word].place
    }

    /// The word at `place` among those entries, if it is a chosen one. It has the direction of `word`.
    pub(super) fn word_beside(&self, word: usize, place: usize) -> Option<usize> {
        let order = |word: &ChosenWord| (word.list, word.place, word.key.direction.is_swapped());
        self.words.binary_search_by_key(&order(&ChosenWord { place, ..self.words[word] }), order).ok()
    }

    /// The places of those entries that `text` is an answer to.
    pub(super) fn answered_by(&self, word: usize, text: &str) -> Vec<usize> {
        self.subjects[self.words[word].list].index(self.direction(word)).find(text)
    }

    /// The questions of those entries that `text` is an answer to.
    pub(super) fn others(&self, word: usize, text: &str) -> Vec<Question<'_>> {
        let places = self.answered_by(word, text).into_iter().take(MOST_OTHERS);
        places
            .map(|place| Question::of_entry(&self.entries_with(word)[place], self.direction(word)))
            .collect()
    }

    pub(super) fn entry(&self, word: usize) -> &Entry {
        &self.entries_with(word)[self.place(word)]
    }

    /// Of the list that has `word`.
    pub(super) fn languages(&self, word: usize) -> &Languages {
        self.subjects[self.words[word].list].languages(self.list_of(word))
    }

    /// Of its terms.
    pub(super) fn language(&self, word: usize) -> Option<&LanguageTag> {
        self.languages(word).term.as_ref()
    }

    pub(super) fn gap(&self, word: usize) -> Option<Gap> {
        Gap::of(self.entry(word), self.language(word))
    }

    pub(super) fn sounds_like_another(&self, word: usize) -> bool {
        let sounds = self.subjects[self.words[word].list].sounds();
        self.language(word).is_none_or(|language| sounds.is_ambiguous(&self.entry(word).term, language))
    }

    pub(super) fn utterance(&self, word: usize) -> Utterance {
        let language = self.language(word).cloned().unwrap_or_else(|| LanguageTag::of("en"));
        Utterance { text: self.entry(word).spoken().to_owned(), language }
    }

    pub(super) fn question(&self, word: usize) -> Question<'_> {
        let direction = self.direction(word);
        let rules = Rules::of(self.list_of(word).reading.languages.answer(direction));
        Question::of_entry(self.entry(word), direction).graded_by(rules)
    }
}
