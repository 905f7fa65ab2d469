//! The choices on the main page, and what is remembered of them.

use std::path::PathBuf;
use std::rc::Rc;

use super::cycle;
use super::items::Item;
use crate::bingo::{Level, SIZES, Word};
use crate::import::List;
use crate::minesweeper::{Config, Preset};
use crate::recall::{Progress, Stage};
use crate::store::settings::{ListChoice, Source};
use crate::text::{self, Language};
use crate::tui::Env;
use crate::tui::field::Field;
use crate::vocabulary::Deck;

pub(super) struct Loaded {
    pub words: Rc<[Word]>,
    pub skipped: usize,
}

pub(super) struct Form {
    pub size: Field,
    pub level: Level,
    pub is_recall: bool,
    pub is_swapped: bool,
    pub source: Source,
    /// The last file in use, which stays among the choices.
    pub file: Option<PathBuf>,
    /// Read when the page is first shown, not when a game starts from the command line.
    pub list: Option<Result<Loaded, String>>,
    /// The words to review today. Counted only in recall mode.
    pub due: usize,
    /// `None` is a custom board, whose width, height and mines are in `custom`.
    pub preset: Option<Preset>,
    pub custom: [Field; 3],
    pub no_guess: bool,
}

impl Form {
    pub fn new(env: &Env) -> Self {
        let settings = env.store.settings();
        let config = settings
            .board
            .and_then(|[width, height, mines]| Config::new(width, height, mines).ok())
            .unwrap_or_default();
        Self {
            size: Field::with(settings.size.unwrap_or(*SIZES.start())),
            level: settings.computer.as_deref().and_then(Level::named).unwrap_or_default(),
            is_recall: settings.recall,
            is_swapped: env.direction.is_swapped() || (settings.swap && env.preloaded.is_none()),
            source: Source::by_default(settings.list),
            file: None,
            list: None,
            due: 0,
            preset: config.preset(),
            custom: [config.width(), config.height(), config.mines()].map(Field::with),
            no_guess: settings.no_guess,
        }
    }

    pub fn remember(&self, env: &Env) {
        env.store.change_settings(|settings| {
            settings.size =
                text::parse_size(self.size.value()).ok().map(crate::bingo::Rules::size).or(settings.size);
            settings.computer = Some(self.level.name().to_owned());
            (settings.recall, settings.swap, settings.no_guess) =
                (self.is_recall, self.is_recall && self.is_swapped, self.no_guess);
            settings.board = self
                .config()
                .ok()
                .map(|config| [config.width(), config.height(), config.mines()])
                .or(settings.board);
        });
    }

    /// Takes up a list that is waiting, or reads the first one.
    pub fn refresh(&mut self, env: &mut Env) {
        match env.preloaded.take() {
            Some((source, list)) => self.adopt(source, Ok(list)),
            None if self.list.is_none() => self.load(self.source.clone(), env),
            None => {}
        }
        self.count_due(env);
    }

    fn load(&mut self, source: Source, env: &mut Env) {
        let list = source.load(&env.list_options);
        self.adopt(source, list);
    }

    fn adopt(&mut self, source: Source, list: Result<List, String>) {
        if let Source::File(path) = &source {
            self.file = Some(path.clone());
        }
        let direction = crate::vocabulary::Direction::swapped_if(self.is_swapped);
        self.list =
            Some(list.map(|list| Loaded {
                skipped: list.skipped.len(),
                words: list.words.words(direction).into(),
            }));
        self.source = source;
    }

    fn count_due(&mut self, env: &Env) {
        let Some(words) = self.words().ok().filter(|_| self.is_recall) else { return self.due = 0 };
        let (progress, today) =
            (Progress::new(env.store.answers(), self.is_swapped), crate::calendar::today());
        self.due = words.iter().filter(|word| progress.stage(word, today) == Stage::Due).count();
    }

    pub fn words(&self) -> Result<Rc<[Word]>, String> {
        match &self.list {
            Some(list) => list.as_ref().map(|list| Rc::clone(&list.words)).map_err(Clone::clone),
            None => Ok(Rc::default()),
        }
    }

    pub fn config(&self) -> Result<Config, String> {
        let number = |index: usize| {
            let entry = crate::vocabulary::fold(self.custom[index].value());
            entry.parse().map_err(|_| text::not_a_number(entry))
        };
        let config = match self.preset {
            Some(preset) => preset.into(),
            None => Config::new(number(0)?, number(1)?, number(2)?).map_err(text::mines_error)?,
        };
        Ok(config.with_no_guess(self.no_guess))
    }

    pub fn field(&self, item: Item) -> Option<&Field> {
        if let Item::Custom(index) = item {
            self.custom.get(index)
        } else {
            (item == Item::Size).then_some(&self.size)
        }
    }

    pub fn field_mut(&mut self, item: Item) -> Option<&mut Field> {
        if let Item::Custom(index) = item {
            self.custom.get_mut(index)
        } else {
            (item == Item::Size).then_some(&mut self.size)
        }
    }

    pub fn adjust(&mut self, item: Item, step: isize, env: &mut Env) {
        let stepped = |field: &Field| field.value().parse::<usize>().unwrap_or(0).saturating_add_signed(step);
        match item {
            Item::Size => self.size = Field::with(stepped(&self.size).clamp(*SIZES.start(), *SIZES.end())),
            Item::Custom(index) => self.custom[index] = Field::with(stepped(&self.custom[index])),
            Item::Computer => self.level = Level::ALL[cycle(self.level as usize, step, Level::ALL.len())],
            Item::Mode => self.step_mode(step, env),
            Item::Words => self.step_list(step, env),
            Item::Board => {
                self.preset =
                    Preset::ALL.get(cycle(self.preset.map_or(4, |preset| preset as usize), step, 5)).copied();
            }
            Item::NoGuess => self.no_guess = !self.no_guess,
            Item::Language => {
                let language = if Language::current() == Language::En { Language::Ko } else { Language::En };
                language.adopt();
                env.store.change_settings(|settings| settings.language = Some(language));
            }
            _ => {}
        }
    }

    /// Classic, recall, and recall in which the Korean is typed.
    pub fn mode(&self) -> usize {
        usize::from(self.is_recall) + usize::from(self.is_recall && self.is_swapped)
    }

    fn step_mode(&mut self, step: isize, env: &mut Env) {
        let mode = cycle(self.mode(), step, 3);
        self.is_recall = mode > 0;
        if std::mem::replace(&mut self.is_swapped, mode == 2) != self.is_swapped {
            self.load(self.source.clone(), env);
        }
        self.count_due(env);
    }

    fn step_list(&mut self, step: isize, env: &mut Env) {
        let sources: Vec<Source> =
            Deck::EVERY.into_iter().map(Source::Deck).chain(self.file.clone().map(Source::File)).collect();
        let place = sources.iter().position(|source| *source == self.source).unwrap_or(0);
        self.load(sources[cycle(place, step, sources.len())].clone(), env);
        remember_list(&self.source, env);
        self.count_due(env);
    }
}

pub(super) fn remember_list(source: &Source, env: &Env) {
    let source = match source {
        Source::File(path) => Source::File(std::path::absolute(path).unwrap_or_else(|_| path.clone())),
        Source::Deck(_) => source.clone(),
    };
    let choice = ListChoice { source, chosen_in: env.folder.clone() };
    env.store.change_settings(|settings| settings.list = Some(choice));
}
