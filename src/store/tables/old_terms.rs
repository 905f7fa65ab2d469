//! The tables of what earlier releases filed progress under.

use rusqlite::{Connection, Result};

use super::aliases;
use super::rows::{self, values};
use crate::study::identity::EntryId;
use crate::study::old_terms::{self, LanguageId, OldTerm};
use crate::vocabulary::Entry;

pub(crate) fn insert(db: &Connection, term: &OldTerm) -> Result<()> {
    rows::put(db, "old_terms", values![term.word.clone(), term.language.0])
}

pub(crate) fn insert_gloss(db: &Connection, word: &str, language: LanguageId, meaning: &str) -> Result<()> {
    rows::put(db, "glosses", values![word.to_owned(), language.0, meaning.to_owned()])
}

/// The old progress that no entry has taken yet, each with the place among `words` of the one that it is for.
/// `may_claim` tells whether the word at a place may have what is under a name.
pub(crate) fn unclaimed(
    db: &Connection,
    words: &[Entry],
    may_claim: impl Fn(usize, &str) -> bool,
) -> Result<Vec<(usize, EntryId)>> {
    if !db.prepare_cached("SELECT 1 FROM old_terms")?.exists([])? {
        return Ok(Vec::new());
    }
    let language = old_terms::language(words, |word| glosses(db, word))?;
    let mut unclaimed = Vec::new();
    for (place, mut names) in old_terms::names(words).into_iter().enumerate() {
        names.retain(|name| may_claim(place, name));
        for term in first_in_use(db, names, language)? {
            let root = aliases::root(db, term.id())?;
            if root.is_old() && !has_found_its_language(db, &term)? {
                unclaimed.push((place, root));
            }
        }
    }
    Ok(unclaimed)
}

/// The old terms of the first of `names` that has any, in `language` or in none.
fn first_in_use(db: &Connection, names: Vec<String>, language: Option<LanguageId>) -> Result<Vec<OldTerm>> {
    for word in names {
        let select = "SELECT * FROM old_terms WHERE word = ?";
        let mut terms = rows::all(db, select, [&word], |row| {
            Ok(OldTerm { word: word.clone(), language: LanguageId(row.get(1)?) })
        })?;
        terms.retain(|term| term.language == LanguageId::UNKNOWN || Some(term.language) == language);
        if !terms.is_empty() {
            return Ok(terms);
        }
    }
    Ok(Vec::new())
}

/// A term of no language belongs to the language that it was answered in afterwards, if there is one.
fn has_found_its_language(db: &Connection, term: &OldTerm) -> Result<bool> {
    Ok(term.language == LanguageId::UNKNOWN && aliases::all_of(db, term.id())?.len() > 1)
}

fn glosses(db: &Connection, word: &str) -> Result<Vec<(LanguageId, String)>> {
    rows::all(db, "SELECT * FROM glosses WHERE word = ?", [word], |row| {
        Ok((LanguageId(row.get(1)?), row.get(2)?))
    })
}
