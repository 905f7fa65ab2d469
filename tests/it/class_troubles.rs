//! What goes wrong in other classroom games. The keyboard's troubles are in `tests/browser/class.test.js`, and the
//! network's in `class_screens`.

use serde_json::{Value, json};

use crate::class::{answer_rightly, call_all, for_pupil, host, totals};
use crate::http::Client;
use crate::server::{Seat, answer_to, with_nine_words};

fn next_at(events: &mut Client, stage: &str) -> Value {
    std::iter::from_fn(|| events.event()).find(|view| view["stage"] == stage).unwrap()
}

#[test]
fn a_pupil_who_connects_again_has_their_seat_and_their_answer_on_both_connections() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "");
    let mina = teacher.join("Mina");
    let mut old = mina.events();
    teacher.command("next", None);
    let waiting = answer_rightly(&mina);
    let mut new = mina.events();
    assert_eq!((new.event(), teacher.view()["pupils"].clone()), (Some(waiting), json!(1)));
    teacher.command("next", None);
    assert_eq!(
        [&mut old, &mut new].map(|events| next_at(events, "reveal")["verdict"].clone()),
        ["right", "right"]
    );
}

#[test]
fn a_late_pupil_joins_at_once_with_extra_chances_and_no_misses() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "");
    let mina = teacher.join("Mina");
    (0..11).for_each(|_| _ = teacher.command("next", None));
    let late = teacher.join("Late");
    answer_rightly(&late);
    teacher.command("next", None);
    call_all(&teacher, &[&late]);
    assert_eq!([&mina, &late].map(|pupil| pupil.view()["chances"].clone()), [3, 5]);
    let last = (0..5).fold(Value::Null, |_, _| answer_rightly(&late));
    assert_eq!((&last["lines"], totals(&sandbox, "Late")), (&json!(8), [9, 0]));
}

#[test]
fn repeated_submits_are_one_answer_and_end_nothing() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "");
    let [mina, jun] = ["Mina", "Jun"].map(|name| teacher.join(name));
    teacher.command("next", None);
    let question = mina.view();
    let statuses = ["zebra", answer_to(&question), "zebra"]
        .map(|text| mina.post(&question, "answer", Some(text)).status);
    assert_eq!(statuses, [200, 409, 409]);
    assert_eq!(mina.post(&mina.view(), "answer", Some(answer_to(&question))).status, 422);
    assert_eq!((&teacher.view()["answered"], &jun.view()["stage"]), (&json!(1), &json!("ask")));
    assert_eq!(totals(&sandbox, "Mina"), [1, 1]);
}

#[test]
fn every_answer_of_130_counts_and_none_is_told_to_the_others() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "");
    let pupils: Vec<Seat> = (0..130).map(|number| teacher.join(&number.to_string())).collect();
    let mut events = pupils[0].events();
    let term = answer_to(&teacher.command("next", None));
    next_at(&mut events, "ask");
    std::thread::scope(|threads| {
        for (pupil, text) in pupils[1..].iter().zip([term, "zebra", term].into_iter().cycle()) {
            threads.spawn(move || pupil.command("answer", Some(text)));
        }
    });
    let revealed = teacher.command("next", None);
    assert_eq!([&revealed["answered"], &revealed["right"], &revealed["mistakes"][0]["count"]], [129, 86, 43]);
    assert_eq!(events.event().unwrap()["stage"], "reveal");
}

#[test]
fn a_name_is_one_pupils_and_the_teacher_can_rename_remove_or_move_them() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "");
    let [old_phone, other] = ["김민수", "李"].map(|name| teacher.join(name));
    assert_eq!(
        [" 김 민수", "", &"x".repeat(31)].map(|name| teacher.try_to_join(name).status),
        [409, 400, 400]
    );
    assert_eq!(["김민수", "Li"].map(|name| for_pupil(&teacher, "rename", "李", Some(name))), [409, 200]);
    assert_eq!(other.view()["name"], "Li");
    teacher.command("next", None);
    let (waiting, mut old_events) = (answer_rightly(&old_phone), old_phone.events());
    teacher.command("lock", Some("true"));
    assert_eq!(teacher.try_to_join("Eve").json()["error"], "locked");
    assert_eq!(for_pupil(&teacher, "release", "김민수", None), 200);
    assert_eq!(teacher.join("김민수").view(), waiting);
    assert_eq!([old_phone.get("view").status, teacher.try_to_join("김민수").status], [401, 409]);
    assert_eq!([old_events.event(), old_events.event()], [Some(waiting), None]);
    assert_eq!(for_pupil(&teacher, "remove", "li", None), 200);
    assert_eq!((other.get("view").status, &teacher.view()["pupils"]), (401, &json!(1)));
}

#[test]
fn a_join_whose_reply_was_lost_can_be_sent_again() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "");
    let join = |ticket: &str| {
        let body = json!({ "code": teacher.listening["code"], "name": "Mina", "ticket": ticket });
        teacher.send("POST /api/join", &[], &body.to_string())
    };
    let key = join("one").json()["key"].clone();
    assert!(key.is_string() && join("one").json()["key"] == key && join("two").status == 409);
}

#[test]
fn a_class_at_one_address_gets_in_however_many_codes_are_mistyped() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "");
    let mistype = |_| teacher.send("POST /api/join", &[], r#"{"code":"nonsense","name":"Eve"}"#).status;
    let statuses: Vec<u16> = (0..40).map(mistype).collect();
    assert_eq!([statuses[0], statuses[39]], [401, 429]);
    assert!((0..60).all(|number| teacher.join(&number.to_string()).view()["stage"] == "lobby"));
}

#[test]
fn a_host_that_is_killed_goes_on_with_the_same_code_keys_and_turns() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "");
    let [mina, jun] = ["Mina", "Jun"].map(|name| teacher.join(name));
    teacher.command("next", None);
    answer_rightly(&mina);
    let before = [teacher.listening["code"].clone(), teacher.view(), mina.view(), jun.view()];
    drop(teacher);
    let teacher = host(&sandbox, "");
    let [mina, jun] = [mina, jun].map(|pupil| pupil.at(&teacher));
    assert_eq!([teacher.listening["code"].clone(), teacher.view(), mina.view(), jun.view()], before);
    teacher.command("next", None);
    call_all(&teacher, &[&mina]);
    teacher.command("next", None);
    drop(teacher);
    let teacher = host(&sandbox, "");
    assert_eq!(mina.at(&teacher).view()["place"], 1);
    teacher.command("close", None);
    drop(teacher);
    assert_eq!(host(&sandbox, "").view()["stage"], "lobby");
    assert!(sandbox.run("class report").stdout.contains("Game 9/9"));
}

#[test]
fn an_answer_that_cannot_be_stored_is_not_acknowledged_and_can_be_sent_again() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "");
    let mina = teacher.join("Mina");
    teacher.command("next", None);
    let (question, code) = (mina.view(), teacher.listening["code"].as_str().unwrap());
    let db = rusqlite::Connection::open(sandbox.path(&format!("data/classes/{code}/class.db"))).unwrap();
    db.execute_batch("CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT RAISE(ABORT, 'full'); END")
        .unwrap();
    assert_eq!(mina.post(&question, "answer", Some("zebra")).json()["error"], "not_saved");
    assert_eq!((mina.view(), &teacher.view()["answered"]), (question.clone(), &json!(0)));
    db.execute_batch("DROP TRIGGER full").unwrap();
    assert_eq!(
        (mina.post(&question, "answer", Some("zebra")).status, totals(&sandbox, "Mina")),
        (200, [1, 1])
    );
}
