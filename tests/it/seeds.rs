//! A seed gives the same boards and computer moves in every release. If a test here fails, the change
//! is at fault, not the expected value.

use crate::sandbox::Sandbox;

/// FNV-1a, which pins a long output in one number.
fn digest(text: &str) -> u64 {
    text.bytes()
        .fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}

/// `digests` has a line for each command: the digest of its output, and its arguments.
fn check(digests: &str, input: impl Fn(&Sandbox, &str) -> String) {
    let mut found = String::new();
    for line in digests.lines() {
        let sandbox = Sandbox::new();
        let (_, arguments) = line.split_once(' ').unwrap();
        let seeded = format!("{arguments} --seed 2026");
        let output = sandbox.feed(&seeded, &input(&sandbox, &seeded));
        assert_eq!(output.status, 0, "{}", output.stderr);
        found += &format!("{:016x} {arguments}\n", digest(&output.stdout));
    }
    assert!(found == digests, "{found}");
}

#[test]
fn seeds_never_change() {
    check(include_str!("../fixtures/seeds.txt"), |_, arguments| {
        "\nzzz\n".repeat(if arguments.contains("caller") { 20 } else { 60 })
    });
}

#[test]
fn games_in_which_the_player_calls_never_change() {
    check(include_str!("../fixtures/seeds-played.txt"), |sandbox, arguments| {
        let board = sandbox.board(arguments.strip_prefix("bingo --plain --json").unwrap());
        let entries: String = board.iter().rev().map(|(term, _)| format!("{term}\n")).collect();
        let events = sandbox.feed(arguments, &entries).json();
        assert!(events.iter().filter(|event| event["by"] == "player").count() >= 2, "{arguments}");
        assert_eq!(events.last().unwrap()["event"], "end", "{arguments}");
        entries
    });
}
