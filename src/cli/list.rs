//! The flags that choose a word list.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::args::ListArgs;
use super::failure::usage;
use super::lines::note;
use super::runtime::Runtime;
use crate::import::{Options, Role, Separator};
use crate::language::Language;
use crate::session::shelf::OpenList;
use crate::store::Source;
use crate::tui::Env;
use crate::vocabulary::{Direction, units};

impl ListArgs {
    pub fn source(&self) -> Source {
        self.words
            .clone()
            .map(Source::File)
            .or(self.deck.map(Source::Deck))
            .unwrap_or_else(|| Source::by_default(None))
    }

    pub fn options(&self) -> Options {
        Options {
            encoding: self.encoding.map(|encoding| encoding.name().to_owned()),
            separator: self.separator.as_deref().and_then(Separator::named),
            has_header: self.no_header.then_some(false),
            roles: self
                .columns
                .into_iter()
                .flat_map(|(term, meaning)| [(term, Role::Term), (meaning, Role::Meaning)])
                .collect(),
            sheet: self.sheet.clone(),
        }
    }

    pub fn direction(&self) -> Direction {
        Direction::swapped_if(self.swap)
    }

    pub fn env(&self, runtime: &Runtime, alternative: &str) -> Result<Env> {
        let mut env = runtime.env(alternative)?;
        env.direction = self.direction();
        Ok(env)
    }

    /// The files that the list is read from.
    pub fn inputs(&self) -> Vec<PathBuf> {
        match self.source() {
            Source::File(path) if path == Path::new("-") => vec!["/dev/stdin".into()],
            Source::File(path) => vec![path],
            Source::Deck(_) => Vec::new(),
        }
    }

    /// For a command that reads its moves from standard input.
    pub fn refuse_stdin(&self, lang: Language) -> Result<()> {
        if self.words.as_deref() == Some(Path::new("-")) {
            return Err(usage(lang.stdin_is_taken()));
        }
        Ok(())
    }

    /// The list with the chosen units ticked, after a warning about each doubt.
    pub fn load(&self, runtime: &Runtime) -> Result<OpenList> {
        let lang = runtime.lang();
        let source = self.source();
        let opened = OpenList::open(&source, &self.options(), &runtime.learner);
        let mut list = opened.map_err(|error| anyhow!(lang.list_error(&error)))?;
        if let Some(problem) = &list.problem {
            note(&lang.words_kept(lang.list_error(problem)));
        }
        for doubt in &list.reading.doubts {
            note(&lang.list_warning(lang.source(&source), lang.doubt(doubt)));
        }
        list.settings.direction = self.direction();
        self.choose_units(&mut list, lang)?;
        Ok(list)
    }

    pub fn choose_units(&self, list: &mut OpenList, lang: Language) -> Result<()> {
        list.settings.units = None;
        if let Some(choice) = &self.unit {
            let all = list.reading.words.units();
            let chosen =
                units::choose(&all, choice).map_err(|wanted| usage(lang.unit_error(wanted, &all)))?;
            list.settings.units = Some(chosen.into_iter().map(|unit| unit.name.clone()).collect());
        }
        Ok(())
    }

    /// Also warns of rows that look like words and were skipped.
    pub fn load_to_play(&self, runtime: &Runtime) -> Result<OpenList> {
        let lang = runtime.lang();
        let list = self.load(runtime)?;
        let lost = list.reading.skipped.iter().filter(|row| row.reason.is_loss()).count();
        if lost > 0 {
            note(&lang.rows_skipped_warning(lang.source(&self.source()), lost));
        }
        Ok(list)
    }
}
