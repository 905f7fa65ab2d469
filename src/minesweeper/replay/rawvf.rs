//! RAWVF, the text that many programs convert to: lines of `Name: value`, a board, and one line an event.

use std::fmt::Write;

use super::bytes::timestamp;
use super::recorder::{Event, Recorder};
use super::{Fault, Replay};
use crate::decode::decode;
use crate::grid::Cell;
use crate::minesweeper::mouse::Button;
use crate::minesweeper::moves::{Act, Move};
use crate::minesweeper::{Config, Status};

const SQUARE: usize = 16;
const EVENTS: [(&str, Event); 8] = [
    ("mv", Event::Move),
    ("lc", Event::Down(Button::Left)),
    ("lr", Event::Up(Button::Left)),
    ("rc", Event::Down(Button::Right)),
    ("rr", Event::Up(Button::Right)),
    ("mc", Event::Down(Button::Middle)),
    ("mr", Event::Up(Button::Middle)),
    ("sc", Event::ShiftDown),
];

pub(super) fn is_one(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(2000)];
    let text = String::from_utf8_lossy(start).to_ascii_lowercase();
    !start.contains(&0)
        && (text.contains("rawvf_version") || text.contains("width:") && text.contains("height:"))
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Fault> {
    let (text, _) = decode(bytes, None);
    let mut lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let head: Vec<(&str, usize)> =
        lines.by_ref().take_while(|(line, _)| !line.eq_ignore_ascii_case("board:")).take(1000).collect();
    let mut recorder = board(&head, &mut lines)?;
    for (line, number) in lines {
        // Other lines tell what became of a square, which follows from the rules.
        let mut words = line.split_whitespace();
        let (Some(time), Some(name)) = (words.next(), words.next()) else { continue };
        let Some(&(_, event)) = EVENTS.iter().find(|event| event.0 == name) else { continue };
        let (millis, place) = millis(time).zip(place(line)).ok_or(Fault::BadLine(number))?;
        recorder.take(event, millis, place);
    }
    let is_stated =
        |status: &str| value(&head, "status").is_some_and(|(value, _)| value.eq_ignore_ascii_case(status));
    if (is_stated("won") || is_stated("lost")) && !recorder.is_over() {
        return Err(Fault::Cut);
    }
    let stated = value(&head, "time").and_then(|(time, _)| millis(time)?.try_into().ok());
    let (player, _) = value(&head, "player").unwrap_or_default();
    let began = value(&head, "timestamp").and_then(|(time, _)| timestamp(time, "%Y-%m-%d %H:%M:%S"));
    Ok(recorder.finish(stated).signed(player.as_bytes(), began))
}

/// With its line.
fn value<'a>(head: &[(&'a str, usize)], name: &str) -> Option<(&'a str, usize)> {
    let mut pairs = head.iter().filter_map(|&(line, number)| Some((line.split_once(':')?, number)));
    pairs
        .find(|((key, _), _)| key.trim().eq_ignore_ascii_case(name))
        .map(|((_, value), number)| (value.trim(), number))
}

fn board<'a>(
    head: &[(&str, usize)],
    lines: &mut impl Iterator<Item = (&'a str, usize)>,
) -> Result<Recorder, Fault> {
    let number = |name: &str| {
        value(head, name).map(|(value, line)| value.parse::<usize>().map_err(|_| Fault::BadLine(line)))
    };
    let is_on = |name: &str| value(head, name).is_some_and(|(value, _)| value.eq_ignore_ascii_case("on"));
    if ["superclick", "superflag", "nono"].into_iter().any(is_on) {
        return Err(Fault::OtherRules);
    }
    let (width, height) = (number("width").ok_or(Fault::Cut)??, number("height").ok_or(Fault::Cut)??);
    Config::new(width, height, 0).map_err(Fault::Board)?;
    let mut mines = Vec::new();
    for row in 0..height {
        let (line, number) = lines.next().ok_or(Fault::Cut)?;
        if line.len() != width {
            return Err(Fault::BadLine(number));
        }
        mines.extend(line.match_indices('*').map(|(column, _)| Cell::new(row, column)));
    }
    if let Some((_, line)) = value(head, "mines")
        && number("mines") != Some(Ok(mines.len()))
    {
        return Err(Fault::BadLine(line));
    }
    Recorder::new(width, height, &mines, number("squaresize").unwrap_or(Ok(SQUARE))?, is_on("marks"))
}

fn millis(seconds: &str) -> Option<i64> {
    let seconds: f64 = seconds.replace(',', ".").parse().ok()?;
    (seconds.abs() < 1e9).then(|| (seconds * 1000.0).round() as i64)
}

/// The pixel in `1.20 lc 3 4 (40 56)`.
fn place(line: &str) -> Option<(i64, i64)> {
    let (x, y) = line.split_once('(')?.1.split_once(')')?.0.trim().split_once(' ')?;
    Some((x.parse::<i32>().ok()?.into(), y.trim().parse::<i32>().ok()?.into()))
}

/// Each move is a click in the middle of its square, and a chord is the middle button's.
pub(crate) fn write(replay: &Replay) -> String {
    let field = &replay.field;
    let seconds = |millis: u64| format!("{}.{:03}", millis / 1000, millis % 1000);
    let (width, height, mines) = (field.width(), field.height(), field.mines().count());
    let level = match (width, height, mines) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let status = match replay.game_after(usize::MAX).status() {
        Status::Won => "Status: won\n",
        Status::Lost => "Status: lost\n",
        _ => "",
    };
    let player = replay.player.as_ref().map(|name| format!("Player: {name}\n")).unwrap_or_default();
    let mut text = format!(
        "RawVF_Version: Rev6.1\nProgram: bingosweeper\n{player}Level: {level}\nWidth: {width}\nHeight: {height}\nMines: {mines}\n\
         Marks: Off\nTime: {}\nBBBV: {}\n{status}Mode: Classic\nBoard:\n",
        seconds(replay.millis),
        field.three_bv()
    );
    for row in field.grid.rows(|cell| if field.is_mine(cell) { '*' } else { '0' }) {
        text.extend(row.into_iter().chain(['\n']));
    }
    text += "Events:\n";
    for &Move { act, cell: Cell { row, column }, millis } in &replay.moves {
        let button = match act {
            Act::Open => 'l',
            Act::Chord => 'm',
            Act::Flag => 'r',
        };
        let [x, y] = [column, row].map(|index| index * SQUARE + SQUARE / 2);
        for way in ['c', 'r'] {
            _ = writeln!(text, "{} {button}{way} {} {} ({x} {y})", seconds(millis), column + 1, row + 1);
        }
    }
    text
}
