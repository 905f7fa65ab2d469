//! What the question of a card's template shows.

/// These filters speak a field, have it typed, or hide it until it is asked for.
const UNSEEN: [&str; 3] = ["tts", "type", "hint"];

/// The new schema keeps a template as a protocol buffer, whose first field is the question.
pub(super) fn question(config: &[u8]) -> Option<&str> {
    const FIRST_FIELD: u8 = 0x0A;
    let rest = config.strip_prefix(&[FIRST_FIELD])?;
    // A length has seven bits a byte, the lowest first.
    let last = rest.iter().take(4).position(|byte| byte & 0x80 == 0)?;
    let length = rest[..=last].iter().rfold(0, |length, byte| length << 7 | usize::from(byte & 0x7F));
    str::from_utf8(rest[last + 1..].get(..length)?).ok()
}

/// The places among `fields` of those that `question` shows as text.
pub(super) fn shown_fields(question: &str, fields: &[String]) -> Vec<usize> {
    let tags = question.split("{{").skip(1).filter_map(|rest| Some(rest.split_once("}}")?.0));
    let mut shown: Vec<usize> = tags.filter_map(|tag| shown_field(tag, fields)).collect();
    shown.sort_unstable();
    shown.dedup();
    shown
}

/// A condition such as `#Word` names no field, and so shows none.
fn shown_field(tag: &str, fields: &[String]) -> Option<usize> {
    let (filters, name) = tag.rsplit_once(':').unwrap_or(("", tag));
    if filters.split([':', ' ']).any(|filter| UNSEEN.contains(&filter)) {
        return None;
    }
    fields.iter().position(|field| field == name.trim())
}

#[test]
fn a_field_is_shown_unless_it_is_spoken_typed_hidden_or_only_tested() {
    let fields = ["Word", "Meaning", "Other meaning"].map(str::to_owned);
    for (question, expected) in [
        ("{{Meaning}}<br>{{type:Word}}", &[1][..]),
        ("{{tts en_US voices=Apple_Otoya:Word}} {{hint:Meaning}}", &[]),
        ("{{#Meaning}}{{ furigana:Word }}{{/Meaning}} {{text:Other meaning}} {{Word", &[0, 2]),
    ] {
        assert_eq!(shown_fields(question, &fields), expected, "{question}");
    }
    let long = [&[0x0A, 0x82, 0x01][..], &[b'x'; 130], b"\x12rest"].concat();
    assert_eq!((question(&long).map(str::len), question(&long[..100])), (Some(130), None));
}
