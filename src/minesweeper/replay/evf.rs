//! EVF, of Metasweeper, in versions 0 to 4.

use super::bytes::Reader;
use super::recorder::{Event, Recorder};
use super::{Fault, Replay};
use crate::grid::{Cell, Grid};
use crate::minesweeper::mouse::Button;

const IS_TRANSLATED: usize = 0b1000;
const HAS_NO_QUESTIONS: usize = 0b1000_0000;
const NUMBER_METRIC: usize = 200;
const TEXT_METRIC: usize = 201;
const PAUSE: usize = 255;
const MICROS: i64 = 1_000_000;

/// The modes from 11 on chord by other rules, or recursively. The others differ only in how the mines came to lie.
pub(super) fn is_played_as_ours(mode: usize) -> bool {
    mode <= 10
}

/// What the header says before the mines, beside the board.
struct Credits<'a> {
    program: &'a [u8],
    player: &'a [u8],
    began: Option<i64>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Fault> {
    let mut file = Reader::new(bytes);
    let (version, summary) = (file.number(1)?, file.number(1)?);
    let settings = match version {
        5.. => return Err(Fault::LaterVersion),
        3.. => file.number(1)?,
        _ => HAS_NO_QUESTIONS,
    };
    let grid = Grid { height: file.number(1)?, width: file.number(1)? };
    let (count, square, mode) = (file.number(2)?, file.number(1)?, file.number(2)?);
    file.take(2)?;
    let millis = file.number(if version < 4 { 3 } else { 4 })?;
    let credits = match version {
        4 => credits(&mut file, summary & IS_TRANSLATED != 0)?,
        _ => early_credits(&mut file, version)?,
    };
    let bits = file.take(grid.area().div_ceil(8))?;
    let mines: Vec<Cell> = (0..grid.area())
        .filter(|index| bits[index / 8] << (index % 8) >= 0x80)
        .map(|index| grid.cell(index))
        .collect();
    if mines.len() != count {
        return Err(file.damage());
    }
    if !is_played_as_ours(mode) {
        return Err(Fault::OtherRules);
    }
    let has_questions = settings & HAS_NO_QUESTIONS == 0 && !is_metasweeper(credits.program);
    let mut recorder = Recorder::new(grid.width, grid.height, &mines, square, has_questions)?;
    if version < 4 {
        whole_events(&mut file, &mut recorder)
    } else {
        relative_events(&mut file, &mut recorder)
    }?;
    Ok(recorder.finish(Some(millis as u64)).signed(credits.player, credits.began))
}

/// It has no question marks, but leaves the setting that turns them off unset.
fn is_metasweeper(program: &[u8]) -> bool {
    ["元", "Meta"].iter().any(|name| program.starts_with(name.as_bytes()))
}

fn credits<'a>(file: &mut Reader<'a>, is_translated: bool) -> Result<Credits<'a>, Fault> {
    file.take(2)?;
    let micros = (file.number(4)? as i64) << 32 | file.number(4)? as i64;
    file.take(8)?;
    let program = file.until(0)?;
    skip_texts(file, if is_translated { 2 } else { 0 })?;
    let player = file.until(0)?;
    skip_texts(file, 2)?;
    let device = file.number(2)?;
    file.take(device)?;
    Ok(Credits { program, player, began: Some(micros / MICROS) })
}

fn early_credits<'a>(file: &mut Reader<'a>, version: usize) -> Result<Credits<'a>, Fault> {
    let (program, player) = (file.until(0)?, file.until(0)?);
    skip_texts(file, 2)?;
    let micros = String::from_utf8_lossy(file.until(0)?).parse::<i64>();
    skip_texts(file, if version < 2 { 2 } else { 3 })?;
    Ok(Credits { program, player, began: micros.ok().map(|micros| micros / MICROS) })
}

fn skip_texts(file: &mut Reader, count: usize) -> Result<(), Fault> {
    (0..count).try_for_each(|_| file.until(0).map(drop))
}

fn event(code: usize) -> Option<Event> {
    match code {
        8 => Some(Event::Flag),
        9 => Some(Event::BothDown),
        10 => Some(Event::Toggle(Button::Left)),
        11 => Some(Event::Toggle(Button::Right)),
        12 => Some(Event::Toggle(Button::Middle)),
        _ => Event::of_code(code),
    }
}

fn whole_events(file: &mut Reader, recorder: &mut Recorder) -> Result<(), Fault> {
    while let code @ 1..=254 = file.number(1)? {
        let event = event(code).ok_or(file.damage())?;
        recorder.take(event, file.number(3)? as i64, (file.signed()?, file.signed()?));
    }
    Ok(())
}

/// In version 4, each time and place counts from the one before.
fn relative_events(file: &mut Reader, recorder: &mut Recorder) -> Result<(), Fault> {
    for _ in 0..file.number(2)? {
        file.until(0)?;
    }
    let (mut millis, mut place) = (0, (0, 0));
    loop {
        match file.number(1)? {
            0 => return Ok(()),
            PAUSE => millis += file.number(2)? as i64,
            code @ (81..=121 | NUMBER_METRIC | TEXT_METRIC) => {
                millis += file.number(1)? as i64;
                skip_remark(file, code)?;
            }
            code => {
                let event = event(code).ok_or(file.damage())?;
                millis += file.number(1)? as i64;
                place = (place.0 + file.signed()?, place.1 + file.signed()?);
                recorder.take(event, millis, place);
            }
        }
    }
}

/// The state of the game, the look of a square and a program's own figures all follow from the clicks.
fn skip_remark(file: &mut Reader, code: usize) -> Result<(), Fault> {
    match code {
        100..=121 => file.take(2).map(drop),
        NUMBER_METRIC => file.take(2 + 8).map(drop),
        TEXT_METRIC => file.take(2).and_then(|_| skip_texts(file, 1)),
        _ => Ok(()),
    }
}
