//! The folder that has all the classes, each under its code.

use std::fs::{self, DirBuilder};
use std::path::{Path, PathBuf};

use super::file::ClassFile;
use super::notes::About;
use crate::class::Code;
use crate::store::access;
use crate::store::failure::Failure;

#[derive(Clone)]
pub(crate) struct ClassFolder {
    dir: PathBuf,
}

impl ClassFolder {
    pub fn in_dir(data_dir: &Path) -> Self {
        Self { dir: data_dir.join("classes") }
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    pub fn dir_of(&self, code: &Code) -> PathBuf {
        self.dir.join(code.text())
    }

    pub fn has(&self, code: &Code) -> bool {
        self.dir_of(code).is_dir()
    }

    pub fn codes(&self) -> Vec<Code> {
        let entries = fs::read_dir(&self.dir).into_iter().flatten().flatten();
        let mut codes: Vec<Code> =
            entries.filter_map(|entry| Code::parse(entry.file_name().to_str()?)).collect();
        codes.retain(|code| self.has(code));
        codes.sort();
        codes
    }

    /// It gets its code only once it is whole. On Unix nobody but the teacher can read it.
    pub fn create(&self, name: &str) -> Result<Code, Failure> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        fs::create_dir_all(self.dir.parent().unwrap_or(&self.dir))?;
        builder.recursive(true).create(&self.dir)?;
        let mut codes = std::iter::repeat_with(|| Code::draw(crate::seed::fresh()));
        let code = codes.find(|code| !self.has(code)).expect("the codes never end");
        let about =
            About { name: name.to_owned(), teacher_key: access::key_to_class(&code)?, ..About::default() };
        let draft = tempfile::tempdir_in(&self.dir)?;
        ClassFile::create(draft.path())?.put_about(&about)?;
        fs::rename(draft.path(), self.dir_of(&code))?;
        Ok(code)
    }

    /// With its pupils' records and all backups. The class's own file goes last, so that it is still listed if
    /// that fails.
    pub fn delete(&self, code: &Code) -> Result<(), Failure> {
        let dir = self.dir_of(code);
        for entry in fs::read_dir(&dir)?.flatten().filter(|entry| entry.path().is_dir()) {
            fs::remove_dir_all(entry.path())?;
        }
        Ok(fs::remove_dir_all(dir)?)
    }
}
