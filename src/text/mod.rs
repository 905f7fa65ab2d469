//! All that the program says, in English and Korean.

mod table;

use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::path::Path;

use serde::{Deserialize, Serialize};
pub(crate) use table::*;

use crate::bingo::{self, Level, Outcome};
use crate::minesweeper::{self, Config, Preset};
use crate::vocabulary::{Deck, clean};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    En,
    Ko,
}

thread_local! {
    /// Only the main thread speaks; workers return data.
    static CURRENT: Cell<Language> = const { Cell::new(Language::En) };
}

impl Language {
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn adopt(self) {
        CURRENT.set(self);
    }

    /// Runs `speak` in this language.
    pub fn scope<T>(self, speak: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let said = speak();
        before.adopt();
        said
    }

    pub fn of_locale() -> Self {
        let variables =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
        let locale =
            variables.chain(sys_locale::get_locale()).find(|locale| !locale.is_empty()).unwrap_or_default();
        if locale.split(['_', '-', '.']).next() == Some("ko") { Self::Ko } else { Self::En }
    }
}

/// A file's name is a user's text too.
pub(crate) fn path(path: &Path) -> String {
    clean(&path.to_string_lossy()).into_owned()
}

pub(crate) fn io_error(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => io_not_found(),
        ErrorKind::PermissionDenied => io_denied(),
        ErrorKind::ReadOnlyFilesystem => io_read_only(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => io_full(),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => io_not_a_folder(),
        _ => clean(&error.to_string()).into_owned(),
    }
}

pub(crate) fn bingo_error(error: bingo::Error) -> String {
    match error {
        bingo::Error::Size(size) => bad_size(size),
        bingo::Error::Lines { lines, most } => bad_lines(lines, most),
        bingo::Error::Pool { pool, needed } => bad_pool(pool, needed),
        bingo::Error::TooFewWords { words, needed } => too_few_words(word_count(words), needed),
    }
}

pub(crate) fn mines_error(error: minesweeper::Error) -> String {
    use minesweeper::Error;
    match error {
        Error::Side(side) => bad_side(side, crate::grid::MAX_SIDE),
        Error::TooManyMines { mines, most } => too_many_mines(mines, most),
        Error::Outside(cell) => outside_board(cell.row, cell.column),
        Error::SharedSquare(cell) => shared_square(cell.row, cell.column),
        Error::NoGuessFailed => no_guess_failed(),
        Error::Impossible(Some(cell)) => impossible_number(cell.row, cell.column),
        Error::Impossible(None) => impossible_count(),
    }
}

pub(crate) fn deck(deck: Deck) -> String {
    built_in_deck(match deck {
        Deck::Everyday => deck_everyday(),
        Deck::School => deck_school(),
        Deck::Exam => deck_exam(),
        Deck::All => deck_all(),
    })
}

pub(crate) fn level(level: Level) -> String {
    [level_random, level_greedy, level_expert, level_peeker][level as usize]()
}

pub(crate) fn outcome(outcome: Outcome) -> String {
    [outcome_win, outcome_loss, outcome_draw][outcome as usize]()
}

pub(crate) fn preset(preset: Preset) -> String {
    [preset_classic, preset_beginner, preset_intermediate, preset_expert][preset as usize]()
}

/// `expert` or `20×20/50`, and whether it needs no guess.
pub(crate) fn board(config: Config) -> String {
    let size = config
        .preset()
        .map_or_else(|| format!("{}×{}/{}", config.width(), config.height(), config.mines()), preset);
    if config.no_guess() { format!("{size}, {}", no_guess()) } else { size }
}

pub(crate) fn word_count(words: usize) -> String {
    if words == 1 { one_word() } else { many_words(words) }
}

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// Two characters for a chance of a mine. Only a certainty gets a sign in place of digits.
pub(crate) fn chance(chance: f64) -> String {
    match chance {
        0.0 => "ok".into(),
        1.0 => "**".into(),
        _ => format!("{:02}", (100.0 * chance).round().clamp(1.0, 99.0)),
    }
}

/// The rules for a size of board as a person typed it, or what is wrong with it.
pub(crate) fn parse_size(entry: &str) -> Result<bingo::Rules, String> {
    let entry = clean(&crate::vocabulary::fold(entry)).into_owned();
    let is_number = entry.strip_prefix('-').unwrap_or(&entry).bytes().all(|digit| digit.is_ascii_digit())
        && entry.ends_with(|digit: char| digit.is_ascii_digit());
    let rules = entry.parse().ok().and_then(|size| bingo::Rules::new(size).ok());
    rules.ok_or_else(|| if is_number { bad_size(entry) } else { size_not_a_number(entry) })
}
