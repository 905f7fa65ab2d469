//! Which list of the record a file is: by its place or, if it has been renamed or has come from another
//! computer, by its words.

use std::path::Path;

use crate::import::Options;
use crate::session::Learner;
use crate::store::{Place, ReadError, ShelvedList, Source};
use crate::study::identity::ListId;
use crate::vocabulary::List;

pub(super) struct Found {
    /// The name that the shelf has or would have for it.
    pub source: Source,
    /// `None` for a file that is seen for the first time.
    pub id: Option<ListId>,
    pub shelved: Option<ShelvedList>,
    /// `None` unless its file has been seen at this place before.
    pub place: Option<Place>,
}

/// The shelf, with the places of its files on this computer.
#[derive(Default)]
pub(super) struct Shelf {
    pub lists: Vec<ShelvedList>,
    places: Vec<Place>,
}

impl Shelf {
    pub fn read(learner: &Learner) -> Result<Self, ReadError> {
        Ok(Self { lists: learner.store.shelf()?, places: learner.store.places()? })
    }

    /// If it cannot be read, there is a warning and it is empty.
    pub fn read_or_warn(learner: &Learner) -> Self {
        learner.store.or_warn(Self::read(learner)).unwrap_or_default()
    }

    /// Where the words of `list` come from on this computer.
    pub fn source_of(&self, list: &ShelvedList) -> Source {
        match (&list.source, self.places.iter().rfind(|place| list.ids.contains(&place.list))) {
            (Source::Deck(deck), _) => Source::Deck(*deck),
            (_, Some(place)) => Source::File(place.path.clone()),
            (Source::File(path) | Source::Elsewhere { path, .. }, None) => {
                Source::Elsewhere { list: list.ids[0], path: path.clone() }
            }
        }
    }

    /// A file is read with `options` to be compared, unless a list has its own.
    pub fn find(&self, source: &Source, options: &Options, learner: &Learner) -> Found {
        let found = self.find_by_name(source);
        match &found.source {
            Source::File(path) if found.shelved.is_none() && path.is_file() && !source.is_stdin() => {
                let mut candidates = self.without_files();
                // A file that has been studied here may still turn out to be on the shelf of another computer.
                candidates.retain(|(_, shelved)| shelved.is_some() || found.id.is_none());
                let Some(id) = by_words(&found.source, options, candidates, learner) else { return found };
                Found { id: Some(id), shelved: self.list(id).cloned(), place: None, ..found }
            }
            Source::File(path) if found.id.is_none() && !path.exists() && !source.is_stdin() => {
                self.elsewhere(source).map_or(found, |elsewhere| self.find_by_name(&elsewhere))
            }
            _ => found,
        }
    }

    pub fn find_by_name(&self, source: &Source) -> Found {
        let (source, id) = match source {
            Source::Deck(deck) => (source.clone(), Some(ListId::of_deck(*deck))),
            Source::Elsewhere { list, .. } => {
                (self.list(*list).map_or_else(|| source.clone(), |list| self.source_of(list)), Some(*list))
            }
            // A path from another system would not survive being made absolute here.
            Source::File(path) if self.place(path).is_some() => (source.clone(), None),
            Source::File(_) => (source.absolute(), None),
        };
        let place = source.path().and_then(|path| self.place(&path)).cloned();
        let id = place.as_ref().map(|place| place.list).or(id);
        Found { source, id, shelved: id.and_then(|id| self.list(id)).cloned(), place }
    }

    /// A list keeps its ID when it is renamed, so a copy under its old name needs another.
    pub fn new_id(&self, path: &Path, digest: i64) -> ListId {
        let mut id = ListId::of_file(path, digest);
        while self.list(id).is_some() || self.places.iter().any(|place| place.list == id) {
            id = ListId::of_file(path, id.0);
        }
        id
    }

    /// The list of another computer that a person means by its path there, or by its bare name.
    fn elsewhere(&self, named: &Source) -> Option<Source> {
        let wanted = named.path()?;
        self.lists.iter().map(|list| self.source_of(list)).find(|source| match source {
            Source::Elsewhere { path, .. } => *path == wanted || Path::new(&foreign_name(path)) == wanted,
            _ => false,
        })
    }

    fn list(&self, id: ListId) -> Option<&ShelvedList> {
        self.lists.iter().find(|list| list.ids.contains(&id))
    }

    fn place(&self, path: &Path) -> Option<&Place> {
        self.places.iter().find(|place| place.path == path)
    }

    /// The lists that have no file here, those of the shelf first.
    fn without_files(&self) -> Vec<(ListId, Option<&ShelvedList>)> {
        let has_no_file = |list: &&ShelvedList| match self.source_of(list) {
            Source::Deck(_) => false,
            Source::File(path) => !path.exists(),
            Source::Elsewhere { .. } => true,
        };
        let id_here = |list: &ShelvedList| {
            self.places
                .iter()
                .map(|place| place.list)
                .rfind(|id| list.ids.contains(id))
                .unwrap_or(list.ids[0])
        };
        let shelved = self.lists.iter().filter(has_no_file).map(|list| (id_here(list), Some(list)));
        let loose =
            self.places.iter().rev().filter(|place| self.list(place.list).is_none() && !place.path.exists());
        shelved.chain(loose.map(|place| (place.list, None))).collect()
    }
}

/// The name of a file on another computer, which may write its paths the other way.
pub(crate) fn foreign_name(path: &Path) -> String {
    path.to_string_lossy().rsplit(['/', '\\']).next().unwrap_or_default().to_owned()
}

/// The candidate that has most of the words of `source`.
fn by_words(
    source: &Source,
    options: &Options,
    candidates: Vec<(ListId, Option<&ShelvedList>)>,
    learner: &Learner,
) -> Option<ListId> {
    let store = &learner.store;
    let mut readings: Vec<(&Options, Option<List>)> = Vec::new();
    let mut best: Option<(f64, ListId)> = None;
    for (id, shelved) in candidates {
        let own = shelved.map(|list| &list.settings.options).filter(|own| **own != Options::default());
        let options = own.unwrap_or(options);
        if !readings.iter().any(|(used, _)| *used == options) {
            readings.push((options, source.read(options).ok().map(|reading| reading.words)));
        }
        let Some((_, Some(words))) = readings.iter().find(|(used, _)| *used == options) else { continue };
        let known = match shelved {
            Some(list) => store.or_warn(store.kept_words(list)).flatten(),
            None => store.or_warn(store.listed_words(id)),
        };
        if let Some(likeness) = known.and_then(|known| known.likeness(words))
            && best.is_none_or(|(most, _)| likeness > most)
        {
            best = Some((likeness, id));
        }
    }
    best.map(|(_, id)| id)
}
