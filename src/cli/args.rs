//! The commands and their flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};

use super::class_args::ClassArgs;
use super::flags::{Forms, LineMode, ListArgs, Listening, Simulation, examples};
use super::mines_args::MinesArgs;
use super::{failure, parse};
use crate::bingo::{Level, Pool, Rules, Side};
use crate::calendar::TypedDay;
use crate::language::Language;
use crate::pages::cards::Show;
use crate::study::Retention;
use crate::text::help;

#[derive(Parser)]
#[command(name = "bingosweeper", version, about = help::ABOUT_PROGRAM, after_help = examples(&[
    "", "study --words day1.xlsx", "bingo --size 5", "mines --preset expert",
]))]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub list: ListArgs,
    #[command(flatten)]
    pub global: Global,
}

#[derive(Args)]
#[command(next_help_heading = help::HEADING_EVERYWHERE)]
pub(super) struct Global {
    #[arg(long, global = true, value_name = "N", help = help::FLAG_SEED)]
    pub seed: Option<u64>,
    #[arg(long, global = true, value_parser = parse::language(), help = help::FLAG_LANG)]
    pub lang: Option<Language>,
    #[arg(long, global = true, help = help::FLAG_ASCII)]
    pub ascii: bool,
    #[arg(long, global = true, value_name = "FILE", help = help::FLAG_SCORE_FILE)]
    pub score_file: Option<PathBuf>,
    #[arg(long, global = true, value_name = "NAME", help = help::FLAG_PROFILE)]
    pub profile: Option<String>,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    #[command(about = help::ABOUT_STUDY, after_help = examples(&[
        "study", "study --words book.xlsx --unit 3-4 --until fri", "study --deck school --new 10 --ask term,meaning",
        "study --words german.apkg --learning de",
    ]))]
    Study(StudyArgs),
    #[command(about = help::ABOUT_SERVE, after_help = examples(&[
        "serve --lan", "serve --lan --words book.xlsx --unit 3", "serve --url https://words.example.org", "serve --new-key",
    ]))]
    Serve(ServeArgs),
    #[command(about = help::ABOUT_CLASS, after_help = examples(&[
        "class", "class host --lan --words book.xlsx --unit 3", "class report --csv > report.csv",
    ]))]
    Class(ClassArgs),
    #[command(about = help::ABOUT_BINGO, after_help = examples(&[
        "bingo --size 5 --computer expert", "bingo --recall --words day1.xlsx", "bingo --plain --json --seed 7",
    ]))]
    Bingo(BingoArgs),
    #[command(about = help::ABOUT_WORDS, after_help = examples(&["words day1.xlsx", "words list.csv --columns 2,4 --json"]))]
    Words(WordsArgs),
    #[command(about = help::ABOUT_MINES, after_help = examples(&[
        "mines --preset expert --difficulty hard", "mines --width 50 --height 30 --mines 250", "mines --daily",
    ]))]
    Mines(MinesArgs),
    #[command(about = help::ABOUT_DATA, after_help = examples(&[
        "data", "data export progress.zip", "data import progress.zip", "data sync ~/Dropbox/bingosweeper",
    ]))]
    Data {
        #[command(subcommand)]
        command: Option<DataCommand>,
    },
    #[command(about = help::ABOUT_COMPLETIONS, after_help = examples(&[
        "completions bash > ~/.local/share/bash-completion/completions/bingosweeper",
    ]))]
    Completions {
        #[arg(help = help::FLAG_SHELL)]
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum DataCommand {
    #[command(about = help::ABOUT_EXPORT, after_help = examples(&["data export progress.zip"]))]
    Export {
        #[arg(help = help::FLAG_EXPORT_FILE)]
        file: PathBuf,
    },
    #[command(about = help::ABOUT_IMPORT, after_help = examples(&["data import progress.zip"]))]
    Import {
        #[arg(help = help::FLAG_IMPORT_FILE)]
        file: PathBuf,
    },
    #[command(about = help::ABOUT_SYNC, after_help = examples(&["data sync ~/Dropbox/bingosweeper", "data sync"]))]
    Sync {
        #[arg(value_hint = ValueHint::DirPath, help = help::FLAG_SYNC_FOLDER)]
        folder: Option<PathBuf>,
        #[arg(long, conflicts_with = "folder", help = help::FLAG_STOP_SYNC)]
        stop: bool,
    },
}

#[derive(Args)]
pub(super) struct StudyLines {
    #[command(flatten)]
    pub mode: LineMode,
    #[arg(long, help = help::FLAG_SELF_GRADE)]
    pub self_grade: bool,
}

#[derive(Args)]
pub(super) struct StudyArgs {
    #[command(subcommand)]
    pub command: Option<StudyCommand>,
    #[arg(long, value_name = "N", value_parser = parse::within(0, u64::MAX), allow_negative_numbers = true, help = help::FLAG_NEW)]
    pub new: Option<u64>,
    #[arg(long, value_name = "DATE", value_parser = parse::day, help = help::FLAG_UNTIL)]
    pub until: Option<TypedDay>,
    #[arg(long, value_name = "N", default_value = "4", value_parser = parse::size, allow_negative_numbers = true, help = help::FLAG_LARGEST_SIZE)]
    pub size: usize,
    #[arg(long, value_name = "LEVEL", default_value = "greedy", value_parser = parse::level(), help = help::FLAG_COMPUTER)]
    pub computer: Level,
    #[arg(long, value_name = "N", value_parser = parse::within(1, 24 * 60), allow_negative_numbers = true, help = help::FLAG_MINUTES)]
    pub minutes: Option<u64>,
    #[arg(long, value_name = "PERCENT", value_parser = parse::retention, allow_negative_numbers = true, help = help::FLAG_RETENTION)]
    pub retention: Option<Retention>,
    #[arg(long, help = help::FLAG_SIEVE)]
    pub sieve: bool,
    #[arg(long, help = help::FLAG_DRILL)]
    pub drill: bool,
    #[arg(long, help = help::FLAG_KEEP)]
    pub keep: bool,
    #[command(flatten)]
    pub forms: Forms,
    #[command(flatten)]
    pub lines: StudyLines,
    #[command(flatten)]
    pub list: ListArgs,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum StudyCommand {
    #[command(about = help::ABOUT_TEST, after_help = examples(&["study test --words book.xlsx --unit 3 --count 20"]))]
    Test {
        #[arg(long, value_name = "N", value_parser = parse::within(1, u64::MAX), help = help::FLAG_WORD_COUNT)]
        count: Option<u64>,
        #[command(flatten)]
        forms: Forms,
        #[command(flatten)]
        lines: StudyLines,
        #[command(flatten)]
        list: ListArgs,
    },
    #[command(about = help::ABOUT_SHEET, after_help = examples(&["study sheet --words book.xlsx --unit 3 --output test.html"]))]
    Sheet {
        #[arg(long, value_name = "N", value_parser = parse::within(1, u64::MAX), help = help::FLAG_WORD_COUNT)]
        count: Option<u64>,
        #[arg(long, value_name = "FILE", help = help::FLAG_OUTPUT)]
        output: Option<PathBuf>,
        #[command(flatten)]
        paper: Paper,
        #[command(flatten)]
        forms: Forms,
        #[command(flatten)]
        list: ListArgs,
    },
    #[command(about = help::ABOUT_STUDY_EXPORT, after_help = examples(&["study export --output words.apkg"]))]
    Export {
        #[arg(long, value_name = "FILE", help = help::FLAG_DECK_OUTPUT)]
        output: PathBuf,
        #[command(flatten)]
        forms: Forms,
        #[command(flatten)]
        list: ListArgs,
    },
}

#[derive(Args)]
pub(super) struct ServeArgs {
    #[command(flatten)]
    pub listening: Listening,
    #[arg(long, conflicts_with_all = ["lan", "port", "url", "json"], help = help::FLAG_NEW_KEY)]
    pub new_key: bool,
    #[command(flatten)]
    pub list: ListArgs,
}

#[derive(Args)]
pub(super) struct WordsArgs {
    #[arg(conflicts_with_all = ["words", "deck"], value_hint = ValueHint::FilePath, help = help::FLAG_LIST_FILE)]
    pub file: Option<PathBuf>,
    #[arg(long, help = help::FLAG_JSON)]
    pub json: bool,
    #[command(flatten)]
    pub list: ListArgs,
}

#[derive(Args)]
pub(super) struct Dealing {
    #[arg(long, value_name = "N", default_value = "3", value_parser = parse::size, allow_negative_numbers = true, help = help::FLAG_SIZE)]
    pub size: usize,
    #[arg(long, value_name = "N|all", value_parser = parse::pool, help = help::FLAG_POOL)]
    pub pool: Option<Pool>,
}

#[derive(Args)]
pub(super) struct BingoArgs {
    #[command(subcommand)]
    pub command: Option<BingoCommand>,
    #[command(flatten)]
    pub dealing: Dealing,
    #[arg(long, value_name = "LEVEL", default_value = "random", value_parser = parse::level(), help = help::FLAG_COMPUTER)]
    pub computer: Level,
    #[arg(long, conflicts_with = "computer", help = help::FLAG_SMART)]
    pub smart: bool,
    #[arg(long, value_name = "SIDE", default_value = "player", value_parser = parse::side(), help = help::FLAG_FIRST)]
    pub first: Side,
    #[arg(long, value_name = "K", default_value = "1", help = help::FLAG_LINES)]
    pub lines: usize,
    #[arg(long, help = help::FLAG_STRICT)]
    pub strict: bool,
    #[arg(long, help = help::FLAG_RECALL)]
    pub recall: bool,
    #[arg(long, help = help::FLAG_PLAIN)]
    pub plain: bool,
    #[arg(long, requires = "plain", help = help::FLAG_JSON)]
    pub json: bool,
    #[command(flatten)]
    pub list: ListArgs,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum BingoCommand {
    #[command(about = help::ABOUT_SCORE, after_help = examples(&["bingo score", "bingo score --json"]))]
    Score {
        #[arg(long, help = help::FLAG_JSON)]
        json: bool,
    },
    #[command(about = help::ABOUT_PROGRESS, after_help = examples(&[
        "bingo progress --words day1.xlsx", "bingo progress --csv > progress.csv",
    ]))]
    Progress {
        #[arg(long, help = help::FLAG_CSV)]
        csv: bool,
        #[command(flatten)]
        list: ListArgs,
    },
    #[command(about = help::ABOUT_ARENA, after_help = examples(&["bingo arena greedy expert --size 5 --games 100000 --seed 1"]))]
    Arena(ArenaArgs),
    #[command(about = help::ABOUT_CARDS, after_help = examples(&["bingo cards --count 30 --size 5 --words day1.xlsx --output cards.html"]))]
    Cards {
        #[command(flatten)]
        paper: Paper,
        #[command(flatten)]
        cards: CardsArgs,
    },
    #[command(about = help::ABOUT_CALLER, after_help = examples(&["bingo caller --count 30 --size 5 --words day1.xlsx --seed 7"]))]
    Caller {
        #[arg(long, help = help::FLAG_PLAIN)]
        plain: bool,
        #[arg(long, value_name = "CODE", help = help::FLAG_SET)]
        set: Option<String>,
        #[command(flatten)]
        cards: CardsArgs,
    },
}

#[derive(Args)]
pub(super) struct ArenaArgs {
    #[arg(value_parser = parse::level(), help = help::FLAG_FIRST_LEVEL)]
    pub first: Level,
    #[arg(value_parser = parse::level(), help = help::FLAG_SECOND_LEVEL)]
    pub second: Level,
    #[command(flatten)]
    pub dealing: Dealing,
    #[arg(long, value_name = "K", default_value = "1", help = help::FLAG_LINES)]
    pub lines: usize,
    #[command(flatten)]
    pub simulation: Simulation,
}

#[derive(Args)]
pub(super) struct Paper {
    #[arg(long, value_name = "TEXT", help = help::FLAG_TITLE)]
    pub title: Option<String>,
    #[arg(long, help = help::FLAG_NO_KEY)]
    pub no_key: bool,
    #[arg(long, value_name = "FILE", help = help::FLAG_KEY_FILE)]
    pub key: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct CardsArgs {
    #[arg(long, value_name = "N", value_parser = parse::within(1, crate::bingo::cards::MAX_CARDS as u64), help = help::FLAG_CARD_COUNT)]
    pub count: Option<u64>,
    #[command(flatten)]
    pub dealing: Dealing,
    #[arg(long, default_value = "term", value_parser = parse::show(), help = help::FLAG_SHOW)]
    pub show: Show,
    #[arg(long, value_name = "FILE", help = help::FLAG_OUTPUT)]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub list: ListArgs,
}

impl Dealing {
    pub fn rules(&self, lines: usize, lang: Language) -> anyhow::Result<Rules> {
        let rules = Rules::new(self.size).and_then(|rules| rules.with_pool(self.pool.unwrap_or_default()));
        rules.and_then(|rules| rules.with_lines(lines)).map_err(|error| failure::bingo(error, lang))
    }
}
