//! Puts on the shelf what the command line has asked to study, so that a plain start goes on with it.

use super::find::Shelf;
use super::list::OpenList;
use crate::session::Learner;
use crate::store::ListSettings;

impl OpenList {
    /// Whether the shelf lacks it, or would study it in another way. Standard input cannot be read again.
    pub fn can_be_kept(&self, learner: &Learner) -> bool {
        let shelved = Shelf::read_or_warn(learner).find_by_name(&self.source).shelved;
        let is_kept = shelved.is_some_and(|mut shelved| {
            shelved.settings.drop_past_test(learner.clock.today());
            let [ours, theirs] = [&self.settings, &shelved.settings].map(|settings| {
                (settings.units.clone(), settings.sides(), settings.until, settings.options.learning.clone())
            });
            ours == theirs
        });
        !is_kept && !self.source.is_stdin()
    }

    /// With its units, directions, test and way of being read.
    pub fn keep(&mut self, learner: &Learner) {
        let ListSettings { options, units, until, .. } = self.settings.clone();
        let sides = self.settings.sides();
        self.view_id = None;
        self.change(learner, move |settings| {
            (settings.options, settings.units, settings.until) = (options.clone(), units.clone(), until);
            settings.set_sides(sides);
        });
    }
}
