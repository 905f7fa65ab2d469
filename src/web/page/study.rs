//! A day of study or a test: the bar above, the stage, and the buttons below.

use maud::{Markup, html};

use super::icons::{self, icon};
use super::parts::{Button, back, meter};
use super::{board, cards, end, feedback, question};
use crate::language::Language;
use crate::session::remote::Command;
use crate::session::study::{Sieve, Stage, Summary, View, WordCount};
use crate::web::command::{Verb, command};

/// With `is_graded`, the feedback is news.
pub(super) fn page(view: &View, is_graded: bool, lang: Language) -> Markup {
    let feedback = feedback::strip(view, is_graded, lang);
    html! {
        (bar(view, lang))
        div.body.lesson.has-board[view.boards.is_some()].graded[is_graded] tabindex="0" {
            @match &view.stage {
                Stage::Brief(load) => (cards::brief(*load, lang)),
                Stage::Meet { entry, place, count } => { (feedback) (cards::new_word(view, entry, &lang.new_word(place, count), lang)) }
                Stage::Compare(pair) => { (feedback) (cards::pair(view, pair, lang)) }
                Stage::Ask(asked) => { (board::boards(view, lang)) (feedback) (question::asked(view, asked, lang)) }
                Stage::Reveal(revealed) => { (board::boards(view, lang)) (question::revealed(view, revealed, lang)) }
                Stage::Copy { has_failed } => { (board::boards(view, lang)) (feedback::correction(view, *has_failed, lang)) }
                Stage::GameOver { outcome, record } => {
                    (end::result(view, *outcome, record.as_ref(), lang)) (board::boards(view, lang)) (feedback)
                }
                Stage::Done(summary) => (end::summary(view, summary, feedback, lang)),
            }
        }
        div.actions { @for button in buttons(view, lang).iter().filter(|button| is_taken(button, view)) { (button) } }
    }
}

fn bar(view: &View, lang: Language) -> Markup {
    let WordCount { done, begun, all } = view.words;
    html! {
        header.bar {
            (back(Verb::Home, lang))
            h1.unseen tabindex="-1" { @if view.is_test { (lang.test()) } @else { (lang.study()) } }
            (meter(done, begun, all))
            span.count role="img" aria-label=(lang.words_done(done, all)) { (done) "/" (all) }
            button.round data-do=(Verb::Undo) disabled[!view.can_undo] aria-label=(lang.key_take_back()) { (icon(icons::UNDO)) }
            button.round.sound data-sound aria-label=(lang.sound()) { (icon(icons::SOUND)) (icon(icons::MUTE)) }
        }
    }
}

fn is_taken(button: &Button, view: &View) -> bool {
    match command(button.verb, button.text.as_deref()) {
        Some(Command::InStudy(command)) => view.takes(&command),
        other => other.is_some(),
    }
}

/// Those that may have a place, with the main one last.
fn buttons(view: &View, lang: Language) -> Vec<Button> {
    let next = Button::new(Verb::Next, lang.key_next()).primary();
    let give_up = |label| Button::new(Verb::Answer, label).with("?");
    let mut buttons = vec![
        Button::new(Verb::Overrule, lang.key_overrule()),
        Button::new(Verb::AcceptForGood, lang.key_accept_for_good()),
        Button::new(Verb::Suspend, lang.key_suspend()),
    ];
    if view.sieve == Some(Sieve::On) {
        buttons.push(Button::new(Verb::Sieve, lang.key_sieve_off()).with(false));
    }
    buttons.extend(match &view.stage {
        Stage::Brief(_) => {
            vec![
                Button::new(Verb::Lighten, lang.key_lighten()),
                Button::new(Verb::Next, lang.key_begin()).primary(),
            ]
        }
        Stage::Meet { .. } => vec![Button::new(Verb::KnowIt, lang.key_know_it()).on('!'), next],
        Stage::Compare(_) | Stage::GameOver { .. } => vec![next],
        Stage::Ask(_) => vec![Button::new(Verb::Hint, lang.key_hint()), give_up(lang.key_give_up())],
        Stage::Reveal(_) => vec![
            Button::new(Verb::Judge, lang.key_did_not()).with(false).on('n'),
            Button::new(Verb::Judge, lang.key_meant_it()).with(true).on('y').primary(),
        ],
        Stage::Copy { has_failed: true } => vec![give_up(lang.skip_copy())],
        Stage::Copy { has_failed: false } => Vec::new(),
        Stage::Done(summary) => at_the_end(summary, lang),
    });
    buttons
}

fn at_the_end(summary: &Summary, lang: Language) -> Vec<Button> {
    vec![
        Button::new(Verb::Review, lang.key_review_answers()),
        Button::new(Verb::StudyMissed, lang.key_drill()),
        Button::new(Verb::More, lang.key_more(summary)),
        Button::new(Verb::Home, lang.key_done()).primary(),
    ]
}
