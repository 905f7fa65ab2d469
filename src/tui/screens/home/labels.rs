//! The words of the main page's rows.

use super::form::{BoardError, Form, Mode};
use super::item::{Item, Panel};
use super::study::Desk;
use crate::bingo::Level;
use crate::minesweeper::Config;
use crate::text;

pub(super) enum Value {
    /// One of several, to step through.
    Choice(String),
    Fixed(String),
}

pub(super) fn title(panel: Panel) -> String {
    match panel {
        Panel::Study => text::study(),
        Panel::Bingo => text::bingo(),
        Panel::Mines => text::minesweeper(),
    }
}

pub(super) fn label(item: Item) -> String {
    match item {
        Item::Study => text::study_today(),
        Item::Shelf => text::shelf(),
        Item::NewWords => text::new_words(),
        Item::Size => text::board_size(),
        Item::Computer => text::computer(),
        Item::Mode => text::mode(),
        Item::Words => text::word_list(),
        Item::Progress => text::progress(),
        Item::Board => text::board_label(),
        Item::Width => text::width(),
        Item::Height => text::height(),
        Item::Mines => text::mines(),
        Item::NoGuess => text::no_guess_label(),
        Item::Daily => text::daily_board(),
        Item::Drills => text::drills(),
        Item::Review => text::review_title(),
        Item::OpenId => text::open_id(),
        Item::OpenMbf => text::open_mbf(),
        Item::Watch => text::watch_solver(),
        Item::Times => text::best_times(),
        Item::Language => text::language(),
        Item::Play(_) => text::play(),
        Item::Continue(_) => text::continue_game(),
    }
}

/// What Enter does there.
pub(super) fn verb(item: Item) -> String {
    match item {
        Item::Study | Item::NewWords => text::key_study(),
        Item::Words | Item::Shelf => text::key_shelf(),
        Item::Language => text::key_change(),
        Item::Progress | Item::Review | Item::Times | Item::OpenId | Item::OpenMbf | Item::Watch => {
            text::key_open_file()
        }
        _ => text::key_play(),
    }
}

pub(super) fn value(form: &Form, desk: &Desk, item: Item) -> Option<Value> {
    Some(match item {
        Item::Study => Value::Fixed(desk.outlook.map_or_else(text::start_here, text::outlook)),
        Item::Progress => {
            Value::Fixed(text::streak_of(desk.outlook.filter(|outlook| outlook.streak > 0)?.streak))
        }
        Item::Shelf => Value::Fixed(desk.name.clone()),
        Item::NewWords => Value::Choice(text::words_a_day(form.new_words)),
        Item::Mode => Value::Choice(match form.mode() {
            Mode::Classic => text::mode_classic(),
            Mode::Recall => text::mode_recall(),
            Mode::RecallSwapped => text::mode_recall_swapped(),
        }),
        Item::Words => Value::Choice(text::source(&form.source)),
        Item::Board => Value::Choice(form.preset.map_or_else(text::preset_custom, text::preset)),
        Item::NoGuess if !form.no_guess => Value::Choice(text::off()),
        Item::NoGuess => Value::Choice(form.difficulty.map_or_else(text::on, text::difficulty)),
        Item::Daily => Value::Fixed(text::daily_mark(form.daily?)),
        Item::Language => Value::Choice(text::language_name()),
        Item::Continue(panel) if form.saves(panel).len() > 1 => Value::Choice(saved_game(form, panel)?),
        Item::Continue(panel) => Value::Fixed(saved_game(form, panel)?),
        _ => return None,
    })
}

fn saved_game(form: &Form, panel: Panel) -> Option<String> {
    match panel {
        Panel::Study => None,
        Panel::Bingo => form.saved_bingo.first()?.setup.map(text::bingo_setup),
        Panel::Mines => form.saved_mines.first()?.board.map(text::board),
    }
}

/// The line under a row, if it has one.
pub(super) fn footnote(form: &Form, item: Item) -> Option<String> {
    match item {
        Item::Words => Some(match form.list.as_ref()? {
            Ok(volume) => match volume.list.skipped.iter().filter(|row| row.reason.is_loss()).count() {
                0 => text::word_count(form.words.len()),
                lost => text::and_skipped(text::word_count(form.words.len()), lost),
            },
            Err(_) => text::unreadable(),
        }),
        Item::Board => {
            let config = Config::from(form.preset?);
            Some(text::board_measures(config.width(), config.height(), config.mines()))
        }
        _ => None,
    }
}

pub(super) fn how(level: Level) -> String {
    match level {
        Level::Random => text::how_random(),
        Level::Greedy => text::how_greedy(),
        Level::Expert => text::how_expert(),
        Level::Peeker => text::how_peeker(),
    }
}

pub(super) fn board_error(error: BoardError) -> String {
    match error {
        BoardError::NotANumber(entry) => text::not_a_number(entry),
        BoardError::Board(error) => text::mines_error(error),
    }
}

pub(super) fn explanation(form: &Form, item: Item) -> String {
    match item {
        Item::Study | Item::Play(Panel::Study) => text::explain_study(),
        Item::Shelf => text::explain_shelf(),
        Item::NewWords => text::explain_new_words(),
        Item::Size | Item::Play(Panel::Bingo) => text::explain_bingo(),
        Item::Computer => text::explain_computer(),
        Item::Mode => match form.mode() {
            Mode::Classic => text::explain_classic(),
            Mode::Recall => text::explain_recall(),
            Mode::RecallSwapped => text::explain_recall_swapped(),
        },
        Item::Words => text::explain_words(),
        Item::Progress => text::explain_progress(),
        Item::Board | Item::Play(Panel::Mines) => text::explain_mines(),
        Item::Width | Item::Height | Item::Mines => text::explain_custom(),
        Item::NoGuess => text::explain_no_guess(),
        Item::Daily => text::explain_daily(),
        Item::Drills => text::explain_drills(),
        Item::Review => text::explain_review(),
        Item::OpenId => text::explain_open_id(),
        Item::OpenMbf => text::explain_open_mbf(),
        Item::Watch => text::explain_watch(),
        Item::Times => text::explain_times(),
        Item::Language => "English / 한국어".into(),
        Item::Continue(panel) => text::explain_continue(form.saves(panel).len()),
    }
}
