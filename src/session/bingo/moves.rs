//! What each move of the player does: its events, and the answers that it stores.

use super::event::{Event, Refusal};
use super::recall::{self, Target};
use super::state::State;
use crate::bingo::{Rejection, Side, WordId};
use crate::grid::Cell;
use crate::store::{AnswerForm, Answered, Transaction};
use crate::study::Grade;
use crate::study::question::{Fit, Miss, Policy, Ruling};
use crate::vocabulary::clean;

pub(crate) enum Command {
    Enter {
        text: String,
        aim: Aim,
    },
    /// Calls the word of a cell. In recall it has to be typed.
    Call(Cell),
    Hint(Cell),
    /// Answers the computer's call with a cell, or with `None` for "not on my board".
    Find(Option<Cell>),
    /// Takes back the miss just made.
    Overrule,
}

/// The cell that an entry may be meant for.
#[derive(Clone, Copy, Default)]
pub(crate) enum Aim {
    #[default]
    None,
    /// The cursor happens to be there.
    Highlighted(Cell),
    Picked(Cell),
}

/// One command in the making.
pub(super) struct Move<'a> {
    pub state: &'a mut State,
    /// How long the player took over it.
    pub millis: u32,
    pub tx: &'a mut Transaction,
}

impl Move<'_> {
    pub fn make(&mut self, command: Command) {
        match command {
            Command::Enter { text, aim } if self.state.setup.is_recall => self.answer(&text, aim),
            Command::Enter { text, .. } => match self.state.play.judge(&text) {
                Ok(word) => self.state.call(word),
                Err(rejection) => self.reject(&text, rejection),
            },
            Command::Call(cell) => self.call_cell(cell),
            Command::Hint(cell) => self.hint(cell),
            Command::Find(cell) => self.find(cell),
            Command::Overrule => self.overrule(),
        }
    }

    fn call_cell(&mut self, cell: Cell) {
        let Some(word) = self.state.unmarked_at(cell) else { return };
        if self.state.is_players_turn() && !self.state.setup.is_recall {
            self.state.call(word);
        }
    }

    fn reject(&mut self, text: &str, rejection: Rejection) {
        let lost_turn = self.state.play.loses_turn(&rejection);
        let (reason, suggestion) = match rejection {
            Rejection::Empty | Rejection::OutOfTurn => return,
            Rejection::Unknown(suggestion) => (Refusal::Unknown, suggestion),
            Rejection::NotOnBoard => (Refusal::NotOnBoard, None),
            Rejection::AlreadyCalled => (Refusal::AlreadyCalled, None),
        };
        self.state.emit(Event::Rejected {
            text: clean(text).trim().to_owned(),
            reason,
            suggestion,
            lost_turn,
        });
    }

    fn answer(&mut self, text: &str, aim: Aim) {
        let (picked, highlighted) = match aim {
            Aim::None => (None, None),
            Aim::Highlighted(cell) => (None, self.state.unmarked_at(cell)),
            Aim::Picked(cell) => (self.state.unmarked_at(cell), None),
        };
        match recall::target(self.state, text, picked) {
            Target::Cell(word, fit) => self.accept(word, text, fit, picked),
            Target::Elsewhere(word) => self.state.call(word),
            Target::None(Rejection::Empty | Rejection::OutOfTurn) => {}
            Target::None(rejection) => {
                let missed = recall::missed_word(self.state, text, &rejection, picked, highlighted);
                self.reject(text, rejection);
                if let Some(word) = missed {
                    self.grade(word, text, Grade::Missed);
                }
            }
        }
    }

    fn accept(&mut self, word: WordId, text: &str, fit: Fit, picked: Option<WordId>) {
        let Ruling::Graded(_, grade) = self.state.attempt(word).judge(fit, Policy::RECALL) else { return };
        self.bring_to(picked, word);
        self.grade(word, text, grade);
        if fit != Fit::Right {
            self.state.emit(Event::Spelled { word });
        }
        self.state.call(word);
    }

    /// Two cells with one meaning look alike, so the one that the player picked is the one marked.
    fn bring_to(&mut self, picked: Option<WordId>, word: WordId) {
        let Some(picked) = picked else { return };
        if picked != word && self.state.look_alike(picked, word) {
            self.state.emit(Event::Exchanged { words: [picked, word] });
        }
    }

    fn hint(&mut self, cell: Cell) {
        let Some(word) = self.state.unmarked_at(cell) else { return };
        let mut attempt = self.state.attempt(word);
        if !self.state.setup.is_recall || !self.state.is_players_turn() || !attempt.take_hint(Policy::RECALL)
        {
            return;
        }
        self.state.emit(Event::Hinted { word });
        if attempt.is_given_away() {
            self.grade(word, "", Grade::Missed);
        }
    }

    fn find(&mut self, cell: Option<Cell>) {
        let Some(word) = self.state.asked() else { return };
        let picked = cell.and_then(|cell| self.state.unmarked_at(cell));
        if cell.is_some() && picked.is_none() {
            return;
        }
        let grade = match picked {
            Some(picked) if self.state.look_alike(picked, word) => Grade::Good,
            None if self.state.game().board(Side::Player).find(word).is_none() => Grade::Hard,
            _ => Grade::Missed,
        };
        let text = picked.map(|picked| self.state.play.word(picked).meaning().to_owned()).unwrap_or_default();
        self.bring_to(picked, word);
        self.state.call(word);
        self.grade(word, &text, grade);
    }

    /// If the miss was a typed answer of this turn, it now marks its cell.
    fn overrule(&mut self) {
        let Some((word, miss)) = self.state.just_missed() else { return };
        let Some(overruling) = Policy::RECALL.overrule(miss) else { return };
        let was_typed = matches!(miss, Miss::Typed);
        if let Some(miss) = self.state.last_miss.take() {
            self.tx.overrule(self.state.key(word), miss, overruling, None);
        }
        self.state.emit(Event::Graded { word, grade: Grade::Overruled });
        if was_typed && self.state.is_players_turn() {
            self.state.call(word);
        }
    }

    /// A word is graded once a game: typing it after a miss is copying, not recall.
    fn grade(&mut self, word: WordId, text: &str, grade: Grade) {
        if self.state.is_graded(word) {
            return;
        }
        let form = if self.state.was_asked(word) { AnswerForm::Choose } else { AnswerForm::Type };
        let id = self.tx.add_answer(Answered {
            // Picking a cell can show that a word is forgotten, but not that it is known.
            counts: grade == Grade::Missed || form == AnswerForm::Type,
            text: clean(text).trim().to_owned(),
            millis: Some(self.millis),
            ..Answered::new(self.state.key(word), form, grade)
        });
        self.state.last_miss = (grade == Grade::Missed).then_some(id);
        self.state.emit(Event::Graded { word, grade });
    }
}
