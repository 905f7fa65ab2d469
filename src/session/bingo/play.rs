//! Turns the player's commands into events, and keeps the store in step.

use super::event::{Event, Refusal};
use super::record;
use super::setup::Setup;
use super::state::{State, WHOLE_TERM};
use super::view::View;
use crate::bingo::recall::{self, Judgement};
use crate::bingo::{self, Rejection, Side, Word, WordId};
use crate::grid::Cell;
use crate::session::learner::Learner;
use crate::store::{SaveId, SaveKind, Slot};
use crate::study::{Answer, Grade, Key};
use crate::vocabulary::clean;
use crate::vocabulary::grade::{Verdict, grade};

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
    /// Only a game that can be continued has one.
    slot: Option<Slot>,
    learner: Learner,
}

impl BingoSession {
    pub fn new(words: Vec<Word>, setup: Setup, learner: &Learner) -> Result<Self, bingo::Error> {
        let state = State { play: setup.deal(words, learner)?, setup, events: Vec::new() };
        Ok(Self::start(state, None, learner))
    }

    /// Saves the game at each of the player's moves from now on.
    pub fn kept(self) -> Self {
        let slot = Slot::new(&self.learner.store, SaveKind::Bingo);
        Self { slot: Some(slot), ..self }
    }

    pub fn resume(id: SaveId, learner: &Learner) -> Option<Self> {
        let store = &learner.store;
        let rebuild = |records: Vec<_>, _| record::rebuild(&records);
        let (slot, state) =
            store.or_warn(store.transact(|tx| Slot::resume(store, SaveKind::Bingo, id, rebuild, tx)))??;
        Some(Self::start(state, Some(slot), learner))
    }

    fn start(state: State, slot: Option<Slot>, learner: &Learner) -> Self {
        if state.setup.is_recall {
            state.play.index_terms();
        }
        let mut session = Self { view: View::of(&state, None), state, slot, learner: learner.clone() };
        session.settle();
        session
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// The whole list, to deal the next game from.
    pub fn list(&self) -> Vec<Word> {
        self.state.play.words().to_vec()
    }

    pub fn readiness(&self, text: &str) -> Readiness {
        let play = &self.state.play;
        if self.state.setup.is_recall {
            return match recall::judge(play, text, None) {
                Judgement::Right(_) => Readiness::Call,
                _ if recall::awaits_syllable(play, text) => Readiness::AwaitsSyllable,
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
        let means = |&word: &WordId| grade(text, self.state.play.word(word).meaning()) == Verdict::Right;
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

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Enter { text, aim } if self.state.setup.is_recall => self.answer(&text, aim),
            Command::Enter { text, .. } => match self.state.play.judge(&text) {
                Ok(word) => self.call(word),
                Err(rejection) => self.reject(&text, rejection),
            },
            Command::Call(cell) => self.call_cell(cell),
            Command::Hint(cell) => self.hint(cell),
            Command::Find(cell) => self.find(cell),
            Command::Overrule => self.overrule(),
        }
        self.settle();
    }

    /// Lets the computer move, and then saves the game or records its end.
    fn settle(&mut self) {
        while self.state.asked().is_none()
            && let Some(word) = self.state.play.computer_choice()
        {
            if self.state.setup.is_recall {
                self.emit(Event::Asked { word });
            } else {
                self.call(word);
            }
        }
        let outcome = self.state.game().outcome();
        match &mut self.slot {
            Some(slot) if outcome.is_some() => self.learner.store.queue(|tx| slot.discard(tx)),
            Some(slot) if !self.state.events.is_empty() => {
                self.learner.store.queue(|tx| record::save(&self.state, slot, tx))
            }
            _ => {}
        }
        self.learner.store.commit();
        let record = self.view.record.take().or_else(|| Some(self.learner.score_file.add(outcome?)));
        self.view = View::of(&self.state, record);
    }

    fn emit(&mut self, event: Event) {
        let rounds = self.state.game().rounds();
        self.state.push(event);
        let game = self.state.game();
        if game.rounds() > rounds {
            self.state.push(Event::Round {
                number: rounds + 1,
                player_lines: game.score(Side::Player),
                computer_lines: game.score(Side::Computer),
            });
        }
    }

    fn is_players_turn(&self) -> bool {
        self.state.game().turn() == Some(Side::Player)
    }

    fn call(&mut self, word: WordId) {
        self.emit(Event::Called { by_player: self.is_players_turn(), word });
    }

    fn call_cell(&mut self, cell: Cell) {
        let Some(word) = self.state.unmarked_at(cell) else { return };
        if self.is_players_turn() && !self.state.setup.is_recall {
            self.call(word);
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
        self.emit(Event::Rejected { text: clean(text).trim().to_owned(), reason, suggestion, lost_turn });
    }

    fn answer(&mut self, text: &str, aim: Aim) {
        let (aim, highlighted) = match aim {
            Aim::None => (None, None),
            Aim::Highlighted(cell) => (None, self.state.unmarked_at(cell)),
            Aim::Picked(cell) => (self.state.unmarked_at(cell), None),
        };
        match recall::judge(&self.state.play, text, aim) {
            Judgement::Right(word) => self.accept(text, word, aim, Grade::Good),
            Judgement::Slip(word) => self.accept(text, word, aim, Grade::Hard),
            Judgement::Elsewhere(word) => self.call(word),
            Judgement::Wrong(Rejection::Empty | Rejection::OutOfTurn) => {}
            Judgement::Wrong(rejection) => {
                let meant = aim.or_else(|| recall::nearly_spelled(&self.state.play, text, &rejection));
                let meant = meant.or(highlighted.filter(|_| rejection != Rejection::AlreadyCalled));
                self.reject(text, rejection);
                if let Some(word) = meant {
                    self.grade_once(word, Grade::Missed);
                }
            }
        }
    }

    fn accept(&mut self, text: &str, word: WordId, aim: Option<WordId>, earned: Grade) {
        self.bring_to(aim, word);
        self.grade_once(word, if self.state.hints(word) > 0 { Grade::Hard } else { earned });
        if recall::verdict_for(text, self.state.play.word(word)) != Verdict::Right {
            self.emit(Event::Spelled { word });
        }
        self.call(word);
    }

    /// Two cells with one meaning look alike, so the one that the player picked is the one marked.
    fn bring_to(&mut self, aim: Option<WordId>, word: WordId) {
        let Some(aim) = aim else { return };
        if aim != word && recall::share_meaning(&self.state.play, aim, word) {
            self.emit(Event::Exchanged { words: [aim, word] });
        }
    }

    fn hint(&mut self, cell: Cell) {
        let Some(word) = self.state.unmarked_at(cell) else { return };
        if !self.state.setup.is_recall || !self.is_players_turn() || self.state.hints(word) >= WHOLE_TERM {
            return;
        }
        self.emit(Event::Hinted { word });
        if self.state.hints(word) == WHOLE_TERM {
            self.grade_once(word, Grade::Missed);
        }
    }

    fn find(&mut self, cell: Option<Cell>) {
        let Some(word) = self.state.asked() else { return };
        let picked = cell.and_then(|cell| self.state.unmarked_at(cell));
        if cell.is_some() && picked.is_none() {
            return;
        }
        let grade = match picked {
            Some(picked) if recall::share_meaning(&self.state.play, picked, word) => Grade::Good,
            None if self.state.game().board(Side::Player).find(word).is_none() => Grade::Hard,
            _ => Grade::Missed,
        };
        self.bring_to(picked, word);
        self.call(word);
        self.grade_once(word, grade);
    }

    /// If the miss was a typed answer of this turn, it now marks its cell.
    fn overrule(&mut self) {
        let Some(word) = self.state.just_missed() else { return };
        let was_typed = matches!(
            self.state.events[..],
            [.., Event::Rejected { .. }, Event::Graded { word: last, .. }] if last == word
        );
        self.store_grade(word, Grade::Overruled);
        if was_typed && self.is_players_turn() {
            self.call(word);
        }
    }

    /// Typing a word after a miss is copying, not recall.
    fn grade_once(&mut self, word: WordId, grade: Grade) {
        if !self.state.is_graded(word) {
            self.store_grade(word, grade);
        }
    }

    fn store_grade(&mut self, word: WordId, grade: Grade) {
        // Picking a cell can show that a word is forgotten, but not that it is known.
        let stored = match grade {
            _ if !self.state.events.contains(&Event::Asked { word }) => Some(grade),
            Grade::Missed => Some(grade),
            Grade::Overruled => Some(Grade::Withdrawn),
            _ => None,
        };
        if let Some(grade) = stored {
            let key = Key::of(self.state.play.word(word), self.state.setup.track);
            self.learner.store.add_answer(key, Answer { grade, day: self.learner.clock.today() });
        }
        self.emit(Event::Graded { word, grade });
    }
}
