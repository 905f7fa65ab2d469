//! Nothing is lost to an output, a kill or a wrong clock.

use std::process::Command;

use crate::sandbox::{NINE_WORDS, PROGRAM, Sandbox};

#[test]
fn no_output_replaces_an_input_by_any_name() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", NINE_WORDS);
    sandbox.write("score.txt", "1 1 0\n");
    std::os::unix::fs::symlink("words.txt", sandbox.path("soft")).unwrap();
    std::fs::hard_link(sandbox.path("words.txt"), sandbox.path("hard")).unwrap();
    for command in [
        "bingo cards --words words.txt --output ./words.txt",
        "bingo cards --output soft",
        "bingo cards --words soft --output hard",
        "bingo cards --output score.txt",
        "mines print --mbf score.txt",
    ] {
        let output = sandbox.run(command);
        assert!(output.status == 1 && output.stderr.contains("choose another name"), "{command}");
    }
    assert_eq!([sandbox.read("words.txt"), sandbox.read("score.txt")], [NINE_WORDS, "1 1 0\n"]);
}

#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("cards.html", "old");
    let script = "ulimit -f 1; exec \"$0\" bingo cards --output cards.html";
    let mut shell = Command::new("sh");
    let output = shell
        .args(["-c", script, PROGRAM])
        .envs(sandbox.variables())
        .current_dir(sandbox.path(""))
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("the disk is full"));
    assert_eq!(sandbox.read("cards.html"), "old");
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 1);
}

#[test]
fn kills_while_old_files_are_taken_in_lose_nothing_and_count_nothing_twice() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", NINE_WORDS);
    let answer = "{\"word\":\"apple\",\"swapped\":false,\"grade\":\"missed\",\"day\":1}\n";
    sandbox.write("data/answers.jsonl", answer.repeat(20_000));
    for millis in [5, 20, 40, 80] {
        let mut child = sandbox.command("bingo progress --csv").spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(millis));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    assert!(sandbox.run("bingo progress --csv").stdout.contains("\"사과\",due,20000,20000,"));
}

#[test]
fn recall_blanks_a_quoted_term_in_json_too() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", NINE_WORDS.replace("사과", "사과, Apple pie의 재료"));
    let output = sandbox.run("bingo --recall --plain --json").stdout;
    assert!(output.contains("사과, ~ pie의 재료") && !output.contains("pple"), "{output}");
}
