//! What the sessions ask of the store about lists.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::handle::Store;
use super::tables::settings::Source;
use super::tables::shelf::{self, ListSettings};
use super::transaction::Change;
use crate::study::language::{self, Gloss, LanguageId};
use crate::vocabulary::{Entry, List};

impl Store {
    pub fn shelf(&self) -> Vec<Source> {
        self.read_or_default(shelf::sources)
    }

    pub fn list_settings(&self, source: &Source) -> Option<ListSettings> {
        serde_json::to_string(source).ok()?;
        self.read_or_default(|db| shelf::get(db, source))
    }

    /// Changes a list as it is when this is written. One that is not on the shelf goes there, as `first`.
    pub fn change_list_settings(
        &self,
        source: Source,
        first: ListSettings,
        change: impl Fn(&mut ListSettings) + 'static,
    ) {
        // A path that is not Unicode cannot be stored.
        if serde_json::to_string(&source).is_err() {
            return;
        }
        self.change(Change::Choice, move |db| {
            let mut settings = shelf::get(db, &source)?.unwrap_or_else(|| first.clone());
            change(&mut settings);
            shelf::put(db, &source, &settings)
        });
        self.commit();
    }

    pub fn unshelve(&self, source: Source) {
        self.change(Change::Choice, move |db| shelf::delete(db, &source));
        self.commit();
    }

    pub fn last_words(&self, source: &Source) -> Option<List> {
        self.read_or_default(|db| shelf::words(db, source)).map(List::new)
    }

    pub fn keep_words(&self, source: Source, words: &[Entry]) {
        let digest = FxBuildHasher.hash_one(words) as i64;
        if self.read_or_default(|db| shelf::digest(db, &source)) != Some(digest) {
            let words = words.to_vec();
            self.change(Change::Choice, move |db| shelf::put_words(db, &source, digest, &words));
            self.commit();
        }
    }

    /// The language that progress on a list is filed under. The list is noted as one of that language.
    pub fn language_of(&self, list: &List) -> LanguageId {
        if language::is_korean(list) {
            return LanguageId::KOREAN;
        }
        let glosses = language::glosses(list);
        let known: Vec<Vec<(i64, String)>> =
            self.read_or_default(|db| glosses.iter().map(|gloss| shelf::glosses(db, &gloss.word)).collect());
        let language = language::identify(&glosses, &known);
        let is_noted = |(gloss, known): (&Gloss, &Vec<(i64, String)>)| {
            known.contains(&(language.0, gloss.meaning.clone()))
        };
        if !glosses.iter().zip(&known).all(is_noted) {
            self.change(Change::Choice, move |db| {
                glosses
                    .iter()
                    .try_for_each(|gloss| shelf::put_gloss(db, &gloss.word, language.0, &gloss.meaning))
            });
        }
        language
    }
}
