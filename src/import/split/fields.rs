//! Cuts one record at a mark, in a text that is not valid CSV. A stray quote costs nothing here.

use std::borrow::Cow;

use crate::import::limits::MAX_COLUMNS;
use crate::import::looks::lines::holds_rows;
use crate::import::options::Separator;

/// A quoted field that runs on for longer than this is taken for a stray quote.
const MAX_QUOTED_BYTES: usize = 4000;

/// The cells of the first record of `text`, and the text after it.
pub(super) fn record<'a>(text: &'a str, separator: &Separator) -> (Vec<Cow<'a, str>>, &'a str) {
    let mark = separator.mark().unwrap_or("\t");
    let mut cells = Vec::new();
    let mut rest = text;
    loop {
        let (cell, after) = quoted(rest, mark).unwrap_or_else(|| unquoted(rest, separator, mark));
        if !matches!(separator, Separator::Runs(_)) || !cell.trim().is_empty() {
            cells.push(cell);
        }
        match after.strip_prefix(mark) {
            Some(more) if cells.len() < MAX_COLUMNS => rest = more,
            _ if cells.len() == 1 && matches!(separator, Separator::Tight(_)) => {
                return record(text, &Separator::Mark(mark.to_owned()));
            }
            _ => return (cells, after.split_once('\n').map_or("", |(_, next)| next)),
        }
    }
}

fn unquoted<'a>(text: &'a str, separator: &Separator, mark: &str) -> (Cow<'a, str>, &'a str) {
    let bytes = text.as_bytes();
    let is_punctuation = |at: usize| {
        let next = &bytes[at + mark.len()..];
        matches!(separator, Separator::Tight(_)) && next.starts_with(b" ") && !next.starts_with(b" \"")
    };
    let is_mark = |at: usize| {
        bytes[at] == mark.as_bytes()[0] && bytes[at..].starts_with(mark.as_bytes()) && !is_punctuation(at)
    };
    let line_end = text.find('\n').unwrap_or(text.len());
    let first = (0..line_end).find(|&at| is_mark(at));
    // A mark in brackets parts nothing, as in `wash (e.g.: hands): 씻다`. A tab always does.
    let is_bracketed = |at: usize| mark != "\t" && text[..at].rfind('(') > text[..at].rfind(')');
    let close = first.filter(|&at| is_bracketed(at)).and_then(|at| Some(at + text[at..line_end].find(')')?));
    let end = close.map_or(first, |close| (close..line_end).find(|&at| is_mark(at)));
    let (cell, after) = text.split_at(end.unwrap_or(line_end));
    (cell.into(), after)
}

/// A field is quoted only if its closing quote ends the cell.
fn quoted<'a>(text: &'a str, mark: &str) -> Option<(Cow<'a, str>, &'a str)> {
    let inner = text.strip_prefix(' ').unwrap_or(text).strip_prefix('"')?;
    let bytes = &inner.as_bytes()[..inner.len().min(MAX_QUOTED_BYTES)];
    let mut end = 0;
    loop {
        end += bytes.get(end..)?.iter().position(|&byte| byte == b'"')?;
        if bytes.get(end + 1) != Some(&b'"') {
            break;
        }
        end += 2;
    }
    let after = &inner[end + 1..];
    let after = if after.starts_with(mark) { after } else { after.trim_start_matches(' ') };
    let ends_cell = after.is_empty() || after.starts_with('\n') || after.starts_with(mark);
    if !ends_cell || holds_rows(&inner[..end], mark) {
        return None;
    }
    Some((inner[..end].replace("\"\"", "\"").into(), after))
}
