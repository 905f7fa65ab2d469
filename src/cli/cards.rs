//! `bingo cards` and `bingo caller`.

use std::io::Write;

use anyhow::Result;
use clap::ValueEnum;

use super::args::CardsArgs;
use super::failure;
use super::lines::{note, read_line, say};
use super::runtime::Runtime;
use crate::bingo::cards::{CardSet, MAX_CARDS};
use crate::pages::{self, cards::Show};
use crate::store::Source;
use crate::text;
use crate::tui::Route;

const CLASS_SIZE: usize = 30;

impl CardsArgs {
    fn deal(&self, default_count: usize, runtime: &Runtime) -> Result<(CardSet, u64)> {
        let rules = self.dealing.rules(1)?;
        let words = self.list.load_to_play(runtime)?.ticked().words(self.list.direction());
        let count = self.count.map_or(default_count, |count| count as usize);
        let seed = runtime.shown_seed();
        Ok((CardSet::deal(words, rules, count, seed).map_err(failure::bingo)?, seed))
    }

    /// The command that calls the words of `set`.
    fn caller_command(&self, set: &CardSet, seed: u64) -> String {
        let name =
            |value: Option<clap::builder::PossibleValue>| value.map(|value| value.get_name().to_owned());
        let list = &self.list;
        let source = match list.source() {
            Source::File(path) => ("words", Some(path.to_string_lossy().into_owned())),
            Source::Deck(deck) => ("deck", name(deck.to_possible_value())),
        };
        let flags = [
            ("count", Some(set.cards.len().to_string())),
            ("size", Some(self.dealing.size.to_string())),
            ("pool", Some(set.words.len().to_string())),
            ("show", name(self.show.to_possible_value())),
            ("seed", Some(seed.to_string())),
            source,
            ("encoding", list.encoding.map(|encoding| encoding.name().to_owned())),
            ("columns", list.columns.map(|(term, meaning)| format!("{},{}", term + 1, meaning + 1))),
            ("sheet", list.sheet.clone()),
            ("separator", list.separator.clone()),
            ("unit", list.unit.clone()),
        ];
        let flags: String = flags
            .into_iter()
            .filter_map(|(flag, value)| Some(format!(" --{flag} {}", quoted(&value?))))
            .collect();
        let switches = [(list.swap, " --swap"), (list.no_header, " --no-header")];
        let switches: String =
            switches.into_iter().filter(|(is_on, _)| *is_on).map(|(_, switch)| switch).collect();
        format!("bingosweeper bingo caller{flags}{switches}")
    }
}

/// One argument of a shell command.
fn quoted(value: &str) -> String {
    let value = value.replace(char::is_control, "?");
    match value.chars().all(|letter| letter.is_alphanumeric() || "-_./,:".contains(letter)) {
        true => value,
        false if cfg!(windows) => format!("\"{value}\""),
        false => format!("'{}'", value.replace('\'', r"'\''")),
    }
}

pub(super) fn print(args: &CardsArgs, runtime: &Runtime) -> Result<()> {
    let (set, seed) = args.deal(CLASS_SIZE, runtime)?;
    let command = args.caller_command(&set, seed);
    let page = pages::cards::render(&set, args.show, &command);
    let Some(path) = &args.output else { return Ok(std::io::stdout().write_all(page.as_bytes())?) };
    runtime.write(path, page.as_bytes(), args.list.inputs())?;
    note(&text::cards_written(text::path(path), command));
    Ok(())
}

pub(super) fn call(args: &CardsArgs, plain: bool, runtime: &Runtime) -> Result<()> {
    if plain {
        args.list.refuse_stdin()?;
    }
    let (set, seed) = args.deal(MAX_CARDS, runtime)?;
    let cards_show_terms = args.show == Show::Term;
    if !plain {
        let env = args.list.env(runtime, "bingosweeper bingo caller --plain")?;
        return runtime.show(env, Route::Caller { set, seed, cards_show_terms });
    }
    note(&text::plain_caller_commands());
    let mut input = std::io::stdin().lock();
    let mut called = 0;
    while let Some(line) = read_line(&mut input)? {
        match (line.trim(), set.words.get(called)) {
            ("", None) => say(text::all_called())?,
            ("", Some(word)) => {
                called += 1;
                let (first, second) = if cards_show_terms {
                    (word.meaning(), word.term())
                } else {
                    (word.term(), word.meaning())
                };
                say(format!("{called}. {first} = {second}"))?;
            }
            (number, _) => check(&set, number, called)?,
        }
    }
    Ok(())
}

fn check(set: &CardSet, number: &str, called: usize) -> Result<()> {
    let Some(card) = number.parse().ok().and_then(|number| set.marked(number, called)) else {
        note(&text::no_such_card(set.cards.len()));
        return Ok(());
    };
    let cell = |cell| {
        let term = card.word(cell).map_or("", |id| set.words[id as usize].term());
        format!("{term}{}", if card.is_marked(cell) { text::plain_marked() } else { String::new() })
    };
    say(text::card_lines(number, card.lines()))?;
    Ok(card
        .grid()
        .rows(cell)
        .iter()
        .zip(1..)
        .try_for_each(|(row, number)| say(text::plain_row(number, row.join(" | "))))?)
}
