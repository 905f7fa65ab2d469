//! Splits a line where its script changes, whatever stands there.

use super::kinds::{is_part_of_speech, is_sentence};
use crate::vocabulary::hangul::is_hangul;
use crate::vocabulary::{Script, outside_brackets};

/// What may stand between a term and its meaning.
const SEPARATING: [char; 19] =
    [' ', '\t', ',', '，', ';', '；', ':', '=', '|', '-', '–', '—', '→', '：', '>', '/', '`', '_', '#'];

/// The two halves in the line's order.
pub(in crate::import) fn split_at_script(line: &str) -> Option<(&str, &str)> {
    let (left, right) = split_outside_brackets(line).or_else(|| split_at_bracket(line))?;
    // `n. 사과` and `applicant (명)` are each one half only.
    let is_tag = |half: &str| is_part_of_speech(half) && half.ends_with(['.', ')', ']']);
    (!is_tag(left)).then_some((left, right))
}

fn split_outside_brackets(line: &str) -> Option<(&str, &str)> {
    // The script furthest from Latin is taken for the meaning's.
    let far = Some(Script::of(line)).filter(|&script| script > Script::Latin)?;
    let far_letters = || outside_brackets(line).filter(|&(_, letter)| Script::of_letter(letter) == far);
    let (before, after) = line.split_at(meaning_start(line, far_letters().next()?.0, far));
    let has_term = outside_brackets(before).any(|(_, letter)| letter.is_alphabetic());
    let (left, right) =
        if has_term { (before, after) } else { line.split_at(term_start(line, far_letters().last()?.0)?) };
    let term = left.trim_end_matches(SEPARATING);
    // Dots that lead to the meaning are no part of the term.
    let has_leader = term.ends_with("..") || (left.ends_with('.') && !left.contains(' '));
    let left = if has_leader { term.trim_end_matches(['.', ' ']) } else { term };
    Some((left.trim_start(), right.trim_start_matches([' ', '\t', ':', '=', '>', '`']).trim_end()))
}

/// `apple(사과)`, or the other way round.
fn split_at_bracket(line: &str) -> Option<(&str, &str)> {
    let (outside, inside) = line.trim_end().strip_suffix(')')?.split_once('(')?;
    let scripts = [Script::of(outside), Script::of(inside)];
    let is_pair = scripts.contains(&Script::Latin) && scripts.iter().any(|&script| script > Script::Latin);
    (is_pair && !is_part_of_speech(inside) && !inside.starts_with('='))
        .then(|| (outside.trim(), inside.trim()))
}

/// Cuts `apple 사과 river 강` before each term.
pub(in crate::import) fn pieces(line: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut has_meaning) = (Vec::new(), 0, false);
    for (at, letter) in outside_brackets(line) {
        if has_meaning
            && letter.is_ascii_alphanumeric()
            && line[..at].ends_with(' ')
            && begins_word(&line[at..])
        {
            pieces.push(line[std::mem::replace(&mut start, at)..at].trim_end_matches([' ', ',', '/', ';']));
            has_meaning = false;
        }
        has_meaning |= is_hangul(letter);
    }
    pieces.push(&line[start..]);
    pieces
}

fn begins_word(text: &str) -> bool {
    const MAX_TERM_BYTES: usize = 60;
    let term = text
        .char_indices()
        .take(MAX_TERM_BYTES)
        .find(|&(_, letter)| is_hangul(letter))
        .map_or("", |(at, _)| text[..at].trim());
    term.contains(|letter: char| letter.is_ascii_lowercase())
        && !is_part_of_speech(term)
        && !is_sentence(term)
}

/// Steps back from the first letter of the `far` script over what belongs to the meaning: `~`, `A를`, `(물건을)`, `10`.
fn meaning_start(line: &str, first: usize, far: Script) -> usize {
    let head = &line[..first];
    let mut marks = outside_brackets(head).filter(|&(at, letter)| match letter {
        '-' | '–' | '—' => head[..at].ends_with(' ') && head[at + letter.len_utf8()..].starts_with(' '),
        _ => matches!(letter, '\t' | ':' | '=' | '|' | '→' | '：'),
    });
    if let Some((at, mark)) = marks.find(|&(at, _)| Script::of(&head[..at]) != Script::None) {
        return at + mark.len_utf8();
    }
    let gap = outside_brackets(head).filter(|&(_, letter)| matches!(letter, ' ' | ',' | ';' | '-')).last();
    let mut start = gap.map_or(first, |(at, _)| at + 1);
    // A hyphen or a comma inside `X-선` or `1,000원` is no gap when a space comes before it.
    if let Some(space) = head[..start]
        .rfind(' ')
        .filter(|&space| !head[space..].contains(|letter: char| letter.is_ascii_lowercase() || letter == ')'))
    {
        start = space + 1;
    }
    for _ in 0..3 {
        let before = head[..start].trim_end();
        let token = if before.ends_with([')', ']']) { before.rfind(['(', '[']) } else { before.rfind(' ') };
        let is_meaning =
            |token: &str| far.is_in(token) || matches!(token.trim(), "~" | "～" | "…" | "1." | "1)" | "①");
        start = token.filter(|&at| at > 0 && is_meaning(&before[at..])).unwrap_or(start);
    }
    start
}

/// The first letter after the `last` of the other script and a gap.
fn term_start(line: &str, last: usize) -> Option<usize> {
    let mut rest =
        outside_brackets(line).skip_while(|&(at, letter)| at < last || !SEPARATING.contains(&letter));
    let (start, _) = rest.find(|&(_, letter)| letter.is_alphanumeric())?;
    (Script::of(&line[start..]) != Script::None).then_some(start)
}
