//! Lines of a text that are no row of its table.

use super::boundary::split_at_script;
use super::kinds::is_sentence;
use crate::vocabulary::Script;

const EXAMPLE_MARKS: [&str; 12] =
    ["예)", "예문)", "예문:", "(예)", "(예문)", "ex)", "Ex)", "EX)", "(ex)", "(Ex)", "e.g. ", "例)"];

/// With more before its first comma, a line that begins with `#` is a comment.
const MOST_WORDS_OF_A_TERM: usize = 3;

pub(in crate::import) enum Aside {
    Decoration,
    Comment,
    /// A heading or an example, which is one cell whatever marks it holds.
    Whole,
}

/// `mark` parts the fields of the other lines.
pub(in crate::import) fn aside(line: &str, mark: Option<&str>) -> Option<Aside> {
    if is_decoration(line) {
        return Some(Aside::Decoration);
    }
    if line.trim_start().starts_with("//") {
        return Some(Aside::Comment);
    }
    let is_remark = is_remark(line) && !mark.is_some_and(|mark| has_fields(line, mark));
    (is_remark || example(line).is_some() || is_set_in_sentence(line)).then_some(Aside::Whole)
}

/// Prose has no tabs, and a space after its commas. So `# of<tab>개수` is a row.
fn has_fields(line: &str, mark: &str) -> bool {
    let is_short = |term: &str| term.split(' ').count() <= MOST_WORDS_OF_A_TERM && !term.contains(':');
    let line = line.trim().trim_end_matches(mark);
    match mark {
        "\t" => line.contains(mark),
        "," | ";" => {
            line.split_once(mark).is_some_and(|(first, rest)| is_short(first) && !rest.starts_with(' '))
        }
        _ => false,
    }
}

/// A blank line, a rule, or Excel's `sep=` line.
pub(in crate::import) fn is_decoration(line: &str) -> bool {
    line.bytes().all(|byte| b" \t-=|:*_`,;>".contains(&byte)) || (line.starts_with("sep=") && line.len() == 5)
}

/// A Markdown heading or a comment. `#hashtag` may be a word.
fn is_remark(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ') && !line.starts_with("# |")
}

fn is_set_in_sentence(line: &str) -> bool {
    line.starts_with("  ") && split_at_script(line).is_some_and(|(left, _)| is_sentence(left))
}

/// What follows the mark of an example.
pub(in crate::import) fn example(line: &str) -> Option<&str> {
    let line = line.trim_start_matches([' ', '\t', '>']);
    EXAMPLE_MARKS.iter().find_map(|mark| line.strip_prefix(mark)).map(str::trim)
}

/// Whether the later lines of a quoted field look like rows of their own, as they do between two stray quotes.
pub(in crate::import) fn holds_rows(field: &str, mark: &str) -> bool {
    let is_a_row = |line: &str| {
        let is_term = |left: &str| {
            Script::of(left) == Script::Latin
                && line.get(left.len()..).is_some_and(|rest| rest.starts_with(mark))
        };
        line.contains(mark) && split_at_script(line).is_some_and(|(left, _)| is_term(left))
    };
    field.lines().skip(1).any(is_a_row)
}
