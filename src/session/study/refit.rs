//! Fits the schedule to the person's answers, on a thread with its own connection.

use std::thread::JoinHandle;

use crate::session::Learner;
use crate::study::fit::{self, Fit};

/// The words that were reviewed last say most about how the person learns now.
const WORDS: u32 = 5000;

/// Nothing need wait for it: a fit that is cut short is made at the next start.
pub(crate) fn refit(learner: &Learner) -> JoinHandle<()> {
    let (open_store, today) = (learner.store.for_thread(), learner.clock.today());
    std::thread::spawn(move || {
        let store = open_store();
        let (reviews, at_last_fit) = store.count_reviews();
        if fit::is_worth_making(reviews, at_last_fit)
            && let Some(parameters) = fit::parameters(&store.histories(WORDS), today)
        {
            store.put_fit(Fit { parameters, reviews });
        }
    })
}
