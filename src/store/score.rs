//! `score.txt`: lines of `games wins losses`, of which the last is the record.

use std::cell::RefCell;
use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::failure::Failure;
use super::files::wait_for_lock;
use crate::bingo::Outcome;
use crate::decode::decode;
use crate::vocabulary::clean;

const PATIENCE: Duration = Duration::from_secs(5);
const EXCERPT_LETTERS: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    pub games: u64,
    pub wins: u64,
    pub losses: u64,
}

impl Record {
    pub fn win_rate(self) -> Option<f64> {
        (self.games > 0).then(|| self.wins as f64 / self.games as f64)
    }

    fn after(self, outcome: Outcome) -> Self {
        Self {
            games: self.games + 1,
            wins: self.wins + u64::from(outcome == Outcome::Win),
            losses: self.losses + u64::from(outcome == Outcome::Loss),
        }
    }

    /// The original wrote `4.0 1.0 3.0`, and counted a draw in all three, so wins + losses may pass games.
    fn parse(line: &str) -> Option<Self> {
        let whole = |text: &str| {
            text.parse::<f64>().ok().filter(|number| (0.0..1e15).contains(number) && number.fract() == 0.0)
        };
        let numbers: Option<Vec<f64>> = line.split_whitespace().map(whole).collect();
        let [games, wins, losses] = <[f64; 3]>::try_from(numbers?).ok()?.map(|number| number as u64);
        (wins.max(losses) <= games).then_some(Self { games, wins, losses })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Error {
    CannotRead { path: PathBuf, cause: Failure },
    CannotWrite { path: PathBuf, cause: Failure },
    BadLine { path: PathBuf, line: usize, excerpt: String },
}

#[derive(Debug)]
pub(crate) struct ScoreFile {
    path: PathBuf,
    /// The games that could not be written, and go with the next.
    unrecorded: RefCell<Vec<Outcome>>,
}

/// The file, read to its end, and locked so that games which end together are all counted.
struct Opened {
    file: File,
    text: String,
    encoding: &'static Encoding,
}

impl ScoreFile {
    pub fn at(path: PathBuf) -> Self {
        Self { path, unrecorded: RefCell::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Creates a missing file, and first adds the games that could not be written before.
    pub fn read_or_create(&self) -> Result<Record, Error> {
        if self.path.symlink_metadata().is_err() || self.unrecorded() > 0 {
            return self.append();
        }
        let opened = self.open(File::options().read(true));
        self.record_in(&opened.map_err(|cause| Error::CannotRead { path: self.path.clone(), cause })?.text)
    }

    /// Counts a finished game, and returns the new record.
    pub fn add(&self, outcome: Outcome) -> Result<Record, Error> {
        self.unrecorded.borrow_mut().push(outcome);
        self.append()
    }

    pub fn unrecorded(&self) -> usize {
        self.unrecorded.borrow().len()
    }

    fn append(&self) -> Result<Record, Error> {
        let unwritable = |cause| Error::CannotWrite { path: self.path.clone(), cause };
        // Not `append`: Windows would not let such a handle cut a failed write off again.
        let mut opened = self
            .open(File::options().read(true).write(true).create(true).truncate(false))
            .map_err(unwritable)?;
        let mut record = self.record_in(&opened.text)?;
        let mut lines = String::from(match opened.text.chars().next_back() {
            None => "0 0 0\n",
            Some('\n') => "",
            Some(_) => "\n",
        });
        for &outcome in self.unrecorded.borrow().iter() {
            record = record.after(outcome);
            lines += &format!("{} {} {}\n", record.games, record.wins, record.losses);
        }
        opened.append_whole(&lines).map_err(unwritable)?;
        self.unrecorded.take();
        Ok(record)
    }

    fn open(&self, options: &OpenOptions) -> Result<Opened, Failure> {
        if self.path.metadata().is_ok_and(|about| !about.is_file()) {
            return Err(Failure::NotAFile);
        }
        let mut file = options.open(&self.path)?;
        wait_for_lock(&file, PATIENCE)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let (text, encoding) = decode(&bytes, None);
        // UTF-16 with no byte order mark is these same digits with zeros between them.
        Ok(Opened { file, text: text.replace('\0', ""), encoding })
    }

    fn record_in(&self, text: &str) -> Result<Record, Error> {
        let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
        let Some((last, line)) = lines.filter(|(text, _)| !text.trim().is_empty()).last() else {
            return Ok(Record::default());
        };
        Record::parse(last).ok_or_else(|| {
            let start: String = last.chars().take(EXCERPT_LETTERS).collect();
            Error::BadLine { path: self.path.clone(), line, excerpt: clean(&start).into_owned() }
        })
    }
}

impl Opened {
    /// Appends all of `lines` or, on a full disk, nothing.
    fn append_whole(&mut self, lines: &str) -> Result<(), Failure> {
        let bytes: Vec<u8> = if ![UTF_16LE, UTF_16BE].contains(&self.encoding) {
            lines.into()
        } else {
            // Notepad wrote the file, and is to show it well.
            let lines =
                if self.text.contains("\r\n") { lines.replace('\n', "\r\n") } else { lines.to_owned() };
            let to_bytes = if self.encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
            lines.encode_utf16().flat_map(to_bytes).collect()
        };
        let length = self.file.metadata()?.len();
        Ok(self.file.write_all(&bytes).inspect_err(|_| _ = self.file.set_len(length))?)
    }
}
