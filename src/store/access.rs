//! The key that lets another screen in. It has a file of its own, so that no export, backup or sync holds it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rand::TryRng;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::failure::Failure;
use crate::class::Code;

const VERSION: u32 = 1;
/// 128 bits cannot be guessed, and their QR code still fits a terminal of 24 rows.
const KEY_DIGITS: usize = 32;

#[derive(Serialize, Deserialize)]
struct Contents {
    version: u32,
    key: String,
}

/// It is read at each use, so a key that any copy of the program replaces stops working at once.
#[derive(Clone)]
pub(crate) struct KeyFile {
    dir: PathBuf,
}

impl KeyFile {
    pub fn in_dir(dir: &Path) -> Self {
        Self { dir: dir.to_owned() }
    }

    pub fn path(&self) -> PathBuf {
        self.dir.join("key.json")
    }

    /// Makes a key if there is none.
    pub fn read_or_create(&self) -> Result<String, Failure> {
        if !self.path().exists()
            && let Err(failed) = self.draft()?.persist_noclobber(self.path())
            // Another copy has been quicker.
            && failed.error.kind() != io::ErrorKind::AlreadyExists
        {
            return Err(failed.error.into());
        }
        self.read()
    }

    pub fn replace(&self) -> Result<(), Failure> {
        self.draft()?.persist(self.path()).map_err(|failed| failed.error)?;
        Ok(())
    }

    /// The time that it takes tells nothing of the key.
    pub fn accepts(&self, given: &str) -> Result<bool, Failure> {
        Ok(constant_time_eq::constant_time_eq(self.read()?.as_bytes(), given.as_bytes()))
    }

    pub fn read(&self) -> Result<String, Failure> {
        let Contents { version, key } =
            serde_json::from_slice(&fs::read(self.path())?).map_err(|_| Failure::Damaged)?;
        if version > VERSION {
            return Err(Failure::Newer);
        }
        if key.len() != KEY_DIGITS || !key.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(Failure::Damaged);
        }
        Ok(key)
    }

    /// A temporary file is for its owner alone, and stays so when it gets its name.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let key = fresh_key()?;
        fs::create_dir_all(&self.dir)?;
        let mut draft = NamedTempFile::new_in(&self.dir)?;
        draft.write_all(&serde_json::to_vec(&Contents { version: VERSION, key })?)?;
        draft.as_file().sync_all()?;
        Ok(draft)
    }
}

fn fresh_key() -> io::Result<String> {
    let mut random = [0; KEY_DIGITS / 2];
    SysRng.try_fill_bytes(&mut random).map_err(|cause| io::Error::other(cause.to_string()))?;
    Ok(random.iter().map(|byte| format!("{byte:02x}")).collect())
}

/// For a pupil or a teacher. It begins with the code, by which a server finds its class.
pub(crate) fn key_to_class(code: &Code) -> io::Result<String> {
    Ok(format!("{code}{}", fresh_key()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_stays_until_it_is_replaced() {
        let dir = tempfile::tempdir().unwrap();
        let file = KeyFile::in_dir(&dir.path().join("new"));
        let key = file.read_or_create().unwrap();
        assert_eq!(file.read_or_create().unwrap(), key);
        assert_eq!([&key, &key[1..], ""].map(|given| file.accepts(given).unwrap()), [true, false, false]);
        file.replace().unwrap();
        assert!(!file.accepts(&key).unwrap());
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.path().metadata().unwrap()) & 0o777, 0o600);
    }

    #[test]
    fn a_file_with_an_empty_key_lets_nobody_in() {
        let dir = tempfile::tempdir().unwrap();
        let file = KeyFile::in_dir(dir.path());
        fs::write(file.path(), r#"{"version":1,"key":""}"#).unwrap();
        assert_eq!(file.accepts(""), Err(Failure::Damaged));
    }

    #[test]
    fn the_sample_of_version_1_opens() {
        let file =
            KeyFile::in_dir(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/stored-serve"));
        assert_eq!(file.accepts("00112233445566778899aabbccddeeff"), Ok(true));
    }
}
