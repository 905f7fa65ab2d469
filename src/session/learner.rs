//! One person, with all that their sessions share. A process can hold many.

use std::rc::Rc;

use super::clock::Clock;
use crate::language::Language;
use crate::store::score::ScoreFile;
use crate::store::{Change, SaveId, Store};

#[derive(Clone)]
pub(crate) struct Learner {
    pub store: Rc<Store>,
    pub score_file: Rc<ScoreFile>,
    pub clock: Clock,
    pub lang: Language,
}

/// What could not be written by the end of a run.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Unsaved {
    pub answers: usize,
    pub results: usize,
    pub games: usize,
    pub has_choices: bool,
}

impl Learner {
    pub fn new(store: Store, score_file: ScoreFile, clock: Clock, lang: Language) -> Self {
        Self { store: Rc::new(store), score_file: Rc::new(score_file), clock, lang }
    }

    pub fn fresh_seed(&self) -> u64 {
        if self.clock.is_frozen() { 1 } else { crate::seed::fresh() }
    }

    /// Tries once more to write all that is waiting.
    pub fn close(&self) -> Unsaved {
        let mut unsaved = Unsaved::default();
        let mut games: Vec<SaveId> = Vec::new();
        for change in self.store.close() {
            match change {
                Change::Answer => unsaved.answers += 1,
                Change::Result => unsaved.results += 1,
                Change::Game(id) if games.contains(&id) => {}
                Change::Game(id) => games.push(id),
                Change::GameOver(id) => games.retain(|&other| other != id),
                Change::Choice => unsaved.has_choices = true,
            }
        }
        if self.score_file.unrecorded() > 0 {
            _ = self.score_file.read();
        }
        unsaved.results += self.score_file.unrecorded();
        unsaved.games = games.len();
        unsaved
    }
}
