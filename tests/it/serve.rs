//! `serve`, as a program uses it.

use serde_json::{Value, json};

use crate::sandbox::{NINE_WORDS, Sandbox};
use crate::server::{Server, answer_to, with_nine_words};

fn first_question(server: &Server) -> Value {
    let mut view = server.command("study", None);
    while view["stage"] == "meet" {
        view = server.command("next", None);
    }
    view
}

#[test]
fn a_whole_day_is_studied_and_the_terminal_has_it_too() {
    let sandbox = with_nine_words();
    let server = Server::start(&sandbox, "");
    let url = format!("http://127.0.0.1:{}", server.port);
    assert_eq!(
        ["event", "url", "code"].map(|name| server.listening[name].clone()),
        [json!("listening"), json!(url), json!(null)]
    );
    assert_eq!((&server.view()["stage"], &server.view()["new"]), (&json!("home"), &json!(9)));
    let (mut view, mut answers, mut games) = (server.command("study", None), 0, 0);
    while view["stage"] != "done" {
        games += usize::from(view["stage"] == "game_over");
        if view["stage"] != "ask" {
            assert!(view["stage"] == "game_over" || view["term"].is_string(), "{view}");
            view = server.command("next", None);
            continue;
        }
        assert!(view["choices"].is_array() || !view.to_string().contains(answer_to(&view)), "{view}");
        answers += 1;
        view = server.command("answer", Some(if answers == 12 { "?" } else { answer_to(&view) }));
    }
    assert!(games > 0);
    assert_eq!((&view["asked_today"], &view["right_today"]), (&json!(answers), &json!(answers - 1)));
    assert_eq!(sandbox.run("study --plain --json").json().last().unwrap()["asked_today"], answers);
    assert_eq!(server.command("next", None)["stage"], "home");
}

#[test]
fn a_command_that_is_sent_twice_counts_once_and_undo_takes_it_back() {
    let sandbox = with_nine_words();
    let server = Server::start(&sandbox, "");
    let question = first_question(&server);
    let [first, second] = [(); 2].map(|()| server.post(&question, "answer", Some(answer_to(&question))));
    assert_eq!((first.status, second.status), (200, 409));
    assert_eq!(first.json()["feedback"]["verdict"], "right");
    assert_eq!(first.json(), second.json());
    assert_eq!(server.command("undo", None)["clue"], question["clue"]);
    assert_eq!(server.post(&server.view(), "undo", None).json()["error"], "out_of_place");
}

#[test]
fn a_killed_server_goes_on_with_the_same_key_and_the_same_question() {
    let sandbox = with_nine_words();
    let killed = Server::start(&sandbox, "");
    let (question, key) = (first_question(&killed), killed.bearer.clone());
    drop(killed);
    let send_to_a_new_server = || {
        let server = Server::start(&sandbox, "");
        assert_eq!(server.bearer, key);
        server.post(&question, "answer", Some(answer_to(&question))).status
    };
    assert_eq!([(); 2].map(|()| send_to_a_new_server()), [200, 409]);
}

#[test]
fn events_bring_each_new_view() {
    let sandbox = with_nine_words();
    let server = Server::start(&sandbox, "");
    let mut events = server.events();
    assert_eq!(events.event(), Some(server.view()));
    for verb in ["study", "next", "next"] {
        let view = server.command(verb, None);
        assert_eq!(events.event(), Some(view));
    }
}

#[test]
fn a_bad_command_is_named_and_changes_nothing() {
    let sandbox = with_nine_words();
    let server = Server::start(&sandbox, "");
    let view = first_question(&server);
    let turn = &view["turn"];
    for body in [
        "[".repeat(5000),
        json!({ "do": "next" }).to_string(),
        json!({ "turn": turn, "do": "dance" }).to_string(),
        json!({ "turn": turn, "do": "answer" }).to_string(),
        json!({ "turn": turn, "do": "test", "text": "0" }).to_string(),
    ] {
        let response = server.send("POST /api/command", &[&server.bearer], &body);
        assert_eq!((response.status, &response.json()["error"]), (400, &json!("bad_command")));
    }
    assert_eq!(server.post(&view, "point", Some("99,99")).status, 422);
    assert_eq!(server.view(), view);
}

#[test]
fn a_list_that_has_gone_is_told_without_its_path() {
    let sandbox = Sandbox::new();
    sandbox.write("private/list.txt", NINE_WORDS);
    let server = Server::start(&sandbox, "--words private/list.txt");
    std::fs::remove_file(sandbox.path("private/list.txt")).unwrap();
    let message = server.post(&server.view(), "study", None).json()["message"].to_string();
    assert!(message.contains("list.txt") && !message.contains("private"), "{message}");
}

#[test]
fn a_start_that_cannot_work_says_why() {
    let sandbox = with_nine_words();
    let server = Server::start(&sandbox, "");
    for (flags, status, cause) in [
        (format!("--port {}", server.port), 1, "is in use"),
        ("--port 70000".into(), 2, "from 0 to 65535"),
        ("--url words.example".into(), 2, "https://"),
        ("--words -".into(), 2, "no pipe"),
        ("--words none.txt".into(), 1, "no such file"),
    ] {
        let output = sandbox.run(&format!("serve --json {flags}"));
        assert!(output.status == status && output.stderr.contains(cause), "{flags}: {}", output.stderr);
    }
    sandbox.write("data/key.json", "{");
    assert!(sandbox.run("serve --json --port 0").stderr.contains("--new-key"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_it_though_a_phone_is_listening() {
    use rustix::process::{Pid, Signal, kill_process};
    let sandbox = with_nine_words();
    let mut server = Server::start(&sandbox, "");
    let mut events = server.events();
    assert!(events.event().is_some());
    kill_process(Pid::from_child(&server.child), Signal::INT).unwrap();
    assert!(server.child.wait().unwrap().success());
    assert_eq!(events.event(), None);
}
