//! Reads the values of flags.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::bingo::{self, Level, Pool, Rules, Side};
use crate::calendar::TypedDay;
use crate::decode;
use crate::grid::Cell;
use crate::import;
use crate::language::Language;
use crate::minesweeper::difficulty::Difficulty;
use crate::minesweeper::drill::Rung;
use crate::minesweeper::share::GameId;
use crate::minesweeper::solver::Effort;
use crate::minesweeper::{FirstClick, Preset};
use crate::pages::cards::Show;
use crate::study::{Form, Retention};
use crate::vocabulary::{Deck, LanguageTag};
use crate::web::PublicUrl;

/// What to give in place of a value. Clap tells a parser no language, so it is there in both.
#[derive(Debug, thiserror::Error)]
#[error("{english}")]
pub(super) struct BadValue {
    english: String,
    pub korean: String,
}

impl BadValue {
    fn new(advice: impl Fn(Language) -> String) -> Self {
        Self { english: advice(Language::En), korean: advice(Language::Ko) }
    }
}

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

pub(super) fn pattern() -> impl TypedValueParser<Value = Rung> {
    one_of(Rung::ALL.map(|rung| (rung.name(), rung)))
}

pub(super) fn deck() -> impl TypedValueParser<Value = Deck> {
    one_of([Deck::Everyday, Deck::School, Deck::Exam, Deck::All].map(|deck| (deck.name(), deck)))
}

pub(super) fn show() -> impl TypedValueParser<Value = Show> {
    one_of([Show::Term, Show::Meaning].map(|show| (show.name(), show)))
}

pub(super) fn form() -> impl TypedValueParser<Value = Form> {
    one_of(Form::ALL.map(|form| (form.name(), form)))
}

pub(super) fn language() -> impl TypedValueParser<Value = Language> {
    one_of(Language::ALL.map(|language| (language.code(), language)))
}

pub(super) fn retention(value: &str) -> Result<Retention, BadValue> {
    let (least, most) = Retention::RANGE.into_inner();
    Ok((within(least.into(), most.into())(value.trim_end_matches('%'))? as u8).into())
}

pub(super) fn within(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, BadValue> + Clone {
    let advice = move |lang: Language| {
        if most == u64::MAX { lang.number_from(least) } else { lang.number_within(least, most) }
    };
    move |value| {
        value
            .parse()
            .ok()
            .filter(|number| (least..=most).contains(number))
            .ok_or_else(|| BadValue::new(advice))
    }
}

pub(super) fn size(value: &str) -> Result<usize, BadValue> {
    bingo::parse_size(value).map(Rules::size).map_err(|error| BadValue::new(|lang| lang.size_error(&error)))
}

pub(super) fn pool(value: &str) -> Result<Pool, BadValue> {
    if value == "all" {
        Ok(Pool::All)
    } else {
        value.parse().map(Pool::Words).map_err(|_| BadValue::new(|lang| lang.pool_form()))
    }
}

pub(super) fn pair(value: &str) -> Option<(usize, usize)> {
    let (first, second) = value.split_once(',')?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

pub(super) fn cell(value: &str) -> Result<Cell, BadValue> {
    pair(value)
        .map(|(row, column)| Cell::new(row, column))
        .ok_or_else(|| BadValue::new(|lang| lang.cell_form()))
}

pub(super) fn columns(value: &str) -> Result<(usize, usize), BadValue> {
    let columns = pair(value).filter(|&(term, meaning)| term != meaning && term.min(meaning) > 0);
    columns
        .map(|(term, meaning)| (term - 1, meaning - 1))
        .ok_or_else(|| BadValue::new(|lang| lang.columns_form()))
}

pub(super) fn encoding(value: &str) -> Result<&'static encoding_rs::Encoding, BadValue> {
    decode::encoding_named(value).ok_or_else(|| BadValue::new(|lang| lang.encoding_form()))
}

pub(super) fn language_tag(value: &str) -> Result<LanguageTag, BadValue> {
    crate::text::language_named(value).ok_or_else(|| BadValue::new(|lang| lang.language_form()))
}

pub(super) fn url(value: &str) -> Result<PublicUrl, BadValue> {
    PublicUrl::parse(value).ok_or_else(|| BadValue::new(|lang| lang.url_form()))
}

pub(super) fn game_id(value: &str) -> Result<GameId, BadValue> {
    GameId::parse(value).ok_or_else(|| BadValue::new(|lang| lang.bad_id()))
}

/// Kept as it was written, so that a printed command can repeat it.
pub(super) fn separator(value: &str) -> Result<String, BadValue> {
    import::Separator::named(value)
        .map(|_| value.to_owned())
        .ok_or_else(|| BadValue::new(|lang| lang.separator_form()))
}

pub(super) fn day(value: &str) -> Result<TypedDay, BadValue> {
    TypedDay::parse(value).ok_or_else(|| BadValue::new(|lang| lang.date_form()))
}
