//! What a learner knows of a list beforehand.

use super::history::ListHistory;
use super::list::OpenList;
use crate::session::{Learner, Result};
use crate::store::DayStep;
use crate::study::item::{Step, StepState};
use crate::study::{Answer, Grade, Spacing};
use crate::vocabulary::units::Unit;

impl OpenList {
    pub fn toggle_sieve(&mut self, learner: &Learner) {
        let is_sieved = !self.settings.is_sieved;
        self.change(learner, move |settings| settings.is_sieved = is_sieved);
    }

    /// The new words of `unit` rest as if the sieve had found them known, in each direction that is studied.
    /// It fails if the progress on the list cannot be read.
    pub fn mark_known(&self, unit: &Unit, learner: &Learner) -> Result<()> {
        let mut history = ListHistory::of(self, learner)?;
        let keys = history.keys_of_rows(&unit.rows, self);
        let (cards, today) = (history.cards(&keys, learner)?, learner.clock.today());
        let (scheduler, steps) = (learner.store.scheduler()?, learner.store.steps(today)?);
        let retention = learner.settings().retention;
        let first_card =
            |key| scheduler.advance(None, Answer::new(Grade::Easy, today), Spacing::of(key, retention));
        let new = keys.into_iter().zip(cards).filter(|(_, card)| card.is_none());
        let marked: Vec<_> = new.filter_map(|(key, _)| Some((key, first_card(key)?))).collect();
        let begun = marked.iter().map(|&(key, _)| (key, history.step(key, &steps)));
        let begun: Vec<_> = begun.filter(|(_, state)| state.step != Step::Rest).collect();
        learner.write(|tx| {
            self.keep_file(tx);
            history.take_in(tx);
            for (key, card) in marked {
                tx.mark_known(key, card);
            }
            for (key, state) in begun {
                tx.put_step(key, DayStep { day: today, state: StepState { step: Step::Done, ..state } });
            }
        });
        Ok(())
    }
}
