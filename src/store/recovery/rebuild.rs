//! Joins the newest backup, every readable row and the sync folder in a new database.

use std::path::Path;

use rusqlite::Connection;

use super::report::{Loss, Recovery};
use super::ruin::Ruin;
use crate::calendar::{Day, Moment};
use crate::store::archive::Archive;
use crate::store::arrival::Arrival;
use crate::store::facts::{Deed, FactId, Origin};
use crate::store::failure::Failure;
use crate::store::log::{self, Merge};
use crate::store::seal::Seal;
use crate::store::sync_folder::{self, Folder, Known};
use crate::store::tables::{aliases, cards, facts, local, notes, saves, sql};
use crate::store::{backups, files, progress, schema};

pub(super) fn rebuild(dir: &Path, aside: &Path, draft: &Path) -> Result<Recovery, Failure> {
    let ruin = Ruin::open(aside)?;
    let mut db = Connection::open(draft)?;
    sql::tune(&db)?;
    let db = db.transaction()?;
    schema::migrate(&db)?;
    let (backup, backed_up) = take_backup(dir, &db)?.unzip();
    let old = ruin.old_tables();
    let is_old = old.is_some();
    let mut merge = Merge::default();
    ruin.take_facts(&db, &mut merge)?;
    merge.finish(&db)?;
    let has_lost_saves = match old {
        Some(old) => old.take_in(&db).map(|()| false)?,
        None => take_local_rows(&ruin, backed_up.unwrap_or_default(), &db)?,
    };
    saves::delete_halves(&db)?;
    let found = facts::count(&db)?;
    let sent = take_sync_folder(dir, &db)?;
    let loss = if is_old { Loss::Unknown } else { loss(dir, &ruin, found + sent.unwrap_or(0)) };
    take_cards(&ruin, &db)?;
    let recovery = Recovery {
        version: 1,
        aside: aside.exists().then(|| aside.file_name().unwrap_or_default().to_string_lossy().into_owned()),
        backup,
        has_synced: sent.is_some(),
        saved: log::tally(&db)?,
        kept_cards: count_kept_cards(&db)?,
        loss,
        has_lost_saves,
        is_printed: false,
    };
    db.commit()?;
    Ok(recovery)
}

/// Of the newest that is whole. It gives that one's day, and its rows that are no facts.
fn take_backup(dir: &Path, db: &Connection) -> rusqlite::Result<Option<(Day, local::Rows)>> {
    for backup in backups::all(dir) {
        let Ok(mut archive) = Archive::open(&backup.path) else { continue };
        let mut arrival = Arrival::begin(db)?;
        if arrival.take(&mut archive)?.is_ok() {
            arrival.finish()?;
            let rows = archive.local().ok().and_then(|json| serde_json::from_slice(&json).ok());
            return Ok(Some((backup.day, rows.unwrap_or_default())));
        }
    }
    Ok(None)
}

/// The backup's rows are only used where the ruin has lost some, as its games may have ended since. It tells
/// whether that is so for unfinished games.
fn take_local_rows(ruin: &Ruin, mut backed_up: local::Rows, db: &Connection) -> rusqlite::Result<bool> {
    let mut has_lost_saves = false;
    for table in local::TABLES {
        let (rows, is_whole) = ruin.local_rows(table);
        let older = if is_whole { Vec::new() } else { backed_up.remove(table).unwrap_or_default() };
        older.into_iter().chain(rows).try_for_each(|row| local::put(db, table, row))?;
        has_lost_saves |= !is_whole && table.starts_with("save");
    }
    // The facts have new places.
    notes::put(db, notes::SYNCED, &Known::default())?;
    Ok(has_lost_saves)
}

/// How many facts of this device's it has given back, or `None` if there is no folder to be read.
fn take_sync_folder(dir: &Path, db: &Connection) -> rusqlite::Result<Option<i64>> {
    let folder =
        sync_folder::remembered(dir).ok().and_then(|path| Folder::list(&path, files::device(dir)).ok());
    folder.map(|folder| Ok(folder.receive(db)?.own_facts)).transpose()
}

fn loss(dir: &Path, ruin: &Ruin, found: i64) -> Loss {
    let (sealed, counted) = (Seal::read(dir).map(|seal| seal.facts), ruin.count_facts());
    let is_known = counted.is_some() || (sealed.is_some() && !ruin.was_left_open());
    match sealed.max(counted).unwrap_or(0) - found {
        missing @ 1.. => Loss::Facts(missing as usize),
        _ if is_known => Loss::Nothing,
        _ => Loss::Unknown,
    }
}

/// A card that can be read stands in for those of its answers that cannot.
fn take_cards(ruin: &Ruin, db: &Connection) -> rusqlite::Result<()> {
    for (key, card) in ruin.cards() {
        let rebuilt = cards::get(db, aliases::root_key(db, key)?)?;
        if rebuilt.is_none_or(|rebuilt| rebuilt.card.answers < card.answers) {
            // This is after the end of its day in every zone, and so after any lost answer that turns up again.
            let origin = Origin { device: 0, moment: Moment::start_of(card.last_day + 2) };
            log::append(db, FactId::fresh(), origin, Deed::Card { key, card })?;
        }
    }
    Ok(())
}

fn count_kept_cards(db: &Connection) -> rusqlite::Result<usize> {
    let mut count = 0;
    for key in cards::not_replayed(db)? {
        count += usize::from(progress::trail(db, key)?.has_lost_answers());
    }
    Ok(count)
}
