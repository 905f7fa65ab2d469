//! The shelf: the lists that a learner has added, how each is read, and which of its units are studied.

mod changes;
mod history;
mod list;
mod source;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub(super) use history::{Filing, ListHistory, key_of};
pub(crate) use list::OpenList;
pub(crate) use source::ListError;

use super::learner::Learner;
use crate::import::Options;
use crate::store::output::{self, Export};
use crate::store::{ListChoice, Source};
use crate::vocabulary::Deck;

/// One list on offer.
pub(crate) struct Offer {
    pub source: Source,
    /// Some of its units are ticked.
    pub is_studied: bool,
}

/// The files on the shelf, and then the built-in decks. If the shelf cannot be read, there is a warning.
pub(crate) fn offers(learner: &Learner) -> Vec<Offer> {
    let shelf = learner.store.or_warn(learner.store.shelf()).unwrap_or_default();
    let files = shelf.iter().map(|(source, _)| source.clone()).filter(|source| source.path().is_some());
    let offer = |source: Source| Offer {
        is_studied: shelf.iter().any(|(shelved, settings)| *shelved == source && settings.is_studied()),
        source,
    };
    files.chain(Deck::EVERY.map(Source::Deck)).map(offer).collect()
}

/// How a list is read, or `None` if it is not on the shelf.
pub(crate) fn options(source: &Source, learner: &Learner) -> Option<Options> {
    Some(learner.store.or_warn(learner.store.list_settings(source))??.options)
}

/// The same, or the default, with the roles where their columns now are.
pub(crate) fn current_options(source: &Source, learner: &Learner) -> Options {
    let mut options = options(source, learner).unwrap_or_default();
    if !options.roles.is_empty() {
        let kept = || learner.store.or_warn(learner.store.kept_words(source)).flatten();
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
pub(crate) fn remove(source: Source, learner: &Learner) {
    learner.write(|tx| tx.unshelve(source));
}

/// Pasted text becomes a file in the data directory.
pub(crate) fn keep_pasted(text: &str, learner: &Learner) -> Export {
    let folder = learner.store.dir().join("lists");
    _ = std::fs::create_dir_all(&folder);
    output::export(&folder, "pasted", "txt", text.as_bytes())
}
