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
