//! What came of the last answer.

use maud::{Markup, html};

use super::cards;
use super::icons::{self, icon};
use super::parts::{cut, marked, say_again, size_of, words};
use crate::language::Language;
use crate::session::study::{Feedback, View};
use crate::vocabulary::diff;
use crate::vocabulary::grade::Verdict;

/// It stands above the next question. Before a game's first call, the rules stand there.
pub(super) fn strip(view: &View, is_graded: bool, lang: Language) -> Markup {
    let Some(feedback) = &view.feedback else {
        let is_fresh = view.boards.as_ref().is_some_and(|boards| boards.calls == 0);
        return html! { @if is_fresh { p.aside.rules.roomy { (lang.game_rules()) } } };
    };
    html! {
        section.feedback.(tone(feedback)) data-announce[is_graded] {
            (verdict(feedback, lang))
            @if !feedback.is_asked_again {
                p.told { strong { (answer(view, feedback)) } " " span { "= " (clue(view, feedback)) } }
                (given(view, feedback, lang))
            }
            @if feedback.new_lines.computer > 0 { p.aside.roomy { (lang.computers_bingo()) } }
        }
    }
}

/// A miss that has to be copied takes the place of the question, so that it cannot be taken for a right answer.
pub(super) fn correction(view: &View, has_failed: bool, lang: Language) -> Markup {
    let Some(feedback) = &view.feedback else { return html! {} };
    let entry = &feedback.entry;
    html! {
        section.card.question.correction.(tone(feedback)) data-announce {
            div.spread { div.inline { (verdict(feedback, lang)) (given(view, feedback, lang)) } (say_again(lang)) }
            p.clue.(size_of(entry.answer(feedback.direction))) { (answer(view, feedback)) }
            @if !entry.reading.is_empty() { p.aside { (entry.reading) } }
            p.gloss { (clue(view, feedback)) }
            @if has_failed { p.retry { (lang.copy_differs_on_phone()) } }
            @if !feedback.note.is_empty() { p.hint { (lang.your_note(&feedback.note)) } }
            (cards::example(view, entry))
            @if feedback.can_suspend && feedback.note.is_empty() { p.hint.roomy { (lang.hard_advice_on_phone()) } }
            (cards::note_form(view, lang))
        }
    }
}

fn tone(feedback: &Feedback) -> &'static str {
    match feedback.verdict {
        Verdict::Right => "right",
        _ if feedback.is_meeting => "new",
        _ => "wrong",
    }
}

fn verdict(feedback: &Feedback, lang: Language) -> Markup {
    let drawing = match feedback.verdict {
        Verdict::Right => icons::RIGHT,
        _ if feedback.is_meeting => icons::PLUS,
        _ => icons::WRONG,
    };
    html! {
        p.verdict { (icon(drawing)) (lang.verdict(feedback)) }
        @if feedback.new_lines.player > 0 { p.bingo { (lang.your_bingo()) } }
    }
}

fn compare(feedback: &Feedback) -> [diff::Marked; 2] {
    let given = if feedback.verdict == Verdict::Right { "" } else { &feedback.given };
    diff::compare(given, feedback.entry.answer(feedback.direction))
}

fn answer(view: &View, feedback: &Feedback) -> Markup {
    let [_, answer] = compare(feedback);
    words(marked(&answer), view.languages.answer(feedback.direction))
}

fn clue(view: &View, feedback: &Feedback) -> Markup {
    words(feedback.entry.clue(feedback.direction), view.languages.answer(feedback.direction.opposite()))
}

fn given(view: &View, feedback: &Feedback, lang: Language) -> Markup {
    let [given, _] = compare(feedback);
    html! {
        @if !given.is_empty() {
            p.given {
                (lang.you_gave()) (words(marked(&given), view.languages.answer(feedback.direction)))
                @if let Some(means) = &feedback.given_means { " = " (cut(means, None)) }
            }
        }
    }
}
