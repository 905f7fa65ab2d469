//! Unfinished games. Each has a file of its own, which grows by a line a move and is locked while a
//! copy of the program plays it.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;
pub(crate) use super::journal::Format;
use super::journal::{self, Health};
use crate::text;

/// The records of one game, and the file that mirrors them.
pub(crate) struct Slot<T> {
    store: Rc<Store>,
    format: Format,
    records: Vec<T>,
    file: Option<Open>,
}

struct Open {
    file: File,
    path: PathBuf,
    /// How many records the file holds, and its length with just those.
    saved: usize,
    length: u64,
}

impl<T: Serialize + DeserializeOwned> Slot<T> {
    pub fn new(store: Rc<Store>, format: Format) -> Self {
        Self { store, format, records: Vec::new(), file: None }
    }

    /// Opens a saved game and has `rebuild` replay it. A file that fails is set aside.
    pub fn resume<G>(
        store: Rc<Store>,
        format: Format,
        path: &Path,
        rebuild: impl FnOnce(&[T]) -> Option<G>,
    ) -> Option<(Self, G)> {
        let read = open_unless_in_play(path).and_then(|mut file| {
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes).map(|_| (file, bytes))
        });
        let (file, mut bytes) = read
            .inspect_err(|error| store.warn(text::cannot_read(text::path(path), text::io_error(error))))
            .ok()?;
        // A crash can cut the last line short. That loses one move, not the game.
        bytes.truncate(bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
        let (records, health) = journal::parse(&bytes, format);
        let records: Vec<T> = records.into_iter().flatten().collect();
        let Some(game) = (health == Health::Sound).then(|| rebuild(&records)).flatten() else {
            drop(file);
            store.refuse(path, health);
            return None;
        };
        let open = Open { file, path: path.to_owned(), saved: records.len(), length: bytes.len() as u64 };
        Some((Self { store, format, records, file: Some(open) }, game))
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn push(&mut self, record: T) {
        self.records.push(record);
    }

    pub fn extend(&mut self, records: impl IntoIterator<Item = T>) {
        self.records.extend(records);
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }

    /// Writes the records that are not yet on disk. A `postscript` lasts only until the next save.
    pub fn save(&mut self, postscript: Option<T>) {
        if let Err(error) = self.write(postscript) {
            self.store.warn_unsaved(&error);
        }
    }

    fn write(&mut self, postscript: Option<T>) -> io::Result<()> {
        let open = match &mut self.file {
            Some(open) => open,
            empty => empty.insert(create(&self.store.saves_dir(), self.format, &self.records)?),
        };
        let text: String = self.records[open.saved..].iter().map(journal::line).collect();
        let tail = text.clone() + &postscript.as_ref().map(journal::line).unwrap_or_default();
        // The old postscript is written over and not cut off first, so a kill at any moment leaves one.
        open.file.seek(SeekFrom::Start(open.length))?;
        let written = open.file.write_all(tail.as_bytes());
        open.file.set_len(open.length + if written.is_ok() { tail.len() as u64 } else { 0 })?;
        written?;
        (open.saved, open.length) = (self.records.len(), open.length + text.len() as u64);
        Ok(())
    }

    /// Deletes the file. A later save writes it again, whole.
    pub fn discard(&mut self) {
        if let Some(open) = self.file.take() {
            _ = fs::remove_file(&open.path);
        }
    }
}

/// The file gets its name only when it is whole and locked.
fn create(dir: &Path, format: Format, records: &[impl Serialize]) -> io::Result<Open> {
    fs::create_dir_all(dir)?;
    let text = journal::render(format, records);
    let mut draft = tempfile::NamedTempFile::new_in(dir)?;
    _ = draft.as_file().try_lock();
    draft.as_file_mut().write_all(text.as_bytes())?;
    let path = dir.join(format!("{}-{:08x}.jsonl", format.name, crate::seed::fresh()));
    Ok(Open { file: draft.persist_noclobber(&path)?, path, saved: records.len(), length: text.len() as u64 })
}

fn open_unless_in_play(path: &Path) -> io::Result<File> {
    let file = File::options().read(true).write(true).open(path).or_else(|_| File::open(path))?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(io::Error::other(text::file_is_locked())),
        _ => Ok(file),
    }
}

impl Store {
    fn saves_dir(&self) -> PathBuf {
        self.dir.join("saves")
    }

    /// The saved games that no copy is playing, newest first, each with its first record.
    pub fn saves<T: DeserializeOwned>(&self, format: Format) -> Vec<(PathBuf, T)> {
        let is_save = |name: &str| name.starts_with(format.name) && name.ends_with(".jsonl");
        let entries = fs::read_dir(self.saves_dir()).into_iter().flatten().flatten();
        let mut entries: Vec<_> =
            entries.filter(|entry| entry.file_name().to_str().is_some_and(is_save)).collect();
        entries.sort_by_cached_key(|entry| {
            std::cmp::Reverse(entry.metadata().and_then(|about| about.modified()).ok())
        });
        entries
            .iter()
            .filter_map(|entry| Some((entry.path(), self.first_record(&entry.path(), format)?)))
            .collect()
    }

    fn first_record<T: DeserializeOwned>(&self, path: &Path, format: Format) -> Option<T> {
        let mut file = BufReader::new(open_unless_in_play(path).ok()?);
        let mut start = Vec::new();
        (0..2).try_for_each(|_| file.read_until(b'\n', &mut start).map(drop)).ok()?;
        drop(file);
        let (mut records, health) = journal::parse(&start, format);
        let first = records.pop().flatten().filter(|_| health == Health::Sound);
        if first.is_none() {
            self.refuse(path, health);
        }
        first
    }

    pub fn discard_save(&self, path: &Path) {
        if let Err(error) = open_unless_in_play(path).and_then(|_held| fs::remove_file(path)) {
            self.warn_unsaved(&error);
        }
    }

    fn refuse(&self, path: &Path, health: Health) {
        if health == Health::Newer {
            return self.warn(text::cannot_read(text::path(path), text::file_is_newer()));
        }
        if let Err(error) = self.set_aside(path) {
            self.warn(text::cannot_mend(text::path(path), text::io_error(&error)));
        }
    }
}
