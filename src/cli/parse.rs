//! Reads the values of flags.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::bingo::{self, Level, Pool, Rules, Side};
use crate::grid::Cell;
use crate::minesweeper::difficulty::Difficulty;
use crate::minesweeper::share::GameId;
use crate::minesweeper::solver::Effort;
use crate::minesweeper::{FirstClick, Preset};
use crate::pages::cards::Show;
use crate::text::Language;
use crate::vocabulary::Deck;
use crate::{import, text};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct BadValue(String);

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    let find = move |name: String| {
        choices.iter().find(|choice| choice.0 == name).map_or(choices[0].1, |choice| choice.1)
    };
    PossibleValuesParser::new(choices.map(|choice| choice.0)).map(find)
}

pub(super) fn level() -> impl TypedValueParser<Value = Level> {
    one_of(Level::ALL.map(|level| (level.name(), level)))
}

pub(super) fn preset() -> impl TypedValueParser<Value = Preset> {
    one_of(Preset::ALL.map(|preset| (preset.name(), preset)))
}

pub(super) fn side() -> impl TypedValueParser<Value = Side> {
    one_of([("player", Side::Player), ("computer", Side::Computer)])
}

pub(super) fn first_click() -> impl TypedValueParser<Value = FirstClick> {
    one_of([("opening", FirstClick::Opening), ("safe", FirstClick::Safe)])
}

pub(super) fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    one_of(Difficulty::ALL.map(|difficulty| (difficulty.name(), difficulty)))
}

pub(super) fn effort() -> impl TypedValueParser<Value = Effort> {
    one_of([("standard", Effort::Standard), ("deep", Effort::Deep)])
}

pub(super) fn deck() -> impl TypedValueParser<Value = Deck> {
    one_of([Deck::Everyday, Deck::School, Deck::Exam, Deck::All].map(|deck| (deck.name(), deck)))
}

pub(super) fn show() -> impl TypedValueParser<Value = Show> {
    one_of([Show::Term, Show::Meaning].map(|show| (show.name(), show)))
}

pub(super) fn language() -> impl TypedValueParser<Value = Language> {
    one_of(Language::ALL.map(|language| (language.code(), language)))
}

pub(super) fn within(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, BadValue> + Clone {
    let advice =
        move || if most == u64::MAX { text::number_from(least) } else { text::number_within(least, most) };
    move |value| {
        value.parse().ok().filter(|number| (least..=most).contains(number)).ok_or_else(|| BadValue(advice()))
    }
}

pub(super) fn size(value: &str) -> Result<usize, BadValue> {
    bingo::parse_size(value).map(Rules::size).map_err(|error| BadValue(text::size_error(&error)))
}

pub(super) fn pool(value: &str) -> Result<Pool, BadValue> {
    if value == "all" {
        Ok(Pool::All)
    } else {
        value.parse().map(Pool::Words).map_err(|_| BadValue(text::pool_form()))
    }
}

pub(super) fn pair(value: &str) -> Option<(usize, usize)> {
    let (first, second) = value.split_once(',')?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

pub(super) fn cell(value: &str) -> Result<Cell, BadValue> {
    pair(value).map(|(row, column)| Cell::new(row, column)).ok_or_else(|| BadValue(text::cell_form()))
}

pub(super) fn columns(value: &str) -> Result<(usize, usize), BadValue> {
    let columns = pair(value).filter(|&(term, meaning)| term != meaning && term.min(meaning) > 0);
    columns.map(|(term, meaning)| (term - 1, meaning - 1)).ok_or_else(|| BadValue(text::columns_form()))
}

pub(super) fn encoding(value: &str) -> Result<&'static encoding_rs::Encoding, BadValue> {
    import::encoding_named(value).ok_or_else(|| BadValue(text::encoding_form()))
}

pub(super) fn game_id(value: &str) -> Result<GameId, BadValue> {
    GameId::parse(value).ok_or_else(|| BadValue(text::bad_id()))
}

/// Kept as it was written, so that a printed command can repeat it.
pub(super) fn separator(value: &str) -> Result<String, BadValue> {
    import::Separator::named(value).map(|_| value.to_owned()).ok_or_else(|| BadValue(text::separator_form()))
}

pub(super) fn day(value: &str) -> Result<crate::calendar::Day, BadValue> {
    crate::calendar::Day::parse(value).ok_or_else(|| BadValue(text::date_form()))
}
