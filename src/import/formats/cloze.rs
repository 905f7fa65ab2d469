//! Anki's cloze notes: `He {{c1::ran::hint}} off.`

/// The word of one card of a note.
pub(super) struct Deletion {
    /// From 1.
    pub card: i64,
    pub term: String,
    pub meaning: String,
    /// With nothing deleted.
    pub sentence: String,
}

/// A note with more cards is a text to learn by heart, and each card would hold a copy of it.
const MAX_CARDS: usize = 20;

/// Empty if no field has a deletion. A hint is its word's meaning. The next field is one only if a single word
/// lacks a hint, as nothing says to which of several it belongs.
pub(super) fn deletions(fields: &[String]) -> Vec<Deletion> {
    let parsed = fields.iter().enumerate().find_map(|(place, field)| Some((place, parse(field)?)));
    let Some((place, mut deletions)) = parsed else { return Vec::new() };
    let extra = fields[place + 1..].iter().find(|field| !field.is_empty());
    let mut unhinted = deletions.iter_mut().filter(|deletion| deletion.meaning.is_empty());
    if let (Some(only), None, Some(extra)) = (unhinted.next(), unhinted.next(), extra) {
        only.meaning.clone_from(extra);
    }
    deletions
}

fn parse(field: &str) -> Option<Vec<Deletion>> {
    let mut deletions: Vec<Deletion> = Vec::new();
    let mut sentence = String::new();
    let mut rest = field;
    while let Some(start) = rest.find("{{c") {
        let (card, inside) = opening(&rest[start..])?;
        let (term, hint, after) = content(inside)?;
        sentence.extend([&rest[..start], &term]);
        rest = after;
        // One card may hide a word in two places: `fängt … an`.
        match deletions.iter().position(|deletion| deletion.card == card) {
            Some(known) if deletions[known].term == term => {}
            Some(known) => deletions[known].term.extend([" … ", &term]),
            None if deletions.len() == MAX_CARDS => return None,
            None => deletions.push(Deletion { card, term, meaning: hint, sentence: String::new() }),
        }
    }
    sentence += rest;
    deletions.iter_mut().for_each(|deletion| deletion.sentence.clone_from(&sentence));
    Some(deletions).filter(|deletions| !deletions.is_empty())
}

/// The first card of `{{c1::` or `{{c1,2::`, and what follows.
fn opening(text: &str) -> Option<(i64, &str)> {
    let numbers = text.strip_prefix("{{c")?;
    let end = numbers.find(|letter: char| !letter.is_ascii_digit() && letter != ',')?;
    Some((numbers[..end].split(',').next()?.parse().ok()?, numbers[end..].strip_prefix("::")?))
}

/// The text of a deletion, its hint, and what follows it. Deletions inside it are part of its text.
fn content(text: &str) -> Option<(String, String, &str)> {
    let (mut term, mut hint) = (String::new(), String::new());
    let mut depth = 1;
    let mut rest = text;
    while depth > 0 {
        if let Some((_, inside)) = opening(rest) {
            (depth, rest) = (depth + 1, inside);
        } else if let Some(after) = rest.strip_prefix("}}") {
            (depth, rest) = (depth - 1, after);
        } else if let Some(after) = rest.strip_prefix("::") {
            let (last_hint, end) = after.split_at(after.find("}}")?);
            hint = if depth == 1 { last_hint.to_owned() } else { String::new() };
            rest = end;
        } else {
            let mut letters = rest.chars();
            term.push(letters.next()?);
            rest = letters.as_str();
        }
    }
    Some((term, hint, rest))
}
