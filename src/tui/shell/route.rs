//! The places that a screen can lead to, so that screens need not know each other.

use std::path::PathBuf;

use crate::class::Code;
use crate::minesweeper::drill::Rung;
use crate::minesweeper::position::Position;
use crate::minesweeper::replay::Replay;
use crate::minesweeper::results::League;
use crate::session::bingo::BingoSession;
use crate::session::mines::{Board, MinesSession};
use crate::session::progress::Progress;
use crate::session::shelf::OpenList;
use crate::session::study::StudySession;
use crate::session::{PrintedSet, Recovery, Source};
use crate::web;

pub(crate) enum Route {
    Home,
    Bingo(Box<BingoSession>),
    Study(Box<StudySession>),
    /// The offer to keep on the shelf what the command line has named.
    Keep(Vec<OpenList>),
    Progress(Vec<Progress>),
    /// For cards that have been made.
    Caller(Box<PrintedSet>),
    /// For words that no cards were made from, with the sets on offer in their place.
    LooseCaller {
        set: Box<PrintedSet>,
        printed: Vec<PrintedSet>,
    },
    Mines {
        board: Board,
        watch: bool,
    },
    SavedMines(Box<MinesSession>),
    Review(Replay),
    /// Of a folder of replays, or else of the player's own games.
    Habits(Option<PathBuf>),
    Position(Position),
    /// With any rungs, it is a sprint of those.
    Drills(Vec<Rung>),
    /// With none, those of the game that was played last.
    Times(Option<League>),
    Shelf,
    /// The preview of how a file is read.
    Reading(Source),
    Words(Source),
    /// Export, import and sync.
    Data,
    /// With the settings of the server that it would start.
    Phone(Box<web::Settings>),
    /// The running server has opened that class's room.
    Lesson(Code),
    ClassReport(Code),
    Profiles,
    Recovery(Recovery),
}
