//! The shelf: the lists that a learner has added, how each is read, and which of its units are studied.

mod changes;
mod edits;
mod find;
mod history;
mod homework;
mod keeping;
mod known;
mod learning;
mod list;
mod opening;
mod remarks;
mod source;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub(crate) use changes::test_day;
pub(crate) use find::foreign_name;
pub(super) use history::{Filing, ListHistory, key_of};
pub(crate) use learning::LanguageChoice;
pub(crate) use list::OpenList;
pub(crate) use remarks::ListRemarks;
pub(crate) use source::ListError;

use find::Shelf;

use super::learner::Learner;
use crate::import::Options;
use crate::store::output::{self, Export};
use crate::store::{ListChoice, ReadError, ShelvedList, Source};
use crate::vocabulary::Deck;

/// One list on offer.
pub(crate) struct Offer {
    pub source: Source,
    /// Some of its units are ticked.
    pub is_studied: bool,
}

/// The files on the shelf, and then the built-in decks. If the shelf cannot be read, there is a warning.
pub(crate) fn offers(learner: &Learner) -> Vec<Offer> {
    let shelf = Shelf::read_or_warn(learner);
    let offer =
        |list: &ShelvedList| Offer { source: shelf.source_of(list), is_studied: list.settings.is_studied() };
    let (decks, files): (Vec<Offer>, Vec<Offer>) =
        shelf.lists.iter().map(offer).partition(|offer| matches!(offer.source, Source::Deck(_)));
    let deck = |source: Source| Offer {
        is_studied: decks.iter().any(|offer| offer.source == source && offer.is_studied),
        source,
    };
    files.into_iter().chain(Deck::EVERY.map(Source::Deck).map(deck)).collect()
}

/// The lists with a ticked unit, in the order that they were added.
pub(super) fn studied(learner: &Learner) -> Result<Vec<Source>, ReadError> {
    let shelf = Shelf::read(learner)?;
    Ok(shelf
        .lists
        .iter()
        .filter(|list| list.settings.is_studied())
        .map(|list| shelf.source_of(list))
        .collect())
}

/// Takes up the files of lists from elsewhere that lie at the same path here, as after a move to a new computer.
pub(super) fn find_files(learner: &Learner) {
    for offer in offers(learner) {
        let Source::Elsewhere { path, .. } = offer.source else { continue };
        if path.is_file()
            && let Ok(list) = OpenList::open(&Source::File(path), &Options::default(), learner)
            && list.is_shelved
        {
            learner.write(|tx| list.keep_file(tx));
        }
    }
}

/// How a list is read, or `None` if it is not on the shelf.
pub(crate) fn options(source: &Source, learner: &Learner) -> Option<Options> {
    Some(Shelf::read_or_warn(learner).find_by_name(source).shelved?.settings.options)
}

/// The same, or the default, with the roles where their columns now are. A file that has been renamed is read
/// as it was.
pub(crate) fn current_options(source: &Source, learner: &Learner) -> Options {
    let found = Shelf::read_or_warn(learner).find(source, &Options::default(), learner);
    let Some(list) = found.shelved else { return Options::default() };
    let mut options = list.settings.options.clone();
    if !options.roles.is_empty() {
        let kept = || learner.store.or_warn(learner.store.kept_words(&list)).flatten();
        _ = source.read_following_columns(&mut options, kept);
    }
    options
}

/// Makes it the list in use at the next start. `folder` is the working directory.
pub(crate) fn choose(source: &Source, folder: PathBuf, learner: &Learner) {
    let choice = ListChoice { source: source.absolute(), chosen_in: folder };
    learner.change_settings(move |settings| settings.list = Some(choice.clone()));
}

/// Takes a list and its changes off the shelf. Its file and the progress on its words stay.
pub(crate) fn remove(source: &Source, learner: &Learner) {
    if let Some(list) = Shelf::read_or_warn(learner).find_by_name(source).shelved {
        learner.write(|tx| tx.unshelve(&list.ids));
    }
}

/// Pasted text becomes a file in the data directory.
pub(crate) fn keep_pasted(text: &str, learner: &Learner) -> Export {
    let folder = learner.store.dir().join("lists");
    _ = std::fs::create_dir_all(&folder);
    output::export(&folder, "pasted", "txt", text.as_bytes())
}
