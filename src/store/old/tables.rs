//! The database of schema 4.

use rusqlite::{Connection, Result};

use super::play::OldPlay;
use super::reader::Reader;
use super::shelf::OldShelf;
use super::study::OldStudy;
use crate::store::log::Merge;

pub(crate) struct OldTables {
    study: OldStudy,
    shelf: OldShelf,
    play: OldPlay,
    is_whole: bool,
}

impl OldTables {
    /// Every row that can be read.
    pub fn read(db: &Connection) -> Self {
        let mut reader = Reader::of(db);
        Self {
            study: OldStudy::read(&mut reader),
            shelf: OldShelf::read(&mut reader),
            play: OldPlay::read(&mut reader),
            is_whole: reader.is_whole,
        }
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// Adds it to a database of the current schema.
    pub fn take_in(self, db: &Connection) -> Result<()> {
        let mut merge = Merge::default();
        self.study.take_in(db, &mut merge)?;
        self.shelf.take_in(db, &mut merge)?;
        self.play.take_in(db, &mut merge)?;
        merge.finish(db)
    }
}
