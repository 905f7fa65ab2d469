//! The choices on the main page, and what is remembered of them.

use super::item::{Item, Panel};
use crate::bingo::{self, Level, Rules, SIZES};
use crate::grid::cycle;
use crate::import::Options;
use crate::language::Language;
use crate::minesweeper::difficulty::Difficulty;
use crate::minesweeper::{self, Config, Preset};
use crate::session;
use crate::session::mines::Daily;
use crate::session::shelf::{self, ListError, OpenList};
use crate::session::study::{DaySettings, Request};
use crate::session::{Profile, SaveId, Source, score};
use crate::tui::shell::env::Env;
use crate::tui::widgets::field::Field;
use crate::vocabulary::{Deck, Direction, fold};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Classic,
    Recall,
    RecallSwapped,
}

pub(super) enum BoardError {
    NotANumber(String),
    Board(minesweeper::Error),
}

pub(super) struct Form {
    pub size: Field,
    pub level: Level,
    pub is_recall: bool,
    pub direction: Direction,
    pub source: Source,
    /// The list from the command line or the working directory, while another is in use.
    put_aside: Option<OpenList>,
    /// Read when the page is first shown, not when a game starts from the command line.
    pub list: Option<Result<OpenList, ListError>>,
    /// The person has been to the shelf, and may have changed the list.
    pub has_left: bool,
    /// How many words Bingo would be played with.
    pub word_count: usize,
    /// The person has not turned to another list than the command line's.
    pub follows_request: bool,
    pub is_serving: bool,
    pub day: DaySettings,
    pub record: Result<score::Record, score::Error>,
    /// `None` is a custom board.
    pub preset: Option<Preset>,
    width: Field,
    height: Field,
    mines: Field,
    pub no_guess: bool,
    pub difficulty: Option<Difficulty>,
    pub daily: Option<Daily>,
    pub profile: Option<Profile>,
    /// The first of each is the one on offer.
    pub saved_bingo: Vec<session::bingo::Saved>,
    pub saved_mines: Vec<session::mines::Saved>,
}

impl Form {
    pub fn new(env: &Env) -> Self {
        let settings = env.learner.settings();
        let config = settings.board.and_then(|[width, height, mines]| Config::new(width, height, mines).ok());
        let config = config.unwrap_or_default();
        let was_swapped = settings.swap && env.preloaded.is_none();
        Self {
            size: Field::with(settings.size.unwrap_or(*SIZES.start())),
            level: settings.computer.as_deref().and_then(Level::named).unwrap_or_default(),
            is_recall: settings.recall,
            direction: if was_swapped { Direction::Swapped } else { env.direction },
            source: Source::by_default(settings.list),
            put_aside: None,
            has_left: false,
            list: None,
            word_count: 0,
            follows_request: true,
            is_serving: false,
            day: DaySettings::of(&env.learner),
            record: Ok(score::Record::default()),
            preset: config.preset(),
            width: Field::with(config.width()),
            height: Field::with(config.height()),
            mines: Field::with(config.mines()),
            no_guess: settings.no_guess,
            difficulty: if settings.no_guess { settings.difficulty } else { None },
            daily: None,
            profile: env.learner.profile().cloned(),
            saved_bingo: Vec::new(),
            saved_mines: Vec::new(),
        }
    }

    /// The rows in the order that the arrows visit them.
    pub fn items(&self) -> Vec<Item> {
        let mut items = vec![Item::Study, Item::Shelf, Item::NewWords, Item::Progress];
        items.extend([Item::Size, Item::Computer, Item::Mode, Item::Words, Item::Play(Panel::Bingo)]);
        if !self.saved_bingo.is_empty() {
            items.push(Item::Continue(Panel::Bingo));
        }
        items.push(Item::Board);
        if self.preset.is_none() {
            items.extend([Item::Width, Item::Height, Item::Mines]);
        }
        items.extend([Item::NoGuess, Item::Play(Panel::Mines)]);
        if !self.saved_mines.is_empty() {
            items.push(Item::Continue(Panel::Mines));
        }
        items.extend([
            Item::Daily,
            Item::Drills,
            Item::Review,
            Item::OpenId,
            Item::OpenMbf,
            Item::Watch,
            Item::Times,
            Item::Phone,
            Item::Profile,
            Item::Data,
            Item::Language,
        ]);
        items
    }

    /// What the command line has asked to study, until another list is chosen.
    pub fn request(&self, env: &Env) -> Request {
        if self.follows_request { env.request.clone() } else { Request::default() }
    }

    pub fn remember(&self, env: &Env) {
        let size = bingo::parse_size(self.size.value()).ok().map(Rules::size);
        let board = self.config().ok().map(|config| [config.width(), config.height(), config.mines()]);
        let mode = self.mode();
        let Self { level, no_guess, difficulty, .. } = *self;
        env.learner.change_settings(move |settings| {
            settings.size = size.or(settings.size);
            settings.computer = Some(level.name().to_owned());
            settings.recall = mode != Mode::Classic;
            settings.swap = mode == Mode::RecallSwapped;
            settings.no_guess = no_guess;
            settings.difficulty = difficulty;
            settings.board = board.or(settings.board);
        });
    }

    /// Takes up a list that is waiting, or reads the first one, and looks at what is stored.
    pub fn refresh(&mut self, env: &mut Env) {
        let is_stale =
            matches!(&self.list, Some(Ok(list)) if list.is_stale() || list.is_shelved && self.has_left);
        if let Some(list) = env.preloaded.take() {
            self.source = list.source.clone();
            self.list = Some(Ok(list));
        } else if let Some(source) = env.chosen_list.take() {
            self.switch_to(source, env);
        } else if is_stale || !matches!(self.list, Some(Ok(_))) {
            self.reload(env);
        }
        self.has_left = false;
        self.day = DaySettings::of(&env.learner);
        self.count_words();
        self.record = env.learner.bingo_record();
        self.saved_bingo = session::bingo::saved_games(&env.learner);
        self.daily = Daily::of(env.learner.clock.date(), &env.learner);
        self.saved_mines = session::mines::saved_games(&env.learner);
    }

    fn reload(&mut self, env: &Env) {
        let options = match &self.list {
            Some(Ok(list)) if !list.is_shelved => list.settings.options.clone(),
            _ => Options::default(),
        };
        self.list = Some(OpenList::open(&self.source, &options, &env.learner));
    }

    fn switch_to(&mut self, source: Source, env: &Env) {
        let put_aside = self.put_aside.take_if(|list| list.source == source);
        let waiting = if shelf::options(&source, &env.learner).is_some() { None } else { put_aside };
        self.follows_request = waiting.is_some();
        let next = waiting.map_or_else(|| OpenList::open(&source, &Options::default(), &env.learner), Ok);
        if let Some(Ok(list)) = self.list.replace(next)
            && !list.is_shelved
            && matches!(list.source, Source::File(_))
        {
            self.put_aside = Some(list);
        }
        self.source = source;
    }

    fn count_words(&mut self) {
        self.word_count = match &self.list {
            Some(Ok(list)) => list.count_in_use(self.direction),
            _ => 0,
        };
    }

    /// The lists that have been read already.
    pub fn lists_at_hand(&self) -> Vec<&OpenList> {
        self.list.iter().flatten().chain(&self.put_aside).collect()
    }

    pub fn list_error(&self) -> Option<&ListError> {
        self.list.as_ref()?.as_ref().err()
    }

    pub fn saves(&self, panel: Panel) -> Vec<SaveId> {
        match panel {
            Panel::Study => Vec::new(),
            Panel::Bingo => self.saved_bingo.iter().map(|saved| saved.id).collect(),
            Panel::Mines => self.saved_mines.iter().map(|saved| saved.id).collect(),
        }
    }

    pub fn config(&self) -> Result<Config, BoardError> {
        let number = |field: &Field| {
            let entry = fold(field.value());
            entry.parse().map_err(|_| BoardError::NotANumber(entry))
        };
        let config = match self.preset {
            Some(preset) => preset.into(),
            None => Config::new(number(&self.width)?, number(&self.height)?, number(&self.mines)?)
                .map_err(BoardError::Board)?,
        };
        Ok(config.with_no_guess(self.no_guess).with_difficulty(self.difficulty))
    }

    pub fn field(&self, item: Item) -> Option<&Field> {
        match item {
            Item::Size => Some(&self.size),
            Item::Width => Some(&self.width),
            Item::Height => Some(&self.height),
            Item::Mines => Some(&self.mines),
            _ => None,
        }
    }

    pub fn field_mut(&mut self, item: Item) -> Option<&mut Field> {
        match item {
            Item::Size => Some(&mut self.size),
            Item::Width => Some(&mut self.width),
            Item::Height => Some(&mut self.height),
            Item::Mines => Some(&mut self.mines),
            _ => None,
        }
    }

    /// Steps through the values of a row, and tells whether it has any.
    pub fn adjust(&mut self, item: Item, step: isize, env: &mut Env) -> bool {
        let stepped = |field: &Field| field.value().parse::<usize>().unwrap_or(0).saturating_add_signed(step);
        match item {
            Item::Size => self.size = Field::with(stepped(&self.size).clamp(*SIZES.start(), *SIZES.end())),
            Item::Width => self.width = Field::with(stepped(&self.width)),
            Item::Height => self.height = Field::with(stepped(&self.height)),
            Item::Mines => self.mines = Field::with(stepped(&self.mines)),
            Item::NewWords => self.day.step_new_words(step, &env.learner),
            Item::Computer => self.level = cycle(&Level::ALL, &self.level, step),
            Item::Mode => self.step_mode(step),
            Item::Words => self.step_list(step, env),
            Item::Board => {
                let boards: Vec<Option<Preset>> = Preset::ALL.into_iter().map(Some).chain([None]).collect();
                self.preset = cycle(&boards, &self.preset, step);
            }
            Item::NoGuess => {
                let grades = Difficulty::ALL.map(|difficulty| (true, Some(difficulty)));
                let choices = [&[(false, None), (true, None)], &grades[..]].concat();
                (self.no_guess, self.difficulty) = cycle(&choices, &(self.no_guess, self.difficulty), step);
            }
            Item::Language => {
                let language = cycle(&Language::ALL, &env.lang(), step);
                env.learner.lang = language;
                env.learner.change_settings(move |settings| settings.language = Some(language.code().into()));
            }
            Item::Continue(Panel::Bingo) => return rotate(&mut self.saved_bingo, step),
            Item::Continue(Panel::Mines) => return rotate(&mut self.saved_mines, step),
            _ => return false,
        }
        true
    }

    pub fn mode(&self) -> Mode {
        match (self.is_recall, self.direction) {
            (false, _) => Mode::Classic,
            (true, Direction::Forward) => Mode::Recall,
            (true, Direction::Swapped) => Mode::RecallSwapped,
        }
    }

    fn step_mode(&mut self, step: isize) {
        let mode = cycle(&[Mode::Classic, Mode::Recall, Mode::RecallSwapped], &self.mode(), step);
        self.is_recall = mode != Mode::Classic;
        self.direction = Direction::swapped_if(mode == Mode::RecallSwapped);
        self.count_words();
    }

    fn step_list(&mut self, step: isize, env: &mut Env) {
        let current = self.source.absolute();
        let mut sources = Deck::EVERY.map(Source::Deck).to_vec();
        let aside = self.put_aside.as_ref().map(|list| list.source.clone());
        for source in shelf::offers(&env.learner)
            .into_iter()
            .map(|offer| offer.source)
            .chain(aside)
            .chain([current.clone()])
        {
            if !sources.contains(&source) {
                sources.push(source);
            }
        }
        env.choose_list(cycle(&sources, &current, step));
        self.refresh(env);
    }
}

/// Whether there was another to bring to the front.
fn rotate<T>(saves: &mut [T], step: isize) -> bool {
    if saves.len() < 2 {
        return false;
    }
    saves.rotate_left(step.rem_euclid(saves.len() as isize) as usize);
    true
}
