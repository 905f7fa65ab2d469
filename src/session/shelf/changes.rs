//! What a learner can change about a list. Each change is one transaction, and puts the list on the shelf.

use super::history::ListHistory;
use super::list::{OpenList, namer};
use crate::calendar::{Day, TypedDay};
use crate::import::Options;
use crate::session::Learner;
use crate::store::{ListSettings, Transaction, exact_name};
use crate::study::Sides;
use crate::vocabulary::{Direction, Entry, fold, hangul};

/// From a [`TypedDay`], or from `-` for no test. `None` for anything else, and for a day in the past.
pub(crate) fn test_day(entry: &str, learner: &Learner) -> Option<Option<Day>> {
    let (folded, today) = (fold(entry), learner.clock.today());
    // `fri` may have been typed with the Korean input method on.
    let typed = TypedDay::parse(&folded).or_else(|| TypedDay::parse(&hangul::keys(entry)));
    match typed.map(|typed| typed.day(today)) {
        Some(day) if day >= today => Some(Some(day)),
        _ => (folded == "-").then_some(None),
    }
}

impl OpenList {
    /// Has it read with `options` from now on.
    pub fn keep_options(&mut self, options: Options, learner: &Learner) {
        let options = options.with_landmarks(&self.reading.account);
        self.view_id = None;
        self.change(learner, move |settings| settings.options = options.clone());
    }

    pub fn tick_all(&mut self, learner: &Learner) {
        self.change(learner, |settings| settings.units = None);
    }

    /// Ticks all the units if none is ticked, and otherwise unticks them all.
    pub fn toggle_all(&mut self, learner: &Learner) {
        if self.has_ticked_unit() {
            return self.change(learner, |settings| settings.units = Some(Vec::new()));
        }
        self.tick_all(learner);
    }

    /// Ticks or unticks the unit at `place` among the list's units.
    pub fn toggle_unit(&mut self, place: usize, learner: &Learner) {
        let units = self.reading.words.units();
        let ticked = units.iter().enumerate().filter(|&(at, unit)| self.is_ticked(unit) != (at == place));
        let names: Vec<String> = ticked.map(|(_, unit)| unit.name.clone()).collect();
        // With all of them ticked, so is a unit that the file gains later.
        if names.len() == units.len() {
            return self.tick_all(learner);
        }
        self.change(learner, move |settings| settings.units = Some(names.clone()));
    }

    /// From terms to meanings, to both, and to terms again.
    pub fn next_sides(&mut self, learner: &Learner) {
        let sides = match self.settings.sides() {
            Sides::One(Direction::Forward) => Sides::One(Direction::Swapped),
            Sides::One(Direction::Swapped) => Sides::Both,
            Sides::Both => Sides::One(Direction::Forward),
        };
        self.change(learner, move |settings| settings.set_sides(sides));
    }

    /// Tells whether [`test_day`] takes `entry`.
    pub fn set_test_day(&mut self, entry: &str, learner: &Learner) -> bool {
        let Some(until) = test_day(entry, learner) else { return false };
        self.change(learner, move |settings| settings.until = until);
        true
    }

    pub fn correct(&mut self, term: &str, meaning: &str, learner: &Learner) {
        let (key, correction) = (namer(&self.reading.words)(term), meaning.to_owned());
        self.change(learner, move |settings| {
            _ = settings.corrections.insert(key.clone(), correction.clone())
        });
        self.settings.correct(&mut self.reading.words);
    }

    pub fn add(&mut self, entry: Entry, learner: &Learner) {
        let added = entry.clone();
        self.change(learner, move |settings| settings.added.push(added.clone()));
        self.reading.words.rows.push(entry);
    }

    pub fn toggle_suspended(&mut self, term: &str, learner: &Learner) {
        let (key, names) = (namer(&self.reading.words)(term), [fold(term), exact_name(term)]);
        let was_suspended = self.settings.is_suspended(term);
        self.change(learner, move |settings| {
            settings.suspended.retain(|name| !names.contains(name));
            if !was_suspended {
                settings.suspended.insert(key.clone());
            }
        });
    }

    /// Suspends a word in the middle of study. A list that comes onto the shelf by this is not studied from there.
    pub(in crate::session) fn suspend_in(&mut self, tx: &mut Transaction, term: &str) {
        let (name, studied) = (namer(&self.reading.words)(term), self.settings.clone());
        if !self.is_shelved {
            (self.settings.units, self.settings.until) = (Some(Vec::new()), None);
        }
        self.change_in(tx, move |settings| _ = settings.suspended.insert(name.clone()));
        (self.settings.units, self.settings.until) = (studied.units, studied.until);
    }

    pub(super) fn change(&mut self, learner: &Learner, change: impl Fn(&mut ListSettings) + 'static) {
        // A history that cannot be read now is taken in when the list is studied.
        let history =
            if self.is_shelved { None } else { learner.store.or_warn(ListHistory::of(self, learner)) };
        learner.write(|tx| {
            self.change_in(tx, change);
            if let Some(mut history) = history {
                history.take_in(tx);
            }
        });
    }

    /// For a list whose history has been taken in.
    pub(in crate::session) fn change_in(
        &mut self,
        tx: &mut Transaction,
        change: impl Fn(&mut ListSettings) + 'static,
    ) {
        let first = self.settings.clone();
        change(&mut self.settings);
        // The change names units and terms as the file now has them.
        self.keep_file(tx);
        tx.change_list(self.ids[0], self.source.clone(), first, change);
        self.note_shelved();
        self.keep_file(tx);
    }
}
