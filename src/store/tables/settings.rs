//! The table of settings.

use rusqlite::{Connection, Result};
use serde_json::Map;

use super::rows::{self, values};
use super::sql::Json;
use super::{facts, notes};
use crate::store::facts::{Deed, Settings, Subject};

pub(crate) fn get(db: &Connection) -> Result<Settings> {
    let logged =
        rows::one(db, "SELECT * FROM settings", [], |row| Ok(row.get::<_, Json<Settings>>("json")?.0))?;
    Ok(Settings { list: notes::get(db, notes::CHOSEN_LIST)?, ..logged.unwrap_or_default() })
}

/// Each field has the value that it was given last.
pub(crate) fn derive(db: &Connection) -> Result<()> {
    let mut fields = Map::new();
    for fact in facts::about(db, Subject::Settings)? {
        if let Deed::Settings(changed) = fact.deed {
            fields.extend(changed);
        }
    }
    rows::put(db, "settings", values![1, Json(fields)])
}
