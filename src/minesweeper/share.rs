//! Short IDs that recreate a game, and the daily board.
//!
//! An ID is `M`, the board and its first click as one number, `-`, the seed, and a check digit, in
//! Crockford's base 32. The `M` is the version of this form. With an `N`, the number has a difficulty too.

use std::fmt;

use super::difficulty::Difficulty;
use super::{Config, FirstClick, Preset};
use crate::calendar::Day;
use crate::grid::{Cell, MAX_SIDE};
use crate::seed::mix;

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The four presets, and a custom size.
const SIZE_CODES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameId {
    pub config: Config,
    pub seed: u64,
    pub start: Cell,
}

impl GameId {
    /// The same board for everyone on one day.
    pub fn daily(day: Day) -> Self {
        let config = Config::from(Preset::Intermediate).with_no_guess(true);
        Self { config, seed: mix(day.0 as u64) >> 32, start: config.grid.centre() }
    }

    /// Case does not matter, and neither do `O` for `0` and `I` or `L` for `1`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_uppercase().replace('O', "0").replace(['I', 'L'], "1");
        let (board, rest) = text.strip_prefix(['M', 'N'])?.split_once('-')?;
        let seed = u64::try_from(decode(rest.get(..rest.len().checked_sub(1)?)?)?).ok()?;
        let mut number = decode(board)?;
        let mut take = |base: usize| {
            let digit = number % base as u128;
            number /= base as u128;
            digit as usize
        };
        let difficulty = text.starts_with('N').then(|| Difficulty::ALL[take(Difficulty::ALL.len())]);
        let (no_guess, first_click) = (take(2) == 1, [FirstClick::Opening, FirstClick::Safe][take(2)]);
        let config = match Preset::ALL.get(take(SIZE_CODES)) {
            Some(&preset) => preset.into(),
            None => {
                let (width, height) = (take(MAX_SIDE) + 1, take(MAX_SIDE) + 1);
                Config::new(width, height, take(width * height)).ok()?
            }
        };
        let config: Config =
            Config::with_no_guess(config, no_guess).with_first_click(first_click).with_difficulty(difficulty);
        let id = Self { config, seed, start: config.grid.cell(take(config.grid.area())) };
        (id.to_string() == text).then_some(id)
    }

    fn board_number(self) -> u128 {
        let (config, area) = (self.config, self.config.grid.area());
        let mut digits = vec![
            (usize::from(config.no_guess()), 2),
            (usize::from(config.first_click() == FirstClick::Safe), 2),
        ];
        if let Some(difficulty) = config.difficulty {
            digits.insert(0, (difficulty as usize, Difficulty::ALL.len()));
        }
        match config.preset() {
            Some(preset) => digits.push((preset as usize, SIZE_CODES)),
            None => digits.extend([
                (SIZE_CODES - 1, SIZE_CODES),
                (config.width() - 1, MAX_SIDE),
                (config.height() - 1, MAX_SIDE),
                (config.mines(), area),
            ]),
        }
        let start = config.grid.index(self.start) as u128;
        digits.into_iter().rfold(start, |number, (digit, base)| number * base as u128 + digit as u128)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let form = if self.config.difficulty.is_some() { 'N' } else { 'M' };
        let body = format!("{form}{}-{}", encode(self.board_number()), encode(self.seed.into()));
        // Odd weights catch every change of one digit.
        let values = body.bytes().filter_map(|digit| DIGITS.iter().position(|&known| known == digit));
        let check: usize = values.zip((1..).step_by(2)).map(|(value, weight)| value * weight).sum();
        write!(formatter, "{body}{}", char::from(DIGITS[check % 32]))
    }
}

fn encode(number: u128) -> String {
    let places = number.checked_ilog(32).unwrap_or(0);
    (0..=places).rev().map(|place| char::from(DIGITS[(number >> (5 * place)) as usize % 32])).collect()
}

fn decode(text: &str) -> Option<u128> {
    text.bytes().try_fold(0u128, |number, digit| {
        Some(number.checked_mul(32)? + DIGITS.iter().position(|&known| known == digit)? as u128)
    })
}
