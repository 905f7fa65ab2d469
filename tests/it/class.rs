//! `class host`, as a program uses it.

use serde_json::{Value, json};

use crate::sandbox::{NINE_WORDS, Sandbox};
use crate::server::{Seat, Server, answer_to, with_nine_words};

pub fn host(sandbox: &Sandbox, flags: &str) -> Server {
    Server::run(sandbox, &format!("class host --seed 1 {flags}"))
}

pub fn answer_rightly(pupil: &Seat) -> Value {
    pupil.command("answer", Some(answer_to(&pupil.view())))
}

/// Up to the second chance. The first pupil knows every word, and the others type `zebra`.
pub fn call_all(teacher: &Server, pupils: &[&Seat]) {
    while teacher.command("next", None)["stage"] == "ask" {
        answer_rightly(pupils[0]);
        for pupil in &pupils[1..] {
            pupil.command("answer", Some("zebra"));
        }
        teacher.command("next", None);
    }
}

/// A command of the teacher's for one pupil.
pub fn for_pupil(teacher: &Server, verb: &str, pupil: &str, text: Option<&str>) -> u16 {
    teacher
        .owner()
        .send(&json!({ "turn": teacher.view()["turn"], "do": verb, "pupil": pupil, "text": text }))
        .status
}

/// The answers and the misses of a pupil, as `class report` has them.
pub fn totals(sandbox: &Sandbox, pupil: &str) -> [u64; 2] {
    let rows = sandbox.run("class report --json").json();
    let own = || rows.iter().filter(|row| row["pupil"] == pupil);
    ["answers", "misses"].map(|field| own().map(|row| row[field].as_u64().unwrap()).sum())
}

fn fields<const N: usize>(view: &Value, names: [&str; N]) -> Value {
    names.iter().map(|&name| view[name].clone()).collect()
}

#[test]
fn a_game_goes_through_its_stages_and_tells_nothing_before_the_reveal() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "");
    let [mina, jun] = ["Mina", "김민수"].map(|name| teacher.join(name));
    assert_eq!(fields(&teacher.view(), ["stage", "pupils", "answered"]), json!(["lobby", 2, 0]));
    assert_eq!(fields(&mina.view(), ["stage", "lines", "goal"]), json!(["lobby", 0, 2]));
    let (call, question) = (teacher.command("next", None), jun.view());
    let (term, waiting) = (answer_to(&call), answer_rightly(&mina));
    assert_eq!((teacher.view()["turn"].clone(), jun.view()), (call["turn"].clone(), question));
    let after_a_miss = jun.command("answer", Some("zebra"));
    for view in
        [&waiting, &after_a_miss, &teacher.owner().get("view?page").json(), &jun.get("view?page").json()]
    {
        assert!(
            NINE_WORDS
                .split(['\t', '\n'])
                .step_by(2)
                .all(|term| term.is_empty() || !view.to_string().contains(term)),
            "{view}"
        );
    }
    assert!(waiting["stage"] == "wait" && !waiting.to_string().contains("true"), "{waiting}");
    let revealed = teacher.command("next", None);
    assert_eq!(
        revealed["mistakes"],
        json!([{ "text": "zebra", "count": 1, "near": false, "accepted": false }])
    );
    assert!(!teacher.owner().get("view?page").json().to_string().contains("김민수"));
    assert_eq!(fields(&jun.view(), ["stage", "verdict", "term"]), json!(["reveal", "wrong", term]));
    assert_eq!(teacher.command("accept", Some("Zebra"))["turn"], revealed["turn"]);
    assert_eq!(jun.view()["verdict"], "right");
    call_all(&teacher, &[&mina, &jun]);
    assert_eq!(fields(&jun.view(), ["stage", "chances"]), json!(["second_chance", 3]));
    let last = (0..3).fold(Value::Null, |_, _| answer_rightly(&jun));
    assert!(last["stage"] == "wait" && last["lines"] == 1, "{last}");
    assert_eq!(
        teacher.command("next", None)["leaders"][0],
        json!({ "name": "Mina", "place": 1, "lines": 8 })
    );
    assert_eq!(fields(&mina.view(), ["stage", "lines", "place"]), json!(["over", 8, 1]));
    assert_eq!([totals(&sandbox, "Mina"), totals(&sandbox, "김민수")], [[9, 0], [12, 8]]);
}

#[test]
fn a_pupil_can_do_nothing_of_the_teachers_or_the_owners() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "");
    let mina = teacher.join("Mina");
    for (verb, text) in [("next", None), ("accept", Some("x")), ("lock", Some("true")), ("close", None)] {
        assert_eq!(mina.post(&teacher.view(), verb, text).status, 403, "{verb}");
    }
    assert_eq!(mina.get("panel?name=report").status, 403);
    let forged = Seat { bearer: format!("{}0", mina.bearer), ..mina.clone() };
    assert_eq!(["view", "events"].map(|route| forged.get(route).status), [401, 401]);
    let stranger = json!({ "code": teacher.listening["code"], "name": "Eve" }).to_string();
    assert_eq!(teacher.send("POST /api/join", &["Origin: http://evil.example"], &stranger).status, 403);
    call_all(&teacher, &[&mina]);
    teacher.command("close", None);
    for (verb, text) in [("shelf", None), ("open_list", Some("0")), ("language", Some("ko"))] {
        assert_eq!(mina.post(&mina.view(), verb, text).status, 422, "{verb}");
    }
    assert_eq!(teacher.try_to_join("Eve").json()["error"], "wrong_code");
}

#[test]
fn meanings_are_typed_the_other_way_round_and_pupils_call_in_turn() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "--swap --lines 1");
    let [mina, jun] = ["Mina", "Jun"].map(|name| teacher.join(name));
    teacher.command("in_turn", Some("true"));
    assert_eq!(fields(&teacher.command("next", None), ["stage", "caller"]), json!(["call", "Mina"]));
    assert_eq!(jun.post(&jun.view(), "point", Some("0,0")).status, 422);
    let asked = mina.command("point", Some("0,1"));
    assert!(asked["clue"] == asked["card"][1]["clue"] && jun.view()["clue"] == asked["clue"]);
    let line = NINE_WORDS.lines().find_map(|line| line.strip_prefix(asked["clue"].as_str().unwrap()));
    jun.command("answer", line);
    teacher.command("next", None);
    assert_eq!([&jun.view()["verdict"], &teacher.command("next", None)["caller"]], ["right", "Jun"]);
    assert_eq!(for_pupil(&teacher, "skip", "Jun", None), 200);
    assert_eq!(fields(&teacher.view(), ["caller", "pupils"]), json!(["Mina", 1]));
}

#[test]
fn a_call_ends_when_its_time_is_up() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "");
    let mut events = teacher.join("Mina").events();
    assert_eq!(teacher.post(&teacher.view(), "seconds", Some("0")).status, 400);
    teacher.command("seconds", Some("3"));
    teacher.command("next", None);
    let revealed = std::iter::from_fn(|| events.event()).find(|view| view["stage"] == "reveal").unwrap();
    assert_eq!(revealed["verdict"], "wrong");
}

#[test]
fn a_test_marks_itself_and_the_teacher_rules_once_on_a_doubtful_answer() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "--test 9");
    let pupils = ["Mina", "Jun"].map(|name| teacher.join(name));
    assert_eq!(teacher.command("next", None)["stage"], "test");
    for pupil in &pupils {
        while pupil.view()["stage"] == "ask" {
            pupil.command("answer", Some(&answer_to(&pupil.view()).replace("window", "windw")));
        }
    }
    assert_eq!(
        fields(&teacher.command("next", None), ["stage", "term", "right"]),
        json!(["mark", "window", 0])
    );
    assert_eq!(pupils[0].view()["stage"], "wait");
    teacher.command("accept", Some("windw"));
    assert_eq!(teacher.command("next", None)["stage"], "over");
    assert_eq!(pupils.map(|pupil| pupil.view()["right"].clone()), [9, 9]);
    assert!(sandbox.run("class report").stdout.contains("Test 9/9"));
}

#[test]
fn one_server_has_the_lessons_of_several_classes_apart() {
    let sandbox = with_nine_words();
    let first = host(&sandbox, "--class 1-1");
    let (mina, key) = (first.join("Mina"), first.listening["teacher_key"].clone());
    drop(first);
    let second = host(&sandbox, "--class 1-2");
    let (other_teacher, namesake) = (Seat::with_key(second.port, &key), second.join("Mina"));
    assert_eq!([&other_teacher.view()["stage"], &mina.at(&second).view()["stage"]], ["closed", "closed"]);
    other_teacher.command("open", None);
    other_teacher.command("next", None);
    assert_eq!([&mina.at(&second).view()["stage"], &namesake.view()["stage"]], ["ask", "lobby"]);
    let unclear = sandbox.run("class report");
    assert!(unclear.status == 1 && unclear.stderr.contains("--class: 1-1, 1-2"), "{}", unclear.stderr);
}

#[test]
fn a_game_that_cannot_be_dealt_says_why_and_makes_no_class() {
    let sandbox = with_nine_words();
    for (flags, status, cause) in
        [("--size 4", 1, "needs 16"), ("--lines 9", 2, "1 to 8"), ("--unit 7", 2, "7")]
    {
        let output = sandbox.run(&format!("class host --json --port 0 {flags}"));
        assert!(output.status == status && output.stderr.contains(cause), "{flags}: {}", output.stderr);
    }
    assert!(sandbox.run("class report").stderr.contains("no class yet"));
}
