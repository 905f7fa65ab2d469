//! Reads the command line, and reports what is wrong with it in the user's language.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, CommandFactory, FromArgMatches};

use super::args::Cli;
use super::korean_help;
use super::lines::note;
use super::parse::BadValue;
use crate::language::Language;
use crate::vocabulary::clean;

/// Gives the arguments, and the language of `--lang` or else of the locale. Exits after help, or after a
/// wrong command line.
pub(super) fn read() -> (Cli, Language) {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let lang = language_in(&arguments).unwrap_or_else(language_of_locale);
    let mut command = match lang {
        Language::En => Cli::command(),
        Language::Ko => korean_help::translate(Cli::command()),
    };
    let matches = command.try_get_matches_from_mut(arguments).unwrap_or_else(|error| fail(&error, lang));
    if let Some(message) = misplaced_flag(&command, &matches, lang) {
        exit_with(&message, lang);
    }
    (Cli::from_arg_matches(&matches).unwrap_or_else(|error| fail(&error, lang)), lang)
}

fn language_of_locale() -> Language {
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let locale =
        variables.chain(sys_locale::get_locale()).find(|locale| !locale.is_empty()).unwrap_or_default();
    // As in gettext, the list in LANGUAGE goes first, unless the locale is C.
    let wishes = match locale.as_str() {
        "C" | "POSIX" => String::new(),
        _ => std::env::var("LANGUAGE").unwrap_or_default(),
    };
    let of_name = |name: &str| Language::named(name.split(['_', '-', '.', '@']).next()?);
    wishes.split(':').chain([locale.as_str()]).find_map(of_name).unwrap_or(Language::En)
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
fn misplaced_flag(command: &clap::Command, matches: &ArgMatches, lang: Language) -> Option<String> {
    let (name, inner) = matches.subcommand()?;
    let is_given = |flag: &&Arg| {
        !flag.is_global_set()
            && matches.ids().any(|id| id == flag.get_id())
            && matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    let flag = command.get_arguments().find(is_given).and_then(Arg::get_long);
    flag.map(|flag| lang.misplaced_flag(flag, name))
        .or_else(|| misplaced_flag(command.find_subcommand(name)?, inner, lang))
}

fn fail(error: &clap::Error, lang: Language) -> ! {
    if lang == Language::En || !error.use_stderr() {
        error.exit();
    }
    let about = |kind: ContextKind| {
        error.get(kind).map_or_else(String::new, |value| clean(&value.to_string()).into_owned())
    };
    let (flag, value) = (about(ContextKind::InvalidArg), about(ContextKind::InvalidValue));
    let cause = std::error::Error::source(error).map(|cause| match cause.downcast_ref::<BadValue>() {
        Some(advice) => advice.korean.clone(),
        None if cause.is::<std::num::ParseIntError>() => lang.not_a_number(&value),
        None => cause.to_string(),
    });
    exit_with(
        &match error.kind() {
            ErrorKind::InvalidValue if value.is_empty() => lang.flag_needs_value(flag),
            ErrorKind::InvalidValue => {
                lang.flag_bad_value(flag, value, lang.note_values(about(ContextKind::ValidValue)))
            }
            ErrorKind::ValueValidation => lang.flag_bad_value(flag, value, cause.unwrap_or_default()),
            ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
                lang.flag_unknown(flag + &about(ContextKind::InvalidSubcommand))
            }
            ErrorKind::ArgumentConflict => lang.flag_conflict(flag, about(ContextKind::PriorArg)),
            ErrorKind::MissingRequiredArgument => lang.flag_missing(flag),
            _ => error.exit(),
        },
        lang,
    )
}

fn exit_with(message: &str, lang: Language) -> ! {
    note(&format!("{}\n{}", lang.error(message), lang.see_help()));
    std::process::exit(2)
}
