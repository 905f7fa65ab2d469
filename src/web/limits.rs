//! What one client may take of the server. `docs/phone.md` states them.

use std::time::Duration;

/// An answer has 1,000 letters at most, and JSON may write each in 12 bytes.
pub(super) const BODY_BYTES: usize = 16 << 10;
/// A browser also sends the cookies of every other program at this address.
pub(super) const HEAD_BYTES: usize = 32 << 10;
/// For the head of a request, and again for its body.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
/// Those that have not shown the key, and those that have. Together they stay below the 1,024 files that Linux
/// lets a program open.
pub(super) const STRANGERS: usize = 256;
pub(super) const ADMITTED: usize = 512;
pub(super) const WRONG_KEYS: u32 = 30;
pub(super) const WRONG_KEYS_IN: Duration = Duration::from_secs(60);
