//! `mines explain`, `mines review` and `mines --plain`.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_proof_is_told_step_by_step() {
    let sandbox = Sandbox::new();
    let mut proofs =
        sandbox.feed("mines explain --json", "3x2x2\nHHH\n121\nMSG:hello\n2x2x1\n1H\nHH\n").json();
    for step in proofs[0]["steps"].as_array_mut().unwrap() {
        assert!(
            step.as_object_mut().unwrap().remove("text").unwrap().as_str().unwrap().contains("So square 0,")
        );
    }
    let steps = json!([
        {"rule": "pair", "pattern": "1-2-1", "numbers": [[1, 0], [1, 1]], "safe": [], "mines": [[0, 2]]},
        {"rule": "single", "pattern": null, "numbers": [[1, 2]], "safe": [[0, 1]], "mines": []},
    ]);
    assert_eq!(proofs, [json!({"safe": [0, 1], "steps": steps}), json!({"safe": null, "steps": []})]);
    assert_eq!(sandbox.feed("mines explain", "1x2x1\nH\n1\nH\n").status, 1);
}

#[test]
fn a_game_is_played_in_lines_reviewed_and_read_back_from_rawvf() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("mines review --json").stderr.contains("no game has been finished"));
    let events =
        sandbox.feed("mines --preset beginner --seed 65 --plain --json", "0,0\n9 9\nf 8,8\n?\n2,0\n").json();
    let names: Vec<&str> = events
        .iter()
        .map(|event| event["event"].as_str().unwrap())
        .filter(|&name| name != "prompt")
        .collect();
    assert_eq!(names, ["start", "board", "rejected", "board", "hint", "board", "end"]);
    let review = sandbox.run("mines review --json").json().remove(0);
    let verdicts: Vec<_> = review["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| json!([one["cell"], one["verdict"], one["chance"]]))
        .collect();
    assert_eq!(verdicts, [json!([[0, 0], "first", null]), json!([[2, 0], "blunder", 1.0])]);
    sandbox.run("mines review --rawvf game.rawvf");
    assert_eq!(sandbox.run("mines review game.rawvf --json").json(), [review]);
    assert!(sandbox.run("mines review game.rawvf").stdout.contains("Lost to a blunder"));
    sandbox.write("cut.rawvf", &sandbox.read("game.rawvf")[..200]);
    assert_eq!(sandbox.run("mines review cut.rawvf").status, 1);
}

#[test]
fn a_screen_reader_gets_rows_in_runs_and_a_hint_in_rungs() {
    let told = Sandbox::new().feed("mines --preset expert --seed 5 --plain", "8,15\n?\n?\n?\n").stdout;
    for part in ["Row 8. 0-", ": hidden; ", "certainly safe", "Look around", "(1/"] {
        assert!(told.contains(part), "{part} in {told}");
    }
}

#[test]
fn a_grade_that_a_board_cannot_have_is_refused() {
    let output = Sandbox::new().run("mines print --width 2 --height 1 --mines 1 --difficulty evil");
    assert!(output.status == 1 && output.stderr.contains("No board of that difficulty"));
}

#[test]
fn the_language_variable_goes_before_the_locale() {
    let is_korean = |variables: &[(&str, &str)]| {
        let output = Sandbox::new().command("--help").envs(variables.iter().copied()).output().unwrap();
        String::from_utf8(output.stdout).unwrap().contains("사용법")
    };
    assert!(is_korean(&[("LANGUAGE", "fr:ko:en")]));
    assert!(!is_korean(&[("LANGUAGE", "en"), ("LC_ALL", "ko_KR.UTF-8")]));
    assert!(!is_korean(&[("LANGUAGE", "ko"), ("LC_ALL", "C")]));
}
