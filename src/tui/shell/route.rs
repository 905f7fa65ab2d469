//! The places that a screen can lead to, so that screens need not know each other.

use crate::bingo::Word;
use crate::bingo::cards::CardSet;
use crate::minesweeper::Config;
use crate::session::bingo::BingoSession;
use crate::session::mines::{Board, MinesSession};
use crate::store::Source;
use crate::study::Track;

pub(crate) enum Route {
    Home,
    Bingo(Box<BingoSession>, Vec<Word>),
    Progress {
        name: String,
        words: Vec<Word>,
        track: Track,
    },
    Caller {
        set: CardSet,
        seed: u64,
        cards_show_terms: bool,
    },
    Mines {
        board: Board,
        watch: bool,
    },
    SavedMines(Box<MinesSession>),
    Times(Config),
    Shelf,
    /// The preview of how a file is read.
    Reading(Source),
    Words(Source),
}
