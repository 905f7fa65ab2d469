//! Writes CSV for a spreadsheet, and knows it again.

pub(crate) const WORDS_HEADER: &str = "term,meaning,unit,reading,example,example translation,note";
/// It follows those, in a list that has any.
pub(crate) const SYNONYMS_HEADER: &str = ",synonyms";
pub(crate) const PROGRESS_HEADER: &str = "term,meaning,stage,answers,misses,last_answered,due";
/// The note of a word that is not studied.
pub(crate) const SUSPENDED: &str = "suspended";

/// The first line. It begins with a byte order mark, without which Excel misreads Korean.
pub(crate) fn header(names: &str) -> String {
    format!("\u{feff}{names}\r\n")
}

/// A leading apostrophe keeps a spreadsheet from running the text as a formula.
pub(crate) fn field(text: &str) -> String {
    format!("\"{}{}\"", if could_run(text) { "'" } else { "" }, text.replace('"', "\"\""))
}

/// The text that `field` was given.
pub(crate) fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|text| could_run(text)).unwrap_or(field)
}

/// Text that has an apostrophe of its own there gets another, so that the two can be told apart.
fn could_run(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}
