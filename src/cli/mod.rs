//! The command line: arguments in, a command run, an exit status out.

mod analyze;
mod args;
mod bingo;
mod cards;
mod class;
mod class_args;
mod class_report;
mod coach;
mod command_line;
mod data;
mod driver;
mod failure;
mod flags;
mod habits;
mod korean_help;
mod lines;
mod list;
mod mines;
mod mines_args;
mod paper;
mod parse;
mod plain_bingo;
mod plain_caller;
mod plain_mines;
mod plain_study;
mod report;
mod review;
mod runtime;
mod serve;
mod simulate;
mod study;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;

use crate::language::Language;
use crate::tui::Route;
use args::{BingoCommand, Cli, Command};
use class_args::ClassCommand;
use flags::ListArgs;
use mines_args::MinesCommand;
use runtime::Runtime;

/// Runs the program. It is public only for `main`, and is no part of the library's API.
pub fn run() -> ExitCode {
    // With this signal caught, a limit on file size is a write error like a full disk.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    let (Cli { command, list, global }, lang) = command_line::read();
    let outcome = Runtime::new(global, lang, uses_record(command.as_ref())).and_then(|runtime| {
        let outcome = dispatch(command, &list, &runtime);
        runtime.close();
        outcome
    });
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let error = failure::translate(error, lang);
    lines::note(&lang.error(&error));
    ExitCode::from(if error.is::<failure::Usage>() { 2 } else { 1 })
}

/// Whether the command plays or shows anything that other devices may have changed.
fn uses_record(command: Option<&Command>) -> bool {
    match command {
        None | Some(Command::Study(_)) => true,
        Some(Command::Serve(args)) => !args.new_key,
        Some(Command::Class(args)) => {
            matches!(args.command, Some(ClassCommand::Host(_) | ClassCommand::Homework(_)))
        }
        Some(Command::Bingo(args)) => {
            !matches!(args.command, Some(BingoCommand::Score { .. } | BingoCommand::Arena(_)))
        }
        Some(Command::Mines(args)) => matches!(
            args.command,
            None | Some(
                MinesCommand::Review(_)
                    | MinesCommand::Race { .. }
                    | MinesCommand::Patterns { .. }
                    | MinesCommand::Drill { .. }
                    | MinesCommand::Times { .. }
            )
        ),
        Some(Command::Words(_) | Command::Data { .. } | Command::Completions { .. }) => false,
    }
}

fn dispatch(command: Option<Command>, list: &ListArgs, runtime: &Runtime) -> Result<()> {
    match command {
        None => main_page(list, runtime),
        Some(Command::Study(args)) => study::run(args, runtime),
        Some(Command::Serve(args)) => serve::run(&args, runtime),
        Some(Command::Class(args)) => class::run(args.command, runtime),
        Some(Command::Bingo(args)) => bingo::run(args, runtime),
        Some(Command::Words(args)) => words::run(args, runtime),
        Some(Command::Mines(args)) => mines::run(args, runtime),
        Some(Command::Data { command }) => data::run(command, runtime),
        Some(Command::Completions { shell }) => {
            let mut command = match runtime.lang() {
                Language::En => Cli::command(),
                Language::Ko => korean_help::translate_descriptions(Cli::command()),
            };
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command, "bingosweeper", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

fn main_page(list: &ListArgs, runtime: &Runtime) -> Result<()> {
    // A list named on the command line must load before any screen opens.
    let is_named = list.words.is_some()
        || list.deck.is_some()
        || list.unit.is_some()
        || list.options() != Default::default();
    let preloaded = if is_named { Some(list.load(runtime)?) } else { None };
    let mut env = list.env(runtime, "bingosweeper bingo --plain")?;
    env.preloaded = preloaded;
    env.request = list.request();
    runtime.show(env, Route::Home)
}
