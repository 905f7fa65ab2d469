//! `data` and `--profile`.

use std::fs;
use std::io::{Cursor, Write};
use std::time::Duration;

use zip::write::SimpleFileOptions;

use crate::sandbox::{NINE_WORDS, Sandbox};

/// Gives one word one miss.
fn miss(sandbox: &Sandbox, flags: &str) {
    sandbox.write("words.txt", NINE_WORDS);
    assert_eq!(sandbox.feed(&format!("bingo --plain --recall {flags}"), "?1\n?1\n").status, 0);
}

fn answers(sandbox: &Sandbox, flags: &str) -> u32 {
    let csv = sandbox.run(&format!("bingo progress --csv {flags}")).stdout;
    csv.lines().skip(1).map(|row| row.rsplit(',').nth(3).unwrap().parse::<u32>().unwrap()).sum()
}

fn export_with(version: u32, facts: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let format = format!("{{\"version\":{version}}}");
    for (name, bytes) in [("bingosweeper.json", format.as_bytes()), ("facts.jsonl", facts)] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Has the last entry of a zip archive say that it expands to `size`.
fn claiming(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
    let header = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[header + 24..][..4].copy_from_slice(&size.to_le_bytes());
    zip
}

#[test]
fn an_export_merges_in_once_and_says_what_it_added() {
    let sandbox = Sandbox::new();
    miss(&sandbox, "");
    miss(&sandbox, "--profile Mina");
    assert!(sandbox.run("data export all.zip").stdout.starts_with("Saved as all.zip: answers (1)"));
    let told = [(); 2].map(|()| sandbox.run("data import all.zip --profile mina").stdout);
    assert_eq!(
        told,
        ["Added: answers (1), lists (0), Minesweeper games (0).\n", "There was nothing new to add.\n"]
    );
    assert_eq!(["", "--profile Mina"].map(|flags| answers(&sandbox, flags)), [1, 2]);
    assert!(sandbox.run("data export data/bingosweeper.db").stderr.contains("choose another name"));
}

#[test]
fn a_file_that_is_not_a_whole_export_of_this_release_changes_nothing() {
    let sandbox = Sandbox::new();
    miss(&sandbox, "--profile other");
    sandbox.run("data export whole.zip --profile other");
    let whole = fs::read(sandbox.path("whole.zip")).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for (bytes, cause) in [
        (export_with(2, b"anything\n"), "a newer bingosweeper"),
        (whole[..whole.len() - 1].to_vec(), "cut short"),
        (whole[..35].to_vec(), "cut short"),
        (Vec::new(), "cut short"),
        (flipped, "damaged"),
        (claiming(2 << 30, whole.clone()), "limit of 1 GB"),
        (claiming(100, whole), "damaged"),
        (export_with(1, &vec![b' '; 17 << 20]), "far too long"),
        (NINE_WORDS.into(), "not made by bingosweeper data export"),
    ] {
        sandbox.write("bad.zip", bytes);
        let output = sandbox.run("data import bad.zip");
        assert!(output.status == 1 && output.stderr.contains(cause), "{cause}: {}", output.stderr);
        assert!(!sandbox.path("data/bingosweeper.db").exists(), "{cause}");
    }
}

#[test]
fn a_folder_is_remembered_and_used_at_each_start_and_exit() {
    let (laptop, desktop) = (Sandbox::new(), Sandbox::new());
    assert!(laptop.run("data sync").stderr.contains("No sync folder"));
    for device in [&laptop, &desktop] {
        assert!(device.command("data sync").arg(laptop.path("shared")).output().unwrap().status.success());
    }
    miss(&laptop, "");
    miss(&desktop, "");
    assert_eq!([answers(&laptop, ""), answers(&desktop, "")], [2, 2]);
    fs::rename(laptop.path("shared"), laptop.path("unplugged")).unwrap();
    let output = desktop.run("bingo progress --csv");
    assert!(output.status == 0 && output.stderr.matches("Cannot sync with").count() == 1);
    desktop.write("data/sync.json", "{");
    assert!(desktop.run("bingo progress --csv").stderr.contains("nothing is synced"));
    desktop.run("data sync --stop");
    assert_eq!(desktop.run("bingo progress --csv").stderr, "");
}

#[test]
fn profiles_have_their_own_progress_and_one_score_file() {
    let sandbox = Sandbox::new();
    miss(&sandbox, "--profile 민수");
    let by_variable = sandbox.command("data").env("BINGOSWEEPER_PROFILE", "민수").output().unwrap();
    assert!(String::from_utf8_lossy(&by_variable.stdout).contains("answers (1)"));
    assert_eq!(answers(&sandbox, ""), 0);
    assert!(sandbox.path("score.txt").exists() && !sandbox.path("data/bingosweeper.db").exists());
    assert!(
        sandbox
            .run("data --profile 민슈")
            .stderr
            .contains("민슈 is a new profile. Profiles on this computer: 민수.")
    );
    assert_eq!(sandbox.run("data --profile ../up").status, 2);
}

#[test]
fn a_script_is_told_of_a_recovery_once() {
    let sandbox = Sandbox::new();
    miss(&sandbox, "");
    sandbox.write("data/bingosweeper.db", "");
    let told = [(); 2].map(|()| sandbox.run("bingo progress --csv").stderr);
    assert!(
        told[0].contains("the backup of 2026-12-25") && told[0].contains("Saved: answers (1)"),
        "{}",
        told[0]
    );
    assert_eq!((told[1].as_str(), answers(&sandbox, "")), ("", 1));
}

#[test]
fn kills_in_a_migration_a_sync_or_a_backup_lose_nothing() {
    let (laptop, desktop) = (Sandbox::new(), Sandbox::new());
    let answer = "{\"word\":\"apple\",\"swapped\":false,\"grade\":\"missed\",\"day\":1}\n";
    laptop.write("data/answers.jsonl", answer.repeat(3000));
    laptop.write(
        "data/bingosweeper.db",
        fs::read(crate::sandbox::fixture("stored-v4/bingosweeper.db")).unwrap(),
    );
    for device in [&laptop, &desktop] {
        device.write("words.txt", NINE_WORDS);
        let sync = || device.command("data sync").arg(laptop.path("shared")).spawn().unwrap();
        for millis in (0..12).map(|step| 2 + step * step * 2) {
            let mut child = sync();
            std::thread::sleep(Duration::from_millis(millis));
            _ = child.kill();
            child.wait().unwrap();
        }
        let output = sync().wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
    let totals =
        [&laptop, &desktop].map(|device| device.run("data").stdout.lines().next().unwrap().to_owned());
    assert!(totals[0] == totals[1] && answers(&desktop, "") >= 3000, "{totals:?}");
}
