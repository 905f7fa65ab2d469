use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use super::*;

const KOREAN: &str = "apple\t사과\nriver\t강\nschool\t학교\nwindow\t창문\n";

fn with(encoding: &str) -> Options {
    Options { encoding: Some(encoding.into()), ..Options::default() }
}

/// The error or the doubts, in English.
fn message(bytes: &[u8], options: &Options) -> String {
    let lang = crate::language::Language::En;
    read(bytes, options).map_or_else(
        |error| lang.import_error(&error),
        |list| list.doubts.iter().map(|doubt| lang.doubt(doubt)).collect(),
    )
}

#[test]
fn the_encodings_of_windows_are_detected() {
    for (encoding, text) in [
        (EUC_KR, KOREAN),
        (SHIFT_JIS, "apple\tりんご\nriver\t川\nschool\t学校\nto eat\t食べる\n"),
        (GBK, "apple\t苹果\nriver\t河流\nschool\t学校\nwindow\t窗户\nfriend\t朋友\n"),
        (BIG5, "apple\t蘋果\nriver\t河流\nschool\t學校\nwindow\t窗戶\nfriend\t朋友\n"),
        (WINDOWS_1251, "apple\tяблоко\nriver\tрека\nschool\tшкола\n"),
        (WINDOWS_1252, "door\tdie Tür\ngirl\tdas Mädchen\nstreet\tdie Straße\n"),
    ] {
        let none = Options::default();
        let text = text.repeat(2);
        assert_eq!(flat(encoding.encode(&text).0, &none), flat(&text, &none), "{}", encoding.name());
    }
    assert_eq!(flat(EUC_KR.encode("river\t강").0, &Options::default()), "river=강");
}

#[test]
fn what_cannot_be_decoded_names_the_flag_that_helps() {
    let damaged = |mut bytes: Vec<u8>| {
        bytes[6] = 0xFF;
        bytes
    };
    let unmarked: Vec<u8> = KOREAN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, encoding) in [
        (damaged(KOREAN.into()), "utf-8"),
        (damaged(EUC_KR.encode(KOREAN).0.into()), "cp949"),
        (unmarked, "utf-16le"),
    ] {
        assert!(message(&bytes, &Options::default()).contains("--encoding"), "{encoding}");
        assert!(flat(&bytes, &with(encoding)).ends_with("river=강|school=학교|window=창문"), "{encoding}");
    }
    assert!(message(&EUC_KR.encode(KOREAN).0, &with("utf-8")).contains("not valid UTF-8"));
}

#[test]
fn a_file_cut_inside_a_letter_loses_only_that_row() {
    let cut = &KOREAN.as_bytes()[..KOREAN.len() - 2];
    assert_eq!(flat(cut, &Options::default()), "apple=사과|river=강|school=학교");
    assert!(message(cut, &Options::default()).contains("--encoding"));
}
