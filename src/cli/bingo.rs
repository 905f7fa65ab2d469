//! `bingo`, `bingo score` and `bingo progress`.

use std::io::Write;

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::args::{BingoArgs, BingoCommand};
use super::flags::ListArgs;
use super::lines::{say, say_json};
use super::runtime::Runtime;
use super::{cards, plain_bingo, simulate};
use crate::bingo::Level;
use crate::language::Language;
use crate::session::bingo::{BingoSession, Setup};
use crate::session::progress::Progress;
use crate::session::score::Record;
use crate::tui::Route;

pub(super) fn run(mut args: BingoArgs, runtime: &Runtime) -> Result<()> {
    match args.command.take() {
        None => play(&args, runtime),
        Some(BingoCommand::Score { json }) => score(
            runtime.learner.bingo_record().map_err(|error| anyhow!(runtime.lang().score_error(&error)))?,
            json,
            runtime.lang(),
        ),
        Some(BingoCommand::Progress { csv, list }) => progress(&list, csv, runtime),
        Some(BingoCommand::Arena(args)) => simulate::arena(&args, runtime),
        Some(BingoCommand::Cards { paper, cards }) => cards::print(&cards, &paper, runtime),
        Some(BingoCommand::Caller { plain, set, cards }) => {
            cards::call(&cards, set.as_deref(), plain, runtime)
        }
    }
}

fn play(args: &BingoArgs, runtime: &Runtime) -> Result<()> {
    let lang = runtime.lang();
    let rules = args.dealing.rules(args.lines, lang)?.with_first(args.first).with_strict(args.strict);
    if args.plain {
        args.list.refuse_stdin(lang)?;
    }
    let list = args.list.load_to_play(runtime)?;
    let setup = Setup {
        rules,
        level: if args.smart { Level::Greedy } else { args.computer },
        seed: runtime.global.seed,
        is_recall: args.recall,
        direction: args.list.direction(),
    };
    let session = BingoSession::of_list(&list, setup, &runtime.learner)?;
    if args.plain {
        return plain_bingo::play(session, runtime, args.json);
    }
    let env = args.list.env(runtime, "bingosweeper bingo --plain")?;
    runtime.show(env, Route::Bingo(Box::new(session.kept())))
}

fn score(record: Record, json: bool, lang: Language) -> Result<()> {
    #[derive(Serialize)]
    struct Json {
        games: u64,
        wins: u64,
        losses: u64,
        win_rate: Option<f64>,
    }
    let Record { games, wins, losses } = record;
    if json {
        say_json(&Json { games, wins, losses, win_rate: record.win_rate() })
    } else {
        Ok(say(lang.record(record))?)
    }
}

fn progress(flags: &ListArgs, csv: bool, runtime: &Runtime) -> Result<()> {
    let progress = Progress::of(&flags.load_to_play(runtime)?, &runtime.learner)?;
    if csv {
        return Ok(std::io::stdout().write_all(progress.csv().as_bytes())?);
    }
    runtime.show(flags.env(runtime, "bingosweeper bingo progress --csv")?, Route::Progress(vec![progress]))
}
