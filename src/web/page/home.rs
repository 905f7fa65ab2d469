//! The first page.

use maud::{Markup, html};

use super::icons::{self, icon};
use super::parts::{Button, language_links, warning};
use super::shelf;
use crate::language::Language;
use crate::session::remote::{Home, Today};
use crate::session::study::Outlook;
use crate::web::command::{ON_SCREEN, Verb};

/// The words of a test that fits a bus ride.
const SHORT_TEST: usize = 20;

/// With the name of a `pupil`, it is their homework.
pub(super) fn page(home: &Home, pupil: Option<&str>, lang: Language) -> Markup {
    html! {
        header.bar.brand {
            img src="icon.svg" alt="" width="32" height="32";
            h1 tabindex="-1" dir="auto" { (pupil.unwrap_or("bingosweeper")) }
            @if pupil.is_some() { (language_links(lang)) } @else { (language_buttons(lang)) }
        }
        div.body {
            @match home {
                Home::Welcome(offers) => {
                    section.hero { h2 { (lang.welcome()) } p { (lang.explain_welcome_on_phone()) } }
                    (shelf::offers(offers, lang))
                }
                Home::Today(today) => { (plan(today, lang)) (menu(today, lang)) }
                Home::Unreadable(error) => {
                    (warning(&lang.error_for_phone(error)))
                    @if pupil.is_none() { div.rows { (row(Verb::Shelf, None, icons::BOOKS, &lang.shelf(), "")) } }
                }
            }
        }
    }
}

fn language_buttons(lang: Language) -> Markup {
    html! {
        @for other in Language::ALL.into_iter().filter(|&other| other != lang) {
            button.chip data-do=(Verb::Language) data-text=(other.code()) lang=(other.code()) { (other.language_name()) }
        }
    }
}

fn plan(today: &Today, lang: Language) -> Markup {
    let Outlook { load, streak, test } = today.outlook;
    let is_done = load.due + load.new == 0;
    let figures =
        [(load.due, lang.stage_due()), (load.new, lang.stage_new()), (load.minutes as usize, lang.minutes())];
    let begin = if is_done { lang.study_more() } else { lang.begin_study() };
    html! {
        section.hero {
            div.spread {
                h2 { (lang.study_today()) }
                @if streak > 0 { span.streak { (icon(icons::FLAME)) (lang.streak_of(streak)) } }
            }
            @if is_done {
                p.finished { (icon(icons::STAR)) (lang.day_is_done()) }
            } @else {
                dl.figures { @for (figure, label) in figures { div { dt { (label) } dd { (figure) } } } }
            }
            @if let Some(test) = test { p.countdown { (icon(icons::FLAG)) (lang.countdown(test)) } }
            @if let Some(message) = lang.load_warning(load) { p { (message) } }
            (Button::new(Verb::Study, begin).with(ON_SCREEN).primary())
        }
        @for error in &today.unreadable { (warning(&lang.list_error_for_phone(error))) }
        @for message in today.course.lists.iter().filter_map(|list| lang.list_warning_for_phone(list)) {
            (warning(&message))
        }
    }
}

fn menu(today: &Today, lang: Language) -> Markup {
    let words = today.course.word_count();
    let (name, is_homework) = (lang.course_name(&today.course.lists), today.course.lists[0].is_homework());
    html! {
        @if is_homework { p.aside.centred { bdi { (name) } " · " (lang.word_count(words)) } }
        div.rows {
            @if !is_homework { (row(Verb::Shelf, None, icons::BOOKS, &lang.shelf(), &name)) }
            (row(Verb::Progress, None, icons::CHART, &lang.progress(), &lang.what_you_know()))
            @if words > SHORT_TEST {
                (row(Verb::Test, Some(SHORT_TEST), icons::PENCIL, &lang.short_test(), &lang.word_count(SHORT_TEST)))
            }
            (row(Verb::Test, None, icons::FLAG, &lang.whole_test(), &lang.word_count(words)))
        }
    }
}

fn row(verb: Verb, count: Option<usize>, drawing: &str, title: &str, details: &str) -> Markup {
    html! {
        button.row data-do=(verb) data-text=[count] {
            span.badge { (icon(drawing)) }
            span.lines { strong { (title) } small { (details) } }
            (icon(icons::FORWARD))
        }
    }
}
