//! The end of a game, of a day and of a test.

use maud::{Markup, html};

use super::icons::{self, icon};
use super::parts::{warning, words};
use crate::bingo::{Mark, Outcome};
use crate::language::Language;
use crate::session::score;
use crate::session::study::{Boards, Summary, View};

pub(super) fn result(
    view: &View,
    outcome: Outcome,
    record: Option<&Result<score::Record, score::Error>>,
    lang: Language,
) -> Markup {
    let Some(Boards { player, computer, .. }) = &view.boards else { return html! {} };
    let is_full = player.cells.iter().all(|&(_, mark)| mark == Mark::InLine);
    html! {
        section.result.won[outcome == Outcome::Win] data-announce {
            h2 { (lang.outcome(outcome)) }
            p { @if is_full { (lang.perfect_game()) } @else { (lang.lines_each(player.lines, computer.lines)) } }
            @if let Some(Ok(record)) = record { small { (lang.your_record(lang.record(*record))) } }
        }
        @if let Some(Err(_)) = record { (warning(&lang.game_is_not_recorded())) }
    }
}

/// `feedback` is that of the last answer.
pub(super) fn summary(view: &View, summary: &Summary, feedback: Markup, lang: Language) -> Markup {
    let lines = lang.study_summary(summary, view.is_test);
    let has_star = !view.is_test || summary.missed.is_empty();
    html! {
        (feedback)
        section.hero.centred data-announce {
            span.medal { (icon(if has_star { icons::STAR } else { icons::FLAG })) }
            h2 { (lines[0]) }
            @for line in &lines[1..] { p { (line) } }
        }
        @if !summary.missed.is_empty() {
            section.card {
                h3 { (lang.missed_title()) " · " (summary.missed.len()) }
                ul.entries {
                    @for (entry, given) in &summary.missed {
                        li.lines {
                            strong { (words(&entry.term, view.languages.term.as_ref())) }
                            span { (words(&entry.meaning, view.languages.meaning.as_ref())) }
                            @if !given.is_empty() { small { (lang.you_gave()) (words(given, None)) } }
                        }
                    }
                }
            }
        }
    }
}
