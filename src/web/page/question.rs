//! The open question, and an answer that the learner has to judge.

use maud::{Markup, html};

use super::parts::{say_again, size_of, words};
use crate::language::Language;
use crate::session::study::{Asked, Revealed, View};
use crate::study::Form;
use crate::vocabulary::{Direction, Languages};
use crate::web::command::Verb;

pub(super) fn asked(view: &View, asked: &Asked, lang: Language) -> Markup {
    let title = if asked.is_in_sieve { lang.do_you_know_this() } else { lang.question_title(asked) };
    html! {
        section.card.question data-announce {
            h2.eyebrow { (title) @if asked.can_point { span.roomy { " · " (lang.tap_another_cell()) } } }
            @if asked.form == Form::Listen {
                div.listen {
                    (say_again(lang))
                    p { (lang.type_what_you_hear()) }
                    button.chip data-mute { (lang.cannot_listen_now()) }
                }
            }
            (clue(&asked.sentence, &asked.clue, asked.direction(), &view.languages))
            @if !asked.reading.is_empty() { p.aside { (asked.reading) } }
            @if let Some(hint) = &asked.hint { p.hint.letters { (lang.first_letter(hint)) } }
            @if let Some(retry) = asked.retry { p.retry { (lang.retry(retry)) } }
        }
        @if !asked.choices.is_empty() { (choices(view, asked)) }
    }
}

/// `sentence` has a gap, or is empty.
pub(super) fn clue(sentence: &str, text: &str, direction: Direction, languages: &Languages) -> Markup {
    let clue = words(text, languages.answer(direction.opposite()));
    html! {
        @if !sentence.is_empty() {
            p.clue.sentence { (words(sentence, languages.term.as_ref())) }
            p.gloss { (clue) }
        } @else if !text.is_empty() {
            p.clue.(size_of(text)) { (clue) }
        }
    }
}

fn choices(view: &View, asked: &Asked) -> Markup {
    let is_long = asked.choices.iter().any(|choice| size_of(choice) == "small");
    html! {
        div.choices.long[is_long] {
            @for (choice, number) in asked.choices.iter().zip(1..) {
                button.choice data-do=(Verb::Answer) data-text=(number) data-key=(number) data-announce {
                    kbd { (number) } " " (words(choice, view.languages.answer(asked.direction())))
                }
            }
        }
    }
}

pub(super) fn revealed(view: &View, revealed: &Revealed, lang: Language) -> Markup {
    let Revealed { entry, direction, given, left, .. } = revealed;
    let (clue, language) = (entry.clue(*direction), view.languages.answer(*direction));
    html! {
        section.card.question data-announce {
            h2.eyebrow { (lang.did_you_mean()) @if *left > 0 { " · " (lang.more_to_judge(left)) } }
            p.clue.(size_of(clue)) { (words(clue, view.languages.answer(direction.opposite()))) }
            p { span.aside { (lang.you_gave()) } strong { (words(given, language)) } }
            p { span.aside { (lang.the_list_has()) } strong { (words(entry.answer(*direction), language)) } }
            @if !entry.example.is_empty() { p.example.roomy { (words(&entry.example, view.languages.term.as_ref())) } }
        }
    }
}
