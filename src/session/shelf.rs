//! A word list with what the shelf knows of it: how it is read, its chosen units, and a person's changes.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use super::learner::Learner;
use crate::csv::{self, field};
use crate::import::{self, Options};
use crate::store::output::{self, Export};
use crate::store::{ListChoice, ListSettings, Source};
use crate::study::language::LanguageId;
use crate::study::{Answer, Grade, Key, Track};
use crate::vocabulary::units::Unit;
use crate::vocabulary::{Deck, Direction, Entry, List, Word, fold};

const DEFAULT_FILE: &str = "words.txt";

#[derive(Debug)]
pub(crate) struct ListError {
    pub path: PathBuf,
    pub cause: import::Error,
}

impl Source {
    /// `words.txt` in the working directory if there is one, else the built-in deck. On the main page, a
    /// `remembered` choice goes before the deck, and before the `words.txt` that it was chosen over.
    pub fn by_default(remembered: Option<ListChoice>) -> Self {
        let has_file = Path::new(DEFAULT_FILE).is_file();
        let is_here =
            |choice: &ListChoice| std::env::current_dir().is_ok_and(|here| here == choice.chosen_in);
        match remembered {
            Some(choice) if !has_file || is_here(&choice) => choice.source,
            _ if has_file => Self::File(DEFAULT_FILE.into()),
            _ => Self::Deck(Deck::All),
        }
    }

    pub fn path(&self) -> Option<PathBuf> {
        match self {
            Self::File(path) => Some(path.clone()),
            Self::Deck(_) => None,
        }
    }

    pub fn is_stdin(&self) -> bool {
        matches!(self, Self::File(path) if path == Path::new("-"))
    }

    /// The same from any working directory. On Windows, `dunce` leaves out the `\\?\` that messages would show.
    pub fn absolute(&self) -> Self {
        match self {
            Self::File(path) if !self.is_stdin() => Self::File(
                dunce::canonicalize(path)
                    .or_else(|_| std::path::absolute(path))
                    .unwrap_or_else(|_| path.clone()),
            ),
            _ => self.clone(),
        }
    }

    pub fn read(&self, options: &Options) -> Result<import::List, ListError> {
        match self {
            Self::Deck(deck) => Ok(import::List { words: deck.list(), ..import::List::default() }),
            Self::File(path) => {
                import::open(path, options).map_err(|cause| ListError { path: path.clone(), cause })
            }
        }
    }

    fn stamp(&self) -> Option<(SystemTime, u64)> {
        let Self::File(path) = self else { return None };
        path.metadata().ok().and_then(|about| Some((about.modified().ok()?, about.len())))
    }
}

#[derive(Clone)]
pub(crate) struct OpenList {
    pub source: Source,
    pub settings: ListSettings,
    pub is_shelved: bool,
    /// Its words have the person's changes, and include the suspended ones.
    pub reading: import::List,
    /// Why the words are those of the last reading, and not of the file.
    pub problem: Option<Rc<ListError>>,
    stamp: Option<(SystemTime, u64)>,
}

impl OpenList {
    /// Reads it as the shelf has it, unless `options` say anything.
    pub fn open(source: &Source, options: &Options, learner: &Learner) -> Result<Self, ListError> {
        // A path from another system would not survive being made absolute here.
        let is_as_shelved = learner.store.list_settings(source).is_some();
        let absolute = if is_as_shelved { source.clone() } else { source.absolute() };
        let stored = learner.store.list_settings(&absolute);
        let mut settings = stored.clone().unwrap_or_default();
        if *options != Options::default() {
            settings.options = options.clone();
        }
        let stamp = source.stamp();
        let (list, problem) = match source.read(&settings.options) {
            Ok(list) => (list, None),
            Err(error) => match stored.as_ref().and_then(|_| learner.store.last_words(&absolute)) {
                Some(words) => (import::List { words, ..import::List::default() }, Some(Rc::new(error))),
                None => return Err(error),
            },
        };
        if stored.is_none() {
            settings.suspended = list.suspended.iter().map(|term| fold(term)).collect();
            let swapped = list.reviews.iter().filter(|review| review.direction.is_swapped()).count();
            settings.direction = Direction::swapped_if(swapped * 2 > list.reviews.len());
        }
        if stored.as_ref() == Some(&settings) && stamp.is_some() && problem.is_none() {
            learner.store.keep_words(absolute.clone(), &list.words.rows);
        }
        let mut list =
            Self { source: absolute, settings, is_shelved: stored.is_some(), reading: list, problem, stamp };
        list.apply_changes();
        Ok(list)
    }

    fn apply_changes(&mut self) {
        let rows = &mut self.reading.words.rows;
        rows.extend(self.settings.added.iter().cloned());
        if self.settings.corrections.is_empty() {
            return;
        }
        for row in rows {
            if let Some(meaning) = self.settings.corrections.get(&fold(&row.term)) {
                row.meaning.clone_from(meaning);
            }
        }
    }

    /// Whether the file has changed since it was read.
    pub fn is_stale(&self) -> bool {
        self.stamp != self.source.stamp()
    }

    /// Changes what the shelf has of it, and puts it there if need be.
    pub fn change(&mut self, learner: &Learner, change: impl Fn(&mut ListSettings) + 'static) {
        let first = self.settings.clone();
        change(&mut self.settings);
        learner.store.change_list_settings(self.source.clone(), first, change);
        if !std::mem::replace(&mut self.is_shelved, true) {
            // This reading keeps the words, for when the file has gone.
            _ = Self::open(&self.source, &Options::default(), learner);
            self.track(Direction::Forward, learner);
        }
    }

    pub fn correct(&mut self, term: &str, meaning: &str, learner: &Learner) {
        let key = fold(term);
        for row in self.reading.words.rows.iter_mut().filter(|row| fold(&row.term) == key) {
            meaning.clone_into(&mut row.meaning);
        }
        let meaning = meaning.to_owned();
        self.change(learner, move |settings| drop(settings.corrections.insert(key.clone(), meaning.clone())));
    }

    pub fn add(&mut self, entry: Entry, learner: &Learner) {
        self.reading.words.rows.push(entry.clone());
        self.change(learner, move |settings| settings.added.push(entry.clone()));
    }

    pub fn is_suspended(&self, entry: &Entry) -> bool {
        !self.settings.suspended.is_empty() && self.settings.suspended.contains(&fold(&entry.term))
    }

    pub fn toggle_suspended(&mut self, term: &str, learner: &Learner) {
        let key = fold(term);
        let was_suspended = self.settings.suspended.contains(&key);
        self.change(learner, move |settings| {
            settings.suspended.remove(&key);
            if !was_suspended {
                settings.suspended.insert(key.clone());
            }
        });
    }

    pub fn is_ticked(&self, unit: &Unit) -> bool {
        self.settings.units.as_ref().is_none_or(|names| names.contains(&unit.name))
    }

    /// The words of the ticked units that are not suspended.
    pub fn ticked(&self) -> List {
        let words = &self.reading.words;
        let mut ticked = match self.settings.units {
            Some(_) => words.only(words.units().iter().filter(|unit| self.is_ticked(unit))),
            None => words.clone(),
        };
        ticked.rows.retain(|row| !self.is_suspended(row));
        ticked
    }

    /// The words that Bingo is played with: those of the ticked units, or all if none is ticked.
    pub fn words_in_use(&self, direction: Direction) -> Vec<Word> {
        let ticked = self.ticked();
        let has_no_unit = ticked.rows.is_empty() && self.settings.units.is_some();
        if has_no_unit { &self.reading.words } else { &ticked }.words(direction)
    }

    /// Where its progress is filed. An Anki deck's reviews go there, if they have not yet.
    pub fn track(&self, direction: Direction, learner: &Learner) -> Track {
        let language = learner.store.language_of(&self.reading.words);
        self.take_reviews(language, learner);
        Track { direction, language }
    }

    fn take_reviews(&self, language: LanguageId, learner: &Learner) {
        let reviews = self.reading.reviews.iter().filter_map(|review| {
            let grade = match review.ease {
                1 => Grade::Missed,
                2 => Grade::Hard,
                _ => Grade::Good,
            };
            let key = Key::of_term(&review.term, Track { direction: review.direction, language });
            Some((review.id, key, Answer { grade, day: learner.clock.day_at(review.id)? }))
        });
        learner.store.add_reviews(reviews.collect(), learner.clock.today());
    }

    pub fn export(&self, folder: &Path) -> Export {
        let mut text = csv::header("term,meaning,unit,reading,example,example translation,note");
        for row in &self.reading.words.rows {
            let note = if self.is_suspended(row) { "suspended" } else { "" };
            let cells = [
                &row.term,
                &row.meaning,
                row.unit.as_deref().unwrap_or(""),
                &row.reading,
                &row.example,
                &row.translation,
                note,
            ];
            text += &(cells.map(field).join(",") + "\r\n");
        }
        output::export(folder, "words", "csv", text.as_bytes())
    }
}

/// Pasted text becomes a file in the data directory.
pub(crate) fn keep_pasted(text: &str, learner: &Learner) -> Export {
    let folder = learner.store.dir().join("lists");
    _ = std::fs::create_dir_all(&folder);
    output::export(&folder, "pasted", "txt", text.as_bytes())
}
