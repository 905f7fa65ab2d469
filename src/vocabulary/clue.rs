//! What may be shown of a word whose answer is secret.

/// `clue` with `~` wherever `answer` stands in it as a word, unless that is all there is.
pub(crate) fn blank_out(answer: &str, clue: &str) -> String {
    let mut blanked = clue.to_owned();
    if answer.len() >= clue.len() {
        return blanked;
    }
    let lower = clue.to_ascii_lowercase();
    let is_letter = |letter: char| letter.is_ascii_alphanumeric();
    for (start, found) in lower.rmatch_indices(&answer.to_ascii_lowercase()) {
        let end = start + found.len();
        if !lower[..start].ends_with(is_letter) && !lower[end..].starts_with(is_letter) {
            blanked.replace_range(start..end, "~");
        }
    }
    blanked
}

/// The first letter, and a blank for each of the others.
pub(crate) fn first_hint(answer: &str) -> String {
    let first = answer.find(char::is_alphanumeric);
    let mask = |(at, letter): (usize, char)| {
        if Some(at) != first && letter.is_alphanumeric() { '_' } else { letter }
    };
    answer.char_indices().map(mask).collect()
}
