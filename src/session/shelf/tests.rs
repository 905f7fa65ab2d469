use std::fs;

use super::*;
use crate::import::{Doubt, Role};
use crate::session::tests::Sandbox;
use crate::vocabulary::Entry;

fn open(sandbox: &Sandbox, name: &str, text: &str) -> OpenList {
    fs::write(sandbox.path(name), text).unwrap();
    OpenList::open(&Source::File(sandbox.path(name)), &Options::default(), &sandbox.learner).unwrap()
}

#[test]
fn an_export_reads_back_as_it_was() {
    let sandbox = Sandbox::new();
    let mut list = open(&sandbox, "list.tsv", "apple\t사과\n");
    let in_unit = |unit: &str, term, meaning| Entry { unit: Some(unit.into()), ..Entry::new(term, meaning) };
    let rows = vec![
        in_unit("Day 1", "-ing", "=진행형"),
        in_unit("3", "'-s", "\"복수\", 여럿"),
        in_unit("- x::y", "1. first [1st]", "첫째<br>"),
        Entry {
            reading: "[@]".into(),
            example: "+1".into(),
            translation: "-하나".into(),
            ..Entry::new("犬", "dog")
        },
        Entry::new("Day 2", "?"),
    ];
    list.reading.words.rows.clone_from(&rows);
    list.settings.suspended.insert("-ing".into());
    let text = fs::read_to_string(list.export(&sandbox.path("")).path).unwrap();
    let again = open(&sandbox, "again.csv", &text);
    assert_eq!((again.reading.words.rows, again.reading.doubts), (rows, vec![]));
    assert_eq!(again.settings.suspended, list.settings.suspended);
}

const THREE: &str = "dog,perro,chien\ncat,gato,minou\nsun,sol,astre\n";

fn first_and_third() -> Options {
    Options { roles: [(0, Role::Term), (2, Role::Meaning)].into(), ..Options::default() }
}

fn first_word(list: &OpenList) -> (&str, &str) {
    (&list.reading.words.rows[0].term, &list.reading.words.rows[0].meaning)
}

#[test]
fn remembered_roles_follow_their_columns() {
    let titled = format!("English,Spanish,French\n{THREE}");
    for (before, after) in [
        (THREE, "1,dog,perro,chien\n2,cat,gato,minou\n3,sun,sol,astre\n"),
        (THREE, "dog,chien\ncat,minou\nsun,astre\n"),
        (THREE, "chien,Hund,perro,dog\nastre,Sonne,sol,sun\nminou,Katze,gato,cat\n"),
        (THREE, "dog,perro,chien\nsky,cielo,ciel\n"),
        (&titled, "No,English,German,Spanish,French\n1,dog,Hund,can,chien\n2,sky,Himmel,cielo,ciel\n"),
    ] {
        let sandbox = Sandbox::new();
        open(&sandbox, "list.csv", before).keep_options(first_and_third(), &sandbox.learner);
        assert_eq!(first_word(&open(&sandbox, "list.csv", after)), ("dog", "chien"), "{after}");
    }
}

/// Shelves of the first releases have roles with no landmarks.
#[test]
fn roles_alone_follow_by_the_kept_words_or_else_raise_a_doubt() {
    let sandbox = Sandbox::new();
    let source = Source::File(sandbox.path("list.csv"));
    fs::write(sandbox.path("list.csv"), THREE).unwrap();
    let mut list = OpenList::open(&source, &first_and_third(), &sandbox.learner).unwrap();
    list.settings.options = first_and_third();
    list.tick_all(&sandbox.learner);
    assert_eq!(options(&source.absolute(), &sandbox.learner), Some(first_and_third()));
    let numbered = open(&sandbox, "list.csv", "1,dog,perro,chien\n2,cat,gato,minou\n");
    assert_eq!(first_word(&numbered), ("dog", "chien"));
    let all_new = open(&sandbox, "list.csv", "1,sky,cielo,ciel\n2,sea,mar,mer\n");
    assert_eq!(all_new.reading.doubts, [Doubt::OddColumn(0)]);
}
