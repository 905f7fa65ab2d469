//! Progress as CSV for a spreadsheet.

use super::{Progress, Stage};
use crate::bingo::Word;
use crate::calendar::date_of;

/// It begins with a byte order mark, without which Excel misreads Korean.
pub(crate) fn csv(words: &[Word], progress: &Progress, today: i32) -> String {
    let mut csv = String::from("\u{feff}term,meaning,stage,answers,misses,last_answered,due\r\n");
    for word in words {
        let stage = stage_name(progress.stage(word, today));
        let history = progress.card(word).map(|card| {
            format!("{},{},{},{}", card.answers, card.misses, date_of(card.last_day), date_of(card.due_day))
        });
        csv += &format!(
            "{},{},{stage},{}\r\n",
            field(word.term()),
            field(word.meaning()),
            history.as_deref().unwrap_or("0,0,,")
        );
    }
    csv
}

fn stage_name(stage: Stage) -> &'static str {
    ["new", "learning", "known", "due"][stage as usize]
}

/// A leading apostrophe keeps a spreadsheet from running the text as a formula.
fn field(text: &str) -> String {
    let could_run = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("\"{}{}\"", if could_run { "'" } else { "" }, text.replace('"', "\"\""))
}
