//! One person, with all that their sessions share. A process can hold many.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::clock::Clock;
use super::profile::Profile;
use crate::language::Language;
use crate::store::score::{self, ScoreFile};
use crate::store::{Change, Failure, KeyFile, SaveId, Settings, Store, Transaction, Warning};

#[derive(Clone)]
pub(crate) struct Learner {
    /// Only sessions reach it: a front end sends them commands.
    pub(super) store: Rc<Store>,
    pub(super) score_file: Rc<ScoreFile>,
    pub clock: Clock,
    pub lang: Language,
    /// `None` for the one whose data is in `home` itself.
    pub(super) profile: Option<Profile>,
    pub(super) home: Rc<Path>,
}

/// What could not be written by the end of a run.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Unsaved {
    pub answers: usize,
    pub results: usize,
    pub games: usize,
    pub has_choices: bool,
}

impl Learner {
    /// Neither path is touched until it is needed.
    pub fn new(data_dir: &Path, score_file: &Path, clock: Clock, lang: Language) -> Self {
        let (store, score_file) = (Store::at(data_dir.into()), ScoreFile::at(score_file.into()));
        Self {
            store: Rc::new(store),
            score_file: Rc::new(score_file),
            clock,
            lang,
            profile: None,
            home: data_dir.into(),
        }
    }

    /// Another person on this computer. They have everything of their own but score.txt.
    pub fn with_profile(&self, profile: Option<Profile>) -> Self {
        let profile = profile.map(|profile| profile.spelled_as_in(&self.home));
        let dir = profile.as_ref().map_or_else(|| self.home.to_path_buf(), |profile| profile.dir(&self.home));
        Self { store: Rc::new(Store::at(dir)), profile, ..self.clone() }
    }

    /// A pupil of this learner's, with everything of their own in `dir`, score.txt too.
    pub(super) fn in_dir(&self, dir: &Path) -> Self {
        Self::new(dir, &dir.join("score.txt"), self.clock, self.lang)
    }

    /// Makes the same learner again on another thread, with a connection of its own to the store.
    pub fn for_thread(&self) -> impl Fn() -> Self + Send + Sync + 'static {
        let (home, score_file) = (self.home.to_path_buf(), self.score_file.path().to_owned());
        let (clock, lang, profile) = (self.clock, self.lang, self.profile.clone());
        move || Self::new(&home, &score_file, clock, lang).with_profile(profile.clone())
    }

    /// Holds the key to their study from another screen.
    pub fn key_file(&self) -> KeyFile {
        KeyFile::in_dir(self.dir())
    }

    pub fn profile(&self) -> Option<&Profile> {
        self.profile.as_ref()
    }

    /// Those on this computer, by name.
    pub fn profiles(&self) -> Vec<Profile> {
        Profile::all(&self.home)
    }

    /// The same learner, spoken to in `lang`.
    pub fn speaking(&self, lang: Language) -> Self {
        Self { lang, ..self.clone() }
    }

    /// Runs a command, and stores all that it writes as one transaction, dated now. If it fails, nothing is stored.
    pub(super) fn transact<T, E>(
        &self,
        command: impl FnOnce(&mut Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        self.store.transact(self.clock.moment(), command)
    }

    /// [`Self::transact`] for a command that cannot fail.
    pub(super) fn write(&self, command: impl FnOnce(&mut Transaction)) {
        self.store.write(self.clock.moment(), command);
    }

    pub fn fresh_seed(&self) -> u64 {
        if self.clock.is_frozen() { 1 } else { crate::seed::fresh() }
    }

    pub fn seed_or_fresh(&self, seed: Option<u64>) -> u64 {
        seed.unwrap_or_else(|| self.fresh_seed())
    }

    /// If they cannot be read, there is a warning and the defaults hold.
    pub fn settings(&self) -> Settings {
        self.store.or_warn(self.store.settings()).unwrap_or_default()
    }

    /// A change that changes nothing writes nothing.
    pub fn change_settings(&self, change: impl Fn(&mut Settings) + 'static) {
        let old = self.settings();
        let mut new = old.clone();
        change(&mut new);
        if new != old {
            self.write(|tx| tx.change_settings(change));
        }
    }

    /// The Bingo record. It makes a missing score.txt, so that a folder that cannot be written is found out
    /// before a game and not after it.
    pub fn bingo_record(&self) -> Result<score::Record, score::Error> {
        self.score_file.read_or_create()
    }

    /// The data directory.
    pub fn dir(&self) -> &Path {
        self.store.dir()
    }

    /// The files that no output may replace.
    pub fn own_files(&self) -> [PathBuf; 3] {
        [self.score_file.path().to_owned(), self.store.database_path(), self.key_file().path()]
    }

    /// Why changes are waiting to be saved, if any are.
    pub fn trouble(&self) -> Option<Failure> {
        self.store.trouble()
    }

    /// Tries the waiting changes again, if it is time to.
    pub fn retry_saving(&self) {
        self.store.retry();
    }

    /// The warnings since the last call. None is given twice.
    pub fn take_warnings(&self) -> Vec<Warning> {
        self.store.take_warnings()
    }

    /// Makes a backup if one is due, and tries once more to write all that is waiting.
    pub fn close(&self) -> Unsaved {
        self.store.end_upkeep(self.clock.today());
        let mut unsaved = Unsaved::default();
        let mut games: Vec<SaveId> = Vec::new();
        for change in self.store.close() {
            match change {
                Change::Answer => unsaved.answers += 1,
                Change::Result => unsaved.results += 1,
                Change::Game(id) if games.contains(&id) => {}
                Change::Game(id) => games.push(id),
                Change::GameOver(id) => games.retain(|&other| other != id),
                Change::Choice => unsaved.has_choices = true,
            }
        }
        if self.score_file.unrecorded() > 0 {
            _ = self.score_file.read_or_create();
        }
        unsaved.results += self.score_file.unrecorded();
        unsaved.games = games.len();
        unsaved
    }
}
