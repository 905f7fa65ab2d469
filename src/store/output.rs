//! Files that a person asks for.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::files::{Identity, unused_name};

/// A chain of links longer than this is a loop.
const MAX_LINKS: usize = 40;

/// Writes `path`, unless it is one of `inputs` by any name. An old file stays whole until the new one is.
pub(crate) fn replace(path: &Path, bytes: &[u8], inputs: &[PathBuf]) -> Result<(), Failure> {
    let old = match path.metadata() {
        // A pipe or a device cannot be replaced, only written to.
        Ok(about) if !about.is_file() => return Ok(fs::write(path, bytes)?),
        Ok(about) => Some(about),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    refuse_input(path, inputs)?;
    let target = behind_links(path);
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut draft =
        builder.prefix(".bingosweeper-").tempfile_in(target.parent().unwrap_or(Path::new(".")))?;
    if let Some(old) = old {
        if old.permissions().readonly() {
            return Err(Failure::Io(io::ErrorKind::PermissionDenied));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(target).map_err(|failed| failed.error)?;
    Ok(())
}

pub(crate) fn refuse_input(path: &Path, inputs: &[PathBuf]) -> Result<(), Failure> {
    let Ok(identity) = Identity::of(path) else { return Ok(()) };
    if path.is_file() && inputs.iter().any(|input| Identity::of(input).is_ok_and(|input| input == identity)) {
        return Err(Failure::IsInput);
    }
    Ok(())
}

/// The file that a link leads to, which need not be there yet.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS).last().unwrap_or_default()
}

/// A file that was to be written under a name not yet in use, and how that went.
pub(crate) struct Export {
    pub path: PathBuf,
    pub outcome: Result<(), Failure>,
}

pub(crate) fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    unused_name(|number| folder.join(format!("{stem}-{number}.{extension}")))
}

pub(crate) fn export(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> Export {
    let path = unused_path(folder, stem, extension);
    let written = File::create_new(&path)
        .and_then(|mut file| file.write_all(bytes).inspect_err(|_| _ = fs::remove_file(&path)));
    Export { path, outcome: written.map_err(Failure::from) }
}
