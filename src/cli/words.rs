//! `words`.

use std::io::{BufWriter, Write};

use anyhow::Result;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::args::WordsArgs;
use super::lines::{filled, say_json};
use super::runtime::Runtime;
use crate::import::List;
use crate::language::Language;
use crate::vocabulary::{Direction, Entry, Languages};

/// One long term does not push every meaning to the right.
const MAX_TERM_COLUMN: usize = 28;

#[derive(Serialize)]
struct WordJson<'a> {
    term: &'a str,
    meaning: &'a str,
    unit: Option<&'a str>,
    reading: Option<&'a str>,
    example: Option<&'a str>,
}

impl<'a> WordJson<'a> {
    fn new(entry: &'a Entry, direction: Direction) -> Self {
        Self {
            term: entry.answer(direction),
            meaning: entry.clue(direction),
            unit: entry.unit.as_deref(),
            reading: filled(&entry.reading),
            example: filled(&entry.example),
        }
    }
}

#[derive(Serialize)]
struct ListJson<'a> {
    words: Vec<WordJson<'a>>,
    skipped: Vec<SkippedJson>,
    doubts: Vec<String>,
    languages: Languages,
}

#[derive(Serialize)]
struct SkippedJson {
    line: usize,
    reason: String,
}

pub(super) fn run(WordsArgs { file, json, list: mut args }: WordsArgs, runtime: &Runtime) -> Result<()> {
    args.words = file.or(args.words);
    let name = runtime.lang().source(&args.source());
    let direction = args.direction();
    let mut list = args.load(runtime)?;
    list.settings.suspended.clear();
    let entries = if args.unit.is_some() {
        list.ticked().entries(direction)
    } else {
        list.reading.words.entries(direction)
    };
    let reading = list.reading;
    if !json {
        return print(&name, &reading, &entries, direction, runtime.lang());
    }
    let skipped = reading
        .skipped
        .iter()
        .map(|row| SkippedJson { line: row.line, reason: Language::En.skip_reason(row.reason) });
    let mut languages = reading.likely_languages();
    if direction.is_swapped() {
        std::mem::swap(&mut languages.term, &mut languages.meaning);
    }
    say_json(&ListJson {
        words: entries.iter().map(|entry| WordJson::new(entry, direction)).collect(),
        skipped: skipped.collect(),
        doubts: reading.doubts.iter().map(|doubt| Language::En.doubt(doubt)).collect(),
        languages,
    })
}

fn print(name: &str, list: &List, entries: &[Entry], direction: Direction, lang: Language) -> Result<()> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    writeln!(out, "{name}")?;
    lang.account(&list.account).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out)?;
    let column =
        entries.iter().map(|entry| entry.answer(direction).width()).max().unwrap_or(0).min(MAX_TERM_COLUMN);
    let mut unit = None;
    for entry in entries {
        if entry.unit.as_deref() != unit {
            unit = entry.unit.as_deref();
            writeln!(out, "# {}", unit.map_or_else(|| lang.no_unit(), str::to_owned))?;
        }
        let term = entry.answer(direction);
        write!(
            out,
            "{term}{:gap$}  {}",
            "",
            entry.clue(direction),
            gap = column.saturating_sub(term.width())
        )?;
        [&entry.reading, &entry.example]
            .into_iter()
            .filter_map(|extra| filled(extra))
            .try_for_each(|extra| write!(out, "  | {extra}"))?;
        writeln!(out)?;
    }
    writeln!(out, "\n{}", lang.and_skipped(lang.word_count(entries.len()), list.skipped.len()))?;
    for row in &list.skipped {
        writeln!(out, "  {}: {}", lang.at_line(row.line, lang.skip_reason(row.reason)), row.excerpt)?;
    }
    Ok(out.flush()?)
}
