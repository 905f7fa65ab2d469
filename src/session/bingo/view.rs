//! What the player may see of a game.

use super::event::{Event, Refusal};
use super::setup::Setup;
use super::state::State;
use crate::bingo::{BySide, Face, Outcome, Side, Word, WordId};
use crate::grid::Cell;
use crate::session::Turn;
use crate::store::score;
use crate::study::Grade;

/// A word as far as it may be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shown {
    /// In recall, a term is secret until it is called.
    pub term: Option<String>,
    /// With a secret term blanked out.
    pub meaning: String,
    /// What hints have shown of the term.
    pub hint: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Called { by: Side, word: Word },
    Rejected { text: String, reason: Refusal, suggestion: Option<String>, lost_turn: bool },
    Round { number: usize, lines: BySide<usize> },
    Asked { term: String },
    Hinted { cell: Option<Cell>, word: Shown },
    Spelled { term: String },
    Graded { grade: Grade, word: Shown, was_asked: bool },
}

pub(crate) struct View {
    pub turn: Turn,
    pub setup: Setup,
    pub seed: u64,
    pub boards: BySide<Face<Shown>>,
    pub calls: usize,
    pub log: Vec<News>,
    /// The computer's term, while the player has yet to find its meaning.
    pub asked: Option<String>,
    pub missed: Vec<Shown>,
    pub can_overrule: bool,
    pub outcome: Option<Outcome>,
    /// After the end, the new record or why there is none.
    pub record: Option<Result<score::Record, score::Error>>,
}

impl View {
    pub(super) fn of(state: &State, turn: Turn, record: Option<Result<score::Record, score::Error>>) -> Self {
        let game = state.game();
        Self {
            turn,
            setup: state.setup,
            seed: state.play.seed(),
            boards: BySide::new(|side| game.board(side).face(|word| shown(state, word))),
            calls: game.calls().len(),
            log: state.events.iter().filter_map(|event| news(state, event)).collect(),
            asked: state.asked().map(|word| state.play.word(word).term().to_owned()),
            missed: state.missed().into_iter().map(|word| shown(state, word)).collect(),
            can_overrule: state.just_missed().is_some(),
            outcome: game.outcome(),
            record,
        }
    }
}

fn shown(state: &State, id: WordId) -> Shown {
    let word = state.play.word(id);
    let hint = state.question(id).hint(state.attempt(id));
    let game = state.game();
    if state.setup.is_recall && game.outcome().is_none() && !game.is_called(id) {
        return Shown { term: None, meaning: state.question(id).clue(), hint };
    }
    Shown { term: Some(word.term().to_owned()), meaning: word.meaning().to_owned(), hint }
}

fn news(state: &State, event: &Event) -> Option<News> {
    let term = |word: WordId| state.play.word(word).term().to_owned();
    Some(match event.clone() {
        Event::Called { by_player, word } => News::Called {
            by: if by_player { Side::Player } else { Side::Computer },
            word: state.play.word(word).clone(),
        },
        Event::Rejected { text, reason, suggestion, lost_turn } => {
            News::Rejected { text, reason, suggestion, lost_turn }
        }
        Event::Round { number, player_lines, computer_lines } => {
            News::Round { number, lines: BySide { player: player_lines, computer: computer_lines } }
        }
        Event::Asked { word } => News::Asked { term: term(word) },
        Event::Hinted { word } => {
            News::Hinted { cell: state.game().board(Side::Player).find(word), word: shown(state, word) }
        }
        Event::Spelled { word } => News::Spelled { term: term(word) },
        Event::Graded { word, grade } => {
            News::Graded { grade, word: shown(state, word), was_asked: state.was_asked(word) }
        }
        Event::Exchanged { .. } => return None,
    })
}
