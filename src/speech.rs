//! Speaks a word with the system's voice, or with the command in `BINGOSWEEPER_SPEAK`.
//!
//! The word goes to standard input, and no shell sees it.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::vocabulary::Script;
use crate::vocabulary::grade::first_sense;

/// A voice that takes longer has hung.
const PATIENCE: Duration = Duration::from_secs(15);
const POLL: Duration = Duration::from_millis(20);
/// Few enough to fit a pipe, so that writing never waits.
const MAX_LETTERS: usize = 200;
const WINDOWS_VOICE: &str = "[Console]::InputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Speech; \
    (New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())";

#[derive(Debug)]
pub(crate) struct Error {
    pub program: String,
    /// `None` if it started, and failed or hung.
    pub cause: Option<io::Error>,
}

/// Returns when the word has been spoken, or when `is_abandoned` is set.
pub(crate) fn say(term: &str, is_abandoned: &AtomicBool) -> Result<(), Error> {
    let text: String = first_sense(term).chars().filter(|&letter| letter != '[').take(MAX_LETTERS).collect();
    let words = chosen_command().unwrap_or_else(|| system_voice(Script::of(&text)));
    let failed = |cause| Error { program: words[0].clone(), cause };
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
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

/// A program with its arguments. Quotes keep spaces, and the path of a program needs none.
fn chosen_command() -> Option<Vec<String>> {
    let command = std::env::var("BINGOSWEEPER_SPEAK").ok()?;
    let split = shlex::split(&command).filter(|_| !Path::new(&command).is_file());
    Some(split.unwrap_or_else(|| vec![command])).filter(|words| !words.is_empty())
}

fn system_voice(script: Script) -> Vec<String> {
    let voice = match script {
        Script::Hangul => "ko",
        Script::Cyrillic => "ru",
        Script::Han => "cmn",
        _ => "en-us",
    };
    let words: &[&str] = match std::env::consts::OS {
        "macos" => &["say"],
        "windows" => &["powershell", "-NoProfile", "-NonInteractive", "-Command", WINDOWS_VOICE],
        _ => &["espeak-ng", "-v", voice, "--stdin"],
    };
    words.iter().map(|&word| word.to_owned()).collect()
}
