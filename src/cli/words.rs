//! `words`.

use std::io::{BufWriter, Write};

use anyhow::Result;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::args::WordsArgs;
use super::lines::say_json;
use crate::bingo::Word;
use crate::import::List;
use crate::text::{self, Language};

/// One long term does not push every meaning to the right.
const MAX_TERM_COLUMN: usize = 28;

#[derive(Serialize)]
struct WordJson<'a> {
    term: &'a str,
    meaning: &'a str,
}

impl<'a> From<&'a Word> for WordJson<'a> {
    fn from(word: &'a Word) -> Self {
        Self { term: word.term(), meaning: word.meaning() }
    }
}

#[derive(Serialize)]
struct ListJson<'a> {
    words: Vec<WordJson<'a>>,
    skipped: Vec<SkippedJson>,
}

#[derive(Serialize)]
struct SkippedJson {
    line: usize,
    reason: String,
}

pub(super) fn run(WordsArgs { file, json, mut list }: WordsArgs) -> Result<()> {
    list.words = file.or(list.words);
    let name = text::source(&list.source());
    let direction = list.direction();
    let list = list.load()?;
    let words = list.words.words(direction);
    if !json {
        return print(&name, &list, &words);
    }
    let skipped = list.skipped.iter().map(|row| SkippedJson {
        line: row.line,
        reason: Language::En.scope(|| text::skip_reason(row.reason)),
    });
    say_json(&ListJson { words: words.iter().map(Into::into).collect(), skipped: skipped.collect() })
}

fn print(name: &str, list: &List, words: &[Word]) -> Result<()> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    writeln!(out, "{name}")?;
    list.choices.iter().try_for_each(|choice| writeln!(out, "{}", text::choice(choice)))?;
    writeln!(out)?;
    let column = words.iter().map(|word| word.term().width()).max().unwrap_or(0).min(MAX_TERM_COLUMN);
    for word in words {
        writeln!(
            out,
            "{}{:gap$}  {}",
            word.term(),
            "",
            word.meaning(),
            gap = column.saturating_sub(word.term().width())
        )?;
    }
    writeln!(out, "\n{}", text::and_skipped(text::word_count(words.len()), list.skipped.len()))?;
    for row in &list.skipped {
        writeln!(out, "  {}: {}", text::at_line(row.line, text::skip_reason(row.reason)), row.excerpt)?;
    }
    Ok(out.flush()?)
}
