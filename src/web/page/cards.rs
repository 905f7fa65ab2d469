//! What stands on a card: a new word, two words side by side, or the brief of a day.

use maud::{Markup, html};

use super::icons::{self, icon};
use super::parts::{marked, say_again, size_of, words};
use crate::language::Language;
use crate::session::study::{Sieve, View};
use crate::study::Load;
use crate::text;
use crate::vocabulary::{Entry, diff};
use crate::web::command::Verb;

pub(super) fn new_word(view: &View, entry: &Entry, title: &str, lang: Language) -> Markup {
    html! {
        section.card.word {
            h2.eyebrow data-announce { (title) }
            (whole(view, entry, html! { (entry.term) }))
            (say_again(lang))
            (note_form(view, lang))
        }
        @if view.sieve == Some(Sieve::Offered) {
            div.spread {
                p.aside { (lang.offer_sieve_on_phone()) }
                button.chip data-do=(Verb::Sieve) data-text="true" { span.label { (lang.key_sieve_on()) } }
            }
        } @else {
            p.aside.centred { (lang.meet_advice()) }
        }
    }
}

/// The letters in which the two terms differ stand out.
pub(super) fn pair(view: &View, pair: &[Entry; 2], lang: Language) -> Markup {
    let terms = diff::compare(&pair[0].term, &pair[1].term);
    html! {
        h2.warning.centred data-announce { (lang.mixed_up().trim()) }
        @for (entry, term) in pair.iter().zip(&terms) { section.card.word.half { (whole(view, entry, marked(term))) } }
        p.aside.centred { (lang.compare_advice()) }
    }
}

pub(super) fn brief(load: Load, lang: Language) -> Markup {
    html! {
        section.card.word data-announce {
            @if load.is_swollen {
                h2.clue.medium { (lang.long_day()) }
            } @else {
                h2.clue.medium { (lang.catching_up()) }
                p.gloss { (lang.plan(load.due, load.new)) " " (lang.takes_about(load.minutes)) }
            }
            p { (lang.load_warning(load).unwrap_or_default()) }
            @if load.is_swollen { p.aside { (lang.explain_long_day_on_phone()) } }
        }
    }
}

fn whole(view: &View, entry: &Entry, term: Markup) -> Markup {
    let languages = &view.languages;
    html! {
        div.entry data-announce {
            p.term.(size_of(&entry.term)) { (words(term, languages.term.as_ref())) }
            @if !entry.reading.is_empty() { p.aside { (entry.reading) } }
            p.meaning.(size_of(&entry.meaning)) { (words(&entry.meaning, languages.meaning.as_ref())) }
            @if !entry.synonyms.is_empty() { p.aside { (words(text::synonyms(entry), languages.term.as_ref())) } }
            (example(view, entry))
        }
    }
}

pub(super) fn example(view: &View, entry: &Entry) -> Markup {
    html! {
        @if !entry.example.is_empty() { p.example { (words(&entry.example, view.languages.term.as_ref())) } }
        @if !entry.translation.is_empty() { p.aside { (words(&entry.translation, view.languages.meaning.as_ref())) } }
    }
}

pub(super) fn note_form(view: &View, lang: Language) -> Markup {
    let Some(note) = &view.note else { return html! {} };
    html! {
        details.note {
            summary { (icon(icons::PENCIL)) span.label { (lang.key_note()) } }
            form data-do=(Verb::Note) {
                input name="text" value=(note.text) maxlength="1000" autocomplete="off" aria-label=(lang.explain_note());
                button.chip { span.label { (lang.key_keep()) } }
            }
        }
    }
}
