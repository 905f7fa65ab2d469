//! Calls the words of a set of cards to a class, and checks a card.

use super::error::Result;
use super::learner::Learner;
use super::turn::Turn;
use crate::bingo::cards::CardSet;
use crate::bingo::{Face, Word};
use crate::store::PrintedSet;

pub(crate) enum Command {
    /// Shows one side of the next word, or else the other side of this one.
    ShowMore,
    /// Shows both sides of the next word.
    CallWord,
    StepBack,
    /// Changes which side of a word is shown first.
    SwapSides,
    /// Takes the number of a card, as it was typed.
    Check(String),
    CloseCard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Taken,
    AllCalled,
    /// The words are not those of any printed cards.
    NoCards,
    NoSuchCard {
        cards: usize,
    },
}

/// What the class may see. It holds no word that is still to be called.
pub(crate) struct View<'a> {
    pub turn: Turn,
    /// The code on the cards, or `None` if there are none to check.
    pub code: Option<&'a str>,
    /// The words of which a side has been shown, and all.
    pub called: usize,
    pub all: usize,
    pub is_meaning_first: bool,
    /// The first side of the last word, and its second once that is shown.
    pub word: Option<(&'a str, Option<&'a str>)>,
    /// The words of which both sides have been shown, in order.
    pub history: &'a [Word],
    pub card: Option<&'a CheckedCard>,
}

pub(crate) struct CheckedCard {
    pub number: usize,
    pub face: Face<Word>,
    /// Whether the printed card shows terms, or meanings.
    pub shows_terms: bool,
}

pub(crate) struct CallerSession {
    set: CardSet,
    code: Option<String>,
    cards_show_terms: bool,
    is_meaning_first: bool,
    /// Each word takes two: one side, and then both.
    sides_shown: usize,
    card: Option<CheckedCard>,
    turn: Turn,
}

impl CallerSession {
    /// `has_cards` is false for words that were dealt just to be called. It fails if a stored set is damaged.
    pub fn new(printed: &PrintedSet, has_cards: bool, learner: &Learner) -> Result<Self> {
        Ok(Self {
            set: printed.cards()?,
            code: has_cards.then(|| printed.code.clone()),
            cards_show_terms: printed.shows_terms,
            // The class hears the side that its cards do not show.
            is_meaning_first: printed.shows_terms,
            sides_shown: 0,
            card: None,
            turn: Turn::first(learner),
        })
    }

    pub fn view(&self) -> View<'_> {
        let history = &self.set.words[..self.sides_shown / 2];
        let word = self.set.words[..self.called()].last().map(|word| {
            let (first, second) = if self.is_meaning_first {
                (word.meaning(), word.term())
            } else {
                (word.term(), word.meaning())
            };
            (first, (history.len() == self.called()).then_some(second))
        });
        View {
            turn: self.turn,
            code: self.code.as_deref(),
            called: self.called(),
            all: self.set.words.len(),
            is_meaning_first: self.is_meaning_first,
            word,
            history,
            card: self.card.as_ref(),
        }
    }

    /// It fails only if `turn` is not that of the view.
    pub fn apply(&mut self, turn: Turn, command: Command) -> Result<Reply> {
        self.turn.advance(turn)?;
        self.card = None;
        match command {
            Command::ShowMore => return Ok(self.show(self.sides_shown + 1)),
            Command::CallWord => return Ok(self.show(2 * (self.called() + 1))),
            Command::Check(number) => return Ok(self.check(&number)),
            Command::StepBack => self.sides_shown = self.sides_shown.saturating_sub(1),
            Command::SwapSides => self.is_meaning_first = !self.is_meaning_first,
            Command::CloseCard => {}
        }
        Ok(Reply::Taken)
    }

    fn called(&self) -> usize {
        self.sides_shown.div_ceil(2)
    }

    fn show(&mut self, sides: usize) -> Reply {
        if sides > 2 * self.set.words.len() {
            return Reply::AllCalled;
        }
        self.sides_shown = sides;
        Reply::Taken
    }

    fn check(&mut self, number: &str) -> Reply {
        if self.code.is_none() {
            return Reply::NoCards;
        }
        // No card has the number 0.
        let number = number.parse().unwrap_or(0);
        let Some(card) = self.set.marked(number, self.called()) else {
            return Reply::NoSuchCard { cards: self.set.cards.len() };
        };
        let face = card.face(|id| self.set.words[id as usize].clone());
        self.card = Some(CheckedCard { number, face, shows_terms: self.cards_show_terms });
        Reply::Taken
    }
}
