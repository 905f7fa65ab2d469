//! A game from its deal to its end: it takes commands, and keeps the store and the view in step.

use std::rc::Rc;
use std::time::Duration;

use super::moves::{Command, Move};
use super::recall::{self, Target};
use super::record;
use super::setup::Setup;
use super::state::State;
use super::view::View;
use crate::bingo::{self, Rejection, Side, Word, WordId};
use crate::grid::Cell;
use crate::session::shelf::{Filing, ListHistory, OpenList};
use crate::session::{Learner, Result, Turn};
use crate::store::{SaveId, SaveKind, Slot, Transaction};
use crate::study::question::Fit;
use crate::vocabulary::Direction;
use crate::vocabulary::grade;

/// What Enter would do with the text so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Readiness {
    Call,
    /// It would be a call with a syllable that an input method has yet to send.
    AwaitsSyllable,
    NoCall,
}

/// The round in which another call would have done most.
pub(crate) struct Review {
    pub round: usize,
    /// `None` for a lost turn.
    pub called: Option<String>,
    pub better: String,
    pub chance: f64,
    pub better_chance: f64,
}

pub(crate) struct BingoSession {
    state: State,
    view: View,
    /// The words as they were before the deal, to deal the next game from.
    words: Vec<Word>,
    /// Only a game that can be continued has one.
    slot: Option<Slot>,
    learner: Learner,
    /// When the player last moved, in the clock's ticks.
    moved_at: Duration,
}

impl BingoSession {
    /// Deals from the words of `list` that are in use. It fails if they cannot fill a board.
    pub fn of_list(list: &OpenList, setup: Setup, learner: &Learner) -> Result<Self> {
        let filing =
            if setup.is_recall { take_in(list, setup.direction, learner)? } else { Filing::default() };
        Self::deal(list.words_in_use(setup.direction), setup, Rc::new(filing), learner)
    }

    pub fn deal(words: Vec<Word>, setup: Setup, filing: Rc<Filing>, learner: &Learner) -> Result<Self> {
        let state = State::new(setup.deal(words.clone(), &filing, learner)?, setup, filing);
        Self::start(state, words, None, learner)
    }

    /// Saves the game at each of the player's moves from now on.
    pub fn kept(self) -> Self {
        Self { slot: Some(Slot::new(&self.learner.store, SaveKind::Bingo)), ..self }
    }

    /// `None` if the game is damaged, or another copy has taken it meanwhile.
    pub fn resume(id: SaveId, learner: &Learner) -> Result<Option<Self>> {
        let store = &learner.store;
        let rebuild = |records: Vec<_>, _| record::rebuild(&records);
        let resumed = learner.transact(|tx| Slot::resume(store, SaveKind::Bingo, id, rebuild, tx))?;
        let Some((slot, (mut state, old_terms))) = resumed else { return Ok(None) };
        if !old_terms.is_empty() {
            learner.write(|tx| tx.add_old_terms(old_terms));
        }
        if let Some((word, _)) = state.just_missed() {
            state.last_miss = store.last_miss(state.key(word))?;
        }
        let words = state.play.words().to_vec();
        Self::start(state, words, Some(slot), learner).map(Some)
    }

    /// Another game like this one. A game with a seed is followed by that of the next seed.
    pub fn again(&self) -> Result<Self> {
        let setup =
            Setup { seed: self.state.setup.seed.map(|seed| seed.wrapping_add(1)), ..self.state.setup };
        Ok(Self::deal(self.words.clone(), setup, Rc::clone(&self.state.filing), &self.learner)?.kept())
    }

    fn start(mut state: State, words: Vec<Word>, slot: Option<Slot>, learner: &Learner) -> Result<Self> {
        if state.setup.is_recall {
            state.play.index_terms();
            for word in state.play.unmarked() {
                state.wordings.insert(word, learner.store.accepted_wordings(state.key(word))?);
            }
        }
        let turn = Turn::first(learner);
        let mut session = Self {
            view: View::of(&state, turn, None),
            state,
            words,
            slot,
            learner: learner.clone(),
            moved_at: learner.clock.ticks(),
        };
        learner.write(|tx| session.settle(tx));
        session.update_view();
        Ok(session)
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// The pool, and then the rest of the list.
    #[cfg(test)]
    pub fn list(&self) -> Vec<Word> {
        self.state.play.words().to_vec()
    }

    pub fn readiness(&self, text: &str) -> Readiness {
        let play = &self.state.play;
        if self.state.setup.is_recall {
            let awaits_syllable = |word| self.state.question(word).awaits_syllable(text);
            return match recall::target(&self.state, text, None) {
                Target::Cell(_, Fit::Right | Fit::Synonym) => Readiness::Call,
                _ if play.unmarked().any(awaits_syllable) => Readiness::AwaitsSyllable,
                _ => Readiness::NoCall,
            };
        }
        match play.judge(text) {
            Ok(_) => Readiness::Call,
            Err(Rejection::Unknown(_)) if play.awaits_syllable(text) => Readiness::AwaitsSyllable,
            Err(_) => Readiness::NoCall,
        }
    }

    /// An unmarked cell of the player's that has this meaning. The one being asked goes first.
    pub fn cell_meaning(&self, text: &str) -> Option<Cell> {
        let means = |&word: &WordId| grade::is_right(text, self.state.play.word(word).meaning());
        let words = self.state.asked().into_iter().chain(self.state.play.unmarked());
        words.filter(means).find_map(|word| self.state.game().board(Side::Player).find(word))
    }

    /// `None` until the end, and if no other call would have made a clear difference.
    pub fn review(&self) -> Option<Review> {
        self.view.outcome?;
        let play = &self.state.play;
        let review = bingo::review::review(play.game(), play.level(), play.seed())?;
        let term = |word: WordId| play.word(word).term().to_owned();
        Some(Review {
            round: review.round,
            called: review.called.map(term),
            better: term(review.better),
            chance: review.chance,
            better_chance: review.better_chance,
        })
    }

    /// Makes the player's move, and the computer's reply. It fails only if `turn` is not that of the view.
    pub fn apply(&mut self, turn: Turn, command: Command) -> Result<()> {
        self.view.turn.advance(turn)?;
        let learner = self.learner.clone();
        let millis = learner.clock.millis_since(std::mem::replace(&mut self.moved_at, learner.clock.ticks()));
        learner.write(|tx| {
            Move { state: &mut self.state, millis, tx }.make(command);
            self.settle(tx);
        });
        self.update_view();
        Ok(())
    }

    /// Lets the computer move, and then saves the game, or deletes its save if it is over.
    fn settle(&mut self, tx: &mut Transaction) {
        self.state.let_computer_move();
        match &mut self.slot {
            Some(slot) if self.state.game().outcome().is_some() => slot.discard(tx),
            Some(slot) if !self.state.events.is_empty() => record::save(&self.state, slot, tx),
            _ => {}
        }
    }

    /// The first time that it finds the game over, it adds the result to score.txt.
    fn update_view(&mut self) {
        let add_result = || Some(self.learner.score_file.add(self.state.game().outcome()?));
        let record = self.view.record.take().or_else(add_result);
        self.view = View::of(&self.state, self.view.turn, record);
    }
}

/// Stores what the list has brought along, and gives what its answers are filed under.
fn take_in(list: &OpenList, direction: Direction, learner: &Learner) -> Result<Filing> {
    let mut history = ListHistory::of(list, learner)?;
    learner.write(|tx| {
        list.keep_file(tx);
        history.take_in(tx);
    });
    Ok(history.filing(list, direction))
}
