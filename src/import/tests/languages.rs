use super::*;
use crate::vocabulary::LanguageTag;

fn learning(code: &'static str) -> Options {
    Options { learning: Some(LanguageTag::of(code)), ..Options::default() }
}

fn codes(list: &List) -> [Option<String>; 2] {
    let languages = list.likely_languages();
    [languages.term, languages.meaning].map(|tag| tag.map(|tag| tag.to_string()))
}

#[test]
fn the_language_that_is_learned_is_the_term_and_has_the_example() {
    let bytes = include_bytes!("../../../tests/fixtures/study/german.apkg");
    let [released, german] =
        [Options::default(), learning("de")].map(|options| read(bytes, &options).unwrap());
    assert_eq!(
        (&released.words.rows[0].term[..], codes(&released)),
        ("dog", [Some("en".into()), Some("de".into())])
    );
    let first = &german.words.rows[0];
    assert_eq!([&first.term, &first.meaning, &first.example], ["der Hund", "dog", "Der Hund bellt laut."]);
    assert_eq!(codes(&german), [Some("de".into()), Some("en".into())]);
    assert_eq!(codes(&fixture("study/japanese.apkg")), [Some("ja".into()), Some("en".into())]);
}

#[test]
fn a_side_is_found_by_its_name_its_script_or_by_the_other_being_english() {
    assert_eq!(
        flat("English,German,French\ndog,Hund,chien\ncat,Katze,chat\n", &learning("fr")),
        "chien=dog|chat=cat"
    );
    assert_eq!(flat("dog\t개\ncat\t고양이\n", &learning("ko")), "개=dog|고양이=cat");
    assert_eq!(flat("dog\tmbwa\ncat\tpaka\nwater\tmaji\n", &learning("sw")), "mbwa=dog|paka=cat|maji=water");
}

#[test]
fn a_language_on_neither_side_is_a_doubt() {
    let list = read("dog\t개\ncat\t고양이\n".as_bytes(), &learning("ja")).unwrap();
    assert_eq!(list.doubts, [Doubt::NoSuchLanguage(LanguageTag::of("ja"))]);
    assert_eq!(codes(&list), [Some("en".into()), Some("ko".into())]);
}
