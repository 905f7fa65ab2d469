//! A Bingo game in play. Its state follows from its events, which are also its log and its save.

use std::path::Path;
use std::rc::Rc;

use super::lesson::{Event, FORMAT, OPENING_RECORDS, Record, Refusal, Setup};
use crate::bingo::{self, Game, Match, Rejection, Side, Word, WordId};
use crate::grid::Cell;
use crate::recall::grade::{self, Verdict};
use crate::store::Store;
use crate::store::saves::Slot;
use crate::store::score::{self, ScoreFile};
use crate::text;
use crate::vocabulary::clean;

pub(crate) struct BingoSession {
    pub(super) play: Match,
    pub setup: Setup,
    events: Vec<Event>,
    pub(super) slot: Slot<Record>,
    /// Whether the game is kept on disk so that it can be continued.
    is_kept: bool,
    score_file: ScoreFile,
    /// After the end, the new record or why there is none.
    pub record: Option<Result<score::Record, String>>,
}

impl BingoSession {
    pub fn new(
        words: Vec<Word>,
        setup: Setup,
        store: Rc<Store>,
        score_file: ScoreFile,
    ) -> Result<Self, bingo::Error> {
        let play = setup.deal(words, &store)?;
        let slot = Slot::new(store, FORMAT);
        let mut session =
            Self { play, setup, events: Vec::new(), slot, is_kept: false, score_file, record: None };
        session.advance();
        Ok(session)
    }

    /// Saves the game at each of the player's moves from now on.
    pub fn kept(self) -> Self {
        Self { is_kept: true, ..self }
    }

    pub fn resume(path: &Path, store: Rc<Store>, score_file: ScoreFile) -> Option<Self> {
        let (slot, (play, setup, events)) = Slot::resume(store, FORMAT, path, |records| {
            let (mut play, setup, records) = Record::reopen(records)?;
            let events = records.iter().map(|record| match record {
                Record::Event(event) => replay(&mut play, event, setup.recall).map(|()| event.clone()),
                _ => None,
            });
            let events = events.collect::<Option<Vec<Event>>>()?;
            Some((play, setup, events))
        })?;
        let mut session = Self { play, setup, events, slot, is_kept: true, score_file, record: None };
        session.advance();
        Some(session)
    }

    pub fn play(&self) -> &Match {
        &self.play
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    /// Plays what the player typed. `cursor` is the cell that they have picked, if any.
    pub fn enter(&mut self, text: &str, cursor: Option<Cell>) {
        match self.play.judge(text) {
            _ if self.setup.recall => self.answer(text, cursor),
            Ok(word) => self.call(word),
            Err(rejection) => self.reject(text, rejection),
        }
        self.advance();
    }

    /// Whether `text` is a call as it stands, with no slip.
    pub fn accepts(&self, text: &str) -> bool {
        if self.setup.recall {
            matches!(grade::grade(&self.play, text, None), Verdict::Right(_))
        } else {
            self.play.judge(text).is_ok()
        }
    }

    /// Whether `text` is no call yet, but would be with a syllable that is still on its way.
    pub fn awaits_syllable(&self, text: &str) -> bool {
        if !self.setup.recall {
            return matches!(self.play.judge(text), Err(Rejection::Unknown(_)))
                && self.play.awaits_syllable(text);
        }
        !self.accepts(text) && grade::awaits_syllable(&self.play, text)
    }

    pub(super) fn call(&mut self, word: WordId) {
        self.emit(Event::Called { by_player: self.game().turn() == Some(Side::Player), word });
    }

    pub(super) fn reject(&mut self, text: &str, rejection: Rejection) {
        let lost_turn = self.play.loses_turn(&rejection);
        let (reason, suggestion) = match rejection {
            Rejection::Empty | Rejection::OutOfTurn => return,
            Rejection::Unknown(suggestion) => (Refusal::Unknown, suggestion),
            Rejection::NotOnBoard => (Refusal::NotOnBoard, None),
            Rejection::AlreadyCalled => (Refusal::AlreadyCalled, None),
        };
        self.emit(Event::Rejected { text: clean(text).trim().to_owned(), reason, suggestion, lost_turn });
    }

    pub(super) fn emit(&mut self, event: Event) {
        let rounds = self.game().rounds();
        apply(&mut self.play, &event);
        self.events.push(event);
        if self.game().rounds() > rounds {
            let [player_lines, computer_lines] =
                [Side::Player, Side::Computer].map(|side| self.game().score(side));
            self.emit(Event::Round { number: rounds + 1, player_lines, computer_lines });
        }
    }

    /// Lets the computer move, and then saves the game or records its end.
    pub(super) fn advance(&mut self) {
        while self.asked().is_none()
            && let Some(word) = self.play.computer_choice()
        {
            if self.setup.recall { self.emit(Event::Asked { word }) } else { self.call(word) }
        }
        match self.game().outcome() {
            Some(outcome) if self.record.is_none() => {
                self.slot.discard();
                self.record = Some(self.score_file.add(outcome));
            }
            None if self.is_kept && !self.events.is_empty() => self.save(),
            _ => {}
        }
    }

    fn save(&mut self) {
        if self.slot.len() == 0 {
            self.slot.extend(Record::opening(&self.play, self.setup));
        }
        let unsaved = &self.events[self.slot.len() - OPENING_RECORDS..];
        self.slot.extend(unsaved.iter().cloned().map(Record::Event));
        self.slot.save(None);
    }

    /// An event as a line for the player, if it is one that they are told of.
    pub fn describe(&self, event: &Event) -> Option<String> {
        let word = |id: WordId| (self.play.word(id).term(), self.play.word(id).meaning());
        Some(match *event {
            Event::Called { by_player: true, word: id } => text::you_called(word(id).0, word(id).1),
            Event::Called { by_player: false, word: id } => text::computer_called(word(id).0, word(id).1),
            Event::Rejected { ref text, reason, ref suggestion, lost_turn } => {
                describe_rejection(text, reason, suggestion.as_deref(), lost_turn)
            }
            Event::Round { number, player_lines, computer_lines } => {
                text::round_ended(number, player_lines, computer_lines)
            }
            Event::Spelled { word: id } => text::spelled(word(id).0),
            Event::Graded { word: id, grade } => return self.describe_grade(id, grade),
            Event::Asked { .. } | Event::Hinted { .. } | Event::Exchanged { .. } => return None,
        })
    }

    pub fn describe_review(&self) -> String {
        let Some(review) = bingo::review::review(self.game(), self.play.level(), self.play.seed()) else {
            return text::review_none();
        };
        let called = review
            .called
            .map_or_else(text::review_lost_turn, |id| format!("\"{}\"", self.play.word(id).term()));
        let [before, after] =
            [review.chance, review.better_chance].map(|chance| format!("{:.0}%", 100.0 * chance));
        text::review_found(review.round, self.play.word(review.better).term(), called, before, after)
    }
}

fn describe_rejection(entry: &str, reason: Refusal, suggestion: Option<&str>, lost_turn: bool) -> String {
    let entry = clean(&entry.chars().take(40).collect::<String>()).into_owned();
    let cause = match reason {
        Refusal::Unknown => text::rejected_unknown(entry),
        Refusal::NotOnBoard => text::rejected_not_on_board(entry),
        Refusal::AlreadyCalled => text::rejected_already_called(entry),
    };
    let parts =
        [Some(cause), suggestion.map(|term| text::suggestion(clean(term))), lost_turn.then(text::turn_lost)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn apply(play: &mut Match, event: &Event) {
    match *event {
        Event::Called { word, .. } => play.game_mut().call(Some(word)),
        Event::Rejected { lost_turn: true, .. } => play.game_mut().call(None),
        Event::Exchanged { words } => play.game_mut().exchange(words),
        _ => {}
    }
}

/// Applies a stored event, if the rules allow it.
fn replay(play: &mut Match, event: &Event, recall: bool) -> Option<()> {
    let exists = |word: WordId| (word as usize) < play.words().len();
    let may_call = |side: Side, word: WordId| {
        exists(word) && play.game().turn() == Some(side) && !play.game().is_called(word)
    };
    let is_allowed = match *event {
        Event::Called { by_player, word } => {
            may_call(if by_player { Side::Player } else { Side::Computer }, word)
        }
        Event::Asked { word } => recall && may_call(Side::Computer, word),
        Event::Hinted { word } | Event::Spelled { word } | Event::Graded { word, .. } => exists(word),
        Event::Rejected { .. } | Event::Round { .. } | Event::Exchanged { .. } => true,
    };
    if !is_allowed {
        return None;
    }
    // The computer thinks each move over again, to leave its random numbers where they were.
    if matches!((event, recall), (Event::Asked { .. }, _) | (Event::Called { by_player: false, .. }, false)) {
        play.computer_choice();
    }
    apply(play, event);
    Some(())
}
