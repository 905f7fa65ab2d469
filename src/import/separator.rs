//! Finds what separates the cells of a text file, and splits lines by it.

use std::borrow::Cow;

use super::boundary::{pieces, split_at_script};
use super::cell::{Script, script};
use super::table::MAX_COLUMNS;

/// In the order that settles a tie: the less often a meaning holds one, the earlier.
const MARKS: [&str; 18] =
    ["\t", "|", " - ", " – ", " — ", "→", ";", "；", "=", ":", "：", ",", "，", "  ", " ~ ", "/", "#", "_"];
/// A quoted field that runs on for longer than this is taken for a stray quote.
const MAX_QUOTED_BYTES: usize = 4000;

/// A count of lines for each of the marks.
type ByMark = [usize; MARKS.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Mark(&'static str),
    /// Tabs or spaces in runs of any length, which only line the columns up.
    Runs(&'static str),
    /// Only the change from one script to the other.
    Script,
    /// The same, with several words to a line.
    Scripts,
    Lines,
}

pub(super) fn named(name: &str) -> Option<Separator> {
    let names =
        [("tab", "\t"), ("comma", ","), ("semicolon", ";"), ("pipe", "|"), ("colon", ":"), ("space", " ")];
    let found =
        names.into_iter().find(|&(known, mark)| name.trim().eq_ignore_ascii_case(known) || name == mark);
    found.map(|(_, mark)| Separator::Mark(mark))
}

/// The separator that best parts English from Korean in `lines`, or failing that, parts most lines.
pub(super) fn infer(lines: &[&str]) -> Separator {
    let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(line)).count();
    let cells = |line: &str, mark: &'static str| {
        split(line.trim(), Separator::Mark(mark)).0.into_iter().map(Cow::into_owned).collect::<Vec<_>>()
    };
    // A mark that only sets off a row's number, as in `12<TAB>apple 사과`, parts nothing.
    let is_parted = |cells: Vec<String>| {
        let filled = cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty());
        filled.skip_while(|cell| cell.parse::<u32>().is_ok()).count() > 1
    };
    let parted = MARKS.map(|mark| count(&|line| is_parted(cells(line, mark))));
    if parted[0] * 2 > lines.len() {
        return with_runs("\t", lines);
    }
    let has_several_words =
        |line: &str| pieces(line).len() > 1 && !line.contains('|') && line.matches([',', ';']).count() < 3;
    if count(&has_several_words) * 2 > lines.len() {
        return Separator::Scripts;
    }
    let clean = MARKS.map(|mark| count(&|line| parts_scripts(&cells(line, mark))));
    let (mixed, best_clean) =
        (count(&|line| split_at_script(line).is_some()), clean.into_iter().max().unwrap_or(0));
    let english = count(&|line| script(line).is_foreign());
    let korean = count(&|line| script(line) == Script::Korean && split_at_script(line).is_none());
    let is_sideways = lines.len() == 2 && lines.iter().all(|line| line.matches(',').count() >= 2);
    if english.min(korean) > mixed.max(best_clean) && english.min(korean) * 4 > lines.len() && !is_sideways {
        return Separator::Lines;
    }
    best_mark(lines, parted, clean, mixed)
}

/// For each mark, `parted` counts the lines that it parts and `clean` those where it parts the scripts.
/// `mixed` counts the lines with both scripts.
fn best_mark(lines: &[&str], parted: ByMark, clean: ByMark, mixed: usize) -> Separator {
    let is_bilingual = clean.into_iter().fold(mixed, usize::max) * 4 > lines.len();
    let scores = if is_bilingual { clean } else { parted };
    let best = scores.into_iter().max().unwrap_or(0);
    match MARKS.into_iter().zip(scores).find(|&(_, score)| score * 10 >= best * 9) {
        _ if is_bilingual && best * 10 < mixed * 6 => Separator::Script,
        Some((mark, _)) if is_bilingual || best * 5 > lines.len() * 2 => with_runs(mark, lines),
        _ => Separator::Lines,
    }
}

/// Whether one cell is foreign and one is Korean, and neither shows signs of a wrong cut.
fn parts_scripts(cells: &[String]) -> bool {
    let holds_separator =
        |cell: &str| cell.as_bytes().windows(2).any(|pair| matches!(pair[0], b',' | b';') && pair[1] != b' ');
    let begins_with_english = |cell: &str| {
        cell.split_once(' ')
            .is_some_and(|(word, _)| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_lowercase()))
    };
    let cells = || cells.iter().map(|cell| cell.trim());
    cells().any(|cell| script(cell).is_foreign() && !holds_separator(cell))
        && cells().find(|cell| script(cell) == Script::Korean).is_some_and(|cell| !begins_with_english(cell))
}

/// An empty cell between two tabs is a column if rows are more alike with it than without.
fn with_runs(mark: &'static str, lines: &[&str]) -> Separator {
    let commonest_width = |separator: Separator| {
        let mut rows = [0; MAX_COLUMNS + 1];
        for line in lines {
            rows[split(line, separator).0.len()] += 1;
        }
        rows[2..].iter().copied().max()
    };
    let (kept, merged) = (Separator::Mark(mark), Separator::Runs(mark));
    if mark == "  " || (mark == "\t" && commonest_width(merged) > commonest_width(kept)) {
        merged
    } else {
        kept
    }
}

/// The cells of the first record of `text`, and the text after it.
///
/// A CSV parser will not do: after a stray quote it reads the rest of the file as one field.
pub(super) fn split(text: &str, separator: Separator) -> (Vec<Cow<'_, str>>, &str) {
    let (Separator::Mark(mark) | Separator::Runs(mark)) = separator else { return (vec![text.into()], "") };
    let mut cells = Vec::new();
    let mut rest = text;
    loop {
        let (cell, after) =
            quoted(rest, mark).unwrap_or_else(|| unquoted(rest, mark, cells.len() + 1 == MAX_COLUMNS));
        if separator == Separator::Mark(mark) || !cell.trim().is_empty() {
            cells.push(cell);
        }
        match after.strip_prefix(mark).filter(|_| cells.len() < MAX_COLUMNS) {
            Some(more) => rest = more,
            None => return (cells, after.split_once('\n').map_or("", |(_, next)| next)),
        }
    }
}

fn unquoted<'a>(text: &'a str, mark: &str, is_last: bool) -> (Cow<'a, str>, &'a str) {
    let bytes = text.as_bytes();
    let is_mark =
        |at: usize| !is_last && bytes[at] == mark.as_bytes()[0] && bytes[at..].starts_with(mark.as_bytes());
    let (cell, after) =
        text.split_at((0..bytes.len()).find(|&at| bytes[at] == b'\n' || is_mark(at)).unwrap_or(bytes.len()));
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
    let swallows_rows = inner[..end].lines().skip(1).any(|line| {
        line.contains(mark)
            && split_at_script(line)
                .is_some_and(|(left, _)| script(left).is_foreign() && line[left.len()..].starts_with(mark))
    });
    let ends_cell = after.is_empty() || after.starts_with('\n') || after.starts_with(mark);
    (ends_cell && !swallows_rows).then(|| (inner[..end].replace("\"\"", "\"").into(), after))
}
