//! What the shelf shows: its rows, and the units of the selected list.

use crate::import::Options;
use crate::session::Learner;
use crate::session::progress::{self, UnitProgress};
use crate::session::shelf::{ListError, Volume};
use crate::store::Source;
use crate::tui::widgets::cursor::Cursor;
use crate::vocabulary::{Deck, Direction};

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Row {
    AddFile,
    Paste,
    List(Source),
}

pub(super) struct Opened {
    pub volume: Volume,
    pub units: Vec<UnitProgress>,
}

#[derive(Default)]
pub(super) struct Racks {
    pub rows: Vec<Row>,
    /// The lists of which some units are being studied.
    pub studied: Vec<Source>,
    pub row: Cursor,
    pub opened: Option<Result<Opened, ListError>>,
    pub unit: Cursor,
    pub is_in_units: bool,
}

impl Racks {
    /// The built-in decks are always on offer.
    pub fn refresh(&mut self, select: Option<Source>, learner: &Learner) {
        let mut sources = learner.store.shelf();
        let is_studied = |source: &&Source| {
            learner.store.shelved(source).is_some_and(|shelved| shelved.units != Some(Vec::new()))
        };
        self.studied = sources.iter().filter(is_studied).cloned().collect();
        sources.retain(|source| matches!(source, Source::File(_)));
        sources.extend(Deck::EVERY.map(Source::Deck));
        self.rows =
            [Row::AddFile, Row::Paste].into_iter().chain(sources.into_iter().map(Row::List)).collect();
        let wanted =
            select.and_then(|source| self.rows.iter().position(|row| *row == Row::List(source.clone())));
        self.row.place = wanted.unwrap_or(self.row.place).min(self.rows.len() - 1);
        self.open(learner);
    }

    pub fn open(&mut self, learner: &Learner) {
        let Row::List(source) = &self.rows[self.row.place] else {
            self.opened = None;
            self.is_in_units = false;
            return;
        };
        let opened = Volume::open(source, &Options::default(), learner).map(|mut volume| {
            if !volume.is_shelved {
                volume.shelved.units = Some(Vec::new());
            }
            Opened { units: progress::by_unit(&volume, learner), volume }
        });
        self.unit.step(0, opened.as_ref().map_or(0, |opened| opened.units.len()));
        self.is_in_units &= opened.is_ok();
        self.opened = Some(opened);
    }

    pub fn list(&self) -> Option<&Opened> {
        self.opened.as_ref()?.as_ref().ok()
    }

    pub fn list_mut(&mut self) -> Option<&mut Opened> {
        self.opened.as_mut()?.as_mut().ok()
    }

    pub fn swap(&mut self, learner: &Learner) {
        let Some(Opened { volume, .. }) = self.list_mut() else { return };
        let direction = Direction::swapped_if(!volume.shelved.direction.is_swapped());
        volume.change(learner, move |shelved| shelved.direction = direction);
        self.open(learner);
    }

    /// Ticks one unit or unticks it; with `None`, all of them.
    pub fn tick(&mut self, place: Option<usize>, learner: &Learner) {
        let Some(Opened { volume, units }) = self.list_mut() else { return };
        let mut ticks: Vec<bool> = units.iter().map(|progress| volume.is_ticked(&progress.unit)).collect();
        match place.and_then(|place| ticks.get_mut(place)) {
            Some(tick) => *tick = !*tick,
            None => ticks = vec![!ticks.contains(&true); ticks.len()],
        }
        let names = units
            .iter()
            .zip(&ticks)
            .filter(|(_, tick)| **tick)
            .map(|(progress, _)| progress.unit.name.clone());
        let names = ticks.contains(&false).then(|| names.collect::<Vec<_>>());
        volume.change(learner, move |shelved| shelved.units.clone_from(&names));
        let source = volume.source.clone();
        self.studied.retain(|other| *other != source);
        if ticks.contains(&true) {
            self.studied.push(source);
        }
    }
}
