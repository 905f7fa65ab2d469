//! What the shelf shows: its rows, and the units of the selected list.

use crate::import::Options;
use crate::session::Learner;
use crate::session::progress::{self, UnitProgress};
use crate::session::shelf::{ListError, OpenList};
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
    pub list: OpenList,
    pub units: Vec<UnitProgress>,
}

#[derive(Default)]
pub(super) struct Panes {
    pub rows: Vec<Row>,
    /// The lists of which some units are being studied.
    pub studied: Vec<Source>,
    pub row: Cursor,
    pub opened: Option<Result<Opened, ListError>>,
    pub unit: Cursor,
    pub is_in_units: bool,
}

impl Panes {
    /// The built-in decks are always on offer.
    pub fn refresh(&mut self, select: Option<Source>, learner: &Learner) {
        let mut sources = learner.store.shelf();
        let is_studied = |source: &&Source| {
            learner.store.list_settings(source).is_some_and(|settings| settings.units != Some(Vec::new()))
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
        let opened = OpenList::open(source, &Options::default(), learner).map(|mut list| {
            if !list.is_shelved {
                list.settings.units = Some(Vec::new());
            }
            Opened { units: progress::by_unit(&list, learner).unwrap_or_default(), list }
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
        let Some(Opened { list, .. }) = self.list_mut() else { return };
        let direction = Direction::swapped_if(!list.settings.direction.is_swapped());
        list.change(learner, move |settings| settings.direction = direction);
        self.open(learner);
    }

    /// Ticks one unit or unticks it; with `None`, all of them.
    pub fn tick(&mut self, place: Option<usize>, learner: &Learner) {
        let Some(Opened { list, units }) = self.list_mut() else { return };
        let mut ticks: Vec<bool> = units.iter().map(|progress| list.is_ticked(&progress.unit)).collect();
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
        list.change(learner, move |settings| settings.units.clone_from(&names));
        let source = list.source.clone();
        self.studied.retain(|other| *other != source);
        if ticks.contains(&true) {
            self.studied.push(source);
        }
    }
}
