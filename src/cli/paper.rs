//! Writes a page to print, with its key or without.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::args::Paper;
use super::failure::usage;
use super::lines::note;
use super::runtime::Runtime;
use crate::pages::Key;
use crate::text;
use crate::vocabulary::clean;

impl Paper {
    pub fn title(&self) -> Option<String> {
        self.title.as_deref().map(|title| clean(title).into_owned())
    }

    /// To `output`, or else to standard output. Neither file may replace one of `inputs`, or the other.
    pub fn write(
        &self,
        render: impl Fn(Key) -> String,
        output: Option<&Path>,
        mut inputs: Vec<PathBuf>,
        runtime: &Runtime,
    ) -> Result<()> {
        if output.is_some() && output == self.key.as_deref() {
            return Err(usage(runtime.lang().key_needs_its_own_file()));
        }
        let page = render(if self.no_key || self.key.is_some() { Key::Without } else { Key::With });
        match output {
            Some(path) => runtime.write(path, page.as_bytes(), inputs.clone())?,
            None => std::io::stdout().write_all(page.as_bytes())?,
        }
        let Some(path) = &self.key else { return Ok(()) };
        inputs.extend(output.map(Path::to_owned));
        runtime.write(path, render(Key::Alone).as_bytes(), inputs)?;
        note(&runtime.lang().key_written(text::path(path)));
        Ok(())
    }
}
