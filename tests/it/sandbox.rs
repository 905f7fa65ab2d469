//! An empty working directory and data directory to run the program in.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_bingosweeper");

pub struct Sandbox {
    dir: tempfile::TempDir,
    /// The local time that the program sees.
    pub now: &'static str,
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self { dir: tempfile::tempdir().unwrap(), now: "2026-12-25T12:00:00" }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn variables(&self) -> Vec<(&'static str, String)> {
        let fixed = [
            ("TERM", "xterm-256color"),
            ("LC_ALL", "en_US.UTF-8"),
            ("LANGUAGE", ""),
            ("NO_COLOR", ""),
            ("COLORTERM", ""),
            ("BINGOSWEEPER_SCORE_FILE", ""),
            ("BINGOSWEEPER_PROFILE", ""),
            ("RUST_BACKTRACE", "0"),
            ("BINGOSWEEPER_TEST_NOW", self.now),
        ];
        let data = ("BINGOSWEEPER_DATA_DIR", self.path("data").display().to_string());
        fixed.into_iter().map(|(name, value)| (name, value.to_owned())).chain([data]).collect()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).current_dir(self.path("")).envs(self.variables());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, input: &str) -> Output {
        let mut child = self.command(arguments).spawn().unwrap();
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// The terms and meanings of the player's board in `bingo ARGUMENTS`, which must have a seed.
    pub fn board(&self, arguments: &str) -> Vec<(String, String)> {
        let deal = Self::new_like(self).run(&format!("bingo --plain --json {arguments}")).json().remove(0);
        let words = self
            .run(&format!("words --json {}", if arguments.contains("--swap") { "--swap" } else { "" }))
            .json()
            .remove(0);
        let term_of = |meaning: &Value| {
            words["words"].as_array().unwrap().iter().find(|word| word["meaning"] == *meaning).unwrap()["term"].clone()
        };
        let cells = deal["board"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
        cells
            .map(|cell| {
                (term_of(&cell["meaning"]).as_str().unwrap().into(), cell["meaning"].as_str().unwrap().into())
            })
            .collect()
    }

    /// Another sandbox with the same `words.txt`, so that a look at a deal leaves no trace in this one.
    fn new_like(other: &Self) -> Self {
        let sandbox = Self::new();
        _ = std::fs::copy(other.path("words.txt"), sandbox.path("words.txt"));
        sandbox
    }
}

pub const NINE_WORDS: &str = "apple\t사과\nriver\t강\nhouse\t집\ntake off\t이륙하다\nbread\t빵\ncloud\t구름\ntiger\t호랑이\nwindow\t창문\nsummer\t여름\n";
