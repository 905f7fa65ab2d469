//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::import::error::Error;
use crate::import::limits::MAX_ROWS;
use crate::vocabulary::clean_lines;

const SAMPLE_BYTES: usize = 64 << 10;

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

/// Clean text, and the name of its encoding.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    chosen: Option<&'static Encoding>,
) -> Result<(Cow<'a, str>, &'static str), Error> {
    let (encoding, mark) =
        Encoding::for_bom(bytes).unwrap_or_else(|| (chosen.unwrap_or_else(|| detect(bytes)), 0));
    let name = if encoding == EUC_KR { "CP949" } else { encoding.name() };
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let sample = || text.chars().take(SAMPLE_BYTES);
    let is_binary = |letter: &char| matches!(letter, '\0'..='\x06' | '\x0e'..='\x19');
    if sample().filter(is_binary).count() > 4 + sample().count() / 25 {
        return Err(Error::NotText);
    }
    if is_mostly_broken(sample()) {
        return Err(Error::WrongEncoding(name));
    }
    if text.split(['\n', '\r']).filter(|line| !line.is_empty()).nth(MAX_ROWS).is_some() {
        return Err(Error::TooManyRows);
    }
    Ok((clean_lines(text), name))
}

fn is_mostly_broken(letters: impl Iterator<Item = char>) -> bool {
    let foreign = letters.filter(|letter| !letter.is_ascii());
    let (all, broken) =
        foreign.fold((0, 0), |(all, broken), letter| (all + 1, broken + usize::from(letter == '\u{fffd}')));
    broken * 4 > all
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    // In UTF-16, every other byte of English text is 0.
    let zeros = |parity: usize| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > start.len() / 10 && odd > 3 * even => return UTF_16LE,
        (even, odd) if even > start.len() / 10 && even > 3 * odd => return UTF_16BE,
        _ => {}
    }
    let foreign = &bytes[bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(16)..];
    let sample = &foreign[..foreign.len().min(SAMPLE_BYTES)];
    // A few damaged bytes cost only their own rows.
    if !is_mostly_broken(String::from_utf8_lossy(sample).chars()) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == foreign.len());
    let guess = detector.guess(Some(b"kr"), Utf8Detection::Deny);
    if guess.is_single_byte() && is_damaged_korean(sample) { EUC_KR } else { guess }
}

/// The detector drops CP949 at its first bad byte.
fn is_damaged_korean(sample: &[u8]) -> bool {
    let (text, _) = EUC_KR.decode_without_bom_handling(sample);
    let common = sample.windows(2).filter(|pair| matches!(pair, [0xB0..=0xC8, 0xA1..=0xFE])).count();
    common > 10 * text.matches('\u{fffd}').count()
        && common * 4 > sample.iter().filter(|byte| !byte.is_ascii()).count()
}
