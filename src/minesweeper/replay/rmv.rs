//! RMV, of Viennasweeper, in versions 1 and 2: the sizes of its sections, and then each of them.

use super::bytes::Reader;
use super::recorder::{Event, Recorder};
use super::{Fault, Replay};
use crate::grid::Cell;

/// Version 1 counts pixels from the corner of the window.
const WINDOW_MARGIN: (i64, i64) = (12, 56);
const SMALL_MOVE: usize = 28;

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Fault> {
    let mut file = Reader::new(bytes);
    file.take(4)?;
    let is_first_version = match file.number(2)? {
        1 => true,
        2 => false,
        _ => return Err(Fault::LaterVersion),
    };
    let (mut recorder, player, began) = opening_sections(&mut file, is_first_version)?;
    let margin = if is_first_version { WINDOW_MARGIN } else { (0, 0) };
    loop {
        match file.number(1)? {
            0 => _ = file.take(4)?,
            // What became of a square follows from the rules, and a click has its own time and place.
            9..=14 | 18..=27 | SMALL_MOVE => _ = file.take(2)?,
            15..=17 => return Ok(recorder.finish(Some(file.number(3)? as u64)).signed(player, Some(began))),
            code => {
                let event = Event::of_code(code).ok_or(file.damage())?;
                let millis = (file.number(4)? >> 8) as i64;
                recorder.take(event, millis, (file.signed()? - margin.0, file.signed()? - margin.1));
            }
        }
    }
}

/// Also gives the player's name, and when they began.
fn opening_sections<'a>(
    file: &mut Reader<'a>,
    is_first_version: bool,
) -> Result<(Recorder, &'a [u8], i64), Fault> {
    file.take(if is_first_version { 4 } else { 6 })?;
    let result = if is_first_version { file.number(2)? } else { 0 };
    let [program, player, board, flags, properties] = [(); 5].map(|()| file.number(2));
    let extensions = if is_first_version { 0 } else { file.number(2)? };
    file.take(6 + result + program?)?;
    // A count of texts, and each after its length. The name is the first.
    let name = match file.take(player?)? {
        [_, _, length, texts @ ..] => texts.get(..usize::from(*length)).unwrap_or_default(),
        _ => &[],
    };
    let mut board = Reader::new(file.take(board?)?);
    let began = board.number(4)? as i64;
    let (width, height) = (board.number(1)?, board.number(1)?);
    let mines = cells(&mut board)?;
    let flags = match file.take(flags?)? {
        [] => Vec::new(),
        section => cells(&mut Reader::new(section))?,
    };
    let properties = file.take(properties?)?;
    file.take(extensions)?;
    let property = |place: usize| usize::from(properties.get(place).copied().unwrap_or(0));
    if !super::evf::is_played_as_ours(property(2)) {
        return Err(Fault::OtherRules);
    }
    let mut recorder = Recorder::new(
        width,
        height,
        &mines,
        if is_first_version { 16 } else { property(6) },
        property(0) == 1,
    )?;
    flags.into_iter().for_each(|flag| recorder.flag(flag));
    Ok((recorder, name, began))
}

/// A count, and then the column and the row of each.
fn cells(section: &mut Reader) -> Result<Vec<Cell>, Fault> {
    let count = section.number(2)?;
    Ok(section.take(2 * count)?.chunks(2).map(|pair| Cell::new(pair[1].into(), pair[0].into())).collect())
}
