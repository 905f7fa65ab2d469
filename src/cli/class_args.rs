//! The commands of `class`, and their flags.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::flags::{Forms, ListArgs, Listening, examples};
use super::parse;
use crate::calendar::TypedDay;
use crate::class::MAX_QUESTIONS;
use crate::text::help;

#[derive(Args)]
pub(super) struct ClassArgs {
    #[command(subcommand)]
    pub command: Option<ClassCommand>,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum ClassCommand {
    #[command(about = help::ABOUT_HOST, after_help = examples(&[
        "class host --lan --words book.xlsx --unit 3", "class host --lan --class 2-1 --size 5 --swap",
        "class host --lan --words book.xlsx --unit 3 --test 20",
    ]))]
    Host(HostArgs),
    #[command(about = help::ABOUT_HOMEWORK, after_help = examples(&[
        "class homework --words book.xlsx --unit 3-4 --ask term,gap --until fri", "class homework --clear",
    ]))]
    Homework(HomeworkArgs),
    #[command(about = help::ABOUT_CLASS_REPORT, after_help = examples(&["class report", "class report --class 2-1 --csv > report.csv"]))]
    Report {
        #[command(flatten)]
        class: ClassChoice,
        #[arg(long, help = help::FLAG_CSV)]
        csv: bool,
        #[arg(long, conflicts_with = "csv", help = help::FLAG_JSON)]
        json: bool,
    },
    #[command(about = help::ABOUT_CLASS_EXPORT, after_help = examples(&["class export class.zip", "class export --pupil Mina mina.zip"]))]
    Export {
        #[command(flatten)]
        class: ClassChoice,
        #[arg(long, value_name = "NAME", allow_hyphen_values = true, help = help::FLAG_PUPIL)]
        pupil: Option<String>,
        #[arg(help = help::FLAG_EXPORT_FILE)]
        file: PathBuf,
    },
    #[command(about = help::ABOUT_CLASS_DELETE, after_help = examples(&["class delete --pupil Mina --yes", "class delete --class 2-1 --yes"]))]
    Delete {
        #[command(flatten)]
        class: ClassChoice,
        #[arg(long, value_name = "NAME", allow_hyphen_values = true, help = help::FLAG_PUPIL)]
        pupil: Option<String>,
        #[arg(long, help = help::FLAG_YES)]
        yes: bool,
    },
}

#[derive(Args)]
pub(super) struct ClassChoice {
    #[arg(long, value_name = "NAME", help = help::FLAG_CLASS)]
    pub class: Option<String>,
}

#[derive(Args)]
pub(super) struct HostArgs {
    #[command(flatten)]
    pub class: ClassChoice,
    #[arg(long, value_name = "N", value_parser = parse::size, allow_negative_numbers = true, help = help::FLAG_CLASS_SIZE)]
    pub size: Option<usize>,
    #[arg(long, value_name = "K", help = help::FLAG_GOAL)]
    pub lines: Option<usize>,
    #[arg(long, value_name = "N", conflicts_with_all = ["size", "lines"], value_parser = parse::within(1, MAX_QUESTIONS as u64), help = help::FLAG_CLASS_TEST)]
    pub test: Option<u64>,
    #[command(flatten)]
    pub forms: Forms,
    #[command(flatten)]
    pub listening: Listening,
    #[command(flatten)]
    pub list: ListArgs,
}

#[derive(Args)]
pub(super) struct HomeworkArgs {
    #[command(flatten)]
    pub class: ClassChoice,
    #[arg(long, value_name = "DATE", value_parser = parse::day, help = help::FLAG_UNTIL)]
    pub until: Option<TypedDay>,
    #[arg(long, conflicts_with_all = ["until", "ask", "words", "deck", "unit"], help = help::FLAG_CLEAR_HOMEWORK)]
    pub clear: bool,
    #[command(flatten)]
    pub forms: Forms,
    #[command(flatten)]
    pub list: ListArgs,
}
