//! The rows of the main page, and their words.

use super::Home;
use crate::minesweeper::Config;
use crate::text;

/// A number is the panel: 0 for Bingo and 1 for Minesweeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Size,
    Computer,
    Mode,
    Words,
    Progress,
    Board,
    /// Width, height or mines.
    Custom(usize),
    NoGuess,
    Daily,
    OpenId,
    OpenMbf,
    Watch,
    Times,
    Language,
    Play(usize),
    Continue(usize),
}

impl Item {
    pub fn panel(self) -> usize {
        match self {
            Self::Size | Self::Computer | Self::Mode | Self::Words | Self::Progress => 0,
            Self::Play(panel) | Self::Continue(panel) => panel,
            _ => 1,
        }
    }

    pub fn has_value(self) -> bool {
        matches!(
            self,
            Self::Size
                | Self::Computer
                | Self::Mode
                | Self::Words
                | Self::Board
                | Self::Custom(_)
                | Self::NoGuess
                | Self::Language
        )
    }

    pub fn label(self) -> String {
        match self {
            Self::Size => text::board_size(),
            Self::Computer => text::computer(),
            Self::Mode => text::mode(),
            Self::Words => text::word_list(),
            Self::Progress => text::progress(),
            Self::Board => text::board_label(),
            Self::Custom(index) => [text::width, text::height, text::mines][index](),
            Self::NoGuess => text::no_guess_label(),
            Self::Daily => text::daily_board(),
            Self::OpenId => text::open_id(),
            Self::OpenMbf => text::open_mbf(),
            Self::Watch => text::watch_solver(),
            Self::Times => text::best_times(),
            Self::Language => text::language(),
            Self::Play(_) => text::play(),
            Self::Continue(_) => text::continue_game(),
        }
    }

    /// What Enter does here.
    pub fn verb(self) -> String {
        match self {
            Self::Words => text::key_pick_file(),
            Self::Language => text::key_change(),
            Self::Progress | Self::Times | Self::OpenId | Self::OpenMbf | Self::Watch => {
                text::key_open_file()
            }
            _ => text::key_play(),
        }
    }
}

impl Home {
    /// The rows in the order that the arrows visit them.
    pub(super) fn items(&self) -> Vec<Item> {
        let resume = |panel: usize| (!self.saves[panel].is_empty()).then_some(Item::Continue(panel));
        let mut items = vec![Item::Size, Item::Computer, Item::Mode, Item::Words, Item::Play(0)];
        items.extend(resume(0).into_iter().chain([Item::Progress, Item::Board]));
        items.extend((0..3).map(Item::Custom).filter(|_| self.form.preset.is_none()));
        items.extend([Item::NoGuess, Item::Play(1)].into_iter().chain(resume(1)));
        items.extend([Item::Daily, Item::OpenId, Item::OpenMbf, Item::Watch, Item::Times, Item::Language]);
        items
    }

    /// The value of a row, and whether there are others to step through.
    pub(super) fn value(&self, item: Item) -> Option<(String, bool)> {
        let form = &self.form;
        let choice = match item {
            Item::Mode => [text::mode_classic, text::mode_recall, text::mode_recall_swapped][form.mode()](),
            Item::Words => form.source.name(),
            Item::Board => form.preset.map_or_else(text::preset_custom, text::preset),
            Item::NoGuess if form.no_guess => text::on(),
            Item::NoGuess => text::off(),
            Item::Language => text::language_name(),
            Item::Continue(panel) => {
                return self.saves[panel].first().map(|save| (save.describe(), self.saves[panel].len() > 1));
            }
            Item::Progress if form.due > 0 => return Some((text::due_today(form.due), false)),
            _ => return None,
        };
        Some((choice, true))
    }

    /// The line under a row, if it has one.
    pub(super) fn footnote(&self, item: Item) -> Option<String> {
        match item {
            Item::Words => Some(match self.form.list.as_ref()? {
                Ok(list) if list.skipped > 0 => {
                    text::and_skipped(text::word_count(list.words.len()), list.skipped)
                }
                Ok(list) => text::word_count(list.words.len()),
                Err(_) => text::unreadable(),
            }),
            Item::Board => self
                .form
                .preset
                .map(Config::from)
                .map(|config| text::board_measures(config.width(), config.height(), config.mines())),
            _ => None,
        }
    }

    pub(super) fn explanation(&self) -> String {
        match self.focus {
            Item::Size | Item::Play(0) => text::explain_bingo(),
            Item::Computer => text::explain_computer(),
            Item::Mode => [text::explain_classic, text::explain_recall, text::explain_recall_swapped]
                [self.form.mode()](),
            Item::Words => text::explain_words(),
            Item::Progress => text::explain_progress(),
            Item::Board | Item::Play(_) => text::explain_mines(),
            Item::Custom(_) => text::explain_custom(),
            Item::NoGuess => text::explain_no_guess(),
            Item::Daily => text::explain_daily(),
            Item::OpenId => text::explain_open_id(),
            Item::OpenMbf => text::explain_open_mbf(),
            Item::Watch => text::explain_watch(),
            Item::Times => text::explain_times(),
            Item::Language => "English / 한국어".into(),
            Item::Continue(panel) => text::explain_continue(self.saves[panel].len()),
        }
    }
}
