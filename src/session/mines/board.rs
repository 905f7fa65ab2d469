//! Where the mines of a new game come from, and the files that hold boards, games and positions.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::calendar::Day;
use crate::minesweeper::position::{self, Parser, Position};
use crate::minesweeper::replay::{self, Replay};
use crate::minesweeper::share::GameId;
use crate::minesweeper::{Config, Field, mbf};

/// The largest board, with room to spare.
const MAX_POSITION_BYTES: usize = 2 << 20;

#[derive(Clone, Debug)]
pub(crate) enum Board {
    /// Laid at the first click, from the seed if there is one.
    Random(Config, Option<u64>),
    Shared(GameId),
    Daily(Day),
    Given(Field),
    /// It goes on after these moves.
    Begun(Replay),
    /// Against the ghost of that game.
    Race(Replay),
}

impl Board {
    /// `None` unless the board comes with its first click, as a shared or a daily one does.
    pub fn id(&self) -> Option<GameId> {
        match *self {
            Self::Shared(id) => Some(id),
            Self::Daily(day) => Some(GameId::daily(day)),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub(crate) enum FileError {
    Io(PathBuf, io::Error),
    /// A folder with more replays than this.
    TooMany(PathBuf, usize),
    Mbf(PathBuf, mbf::Fault),
    Replay(PathBuf, replay::Fault),
    /// With its line.
    Position(PathBuf, usize, position::Fault),
}

/// Reads up to a byte more than `most`, so that the caller can tell that a file is too long.
fn read(path: &Path, most: usize) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let read = match path == Path::new("-") {
        true => io::stdin().take(most as u64 + 1).read_to_end(&mut bytes),
        false => File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes)),
    };
    read.map(|_| bytes).map_err(|error| FileError::Io(path.to_owned(), error))
}

pub(crate) fn read_mbf(path: &Path) -> Result<Field, FileError> {
    mbf::read(&read(path, 2 * mbf::MAX_BYTES)?).map_err(|fault| FileError::Mbf(path.to_owned(), fault))
}

pub(crate) fn read_replay(path: &Path) -> Result<Replay, FileError> {
    Replay::read(&read(path, replay::MAX_BYTES)?).map_err(|fault| FileError::Replay(path.to_owned(), fault))
}

/// The first position of the file.
pub(crate) fn read_position(path: &Path) -> Result<Position, FileError> {
    let bytes = read(path, MAX_POSITION_BYTES)?;
    let mut parser = Parser::default();
    let first = String::from_utf8_lossy(&bytes).lines().flat_map(|line| parser.push(line)).next();
    let parsed = first.or_else(|| parser.finish()).unwrap_or(Err((1, position::Fault::Header)));
    parsed.map_err(|(line, fault)| FileError::Position(path.to_owned(), line, fault))
}
