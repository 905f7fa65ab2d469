//! How well each list is known.

use maud::{Markup, html};

use super::parts::{cut, title_bar};
use super::shelf::unit_lines;
use crate::calendar::Day;
use crate::language::Language;
use crate::session::progress::Progress;
use crate::study::Stage;
use crate::web::command::Verb;

const HARDEST_SHOWN: usize = 10;
/// Of the chart, in which a day is 1 wide.
const CHART_HEIGHT: usize = 100;

pub(super) fn page(lists: &[Progress], lang: Language) -> Markup {
    html! {
        (title_bar(&lang.progress(), Verb::Home, lang))
        div.body tabindex="0" { @for progress in lists { (list(progress, lang)) } }
    }
}

fn list(progress: &Progress, lang: Language) -> Markup {
    let stages = [
        (Stage::Known, lang.stage_known()),
        (Stage::Learning, lang.stage_learning()),
        (Stage::Due, lang.stage_due()),
        (Stage::New, lang.stage_new()),
    ];
    html! {
        section.hero {
            h2 { bdi { (lang.source(&progress.source)) } }
            dl.figures { @for (stage, label) in stages { div { dt { (label) } dd { (progress.report.count(stage)) } } } }
            @if let Some((day, share)) = progress.readiness {
                p { (lang.readiness(lang.short_day(day), (share * 100.0).round())) }
            }
        }
        section.card { h3 { (lang.answers_by_day(progress.streak)) } (chart(&progress.days, lang)) }
        section.card { h3 { (lang.hardest_words()) } (hardest(progress, lang)) }
        section.card {
            h3 { (lang.units()) }
            ul.entries { @for unit in &progress.units { li.lines { (unit_lines(unit, lang)) } } }
        }
    }
}

fn chart(days: &[(Day, usize)], lang: Language) -> Markup {
    let most = days.iter().map(|&(_, answers)| answers).max().unwrap_or(0);
    let studied = days.iter().filter(|&&(_, answers)| answers > 0).count();
    html! {
        svg.chart viewBox={ "0 0 " (days.len()) " " (CHART_HEIGHT) } preserveAspectRatio="none" aria-hidden="true" {
            @for (place, &(_, answers)) in days.iter().enumerate() {
                // A day with none keeps a stub, so that the days can be counted.
                @let height = (answers * CHART_HEIGHT / most.max(1)).max(3);
                rect.none[answers == 0] x=(place) y=(CHART_HEIGHT - height) width="0.7" height=(height) {}
            }
        }
        p.aside { (lang.days_studied(studied, days.len(), most)) }
    }
}

fn hardest(progress: &Progress, lang: Language) -> Markup {
    let hardest = progress.report.hardest();
    html! {
        @if hardest.is_empty() { p.aside { (lang.no_misses_yet()) } }
        ul.entries {
            @for (word, card) in hardest.iter().take(HARDEST_SHOWN) {
                li.lines {
                    strong { (cut(word.term(), None)) }
                    span { (cut(word.meaning(), None)) }
                    small { (lang.missed_of(card.misses, card.answers)) }
                }
            }
        }
    }
}
