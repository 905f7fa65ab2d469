//! Progress stays with the word that it was made on.

use std::fs;

use super::Sandbox;
use super::pupil::request;
use crate::import::Options;
use crate::session::Source;
use crate::session::shelf;
use crate::session::study::Request;
use crate::study::Sides;
use crate::vocabulary::Entry;
use crate::vocabulary::{Direction, LanguageTag};

const UNITS: &str =
    "Day 1\nrecieve\t받다\nriver\t강\nhouse\t집\nDay 2\nbread\t빵\ncloud\t구름\ntiger\t호랑이\n";

#[test]
fn a_term_that_begins_like_another_is_a_word_of_its_own() {
    let sandbox = Sandbox::new();
    let list = sandbox.copy("prefix.txt", "list.txt");
    sandbox.study(&request(&list), Some(5), "");
    assert_eq!(sandbox.answers(&list), "yes:1 no:1 thank you:1 and:1 km:1");
    assert_eq!(sandbox.study(&request(&list), None, "no, thanks").len(), 6);
    assert!(
        sandbox.answers(&list).starts_with("yes:1 no:1 thank you:1 and:1 km:1 Yes, please.:1 no, thanks:4")
    );
}

#[test]
fn two_lists_teach_each_meaning_of_a_term_and_a_shared_one_once() {
    let sandbox = Sandbox::new();
    sandbox.shelve(&sandbox.copy("two-a.txt", "a.txt"));
    sandbox.shelve(&sandbox.copy("two-b.txt", "b.txt"));
    let third = sandbox.write("c.txt", "bat\t방망이, 박쥐\nbank\t둑\n");
    sandbox.shelve(&third);
    assert_eq!(sandbox.plan(), (0, 8));
    let met = sandbox.study(&Request::default(), None, "");
    assert!(met.len() == 8 && met.contains(&"bank=둑".into()) && met.contains(&"bank=은행".into()));
    assert_eq!(sandbox.answers(&third), "bat:1 bank:1");
}

#[test]
fn two_spellings_in_a_list_are_taught_corrected_and_suspended_apart() {
    let sandbox = Sandbox::new();
    let source = sandbox.copy("homographs.txt", "list.txt");
    let met = sandbox.study(&Request { units: Some("2".into()), ..request(&source) }, None, "");
    assert_eq!(
        met,
        ["bear=곰; 참다", "may=~일지도 모른다", "polish=닦다", "résumé=이력서", "us=우리를", "cat=고양이"]
    );
    let mut list = sandbox.shelve(&source);
    list.toggle_suspended("may", &sandbox.learner);
    list.correct("us", "우리", &sandbox.learner);
    assert_eq!(
        sandbox.study(&Request::default(), None, ""),
        ["May=5월", "Polish=폴란드의", "resume=재개하다", "US=미국"]
    );
}

#[test]
fn no_word_is_new_after_an_edit_on_the_shelf_or_off_it() {
    for (name, is_shelved) in
        ["es", "en-plus-korean"].into_iter().flat_map(|name| [(name, false), (name, true)])
    {
        let sandbox = Sandbox::new();
        let source = sandbox.copy(&format!("{name}-before.txt"), "list.txt");
        if is_shelved {
            sandbox.shelve(&source);
        }
        assert_eq!(sandbox.learn(&source).len(), 10);
        sandbox.copy(&format!("{name}-after.txt"), "list.txt");
        assert_eq!(sandbox.answers(&source).matches(":1").count(), 10, "{name}");
        assert!(sandbox.learn(&source).is_empty(), "{name}");
        assert_eq!(sandbox.answers(&source).matches(":1").count(), 10, "{name}");
    }
}

#[test]
fn a_word_that_is_edited_apart_from_the_list_it_was_shared_with_keeps_its_card() {
    let sandbox = Sandbox::new();
    let sources = ["a.txt", "b.txt"].map(|name| sandbox.write(name, "bank\t은행\nsun\t해\n"));
    assert_eq!(sources.each_ref().map(|source| sandbox.learn(source).len()), [2, 0]);
    sandbox.write("b.txt", "bank\t둑\nsun\t해\n");
    let mut sandbox = sandbox;
    sandbox.pass_days(30);
    sandbox.learn(&sources[1]);
    assert_eq!(sources.map(|source| sandbox.answers(&source)), ["bank:1 sun:2", "bank:2 sun:2"]);
}

#[test]
fn a_test_day_can_be_typed_in_full_width_or_with_the_korean_input_method_on() {
    let sandbox = Sandbox::new();
    let mut list = sandbox.shelve(&sandbox.write("words.txt", UNITS));
    let mut day = |entry| {
        assert!(list.set_test_day(entry, &sandbox.learner), "{entry}");
        list.settings.until
    };
    assert_eq!(day("＋４"), Some(sandbox.learner.clock.today() + 4));
    assert_eq!(day("ㄹ갸"), day("fri"));
    assert_eq!(day("－"), None);
}

#[test]
fn a_renamed_file_keeps_its_progress_corrections_ticks_and_date() {
    let sandbox = Sandbox::new();
    let mut list = sandbox.shelve(&sandbox.write("old.txt", UNITS));
    list.toggle_unit(1, &sandbox.learner);
    list.correct("river", "하천", &sandbox.learner);
    assert!(list.set_test_day("9", &sandbox.learner));
    sandbox.study(&Request::default(), None, "");
    fs::remove_file(sandbox.path("old.txt")).unwrap();
    let renamed = sandbox.write("new.txt", &UNITS.replace("recieve", "receive"));
    assert_eq!(sandbox.shelve(&renamed).settings.until, list.settings.until);
    assert_eq!(sandbox.open(&renamed).reading.words.rows[1].meaning, "하천");
    assert_eq!(sandbox.answers(&renamed), "receive:1 river:1 house:1");
    let files: Vec<Source> = shelf::offers(&sandbox.learner).into_iter().map(|offer| offer.source).collect();
    assert!(files[0] == renamed.absolute() && matches!(files[1], Source::Deck(_)));
    // A new file under the old name is another list.
    assert!(!sandbox.open(&sandbox.write("old.txt", UNITS)).is_shelved);
}

#[test]
fn a_file_off_the_shelf_that_is_renamed_and_corrected_at_once_keeps_its_progress() {
    let sandbox = Sandbox::new();
    sandbox.learn(&sandbox.write("old.txt", UNITS));
    fs::remove_file(sandbox.path("old.txt")).unwrap();
    assert!(sandbox.learn(&sandbox.write("new.txt", &UNITS.replace("recieve", "receive"))).is_empty());
}

#[test]
fn ticks_and_changes_follow_a_renamed_unit_and_a_corrected_term() {
    let sandbox = Sandbox::new();
    let mut list = sandbox.shelve(&sandbox.write("list.txt", UNITS));
    list.toggle_unit(1, &sandbox.learner);
    list.toggle_suspended("recieve", &sandbox.learner);
    list.add(Entry { unit: Some("Day 1".into()), ..Entry::new("sun", "해") }, &sandbox.learner);
    let source = sandbox.write("list.txt", &UNITS.replace("Day", "Lesson").replace("recieve", "receive"));
    assert_eq!(sandbox.study(&Request::default(), None, ""), ["river=강", "house=집", "sun=해"]);
    assert_eq!(sandbox.open(&source).settings.units, Some(vec!["Lesson 1".into()]));
}

#[test]
fn a_ticked_unit_that_has_gone_is_named() {
    let sandbox = Sandbox::new();
    sandbox.shelve(&sandbox.write("list.txt", UNITS)).toggle_unit(1, &sandbox.learner);
    let list = sandbox
        .open(&sandbox.write("list.txt", "Day 2\nbread\t빵\ncloud\t구름\nDay 3\nsun\t해\nsea\t바다\n"));
    let warning = sandbox.learner.lang.main_page_warning(&list).unwrap();
    assert_eq!(warning, "list.txt no longer has these ticked units: Day 1. Tick others on the shelf.");
}

#[test]
fn progress_follows_its_words_when_a_list_turns_round_and_back() {
    let sandbox = Sandbox::new();
    let source = sandbox.write("de.csv", "English,German\ndog,der Hund\ncat,die Katze\nhouse,das Haus\n");
    sandbox.shelve(&source).toggle_suspended("house", &sandbox.learner);
    assert_eq!(sandbox.study(&Request::default(), None, "cat"), ["dog=der Hund", "cat=die Katze"]);
    let learn = |code| {
        let options = Options { learning: Some(LanguageTag::of(code)), ..Options::default() };
        sandbox.open(&source).keep_options(options, &sandbox.learner);
    };
    learn("de");
    assert_eq!(sandbox.open(&source).settings.sides(), Sides::Both);
    assert_eq!((sandbox.answers(&source), sandbox.plan()), ("der Hund:1 die Katze:4".into(), (2, 0)));
    let terms = Request { sides: Some(Sides::One(Direction::Forward)), ..Request::default() };
    assert_eq!(sandbox.study(&terms, None, ""), [""; 0]);
    learn("en");
    assert_eq!(sandbox.answers(&source), "dog:2 cat:5");
}
