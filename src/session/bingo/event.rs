//! What happens in a game. Events are also its stored form.

use serde::{Deserialize, Serialize};

use crate::bingo::WordId;
use crate::study::Grade;

/// Why an entry was turned down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refusal {
    Unknown,
    NotOnBoard,
    AlreadyCalled,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Event {
    Called {
        by_player: bool,
        word: WordId,
    },
    Rejected {
        text: String,
        reason: Refusal,
        suggestion: Option<String>,
        lost_turn: bool,
    },
    Round {
        number: usize,
        player_lines: usize,
        computer_lines: usize,
    },
    /// The computer has said its word, and waits for the player to find the meaning.
    Asked {
        word: WordId,
    },
    Hinted {
        word: WordId,
    },
    /// The term of a word was shown, as the player's answer was not quite it.
    Spelled {
        word: WordId,
    },
    Graded {
        word: WordId,
        grade: Grade,
    },
    /// Two of the player's words with one meaning changed places.
    Exchanged {
        words: [WordId; 2],
    },
}
