//! What a command runs with: the flags that work everywhere, the learner, and the terminal.

use std::cell::Cell;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use etcetera::BaseStrategy;

use super::args::Global;
use super::failure::usage;
use super::lines::note;
use crate::language::Language;
use crate::session::output;
use crate::session::{Clock, Learner, Profile, Seen, Warning, data};
use crate::text;
use crate::tui::{self, Env, Route};
use crate::vocabulary::clean;

pub(super) struct Runtime {
    pub global: Global,
    pub learner: Learner,
    /// It syncs at its start and its end.
    uses_record: bool,
    /// Who was playing when the screens closed, which may be another person.
    last_learner: Cell<Option<Learner>>,
}

impl Runtime {
    pub fn new(global: Global, lang: Language, uses_record: bool) -> Result<Self> {
        let score_file = global.score_file.clone().or_else(|| path_in("BINGOSWEEPER_SCORE_FILE"));
        let score_file = score_file.unwrap_or_else(|| "score.txt".into());
        let fixed = std::env::var("BINGOSWEEPER_TEST_NOW").ok().and_then(|now| Clock::fixed_at(&now));
        let learner = Learner::new(&data_dir(), &score_file, fixed.unwrap_or_else(Clock::system), lang);
        let learner = with_profile(learner, &global)?;
        if uses_record {
            data::open(&learner);
        }
        Ok(Self { global, learner, uses_record, last_learner: Cell::default() })
    }

    pub fn lang(&self) -> Language {
        self.learner.lang
    }

    /// The seed, which is shown if it is a random one.
    pub fn shown_seed(&self) -> u64 {
        self.global.seed.unwrap_or_else(|| {
            let seed = crate::seed::fresh();
            note(&self.lang().seed(seed));
            seed
        })
    }

    /// For the screens. Without a terminal, the error names an `alternative` command.
    pub fn env(&self, alternative: &str) -> Result<Env> {
        if !tui::has_terminal() {
            return Err(anyhow!(self.lang().needs_terminal(alternative)));
        }
        Ok(Env::new(self.learner_on_screen(), self.global.seed))
    }

    /// Spoken to in the language chosen on the main page.
    pub fn learner_on_screen(&self) -> Learner {
        let chosen = || Language::named(&self.learner.settings().language?);
        self.learner.speaking(self.global.lang.or_else(chosen).unwrap_or(self.lang()))
    }

    pub fn show(&self, env: Env, start: Route) -> Result<()> {
        let (ending, learner) = tui::run(env, start, self.global.ascii);
        self.last_learner.set(Some(learner));
        if let Some(signal) = ending? {
            self.close();
            tui::die_of(signal);
        }
        Ok(())
    }

    /// Writes a file that a flag names. It may be none of `inputs`, and none that the program keeps.
    pub fn write(&self, path: &Path, bytes: &[u8], mut inputs: Vec<PathBuf>) -> Result<()> {
        inputs.extend(self.learner.own_files());
        output::replace(path, bytes, &inputs)
            .map_err(|cause| anyhow!(self.lang().cannot_write(text::path(path), self.lang().failure(&cause))))
    }

    pub fn tell_warnings(&self) {
        tell_warnings(&self.learner);
    }

    /// Syncs and backs up, and says what could not be saved.
    pub fn close(&self) {
        let learner = self.last_learner.take().unwrap_or_else(|| self.learner.clone());
        if self.uses_record {
            data::close(&learner);
        }
        let unsaved = learner.close();
        tell_warnings(&learner);
        if let Some(message) = learner.lang.unsaved(&unsaved) {
            note(&message);
        }
    }
}

fn tell_warnings(learner: &Learner) {
    for warning in learner.take_warnings().iter().filter(|warning| **warning != Warning::Recovered) {
        note(&learner.lang.warning(warning));
    }
    // A script is told once. A person is still told, at a terminal.
    let seen = if std::io::stderr().is_terminal() { Seen::ByPerson } else { Seen::ByScript };
    if let Some(recovery) = data::unseen_recovery(learner)
        && (seen == Seen::ByPerson || !recovery.is_printed)
    {
        note(&learner.lang.recovery(&recovery, learner.dir()).join("\n"));
        data::mark_recovery(seen, learner);
    }
}

/// An empty name is no profile.
fn with_profile(learner: Learner, global: &Global) -> Result<Learner> {
    let variable = || Some(std::env::var_os("BINGOSWEEPER_PROFILE")?.to_string_lossy().into_owned());
    let Some(name) = global.profile.clone().or_else(variable).filter(|name| !name.is_empty()) else {
        return Ok(learner);
    };
    let lang = learner.lang;
    let profile = Profile::named(&name)
        .ok_or_else(|| usage(lang.flag_bad_value("--profile", clean(&name), lang.bad_profile())))?;
    let (learner, known) = (learner.with_profile(Some(profile)), learner.profiles());
    // A slip in a name would otherwise look like lost progress.
    if let Some(new) = learner.profile().filter(|profile| !known.is_empty() && !known.contains(profile)) {
        note(&format!("{} {}", lang.profile_is_new(new.name()), lang.profiles(&known)));
    }
    Ok(learner)
}

/// The path in an environment variable, unless that is unset or empty.
fn path_in(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from)
}

fn data_dir() -> PathBuf {
    let of_platform =
        || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("bingosweeper"));
    path_in("BINGOSWEEPER_DATA_DIR").or_else(of_platform).unwrap_or_else(|| ".bingosweeper".into())
}
