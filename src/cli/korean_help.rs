//! Turns the help of the command line into Korean: our own texts, and those that clap writes by itself.

use clap::builder::StyledStr;
use clap::{Arg, ArgAction, Command};

use crate::language::Language;
use crate::text::help;

/// All of the help.
pub(super) fn translate(command: Command) -> Command {
    let flag =
        |name: &'static str, short: char, action| Arg::new(name).long(name).short(short).action(action);
    let command = command
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true).help(help::FLAG_HELP))
        .arg(flag("version", 'V', ArgAction::Version).help(help::FLAG_VERSION));
    lay_out(translate_descriptions(command))
}

/// What each command and flag is for, which is all that a completion script shows.
pub(super) fn translate_descriptions(mut command: Command) -> Command {
    // Subcommands get their flags only when they are built.
    command.build();
    describe(command)
}

fn korean(english: &str) -> String {
    help::in_korean(english).unwrap_or(english).to_owned()
}

fn plain(text: Option<&StyledStr>) -> String {
    text.map(ToString::to_string).unwrap_or_default()
}

fn describe(command: Command) -> Command {
    let describe_flag = |flag: Arg| {
        let help = korean(&plain(flag.get_help()));
        flag.help(help)
    };
    let about = korean(&plain(command.get_about()));
    command.about(about).mut_args(describe_flag).mut_subcommands(describe)
}

fn lay_out(command: Command) -> Command {
    let examples =
        plain(command.get_after_help()).replace(help::HEADING_EXAMPLES, &korean(help::HEADING_EXAMPLES));
    let usage = korean(help::HEADING_USAGE);
    command
        .after_help(examples)
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(korean(help::HEADING_COMMANDS))
        .mut_args(lay_out_flag)
        .mut_subcommands(lay_out)
}

fn lay_out_flag(flag: Arg) -> Arg {
    let heading = korean(flag.get_help_heading().unwrap_or(help::HEADING_OPTIONS));
    if !flag.get_action().takes_values() {
        return flag.help_heading(heading);
    }
    let mut notes = vec![plain(flag.get_help())];
    if let Some(default) = flag.get_default_values().first() {
        notes.push(Language::Ko.note_default(default.to_string_lossy()));
    }
    let values: Vec<String> =
        flag.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    if !values.is_empty() {
        notes.push(Language::Ko.note_values(values.join(", ")));
    }
    flag.help_heading(heading).help(notes.join(" ")).hide_default_value(true).hide_possible_values(true)
}
