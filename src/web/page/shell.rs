//! The document that every view is put into. It is given without a key, and holds nothing of the learner's.

use maud::{DOCTYPE, Markup, html};

use super::icons::{self, icon};
use super::parts::language_links;
use crate::class::{Code, MAX_LETTERS};
use crate::language::Language;

/// Whom the address is for.
pub(in crate::web) enum Door {
    /// With whether the server has a class that a stranger may be looking for.
    Owner {
        has_classes: bool,
    },
    Teacher,
    Pupil(Code),
}

pub(in crate::web) fn shell(door: &Door, lang: Language) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            (head(door))
            body {
                main #app {
                    p #status role="status" data-waiting=(lang.waiting_for_computer())
                        data-answer-waits=(lang.answer_is_waiting()) {}
                    p #notice role="status" data-outdated=(lang.outdated()) data-late=(lang.answer_was_late())
                        data-no-voice=(lang.phone_has_no_voice()) {}
                    div #view { noscript { p.warning { (lang.needs_script()) } } }
                    section #locked.hero hidden {
                        img src="icon.svg" alt="" width="72" height="72";
                        h1 { @if matches!(door, Door::Pupil(_)) { (lang.join_a_class()) } @else { "bingosweeper" } }
                        @match door {
                            Door::Pupil(code) => (join_form(code.text(), lang)),
                            Door::Owner { has_classes: true } => { (join_form("", lang)) strong { (lang.not_a_pupil()) } }
                            _ => {}
                        }
                        p #why hidden[matches!(door, Door::Pupil(_))] {}
                    }
                    (answer_form(lang))
                    dialog #panel aria-labelledby="panel-title" {}
                    p #announcer.unseen aria-live="polite" {}
                }
            }
        }
    }
}

fn head(door: &Door) -> Markup {
    html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content";
            meta name="color-scheme" content="light dark";
            meta name="theme-color" content="#f4f2ff" media="(prefers-color-scheme: light)";
            meta name="theme-color" content="#12111d" media="(prefers-color-scheme: dark)";
            meta name="mobile-web-app-capable" content="yes";
            // A browser's translation would answer the questions.
            meta name="google" content="notranslate";
            title { "bingosweeper" }
            link rel="icon" href="icon.svg";
            link rel="apple-touch-icon" href="icon.png";
            // Its start address names no class, and a home screen would use that.
            @if matches!(door, Door::Owner { .. }) { link rel="manifest" href="manifest.json"; }
            link rel="stylesheet" href="base.css";
            link rel="stylesheet" href="menus.css";
            link rel="stylesheet" href="study.css";
            link rel="stylesheet" href="class.css";
            script type="module" src="app.js" {}
        }
    }
}

/// No view replaces it, so the keyboard stays open from one question to the next.
fn answer_form(lang: Language) -> Markup {
    html! {
        form #answer hidden {
            input #field type="text" dir="auto" maxlength="1000" enterkeyhint="send" autocomplete="off"
                autocorrect="off" autocapitalize="none" spellcheck="false" writingsuggestions="false";
            button.round.primary aria-label=(lang.key_answer()) { (icon(icons::SEND)) }
        }
        input #spare.unseen tabindex="-1" aria-hidden="true" autocomplete="off";
    }
}

fn join_form(code: &str, lang: Language) -> Markup {
    html! {
        form #join data-unreachable=(lang.waiting_for_computer()) {
            label {
                (lang.class_code())
                input name="code" value=(code) required maxlength="12" autocomplete="off" autocorrect="off"
                    autocapitalize="characters" spellcheck="false";
            }
            label {
                (lang.your_name())
                input name="name" dir="auto" required maxlength=(2 * MAX_LETTERS) autocomplete="off" autocorrect="off"
                    spellcheck="false" enterkeyhint="go";
            }
            p #refusal role="alert" {}
            button.button.primary { (lang.key_join()) }
            div.spread { small { (lang.what_a_class_keeps()) } @if !code.is_empty() { (language_links(lang)) } }
        }
    }
}
