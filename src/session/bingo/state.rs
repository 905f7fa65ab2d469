//! All that follows from a game's events, secrets included.

use super::event::Event;
use super::setup::Setup;
use crate::bingo::{Game, Match, Side, WordId};
use crate::grid::Cell;
use crate::study::Grade;

/// The second hint is the whole term.
pub(super) const WHOLE_TERM: usize = 2;

pub(super) struct State {
    pub play: Match,
    pub setup: Setup,
    pub events: Vec<Event>,
}

impl State {
    pub fn game(&self) -> &Game {
        self.play.game()
    }

    pub fn push(&mut self, event: Event) {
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

    pub fn hints(&self, word: WordId) -> usize {
        self.events.iter().filter(|&event| *event == Event::Hinted { word }).count()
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

    /// The word whose miss is the last thing that the player did.
    pub fn just_missed(&self) -> Option<WordId> {
        let is_players = |event: &&Event| !matches!(event, Event::Asked { .. } | Event::Round { .. });
        match self.events.iter().rfind(is_players)? {
            &Event::Graded { word, grade: Grade::Missed } => Some(word),
            _ => None,
        }
    }

    pub fn unmarked_at(&self, cell: Cell) -> Option<WordId> {
        self.game().board(Side::Player).word(cell).filter(|&word| !self.game().is_called(word))
    }
}
