//! What to study today. The command line and the main page both ask here.

use std::sync::Arc;

use crate::calendar::Day;
use crate::class::Homework;
use crate::import::Options;
use crate::session::shelf::{self, ListError, OpenList};
use crate::session::{Learner, Result};
use crate::store::Source;
use crate::study::Sides;
use crate::vocabulary::Direction;

/// What the learner has asked for this once. The default asks for nothing, and so leaves all to the shelf.
#[derive(Clone, Default)]
pub(crate) struct Request {
    pub source: Option<Source>,
    /// How to read the list, unless it comes from the shelf.
    pub options: Options,
    /// Units as a person writes them, such as `3-4,7`.
    pub units: Option<String>,
    pub sides: Option<Sides>,
    /// The day of a test.
    pub until: Option<Day>,
    /// A pupil studies that and nothing else.
    pub homework: Option<Arc<Homework>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The request names the list, or it is `words.txt`.
    Given,
    Shelf,
    /// The learner has chosen nothing yet. A screen that can ask them should.
    Fallback,
}

pub(crate) struct Selection {
    pub lists: Vec<OpenList>,
    pub origin: Origin,
    /// The lists of the shelf that had to be left out.
    pub unreadable: Vec<ListError>,
}

impl Request {
    /// The list that is named, or else `words.txt`, or else the built-in deck.
    pub fn source(&self) -> Source {
        self.source.clone().unwrap_or_else(|| Source::by_default(None))
    }

    /// That one list, with the units and the direction of the request in place of the shelf's.
    pub fn open(&self, learner: &Learner) -> Result<OpenList> {
        let mut list = OpenList::open(&self.source(), &self.options, learner)?;
        list.settings.set_sides(self.sides.unwrap_or(Sides::One(Direction::Forward)));
        list.narrow_to(self.units.as_deref())?;
        Ok(list)
    }

    /// The list that is named, or else the ticked lists of the shelf, or else what [`Self::open`] gives. A
    /// list that is `at_hand` is not read again.
    ///
    /// It fails if no list can be read, or if the list has no such units.
    pub fn select(&self, at_hand: &[&OpenList], learner: &Learner) -> Result<Selection> {
        if let Some(homework) = &self.homework {
            let mut list = OpenList::set_by_teacher(&homework.words, homework.test_day);
            list.settings.drop_past_test(learner.clock.today());
            return Ok(Selection { lists: vec![list], origin: Origin::Given, unreadable: Vec::new() });
        }
        let mut selection = match self.select_from_shelf(learner)? {
            Some(selection) => selection,
            None => self.select_one(at_hand, learner)?,
        };
        for list in &mut selection.lists {
            list.settings.until = self.until.or(list.settings.until);
            if let Some(sides) = self.sides {
                list.settings.set_sides(sides);
            }
        }
        Ok(selection)
    }

    fn select_one(&self, at_hand: &[&OpenList], learner: &Learner) -> Result<Selection> {
        let source = self.source().absolute();
        let list = match at_hand.iter().find(|list| list.source == source) {
            Some(&list) => list.clone(),
            None => self.open_to_study(learner)?,
        };
        // A `words.txt` that is on the shelf, and so has been unticked there, is no choice.
        let is_loose_file = source.path().is_some() && !list.is_shelved;
        let is_given = self.source.is_some() || self.units.is_some() || is_loose_file;
        let origin = if is_given { Origin::Given } else { Origin::Fallback };
        Ok(Selection { lists: vec![list], origin, unreadable: Vec::new() })
    }

    /// An Anki deck goes on in the direction that it was studied in there.
    fn open_to_study(&self, learner: &Learner) -> Result<OpenList> {
        let mut list = self.open(learner)?;
        list.settings.set_sides(Sides::One(list.reading.studied_direction().unwrap_or_default()));
        Ok(list)
    }

    /// `None` if a list is named, or if none on the shelf has a ticked unit.
    fn select_from_shelf(&self, learner: &Learner) -> Result<Option<Selection>> {
        if self.source.is_some() {
            return Ok(None);
        }
        let (mut lists, mut unreadable) = (Vec::new(), Vec::new());
        for source in &shelf::studied(learner)? {
            match OpenList::open(source, &Options::default(), learner) {
                Ok(list) => lists.push(list),
                Err(error) => unreadable.push(error),
            }
        }
        if lists.is_empty() {
            return unreadable.into_iter().next().map_or(Ok(None), |error| Err(error.into()));
        }
        // Units are those of the list that was chosen last.
        if let Some(units) = &self.units {
            let chosen = learner.settings().list.map(|choice| choice.source);
            lists.sort_by_key(|list| Some(&list.source) != chosen.as_ref());
            lists.truncate(1);
            lists[0].narrow_to(Some(units))?;
        }
        Ok(Some(Selection { lists, origin: Origin::Shelf, unreadable }))
    }
}

impl Selection {
    /// Has the shelf keep the words of each file that has changed, for when that file has gone.
    pub fn keep_words(&self, learner: &Learner) {
        learner
            .write(|tx| self.lists.iter().filter(|list| list.is_shelved).for_each(|list| list.keep_file(tx)));
    }
}
