//! What one client may take of the server. `docs/phone.md` states them.

use std::time::Duration;

/// An answer has 1,000 letters at most, and JSON may write each in 12 bytes.
pub(super) const BODY_BYTES: usize = 16 << 10;
/// A browser also sends the cookies of every other program at this address.
pub(super) const HEAD_BYTES: usize = 32 << 10;
/// For the head of a request, and again for its body.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
pub(super) const WRONG_KEYS: u32 = 30;
pub(super) const WRONG_KEYS_IN: Duration = Duration::from_secs(60);

/// How many connections may be open: of those that have shown no key, and of those that have.
#[derive(Clone, Copy)]
pub(super) struct Connections {
    pub strangers: usize,
    pub admitted: usize,
}

impl Connections {
    /// A school of 1,000 has two each. Where the system allows fewer open files, a quarter of those stay free.
    pub fn allowed() -> Self {
        const WANTED_FILES: u64 = 8192;
        let files = raise_file_limit(WANTED_FILES).min(WANTED_FILES) as usize;
        Self { strangers: (files / 4).min(768), admitted: files / 2 }
    }
}

/// Gives the limit that holds afterwards. Linux begins with 1,024, and macOS with 256.
#[cfg(unix)]
fn raise_file_limit(wanted: u64) -> u64 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Nofile);
    let before = limit.current.unwrap_or(wanted);
    let raised = limit.maximum.unwrap_or(wanted).min(wanted).max(before);
    setrlimit(Resource::Nofile, Rlimit { current: Some(raised), ..limit }).map_or(before, |()| raised)
}

#[cfg(not(unix))]
fn raise_file_limit(wanted: u64) -> u64 {
    wanted
}
