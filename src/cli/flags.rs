//! The flags that commands of several kinds share.

use std::path::PathBuf;

use clap::Args;

use super::parse;
use crate::study::Form;
use crate::text::help;
use crate::vocabulary::{Deck, LanguageTag};
use crate::web::PublicUrl;

pub(super) fn examples(commands: &[&str]) -> String {
    commands.iter().fold(help::HEADING_EXAMPLES.to_owned(), |lines, command| {
        lines + format!("\n  bingosweeper {command}").trim_end()
    })
}

#[derive(Args, Default)]
#[command(next_help_heading = help::HEADING_WORD_LIST)]
pub(super) struct ListArgs {
    #[arg(long, value_name = "FILE", help = help::FLAG_WORDS)]
    pub words: Option<PathBuf>,
    #[arg(long, value_name = "LEVEL", conflicts_with = "words", value_parser = parse::deck(), help = help::FLAG_DECK)]
    pub deck: Option<Deck>,
    #[arg(long, value_name = "NAME", value_parser = parse::encoding, help = help::FLAG_ENCODING)]
    pub encoding: Option<&'static encoding_rs::Encoding>,
    #[arg(long, value_name = "TERM,MEANING", value_parser = parse::columns, help = help::FLAG_COLUMNS)]
    pub columns: Option<(usize, usize)>,
    #[arg(long, value_name = "NAME", help = help::FLAG_SHEET)]
    pub sheet: Option<String>,
    #[arg(long, value_name = "MARK", allow_hyphen_values = true, value_parser = parse::separator, help = help::FLAG_SEPARATOR)]
    pub separator: Option<String>,
    #[arg(long, help = help::FLAG_NO_HEADER)]
    pub no_header: bool,
    #[arg(long, value_name = "LANG", conflicts_with = "deck", value_parser = parse::language_tag, help = help::FLAG_LEARNING)]
    pub learning: Option<LanguageTag>,
    #[arg(long, value_name = "UNITS", help = help::FLAG_UNIT)]
    pub unit: Option<String>,
    #[arg(long, help = help::FLAG_SWAP)]
    pub swap: bool,
}

#[derive(Args)]
pub(super) struct Forms {
    #[arg(long, value_name = "FORMS", value_delimiter = ',', conflicts_with = "swap", value_parser = parse::form(), help = help::FLAG_ASK)]
    pub ask: Vec<Form>,
}

#[derive(Args)]
pub(super) struct Listening {
    #[arg(long, help = help::FLAG_LAN)]
    pub lan: bool,
    #[arg(long, value_name = "N", value_parser = parse::within(0, u16::MAX.into()), allow_negative_numbers = true, help = help::FLAG_PORT)]
    pub port: Option<u64>,
    #[arg(long, value_name = "URL", value_parser = parse::url, help = help::FLAG_URL)]
    pub url: Option<PublicUrl>,
    #[arg(long, help = help::FLAG_SERVE_PLAIN)]
    pub plain: bool,
    #[arg(long, help = help::FLAG_SERVE_JSON)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct LineMode {
    #[arg(long, help = help::FLAG_PLAIN)]
    pub plain: bool,
    #[arg(long, requires = "plain", help = help::FLAG_JSON)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct Simulation {
    #[arg(long, value_name = "N", default_value = "10000", value_parser = parse::within(1, u64::MAX), help = help::FLAG_GAMES)]
    pub games: u64,
    #[arg(long, value_name = "N", value_parser = parse::within(1, 1024), help = help::FLAG_THREADS)]
    pub threads: Option<u64>,
    #[arg(long, help = help::FLAG_JSON)]
    pub json: bool,
}
