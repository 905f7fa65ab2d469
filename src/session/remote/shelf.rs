//! The choice of lists and units. Lists are added, corrected and removed only in the terminal.

use crate::session::progress::{self, UnitProgress};
use crate::session::shelf::{self, Offer, OpenList};
use crate::session::study::Request;
use crate::session::{Learner, Result, Source};

pub(crate) struct Units {
    pub list: OpenList,
    pub units: Vec<UnitProgress>,
}

impl Units {
    pub(super) fn of(source: &Source, request: &Request, learner: &Learner) -> Result<Self> {
        let list = open(source, request, learner)?;
        Ok(Self { units: progress::by_unit(&list, learner)?, list })
    }
}

/// The shelf's, after the list that `request` names if that is not among them.
pub(super) fn offers(request: &Request, learner: &Learner) -> Vec<Offer> {
    let mut offers = shelf::offers(learner);
    let source = request.source().absolute();
    if source.path().is_some() && offers.iter().all(|offer| offer.source != source) {
        offers.insert(0, Offer { source, is_studied: false });
    }
    offers
}

/// The list that `request` names is read in the way that it says.
pub(super) fn open(source: &Source, request: &Request, learner: &Learner) -> Result<OpenList> {
    let is_named = *source == request.source().absolute();
    let options = if is_named { request.options.clone() } else { Default::default() };
    Ok(OpenList::browse_with(source, &options, learner)?)
}
