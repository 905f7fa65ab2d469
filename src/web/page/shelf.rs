//! The choice of lists, and of one list's units.

use maud::{Markup, html};

use super::icons::{self, icon};
use super::parts::{Button, meter, title_bar, warning};
use crate::language::Language;
use crate::session::progress::UnitProgress;
use crate::session::remote::Units;
use crate::session::shelf::Offer;
use crate::web::command::Verb;

pub(super) fn lists(all: &[Offer], is_overridden: bool, lang: Language) -> Markup {
    html! {
        (title_bar(&lang.shelf(), Verb::Home, lang))
        div.body {
            @if is_overridden { (warning(&lang.shelf_is_overridden())) }
            (offers(all, lang))
            p.aside { (lang.lists_are_added_at_computer()) }
        }
    }
}

pub(super) fn offers(offers: &[Offer], lang: Language) -> Markup {
    html! {
        div.rows {
            @for (place, offer) in offers.iter().enumerate() {
                @let name = lang.source(&offer.source);
                div.pair {
                    (tick(Verb::TickList, place, offer.is_studied, html! { strong { bdi { (name) } } }))
                    button.more data-do=(Verb::OpenList) data-text=(place) {
                        span.unseen { (name) ": " } (lang.units()) (icon(icons::FORWARD))
                    }
                }
            }
        }
    }
}

pub(super) fn units(Units { list, units }: &Units, lang: Language) -> Markup {
    html! {
        (title_bar(&lang.source(&list.source), Verb::Shelf, lang))
        div.body {
            div.spread {
                p.aside { (lang.sides(list.settings.sides())) }
                button.chip data-do=(Verb::NextSides) { span.label { (lang.key_swap()) } }
            }
            div.rows {
                @for (place, unit) in units.iter().enumerate() {
                    (tick(Verb::TickUnit, place, list.is_ticked(&unit.unit), unit_lines(unit, lang)))
                }
            }
        }
        div.actions {
            (Button::new(Verb::TickAllUnits, lang.key_tick_all()))
            (Button::new(Verb::Home, lang.key_done()).primary())
        }
    }
}

pub(super) fn unit_lines(progress: &UnitProgress, lang: Language) -> Markup {
    let &UnitProgress { words, seen, known, .. } = progress;
    html! {
        strong { bdi { (lang.unit(&progress.unit)) } }
        (meter(known, seen, words))
        small { (lang.unit_counts(known, seen - known, words)) }
    }
}

fn tick(verb: Verb, place: usize, is_ticked: bool, lines: Markup) -> Markup {
    html! {
        button.row role="checkbox" aria-checked=(is_ticked) data-do=(verb) data-text=(place) {
            span.tick { @if is_ticked { (icon(icons::RIGHT)) } }
            span.lines { (lines) }
        }
    }
}
