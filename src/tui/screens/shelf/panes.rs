//! What the shelf shows: its rows, and the units of the selected list.

use crate::session::progress::{self, UnitProgress};
use crate::session::shelf::{self, OpenList};
use crate::session::{self, Learner, Source};
use crate::tui::widgets::cursor::Cursor;

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Row {
    AddFile,
    Paste,
    List(Source),
}

pub(super) struct Opened {
    pub list: OpenList,
    pub units: Vec<UnitProgress>,
}

#[derive(Default)]
pub(super) struct Panes {
    pub rows: Vec<Row>,
    /// The lists of which some units are being studied.
    pub studied: Vec<Source>,
    pub row: Cursor,
    pub opened: Option<session::Result<Opened>>,
    pub unit: Cursor,
    pub is_in_units: bool,
}

impl Panes {
    pub fn refresh(&mut self, select: Option<Source>, learner: &Learner) {
        self.read_rows(learner);
        let wanted =
            select.and_then(|source| self.rows.iter().position(|row| *row == Row::List(source.clone())));
        self.row.place = wanted.unwrap_or(self.row.place).min(self.rows.len() - 1);
        self.open(learner);
    }

    fn read_rows(&mut self, learner: &Learner) {
        let offers = shelf::offers(learner);
        self.studied =
            offers.iter().filter(|offer| offer.is_studied).map(|offer| offer.source.clone()).collect();
        let lists = offers.into_iter().map(|offer| Row::List(offer.source));
        self.rows = [Row::AddFile, Row::Paste].into_iter().chain(lists).collect();
    }

    /// Reads the list of the selected row, if it has one.
    pub fn open(&mut self, learner: &Learner) {
        let Row::List(source) = &self.rows[self.row.place] else {
            self.opened = None;
            self.is_in_units = false;
            return;
        };
        let opened = Opened::of(source, learner);
        self.unit.step(0, opened.as_ref().map_or(0, |opened| opened.units.len()));
        self.is_in_units &= opened.is_ok();
        self.opened = Some(opened);
    }

    pub fn list(&self) -> Option<&Opened> {
        self.opened.as_ref()?.as_ref().ok()
    }

    /// Makes a change to the selected list, if it could be read.
    pub fn change(&mut self, learner: &Learner, change: impl FnOnce(&mut OpenList, &Learner)) {
        let Some(Ok(Opened { list, .. })) = &mut self.opened else { return };
        change(list, learner);
        let (source, is_studied) = (list.source.clone(), list.settings.is_studied());
        self.studied.retain(|other| *other != source);
        if is_studied {
            self.studied.push(source);
        }
    }
}

impl Opened {
    fn of(source: &Source, learner: &Learner) -> session::Result<Self> {
        let list = OpenList::browse(source, learner)?;
        Ok(Self { units: progress::by_unit(&list, learner)?, list })
    }
}
