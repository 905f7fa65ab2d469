//! `class report`.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::lines::{say, say_json};
use crate::language::Language;
use crate::session::class::{Count, Report};

#[derive(Serialize)]
struct Row<'a> {
    pupil: &'a str,
    term: &'a str,
    answers: usize,
    misses: usize,
}

pub(super) fn print(report: &Report, csv: bool, json: bool, lang: Language) -> Result<()> {
    if csv {
        return Ok(std::io::stdout().write_all(report.csv().as_bytes())?);
    }
    if !json {
        return Ok(summary(report, lang).into_iter().try_for_each(say)?);
    }
    report.rows().try_for_each(|(pupil, word, Count { answers, misses, .. })| {
        say_json(&Row { pupil: &pupil.name, term: &word.entry.term, answers, misses })
    })
}

/// Each figure stands with its name, which suits a screen reader and any width.
fn summary(report: &Report, lang: Language) -> Vec<String> {
    let title = format!("{} · {}", lang.class_name(&report.class), lang.pupil_count(report.pupils.len()));
    let mut lines = vec![title, lang.assignment_line(report), String::new()];
    for pupil in &report.pupils {
        let cells = lang.pupil_headings().into_iter().zip(lang.pupil_cells(pupil, report)).skip(1);
        let cells: Vec<String> = cells.map(|(heading, cell)| format!("{heading} {cell}")).collect();
        lines.push(format!("{}: {}", pupil.name, cells.join(" · ")));
    }
    lines.extend([String::new(), lang.hardest_words()]);
    for word in report.hardest() {
        let (entry, missed) = (&word.entry, lang.missed_by(word.missed_by, word.tried_by));
        let line = format!("{} = {}: {missed}  {}", entry.term, entry.meaning, lang.wrong_answers(word));
        lines.push(line.trim_end().to_owned());
    }
    if report.hardest().next().is_none() {
        lines.push(lang.no_word_missed());
    }
    lines
}
