//! The command line: arguments in, a command run, an exit status out.

mod analyze;
mod args;
mod bingo;
mod cards;
mod mines;
mod parse;
mod plain;
mod simulate;
mod words;

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use clap::CommandFactory;

use crate::store::Store;
use crate::store::score::ScoreFile;
use crate::text;
use crate::tui::{self, Env, Start};
use args::{Cli, Command, Global, ListArgs};

/// No line that a command reads is anywhere near this long.
const MAX_LINE_BYTES: u64 = 1 << 16;

/// A wrong command line or value: exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

fn usage(message: String) -> anyhow::Error {
    Usage(message).into()
}

/// Runs the program. It is public only for `main`, and is no part of the library's API.
pub fn run() -> ExitCode {
    let Err(error) = dispatch(parse::command_line()) else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    note(&text::error(&error));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

fn dispatch(Cli { command, list, global }: Cli) -> Result<()> {
    match command {
        None => {
            // A list named on the command line must load before any screen opens.
            let is_named = list.words.is_some() || list.deck.is_some();
            let loaded = is_named.then(|| list.load()).transpose()?;
            let mut env = global.env(&list);
            env.preloaded = loaded.map(|loaded| (list.source(), loaded));
            full_screen(env, Start::Home, "bingosweeper bingo --plain")
        }
        Some(Command::Bingo(args)) => bingo::run(args, &global),
        Some(Command::Words(args)) => words::run(args),
        Some(Command::Mines(args)) => mines::run(args, &global),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "bingosweeper", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

impl Global {
    fn score_file(&self) -> ScoreFile {
        let from_environment =
            || std::env::var_os("BINGOSWEEPER_SCORE_FILE").filter(|path| !path.is_empty()).map(Into::into);
        ScoreFile(self.score_file.clone().or_else(from_environment).unwrap_or_else(|| "score.txt".into()))
    }

    /// The seed, which is shown if it is a random one.
    fn shown_seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = crate::seed::fresh();
            note(&text::seed(seed));
            seed
        })
    }

    fn env(&self, list: &ListArgs) -> Env {
        let store = Rc::new(Store::from_environment());
        if let Some(language) = self.lang.or(store.settings().language) {
            language.adopt();
        }
        Env::new(store, self.score_file(), list.options(), list.direction(), self.seed, self.ascii)
    }
}

fn full_screen(env: Env, start: Start, alternative: &str) -> Result<()> {
    if !tui::has_terminal() {
        return Err(anyhow!(text::needs_terminal(alternative)));
    }
    tui::run(env, start)
}

/// Writes a line to standard error, which may be closed.
fn note(message: &str) {
    _ = writeln!(io::stderr(), "{message}");
}

fn say(line: impl std::fmt::Display) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{line}")?;
    out.flush()
}

fn say_json(value: &impl serde::Serialize) -> Result<()> {
    Ok(say(serde_json::to_string(value)?)?)
}

/// The next line, whatever its bytes. The rest of an overlong line is dropped.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? as u64 == MAX_LINE_BYTES
        && !bytes.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((!bytes.is_empty())
        .then(|| line.trim_start_matches('\u{feff}').trim_end_matches(['\n', '\r']).to_owned()))
}
