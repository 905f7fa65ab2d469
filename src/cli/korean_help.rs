//! Turns the help of the command line into Korean: our own texts, and those that clap writes by itself.

use clap::{Arg, ArgAction, Command};

use crate::language::Language;
use crate::text::help;

pub(super) fn translate(command: Command) -> Command {
    let flag =
        |name: &'static str, short: char, action| Arg::new(name).long(name).short(short).action(action);
    let mut command = command
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true).help(help::FLAG_HELP))
        .arg(flag("version", 'V', ArgAction::Version).help(help::FLAG_VERSION));
    // Subcommands get their flags only when they are built.
    command.build();
    translate_command(command)
}

fn korean(english: &str) -> String {
    help::in_korean(english).unwrap_or(english).to_owned()
}

fn translate_command(command: Command) -> Command {
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let usage = korean(help::HEADING_USAGE);
    command
        .about(korean(&about))
        .after_help(examples.replace(help::HEADING_EXAMPLES, &korean(help::HEADING_EXAMPLES)))
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(korean(help::HEADING_COMMANDS))
        .mut_args(translate_flag)
        .mut_subcommands(translate_command)
}

fn translate_flag(flag: Arg) -> Arg {
    let heading = korean(flag.get_help_heading().unwrap_or(help::HEADING_OPTIONS));
    let mut notes = vec![korean(&flag.get_help().map(ToString::to_string).unwrap_or_default())];
    if !flag.get_action().takes_values() {
        return flag.help_heading(heading).help(notes.concat());
    }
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
