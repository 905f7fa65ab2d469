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
    let told = sandbox.run("mines review game.rawvf").stdout;
    assert!(told.contains("Lost to a blunder") && told.contains("before this move: about "), "{told}");
    sandbox.write("cut.rawvf", &sandbox.read("game.rawvf")[..200]);
    assert_eq!(sandbox.run("mines review cut.rawvf").status, 1);
}

#[test]
fn a_screen_reader_gets_rows_in_runs_and_a_hint_in_rungs() {
    let told = Sandbox::new().feed("mines --preset expert --seed 5 --plain", "8,15\n?\n?\n?\n").stdout;
    for part in ["Row 8. 0-", ": hidden; ", "certainly safe", "numbers around", "(1/"] {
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

#[test]
fn a_deep_analysis_adds_the_chance_of_winning_and_says_how_sure_it_is() {
    let sandbox = Sandbox::new();
    let corner = |side: usize, mines: usize| {
        format!("{side}x{side}x{mines}\n1{}", &format!("{}\n", "H".repeat(side)).repeat(side)[1..])
    };
    let positions = format!("3x2x1\nH1H\nH1H\n{}{}", corner(16, 40), corner(60, 600));
    let deep = sandbox.feed("mines analyze --effort deep --json", &positions).json();
    let odds = |place: usize| json!([deep[place]["win_chance"], deep[place]["win_chance_exact"]]);
    assert_eq!([odds(0), odds(2)], [json!([0.5, true]), json!([null, false])]);
    assert!((0.6..0.8).contains(&odds(1)[0].as_f64().unwrap()) && odds(1)[1] == false);
    let told = sandbox.feed("mines analyze --effort deep", &positions).stdout;
    for part in ["perfect play: 50.0%", "% (an estimate)", "too large"] {
        assert!(told.contains(part), "{part} in {told}");
    }
    let standard = sandbox.feed("mines analyze --json", &positions).json();
    assert_eq!(standard[1]["probabilities"], deep[1]["probabilities"]);
    assert!(standard[1].get("win_chance").is_none());
}

#[test]
fn a_count_is_told_as_a_sum_with_its_shared_square_counted_once() {
    let told = Sandbox::new().feed("mines explain", include_str!("../fixtures/replays/count.mine")).stdout;
    for part in ["2 + 4 + 2 + 2 + 4 + 3 = 17", "square 15,7 can save at most 1", "17 - 1 + 1 = 17", "only 16"]
    {
        assert!(told.contains(part), "{part} in {told}");
    }
}

#[test]
fn a_hint_in_lines_names_no_mark() {
    let moves = "4,4\n3,7\n3,8\n2,7\n0,7\n0,8\n1,8\n8,2\n".to_owned() + &"?\n".repeat(8);
    let told =
        Sandbox::new().feed("mines --plain --preset beginner --difficulty hard --seed 2", &moves).stdout;
    assert!(told.contains("Simple steps find mines in squares ") && !told.contains("marked"), "{told}");
}
