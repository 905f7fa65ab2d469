//! A seed gives the same boards and computer moves in every release. If a test here fails, the change
//! is at fault, not the expected value.

use crate::sandbox::Sandbox;

/// FNV-1a, which pins a long output in one number.
fn digest(text: &str) -> u64 {
    text.bytes()
        .fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}

#[test]
fn seeds_never_change() {
    let sandbox = Sandbox::new();
    let mut found = String::new();
    for line in include_str!("../fixtures/seeds.txt").lines() {
        let (_, arguments) = line.split_once(' ').unwrap();
        let output = sandbox.feed(
            &format!("{arguments} --seed 2026"),
            &"\nzzz\n".repeat(if arguments.contains("caller") { 20 } else { 60 }),
        );
        assert_eq!(output.status, 0, "{}", output.stderr);
        found += &format!("{:016x} {arguments}\n", digest(&output.stdout));
    }
    assert!(found == include_str!("../fixtures/seeds.txt"), "{found}");
}
