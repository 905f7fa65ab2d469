//! Progress as CSV for a spreadsheet.

use super::card::Stage;
use super::progress::Report;
use crate::csv::{self, field};

pub(crate) fn csv(report: &Report) -> String {
    let mut text = csv::header(csv::PROGRESS_HEADER);
    for (word, card) in &report.words {
        let stage = match Stage::of(card.as_ref(), report.today) {
            Stage::New => "new",
            Stage::Learning => "learning",
            Stage::Known => "known",
            Stage::Due => "due",
        };
        let history = match card {
            Some(card) => format!("{},{},{},{}", card.answers, card.misses, card.last_day, card.due_day),
            None => "0,0,,".to_owned(),
        };
        text += &format!("{},{},{stage},{history}\r\n", field(word.term()), field(word.meaning()));
    }
    text
}
