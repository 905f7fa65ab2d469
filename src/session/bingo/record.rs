//! The stored form of a game: a head, its words, and then its events.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::event::Event;
use super::setup::Setup;
use super::state::State;
use crate::bingo::{Level, Match, Pool, Rules, Side, Word};
use crate::session::Learner;
use crate::session::shelf::Filing;
use crate::store::{SaveId, SaveKind, Slot, Transaction};
use crate::study::identity::EntryId;
use crate::study::old_terms::{LanguageId, OldTerm};
use crate::vocabulary::{Direction, clean, fold};

const OPENING_RECORDS: usize = 2;

/// All but the words, which the main page has no need to read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Head {
    size: usize,
    lines: usize,
    pool: usize,
    computer_first: bool,
    strict: bool,
    computer: String,
    seed: u64,
    recall: bool,
    swapped: bool,
    /// Only in the saves of earlier releases.
    #[serde(default, skip_serializing)]
    language: LanguageId,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Record {
    Head(Head),
    Words(Vec<[String; 2]>),
    /// In recall, the words with what their answers are filed under.
    Entries(Vec<([String; 2], EntryId)>),
    Event(Event),
}

/// An unfinished game. It has no setup if it is damaged.
pub(crate) struct Saved {
    pub id: SaveId,
    pub setup: Option<Setup>,
}

/// The last played first. If they cannot be read, there is a warning and none is offered.
pub(crate) fn saved_games(learner: &Learner) -> Vec<Saved> {
    let describe = |(id, head)| match head {
        Some(Record::Head(head)) => Saved { id, setup: head.setup() },
        _ => Saved { id, setup: None },
    };
    learner.store.or_warn(learner.store.saves(SaveKind::Bingo)).into_iter().flatten().map(describe).collect()
}

/// Deletes an unfinished game, unless another copy is playing it.
pub(crate) fn discard_saved(id: SaveId, learner: &Learner) {
    learner.write(|tx| Slot::discard_saved(&learner.store, SaveKind::Bingo, id, tx));
}

impl Head {
    fn of(state: &State) -> Self {
        let rules = state.game().rules();
        Self {
            size: rules.size(),
            lines: rules.lines(),
            pool: state.game().pool(),
            computer_first: rules.first() == Side::Computer,
            strict: rules.is_strict(),
            computer: state.setup.level.name().to_owned(),
            seed: state.play.seed(),
            recall: state.setup.is_recall,
            swapped: state.setup.direction.is_swapped(),
            language: LanguageId::UNKNOWN,
        }
    }

    fn setup(&self) -> Option<Setup> {
        let first = if self.computer_first { Side::Computer } else { Side::Player };
        let rules = Rules::new(self.size).ok()?.with_lines(self.lines).ok()?;
        let rules = rules.with_pool(Pool::Words(self.pool)).ok()?;
        Some(Setup {
            rules: rules.with_first(first).with_strict(self.strict),
            level: Level::named(&self.computer)?,
            seed: None,
            is_recall: self.recall,
            direction: Direction::swapped_if(self.swapped),
        })
    }
}

/// Saves what `slot` does not have yet.
pub(super) fn save(state: &State, slot: &mut Slot, tx: &mut Transaction) {
    if slot.len() == 0 {
        slot.save(&[Record::Head(Head::of(state)), words_of(state)], None, tx);
    }
    let unsaved = &state.events[slot.len() - OPENING_RECORDS..];
    let records: Vec<Record> = unsaved.iter().cloned().map(Record::Event).collect();
    slot.save(&records, None, tx);
}

fn words_of(state: &State) -> Record {
    let words = state.play.words().iter().map(|word| [word.term().to_owned(), word.meaning().to_owned()]);
    if !state.setup.is_recall {
        return Record::Words(words.collect());
    }
    Record::Entries(words.zip(0..).map(|(sides, word)| (sides, state.key(word).entry)).collect())
}

/// The game, and the terms that its answers are filed under if an earlier release has saved it. `None` if the
/// records make no sense.
pub(super) fn rebuild(records: &[Record]) -> Option<(State, Vec<OldTerm>)> {
    let [Record::Head(head), words, events @ ..] = records else { return None };
    let setup = head.setup()?;
    let word = |[term, meaning]: &[String; 2]| Word::new(clean(term), clean(meaning));
    let mut old_terms = Vec::new();
    let (words, entries): (Vec<Word>, Vec<EntryId>) = match words {
        Record::Entries(entries) => entries.iter().map(|(sides, entry)| (word(sides), *entry)).unzip(),
        Record::Words(words) if head.recall => {
            let term = |sides: &[String; 2]| fold(&sides[usize::from(head.swapped)]);
            old_terms
                .extend(words.iter().map(|sides| OldTerm { word: term(sides), language: head.language }));
            words.iter().map(word).zip(old_terms.iter().map(OldTerm::id)).unzip()
        }
        Record::Words(words) => (words.iter().map(word).collect(), Vec::new()),
        _ => return None,
    };
    let filing: Filing = words.iter().map(|word| word.term().to_owned()).zip(entries).collect();
    let play = Match::from_front(words, setup.rules, setup.level, head.seed).ok()?;
    let mut state = State::new(play, setup, Rc::new(filing));
    for record in events {
        let Record::Event(event) = record else { return None };
        state.replay(event.clone())?;
    }
    Some((state, old_terms))
}
