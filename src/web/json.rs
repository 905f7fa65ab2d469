//! A view as a program gets it. It is the same in every language.

use serde::Serialize;

use crate::session::Turn;
use crate::session::remote::{self, Home, Page};
use crate::session::study::{self, Asked, Summary};
use crate::study::Load;
use crate::study::question::Retry;
use crate::text;
use crate::vocabulary::Entry;
use crate::vocabulary::grade::Verdict;

#[derive(Serialize)]
pub(super) struct View<'a> {
    #[serde(flatten)]
    stage: Stage<'a>,
    turn: Turn,
    feedback: Option<Feedback<'a>>,
}

#[derive(Serialize)]
#[serde(tag = "stage", rename_all = "snake_case")]
enum Stage<'a> {
    Home { due: usize, new: usize },
    Meet { term: &'a str, meaning: &'a str },
    Ask { clue: String, choices: Option<&'a [String]>, hint: Option<&'a str>, retry: Option<&'a str> },
    GameOver { player_lines: usize, computer_lines: usize },
    Done { asked: usize, right: usize, asked_today: usize, right_today: usize },
    // Only the page asks for these.
    Shelf,
    Units,
    Progress,
    Brief,
    Compare,
    Reveal,
    Copy,
}

#[derive(Serialize)]
struct Feedback<'a> {
    verdict: Verdict,
    term: Option<&'a str>,
    meaning: Option<&'a str>,
}

impl<'a> View<'a> {
    pub fn of(view: &remote::View<'a>) -> Self {
        let (stage, feedback) = match view.page {
            Page::Home(home) => (at_home(home), None),
            Page::Shelf { .. } => (Stage::Shelf, None),
            Page::Units(_) => (Stage::Units, None),
            Page::Progress(_) => (Stage::Progress, None),
            Page::Study(session) => {
                (in_study(session.view()), session.view().feedback.as_ref().map(feedback))
            }
        };
        Self { stage, turn: view.turn, feedback }
    }
}

fn at_home(home: &Home) -> Stage<'_> {
    let Load { due, new, .. } =
        if let Home::Today(today) = home { today.outlook.load } else { Load::default() };
    Stage::Home { due, new }
}

fn in_study(view: &study::View) -> Stage<'_> {
    match &view.stage {
        study::Stage::Meet { entry: Entry { term, meaning, .. }, .. } => Stage::Meet { term, meaning },
        study::Stage::Ask(asked) => question(asked),
        study::Stage::GameOver { .. } => {
            let lines = view.boards.as_ref().map(|boards| (boards.player.lines, boards.computer.lines));
            let (player_lines, computer_lines) = lines.unwrap_or_default();
            Stage::GameOver { player_lines, computer_lines }
        }
        &study::Stage::Done(Summary { asked, right, asked_today, right_today, .. }) => {
            Stage::Done { asked, right, asked_today, right_today }
        }
        study::Stage::Brief(_) => Stage::Brief,
        study::Stage::Compare(_) => Stage::Compare,
        study::Stage::Reveal(_) => Stage::Reveal,
        study::Stage::Copy { .. } => Stage::Copy,
    }
}

fn question(asked: &Asked) -> Stage<'_> {
    Stage::Ask {
        clue: text::whole_clue(&asked.sentence, &asked.clue),
        choices: Some(&asked.choices[..]).filter(|choices| !choices.is_empty()),
        hint: asked.hint.as_deref(),
        retry: asked.retry.map(|retry| if retry == Retry::Synonym { "synonym" } else { "near" }),
    }
}

fn feedback(feedback: &study::Feedback) -> Feedback<'_> {
    let entry = (!feedback.is_asked_again).then_some(&feedback.entry);
    Feedback {
        verdict: feedback.verdict,
        term: entry.map(|entry| entry.term.as_str()),
        meaning: entry.map(|entry| entry.meaning.as_str()),
    }
}
