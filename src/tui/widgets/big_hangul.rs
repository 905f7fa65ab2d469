//! Draws any Hangul syllable on a small grid, from the strokes of its letters.

/// A picture as its columns, the top pixel in the lowest bit.
pub(super) type Columns = Vec<u16>;

pub(super) const SIDE: usize = 15;

/// Strokes are paths through points `xy`, each from 0 to 8 across the letter's box.
const CONSONANTS: [(char, &str); 14] = [
    ('ㄱ', "00 80 88"),
    ('ㄴ', "00 08 88"),
    ('ㄷ', "80 00 08 88"),
    ('ㄹ', "00 80 84 04 08 88"),
    ('ㅁ', "00 80 88 08 00"),
    ('ㅂ', "00 08 88 80,04 84"),
    ('ㅅ', "40 43 08,43 88"),
    ('ㅇ', "20 60 82 86 68 28 06 02 20"),
    ('ㅈ', "00 80,40 43 08,43 88"),
    ('ㅊ', "40 44 08,02 82,44 88"),
    ('ㅋ', "00 80 88,04 84"),
    ('ㅌ', "80 00 08 88,04 84"),
    ('ㅍ', "00 80,08 88,20 28,60 68"),
    ('ㅎ', "40 42,02 82,34 54 76 58 38 16 34"),
];
const INITIALS: [&str; 19] = [
    "ㄱ", "ㄱㄱ", "ㄴ", "ㄷ", "ㄷㄷ", "ㄹ", "ㅁ", "ㅂ", "ㅂㅂ", "ㅅ", "ㅅㅅ", "ㅇ", "ㅈ", "ㅈㅈ", "ㅊ", "ㅋ",
    "ㅌ", "ㅍ", "ㅎ",
];
const FINALS: [&str; 28] = [
    "", "ㄱ", "ㄱㄱ", "ㄱㅅ", "ㄴ", "ㄴㅈ", "ㄴㅎ", "ㄷ", "ㄹ", "ㄹㄱ", "ㄹㅁ", "ㄹㅂ", "ㄹㅅ", "ㄹㅌ",
    "ㄹㅍ", "ㄹㅎ", "ㅁ", "ㅂ", "ㅂㅅ", "ㅅ", "ㅅㅅ", "ㅇ", "ㅈ", "ㅊ", "ㅋ", "ㅌ", "ㅍ", "ㅎ",
];
const A: &str = "40 48,44 84";
const AE: &str = "20 28,24 84,80 88";
const EO: &str = "60 68,04 64";
const E: &str = "40 48,04 44,80 88";
const I: &str = "60 68";
const O: &str = "08 88,40 48";
const U: &str = "00 80,40 48";
const EU: &str = "04 84";
/// Each vowel's strokes below the initial, and those to its right.
const VOWELS: [(&str, &str); 21] = [
    ("", A),
    ("", AE),
    ("", "40 48,43 83,45 85"),
    ("", "20 28,23 83,25 85,80 88"),
    ("", EO),
    ("", E),
    ("", "60 68,02 62,05 65"),
    ("", "40 48,02 42,05 45,80 88"),
    (O, ""),
    (O, A),
    (O, AE),
    (O, I),
    ("08 88,30 38,50 58", ""),
    (U, ""),
    (U, "60 68,07 67"),
    (U, "40 48,07 47,80 88"),
    (U, I),
    ("00 80,20 28,60 68", ""),
    (EU, ""),
    (EU, I),
    ("", I),
];

/// The left, top, right and bottom pixels of a box.
type Frame = [usize; 4];

pub(super) fn glyph(letter: char) -> Option<Columns> {
    let index = crate::vocabulary::hangul::is_syllable(letter).then(|| letter as usize - '가' as usize)?;
    let (initial, (below, beside), last) =
        (INITIALS[index / 588], VOWELS[index / 28 % 21], FINALS[index % 28]);
    let [initial_frame, below_frame, beside_frame] =
        frames(!below.is_empty(), !beside.is_empty(), !last.is_empty());
    let mut columns = vec![0; SIDE];
    consonants(&mut columns, initial, initial_frame);
    strokes(&mut columns, below, below_frame);
    strokes(&mut columns, beside, beside_frame);
    consonants(&mut columns, last, [2, 10, 11, 14]);
    Some(columns)
}

fn frames(has_below: bool, has_beside: bool, has_final: bool) -> [Frame; 3] {
    match (has_below, has_beside, has_final) {
        (false, _, false) => [[0, 2, 6, 11], [0; 4], [8, 0, 12, 14]],
        (false, _, true) => [[0, 0, 6, 7], [0; 4], [8, 0, 12, 8]],
        (true, false, false) => [[2, 0, 10, 7], [0, 9, 12, 13], [0; 4]],
        (true, false, true) => [[2, 0, 10, 4], [0, 6, 12, 8], [0; 4]],
        (true, true, false) => [[1, 0, 7, 7], [0, 9, 8, 13], [9, 0, 13, 14]],
        (true, true, true) => [[1, 0, 7, 4], [0, 6, 8, 8], [9, 0, 13, 8]],
    }
}

/// One consonant, or two side by side.
fn consonants(columns: &mut [u16], letters: &str, [left, top, right, bottom]: Frame) {
    let step = (right - left + 2) / letters.chars().count().max(1);
    for (index, letter) in letters.chars().enumerate() {
        let paths = CONSONANTS.iter().find(|entry| entry.0 == letter).map_or("", |entry| entry.1);
        strokes(columns, paths, [left + index * step, top, left + (index + 1) * step - 2, bottom]);
    }
}

fn strokes(columns: &mut [u16], paths: &str, [left, top, right, bottom]: Frame) {
    let place =
        |digit: u8, from: usize, to: usize| (from + (usize::from(digit - b'0') * (to - from) + 4) / 8) as f32;
    for path in paths.split_terminator(',') {
        let points: Vec<(f32, f32)> = path
            .split(' ')
            .map(str::as_bytes)
            .map(|xy| (place(xy[0], left, right), place(xy[1], top, bottom)))
            .collect();
        for pair in points.windows(2) {
            let ((x, y), (across, down)) = (pair[0], (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
            let length = across.abs().max(down.abs()).max(1.0);
            let steps = (0..=length as usize).map(|step| step as f32 / length);
            steps.for_each(|part| {
                columns[(x + across * part).round() as usize] |= 1 << (y + down * part).round() as u32;
            });
        }
    }
}
