//! The commands of `mines`, and their flags.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::flags::{LineMode, Simulation, examples};
use super::parse;
use crate::grid::Cell;
use crate::minesweeper::difficulty::Difficulty;
use crate::minesweeper::drill::Rung;
use crate::minesweeper::share::GameId;
use crate::minesweeper::solver::Effort;
use crate::minesweeper::{FirstClick, Preset};
use crate::text::help;

#[derive(Args)]
pub(super) struct BoardArgs {
    #[arg(long, value_name = "NAME", value_parser = parse::preset(), help = help::FLAG_PRESET)]
    pub preset: Option<Preset>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = help::FLAG_WIDTH)]
    pub width: Option<usize>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = help::FLAG_HEIGHT)]
    pub height: Option<usize>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = help::FLAG_MINES)]
    pub mines: Option<usize>,
    #[arg(long, help = help::FLAG_NO_GUESS)]
    pub no_guess: bool,
    #[arg(long, value_name = "GRADE", value_parser = parse::difficulty(), help = help::FLAG_DIFFICULTY)]
    pub difficulty: Option<Difficulty>,
    #[arg(long, value_name = "RULE", default_value = "opening", value_parser = parse::first_click(), help = help::FLAG_FIRST_CLICK)]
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
    #[arg(long, group = "given", conflicts_with_all = GIVES_ITS_OWN_BOARD, value_parser = parse::game_id, help = help::FLAG_ID)]
    pub id: Option<GameId>,
    #[arg(long, group = "given", conflicts_with_all = GIVES_ITS_OWN_BOARD, help = help::FLAG_DAILY)]
    pub daily: bool,
    #[arg(long, group = "given", conflicts_with_all = GIVES_ITS_OWN_BOARD, value_name = "FILE", help = help::FLAG_READ_MBF)]
    pub mbf: Option<PathBuf>,
    #[arg(long, group = "given", conflicts_with_all = GIVES_ITS_OWN_BOARD, conflicts_with_all = ["watch", "json"], value_name = "FILE", help = help::FLAG_POSITION)]
    pub position: Option<PathBuf>,
    #[arg(long, conflicts_with = "plain", help = help::FLAG_WATCH)]
    pub watch: bool,
    #[command(flatten)]
    pub lines: LineMode,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum MinesCommand {
    #[command(about = help::ABOUT_PRINT, after_help = examples(&["mines print", "mines print --preset expert --no-guess --count 10 --json"]))]
    Print(PrintArgs),
    #[command(about = help::ABOUT_ANALYZE, after_help = examples(&["mines analyze position.mine --effort deep", "mines analyze --json < positions.txt"]))]
    Analyze {
        #[arg(help = help::FLAG_POSITION_FILE)]
        file: Option<PathBuf>,
        #[arg(long, value_name = "EFFORT", default_value = "standard", value_parser = parse::effort(), help = help::FLAG_ANALYSIS_EFFORT)]
        effort: Effort,
        #[arg(long, help = help::FLAG_JSON)]
        json: bool,
    },
    #[command(about = help::ABOUT_EXPLAIN, after_help = examples(&["mines explain position.mine", "mines explain --json < positions.txt"]))]
    Explain {
        #[arg(help = help::FLAG_POSITION_FILE)]
        file: Option<PathBuf>,
        #[arg(long, help = help::FLAG_JSON)]
        json: bool,
    },
    #[command(about = help::ABOUT_REVIEW, after_help = examples(&["mines review", "mines review game.avf --json", "mines review --rawvf last.rawvf"]))]
    Review(ReviewArgs),
    #[command(about = help::ABOUT_RACE, after_help = examples(&["mines race", "mines race game.avf"]))]
    Race {
        #[arg(help = help::FLAG_REPLAY_FILE)]
        file: Option<PathBuf>,
        #[arg(long, help = help::FLAG_PLAIN)]
        plain: bool,
    },
    #[command(about = help::ABOUT_PATTERNS, after_help = examples(&["mines patterns", "mines patterns replays --json"]))]
    Patterns {
        #[arg(help = help::FLAG_REPLAY_FOLDER)]
        folder: Option<PathBuf>,
        #[arg(long, help = help::FLAG_REVIEW_PLAIN)]
        plain: bool,
        #[arg(long, help = help::FLAG_JSON)]
        json: bool,
    },
    #[command(about = help::ABOUT_DRILL, after_help = examples(&["mines drill", "mines drill --pattern 1-2,1-2-1"]))]
    Drill {
        #[arg(long = "pattern", value_name = "NAME", value_delimiter = ',', value_parser = parse::pattern(), help = help::FLAG_PATTERN)]
        patterns: Vec<Rung>,
        #[arg(long, help = help::FLAG_PLAIN)]
        plain: bool,
    },
    #[command(about = help::ABOUT_TIMES_COMMAND, after_help = examples(&["mines times", "mines times --csv > games.csv"]))]
    Times {
        #[arg(long, help = help::FLAG_CSV)]
        csv: bool,
        #[arg(long, conflicts_with = "csv", help = help::FLAG_PLAIN)]
        plain: bool,
    },
    #[command(about = help::ABOUT_AUTOPLAY, after_help = examples(&["mines autoplay --preset expert --first-click safe --games 20000", "mines autoplay --preset expert --effort deep --games 2000"]))]
    Autoplay {
        #[command(flatten)]
        board: BoardArgs,
        #[arg(long, value_name = "EFFORT", default_value = "standard", value_parser = parse::effort(), help = help::FLAG_EFFORT)]
        effort: Effort,
        #[command(flatten)]
        simulation: Simulation,
    },
}

#[derive(Args)]
pub(super) struct ReviewArgs {
    #[arg(help = help::FLAG_REPLAY_FILE)]
    pub file: Option<PathBuf>,
    #[arg(long, help = help::FLAG_REVIEW_PLAIN)]
    pub plain: bool,
    #[arg(long, help = help::FLAG_JSON)]
    pub json: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["plain", "json"], help = help::FLAG_RAWVF)]
    pub rawvf: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct PrintArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse::within(1, u64::MAX), help = help::FLAG_BOARD_COUNT)]
    pub count: u64,
    #[arg(long, value_name = "ROW,COLUMN", value_parser = parse::cell, help = help::FLAG_START)]
    pub start: Option<Cell>,
    #[arg(long, help = help::FLAG_JSON)]
    pub json: bool,
    #[arg(long, value_name = "FILE", conflicts_with = "count", help = help::FLAG_WRITE_MBF)]
    pub mbf: Option<PathBuf>,
}
