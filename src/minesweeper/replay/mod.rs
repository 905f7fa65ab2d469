//! A game as its timed moves, and the files of other programs that hold one.

mod avf;
mod bytes;
mod evf;
pub(crate) mod rawvf;
mod recorder;
mod rmv;
#[cfg(test)]
mod tests;

use super::moves::Move;
use super::{Error, Field, Game};
use crate::decode::decode;
use crate::vocabulary::clean;

/// An hour of mouse moves is about 10 MB as text.
pub(crate) const MAX_BYTES: usize = 32 << 20;
const MAX_NAME_BYTES: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Replay {
    pub field: Field,
    pub moves: Vec<Move>,
    pub millis: u64,
    /// Their name, fit to be shown.
    pub player: Option<String>,
    /// In seconds since 1970, by the player's own clock.
    pub began: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    UnknownFormat,
    TooLarge,
    Cut,
    /// At this byte.
    Damaged(usize),
    /// Of a text file, from 1.
    BadLine(usize),
    LaterVersion,
    /// A variant of the game, in which squares open by other rules.
    OtherRules,
    Board(Error),
}

impl Replay {
    pub fn new(field: Field, moves: Vec<Move>, millis: u64) -> Self {
        Self { field, moves, millis, player: None, began: None }
    }

    /// With what a file says of who played, in any encoding, and when.
    fn signed(self, name: &[u8], began: Option<i64>) -> Self {
        let (name, _) = decode(&name[..name.len().min(MAX_NAME_BYTES)], None);
        let name = clean(&name).trim().to_owned();
        Self { player: (!name.is_empty()).then_some(name), began, ..self }
    }

    /// The format is told by the bytes, whatever the file is called.
    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        match bytes {
            _ if bytes.len() > MAX_BYTES => Err(Fault::TooLarge),
            [b'*', b'r', b'm', b'v', ..] => rmv::read(bytes),
            _ if rawvf::is_one(bytes) => rawvf::read(bytes),
            _ if avf::is_one(bytes) => avf::read(bytes),
            [..=8, _, ..] => evf::read(bytes),
            _ => Err(Fault::UnknownFormat),
        }
    }

    /// The game after `count` moves.
    pub fn game_after(&self, count: usize) -> Game {
        let mut game = Game::with_field(self.field.clone());
        for &one in self.moves.iter().take(count) {
            game.make(one);
        }
        game
    }
}
