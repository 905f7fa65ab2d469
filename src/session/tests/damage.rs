//! A damaged database loses little, and says so.

use std::collections::BTreeSet;
use std::fs::{self, File};

use super::{Sandbox, deck, learner_in, step};
use crate::bingo::Level;
use crate::seed::{Rng, Stream};
use crate::session::study::Request;
use crate::session::{Loss, Seen, Source, Warning, data};
use crate::store::Failure;
use crate::vocabulary::Deck;

const DAMAGES: u64 = 200;
const PAGE: usize = 4096;

/// It has studied on three days, and has an unfinished game. It also gives the facts of its last backup, which
/// lacks the last day.
fn learner_of_three_days() -> (Sandbox, BTreeSet<String>) {
    let mut sandbox = Sandbox::new();
    sandbox.pass_days(-2);
    let words: String =
        Deck::Exam.list().rows[..40].iter().map(|row| format!("{}\t{}\n", row.term, row.meaning)).collect();
    sandbox.shelve(&sandbox.write("list.txt", &words));
    step(&mut sandbox.deal(deck()[..9].to_vec(), Level::Random, false, Some(1)));
    let mut backed_up = BTreeSet::new();
    for _ in 0..2 {
        sandbox.study(&Request::default(), Some(10), "absorb");
        backed_up = sandbox.learner.store.lines();
        sandbox.learner.close();
        sandbox.pass_days(1);
    }
    sandbox.study(&Request::default(), Some(10), "");
    sandbox.learner.store.close();
    (sandbox, backed_up)
}

impl Sandbox {
    /// A copy of its data directory, with `spoil` done to the database. Rot leaves the file's time as it was.
    fn spoiled(&self, is_rot: bool, spoil: impl FnOnce(&mut Vec<u8>)) -> Self {
        let copy = Self::new();
        fs::create_dir_all(copy.path("data/backups")).unwrap();
        for folder in ["data", "data/backups"] {
            for entry in
                fs::read_dir(self.path(folder)).unwrap().flatten().filter(|entry| entry.path().is_file())
            {
                fs::copy(entry.path(), copy.path(folder).join(entry.file_name())).unwrap();
            }
        }
        let (from, to) = (self.learner.store.database_path(), copy.learner.store.database_path());
        let mut bytes = fs::read(&from).unwrap();
        spoil(&mut bytes);
        fs::write(&to, bytes).unwrap();
        if is_rot {
            File::options()
                .write(true)
                .open(to)
                .unwrap()
                .set_modified(from.metadata().unwrap().modified().unwrap())
                .unwrap();
        }
        copy
    }

    fn state(&self) -> (BTreeSet<String>, Vec<String>, Vec<String>) {
        let store = &self.learner.store;
        (store.lines(), store.derived_rows(), store.saved_rows())
    }

    fn root_of(&self, table: &str) -> usize {
        let flags = rusqlite::OpenFlags::SQLITE_OPEN_READ_WRITE;
        let db = rusqlite::Connection::open_with_flags(self.learner.store.database_path(), flags).unwrap();
        let page: u32 = db
            .query_row("SELECT rootpage FROM sqlite_schema WHERE name = ?", [table], |row| row.get(0))
            .unwrap();
        (page as usize - 1) * PAGE
    }
}

fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let (page, other) = (rng.below(bytes.len() / PAGE) * PAGE, rng.below(bytes.len() / PAGE) * PAGE);
    match rng.below(8) {
        0 => bytes[page + rng.below(12)] ^= 1 << rng.below(8),
        1 => bytes[rng.below(PAGE)] ^= 1 << rng.below(8),
        2 => bytes[page..][..PAGE].fill(0),
        3 => bytes[page + rng.below(PAGE - 512)..][..512].fill_with(|| rng.below(256) as u8),
        4 => bytes.copy_within(other..other + PAGE, page),
        5 => bytes.truncate(rng.below(bytes.len())),
        // Rows fill a page from its end.
        _ => bytes[page + PAGE - 1 - rng.below(600)] ^= 1 << rng.below(8),
    }
}

#[test]
fn no_damage_is_silent_or_loses_what_the_last_backup_has() {
    let (original, backed_up) = learner_of_three_days();
    let whole = original.spoiled(false, |_| ()).state();
    let mut found = 0;
    for seed in 0..DAMAGES {
        let is_rot = seed % 2 == 1;
        let copy = original.spoiled(is_rot, |bytes| damage(bytes, &mut Rng::new(seed, Stream::Order)));
        // Rot may have to wait for the day's check. Anything else is found before the first read.
        if is_rot {
            data::open(&copy.learner);
            copy.learner.close();
        }
        // A changed version looks like a later release's file, which is refused aloud and left alone.
        if copy.learner.store.tally().is_err_and(|error| error.cause == Failure::Newer) {
            continue;
        }
        let state = copy.state();
        assert!(state.0.is_superset(&backed_up) && state.2 == whole.2, "seed {seed}");
        assert_eq!(state.1, copy.learner.store.rebuilt_rows(), "seed {seed}");
        let Some(recovery) = data::unseen_recovery(&copy.learner) else {
            assert!(state == whole, "seed {seed}");
            continue;
        };
        found += 1;
        let lost = whole.0.difference(&state.0).count();
        assert_eq!(recovery.loss, if lost == 0 { Loss::Nothing } else { Loss::Facts(lost) }, "seed {seed}");
    }
    assert!(found > DAMAGES / 2, "{found}");
}

#[test]
fn facts_that_sqlite_cannot_reach_are_found_among_the_bytes() {
    let (original, _) = learner_of_three_days();
    let root = original.root_of("facts");
    let copy = original.spoiled(false, |bytes| bytes[root] ^= 0x40);
    assert!(copy.state() == original.state());
    let recovery = data::unseen_recovery(&copy.learner).unwrap();
    assert!(recovery.loss == Loss::Nothing && copy.path("data").join(recovery.aside.unwrap()).exists());
}

#[test]
fn a_database_that_has_gone_comes_back_from_the_backup_and_the_sync_folder() {
    let (sandbox, _) = learner_of_three_days();
    data::sync(Some(&sandbox.path("folder")), &sandbox.learner).unwrap();
    let whole = sandbox.state();
    sandbox.learner.store.close();
    fs::remove_file(sandbox.learner.store.database_path()).unwrap();
    assert!(sandbox.state() == whole);
    assert!(sandbox.open(&Source::File(sandbox.path("list.txt"))).is_shelved);
    let recovery = data::unseen_recovery(&sandbox.learner).unwrap();
    assert!(recovery.loss == Loss::Nothing && recovery.has_synced && recovery.backup.is_some());
}

#[test]
fn damage_that_the_fit_finds_is_told_until_a_person_has_seen_it() {
    let (original, _) = learner_of_three_days();
    let root = original.root_of("cards");
    let copy = original.spoiled(true, |bytes| bytes[root] ^= 0x40);
    copy.learner.store.spawn(|store| store.count_reviews().map(drop)).join().unwrap();
    // The program ends here, with no more use of its store.
    let next_run = learner_in(copy.dir.path());
    next_run.settings();
    assert_eq!(next_run.take_warnings(), [Warning::Recovered]);
    let told = [Seen::ByScript, Seen::ByPerson].map(|seen| {
        data::mark_recovery(seen, &next_run);
        data::unseen_recovery(&next_run).is_some()
    });
    assert_eq!(told, [true, false]);
}

#[test]
fn a_few_backups_are_kept_and_each_can_be_imported() {
    let (mut sandbox, _) = learner_of_three_days();
    for _ in 0..4 {
        sandbox.pass_days(1);
        data::open(&sandbox.learner);
        sandbox.study(&Request::default(), Some(2), "");
        sandbox.learner.close();
    }
    let backups = sandbox.learner.store.backups();
    let today = sandbox.learner.clock.today();
    assert_eq!(backups.iter().map(|backup| today.since(backup.day)).collect::<Vec<_>>(), [0, 1, 2]);
    let other = Sandbox::new();
    data::import(&backups[0].path, &other.learner).unwrap();
    assert_eq!(other.learner.store.lines(), sandbox.learner.store.lines());
}

#[test]
fn a_backup_that_cannot_be_written_is_told_of() {
    let sandbox = Sandbox::new();
    sandbox.learner.change_settings(|settings| settings.sound = true);
    sandbox.write("data/backups", "a file");
    sandbox.learner.close();
    assert!(matches!(
        sandbox.learner.take_warnings()[..],
        [Warning::CannotBackUp { cause: Failure::Io(_), .. }]
    ));
}
