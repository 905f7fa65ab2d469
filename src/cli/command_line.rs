//! Reads the command line, and reports what is wrong with it in the user's language.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, CommandFactory, FromArgMatches};

use super::args::Cli;
use super::lines::note;
use super::parse::heading;
use crate::text::{self, Language};
use crate::vocabulary::clean;

/// Exits after help, or after a wrong command line.
pub(super) fn read() -> Cli {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    language_in(&arguments).unwrap_or_else(Language::of_locale).adopt();
    let mut command =
        if Language::current() == Language::Ko { in_korean(Cli::command()) } else { Cli::command() };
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

/// Replaces the English that clap writes by itself.
fn in_korean(command: clap::Command) -> clap::Command {
    let flag =
        |name: &'static str, short: char, action| Arg::new(name).long(name).short(short).action(action);
    let mut command = command
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true).help(text::flag_help()))
        .arg(flag("version", 'V', ArgAction::Version).help(text::flag_version()));
    // Subcommands get their flags only when they are built.
    command.build();
    with_korean_headings(command)
}

fn with_korean_headings(command: clap::Command) -> clap::Command {
    let options = heading(text::heading_options());
    command
        .help_template(format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            text::heading_usage()
        ))
        .subcommand_help_heading(heading(text::heading_commands()))
        .mut_args(|flag| {
            with_korean_notes(if flag.get_help_heading().is_some() {
                flag
            } else {
                flag.help_heading(options)
            })
        })
        .mut_subcommands(with_korean_headings)
}

fn with_korean_notes(flag: Arg) -> Arg {
    if !flag.get_action().takes_values() {
        return flag;
    }
    let values: Vec<String> =
        flag.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    let default = flag.get_default_values().first().map(|value| text::note_default(value.to_string_lossy()));
    let notes = [
        flag.get_help().map(ToString::to_string),
        default,
        (!values.is_empty()).then(|| text::note_values(values.join(", "))),
    ];
    flag.help(notes.into_iter().flatten().collect::<Vec<_>>().join(" "))
        .hide_default_value(true)
        .hide_possible_values(true)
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
