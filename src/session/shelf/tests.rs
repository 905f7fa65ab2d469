use std::fs;

use super::*;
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
