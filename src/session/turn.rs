//! Ties a command to the view that it answers.

use serde::{Deserialize, Serialize};

use super::error::{Error, Result};
use super::learner::Learner;

/// Each command that a session takes begins a new turn. So a command that is sent twice counts once, and one
/// from a screen that has fallen behind changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turn(u64);

impl Turn {
    /// It is random, so that a command for one session is refused by the next.
    pub(super) fn first(learner: &Learner) -> Self {
        Self(learner.fresh_seed())
    }

    /// For a session whose turns follow from its `state`. It is small enough to survive as a JSON number.
    pub(super) fn of(state: &impl Serialize) -> Self {
        Self(crate::digest::of(state) as u64 >> 11)
    }

    /// Begins the next turn if `of_command` is this one, and fails with [`Error::Outdated`] if not.
    pub(super) fn advance(&mut self, of_command: Self) -> Result<()> {
        if *self != of_command {
            return Err(Error::Outdated);
        }
        *self = self.next();
        Ok(())
    }

    pub(super) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}
