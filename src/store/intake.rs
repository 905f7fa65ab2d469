//! What a list brings to the record: which entries its words are, and its reviews from Anki.
//!
//! Reading it writes nothing. What is new in it counts at once, and is stored when the list is shelved or
//! played with.

use rusqlite::{Connection, Result};
use rustc_hash::{FxHashMap, FxHashSet};

use super::anki::AnkiCard;
use super::facts::{AnswerForm, Answered, Deed, Fact, FactId, Listed, Origin, Subject};
use super::failure::ReadError;
use super::handle::Store;
use super::tables::{aliases, cards, facts, listings, old_terms};
use super::trail::{self, Trail};
use super::transaction::{Change, Transaction};
use super::{log, progress};
use crate::calendar::Day;
use crate::study::identity::{self, EntryId, Identities, ListId, Listing};
use crate::study::{Card, Grade, Key};
use crate::vocabulary::{Direction, Entry};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct AnswerCount {
    pub asked: usize,
    pub right: usize,
}

#[derive(Default)]
pub(crate) struct Intake {
    /// As in [`Identities`].
    changes: Vec<Listing>,
    joins: FxHashMap<EntryId, Vec<EntryId>>,
    forks: FxHashMap<EntryId, EntryId>,
    /// What is not stored yet.
    from_anki: FxHashMap<EntryId, Vec<Fact>>,
    /// From when the list was read the other way round.
    turned: FxHashMap<Key, Card>,
}

impl Store {
    /// The entry of each of `words`. `lists` are the IDs of their list, and `beside` has the intakes of other
    /// lists that are being studied with it.
    pub fn identify(
        &self,
        lists: &[ListId],
        words: &[Entry],
        beside: &[&Intake],
    ) -> std::result::Result<(Vec<EntryId>, Intake), ReadError> {
        let (mut known, mut old) = self.read(|db| {
            Ok((listings::known(db, lists, words)?, old_terms::unclaimed(db, words, |_, _| true)?))
        })?;
        known.extend(beside.iter().flat_map(|intake| &intake.changes).cloned());
        let claimed: FxHashSet<&EntryId> =
            beside.iter().flat_map(|intake| intake.joins.values().flatten()).collect();
        old.retain(|(_, entry)| !claimed.contains(entry));
        let Identities { ids, changes, joins, forks } = identity::identify(lists[0], words, &known, &old);
        Ok((ids, Intake { changes, joins, forks, ..Intake::default() }))
    }

    /// Adds to `intake` what is not stored yet of `cards`.
    pub fn note_anki(&self, intake: &mut Intake, cards: &[AnkiCard]) -> std::result::Result<(), ReadError> {
        if cards.is_empty() {
            return Ok(());
        }
        intake.from_anki = self.read(|db| intake.new_facts(db, cards))?;
        Ok(())
    }

    /// The card of each key, as it would be once `intake` were stored.
    pub fn cards(&self, keys: &[Key], intake: &Intake) -> std::result::Result<Vec<Option<Card>>, ReadError> {
        self.read(|db| keys.iter().map(|&key| intake.card(db, key)).collect())
    }

    /// The answers that the words of `keys` had on each of `days`, with those of `intake` among them. Choices
    /// count too. What has been taken back does not, and nor does a miss that was a meeting.
    pub fn answers_by_day(
        &self,
        keys: impl Iterator<Item = Key>,
        intake: &Intake,
        days: &[Day],
    ) -> std::result::Result<Vec<AnswerCount>, ReadError> {
        let answers = self.read(|db| intake.answers_on(db, days))?;
        let mut counts = vec![AnswerCount::default(); days.len()];
        for &(day, grade) in
            keys.flat_map(|key| intake.keys(key)).filter_map(|key| answers.get(&key)).flatten()
        {
            counts[day].asked += 1;
            counts[day].right += usize::from(grade != Grade::Missed);
        }
        Ok(counts)
    }
}

impl Intake {
    /// Whether most of a list's `words` have not been in it, as they are now, when it was last studied.
    pub fn is_mostly_new(&self, words: usize) -> bool {
        2 * self.changes.iter().filter(|listing| !listing.is_dropped).count() > words
    }

    pub fn drops_words(&self) -> bool {
        self.changes.iter().any(|listing| listing.is_dropped)
    }

    /// Gives `key` a card that it has had under the other reading of its list.
    pub fn take_turned(&mut self, key: Key, card: Card) {
        self.turned.insert(key, card);
    }

    /// `key`, and those that are about to be joined to it.
    pub fn keys(&self, key: Key) -> impl Iterator<Item = Key> {
        let joined = self.joins.get(&key.entry).into_iter().flatten();
        [key].into_iter().chain(joined.map(move |&entry| Key { entry, ..key }))
    }

    /// Each with the place of its day among `days`.
    fn answers_on(&self, db: &Connection, days: &[Day]) -> Result<FxHashMap<Key, Vec<(usize, Grade)>>> {
        let mut answers: FxHashMap<Key, Vec<(usize, Grade)>> = FxHashMap::default();
        for (place, &day) in days.iter().enumerate() {
            let mut facts = facts::answers_on(db, day)?;
            facts.extend(
                self.from_anki.values().flatten().filter(|review| review.origin.moment.day == day).cloned(),
            );
            let is_meeting = |answered: &Answered, grade| {
                answered.form == AnswerForm::Sieve && !answered.counts && grade == Grade::Missed
            };
            for (answered, grade) in trail::standing(&facts).filter(|&(one, grade)| !is_meeting(one, grade)) {
                answers.entry(aliases::root_key(db, answered.key)?).or_default().push((place, grade));
            }
        }
        Ok(answers)
    }

    fn subjects(&self, db: &Connection, key: Key) -> Result<Vec<Subject>> {
        let mut subjects = Vec::new();
        for key in self.keys(key) {
            subjects.extend(aliases::all_of(db, key.entry)?.into_iter().map(Subject::Entry));
        }
        Ok(subjects)
    }

    fn new_facts(&self, db: &Connection, cards: &[AnkiCard]) -> Result<FxHashMap<EntryId, Vec<Fact>>> {
        let fit = progress::last_fit_id(db)?;
        let mut new: FxHashMap<EntryId, Vec<Fact>> = FxHashMap::default();
        for card in cards {
            let facts = card.new_facts(db, &self.subjects(db, card.key)?, fit)?;
            if !facts.is_empty() {
                new.entry(card.key.entry).or_default().extend(facts);
            }
        }
        Ok(new)
    }

    fn card(&self, db: &Connection, key: Key) -> Result<Option<Card>> {
        if let Some(&card) = self.turned.get(&key) {
            return Ok(Some(card));
        }
        let parent = self.forks.get(&key.entry).map(|&entry| Key { entry, ..key });
        let mut stored = Vec::new();
        for key in self.keys(key).chain(parent) {
            stored.extend(cards::get(db, aliases::root_key(db, key)?)?.map(|stored| stored.card));
        }
        let reviews = self.from_anki.get(&key.entry);
        if parent.is_some() || (stored.len() <= 1 && reviews.is_none()) {
            return Ok(stored.into_iter().max_by_key(|card| card.answers));
        }
        let mut facts = facts::about_any(db, self.subjects(db, key)?)?;
        facts.extend(reviews.into_iter().flatten().cloned());
        facts.sort_by_key(|fact| (fact.stamp, fact.id));
        let trail = Trail::of(&facts, key.direction);
        Ok(trail.card(&progress::scheduler(db, trail.fit)?))
    }

    fn store(&self, db: &Connection, origin: Origin) -> Result<()> {
        for listed in Listed::in_parts(&self.changes) {
            log::append(db, FactId::fresh(), origin, Deed::Listed(listed))?;
        }
        log::merge(db, Fact::joins(&self.joins).chain(self.from_anki.values().flatten().cloned()))?;
        self.forks.iter().try_for_each(|(&entry, &parent)| copy_cards(db, parent, entry, origin))?;
        let mut turned = self.turned.iter().map(|(&key, &card)| Deed::Card { key, card });
        turned.try_for_each(|deed| log::append(db, FactId::fresh(), origin, deed))
    }
}

fn copy_cards(db: &Connection, from: EntryId, to: EntryId, origin: Origin) -> Result<()> {
    for direction in [Direction::Forward, Direction::Swapped] {
        let Some(stored) = cards::get(db, Key { entry: from, direction })? else { continue };
        log::append(
            db,
            FactId::fresh(),
            origin,
            Deed::Card { key: Key { entry: to, direction }, card: stored.card },
        )?;
    }
    Ok(())
}

impl Transaction {
    pub fn take_in(&mut self, intake: Intake) {
        let origin = self.origin;
        if !(intake.changes.is_empty() && intake.joins.is_empty() && intake.from_anki.is_empty()) {
            self.add(Change::Choice, move |db| intake.store(db, origin));
        }
    }
}
