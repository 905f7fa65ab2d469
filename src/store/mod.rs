//! Every file that the program keeps. `docs/files.md` describes them.
//!
//! A failure here never stops a game: it becomes a warning, and play goes on.

mod journal;
pub(crate) mod saves;
pub(crate) mod score;
pub(crate) mod settings;
#[cfg(test)]
mod tests;
pub(crate) mod times;

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::recall::Answer;
use crate::text;
use journal::{Format, Health};

const ANSWERS: Format = Format { name: "answers", version: 1 };

/// The data directory.
pub(crate) struct Store {
    dir: PathBuf,
    warnings: RefCell<Warnings>,
}

#[derive(Default)]
struct Warnings {
    all: Vec<String>,
    taken: usize,
}

impl Store {
    pub fn from_environment() -> Self {
        let chosen =
            std::env::var_os("BINGOSWEEPER_DATA_DIR").filter(|dir| !dir.is_empty()).map(PathBuf::from);
        let platform =
            || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("bingosweeper"));
        Self::at(chosen.or_else(platform).unwrap_or_else(|| ".bingosweeper".into()))
    }

    pub fn at(dir: PathBuf) -> Self {
        Self { dir, warnings: RefCell::default() }
    }

    pub fn answers(&self) -> Vec<Answer> {
        self.read(ANSWERS)
    }

    pub fn add_answer(&self, answer: &Answer) {
        self.append(ANSWERS, answer);
    }

    /// The warnings since the last call. None is given twice.
    pub fn take_warnings(&self) -> Vec<String> {
        let warnings = &mut *self.warnings.borrow_mut();
        warnings.all[std::mem::replace(&mut warnings.taken, warnings.all.len())..].to_vec()
    }

    pub fn warn(&self, warning: String) {
        let all = &mut self.warnings.borrow_mut().all;
        if !all.contains(&warning) {
            all.push(warning);
        }
    }

    fn warn_unsaved(&self, error: &io::Error) {
        self.warn(text::cannot_save(text::io_error(error), text::path(&self.dir)));
    }

    fn path(&self, format: Format) -> PathBuf {
        self.dir.join(format.name).with_extension("jsonl")
    }

    /// Shuts out other copies of the program. The lock is on a file of its own, as a lock does not
    /// survive its file's replacement.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.dir)?;
        let file = File::options().create(true).append(true).read(true).open(self.dir.join("lock"))?;
        wait_for_lock(&file)?;
        Ok(file)
    }

    fn read<T: Serialize + DeserializeOwned>(&self, format: Format) -> Vec<T> {
        if !self.path(format).exists() {
            return Vec::new();
        }
        // A directory that cannot be written can still be read.
        let _lock = self.lock();
        self.read_locked(format).unwrap_or_else(|error| {
            self.warn(text::cannot_read(text::path(&self.path(format)), text::io_error(&error)));
            Vec::new()
        })
    }

    /// A damaged file is set aside, and the records that can be read start a new one.
    fn read_locked<T: Serialize + DeserializeOwned>(&self, format: Format) -> io::Result<Vec<T>> {
        let path = self.path(format);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            bytes => bytes?,
        };
        let (records, health) = journal::parse(&bytes, format);
        let records: Vec<T> = records.into_iter().flatten().collect();
        if health == Health::Newer {
            return Err(io::Error::other(text::file_is_newer()));
        }
        if health == Health::Damaged
            && let Err(error) = self.mend(&path, &journal::render(format, &records))
        {
            self.warn(text::cannot_mend(text::path(&path), text::io_error(&error)));
        }
        Ok(records)
    }

    fn mend(&self, path: &Path, text: &str) -> io::Result<()> {
        let mended = self.draft(text)?;
        self.set_aside(path)?;
        mended.persist(path)?;
        Ok(())
    }

    fn append<T: Serialize + DeserializeOwned>(&self, format: Format, record: &T) {
        if let Err(error) = self.try_append(format, record) {
            self.warn_unsaved(&error);
        }
    }

    fn try_append<T: Serialize + DeserializeOwned>(&self, format: Format, record: &T) -> io::Result<()> {
        let (_lock, path) = (self.lock()?, self.path(format));
        if !journal::can_append(&path, format)? {
            // Reading a damaged file mends it.
            self.read_locked::<T>(format)?;
            if !journal::can_append(&path, format)? {
                return Err(io::Error::other(text::file_is_damaged()));
            }
        }
        let mut file = File::options().create(true).append(true).read(true).open(path)?;
        let is_new = file.metadata()?.len() == 0;
        append_whole(
            &mut file,
            &if is_new { journal::render(format, &[record]) } else { journal::line(record) },
        )
    }

    /// A temporary file with `text`, ready to be renamed into place.
    fn draft(&self, text: &str) -> io::Result<tempfile::NamedTempFile> {
        let mut file = tempfile::NamedTempFile::new_in(&self.dir)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_data()?;
        Ok(file)
    }

    fn set_aside(&self, path: &Path) -> io::Result<()> {
        let aside = unused_name(|number| path.with_extension(format!("damaged-{number}")));
        fs::rename(path, &aside)?;
        self.warn(text::set_aside(text::path(&aside)));
        Ok(())
    }
}

fn unused_name(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..u32::MAX).map(&name).find(|path| path.symlink_metadata().is_err()).unwrap_or_else(|| name(0))
}

/// Writes a file that the user asked for into `folder`, over nothing that is there.
/// Returns what to tell the user.
pub(crate) fn export(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> String {
    let path = unused_name(|number| folder.join(format!("{stem}-{number}.{extension}")));
    let written = File::create_new(&path)
        .and_then(|mut file| file.write_all(bytes).inspect_err(|_| _ = fs::remove_file(&path)));
    let name = text::path(&path);
    written.map_or_else(|error| text::cannot_write(&name, text::io_error(&error)), |()| text::saved_as(&name))
}

/// Waits a few seconds at most, so that a stuck program cannot hang this one.
fn wait_for_lock(file: &File) -> io::Result<()> {
    for _ in 0..2500 {
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
            // Some network drives have no locks. Going on is better than never saving.
            _ => return Ok(()),
        }
    }
    Err(io::Error::other(text::file_is_locked()))
}

/// Appends all of `text` or, on a full disk, none of it.
fn append_whole(file: &mut File, text: &str) -> io::Result<()> {
    let length = file.metadata()?.len();
    file.write_all(text.as_bytes()).inspect_err(|_| _ = file.set_len(length))
}
