//! Ticks lists and units, which ends what the command line has asked for.

use super::{Page, RemoteSession};
use crate::session::remote::command::Refusal;
use crate::session::remote::home::Home;
use crate::session::remote::shelf::{self, Units};
use crate::session::shelf::OpenList;
use crate::session::study::Request;
use crate::session::{Error, Learner, Source};

impl RemoteSession {
    pub(super) fn offered(&self, place: usize) -> Result<Source, Refusal> {
        let (Page::Home(Home::Welcome(offers)) | Page::Shelf { offers, .. }) = &self.page else {
            return Err(Refusal::OutOfPlace);
        };
        offers.get(place).map(|offer| offer.source.clone()).ok_or(Refusal::OutOfPlace)
    }

    pub(super) fn show_units(&mut self, source: &Source) -> Result<(), Error> {
        let units = Units::of(source, &self.request, &self.learner)?;
        self.go(|_| Page::Units(Box::new(units)));
        Ok(())
    }

    pub(super) fn tick_list(&mut self, place: usize) -> Result<(), Refusal> {
        shelf::open(&self.offered(place)?, &self.request, &self.learner)?.toggle_all(&self.learner);
        self.request = Request::default();
        self.go(if matches!(self.page, Page::Home(_)) { Self::home } else { Self::shelf });
        Ok(())
    }

    pub(super) fn tick_unit(&mut self, place: usize) -> Result<(), Refusal> {
        if !matches!(&self.page, Page::Units(open) if place < open.units.len()) {
            return Err(Refusal::OutOfPlace);
        }
        self.change_open_list(|list, learner| list.toggle_unit(place, learner))
    }

    pub(super) fn change_open_list(
        &mut self,
        change: impl FnOnce(&mut OpenList, &Learner),
    ) -> Result<(), Refusal> {
        let Page::Units(open) = &mut self.page else { return Err(Refusal::OutOfPlace) };
        change(&mut open.list, &self.learner);
        let source = open.list.source.clone();
        self.request = Request::default();
        Ok(self.show_units(&source)?)
    }
}
