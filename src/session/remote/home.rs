//! The first page: what today has in store.

use crate::session::shelf::{self, ListError, Offer};
use crate::session::study::{Course, Origin, Outlook, Request, Selection};
use crate::session::{Error, Learner, Result};

pub(crate) enum Home {
    /// The learner has chosen no words yet.
    Welcome(Vec<Offer>),
    Today(Box<Today>),
    Unreadable(Error),
}

pub(crate) struct Today {
    pub course: Course,
    pub outlook: Outlook,
    /// The lists that had to be left out.
    pub unreadable: Vec<ListError>,
}

impl Home {
    pub(super) fn of(request: &Request, learner: &Learner) -> Self {
        Self::read(request, learner).unwrap_or_else(Self::Unreadable)
    }

    fn read(request: &Request, learner: &Learner) -> Result<Self> {
        let Selection { lists, origin, unreadable } = request.select(&[], learner)?;
        let course = Course::of(lists, learner)?;
        if origin == Origin::Fallback || course.is_empty() {
            return Ok(Self::Welcome(shelf::offers(learner)));
        }
        Ok(Self::Today(Box::new(Today { outlook: course.outlook(learner)?, course, unreadable })))
    }
}
