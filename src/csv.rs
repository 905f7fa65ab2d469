//! Writes CSV for a spreadsheet.

/// The first line. It begins with a byte order mark, without which Excel misreads Korean.
pub(crate) fn header(names: &str) -> String {
    format!("\u{feff}{names}\r\n")
}

/// A leading apostrophe keeps a spreadsheet from running the text as a formula.
pub(crate) fn field(text: &str) -> String {
    let could_run = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("\"{}{}\"", if could_run { "'" } else { "" }, text.replace('"', "\"\""))
}
