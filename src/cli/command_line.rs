//! Reads the command line, and reports what is wrong with it in the user's language.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, CommandFactory, FromArgMatches};

use super::args::Cli;
use super::korean_help;
use super::lines::note;
use crate::text::{self, Language};
use crate::vocabulary::clean;

/// Exits after help, or after a wrong command line.
pub(super) fn read() -> Cli {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    language_in(&arguments).unwrap_or_else(Language::of_locale).adopt();
    let mut command = if Language::current() == Language::Ko {
        korean_help::translate(Cli::command())
    } else {
        Cli::command()
    };
    let matches = command.try_get_matches_from_mut(arguments).unwrap_or_else(|error| fail(&error));
    if let Some(message) = misplaced_flag(&command, &matches) {
        exit_with(&message);
    }
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| fail(&error))
}

/// The language has to be known before the parser and its help are built.
fn language_in(arguments: &[OsString]) -> Option<Language> {
    let arguments: Vec<&str> = arguments.iter().filter_map(|argument| argument.to_str()).collect();
    let value = |pair: &[&str]| {
        Language::named(if pair[0] == "--lang" { pair[1] } else { pair[1].strip_prefix("--lang=")? })
    };
    arguments.windows(2).rev().find_map(value)
}

/// In `mines --preset expert print`, the flag would otherwise be ignored.
fn misplaced_flag(command: &clap::Command, matches: &ArgMatches) -> Option<String> {
    let (name, inner) = matches.subcommand()?;
    let is_given = |flag: &&Arg| {
        !flag.is_global_set()
            && matches.ids().any(|id| id == flag.get_id())
            && matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    let flag = command.get_arguments().find(is_given).and_then(Arg::get_long);
    flag.map(|flag| text::misplaced_flag(flag, name))
        .or_else(|| misplaced_flag(command.find_subcommand(name)?, inner))
}

fn fail(error: &clap::Error) -> ! {
    if Language::current() == Language::En || !error.use_stderr() {
        error.exit();
    }
    let about = |kind: ContextKind| {
        error.get(kind).map_or_else(String::new, |value| clean(&value.to_string()).into_owned())
    };
    let (flag, value) = (about(ContextKind::InvalidArg), about(ContextKind::InvalidValue));
    let cause = std::error::Error::source(error).map(|cause| {
        if cause.is::<std::num::ParseIntError>() { text::not_a_number(&value) } else { cause.to_string() }
    });
    exit_with(&match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => text::flag_needs_value(flag),
        ErrorKind::InvalidValue => {
            text::flag_bad_value(flag, value, text::note_values(about(ContextKind::ValidValue)))
        }
        ErrorKind::ValueValidation => text::flag_bad_value(flag, value, cause.unwrap_or_default()),
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
            text::flag_unknown(flag + &about(ContextKind::InvalidSubcommand))
        }
        ErrorKind::ArgumentConflict => text::flag_conflict(flag, about(ContextKind::PriorArg)),
        ErrorKind::MissingRequiredArgument => text::flag_missing(flag),
        _ => error.exit(),
    })
}

fn exit_with(message: &str) -> ! {
    note(&format!("{}\n{}", text::error(message), text::see_help()));
    std::process::exit(2)
}
