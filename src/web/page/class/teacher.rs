//! A lesson on the teacher's screen, which may be a projector or a phone.

use maud::{Markup, html};
use qrcode::{Color, EcLevel, QrCode};

use crate::class::{Kind, Tally};
use crate::language::Language;
use crate::session::class::{Solution, TeacherStage, TeacherView};
use crate::text::whole_percent;
use crate::vocabulary::Entry;
use crate::web::command::Verb;
use crate::web::page::parts::{Button, meter, size_of, timer, words};
use crate::web::page::question;
use crate::web::query::pupils_link;

const MISSED_WORDS: usize = 8;

/// `urls` are where pupils find the server.
pub(in crate::web::page) fn page(view: &TeacherView, urls: &[String], lang: Language) -> Markup {
    let (heading, is_open) = (&view.heading, !matches!(view.stage, TeacherStage::Closed));
    let has_missed = matches!(&view.stage, TeacherStage::Over { missed, .. } if !missed.is_empty());
    html! {
        header.bar.desk {
            h1 tabindex="-1" dir="auto" { (lang.class_name(&heading.class)) }
            @for rule in lang.house_rules(view) { span.tag { (rule) } }
            @if is_open {
                span.count { (lang.lesson_progress(heading)) }
                span.tag.code { (lang.class_code()) " " (view.code.text()) }
            }
        }
        div.body.projector.graded tabindex="0" {
            div.front { (stage(view, urls, lang)) }
            @if !view.leaders.is_empty() { (leaders(view, lang)) }
        }
        div.actions.controls {
            button.button data-panel="pupils" { span.label { (lang.key_pupils()) } }
            button.button data-panel="report" { span.label { (lang.key_report()) } }
            @if is_open { button.button data-panel="options" { span.label { (lang.key_options()) } } }
            @if has_missed { (Button::new(Verb::PlayMissed, lang.key_play_missed())) }
            (Button::new(if is_open { Verb::Next } else { Verb::Open }, lang.next_step(view)).primary())
        }
    }
}

fn stage(view: &TeacherView, urls: &[String], lang: Language) -> Markup {
    let announced = |headline: String, details: String| {
        html! { div data-announce { p.clue.medium { (headline) } p.gloss { (details) } } }
    };
    html! {
        @if let Some(cheer) = lang.bingo_cheer(&view.cheered) { p.result.won data-announce { (cheer) } }
        @match &view.stage {
            TeacherStage::Closed => p.gloss { (lang.room_is_closed()) },
            TeacherStage::Lobby(names) => (lobby(view, names, urls, lang)),
            TeacherStage::Calling(name) => { (announced(lang.is_calling(name), String::new())) (timer(view.heading.timer)) }
            TeacherStage::Ask(clue) => {
                div data-announce { (question::clue(&clue.sentence, &clue.text, clue.direction, &view.heading.languages)) }
                (timer(view.heading.timer))
                (answers(view, lang))
            }
            TeacherStage::Reveal(solution, tally) => (revealed(view, solution, tally, lang)),
            TeacherStage::Marking(solution, tally) => { (revealed(view, solution, tally, lang)) p.aside { (lang.explain_marking()) } }
            TeacherStage::SecondChance => { (announced(lang.second_chance(), lang.explain_second_chance())) (answers(view, lang)) }
            TeacherStage::Testing => { (announced(lang.test(), lang.explain_class_test())) (answers(view, lang)) }
            TeacherStage::Over { missed, right } => (over(view, missed, *right, lang)),
        }
    }
}

fn lobby(view: &TeacherView, names: &[String], urls: &[String], lang: Language) -> Markup {
    let is_on_loopback = urls[0].starts_with("http://127.0.0.1:");
    let address = |url: &String| url.trim_start_matches("http://").to_owned();
    html! {
        div.invitation {
            @if !is_on_loopback { (qr(&pupils_link(&urls[0], &view.code), lang)) }
            div {
                p { @if is_on_loopback { (lang.only_this_computer()) } @else { (lang.scan_to_join()) } }
                p.address { (address(&urls[0])) }
                p.clue.large.letters { (view.code.text()) }
                p.aside { bdi { (view.heading.title) } }
            }
        }
        h2 { (lang.pupil_count(names.len())) }
        ul.names { @for name in names { li { bdi { (name) } } } }
        @if names.is_empty() {
            p.aside { (lang.if_nobody_arrives()) }
            @if urls.len() > 1 { p.aside { (lang.other_addresses(Vec::from_iter(urls[1..].iter().map(address)).join(", "))) } }
        }
    }
}

fn qr(link: &str, lang: Language) -> Markup {
    /// The light border that the standard asks for.
    const BORDER: usize = 4;
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return html! {} };
    let (width, side) = (code.width(), code.width() + 2 * BORDER);
    let dark = code.into_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark);
    let path: String =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % width + BORDER, at / width + BORDER)).collect();
    html! { svg.qr viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(lang.scan_to_join()) { path d=(path) {} } }
}

fn answers(view: &TeacherView, lang: Language) -> Markup {
    html! {
        div.answers {
            (meter(view.answered, view.answered, view.pupils))
            p.gloss { (lang.answers_so_far(view)) }
            p.aside { @if !view.awaited.is_empty() { (lang.waiting_for(view.awaited.join(", "))) } }
        }
    }
}

fn revealed(view: &TeacherView, solution: &Solution, tally: &Tally, lang: Language) -> Markup {
    let languages = &view.heading.languages;
    let language = languages.answer(solution.direction);
    html! {
        div data-announce {
            p.clue.solution.(size_of(solution.answer())) { (words(solution.answer(), language)) }
            p.gloss { (words(solution.clue(), languages.answer(solution.direction.opposite()))) }
        }
        div.answers {
            (meter(tally.right, tally.right, tally.answers))
            p.gloss { (lang.had_it_right(tally.right, tally.answers)) }
        }
        div.mistakes {
            @for mistake in &tally.mistakes {
                @let verb = if mistake.is_accepted { Verb::Reject } else { Verb::Accept };
                button.button role="checkbox" aria-checked=(mistake.is_accepted) data-do=(verb) data-text=(mistake.text) {
                    span.typed { (words(&mistake.text, language)) } " ×" (mistake.count)
                    small { @if mistake.is_accepted { "✓ " (lang.mistake_accepted()) } @else { (lang.key_accept()) "?" } }
                }
            }
        }
    }
}

fn leaders(view: &TeacherView, lang: Language) -> Markup {
    html! {
        ol.leaders {
            @for leader in &view.leaders {
                li.has-bingo[leader.place.is_some()] { bdi { (leader.name) } span { (lang.leaders_standing(leader)) } }
            }
        }
    }
}

fn over(view: &TeacherView, missed: &[Entry], right: f32, lang: Language) -> Markup {
    let languages = &view.heading.languages;
    html! {
        div data-announce {
            @if view.heading.kind != Kind::Test { p.clue.medium { (lang.bingo_count(view.bingos)) } }
            p.gloss { (lang.class_had_right(whole_percent(right))) }
        }
        @if !missed.is_empty() {
            h2 { (lang.words_to_go_over()) }
            ul.names {
                @for entry in missed.iter().take(MISSED_WORDS) {
                    li {
                        strong { (words(&entry.term, languages.term.as_ref())) } " "
                        (words(&entry.meaning, languages.meaning.as_ref()))
                    }
                }
            }
        }
    }
}
