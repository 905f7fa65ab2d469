//! AVF, of Minesweeper Arbiter: a board, a line of text in brackets, and events of eight bytes.

use super::bytes::{Reader, timestamp};
use super::recorder::{Event, Recorder};
use super::{Fault, Replay};
use crate::grid::Cell;
use crate::minesweeper::mouse::Button;

const SQUARE: usize = 16;
const QUESTIONS_ON: u8 = 17;

/// The first byte is Arbiter's version, such as 52 for 0.52, and the sixth the level.
pub(super) fn is_one(bytes: &[u8]) -> bool {
    matches!(bytes, [30..=60, _, _, _, _, 3..=6, ..])
        || matches!(bytes, [0, _, _, _, _, 3..=6, ..] if bracket(bytes).is_some())
}

/// The place of the `[0|` that opens the text. Its digit is the level again.
fn bracket(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|three| matches!(three, [b'[', b'0'..=b'3', b'|']))
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Fault> {
    let mut file = Reader::new(bytes);
    file.take(5)?;
    let (width, height, count) = match file.number(1)? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        _ => (file.number(1)? + 1, file.number(1)? + 1, file.number(2)?),
    };
    let place = |pair: &[u8]| Cell::new(pair[0].wrapping_sub(1).into(), pair[1].wrapping_sub(1).into());
    let mines: Vec<Cell> = file.take(2 * count)?.chunks(2).map(place).collect();
    let options = file.take(bracket(file.rest()).ok_or(Fault::Cut)?)?;
    let mut recorder =
        Recorder::new(width, height, &mines, SQUARE, matches!(options, [.., QUESTIONS_ON, _]))?;
    let text = String::from_utf8_lossy(file.until(b']')?);
    // The first event is in second 1, and has the first small byte that a 1 follows.
    file.take(file.rest().windows(3).position(|three| three[1] <= 1 && three[2] == 1).ok_or(Fault::Cut)?)?;
    while let &[code, x_high, second_low, x_low, hundredths, y_high, second_high, y_low] = file.take(8)? {
        let [second, x, y] = [[second_high, second_low], [x_high, x_low], [y_high, y_low]]
            .map(|pair| i64::from(u16::from_be_bytes(pair)));
        if second == 0 {
            break;
        }
        recorder.take(
            event(code).ok_or(file.damage())?,
            (second - 1) * 1000 + i64::from(hundredths) * 10,
            (x, y),
        );
    }
    let began = text.split('|').find_map(|part| timestamp(part, "%d.%m.%Y.%H:%M:%S"));
    Ok(recorder.finish(stated_time(&text)).signed(player(file.rest()), began))
}

/// The lines after the events end with the skin, the player and the program.
fn player(tail: &[u8]) -> &[u8] {
    let skin = tail.windows(5).position(|five| five == b"Skin:").unwrap_or(tail.len());
    let mut lines = tail[skin..].split_inclusive(|&byte| byte == b'\r');
    lines.nth(1).and_then(|line| line.strip_suffix(b"\r")).unwrap_or_default()
}

/// `…|B28T4.07` is a game of 3.07 seconds, as Arbiter's clock starts at 1.
fn stated_time(text: &str) -> Option<u64> {
    let seconds: f64 = text.rsplit_once('T')?.1.replace(',', ".").parse().ok()?;
    (1.0..1e6).contains(&seconds).then(|| ((seconds - 1.0) * 1000.0).round() as u64)
}

fn event(code: u8) -> Option<Event> {
    Some(match code {
        1 => Event::Move,
        3 => Event::Down(Button::Left),
        5 | 21 => Event::Up(Button::Left),
        9 => Event::Down(Button::Right),
        17 | 145 => Event::Up(Button::Right),
        33 => Event::Down(Button::Middle),
        65 | 193 => Event::Up(Button::Middle),
        11 => Event::ShiftDown,
        _ => return None,
    })
}
