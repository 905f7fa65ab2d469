use std::fs;

use super::score::{Record, ScoreFile};
use super::*;
use crate::bingo::Outcome;
use crate::recall::Grade;

fn answer(word: &str) -> Answer {
    Answer { word: word.into(), swapped: false, grade: Grade::Good, day: 1 }
}

fn score_after(content: &str, outcome: Outcome) -> (Result<Record, String>, String) {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("score.txt");
    fs::write(&path, content).unwrap();
    (ScoreFile(path.clone()).add(outcome), fs::read_to_string(path).unwrap())
}

#[test]
fn a_game_appends_one_line_to_any_readable_score_file() {
    assert_eq!(score_after("5 4 1\n", Outcome::Win).1, "5 4 1\n6 5 1\n");
    assert_eq!(score_after("junk\r\n5 4 1\r\n \r\n", Outcome::Draw).1, "junk\r\n5 4 1\r\n \r\n6 4 1\n");
    assert_eq!(score_after("4.0 2.0 3.0", Outcome::Loss).1, "4.0 2.0 3.0\n5 2 4\n");
    assert_eq!(score_after("", Outcome::Loss).1, "0 0 0\n1 0 1\n");
}

#[test]
fn an_unreadable_last_line_is_named_and_left_alone() {
    for line in ["5 4", "a b c", "-1 0 0", "1.5 1 0", "NaN 0 0", "1e99 0 0", "1 2 0"] {
        let content = format!("0 0 0\n\n{line}\n");
        let (result, after) = score_after(&content, Outcome::Win);
        assert!(result.unwrap_err().contains("score.txt, line 3"), "{line}");
        assert_eq!(after, content);
    }
}

#[test]
fn writers_at_the_same_moment_are_all_counted() {
    let dir = tempfile::tempdir().unwrap();
    let score = ScoreFile(dir.path().join("score.txt"));
    let write = |word: &str| {
        score.add(Outcome::Win).unwrap();
        Store::at(dir.path().into()).add_answer(&answer(word));
    };
    std::thread::scope(|scope| {
        (0..6).for_each(|_| _ = scope.spawn(|| (0..20).for_each(|n| write(&n.to_string()))));
    });
    assert_eq!(score.read(), Ok(Record { games: 120, wins: 120, losses: 0 }));
    assert_eq!(Store::at(dir.path().into()).answers().len(), 120);
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_its_good_lines_go_on() {
    for damage in ["{\"word\":\"cut", "\u{0}\u{0}\n"] {
        let dir = tempfile::tempdir().unwrap();
        let (store, path) = (Store::at(dir.path().into()), dir.path().join("answers.jsonl"));
        store.add_answer(&answer("kept"));
        let damaged = fs::read_to_string(&path).unwrap() + damage;
        fs::write(&path, &damaged).unwrap();
        store.add_answer(&answer("later"));
        assert_eq!(store.answers(), [answer("kept"), answer("later")]);
        assert!(fs::read_to_string(dir.path().join("answers.damaged-1")).unwrap().starts_with(&damaged));
        assert!(store.take_warnings()[0].contains("set aside"));
    }
}

#[test]
fn a_file_from_a_later_release_is_left_as_it_is() {
    let dir = tempfile::tempdir().unwrap();
    let store = Store::at(dir.path().into());
    for name in ["answers", "settings"] {
        let (path, content) = (
            dir.path().join(format!("{name}.jsonl")),
            format!("{{\"bingosweeper\":\"{name}\",\"version\":99}}\n[]\n"),
        );
        fs::write(&path, &content).unwrap();
        store.add_answer(&answer("new"));
        store.change_settings(|settings| settings.recall = true);
        assert_eq!(fs::read_to_string(path).unwrap(), content);
    }
    assert!(store.take_warnings()[0].contains("newer"));
}
