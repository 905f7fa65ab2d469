//! What a command runs with: the flags that work everywhere, the store, and the terminal.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::args::Global;
use super::lines::note;
use crate::session::{Clock, Context};
use crate::store::score::ScoreFile;
use crate::store::{Store, output};
use crate::text::{self, Language};
use crate::tui::{self, Env, Route};

pub(super) struct Runtime {
    pub global: Global,
    pub context: Context,
}

impl Runtime {
    pub fn new(global: Global) -> Self {
        let from_environment = std::env::var_os("BINGOSWEEPER_SCORE_FILE").filter(|path| !path.is_empty());
        let score_path = global.score_file.clone().or(from_environment.map(PathBuf::from));
        let score_file = ScoreFile::at(score_path.unwrap_or_else(|| "score.txt".into()));
        Self {
            global,
            context: Context::new(Store::from_environment(), score_file, Clock::from_environment()),
        }
    }

    /// The seed, which is shown if it is a random one.
    pub fn shown_seed(&self) -> u64 {
        self.global.seed.unwrap_or_else(|| {
            let seed = crate::seed::fresh();
            note(&text::seed(seed));
            seed
        })
    }

    /// For the screens, which speak the language chosen on the main page. Without a terminal, the error
    /// names an `alternative` command.
    pub fn env(&self, alternative: &str) -> Result<Env> {
        if !tui::has_terminal() {
            return Err(anyhow!(text::needs_terminal(alternative)));
        }
        let chosen = || Language::named(&self.context.store.settings().language?);
        if let Some(language) = self.global.lang.or_else(chosen) {
            language.adopt();
        }
        Ok(Env::new(self.context.clone(), self.global.seed))
    }

    pub fn show(&self, env: Env, start: Route) -> Result<()> {
        if let Some(signal) = tui::run(env, start, self.global.ascii)? {
            self.close();
            tui::die_of(signal);
        }
        Ok(())
    }

    /// Writes a file that a flag names. It may be none of `inputs`, and none that the program keeps.
    pub fn write(&self, path: &Path, bytes: &[u8], mut inputs: Vec<PathBuf>) -> Result<()> {
        inputs.extend([self.context.score_file.path().to_owned(), self.context.store.database_path()]);
        output::replace(path, bytes, &inputs)
            .map_err(|cause| anyhow!(text::cannot_write(text::path(path), text::failure(&cause))))
    }

    pub fn tell_warnings(&self) {
        for warning in self.context.store.take_warnings() {
            note(&text::warning(&warning));
        }
    }

    /// Says what could not be saved.
    pub fn close(&self) {
        let unsaved = self.context.close();
        self.tell_warnings();
        if let Some(message) = text::unsaved(&unsaved) {
            note(&message);
        }
    }
}
