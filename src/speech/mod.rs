//! Speaks a word with the system's voice, or with the command in `BINGOSWEEPER_SPEAK`.
//!
//! The word goes to standard input, and no shell sees it.

mod system;

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::session::study::Utterance;
use crate::vocabulary::LanguageTag;
use crate::vocabulary::grade::first_sense;

/// A voice that takes longer has hung.
const PATIENCE: Duration = Duration::from_secs(15);
const POLL: Duration = Duration::from_millis(20);
/// Few enough to fit a pipe, so that writing never waits.
const MAX_LETTERS: usize = 200;
/// Gives the voice a hidden console of its own, so that it cannot change the modes, the code page or the
/// title of the one that the screens use.
#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

#[derive(Debug)]
pub(crate) struct Error {
    pub program: String,
    pub language: LanguageTag,
    /// `None` if it started, and failed or hung.
    pub cause: Option<io::Error>,
}

/// Returns when the word has been spoken, or when `is_abandoned` is set.
pub(crate) fn say(Utterance { text, language }: &Utterance, is_abandoned: &AtomicBool) -> Result<(), Error> {
    let text: String = first_sense(text).chars().filter(|&letter| letter != '[').take(MAX_LETTERS).collect();
    let Some(words) = chosen_command().or_else(|| system::command(language)) else {
        return Err(Error { program: "say".into(), language: language.clone(), cause: None });
    };
    let failed = |cause| Error { program: words[0].clone(), language: language.clone(), cause };
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    command.env("BINGOSWEEPER_SPEAK_LANGUAGE", language.to_string());
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    let mut child = command.spawn().map_err(|cause| failed(Some(cause)))?;
    if let Some(mut input) = child.stdin.take() {
        _ = writeln!(input, "{text}");
    }
    let start = Instant::now();
    while start.elapsed() < PATIENCE && !is_abandoned.load(Ordering::Relaxed) {
        match child.try_wait().map_err(|cause| failed(Some(cause)))? {
            Some(status) if status.success() => return Ok(()),
            Some(_) => return Err(failed(None)),
            None => std::thread::sleep(POLL),
        }
    }
    _ = child.kill();
    _ = child.wait();
    Err(failed(None))
}

/// The program in `BINGOSWEEPER_SPEAK`, and its arguments. Quotes keep spaces, and a path by itself needs none.
fn chosen_command() -> Option<Vec<String>> {
    let command = std::env::var("BINGOSWEEPER_SPEAK").ok()?;
    if Path::new(&command).is_file() {
        return Some(vec![command]);
    }
    let words = if cfg!(windows) {
        split_for_windows(&command)
    } else {
        shlex::split(&command).unwrap_or(vec![command])
    };
    (!words.is_empty()).then_some(words)
}

/// On Windows only double quotes group words. A backslash and an apostrophe are parts of paths.
fn split_for_windows(command: &str) -> Vec<String> {
    let mut is_quoted = false;
    let words = command.split(|letter: char| {
        is_quoted ^= letter == '"';
        letter.is_whitespace() && !is_quoted
    });
    words.filter(|word| !word.is_empty()).map(|word| word.replace('"', "")).collect()
}

#[test]
fn a_windows_command_keeps_its_paths_whole() {
    let words =
        split_for_windows(r#""C:\Program Files\eSpeak NG\espeak-ng.exe"  --path=C:\O'Brien\ -v "en us""#);
    assert_eq!(words, [r"C:\Program Files\eSpeak NG\espeak-ng.exe", r"--path=C:\O'Brien\", "-v", "en us"]);
}
