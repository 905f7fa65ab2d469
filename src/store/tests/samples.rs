//! What was stored in the formats of the log still opens. If a test here fails, the change is at fault.

use std::fs;
use std::path::Path;

use super::store_in;
use crate::store::facts::Fact;
use crate::store::{Loss, Store};

/// The sample is a data directory, with a backup, an export and a file of a sync folder lying in it.
fn sample() -> (Store, tempfile::TempDir) {
    let dir = tempfile::tempdir().unwrap();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/stored-v5");
    for entry in fs::read_dir(sample).unwrap().flatten() {
        fs::write(dir.path().join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
    }
    (store_in(dir.path()), dir)
}

#[test]
fn the_database_of_version_5_opens_with_all_that_it_holds() {
    let (store, _dir) = sample();
    let tally = store.tally().unwrap();
    assert_eq!((tally.answers, tally.lists, tally.games), (234, 3, 4));
    assert_eq!(store.kept_words(&store.shelf().unwrap()[0]).unwrap().unwrap().rows[0].term, "waax");
    for line in store.lines() {
        assert_eq!(Fact::parse(&line).unwrap().line(), line);
    }
    assert_eq!(store.sync_folder(), Some("/home/learner/Dropbox".into()));
    assert_eq!((store.unseen_recovery().unwrap().loss, store.take_warnings()), (Loss::Nothing, vec![]));
}

#[test]
fn version_1_of_an_export_a_backup_and_a_sync_folder_hold_the_same_facts() {
    let (store, dir) = sample();
    let others = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let [exported, backed_up, synced] = others.each_ref().map(|dir| store_in(dir.path()));
    exported.import(&dir.path().join("export.zip")).unwrap();
    backed_up.import(&dir.path().join("2026-12-25_2_521.zip")).unwrap();
    synced.begin_syncing(dir.path()).unwrap();
    assert!([exported, backed_up, synced].iter().all(|other| other.lines() == store.lines()));
}

/// Otherwise a device that is brought up to date later would double what the others have.
#[test]
fn an_old_database_still_gives_the_facts_that_it_gave() {
    let dir = tempfile::tempdir().unwrap();
    let old = include_bytes!("../../../tests/fixtures/release-f306f59/data/bingosweeper.db");
    fs::write(dir.path().join("bingosweeper.db"), old).unwrap();
    let lines = store_in(dir.path()).lines();
    assert!(lines.len() > 400 && lines.is_subset(&sample().0.lines()));
}
