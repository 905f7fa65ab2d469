//! A test to print, and its key.

use unicode_width::UnicodeWidthStr;

use super::html::{Key, escape, page};
use crate::language::Language;
use crate::session::study::SheetQuestion;
use crate::text::whole_clue;

/// A clue wider than this takes both columns.
const LONG_CLUE: usize = 70;

pub(crate) fn render(
    questions: &[SheetQuestion],
    title: &str,
    seed: u64,
    key: Key,
    lang: Language,
) -> String {
    let items = |with_answers: bool| -> String {
        let item = |(question, number): (&SheetQuestion, usize)| {
            let clue = whole_clue(&question.sentence, &question.clue);
            let class = if clue.width() > LONG_CLUE { " class=\"long\"" } else { "" };
            let answer = if with_answers { escape(&question.answer) } else { String::new() };
            format!("<li{class}><i>{number}.</i><span>{}</span><b>{answer}</b></li>\n", escape(&clue))
        };
        questions.iter().zip(1..).map(item).collect()
    };
    let section = |class: &str, heading: &str, note: &str, items: &str| {
        format!(
            "<section class=\"{class}\">\n<header><h2>{}</h2><span>{note}</span></header>\n<ol>\n{items}</ol>\n</section>\n",
            escape(heading)
        )
    };
    let test = section("test", title, &lang.name_and_score(questions.len()), &items(false));
    let answers = section("key", &lang.answer_key(title), &lang.seed(seed), &items(true));
    page(title, include_str!("sheet.css"), &key.body(test, answers), lang)
}
