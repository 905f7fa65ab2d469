use super::*;
use crate::minesweeper::Status;
use crate::minesweeper::moves::Act;
use crate::seed::{Rng, Stream};

/// Codes as RMV and EVF have them, with a time and a square. On the board of [`mines`], this opens a corner, flags
/// with a 1.5 click, and ends on a mine.
const EVENTS: [(u8, u16, [u8; 2]); 8] = [
    (2, 0, [0, 0]),
    (3, 0, [0, 0]),
    (4, 500, [1, 1]),
    (2, 600, [0, 0]),
    (3, 700, [0, 0]),
    (5, 710, [0, 0]),
    (2, 1200, [7, 0]),
    (3, 1230, [7, 0]),
];

fn mines() -> Vec<[u8; 2]> {
    [[1, 1], [5, 5]].into_iter().chain((0..8).map(|column| [7, column])).collect()
}

fn pixel([row, column]: [u8; 2], margin: [u8; 2]) -> [u8; 4] {
    [0, column * 16 + 3 + margin[0], 0, row * 16 + 3 + margin[1]]
}

fn avf() -> Vec<u8> {
    let mut bytes = vec![52, 9, 9, 9, 9, 3];
    bytes.extend(mines().iter().flat_map(|[row, column]| [row + 1, column + 1]));
    bytes.extend(b"\x07\x7f8[0|1.1.2020|HS|B9T2,23]\x0c\x0c");
    for (code, millis, square) in EVENTS {
        let [_, x, _, y] = pixel(square, [0, 0]);
        bytes.extend([
            [3, 5, 9, 17][usize::from(code) - 2],
            0,
            (millis / 1000 + 1) as u8,
            x,
            (millis % 1000 / 10) as u8,
            0,
            0,
            y,
        ]);
    }
    [bytes, vec![0; 8]].concat()
}

fn rmv(version: u8) -> Vec<u8> {
    let sizes: &[u8] = match version {
        1 => &[0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 28, 0, 0, 0, 7, 0, 0, 0, 0, 0, 0, b'\n'],
        _ => &[1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 28, 0, 0, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0],
    };
    let mut bytes = [b"*rmv\0", &[version][..], sizes, &[0, 0, 0, 0, 8, 8, 0, 10]].concat();
    bytes.extend(mines().iter().flat_map(|&[row, column]| [column, row]).chain([0, 0, 0, 0, 0, 0, 16]));
    for (code, millis, square) in &EVENTS[1..] {
        bytes.extend([*code, 0].into_iter().chain(millis.to_be_bytes()).chain([0]));
        bytes.extend(
            pixel(*square, if version == 1 { [12, 56] } else { [0, 0] }).into_iter().chain([9, 0, 0]),
        );
    }
    [bytes, vec![15, 0, 4, 206]].concat()
}

fn evf(version: u8) -> Vec<u8> {
    let time: &[u8] = if version == 3 { &[0, 4, 206, 0, 0, 0, 0, 0, 0, 0, 0] } else { &[0, 0, 4, 206] };
    let mut bytes = [&[version, 0, 0, 8, 8, 0, 10, 16, 0, 0, 0, 9], time].concat();
    let (before, after) = if version == 3 { (0, 0) } else { (24, 2) };
    bytes.extend([vec![0; before], vec![0, 0x40, 0, 0, 0, 0x04, 0, 0xff], vec![0; after]].concat());
    let mut last = (0, [0i16; 2]);
    for (code, millis, square) in EVENTS {
        let [_, x, _, y] = pixel(square, [0, 0]).map(i16::from);
        let [high, low] = (millis - last.0).to_be_bytes();
        bytes.extend(if version == 3 { vec![code, 0, high, low] } else { vec![255, high, low, code, 0] });
        bytes.extend([x - last.1[0], y - last.1[1]].into_iter().flat_map(i16::to_be_bytes));
        last = if version == 3 { last } else { (millis, [x, y]) };
    }
    [bytes, vec![0]].concat()
}

fn files() -> Vec<Vec<u8>> {
    let text = rawvf::write(&Replay::read(&avf()).unwrap());
    vec![avf(), rmv(1), rmv(2), evf(3), evf(4), text.into_bytes()]
}

#[test]
fn one_game_reads_the_same_in_every_format() {
    let expected = [
        (Act::Open, [0, 0], 0),
        (Act::Flag, [1, 1], 500),
        (Act::Chord, [0, 0], 700),
        (Act::Open, [7, 0], 1230),
    ];
    for file in files() {
        let replay = Replay::read(&file).unwrap();
        assert_eq!(
            replay.moves.iter().map(|one| (one.act, one.cell.pair(), one.millis)).collect::<Vec<_>>(),
            expected
        );
        assert_eq!(
            (replay.millis, replay.game_after(4).status(), replay.field.mines().count()),
            (1230, Status::Lost, 10)
        );
    }
}

#[test]
fn a_cut_file_is_refused() {
    for file in files() {
        let whole = Replay::read(&file).unwrap();
        for length in 0..file.len() {
            assert!(
                Replay::read(&file[..length]).ok().is_none_or(|replay| replay == whole),
                "{length} of {file:?}"
            );
        }
    }
}

#[test]
fn no_bytes_panic_a_reader_or_a_review() {
    let (files, mut rng, mut read) = (files(), Rng::new(1, Stream::Review), 0);
    for _ in 0..20_000 {
        let mut file = files[rng.below(files.len())].clone();
        for _ in 0..=rng.below(4) {
            let (place, byte) =
                (rng.below(file.len()), [0, 1, 255, b'-', b'9', rng.below(256) as u8][rng.below(6)]);
            match rng.below(4) {
                0 => file.insert(place, byte),
                1 => _ = file.remove(place),
                _ => file[place] = byte,
            }
        }
        let Ok(replay) = Replay::read(&file) else { continue };
        read += 1;
        let again = Replay::read(rawvf::write(&replay).as_bytes()).unwrap();
        assert_eq!(Replay { began: replay.began, ..again }, replay);
        if read % 50 == 0 {
            assert!(crate::minesweeper::review::Review::of(&replay, &Default::default()).is_some());
        }
    }
    assert!(read > 1000);
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/replays/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn outcome(bytes: &[u8]) -> (Status, u64) {
    let replay = Replay::read(bytes).unwrap();
    (replay.game_after(usize::MAX).status(), replay.millis)
}

#[test]
fn the_left_release_ends_a_shift_chord() {
    for name in ["middle-chord.rawvf", "shift-chord.rawvf", "shift-chord.avf"] {
        assert_eq!(outcome(&sample(name)), (Status::Won, 4000), "{name}");
    }
}

#[test]
fn a_stated_time_that_the_moves_belie_gives_way_to_them() {
    assert_eq!(outcome(&sample("wrong-stated-time.avf")), (Status::Won, 3000));
    let text = rawvf::write(&Replay::read(&avf()).unwrap());
    for (stated, millis) in [("0.5", 1230), ("99", 1230), ("1.24", 1240)] {
        let changed = text.replace("Time: 1.230", &format!("Time: {stated}"));
        assert_eq!(outcome(changed.as_bytes()), (Status::Lost, millis));
    }
}

#[test]
fn evf_events_about_squares_and_metrics_are_passed_over() {
    let file = sample("board-event.evf");
    assert_eq!(outcome(&file).0, Status::Won);
    let metrics = [&[200, 7, 0x27, 0x10][..], &[0; 8], &[201, 0, 0x27, 0x10], b"fast\0"].concat();
    let at = file.iter().position(|&byte| byte == 100).unwrap();
    assert_eq!(outcome(&[&file[..at], &metrics, &file[at..]].concat()), (Status::Won, outcome(&file).1 + 7));
}

#[test]
fn a_right_click_leaves_a_question_mark_in_evf_but_never_in_metasweeper() {
    let file = sample("question-marks.evf");
    assert_eq!(outcome(&file).0, Status::Won);
    let at = file.iter().position(|&byte| byte == b'x').unwrap();
    assert_eq!(outcome(&[&file[..at], "元3.2".as_bytes(), &file[at + 1..]].concat()).0, Status::Playing);
}

#[test]
fn the_player_is_named_in_plain_text_and_the_game_dated() {
    let signature = |bytes: &[u8]| Replay::read(bytes).map(|replay| (replay.player.unwrap(), replay.began));
    assert_eq!(signature(&sample("shift-chord.avf")), Ok(("Me".into(), Some(1_724_517_539))));
    assert_eq!(signature(&sample("board-event.evf")), Ok(("me".into(), Some(0))));
    let head = "Player: \x1b[2J김민아\nTimestamp: 1970-01-01 00:01:02:500\n".as_bytes();
    assert_eq!(signature(&[head, &sample("middle-chord.rawvf")].concat()), Ok(("김민아".into(), Some(62))));
}
