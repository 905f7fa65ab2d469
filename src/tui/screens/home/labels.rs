//! The words of the main page's rows.

use super::form::{BoardError, Form, Mode};
use super::item::{Item, Panel};
use super::study::Today;
use crate::bingo::Level;
use crate::language::Language;
use crate::minesweeper::Config;

pub(super) enum Value {
    /// One of several, to step through.
    Choice(String),
    Fixed(String),
}

pub(super) fn title(panel: Panel, lang: Language) -> String {
    match panel {
        Panel::Study => lang.study(),
        Panel::Bingo => lang.bingo(),
        Panel::Mines => lang.minesweeper(),
    }
}

pub(super) fn label(item: Item, lang: Language) -> String {
    match item {
        Item::Study => lang.study_today(),
        Item::Shelf => lang.shelf(),
        Item::NewWords => lang.new_words(),
        Item::Size => lang.board_size(),
        Item::Computer => lang.computer(),
        Item::Mode => lang.mode(),
        Item::Words => lang.word_list(),
        Item::Progress => lang.progress(),
        Item::Board => lang.board_label(),
        Item::Width => lang.width(),
        Item::Height => lang.height(),
        Item::Mines => lang.mines(),
        Item::NoGuess => lang.no_guess_label(),
        Item::Daily => lang.daily_board(),
        Item::Drills => lang.drills(),
        Item::Review => lang.review_title(),
        Item::OpenId => lang.open_id(),
        Item::OpenMbf => lang.open_mbf(),
        Item::Watch => lang.watch_solver(),
        Item::Times => lang.best_times(),
        Item::Phone => lang.on_a_phone(),
        Item::Profile => lang.profile(),
        Item::Data => lang.your_data(),
        Item::Language => lang.language(),
        Item::Play(_) => lang.play(),
        Item::Continue(_) => lang.continue_game(),
    }
}

/// What Enter does there.
pub(super) fn verb(item: Item, lang: Language) -> String {
    match item {
        Item::Study => lang.key_study(),
        Item::NewWords => lang.key_your_day(),
        Item::Words | Item::Shelf => lang.key_shelf(),
        Item::Language | Item::Profile => lang.key_change(),
        Item::Data
        | Item::Phone
        | Item::Progress
        | Item::Review
        | Item::Times
        | Item::OpenId
        | Item::OpenMbf
        | Item::Watch => lang.key_open_file(),
        _ => lang.key_play(),
    }
}

pub(super) fn value(form: &Form, today: &Today, item: Item, lang: Language) -> Option<Value> {
    Some(match item {
        Item::Study if today.is_unreadable => Value::Fixed(lang.unreadable()),
        Item::Study => {
            Value::Fixed(today.outlook.map_or_else(|| lang.start_here(), |outlook| lang.load(outlook.load)))
        }
        Item::Progress => {
            Value::Fixed(lang.streak_of(today.outlook.filter(|outlook| outlook.streak > 0)?.streak))
        }
        Item::Shelf => Value::Fixed(today.name.clone()),
        Item::NewWords => Value::Choice(match form.day.minutes {
            Some(minutes) => lang.words_within(form.day.new_words, minutes),
            None => lang.words_a_day(form.day.new_words),
        }),
        Item::Mode => Value::Choice(match form.mode() {
            Mode::Classic => lang.mode_classic(),
            Mode::Recall => lang.mode_recall(),
            Mode::RecallSwapped => lang.mode_recall_swapped(),
        }),
        Item::Words => Value::Choice(lang.source(&form.source)),
        Item::Board => {
            Value::Choice(form.preset.map_or_else(|| lang.preset_custom(), |preset| lang.preset(preset)))
        }
        Item::NoGuess if !form.no_guess => Value::Choice(lang.off()),
        Item::NoGuess => {
            Value::Choice(form.difficulty.map_or_else(|| lang.on(), |difficulty| lang.difficulty(difficulty)))
        }
        Item::Daily => Value::Fixed(lang.daily_mark(form.daily?)),
        Item::Phone if form.is_serving => Value::Fixed(lang.is_serving()),
        Item::Profile => Value::Fixed(lang.profile_name(form.profile.as_ref())),
        Item::Language => Value::Choice(lang.language_name()),
        Item::Continue(panel) if form.saves(panel).len() > 1 => Value::Choice(saved_game(form, panel, lang)?),
        Item::Continue(panel) => Value::Fixed(saved_game(form, panel, lang)?),
        _ => return None,
    })
}

fn saved_game(form: &Form, panel: Panel, lang: Language) -> Option<String> {
    match panel {
        Panel::Study => None,
        Panel::Bingo => form.saved_bingo.first()?.setup.map(|setup| lang.bingo_setup(setup)),
        Panel::Mines => form.saved_mines.first()?.board.map(|config| lang.board(config)),
    }
}

/// The line under a row, if it has one.
pub(super) fn footnote(form: &Form, item: Item, lang: Language) -> Option<String> {
    match item {
        Item::Words => Some(match form.list.as_ref()? {
            Ok(list) => match list.reading.losses().count() {
                0 => lang.word_count(form.word_count),
                lost => lang.and_skipped(lang.word_count(form.word_count), lost),
            },
            Err(_) => lang.unreadable(),
        }),
        Item::Board => {
            let config = Config::from(form.preset?);
            Some(lang.board_measures(config.width(), config.height(), config.mines()))
        }
        _ => None,
    }
}

pub(super) fn how(level: Level, lang: Language) -> String {
    match level {
        Level::Random => lang.how_random(),
        Level::Greedy => lang.how_greedy(),
        Level::Expert => lang.how_expert(),
        Level::Peeker => lang.how_peeker(),
    }
}

pub(super) fn board_error(error: BoardError, lang: Language) -> String {
    match error {
        BoardError::NotANumber(entry) => lang.not_a_number(entry),
        BoardError::Board(error) => lang.mines_error(error),
    }
}

pub(super) fn explanation(form: &Form, today: &Today, item: Item, lang: Language) -> String {
    match item {
        Item::Study | Item::Play(Panel::Study) => today
            .outlook
            .and_then(|outlook| lang.load_warning(outlook.load))
            .unwrap_or_else(|| lang.explain_study()),
        Item::Shelf => lang.explain_shelf(),
        Item::NewWords => format!("{} {}", lang.explain_new_words(), lang.explain_your_day()),
        Item::Size | Item::Play(Panel::Bingo) => lang.explain_bingo(),
        Item::Computer => lang.explain_computer(),
        Item::Mode => match form.mode() {
            Mode::Classic => lang.explain_classic(),
            Mode::Recall => lang.explain_recall(),
            Mode::RecallSwapped => lang.explain_recall_swapped(),
        },
        Item::Words => lang.explain_words(),
        Item::Progress => lang.explain_progress(),
        Item::Board | Item::Play(Panel::Mines) => lang.explain_mines(),
        Item::Width | Item::Height | Item::Mines => lang.explain_custom(),
        Item::NoGuess => lang.explain_no_guess(),
        Item::Daily => lang.explain_daily(),
        Item::Drills => lang.explain_drills(),
        Item::Review => lang.explain_review(),
        Item::OpenId => lang.explain_open_id(),
        Item::OpenMbf => lang.explain_open_mbf(),
        Item::Watch => lang.explain_watch(),
        Item::Times => lang.explain_times(),
        Item::Phone => lang.explain_phone(),
        Item::Profile => lang.explain_profiles(),
        Item::Data => lang.explain_your_data(),
        Item::Language => "English / 한국어".into(),
        Item::Continue(panel) => lang.explain_continue(form.saves(panel).len()),
    }
}
