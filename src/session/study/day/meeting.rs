//! How a new word comes in: shown whole, or asked first by the sieve.

use super::undo::{Deed, Done};
use super::{Phase, StudyDay};
use crate::session::Result;
use crate::session::study::sitting::Sitting;
use crate::session::study::view::Sieve;
use crate::store::Transaction;

/// After "I know it" this many times in a row, the sieve is offered.
const KNOWN_FOR_OFFER: usize = 3;

impl StudyDay {
    pub(super) fn meet(&mut self, is_known: bool, sitting: &mut Sitting, tx: &mut Transaction) -> Result<()> {
        let Phase::Meeting { words, at } = &mut self.phase else { return Ok(()) };
        let word = words[*at];
        self.steps.check(word, sitting)?;
        *at += 1;
        let (is_last, deed) = (*at == words.len(), Deed::Knowing(words.clone()));
        let before = self.before(word);
        sitting.answers.hide_last();
        self.lesson.meet(word, is_known);
        let fact = self.store_step(word, sitting, tx);
        self.known_in_a_row = if is_known { self.known_in_a_row + 1 } else { 0 };
        if is_known {
            self.done.push(Done { deed, before, fact });
        }
        if is_last {
            self.begin_batch(sitting, tx);
        }
        Ok(())
    }

    /// The new word that is being met or sieved.
    fn incoming(&self) -> Option<usize> {
        match (&self.interlude, &self.phase) {
            (Some(_), _) => None,
            (None, Phase::Meeting { words, at }) => Some(words[*at]),
            _ => self.asked().filter(|&word| self.items()[word].is_in_sieve()),
        }
    }

    /// `None` unless a new word is coming in. The sieve is offered with the first words of a list.
    pub fn sieve(&self) -> Option<Sieve> {
        let incoming = self.items()[self.incoming()?];
        if incoming.is_sieved {
            return Some(Sieve::On);
        }
        let is_new_list =
            || !self.items().iter().any(|item| item.list == incoming.list && item.card.is_some());
        Some(if self.known_in_a_row >= KNOWN_FOR_OFFER || is_new_list() {
            Sieve::Offered
        } else {
            Sieve::Off
        })
    }

    pub(super) fn set_sieve(&mut self, is_on: bool, sitting: &mut Sitting, tx: &mut Transaction) {
        let Some(word) = self.incoming() else { return };
        let list = &mut sitting.course.lists[self.items()[word].list];
        if list.is_shelved {
            list.change_in(tx, move |settings| settings.is_sieved = is_on);
        }
        sitting.options.sieve = Some(is_on);
        sitting.answers.hide_last();
        // What came before would be put back in the other way.
        self.done.clear();
        self.known_in_a_row = 0;
        self.lesson.set_sieve(is_on);
        self.deal_again(sitting, tx);
    }
}
