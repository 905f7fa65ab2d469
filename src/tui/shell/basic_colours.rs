//! Rewrites the first 16 colours into the codes that every terminal knows. crossterm sends them as `38;5;N`.

use std::io::{self, Write};

/// It holds a frame until that is flushed, so that no sequence is cut in two.
pub(super) struct BasicColours<W> {
    out: W,
    frame: Vec<u8>,
}

impl<W> BasicColours<W> {
    pub fn new(out: W) -> Self {
        Self { out, frame: Vec::new() }
    }
}

impl<W: Write> Write for BasicColours<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = String::from_utf8_lossy(&std::mem::take(&mut self.frame)).into_owned();
        let mut sequences = frame.split("\x1b[");
        let mut rewritten = sequences.next().unwrap_or("").to_owned();
        for sequence in sequences {
            let (codes, rest) = sequence.split_at(
                sequence.find(|letter: char| !letter.is_ascii_digit() && letter != ';').unwrap_or(0),
            );
            rewritten.extend([
                "\x1b[",
                &if rest.starts_with('m') { basic(codes) } else { codes.to_owned() },
                rest,
            ]);
        }
        self.out.write_all(rewritten.as_bytes())?;
        self.out.flush()
    }
}

fn basic(codes: &str) -> String {
    let codes: Vec<u16> = codes.split(';').filter_map(|code| code.parse::<u16>().ok()).collect();
    let (mut rest, mut written) = (&codes[..], Vec::new());
    while let [first, others @ ..] = rest {
        rest = match (*first, others) {
            (layer @ (38 | 48), &[5, colour, ref after @ ..]) => {
                written.push(match colour {
                    0..8 => (layer - 8 + colour).to_string(),
                    8..16 => (layer + 44 + colour).to_string(),
                    _ => format!("{layer};5;{colour}"),
                });
                after
            }
            (code, _) => {
                written.push(code.to_string());
                others
            }
        };
    }
    written.join(";")
}

#[test]
fn only_the_first_sixteen_colours_change() {
    let mut writer = BasicColours::new(Vec::new());
    write!(writer, "\x1b[38;5;1;48;5;15m38;5;1m\x1b[38;5;16;49m\x1b[38;5H\x1b[?25l").unwrap();
    writer.flush().unwrap();
    assert_eq!(writer.out, b"\x1b[31;107m38;5;1m\x1b[38;5;16;49m\x1b[38;5H\x1b[?25l");
}
