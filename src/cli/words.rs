//! `words`, and the flags that choose a word list.

use std::io::{BufWriter, Write};

use anyhow::{Result, anyhow};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::args::{ListArgs, WordsArgs};
use super::{note, say_json};
use crate::bingo::Word;
use crate::import::{List, Options, Reason};
use crate::store::settings::Source;
use crate::text::{self, Language};
use crate::vocabulary::Direction;

/// One long term does not push every meaning to the right.
const MAX_TERM_COLUMN: usize = 28;

impl ListArgs {
    pub fn source(&self) -> Source {
        self.words
            .clone()
            .map(Source::File)
            .or(self.deck.map(Source::Deck))
            .unwrap_or_else(|| Source::by_default(None))
    }

    pub fn options(&self) -> Options {
        Options { encoding: self.encoding, columns: self.columns, sheet: self.sheet.clone() }
    }

    pub fn direction(&self) -> Direction {
        Direction::swapped_if(self.swap)
    }

    pub fn load(&self) -> Result<List> {
        self.source().load(&self.options()).map_err(|message| anyhow!(message))
    }

    /// The words, after a warning about rows that look like words and were skipped.
    pub fn load_words(&self) -> Result<Vec<Word>> {
        let list = self.load()?;
        let lost = list
            .skipped
            .iter()
            .filter(|row| {
                !matches!(row.reason, Reason::Title | Reason::Heading | Reason::Comment | Reason::Example)
            })
            .count();
        if lost > 0 {
            note(&text::rows_skipped_warning(self.source().name(), lost));
        }
        Ok(list.words.words(self.direction()))
    }
}

#[derive(Serialize)]
pub(super) struct WordJson<'a> {
    pub term: Option<&'a str>,
    pub meaning: &'a str,
}

impl<'a> From<&'a Word> for WordJson<'a> {
    fn from(word: &'a Word) -> Self {
        Self { term: Some(word.term()), meaning: word.meaning() }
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
    let (name, direction) = (list.source().name(), list.direction());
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
