//! A lesson on a pupil's phone.

use maud::{Markup, html};

use crate::class::Kind;
use crate::language::Language;
use crate::session::class::{Clue, Correction, PupilStage, PupilView, Wait};
use crate::vocabulary::grade::Verdict;
use crate::vocabulary::{Languages, diff};
use crate::web::command::Verb;
use crate::web::page::icons::{self, icon};
use crate::web::page::parts::{Button, language_links, marked, meter, size_of, timer, words};
use crate::web::page::{board, question};

pub(in crate::web::page) fn page(view: &PupilView, lang: Language) -> Markup {
    let languages = &view.heading.languages;
    html! {
        (bar(view, lang))
        div.body.lesson.graded.has-board[view.card.is_some()] tabindex="0" {
            @match &view.stage {
                PupilStage::Lobby => { (waiting(&lang.you_are_in(&view.name), &lang.wait_for_teacher())) (card(view, lang)) }
                PupilStage::Call => { (card(view, lang)) (prompt(view, &lang.your_turn_to_call(), html! { p { (lang.tap_a_cell()) } })) }
                PupilStage::Ask(clue) => { (card(view, lang)) (asked(view, &lang.type_side(clue.direction), clue)) }
                PupilStage::Wait(wait) => { (card(view, lang)) (wait_for(view, wait, lang)) }
                PupilStage::Reveal(revealed) => { (card(view, lang)) (reveal(view, revealed, lang)) }
                PupilStage::SecondChance { clue, left, last } => {
                    (card(view, lang))
                    @if let Some(last) = last { (strip(view, last, lang)) } @else { p.aside.roomy { (lang.explain_second_chance()) } }
                    (asked(view, &lang.chances_left(left), clue))
                }
                PupilStage::Over { score, corrections } => {
                    (result(view, *score, lang))
                    (card(view, lang))
                    @if !corrections.is_empty() { (to_go_over(corrections, languages, lang)) }
                    p.aside { (lang.keep_this_page()) }
                }
            }
        }
        div.actions {
            @match view.stage {
                PupilStage::Ask(_) | PupilStage::SecondChance { .. } => (Button::new(Verb::Answer, lang.key_give_up()).with("?")),
                PupilStage::Over { .. } => (Button::new(Verb::Home, lang.go_to_homework())),
                _ => {}
            }
        }
    }
}

/// While there is neither a lesson nor anything to study.
pub(in crate::web::page) fn nothing(name: &str, lang: Language) -> Markup {
    html! {
        header.bar.brand { h1 tabindex="-1" dir="auto" { (name) } (language_links(lang)) }
        div.body { section.hero.centred { p { (lang.nothing_yet()) } } }
    }
}

fn bar(view: &PupilView, lang: Language) -> Markup {
    let (number, all) = (view.heading.number, view.heading.words);
    html! {
        header.bar.seat {
            h1 tabindex="-1" dir="auto" { (view.name) }
            @if matches!(view.stage, PupilStage::Lobby) {
                (language_links(lang))
            } @else {
                (meter(number, number, all))
                span.count { (number) "/" (all) }
            }
        }
    }
}

fn card(view: &PupilView, lang: Language) -> Markup {
    let (Some(card), Kind::Bingo { size, goal }) = (&view.card, view.heading.kind) else { return html! {} };
    let language = view.heading.languages.answer(view.heading.direction.opposite());
    html! {
        section.game {
            div.score {
                p { strong { (icon(icons::STAR)) (lang.lines_of_goal(card.lines, goal)) } }
                @if view.place.is_some() { p.bingo { (lang.bingo_shout()) } }
            }
            div.board.{ "side-" (size) } role="group" aria-label=(lang.your_bingo_board()) {
                @for cell in card.grid.cells() {
                    @let place = board::Place { cell, is_current: view.current == Some(cell), can_point: view.choices.contains(&cell) };
                    (board::cell(card, place, language, lang))
                }
            }
        }
    }
}

fn prompt(view: &PupilView, title: &str, content: Markup) -> Markup {
    html! { section.card.question data-announce { h2.eyebrow { (title) } (content) (timer(view.heading.timer)) } }
}

fn asked(view: &PupilView, title: &str, clue: &Clue) -> Markup {
    prompt(view, title, question::clue(&clue.sentence, &clue.text, clue.direction, &view.heading.languages))
}

fn waiting(headline: &str, details: &str) -> Markup {
    html! { section.result data-announce { h2 { (headline) } small { (details) } } }
}

fn wait_for(view: &PupilView, wait: &Wait, lang: Language) -> Markup {
    match wait {
        Wait::Reveal(given) => {
            let given = if given.is_empty() { lang.key_give_up() } else { given.clone() };
            let content =
                html! { p.clue.(size_of(&given)) { bdi { (given) } } p.aside { (lang.wait_for_reveal()) } };
            prompt(view, &lang.answer_is_in(), content)
        }
        Wait::Caller(name) => waiting(&lang.is_calling(name), ""),
        Wait::Others(last) => html! {
            @if let Some(last) = last { (strip(view, last, lang)) }
            (waiting(&lang.you_have_finished(), &lang.wait_for_others()))
        },
    }
}

fn tone(correction: &Correction) -> &'static str {
    match correction.verdict {
        Some(Verdict::Right) => "right",
        Some(_) => "wrong",
        None => "new",
    }
}

fn verdict(view: &PupilView, correction: &Correction, lang: Language) -> Markup {
    let (drawing, words) = match (correction.verdict, &correction.given) {
        (None, _) => (icons::PLUS, lang.you_were_not_here()),
        (_, None) => (icons::WRONG, lang.you_gave_no_answer()),
        (Some(Verdict::Right), _) => (icons::RIGHT, lang.verdict_right()),
        (Some(Verdict::Near), _) => (icons::WRONG, lang.verdict_near()),
        (Some(Verdict::Wrong), _) => (icons::WRONG, lang.verdict_wrong()),
    };
    html! {
        p.verdict { (icon(drawing)) (words) }
        @if view.is_new_bingo {
            p.bingo { (lang.bingo_shout()) @if let Some(place) = view.place { " " (lang.place(place)) } }
        } @else if view.is_new_line {
            p.bingo { (lang.new_line()) }
        }
    }
}

/// The answer, its clue, and a wrong answer. The letters that differ stand out.
fn sides(correction: &Correction, languages: &Languages, lang: Language) -> [Markup; 3] {
    let (solution, is_right) = (&correction.solution, correction.verdict == Some(Verdict::Right));
    let wrong = if is_right { None } else { correction.given.as_deref() };
    let [given, answer] = diff::compare(wrong.unwrap_or_default(), solution.answer());
    let language = languages.answer(solution.direction);
    [
        words(marked(&answer), language),
        words(solution.clue(), languages.answer(solution.direction.opposite())),
        html! { @if !given.is_empty() { p.given { (lang.you_gave()) (words(marked(&given), language)) } } },
    ]
}

fn reveal(view: &PupilView, correction: &Correction, lang: Language) -> Markup {
    let [answer, clue, given] = sides(correction, &view.heading.languages, lang);
    html! {
        section.card.question.correction.(tone(correction)) data-announce {
            div.inline { (verdict(view, correction, lang)) (given) }
            p.clue.(size_of(correction.solution.answer())) { (answer) }
            p.gloss { (clue) }
        }
    }
}

/// It stands above the next question.
fn strip(view: &PupilView, correction: &Correction, lang: Language) -> Markup {
    let [answer, clue, given] = sides(correction, &view.heading.languages, lang);
    html! {
        section.feedback.(tone(correction)) data-announce {
            (verdict(view, correction, lang))
            p.told { strong { (answer) } " = " (clue) }
            (given)
        }
    }
}

fn result(view: &PupilView, score: usize, lang: Language) -> Markup {
    let score = lang.your_score(score, view.heading.words);
    html! {
        section.result.won[view.place.is_some()] data-announce {
            @match view.place {
                Some(place) => { h2 { (lang.bingo_shout()) " " (lang.place(place)) } small { (score) } }
                None if view.card.is_some() => { h2 { (lang.well_played()) } small { (score) } }
                None => h2 { (score) },
            }
        }
    }
}

fn to_go_over(corrections: &[Correction], languages: &Languages, lang: Language) -> Markup {
    html! {
        section.card {
            h2 { (lang.words_to_go_over()) }
            ul.entries {
                @for [answer, clue, given] in corrections.iter().map(|correction| sides(correction, languages, lang)) {
                    li { strong { (answer) } " = " (clue) (given) }
                }
            }
        }
    }
}
