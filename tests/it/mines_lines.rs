//! The coach and the records in line mode.

use crate::sandbox::Sandbox;

const SEEDED: &str = "mines --plain --preset beginner --seed 65";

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
