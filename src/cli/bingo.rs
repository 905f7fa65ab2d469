//! `bingo`, `bingo score` and `bingo progress`.

use std::io::Write;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::args::{BingoArgs, BingoCommand, Dealing, Global, ListArgs};
use super::{cards, full_screen, note, plain, say, say_json, simulate, usage};
use crate::bingo::{Error, Level, Rules};
use crate::recall::{Progress, export};
use crate::session::bingo::BingoSession;
use crate::session::lesson::Setup;
use crate::store::Store;
use crate::store::score::Record;
use crate::text;
use crate::tui::Start;

pub(super) fn run(mut args: BingoArgs, global: &Global) -> Result<()> {
    match args.command.take() {
        None => play(&args, global),
        Some(BingoCommand::Score { json }) => {
            score(global.score_file().read().map_err(|message| anyhow!(message))?, json)
        }
        Some(BingoCommand::Progress { csv, list }) => progress(&list, csv, global),
        Some(BingoCommand::Arena(args)) => simulate::arena(&args, global),
        Some(BingoCommand::Cards(args)) => cards::print(&args, global),
        Some(BingoCommand::Caller { plain, cards }) => cards::call(&cards, plain, global),
    }
}

/// A list that is too short is the file's fault; the rest is the command line's.
pub(super) fn failure(error: Error) -> anyhow::Error {
    let message = text::bingo_error(error);
    if matches!(error, Error::TooFewWords { .. }) { anyhow!(message) } else { usage(message) }
}

impl Dealing {
    pub fn rules(&self, lines: usize) -> Result<Rules> {
        Rules::new(self.size)
            .and_then(|rules| rules.with_pool(self.pool.unwrap_or_default())?.with_lines(lines))
            .map_err(failure)
    }
}

fn play(args: &BingoArgs, global: &Global) -> Result<()> {
    let rules = args.dealing.rules(args.lines)?.with_first(args.first).with_strict(args.strict);
    let level = if args.smart { Level::Greedy } else { args.computer };
    let setup = Setup { rules, level, seed: global.seed, recall: args.recall, swapped: args.list.swap };
    if args.plain && args.list.words.as_deref() == Some(Path::new("-")) {
        return Err(usage(text::stdin_is_taken()));
    }
    let words = args.list.load_words()?;
    rules.pool_size(words.len()).map_err(failure)?;
    if !args.plain {
        return full_screen(global.env(&args.list), Start::Bingo(words, setup), "bingosweeper bingo --plain");
    }
    let store = Rc::new(Store::from_environment());
    if let Err(warning) = global.score_file().read() {
        store.warn(warning);
    }
    let session = BingoSession::new(words, setup, Rc::clone(&store), global.score_file()).map_err(failure)?;
    plain::play(session, &store, args.json)
}

fn score(record: Record, json: bool) -> Result<()> {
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
        Ok(say(record.describe())?)
    }
}

fn progress(list: &ListArgs, csv: bool, global: &Global) -> Result<()> {
    let words = list.load_words()?;
    if !csv {
        return full_screen(
            global.env(list),
            Start::Progress(list.source().name(), words),
            "bingosweeper bingo progress --csv",
        );
    }
    let store = Store::from_environment();
    let progress = Progress::new(store.answers(), list.swap);
    for warning in &store.take_warnings() {
        note(warning);
    }
    Ok(std::io::stdout().write_all(export::csv(&words, &progress, crate::calendar::today()).as_bytes())?)
}
