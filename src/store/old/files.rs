//! Takes in the files of version 1, and leaves them in place.
//!
//! Each has a line that names its format and version, and then one JSON record a line.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::answers::{OldAnswer, OldGrade};
use super::order::FIRST_FILE_ROW;
use super::play::OldPlay;

use super::study::OldStudy;
use crate::calendar::Day;
use crate::store::facts::Subject;
use crate::store::failure::{Failure, Warning};
use crate::store::files;
use crate::store::log::Merge;
use crate::store::tables::rows::{self, values};
use crate::store::tables::saves::{self, SaveId, SaveKind};
use crate::store::tables::{facts, sql};
use crate::study::old_terms::{LanguageId, OldKey, OldTerm};
use crate::vocabulary::Direction;

#[derive(Clone, Copy)]
enum Content {
    Settings,
    Answers,
    Times,
    Save(SaveKind),
}

pub(crate) struct OldFile {
    /// Within the data directory.
    name: String,
    path: PathBuf,
    bytes: i64,
    content: Content,
}

#[derive(Deserialize)]
struct Header {
    #[serde(rename = "bingosweeper")]
    _name: String,
    version: u32,
}

#[derive(Deserialize)]
struct AnswerLine {
    word: String,
    swapped: bool,
    grade: OldGrade,
    day: Day,
}

/// All that there are, with the saves in the order that they were last played.
pub(crate) fn find(dir: &Path) -> Vec<OldFile> {
    let mut saves: Vec<_> = fs::read_dir(dir.join("saves")).into_iter().flatten().flatten().collect();
    saves.sort_by_cached_key(|entry| entry.metadata().and_then(|about| about.modified()).ok());
    let saves = saves.iter().filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let kind =
            [SaveKind::Bingo, SaveKind::Mines].into_iter().find(|kind| name.starts_with(kind.name()))?;
        Some((format!("saves/{}", name.strip_suffix(".jsonl")?), Content::Save(kind)))
    });
    let others = [("settings", Content::Settings), ("answers", Content::Answers), ("times", Content::Times)];
    let describe = |(name, content): (String, Content)| {
        let path = dir.join(format!("{name}.jsonl"));
        let about = path.metadata().ok().filter(fs::Metadata::is_file)?;
        Some(OldFile { name, path, bytes: about.len() as i64, content })
    };
    others
        .map(|(name, content)| (name.to_owned(), content))
        .into_iter()
        .chain(saves)
        .filter_map(describe)
        .collect()
}

impl OldFile {
    pub fn is_taken_in(&self, db: &Connection) -> rusqlite::Result<bool> {
        let select = "SELECT bytes FROM taken_in WHERE name = ?";
        let bytes: Option<i64> = sql::one(db, select, [&self.name], |row| row.get(0))?;
        Ok(match self.content {
            Content::Answers | Content::Times => bytes == Some(self.bytes),
            Content::Settings | Content::Save(_) => bytes.is_some(),
        })
    }

    /// Works inside the caller's transaction. A file that cannot be read now is left for another time.
    pub fn take_in(&self, db: &Connection) -> rusqlite::Result<Option<Warning>> {
        let lines = match self.lines() {
            Ok(lines) => lines,
            // An old copy of the program is playing it.
            Err(Failure::Locked) => return Ok(None),
            Err(cause) => return Ok(Some(Warning::CannotRead { path: self.path.clone(), cause })),
        };
        let taken = match self.content {
            Content::Settings => take_settings(db, &lines)?,
            Content::Answers => take_answers(db, &lines)?,
            Content::Times => take_times(db, &lines)?,
            Content::Save(kind) => take_save(db, kind, &lines)?,
        };
        rows::put(db, "taken_in", values![self.name.clone(), self.bytes])?;
        Ok(match self.content {
            _ if taken == lines.len() => None,
            Content::Save(_) if taken > 0 => None,
            Content::Save(_) => Some(set_aside(&self.path)),
            _ => Some(Warning::LinesLeftOut { path: self.path.clone(), lines: lines.len() - taken }),
        })
    }

    /// The lines after the header, or all of them if the header is missing.
    fn lines(&self) -> Result<Vec<String>, Failure> {
        let mut file = File::open(&self.path)?;
        if files::is_locked(&file) {
            return Err(Failure::Locked);
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let mut lines =
            text.trim_start_matches('\u{feff}').lines().filter(|line| !line.trim().is_empty()).peekable();
        if let Some(header) = lines.peek().and_then(|line| serde_json::from_str::<Header>(line).ok()) {
            if header.version > 1 {
                return Err(Failure::Newer);
            }
            lines.next();
        }
        Ok(lines.map(str::to_owned).collect())
    }
}

fn readable<T: DeserializeOwned>(lines: &[String]) -> Vec<T> {
    lines.iter().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

// Each of these gives the number of lines that it has taken.

fn take_settings(db: &Connection, lines: &[String]) -> rusqlite::Result<usize> {
    let mut records = readable(lines);
    let taken = records.len();
    if facts::last_stamp(db, Subject::Settings)?.is_none() {
        take_play(db, OldPlay::of_files(records.pop(), Vec::new()))?;
    }
    Ok(taken)
}

fn take_play(db: &Connection, play: OldPlay) -> rusqlite::Result<()> {
    let mut merge = Merge::default();
    play.take_in(db, &mut merge)?;
    merge.finish(db)
}

fn take_answers(db: &Connection, lines: &[String]) -> rusqlite::Result<usize> {
    let records: Vec<AnswerLine> = readable(lines);
    let taken = records.len();
    let answers = records.into_iter().map(|AnswerLine { word, swapped, grade, day }| {
        let term = OldTerm { word, language: LanguageId::UNKNOWN };
        OldAnswer { key: OldKey { term, direction: Direction::swapped_if(swapped) }, grade, day }
    });
    let mut merge = Merge::default();
    OldStudy::of_file((FIRST_FILE_ROW..).zip(answers).collect()).take_in(db, &mut merge)?;
    merge.finish(db)?;
    Ok(taken)
}

fn take_times(db: &Connection, lines: &[String]) -> rusqlite::Result<usize> {
    let records = readable(lines);
    let taken = records.len();
    take_play(db, OldPlay::of_files(None, records))?;
    Ok(taken)
}

/// A last line that a crash cut short loses one move. Any other bad line loses the game.
fn take_save(db: &Connection, kind: SaveKind, lines: &[String]) -> rusqlite::Result<usize> {
    let whole = lines.iter().take_while(|line| serde_json::from_str::<IgnoredAny>(line).is_ok()).count();
    if whole == 0 || whole + 1 < lines.len() {
        return Ok(0);
    }
    let id = SaveId::fresh();
    saves::touch(db, id, kind, None)?;
    saves::put_records(db, id, 0, &lines[..whole])?;
    Ok(whole)
}

fn set_aside(path: &Path) -> Warning {
    let aside = files::name_for_damaged(path);
    match fs::rename(path, &aside) {
        Ok(()) => Warning::SetAside(aside),
        Err(error) => Warning::CannotSetAside { path: path.to_owned(), cause: error.into() },
    }
}
