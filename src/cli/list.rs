//! The flags that choose a word list.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::failure::usage;
use super::flags::ListArgs;
use super::lines::note;
use super::runtime::Runtime;
use crate::import::{Doubt, Options, Role, Separator};
use crate::language::Language;
use crate::session::Source;
use crate::session::shelf::{LanguageChoice, OpenList};
use crate::session::study::Request;
use crate::study::Sides;
use crate::tui::Env;
use crate::vocabulary::Direction;

impl ListArgs {
    pub fn request(&self) -> Request {
        Request {
            source: self.words.clone().map(Source::File).or(self.deck.map(Source::Deck)),
            options: self.options(),
            units: self.unit.clone(),
            sides: self.swap.then_some(Sides::One(Direction::Swapped)),
            ..Request::default()
        }
    }

    pub fn source(&self) -> Source {
        self.request().source()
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
            learning: self.learning.clone(),
            ..Options::default()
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
            Source::Deck(_) | Source::Elsewhere { .. } => Vec::new(),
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
        let list = self.request().open(&runtime.learner)?;
        tell_if_gone(&list, runtime.lang());
        list.reading.doubts.iter().for_each(|doubt| self.tell(doubt, runtime.lang()));
        tell_how_to_choose_language(&list, runtime.lang());
        Ok(list)
    }

    /// The same for a command that does not show the skipped rows itself.
    pub fn load_to_play(&self, runtime: &Runtime) -> Result<OpenList> {
        let list = self.request().open(&runtime.learner)?;
        self.warn_before_play(&list, runtime.lang());
        Ok(list)
    }

    pub fn warn_before_play(&self, list: &OpenList, lang: Language) {
        tell_if_gone(list, lang);
        for doubt in &list.reading.doubts {
            match doubt {
                Doubt::RowsLeftOut { lost, .. } => {
                    note(&lang.rows_skipped_warning(lang.source(&self.source()), lost))
                }
                _ => self.tell(doubt, lang),
            }
        }
        tell_how_to_choose_language(list, lang);
    }

    fn tell(&self, doubt: &Doubt, lang: Language) {
        note(&lang.list_warning(lang.source(&self.source()), lang.doubt(doubt)));
    }
}

fn tell_how_to_choose_language(list: &OpenList, lang: Language) {
    if let Some(choices) = LanguageChoice::to_offer(&list.reading, &list.settings.options, lang) {
        note(&format!("{}: {}", lang.source(&list.source), lang.how_to_choose_language(&choices)));
    }
}

pub(super) fn tell_if_gone(list: &OpenList, lang: Language) {
    if let Some(problem) = &list.problem {
        note(&lang.words_kept(lang.list_error(problem)));
    }
}
