//! The document that every view is put into. It is given without a key, and holds nothing of the learner's.

use maud::{DOCTYPE, Markup, html};

use super::icons::{self, icon};
use crate::language::Language;

pub(in crate::web) fn shell(lang: Language) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            (head())
            body {
                main #app {
                    p #status role="status" data-waiting=(lang.waiting_for_computer())
                        data-answer-waits=(lang.answer_is_waiting()) {}
                    p #notice role="status" data-outdated=(lang.outdated()) data-no-voice=(lang.phone_has_no_voice()) {}
                    div #view { noscript { p.warning { (lang.needs_script()) } } }
                    section #locked.hero hidden {
                        img src="icon.svg" alt="" width="72" height="72";
                        h1 { "bingosweeper" }
                        p #why {}
                    }
                    (answer_form(lang))
                    p #announcer.unseen aria-live="polite" {}
                }
            }
        }
    }
}

fn head() -> Markup {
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
            link rel="manifest" href="manifest.json";
            link rel="stylesheet" href="base.css";
            link rel="stylesheet" href="menus.css";
            link rel="stylesheet" href="study.css";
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
