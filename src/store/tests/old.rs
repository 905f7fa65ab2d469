//! Databases of schema 4.

use std::fs;

use rusqlite::Connection;

use super::store_in;
use crate::store::{Loss, Source, Store, Warning};
use crate::study::identity::ListId;
use crate::study::{Card, Key};
use crate::vocabulary::{Direction, Entry};

const KOREAN: i64 = 1;

struct Old {
    dir: tempfile::TempDir,
    db: Connection,
}

impl Old {
    fn new() -> Self {
        let dir = tempfile::tempdir().unwrap();
        let db = Connection::open(dir.path().join("bingosweeper.db")).unwrap();
        let steps = [
            include_str!("../schema/1-play.sql"),
            include_str!("../schema/2-shelf.sql"),
            include_str!("../schema/3-study.sql"),
            include_str!("../schema/4-coach.sql"),
        ];
        db.execute_batch(&format!("PRAGMA synchronous = OFF; {} PRAGMA user_version = 4", steps.concat()))
            .unwrap();
        Self { dir, db }
    }

    fn answer(&self, word: &str, language: i64, grade: &str) {
        let insert = "INSERT INTO answers (word, swapped, grade, day, language) VALUES (?, 0, ?, 100, ?)";
        self.db.execute(insert, (word, grade, language)).unwrap();
    }

    fn learn(&self, word: &str) {
        self.answer(word, KOREAN, "good");
        self.db
            .execute("INSERT INTO cards VALUES (?, 0, 1, 9.5, 3.0, 100, 123, 1, 0, 0, 1)", [word])
            .unwrap();
    }

    fn shelve(&self, name: &str, settings: &str, words: &[Entry]) {
        let (source, words) = (Source::File(name.into()), serde_json::to_string(words).unwrap());
        let insert = "INSERT INTO shelf (source, json, digest, words) VALUES (?, ?, 0, ?)";
        self.db.execute(insert, (serde_json::to_string(&source).unwrap(), settings, words)).unwrap();
    }

    fn open(self) -> (Store, tempfile::TempDir) {
        (store_in(self.dir.path()), self.dir)
    }

    fn open_spoiled(self, spoil: impl FnOnce(&mut Vec<u8>)) -> (Store, tempfile::TempDir) {
        let (store, dir) = self.open();
        let mut bytes = fs::read(store.database_path()).unwrap();
        spoil(&mut bytes);
        fs::write(store.database_path(), bytes).unwrap();
        (store, dir)
    }
}

fn words(text: &str) -> Vec<Entry> {
    text.split('|')
        .map(|word| word.split_once('=').map(|(term, meaning)| Entry::new(term, meaning)).unwrap())
        .collect()
}

fn cards(store: &Store, lists: &[ListId], words: &[Entry]) -> Vec<Option<Card>> {
    let (ids, intake) = store.identify(lists, words, &[]).unwrap();
    let keys: Vec<Key> = ids.into_iter().map(|entry| Key { entry, direction: Direction::Forward }).collect();
    store.cards(&keys, &intake).unwrap()
}

fn answers(store: &Store, lists: &[ListId], text: &str) -> Vec<u32> {
    cards(store, lists, &words(text)).iter().map(|card| card.map_or(0, |card| card.answers)).collect()
}

#[test]
fn an_old_answer_stays_with_the_entry_that_was_asked() {
    let old = Old::new();
    let lists =
        ["bank=금고", "US=미국|us=우리를|no, thanks=됐어요|big, large=큰|bank=은행", "bank=둑|no=아니요"];
    for (list, (name, settings)) in lists.iter().zip([("a", r#"{"units":[]}"#), ("b", "{}"), ("c", "{}")]) {
        old.shelve(name, settings, &words(list));
    }
    for word in ["bank", "us", "no", "big"] {
        old.learn(word);
    }
    let (store, _dir) = old.open();
    let found: Vec<Vec<u32>> = store
        .shelf()
        .unwrap()
        .iter()
        .zip(lists)
        .map(|(list, text)| answers(&store, &list.ids, text))
        .collect();
    assert_eq!(found, [&[0][..], &[1, 0, 0, 1, 1], &[0, 1]]);
    assert_eq!(store.derived_rows(), store.rebuilt_rows());
}

#[test]
fn answers_of_no_known_language_go_to_the_first_that_follows_them() {
    let old = Old::new();
    for (language, grade) in
        [(0, "good"), (7, "missed"), (8, "missed"), (7, "overruled"), (8, "withdrawn"), (8, "good")]
    {
        old.answer("ladder", language, grade);
    }
    old.db
        .execute_batch("INSERT INTO glosses VALUES ('ladder', 7, 'escalera'), ('ladder', 8, 'leiter')")
        .unwrap();
    let (store, _dir) = old.open();
    let card = |meaning| {
        cards(&store, &[ListId(1)], &[Entry::new("ladder", meaning)])[0]
            .map(|card| (card.answers, card.misses))
    };
    assert_eq!(["escalera", "Leiter", "échelle"].map(card), [Some((2, 0)), Some((1, 0)), None]);
}

#[test]
fn two_copies_of_an_old_database_merge_without_doubling_what_they_share() {
    let list = "cat=고양이|dog=개|sun=해";
    let copies = ["dog", "sun"].map(|word| {
        let old = Old::new();
        old.shelve("list.txt", "{}", &words(list));
        old.learn("cat");
        old.learn(word);
        old.open()
    });
    let file = copies[0].1.path().join("export");
    for (from, to) in [(0, 1), (1, 0)] {
        copies[from].0.export(&file, &[]).unwrap();
        assert_eq!(copies[to].0.import(&file).unwrap().answers, 1);
        let [shelved] = &copies[to].0.shelf().unwrap()[..] else { panic!("not one list") };
        assert_eq!(answers(&copies[to].0, &shelved.ids, list), [1, 1, 1]);
    }
}

#[test]
fn words_whose_answers_cannot_be_read_keep_their_cards() {
    let old = Old::new();
    let list: Vec<Entry> = (0..1200).map(|number| Entry::new(format!("word{number}"), "뜻")).collect();
    for word in &list {
        old.learn(&word.term);
    }
    let select = "SELECT rootpage FROM sqlite_schema WHERE name = 'answers'";
    let root: u32 = old.db.query_row(select, [], |row| row.get(0)).unwrap();
    let (store, _dir) = old.open_spoiled(|bytes| bytes[(root as usize - 1) * 4096] ^= 0x40);
    assert!(
        cards(&store, &[ListId(1)], &list).iter().all(|card| card.is_some_and(|card| card.due_day.0 == 123))
    );
    let recovery = store.unseen_recovery().unwrap();
    assert_eq!((recovery.kept_cards, recovery.loss), (1200, Loss::Unknown));
    assert_eq!(store.take_warnings(), [Warning::Recovered]);
}

#[test]
fn a_list_whose_words_are_cut_off_keeps_its_place_and_its_changes() {
    let old = Old::new();
    old.shelve("list.txt", r#"{"corrections":{"cat":"냥이"}}"#, &vec![Entry::new("cat", "고양이"); 500]);
    let (store, _dir) = old.open_spoiled(|bytes| bytes.truncate(bytes.len() - 4096));
    assert_eq!(store.shelf().unwrap()[0].settings.corrections["cat"], "냥이");
    assert!(store.unseen_recovery().is_some());
}
