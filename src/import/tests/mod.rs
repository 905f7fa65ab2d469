mod anki;
mod doubts;
mod encodings;
mod files;
mod hard;
mod languages;
mod limits;
mod office;
mod properties;
mod random;
mod units;

use std::path::Path;

use super::*;
use crate::vocabulary::{Direction, Entry};
use files::{apkg, cells, ods, xlsx, zipped};

type Pairs = Vec<(String, String)>;

fn fixtures() -> Vec<std::path::PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/wordlists");
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn pairs(list: &List) -> Pairs {
    list.words
        .words(crate::vocabulary::Direction::Forward)
        .iter()
        .map(|word| (word.term().into(), word.meaning().into()))
        .collect()
}

/// The words as `term=meaning|term=meaning`.
fn flat(bytes: impl AsRef<[u8]>, options: &Options) -> String {
    let list = read(bytes.as_ref(), options)
        .unwrap_or_else(|error| panic!("{error:?}: {}", String::from_utf8_lossy(bytes.as_ref())));
    pairs(&list).iter().map(|(term, meaning)| format!("{term}={meaning}")).collect::<Vec<_>>().join("|")
}

/// The units as `name:words|name:words`.
fn units(list: &List) -> String {
    let sizes = list.words.units().into_iter().map(|unit| format!("{}:{}", unit.name, unit.rows.len()));
    sizes.collect::<Vec<_>>().join("|")
}

fn assert_has(list: &List, term: &str, meaning: &str) {
    assert!(pairs(list).contains(&(term.into(), meaning.into())), "{term} = {meaning} in {:?}", pairs(list));
}

fn fixture(name: &str) -> List {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    open(&path, &Options::default()).unwrap_or_else(|error| panic!("{name}: {error:?}"))
}

#[test]
fn every_form_gives_the_expected_words() {
    let expected = include_str!("../../../tests/fixtures/wordlists/expected.tsv")
        .lines()
        .map(|line| line.split_once('\t').unwrap());
    let expected: Pairs = expected.map(|(term, meaning)| (term.into(), meaning.into())).collect();
    assert_eq!(fixtures().len(), 23);
    for path in fixtures() {
        assert_eq!(pairs(&open(&path, &Options::default()).unwrap()), expected, "{path:?}");
    }
}

#[test]
fn lists_are_read_as_their_authors_meant_them() {
    let mut misread = Vec::new();
    for line in include_str!("../../../tests/fixtures/lists.jsonl").lines() {
        let [text, expected]: [String; 2] = serde_json::from_str(line).unwrap();
        let found = read(text.as_bytes(), &Options::default()).map(|_| flat(&text, &Options::default()));
        if found.as_ref().ok() != Some(&expected) {
            misread.push(format!("{text:?} gave {found:?}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn flags_choose_columns_sides_encoding_and_sheet() {
    let options = Options::default;
    assert_eq!(
        flat(
            "big,큰,large\nsmall,작은,tiny\n",
            &Options { roles: [(2, Role::Term), (1, Role::Meaning)].into(), ..options() }
        ),
        "large=큰|tiny=작은"
    );
    assert_eq!(
        flat(
            encoding_rs::SHIFT_JIS.encode("dog\t犬\n").0,
            &Options { encoding: Some("shift_jis".into()), ..options() }
        ),
        "dog=犬"
    );
    let bars = Options {
        separator: Some(Separator::Mark("|".into())),
        roles: [(0, Role::Term), (1, Role::Meaning)].into(),
        ..options()
    };
    let table = read("| Word | Meaning |\n|-|-|\n| dog | 개 |\n".as_bytes(), &bars).unwrap();
    assert_eq!((pairs(&table), table.doubts), (vec![("dog".into(), "개".into())], vec![]));
    let sheet = |term: &str| cells(&vec![(term.into(), "뜻풀이 하나".into())]);
    let book = xlsx(&[
        ("Cover", vec![("A1".into(), "Read me".into())]),
        ("One", sheet("one")),
        ("Two", sheet("two")),
    ]);
    assert_eq!(flat(&book, &options()), "one=뜻풀이 하나");
    assert_eq!(flat(&book, &Options { sheet: Some("two".into()), ..options() }), "two=뜻풀이 하나");
    assert!(matches!(
        read(&book, &Options { sheet: Some("9".into()), ..options() }),
        Err(Error::NoSuchSheet { .. })
    ));
}

#[test]
fn skipped_rows_have_their_line_and_reason() {
    let list = read(
        "My word list\nDay 1\napple\t사과\n\"two\nlines\"\t두 줄\npear\n\t배\n// note\nriver\t강\n"
            .as_bytes(),
        &Options::default(),
    )
    .unwrap();
    let skipped: Vec<_> = list.skipped.iter().map(|row| (row.line, row.reason)).collect();
    assert_eq!(
        skipped,
        [
            (1, Reason::Title),
            (2, Reason::Heading),
            (6, Reason::NoMeaning),
            (7, Reason::NoTerm),
            (8, Reason::Comment)
        ]
    );
}
