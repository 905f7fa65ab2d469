//! The commands and their flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};

use super::{failure, parse};
use crate::bingo::{Level, Pool, Rules, Side};
use crate::calendar::Day;
use crate::grid::Cell;
use crate::minesweeper::difficulty::Difficulty;
use crate::minesweeper::share::GameId;
use crate::minesweeper::solver::Effort;
use crate::minesweeper::{FirstClick, Preset};
use crate::pages::cards::Show;
use crate::text::{self, Language};
use crate::vocabulary::Deck;

#[derive(Parser)]
#[command(name = "bingosweeper", version, about = text::about_program(), after_help = examples(&[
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

fn examples(commands: &[&str]) -> String {
    commands.iter().fold(text::heading_examples(), |help, command| {
        help + format!("\n  bingosweeper {command}").trim_end()
    })
}

#[derive(Args)]
#[command(next_help_heading = parse::heading(text::heading_everywhere()))]
pub(super) struct Global {
    #[arg(long, global = true, value_name = "N", help = text::flag_seed())]
    pub seed: Option<u64>,
    #[arg(long, global = true, value_parser = parse::language(), help = text::flag_lang())]
    pub lang: Option<Language>,
    #[arg(long, global = true, help = text::flag_ascii())]
    pub ascii: bool,
    #[arg(long, global = true, value_name = "FILE", help = text::flag_score_file())]
    pub score_file: Option<PathBuf>,
}

#[derive(Args, Default)]
#[command(next_help_heading = parse::heading(text::heading_word_list()))]
pub(super) struct ListArgs {
    #[arg(long, value_name = "FILE", help = text::flag_words())]
    pub words: Option<PathBuf>,
    #[arg(long, value_name = "LEVEL", conflicts_with = "words", value_parser = parse::deck(), help = text::flag_deck())]
    pub deck: Option<Deck>,
    #[arg(long, value_name = "NAME", value_parser = parse::encoding, help = text::flag_encoding())]
    pub encoding: Option<&'static encoding_rs::Encoding>,
    #[arg(long, value_name = "TERM,MEANING", value_parser = parse::columns, help = text::flag_columns())]
    pub columns: Option<(usize, usize)>,
    #[arg(long, value_name = "NAME", help = text::flag_sheet())]
    pub sheet: Option<String>,
    #[arg(long, value_name = "MARK", allow_hyphen_values = true, value_parser = parse::separator, help = text::flag_separator())]
    pub separator: Option<String>,
    #[arg(long, help = text::flag_no_header())]
    pub no_header: bool,
    #[arg(long, value_name = "UNITS", help = text::flag_unit())]
    pub unit: Option<String>,
    #[arg(long, help = text::flag_swap())]
    pub swap: bool,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    #[command(about = text::about_study(), after_help = examples(&[
        "study", "study --words book.xlsx --unit 3-4 --until 2027-03-05", "study --deck school --new 10 --swap",
    ]))]
    Study(StudyArgs),
    #[command(about = text::about_bingo(), after_help = examples(&[
        "bingo --size 5 --computer expert", "bingo --recall --words day1.xlsx", "bingo --plain --json --seed 7",
    ]))]
    Bingo(BingoArgs),
    #[command(about = text::about_words(), after_help = examples(&["words day1.xlsx", "words list.csv --columns 2,4 --json"]))]
    Words(WordsArgs),
    #[command(about = text::about_mines(), after_help = examples(&[
        "mines --preset expert --difficulty hard", "mines --width 50 --height 30 --mines 250", "mines --daily",
    ]))]
    Mines(MinesArgs),
    #[command(about = text::about_completions(), after_help = examples(&[
        "completions bash > ~/.local/share/bash-completion/completions/bingosweeper",
    ]))]
    Completions {
        #[arg(help = text::flag_shell())]
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub(super) struct LineMode {
    #[arg(long, help = text::flag_plain())]
    pub plain: bool,
    #[arg(long, requires = "plain", help = text::flag_json())]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct StudyArgs {
    #[command(subcommand)]
    pub command: Option<StudyCommand>,
    #[arg(long, value_name = "N", value_parser = parse::within(0, u64::MAX), allow_negative_numbers = true, help = text::flag_new())]
    pub new: Option<u64>,
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse::day, help = text::flag_until())]
    pub until: Option<Day>,
    #[arg(long, value_name = "N", default_value = "4", value_parser = parse::size, allow_negative_numbers = true, help = text::flag_largest_size())]
    pub size: usize,
    #[arg(long, value_name = "LEVEL", default_value = "greedy", value_parser = parse::level(), help = text::flag_computer())]
    pub computer: Level,
    #[arg(long, help = text::flag_drill())]
    pub drill: bool,
    #[command(flatten)]
    pub lines: LineMode,
    #[command(flatten)]
    pub list: ListArgs,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum StudyCommand {
    #[command(about = text::about_test(), after_help = examples(&["study test --words book.xlsx --unit 3 --count 20"]))]
    Test {
        #[arg(long, value_name = "N", value_parser = parse::within(1, u64::MAX), help = text::flag_word_count())]
        count: Option<u64>,
        #[command(flatten)]
        lines: LineMode,
        #[command(flatten)]
        list: ListArgs,
    },
    #[command(about = text::about_sheet(), after_help = examples(&["study sheet --words book.xlsx --unit 3 --output test.html"]))]
    Sheet {
        #[arg(long, value_name = "N", value_parser = parse::within(1, u64::MAX), help = text::flag_word_count())]
        count: Option<u64>,
        #[arg(long, value_name = "FILE", help = text::flag_output())]
        output: Option<PathBuf>,
        #[command(flatten)]
        list: ListArgs,
    },
}

#[derive(Args)]
pub(super) struct WordsArgs {
    #[arg(conflicts_with_all = ["words", "deck"], value_hint = ValueHint::FilePath, help = text::flag_list_file())]
    pub file: Option<PathBuf>,
    #[arg(long, help = text::flag_json())]
    pub json: bool,
    #[command(flatten)]
    pub list: ListArgs,
}

#[derive(Args)]
pub(super) struct Dealing {
    #[arg(long, value_name = "N", default_value = "3", value_parser = parse::size, allow_negative_numbers = true, help = text::flag_size())]
    pub size: usize,
    #[arg(long, value_name = "N|all", value_parser = parse::pool, help = text::flag_pool())]
    pub pool: Option<Pool>,
}

#[derive(Args)]
pub(super) struct BingoArgs {
    #[command(subcommand)]
    pub command: Option<BingoCommand>,
    #[command(flatten)]
    pub dealing: Dealing,
    #[arg(long, value_name = "LEVEL", default_value = "random", value_parser = parse::level(), help = text::flag_computer())]
    pub computer: Level,
    #[arg(long, conflicts_with = "computer", help = text::flag_smart())]
    pub smart: bool,
    #[arg(long, value_name = "SIDE", default_value = "player", value_parser = parse::side(), help = text::flag_first())]
    pub first: Side,
    #[arg(long, value_name = "K", default_value = "1", help = text::flag_lines())]
    pub lines: usize,
    #[arg(long, help = text::flag_strict())]
    pub strict: bool,
    #[arg(long, help = text::flag_recall())]
    pub recall: bool,
    #[arg(long, help = text::flag_plain())]
    pub plain: bool,
    #[arg(long, requires = "plain", help = text::flag_json())]
    pub json: bool,
    #[command(flatten)]
    pub list: ListArgs,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum BingoCommand {
    #[command(about = text::about_score(), after_help = examples(&["bingo score", "bingo score --json"]))]
    Score {
        #[arg(long, help = text::flag_json())]
        json: bool,
    },
    #[command(about = text::about_progress(), after_help = examples(&[
        "bingo progress --words day1.xlsx", "bingo progress --csv > progress.csv",
    ]))]
    Progress {
        #[arg(long, help = text::flag_csv())]
        csv: bool,
        #[command(flatten)]
        list: ListArgs,
    },
    #[command(about = text::about_arena(), after_help = examples(&["bingo arena greedy expert --size 5 --games 100000 --seed 1"]))]
    Arena(ArenaArgs),
    #[command(about = text::about_cards(), after_help = examples(&["bingo cards --count 30 --size 5 --words day1.xlsx --output cards.html"]))]
    Cards(CardsArgs),
    #[command(about = text::about_caller(), after_help = examples(&["bingo caller --count 30 --size 5 --words day1.xlsx --seed 7"]))]
    Caller {
        #[arg(long, help = text::flag_plain())]
        plain: bool,
        #[arg(long, value_name = "CODE", help = text::flag_set())]
        set: Option<String>,
        #[command(flatten)]
        cards: CardsArgs,
    },
}

#[derive(Args)]
pub(super) struct Simulation {
    #[arg(long, value_name = "N", default_value = "10000", value_parser = parse::within(1, u64::MAX), help = text::flag_games())]
    pub games: u64,
    #[arg(long, value_name = "N", value_parser = parse::within(1, 1024), help = text::flag_threads())]
    pub threads: Option<u64>,
    #[arg(long, help = text::flag_json())]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct ArenaArgs {
    #[arg(value_parser = parse::level(), help = text::flag_first_level())]
    pub first: Level,
    #[arg(value_parser = parse::level(), help = text::flag_second_level())]
    pub second: Level,
    #[command(flatten)]
    pub dealing: Dealing,
    #[arg(long, value_name = "K", default_value = "1", help = text::flag_lines())]
    pub lines: usize,
    #[command(flatten)]
    pub simulation: Simulation,
}

#[derive(Args)]
pub(super) struct CardsArgs {
    #[arg(long, value_name = "N", value_parser = parse::within(1, crate::bingo::cards::MAX_CARDS as u64), help = text::flag_card_count())]
    pub count: Option<u64>,
    #[command(flatten)]
    pub dealing: Dealing,
    #[arg(long, default_value = "term", value_parser = parse::show(), help = text::flag_show())]
    pub show: Show,
    #[arg(long, value_name = "FILE", help = text::flag_output())]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub list: ListArgs,
}

#[derive(Args)]
pub(super) struct BoardArgs {
    #[arg(long, value_name = "NAME", value_parser = parse::preset(), help = text::flag_preset())]
    pub preset: Option<Preset>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text::flag_width())]
    pub width: Option<usize>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text::flag_height())]
    pub height: Option<usize>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text::flag_mines())]
    pub mines: Option<usize>,
    #[arg(long, help = text::flag_no_guess())]
    pub no_guess: bool,
    #[arg(long, value_name = "GRADE", value_parser = parse::difficulty(), help = text::flag_difficulty())]
    pub difficulty: Option<Difficulty>,
    #[arg(long, value_name = "RULE", default_value = "opening", value_parser = parse::first_click(), help = text::flag_first_click())]
    pub first_click: FirstClick,
}

const GIVES_ITS_OWN_BOARD: [&str; 7] =
    ["preset", "width", "height", "mines", "no_guess", "difficulty", "first_click"];

#[derive(Args)]
pub(super) struct MinesArgs {
    #[command(subcommand)]
    pub command: Option<MinesCommand>,
    #[command(flatten)]
    pub board: BoardArgs,
    #[arg(long, group = "given", conflicts_with_all = GIVES_ITS_OWN_BOARD, value_parser = parse::game_id, help = text::flag_id())]
    pub id: Option<GameId>,
    #[arg(long, group = "given", conflicts_with_all = GIVES_ITS_OWN_BOARD, help = text::flag_daily())]
    pub daily: bool,
    #[arg(long, group = "given", conflicts_with_all = GIVES_ITS_OWN_BOARD, value_name = "FILE", help = text::flag_read_mbf())]
    pub mbf: Option<PathBuf>,
    #[arg(long, group = "given", conflicts_with_all = GIVES_ITS_OWN_BOARD, conflicts_with_all = ["watch", "plain"], value_name = "FILE", help = text::flag_position())]
    pub position: Option<PathBuf>,
    #[arg(long, conflicts_with = "plain", help = text::flag_watch())]
    pub watch: bool,
    #[command(flatten)]
    pub lines: LineMode,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum MinesCommand {
    #[command(about = text::about_print(), after_help = examples(&["mines print", "mines print --preset expert --no-guess --count 10 --json"]))]
    Print(PrintArgs),
    #[command(about = text::about_analyze(), after_help = examples(&["mines analyze position.mine --effort deep", "mines analyze --json < positions.txt"]))]
    Analyze {
        #[arg(help = text::flag_position_file())]
        file: Option<PathBuf>,
        #[arg(long, value_name = "EFFORT", default_value = "standard", value_parser = parse::effort(), help = text::flag_analysis_effort())]
        effort: Effort,
        #[arg(long, help = text::flag_json())]
        json: bool,
    },
    #[command(about = text::about_explain(), after_help = examples(&["mines explain position.mine", "mines explain --json < positions.txt"]))]
    Explain {
        #[arg(help = text::flag_position_file())]
        file: Option<PathBuf>,
        #[arg(long, help = text::flag_json())]
        json: bool,
    },
    #[command(about = text::about_review(), after_help = examples(&["mines review", "mines review game.avf --json", "mines review --rawvf last.rawvf"]))]
    Review(ReviewArgs),
    #[command(about = text::about_drill(), after_help = examples(&["mines drill"]))]
    Drill,
    #[command(about = text::about_times_command(), after_help = examples(&["mines times", "mines times --csv > games.csv"]))]
    Times {
        #[arg(long, help = text::flag_csv())]
        csv: bool,
    },
    #[command(about = text::about_autoplay(), after_help = examples(&["mines autoplay --preset expert --first-click safe --games 20000", "mines autoplay --preset expert --effort deep --games 2000"]))]
    Autoplay {
        #[command(flatten)]
        board: BoardArgs,
        #[arg(long, value_name = "EFFORT", default_value = "standard", value_parser = parse::effort(), help = text::flag_effort())]
        effort: Effort,
        #[command(flatten)]
        simulation: Simulation,
    },
}

#[derive(Args)]
pub(super) struct ReviewArgs {
    #[arg(help = text::flag_replay_file())]
    pub file: Option<PathBuf>,
    #[arg(long, help = text::flag_review_plain())]
    pub plain: bool,
    #[arg(long, help = text::flag_json())]
    pub json: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["plain", "json"], help = text::flag_rawvf())]
    pub rawvf: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct PrintArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse::within(1, u64::MAX), help = text::flag_board_count())]
    pub count: u64,
    #[arg(long, value_name = "ROW,COLUMN", value_parser = parse::cell, help = text::flag_start())]
    pub start: Option<Cell>,
    #[arg(long, help = text::flag_json())]
    pub json: bool,
    #[arg(long, value_name = "FILE", conflicts_with = "count", help = text::flag_write_mbf())]
    pub mbf: Option<PathBuf>,
}

impl Dealing {
    pub fn rules(&self, lines: usize) -> anyhow::Result<Rules> {
        let rules = Rules::new(self.size).and_then(|rules| rules.with_pool(self.pool.unwrap_or_default()));
        rules.and_then(|rules| rules.with_lines(lines)).map_err(failure::bingo)
    }
}
