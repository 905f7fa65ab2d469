//! Takes back what the learner did last.

use super::{Interlude, Phase, StudyDay};
use crate::session::Result;
use crate::session::study::answers::Claim;
use crate::session::study::command::Reply;
use crate::session::study::round::Round;
use crate::session::study::sitting::Sitting;
use crate::store::{FactId, Transaction};
use crate::study::item::{Item, Step, StepState};

/// A word as it was before something was done to it.
pub(super) struct Before {
    word: usize,
    item: Item,
    stored: StepState,
}

pub(super) enum Deed {
    Answer,
    Overruling,
    /// "I know it", with the words that were being met.
    Knowing(Vec<usize>),
}

/// Something that can be taken back.
pub(super) struct Done {
    pub deed: Deed,
    pub before: Before,
    pub fact: FactId,
}

impl StudyDay {
    pub(super) fn before(&self, word: usize) -> Before {
        Before { word, item: self.items()[word], stored: self.steps.seen(word) }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || self.has_open_try()
    }

    /// Whether the open question has had an answer that is not stored.
    fn has_open_try(&self) -> bool {
        matches!(self.interlude, Some(Interlude::Reveal(_)))
            || self.round().is_some_and(|round| round.attempt.retry.is_some())
    }

    pub(super) fn undo(&mut self, sitting: &mut Sitting, tx: &mut Transaction) -> Result<Reply> {
        if self.has_open_try()
            && let Phase::Asking(round) = &mut self.phase
        {
            (round.attempt, round.mix_up, self.interlude) = (round.attempt.afresh(), None, None);
            return Ok(Reply::Undone);
        }
        let Some(last) = self.done.last() else { return Ok(Reply::Taken) };
        self.steps.check(last.before.word, sitting)?;
        let Some(Done { deed, before: Before { word, item, stored }, fact }) = self.done.pop() else {
            return Ok(Reply::Taken);
        };
        tx.withdraw(sitting.course.key(word), fact);
        self.steps.note(word, stored);
        self.lesson.put_back(word, item);
        self.interlude = None;
        match deed {
            Deed::Answer => self.undo_answer(word, sitting, tx),
            Deed::Overruling => self.undo_overruling(word, sitting, tx),
            Deed::Knowing(words) => self.meet_again(words, sitting, tx),
        }
        Ok(Reply::Undone)
    }

    /// A game whose result is in score.txt stays as it ended, and its word is asked with no board.
    fn undo_answer(&mut self, word: usize, sitting: &mut Sitting, tx: &mut Transaction) {
        drop_claim(sitting, tx);
        sitting.answers.pop();
        match &mut self.phase {
            Phase::Asking(round) if round.can_take_back(word) => round.take_back(tx),
            _ => self.break_off(Phase::Asking(Round::of_questions(vec![word])), tx),
        }
    }

    fn undo_overruling(&mut self, word: usize, sitting: &mut Sitting, tx: &mut Transaction) {
        drop_claim(sitting, tx);
        sitting.answers.show_last();
        self.lesson.put_last(word);
        if sitting.options.drills_misses {
            self.interlude = Some(Interlude::Copy { has_failed: false });
        }
        match &mut self.phase {
            Phase::Asking(round) if round.can_take_back(word) => {
                round.take_back(tx);
                round.answer(false, tx);
            }
            Phase::Done => self.begin_batch(sitting, tx),
            _ => {}
        }
    }

    fn meet_again(&mut self, mut words: Vec<usize>, sitting: &mut Sitting, tx: &mut Transaction) {
        sitting.answers.hide_last();
        let is_unmet = |&word: &usize| self.items()[word].state.step == Step::Meet;
        words.sort_by_key(is_unmet);
        let at = words.iter().position(is_unmet).unwrap_or(0);
        self.break_off(Phase::Meeting { words, at }, tx);
    }
}

/// Of the last answer.
fn drop_claim(sitting: &mut Sitting, tx: &mut Transaction) {
    let Some(place) = sitting.answers.all().len().checked_sub(1) else { return };
    let given = &sitting.answers.all()[place];
    if given.claim == Some(Claim::ForGood) {
        tx.remove_wording(sitting.course.key(given.word), given.text.clone());
    }
    sitting.answers.set_claim(place, None);
}
