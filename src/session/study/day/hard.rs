//! Lets the learner suspend a word that they keep missing.

use super::StudyDay;
use crate::session::Result;
use crate::session::study::sitting::Sitting;
use crate::store::Transaction;

impl StudyDay {
    /// The word of the miss on screen, if it is hard.
    pub fn missed_hard_word(&self, sitting: &Sitting) -> Option<usize> {
        let given = sitting.answers.shown()?;
        (!given.is_right() && self.items()[given.word].is_hard()).then_some(given.word)
    }

    /// The shelf keeps what is suspended, and cannot keep standard input.
    pub fn suspendable(&self, sitting: &Sitting) -> Option<usize> {
        let word = self.missed_hard_word(sitting)?;
        let list = sitting.course.list_of(word);
        (!list.source.is_stdin() && !list.is_homework()).then_some(word)
    }

    pub(super) fn suspend(&mut self, sitting: &mut Sitting, tx: &mut Transaction) -> Result<()> {
        let Some(word) = self.suspendable(sitting) else { return Ok(()) };
        let sides: Vec<usize> = sitting.course.sides(word).collect();
        sides.iter().try_for_each(|&side| self.steps.check(side, sitting))?;
        sitting.course.suspend(word, tx);
        sitting.answers.hide_last();
        self.interlude = None;
        self.done.clear();
        for &side in &sides {
            self.lesson.suspend(side);
            self.store_step(side, sitting, tx);
        }
        if self.round().is_some_and(|round| sides.iter().any(|&side| round.will_ask(side))) {
            self.deal_again(sitting, tx);
        }
        Ok(())
    }
}
