//! Fits the schedule to the learner's answers, on a thread with its own connection.

use std::thread::JoinHandle;

use crate::calendar::Moment;
use crate::session::Learner;
use crate::store::{ReadError, Store};

/// The words that were reviewed last say most about how the person learns now.
const WORDS: u32 = 5000;

/// Nothing need wait for it: a fit that is cut short is made at the next start.
pub(super) fn refit(learner: &Learner) -> JoinHandle<()> {
    let now = learner.clock.moment();
    learner.store.spawn(move |store| fit_if_due(store, now))
}

fn fit_if_due(store: &Store, now: Moment) -> Result<(), ReadError> {
    let (reviews, last) = (store.count_reviews()?, store.last_fit()?);
    if last.is_outgrown(reviews) {
        let fit = last.renewed(&store.histories(WORDS)?, reviews, now.day);
        store.write(now, |tx| tx.put_fit(fit));
    }
    Ok(())
}
