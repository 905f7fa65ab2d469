//! Derives a word's cards and steps from its facts.

use rusqlite::{Connection, Result};

use super::facts::{AnswerForm, Answered, DayStep, Deed, Fact, FactId, Subject};
use super::tables::cards::{self, StoredCard};
use super::tables::{aliases, facts};
use super::trail::Trail;
use crate::calendar::Day;
use crate::study::fit::Fit;
use crate::study::identity::EntryId;
use crate::study::{Key, Scheduler};
use crate::vocabulary::Direction;

/// Under all of the word's IDs, in their order.
pub(super) fn facts_of(db: &Connection, entry: EntryId) -> Result<Vec<Fact>> {
    facts::about_any(db, aliases::all_of(db, entry)?.into_iter().map(Subject::Entry))
}

pub(super) fn trail(db: &Connection, key: Key) -> Result<Trail> {
    Ok(Trail::of(&facts_of(db, key.entry)?, key.direction))
}

pub(super) fn last_fit(db: &Connection) -> Result<Option<(FactId, Fit)>> {
    Ok(facts::last_about(db, Subject::Fits)?.and_then(|fact| match fact.deed {
        Deed::Fit(fit) => Some((fact.id, fit)),
        _ => None,
    }))
}

pub(super) fn last_fit_id(db: &Connection) -> Result<Option<FactId>> {
    Ok(last_fit(db)?.map(|(id, _)| id))
}

/// It has FSRS's defaults for no fit, and for one that has yet to arrive from another device.
pub(super) fn scheduler(db: &Connection, fit: Option<FactId>) -> Result<Scheduler> {
    let Some(id) = fit else { return Ok(Scheduler::default()) };
    Ok(match facts::get(db, id)?.map(|fact| fact.deed) {
        Some(Deed::Fit(fit)) => fit.scheduler(),
        _ => Scheduler::default(),
    })
}

/// Works the word's cards and steps out afresh.
pub(super) fn derive(db: &Connection, entry: EntryId) -> Result<()> {
    let ids = aliases::all_of(db, entry)?;
    ids.iter().try_for_each(|&id| cards::delete(db, id))?;
    let facts = facts_of(db, entry)?;
    for direction in [Direction::Forward, Direction::Swapped] {
        let (key, trail) = (Key { entry: ids[0], direction }, Trail::of(&facts, direction));
        if let Some(step) = trail.step {
            cards::put_step(db, key, step)?;
        }
        if let Some(card) = trail.card(&scheduler(db, trail.fit)?) {
            cards::put(db, key, StoredCard { card, fit: trail.fit, is_replayed: trail.is_replayed() })?;
        }
    }
    Ok(())
}

/// Does what [`derive`] would after a step that is the word's latest fact.
pub(super) fn advance_step(db: &Connection, key: Key, step: DayStep) -> Result<()> {
    let key = aliases::root_key(db, key)?;
    cards::put_step(db, key, step.after(cards::step(db, key)?))
}

/// The same after an answer, which mostly takes no look at the word's history.
pub(super) fn advance(db: &Connection, answered: &Answered, day: Day) -> Result<()> {
    let key = aliases::root_key(db, answered.key)?;
    if let Some(step) = answered.step {
        advance_step(db, key, step)?;
    }
    if !answered.counts {
        return Ok(());
    }
    let answer = answered.for_schedule(answered.grade, day);
    if let Some(before) = cards::get(db, key)?
        && before.is_replayed
        && before.fit == answered.fit
        && answered.form != AnswerForm::Anki
        && let Some(card) = scheduler(db, before.fit)?.advance(Some(before.card), answer, answered.spacing())
    {
        return cards::put(db, key, StoredCard { card, ..before });
    }
    derive(db, key.entry)
}
