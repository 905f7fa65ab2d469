//! The report, for a teacher in a browser.

use maud::{Markup, html};

use super::panels::panel;
use crate::language::Language;
use crate::session::class::{Count, Grasp, Report};
use crate::text::sign_of;

/// The hardest. A spreadsheet is the place for more.
const COLUMNS: usize = 60;

pub(in crate::web) fn report(report: &Report, lang: Language) -> Markup {
    let content = html! {
        p { (lang.assignment_line(report)) }
        @if report.pupils.is_empty() { p { (lang.no_pupils_yet()) } } @else { (table(report, lang)) }
        h3 { (lang.hardest_words()) }
        @if report.hardest().next().is_none() { p { (lang.no_word_missed()) } }
        ul.entries {
            @for word in report.hardest() {
                li {
                    strong { bdi { (word.entry.term) } } " = " bdi { (word.entry.meaning) }
                    p.aside { (lang.missed_by(word.missed_by, word.tried_by)) " " bdi { (lang.wrong_answers(word)) } }
                }
            }
        }
        p.aside { (lang.about_report_screen()) }
    };
    panel(&lang.class_report(), content, lang)
}

fn table(report: &Report, lang: Language) -> Markup {
    html! {
        div.scroller tabindex="0" role="region" aria-label=(lang.pupils()) {
            table {
                tr {
                    @for heading in lang.pupil_headings() { th scope="col" { (heading) } }
                    @for word in report.words.iter().take(COLUMNS) { th.upright scope="col" { bdi { (word.entry.term) } } }
                }
                @for pupil in &report.pupils {
                    @let [name, figures @ ..] = lang.pupil_cells(pupil, report);
                    tr {
                        th scope="row" { bdi { (name) } }
                        @for figure in figures { td { (figure) } }
                        @for &count in pupil.counts.iter().take(COLUMNS) { td.sign.(tone(count)) { (sign_of(count)) } }
                    }
                }
            }
        }
        p.aside { (lang.report_signs()) }
    }
}

fn tone(count: Count) -> &'static str {
    match count.grasp() {
        Grasp::Unasked => "unasked",
        Grasp::AlwaysRight => "right",
        Grasp::RightAfterMiss => "new",
        Grasp::Missed => "wrong",
    }
}
