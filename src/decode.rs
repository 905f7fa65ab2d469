//! Bytes to text, for every file that a person may have saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16LE};

/// The detector is slow, and sure long before this many bytes beyond the first that is not ASCII.
const SAMPLE_BYTES: usize = 64 << 10;
/// The detector takes its hint as a country's domain.
const KOREA: &[u8] = b"kr";
/// In fewer bytes than about three words take, Korean can pass for Chinese or Japanese.
const TELLING_BYTES: usize = 16;

/// A byte order mark goes before `chosen`. Bytes that the encoding lacks become U+FFFD.
pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    chosen: Option<&'static Encoding>,
) -> (Cow<'a, str>, &'static Encoding) {
    let (text, encoding, _) = chosen.unwrap_or_else(|| detect(bytes)).decode(bytes);
    (text, encoding)
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    // A hint wins whenever the bytes are valid CP949, as Japanese and Chinese often are.
    let is_short = sample.iter().filter(|byte| !byte.is_ascii()).count() < TELLING_BYTES;
    let needs_hint = is_short || detector.guess(None, Utf8Detection::Allow).is_single_byte();
    detector.guess(needs_hint.then_some(KOREA), Utf8Detection::Allow)
}

/// Also knows the names that Korean Windows uses, which the web's list of labels lacks.
pub(crate) fn encoding_named(name: &str) -> Option<&'static Encoding> {
    match name.to_ascii_lowercase().replace('_', "-").as_str() {
        "cp949" | "ms949" | "uhc" | "949" | "euckr" => Some(EUC_KR),
        "utf16" | "utf-16-le" => Some(UTF_16LE),
        "utf-8-sig" => Some(UTF_8),
        label => Encoding::for_label_no_replacement(label.as_bytes())
            .or(Encoding::for_label_no_replacement(name.as_bytes())),
    }
}

/// The web's EUC-KR is what Windows calls CP949.
pub(crate) fn name_of(encoding: &'static Encoding) -> &'static str {
    if encoding == EUC_KR { "CP949" } else { encoding.name() }
}
