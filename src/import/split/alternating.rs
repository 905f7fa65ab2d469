//! Terms and meanings on alternating lines.

use super::lines::{Line, content, is_group_of_words};
use crate::import::error::Error;
use crate::import::looks::kinds::{is_heading, is_part_of_speech, is_sentence, is_set_off, is_title};
use crate::import::looks::sounds::is_pronunciation;
use crate::import::table::Table;
use crate::vocabulary::Script;

const ENGLISH_OPENERS: [&str; 3] = ["the", "to", "an"];
const OTHER_ARTICLES: [&str; 18] = [
    "le", "la", "les", "un", "une", "der", "die", "das", "ein", "eine", "el", "los", "las", "una", "il",
    "lo", "het", "de",
];
/// A sign of a language has to be on this many lines of one side. Fewer fall so by chance.
const SIGNS_NEEDED: usize = 4;
/// It may also be on the other side, once for this many times.
const SIGNS_FOR_A_STRAY: usize = 10;
/// A line of this many words is a definition.
const DEFINITION_WORDS: usize = 4;

fn is_apart(line: &Line) -> bool {
    is_heading(line.text) || (is_set_off(line.text) && !is_pronunciation(line.text))
}

/// A first line is a title if it speaks of a list, or if only it has a blank line below it.
fn titles(lines: &[Line]) -> usize {
    let stands_alone = matches!(lines, [first, second, third, ..]
        if second.number > first.number + 1 && third.number == second.number + 1);
    usize::from(stands_alone || lines.first().is_some_and(|line| is_title(line.text)))
}

fn words<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    lines[titles(lines)..].iter().copied().filter(|line| !is_apart(line)).collect()
}

/// The script of one side, if the other has another.
fn far_script(words: &[Line]) -> Option<Script> {
    let scripts = || words.iter().map(|line| Script::of(line.text)).filter(|&script| script != Script::None);
    scripts().max().filter(|&far| scripts().any(|script| script != far))
}

/// In one script, only a sign of one language on every other line tells pairs from words with no meanings.
pub(super) fn is_likely(lines: &[Line]) -> bool {
    let words = words(lines);
    let opener = |text: &str| text.split_once(' ').map_or(String::new(), |(first, _)| first.to_lowercase());
    let signs: [&dyn Fn(&str) -> bool; 3] = [
        &|text| ENGLISH_OPENERS.contains(&opener(text).as_str()),
        &|text| OTHER_ARTICLES.contains(&opener(text).as_str()) || text.contains("l'") || !text.is_ascii(),
        &|text| text.split(' ').count() >= DEFINITION_WORDS,
    ];
    // The start is enough, and a sample of a long text is whole only there.
    let start = &words[..words.len().min(100)];
    let is_on_one_side = |sign: &&dyn Fn(&str) -> bool| {
        let [odd, even] =
            [0, 1].map(|side| start.iter().skip(side).step_by(2).filter(|line| sign(content(line))).count());
        odd.max(even) >= SIGNS_NEEDED && odd.min(even) * SIGNS_FOR_A_STRAY <= odd.max(even)
    };
    far_script(&words).is_some() || signs.iter().any(is_on_one_side)
}

pub(super) fn cards(lines: &[Line], table: &mut Table) -> Result<(), Error> {
    let (titles, rest) = lines.split_at(titles(lines));
    titles.iter().try_for_each(|line| table.push(line.number, [line.text]))?;
    let words = words(lines);
    match far_script(&words) {
        Some(far) => by_script(rest, &words, far, table),
        None => by_turns(rest, table),
    }
}

fn by_turns(lines: &[Line], table: &mut Table) -> Result<(), Error> {
    for run in lines.chunk_by(|first, second| !is_apart(first) && !is_apart(second)) {
        for pair in run.chunks(2) {
            table.push(pair[0].number, pair.iter().map(content))?;
        }
    }
    Ok(())
}

/// Lines in one script begin words, and those in the other follow.
fn by_script(lines: &[Line], words: &[Line], far: Script, table: &mut Table) -> Result<(), Error> {
    let is_far = |line: &Line| Script::of(line.text) == far;
    // A pair that no blank line parts counts twice.
    let changes = |to_far: bool| -> usize {
        let pairs = words.windows(2).filter(|pair| is_far(&pair[0]) != to_far && is_far(&pair[1]) == to_far);
        pairs.map(|pair| 1 + usize::from(pair[0].number + 1 == pair[1].number)).sum()
    };
    let begins_far = changes(false) > changes(true);
    // With an example and its translation for each word, half the lines are sentences. With more, the words are.
    let has_examples = words.iter().filter(|line| is_sentence(line.text)).count() * 5 <= words.len() * 3;
    let mut card = Card::default();
    for line in lines {
        let text = content(line);
        let follows_term = !card.first.is_empty() && card.second.is_empty();
        if is_apart(line) && !(follows_term && is_far(line) != begins_far) {
            card.finish(table)?;
            table.push(line.number, [line.text])?;
        } else if follows_term && !is_far(line) && (is_pronunciation(text) || is_part_of_speech(text)) {
            card.note = text;
        } else if !card.second.is_empty() && has_examples && is_sentence(text) {
            card.second.push(text);
        } else if is_far(line) == begins_far || card.first.is_empty() {
            card.finish(table)?;
            card = Card { line: line.number, first: text, ..Card::default() };
        } else {
            card.second.push(text);
        }
    }
    card.finish(table)
}

#[derive(Default)]
struct Card<'a> {
    line: usize,
    first: &'a str,
    note: &'a str,
    second: Vec<&'a str>,
}

impl Card<'_> {
    fn finish(&mut self, table: &mut Table) -> Result<(), Error> {
        let Self { line, first, note, second } = std::mem::take(self);
        if is_group_of_words(&second) {
            return [first]
                .iter()
                .chain(&second)
                .zip(line..)
                .try_for_each(|(text, line)| table.push(line, [text]));
        }
        table.push(line, [first, &second.join("\n"), note])
    }
}
