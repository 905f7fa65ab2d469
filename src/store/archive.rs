//! Facts in a file: an export, a backup, or a file of a sync folder. It is a zip archive with a fact a line.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Cursor, Read, Write};
use std::ops::Range;
use std::path::Path;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::facts::Fact;
use super::failure::Failure;
use super::tables::facts::{self, Span};

/// The most that the facts of one file may expand to, which is about four million answers.
pub(crate) const MAX_BYTES: u64 = 1 << 30;
const VERSION: u32 = 1;
/// The first entry, in every version.
const FORMAT: &str = "bingosweeper.json";
const FACTS: &str = "facts.jsonl";
/// Only a backup has it.
const LOCAL: &str = "local.json";
/// Where a zip archive has the name of its first entry.
const NAME_AT: usize = 30;
/// A fast level, as half of each line is random digits, which no effort makes shorter.
const COMPRESSION: i64 = 2;

#[derive(Serialize, Deserialize)]
struct Format {
    version: u32,
}

/// The facts at the places of `spans`. It fails as damage if one is missing or has changed, so that no damage
/// spreads.
pub(super) fn pack(db: &Connection, spans: &[Span], local: Option<&[u8]>) -> Result<Vec<u8>, Failure> {
    let options = SimpleFileOptions::default().compression_level(Some(COMPRESSION));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let format = serde_json::to_vec(&Format { version: VERSION }).map_err(io::Error::from)?;
    for (name, bytes) in [(FORMAT, &format[..])].into_iter().chain(local.map(|local| (LOCAL, local))) {
        zip.start_file(name, options).map_err(io::Error::from)?;
        zip.write_all(bytes)?;
    }
    zip.start_file(FACTS, options).map_err(io::Error::from)?;
    let (mut batch, mut length) = (Batch::default(), 0);
    for &span in spans {
        facts::each_line(db, span, |subject, line| {
            length += line.len() as u64 + 1;
            if length > MAX_BYTES {
                return Err(Failure::TooLarge);
            }
            Ok(batch.add(subject, line, &mut zip)?)
        })?;
    }
    batch.write(&mut zip)?;
    Ok(zip.finish().map_err(io::Error::from)?.into_inner())
}

/// Lines that are written in the order of their subjects. A word's facts then lie together where they arrive,
/// which spares a long merge many reads at random places.
#[derive(Default)]
struct Batch {
    text: String,
    lines: Vec<(i64, Range<usize>)>,
}

impl Batch {
    const BYTES: usize = 48 << 20;

    fn add(&mut self, subject: i64, line: &str, out: &mut impl Write) -> io::Result<()> {
        let start = self.text.len();
        self.text.extend([line, "\n"]);
        self.lines.push((subject, start..self.text.len()));
        if self.text.len() > Self::BYTES { self.write(out) } else { Ok(()) }
    }

    fn write(&mut self, out: &mut impl Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        self.lines.sort_by_key(|&(subject, _)| subject);
        for (_, line) in self.lines.drain(..) {
            out.write_all(self.text[line].as_bytes())?;
        }
        self.text.clear();
        out.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
    }
}

pub(super) struct Archive(ZipArchive<BufReader<File>>);

impl Archive {
    /// Reads it through once, so that a file that is not whole is refused before anything is changed.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        if !path.metadata()?.is_file() {
            return Err(Failure::NotAFile);
        }
        let mut file = File::open(path)?;
        check_start(&mut file)?;
        if file.metadata()?.len() > MAX_BYTES {
            return Err(Failure::TooLarge);
        }
        let mut archive = Self(ZipArchive::new(BufReader::new(file)).map_err(|_| Failure::Incomplete)?);
        let format: Format =
            serde_json::from_slice(&archive.entry(FORMAT)?).map_err(|_| Failure::Incomplete)?;
        if format.version > VERSION {
            return Err(Failure::Newer);
        }
        let mut lines = archive.lines()?;
        while let Some(line) = lines.next_line()? {
            if !Fact::is_whole(line) {
                return Err(Failure::Incomplete);
            }
        }
        drop(lines);
        Ok(archive)
    }

    /// What a backup has besides its facts.
    pub fn local(&mut self) -> Result<Vec<u8>, Failure> {
        self.entry(LOCAL)
    }

    pub fn lines(&mut self) -> Result<Lines<impl BufRead>, Failure> {
        Ok(Lines {
            reader: BufReader::with_capacity(1 << 16, self.reader(FACTS, MAX_BYTES)?),
            line: String::new(),
        })
    }

    fn entry(&mut self, name: &str) -> Result<Vec<u8>, Failure> {
        /// Unfinished games hold their word lists.
        const MAX_ENTRY_BYTES: u64 = 64 << 20;
        let mut bytes = Vec::new();
        self.reader(name, MAX_ENTRY_BYTES)?.read_to_end(&mut bytes).map_err(|_| Failure::Incomplete)?;
        Ok(bytes)
    }

    /// An entry that is longer than it says is cut one byte past that, which breaks its last line.
    fn reader(&mut self, name: &str, limit: u64) -> Result<impl Read, Failure> {
        let entry = self.0.by_name(name).map_err(|_| Failure::Incomplete)?;
        let size = entry.size();
        if size > limit {
            return Err(Failure::TooLarge);
        }
        Ok(entry.take(size + 1))
    }
}

/// A file that is still being copied may have any part of its start.
fn check_start(file: &mut File) -> Result<(), Failure> {
    let mut start = Vec::new();
    file.take((NAME_AT + FORMAT.len()) as u64).read_to_end(&mut start)?;
    let name = start.get(NAME_AT..).unwrap_or_default();
    if !b"PK".starts_with(&start[..start.len().min(2)]) || !FORMAT.as_bytes().starts_with(name) {
        return Err(Failure::NotAnArchive);
    }
    Ok(())
}

pub(super) struct Lines<R> {
    reader: R,
    line: String,
}

impl<R: BufRead> Lines<R> {
    pub fn next_line(&mut self) -> Result<Option<&str>, Failure> {
        self.line.clear();
        let mut reader = self.reader.by_ref().take(Fact::MAX_BYTES as u64 + 1);
        match reader.read_line(&mut self.line) {
            Ok(0) => Ok(None),
            Ok(_) if self.line.ends_with('\n') => Ok(Some(self.line.trim_end_matches('\n'))),
            Ok(length) if length > Fact::MAX_BYTES => Err(Failure::TooLarge),
            _ => Err(Failure::Incomplete),
        }
    }
}
