mod inspect;
mod old;
mod samples;

use std::fs;
use std::path::Path;

use super::score::{self, Record, ScoreFile};
use super::*;
use crate::bingo::Outcome;
use crate::calendar::{Day, Moment};
use crate::study::item::{Step, StepState};
use crate::study::old_terms::{LanguageId, OldTerm};
use crate::study::{Grade, Key};

const NOW: Moment = Moment { millis: 100_000_000, day: Day(1) };

/// As release 0.1 filed it.
fn key(word: &str) -> Key {
    let term = OldTerm { word: word.into(), language: LanguageId::UNKNOWN };
    Key { entry: term.id(), direction: Default::default() }
}

fn good(word: &str) -> Answered {
    Answered { text: word.into(), ..Answered::new(key(word), AnswerForm::Type, Grade::Good) }
}

fn answer(store: &Store, word: &str) {
    store.write(NOW, |tx| _ = tx.add_answer(good(word)));
}

fn answers(store: &Store, word: &str) -> u32 {
    store.card(key(word)).unwrap().map_or(0, |card| card.answers)
}

fn store_in(dir: &Path) -> Store {
    Store::at(dir.into())
}

fn score_after(content: &[u8], outcome: Outcome) -> (Result<Record, score::Error>, Vec<u8>) {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("score.txt");
    fs::write(&path, content).unwrap();
    (ScoreFile::at(path.clone()).add(outcome), fs::read(path).unwrap())
}

#[test]
fn a_game_appends_one_line_to_any_readable_score_file() {
    assert_eq!(score_after(b"5 4 1\n", Outcome::Win).1, b"5 4 1\n6 5 1\n");
    assert_eq!(score_after(b"junk\r\n5 4 1\r\n \r\n", Outcome::Draw).1, b"junk\r\n5 4 1\r\n \r\n6 4 1\n");
    assert_eq!(score_after(b"4.0 2.0 3.0", Outcome::Loss).1, b"4.0 2.0 3.0\n5 2 4\n");
    assert_eq!(score_after(b"", Outcome::Loss).1, b"0 0 0\n1 0 1\n");
}

#[test]
fn a_score_file_in_utf_16_stays_so() {
    let old = include_bytes!("../../../tests/fixtures/score-utf16.txt");
    assert_eq!(score_after(old, Outcome::Win).1, [&old[..], b"6\0 \x004\0 \x002\0\r\0\n\0"].concat());
    assert_eq!(score_after(b"\xfe\xff\x001\0 \x001\0 \x000", Outcome::Win).0.unwrap().wins, 2);
}

#[test]
fn a_score_file_in_utf_16_with_no_mark_keeps_its_count() {
    for old in [b"5\0 \x003\0 \x002\0\n\0", b"\x005\0 \x003\0 \x002\0\n"] {
        let (_, once) = score_after(old, Outcome::Win);
        assert_eq!(score_after(&once, Outcome::Win).0, Ok(Record { games: 7, wins: 5, losses: 2 }));
    }
}

#[test]
fn an_unreadable_last_line_is_named_and_left_alone() {
    for line in ["5 4", "a b c", "-1 0 0", "1.5 1 0", "NaN 0 0", "1e99 0 0", "1 2 0"] {
        let content = format!("0 0 0\n\n{line}\n");
        let (result, after) = score_after(content.as_bytes(), Outcome::Win);
        assert!(matches!(result, Err(score::Error::BadLine { line: 3, .. })), "{line}");
        assert_eq!(after, content.as_bytes());
    }
}

const OLD_ANSWER: &str = "{\"word\":\"old\",\"swapped\":false,\"grade\":\"good\",\"day\":1}\n";

#[test]
fn thirty_copies_take_old_files_in_once_and_are_all_counted() {
    let dir = tempfile::tempdir().unwrap();
    // It has no header line.
    fs::write(dir.path().join("answers.jsonl"), OLD_ANSWER.repeat(50)).unwrap();
    let score = || ScoreFile::at(dir.path().join("score.txt"));
    let play = || {
        let store = store_in(dir.path());
        for _ in 0..4 {
            score().add(Outcome::Win).unwrap();
            answer(&store, "new");
        }
        assert_eq!(store.close(), []);
    };
    std::thread::scope(|scope| (0..30).for_each(|_| _ = scope.spawn(play)));
    assert_eq!(score().read_or_create(), Ok(Record { games: 120, wins: 120, losses: 0 }));
    assert_eq!(["old", "new"].map(|word| answers(&store_in(dir.path()), word)), [50, 120]);
    fs::write(dir.path().join("answers.jsonl"), OLD_ANSWER.repeat(52)).unwrap();
    assert_eq!(answers(&store_in(dir.path()), "old"), 52);
}

#[test]
fn a_command_is_stored_whole_or_not_at_all() {
    let dir = tempfile::tempdir().unwrap();
    let store = store_in(dir.path());
    let failed: Result<(), ()> = store.transact(NOW, |tx| {
        tx.add_answer(good("first"));
        Err(())
    });
    assert!(failed.is_err() && !store.database_path().exists());
    answer(&store, "other");
    let db = rusqlite::Connection::open(store.database_path()).unwrap();
    let refuse = "CREATE TRIGGER no BEFORE INSERT ON facts WHEN new.line LIKE '%second%' BEGIN SELECT raise(FAIL, ''); END";
    db.execute_batch(refuse).unwrap();
    store.write(NOW, |tx| ["first", "second"].into_iter().for_each(|word| _ = tx.add_answer(good(word))));
    assert_eq!(answers(&store_in(dir.path()), "first"), 0);
    db.execute_batch("DROP TRIGGER no").unwrap();
    assert_eq!(store.close(), []);
    assert_eq!(["first", "second"].map(|word| answers(&store, word)), [1, 1]);
}

#[test]
fn a_step_that_another_copy_has_moved_is_not_put_back() {
    let dir = tempfile::tempdir().unwrap();
    let store = store_in(dir.path());
    let states = [(Step::Done, 1), (Step::Choose, 0)].map(|(step, asked)| StepState {
        step,
        asked,
        ..StepState::default()
    });
    for state in states {
        store.write(NOW, |tx| _ = tx.put_step(key("word"), DayStep { day: Day(1), state }));
    }
    assert_eq!(store.step(Day(1), key("word")), Ok(states[0]));
}

#[test]
fn a_store_that_was_empty_waits_for_a_database_that_another_copy_has_made() {
    let dir = tempfile::tempdir().unwrap();
    let store = store_in(dir.path());
    assert_eq!(answers(&store, "cat"), 0);
    answer(&store_in(dir.path()), "cat");
    let holder = rusqlite::Connection::open(store.database_path()).unwrap();
    holder.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE").unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(300));
        drop(holder);
    });
    assert_eq!(answers(&store, "cat"), 1);
}

#[test]
fn a_database_from_a_later_release_is_left_as_it_is() {
    let dir = tempfile::tempdir().unwrap();
    let store = store_in(dir.path());
    rusqlite::Connection::open(store.database_path())
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    let before = fs::read(store.database_path()).unwrap();
    answer(&store, "new");
    assert_eq!(store.trouble(), Some(Failure::Newer));
    assert_eq!(store.card(key("new")).unwrap_err().cause, Failure::Newer);
    assert_eq!(store.close(), [Change::Answer]);
    assert!(fs::read(store.database_path()).unwrap() == before);
}
