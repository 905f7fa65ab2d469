//! A hash that is the same on every computer and in every release, as stored IDs and checksums follow from it.

use serde::Serialize;
use twox_hash::XxHash64;

/// It is never negative.
pub(crate) fn of_bytes(bytes: &[u8]) -> i64 {
    (XxHash64::oneshot(0, bytes) >> 1) as i64
}

/// Of the JSON of `value`, which must hold no path: one that is not Unicode has no JSON.
pub(crate) fn of(value: &impl Serialize) -> i64 {
    of_bytes(&serde_json::to_vec(value).expect("only plain data is hashed"))
}

#[test]
fn it_is_xxh64() {
    assert_eq!(of_bytes(b""), (0xEF46_DB37_51D8_E999_u64 >> 1) as i64);
}
