//! The coach and the records in line mode.

use crate::sandbox::Sandbox;

/// It has a 3BV of 3, and no seed that a test could know.
const TINY: &str = "mines --plain --width 2 --height 2 --mines 1 --first-click safe";
const SEEDED: &str = "mines --plain --preset beginner --seed 65";

/// One game in three is won.
fn win(sandbox: &Sandbox, arguments: &str, sign: &str) -> String {
    let mut games = (0..80).map(|_| sandbox.feed(arguments, "0,0\n0,1\n1,0\n").stdout);
    games.find(|said| said.contains(sign)).unwrap()
}

#[test]
fn a_program_sets_no_best_and_a_person_has_bests_of_their_own_to_keep_or_remove() {
    let sandbox = Sandbox::new();
    win(&sandbox, &format!("{TINY} --json"), r#""won":true"#);
    assert!(sandbox.feed("mines times --plain", "").stdout.ends_with("Best times: None yet.\n"));
    assert!(win(&sandbox, TINY, "You win").contains("your best in line mode"));
    let said = sandbox.feed("mines times --plain", "remove 2\nremove 1\nq\n").stdout;
    let lines: Vec<&str> = said.lines().collect();
    assert!(lines[0].starts_with("2×2/1, in line mode. Won 2 of") && lines[1].starts_with("1. "), "{said}");
    assert_eq!((lines[3], lines[4]), ("Best times: None yet.", lines[5]));
    assert!(lines[6].ends_with("is no longer a record."));
    let afterwards = sandbox.feed("mines times --plain", "").stdout;
    assert!(afterwards.contains("Won 2 of") && !afterwards.contains("1. 0"), "{afterwards}");
    let csv = sandbox.run("mines times --csv").stdout;
    assert!(csv.lines().skip(1).all(|game| game.split(',').nth(8) == Some("false")));
}

#[test]
fn the_chances_are_read_out_a_loss_is_taken_back_and_q_leaves() {
    let said = Sandbox::new().feed(SEEDED, "u\n0,0\n%\n% 2,0\n2,0\nu\na 2,0\nq\n8,8\n").stdout;
    for sentence in ["q leaves", "nothing to take back", "Mines: 2,0; 2,1", "2,0: a 100", "Boom!"] {
        assert!(said.contains(sentence), "{sentence}: {said}");
    }
    assert!(said.ends_with("2,0: hidden; 2,1: hidden; 3,0: hidden; 3,1: hidden\n"), "{said}");
}

#[test]
fn options_hold_for_a_person_and_not_for_a_program() {
    let sandbox = Sandbox::new();
    let said = sandbox.feed(SEEDED, "options 1 2\n0,0\nf 1,0\nf 8,8\nf 8,8\nf 8,8\n").stdout;
    assert!(said.ends_with("2,0: flag; 2,1: flag\n8,8: flag\n8,8: question mark\n8,8: hidden\n"), "{said}");
    let events = sandbox.feed(&format!("{SEEDED} --json"), "0,0\nf 1,0\n%\n").json();
    assert_eq!((&events[4]["event"], &events[6]["probabilities"][2][0]), (&"rejected".into(), &1.0.into()));
}

#[test]
fn a_drill_is_answered_from_its_own_proof() {
    let drill = "mines drill --plain --seed 1 --pattern 1-2-1";
    let proof = Sandbox::new().feed(drill, "?\n").stdout;
    let square = proof.rsplit_once("So square ").unwrap().1.split(' ').next().unwrap();
    let said = Sandbox::new().feed(drill, &format!("9,9\n{square}\n\nq\n")).stdout;
    assert!(
        said.contains("outside the board") && said.contains("Right!") && said.contains("1 of 10 done"),
        "{said}"
    );
    assert_eq!(said.matches("Safe squares to find").count(), 2);
}

#[test]
fn a_position_is_changed_to_ask_what_if() {
    let sandbox = Sandbox::new();
    sandbox.write("a.mine", "4x3x2\n1Mhh\n11hh\nhhhh\n");
    let said =
        sandbox.feed("mines --position a.mine --plain", "% 2,3\ns 2,2 8\n%\nu\nm 3\n% 2,3\nq\n").stdout;
    let answers: Vec<&str> = said.lines().skip(2).collect();
    assert!(answers[0].contains("33.3%") && answers[2].contains("No layout") && answers[5].contains("66.7%"));
}

#[test]
fn a_programs_games_are_not_among_the_players_habits() {
    let sandbox = Sandbox::new();
    let (game, every_square) = ("mines --width 2 --height 2 --mines 1 --plain", "0,0\n0,1\n1,0\n1,1\n");
    sandbox.feed(game, every_square);
    sandbox.feed(&format!("{game} --json"), every_square);
    assert_eq!(sandbox.run("mines patterns --json").json()[0]["games"], 1);
}

#[test]
fn a_folder_is_surveyed_player_by_player_and_a_bad_file_is_named() {
    let sandbox = Sandbox::new();
    sandbox.feed(SEEDED, "0,0\n2,0\n");
    assert!(sandbox.run("mines patterns").stderr.contains("no game to go by"));
    sandbox.run("mines review --rawvf game.rawvf");
    for (name, player) in [("a", "Ana"), ("b", "Bo"), ("expert/c", "Bo")] {
        let signed = sandbox.read("game.rawvf").replacen("Width", &format!("Player: {player}\nWidth"), 1);
        sandbox.write(&format!("replays/{name}.RAWVF"), signed);
    }
    sandbox.write("replays/cut.avf", "x");
    let output = sandbox.run("mines patterns replays --json");
    let players: Vec<_> =
        output.json().iter().map(|one| (one["player"].clone(), one["games"].clone())).collect();
    assert_eq!(players, [("Bo".into(), 2.into()), ("Ana".into(), 1.into())]);
    assert!(output.stderr.contains("cut.avf"));
    assert_eq!(sandbox.run("mines review replays --json").stdout, output.stdout);
}
