//! What a teacher opens over the lesson. Only that screen shows it, so it can stay off the projector.

use maud::{Markup, html};

use crate::class::Kind;
use crate::language::Language;
use crate::session::class::{CARD_SIZES, SHORT_TEST, Seat, TeacherStage, TeacherView};
use crate::web::command::Verb;
use crate::web::page::icons::{self, icon};

const TIMES: [Option<u32>; 6] = [None, Some(10), Some(15), Some(20), Some(30), Some(60)];

pub(super) fn panel(title: &str, content: Markup, lang: Language) -> Markup {
    html! {
        header.spread {
            h2 #panel-title { (title) }
            button.round data-close aria-label=(lang.key_close()) { (icon(icons::WRONG)) }
        }
        (content)
    }
}

pub(in crate::web) fn pupils(seats: &[Seat], view: &TeacherView, lang: Language) -> Markup {
    let is_open = !matches!(view.stage, TeacherStage::Closed);
    let content = html! {
        @if seats.is_empty() { p { (lang.no_pupils_yet()) } }
        @if is_open && seats.iter().any(|seat| !seat.is_here) {
            button.button data-do=(Verb::Release) { (lang.release_absent()) }
        }
        div.seats { @for seat in seats { (seat_row(seat, is_open, lang)) } }
        @if is_open { p.aside { (lang.explain_seats()) } }
    };
    panel(&lang.pupils(), content, lang)
}

fn seat_row(seat: &Seat, is_open: bool, lang: Language) -> Markup {
    let name = &seat.name;
    html! {
        div.chips role="group" aria-label=(name) {
            p { strong { bdi { (name) } } " " small { (lang.seat_state(seat)) } }
            @if seat.is_here { button.chip data-do=(Verb::Skip) data-pupil=(name) { (lang.skip_pupil()) } }
            button.chip data-do=(Verb::Rename) data-pupil=(name) data-ask=(lang.rename_pupil()) { (lang.rename_pupil()) }
            @if is_open { button.chip data-do=(Verb::Release) data-pupil=(name) { (lang.release_seat()) } }
            button.chip data-do=(Verb::Remove) data-pupil=(name) data-confirm=(lang.confirm_delete(name)) { (lang.remove_pupil()) }
        }
    }
}

pub(in crate::web) fn options(view: &TeacherView, lang: Language) -> Markup {
    let (rules, is_in_lobby) = (view.rules, matches!(view.stage, TeacherStage::Lobby(_)));
    let warning = view.is_under_way().then(|| lang.leaves_this_lesson());
    let content = html! {
        h3 { (lang.time_for_a_call()) }
        div.chips {
            @for seconds in TIMES {
                button.chip aria-pressed=(rules.seconds == seconds) data-do=(Verb::Seconds) data-text=[seconds] { (lang.time_for_call(seconds)) }
            }
        }
        div.rows {
            (switch(Verb::Lock, rules.is_locked, &lang.lock_the_room()))
            (switch(Verb::InTurn, rules.is_in_turn, &lang.pupils_call()))
            (switch(Verb::Automatic, rules.is_automatic, &lang.goes_on_alone()))
        }
        @if let (true, Kind::Bingo { size: dealt, .. }) = (is_in_lobby, view.heading.kind) {
            div.chips {
                @for size in CARD_SIZES {
                    button.chip aria-pressed=(size == dealt) data-do=(Verb::Size) data-text=(size) { (lang.card_size(size)) }
                }
                button.chip data-do=(Verb::Swap) { (lang.ask_for(view.heading.direction.opposite())) }
            }
        }
        div.chips {
            button.button data-do=(Verb::NewGame) data-confirm=[&warning] data-close { (lang.deal_new_game()) }
            button.button data-do=(Verb::Test) data-text=(SHORT_TEST) data-confirm=[&warning] data-close { (lang.give_test(SHORT_TEST)) }
            button.button data-do=(Verb::Test) data-confirm=[&warning] data-close { (lang.give_whole_test()) }
            button.button data-do=(Verb::Close) data-close { span.label { (lang.key_end_lesson()) } }
        }
        a href={ "?c=" (view.code.text()) } target="_blank" { (lang.play_too()) }
    };
    panel(&lang.lesson_options(), content, lang)
}

fn switch(verb: Verb, is_on: bool, label: &str) -> Markup {
    html! {
        button.row role="checkbox" aria-checked=(is_on) data-do=(verb) data-text=(!is_on) {
            span.tick { @if is_on { (icon(icons::RIGHT)) } }
            span.lines { (label) }
        }
    }
}
