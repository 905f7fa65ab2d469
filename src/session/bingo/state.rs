//! All that follows from a game's events, secrets included.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::event::Event;
use super::setup::Setup;
use crate::bingo::{Game, Match, Side, WordId};
use crate::grid::Cell;
use crate::session::shelf::{Filing, key_of};
use crate::store::FactId;
use crate::study::question::{Attempt, Miss, Question};
use crate::study::{Grade, Key};

pub(super) struct State {
    pub play: Match,
    pub setup: Setup,
    /// In recall, what its answers are filed under.
    pub filing: Rc<Filing>,
    /// The fact of the last miss.
    pub last_miss: Option<FactId>,
    pub events: Vec<Event>,
    /// In recall, what else the learner has declared right for the words on their board.
    pub wordings: FxHashMap<WordId, Vec<String>>,
}

impl State {
    pub fn new(play: Match, setup: Setup, filing: Rc<Filing>) -> Self {
        Self { play, setup, filing, last_miss: None, events: Vec::new(), wordings: FxHashMap::default() }
    }

    pub fn is_players_turn(&self) -> bool {
        self.game().turn() == Some(Side::Player)
    }

    /// Adds an event, and the end of a round if it brings one.
    pub fn emit(&mut self, event: Event) {
        let rounds = self.game().rounds();
        self.push(event);
        let game = self.game();
        if game.rounds() > rounds {
            self.push(Event::Round {
                number: rounds + 1,
                player_lines: game.score(Side::Player),
                computer_lines: game.score(Side::Computer),
            });
        }
    }

    /// Calls `word` for the side whose turn it is.
    pub fn call(&mut self, word: WordId) {
        self.emit(Event::Called { by_player: self.is_players_turn(), word });
    }

    /// In recall the computer only says its word, and the call waits for the player to find the meaning.
    pub fn let_computer_move(&mut self) {
        while self.asked().is_none()
            && let Some(word) = self.play.computer_choice()
        {
            self.emit(if self.setup.is_recall {
                Event::Asked { word }
            } else {
                Event::Called { by_player: false, word }
            });
        }
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }

    fn push(&mut self, event: Event) {
        match event {
            Event::Called { word, .. } => self.play.game_mut().call(Some(word)),
            Event::Rejected { lost_turn: true, .. } => self.play.game_mut().call(None),
            Event::Exchanged { words } => self.play.game_mut().exchange(words),
            _ => {}
        }
        self.events.push(event);
    }

    /// Takes a stored event, if the rules allow it.
    pub fn replay(&mut self, event: Event) -> Option<()> {
        if !self.allows(&event) {
            return None;
        }
        let is_computers_choice = match event {
            Event::Asked { .. } => true,
            Event::Called { by_player, .. } => !by_player && !self.setup.is_recall,
            _ => false,
        };
        if is_computers_choice {
            // Thinking the move over again leaves the computer's random numbers where they were.
            self.play.computer_choice();
        }
        self.push(event);
        Some(())
    }

    fn allows(&self, event: &Event) -> bool {
        let exists = |word: WordId| (word as usize) < self.play.words().len();
        let may_call =
            |side, word| exists(word) && self.game().turn() == Some(side) && !self.game().is_called(word);
        match *event {
            Event::Called { by_player: true, word } => may_call(Side::Player, word),
            Event::Called { by_player: false, word } => may_call(Side::Computer, word),
            Event::Asked { word } => self.setup.is_recall && may_call(Side::Computer, word),
            Event::Hinted { word } | Event::Spelled { word } | Event::Graded { word, .. } => exists(word),
            Event::Rejected { .. } | Event::Round { .. } | Event::Exchanged { .. } => true,
        }
    }

    /// The computer's word, while the player has yet to find its meaning.
    pub fn asked(&self) -> Option<WordId> {
        let last = self.events.iter().rev().find_map(|event| match *event {
            Event::Asked { word } => Some(word),
            _ => None,
        });
        last.filter(|&word| !self.game().is_called(word))
    }

    pub fn was_asked(&self, word: WordId) -> bool {
        self.events.contains(&Event::Asked { word })
    }

    pub fn key(&self, word: WordId) -> Key {
        key_of(self.play.word(word), &self.filing, self.setup.direction)
    }

    pub fn question(&self, word: WordId) -> Question<'_> {
        Question::of_word(self.play.word(word)).accepting(self.wordings.get(&word).map_or(&[], Vec::as_slice))
    }

    pub fn attempt(&self, word: WordId) -> Attempt {
        Attempt::after_hints(self.events.iter().filter(|&event| *event == Event::Hinted { word }).count())
    }

    /// Whether the cells of two words show the same meaning.
    pub fn look_alike(&self, first: WordId, second: WordId) -> bool {
        self.question(first).has_clue_of(self.question(second))
    }

    pub fn is_graded(&self, word: WordId) -> bool {
        self.events.iter().any(|event| matches!(*event, Event::Graded { word: graded, .. } if graded == word))
    }

    /// The words missed and not overruled, in order.
    pub fn missed(&self) -> Vec<WordId> {
        let mut missed = Vec::new();
        for event in &self.events {
            match *event {
                Event::Graded { word, grade: Grade::Missed } => missed.push(word),
                Event::Graded { word, grade: Grade::Overruled } => missed.retain(|&other| other != word),
                _ => {}
            }
        }
        missed
    }

    /// The word whose miss is the last thing that the player did, and how it was missed.
    pub fn just_missed(&self) -> Option<(WordId, Miss)> {
        let is_players = |event: &Event| !matches!(event, Event::Asked { .. } | Event::Round { .. });
        let last = self.events.iter().rposition(is_players)?;
        let Event::Graded { word, grade: Grade::Missed } = self.events[last] else { return None };
        let miss = match self.events[..last].last() {
            _ if self.was_asked(word) => Miss::Picked,
            Some(Event::Rejected { .. }) => Miss::Typed,
            _ => Miss::Unanswered,
        };
        Some((word, miss))
    }

    pub fn unmarked_at(&self, cell: Cell) -> Option<WordId> {
        self.game().board(Side::Player).word(cell).filter(|&word| !self.game().is_called(word))
    }
}
