//! The name of a fact, which is unique everywhere.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct FactId(pub i64);

impl FactId {
    pub fn fresh() -> Self {
        Self(crate::seed::fresh_id())
    }
}
