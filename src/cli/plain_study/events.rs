//! What a day of study tells a program, and a person in its place.

use std::ops::Not;

use anyhow::Result;
use serde::Serialize;

use crate::bingo::Side;
use crate::cli::driver::Output;
use crate::cli::lines::filled;
use crate::session::study::{Asked, Boards, Feedback, Revealed, Summary};
use crate::study::Form;
use crate::study::Load;
use crate::study::question::Retry;
use crate::text;
use crate::vocabulary::Entry;
use crate::vocabulary::grade::{Slip, Verdict};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub(super) enum Event<'a> {
    Plan {
        due: usize,
        new: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        minutes: Option<u32>,
        #[serde(flatten)]
        backlog: Option<Backlog>,
    },
    Meet {
        term: &'a str,
        meaning: &'a str,
        reading: Option<&'a str>,
        example: Option<&'a str>,
    },
    Deal {
        size: usize,
        board: Vec<Vec<&'a str>>,
    },
    Ask {
        kind: &'a str,
        form: Form,
        clue: &'a str,
        choices: Option<&'a [String]>,
        by: Option<&'a str>,
    },
    Graded {
        verdict: Verdict,
        term: Option<&'a str>,
        meaning: Option<&'a str>,
        synonym: bool,
        near: Option<Slip>,
        #[serde(skip_serializing_if = "Not::not")]
        hard: bool,
    },
    Reveal {
        term: &'a str,
        meaning: &'a str,
    },
    Overruled {
        term: &'a str,
    },
    Undone,
    End {
        result: &'a str,
        player_lines: usize,
        computer_lines: usize,
    },
    Done {
        asked: usize,
        right: usize,
        claimed: usize,
        asked_today: usize,
        right_today: usize,
    },
}

#[derive(Serialize)]
pub(super) struct Backlog {
    waiting: usize,
    days_to_catch_up: usize,
}

/// An ordinary day has only the fields that it has always had.
pub(super) fn tell_plan(load: Load, out: Output) -> Result<()> {
    let Load { due, new, waiting, days_to_catch_up, .. } = load;
    let minutes = (load.is_timed || load.is_swollen).then_some(load.minutes);
    let backlog = (waiting > 0).then_some(Backlog { waiting, days_to_catch_up });
    let prose = format!("{}\n{}", out.lang.plain_plan(load), out.lang.plain_study_commands());
    out.tell(&Event::Plan { due, new, minutes, backlog }, prose)
}

pub(super) fn tell_new_word(entry: &Entry, out: Output) -> Result<()> {
    let Entry { term, meaning, reading, example, .. } = entry;
    let event = Event::Meet { term, meaning, reading: filled(reading), example: filled(example) };
    out.tell(&event, out.lang.plain_meet(text::whole_entry(entry)))
}

/// The first question of a game comes after its board.
pub(super) fn tell_question(asked: &Asked, boards: Option<&Boards>, out: Output) -> Result<()> {
    if let Some(Boards { player, calls: 0, .. }) = boards {
        let board = player.grid.rows(|cell| player.content(cell).as_str());
        let prose = out.lang.plain_rows(&board);
        out.tell(&Event::Deal { size: player.grid.width, board }, prose)?;
    }
    let choices = Some(&asked.choices[..]).filter(|choices| !choices.is_empty());
    let kind = if choices.is_some() { "choose" } else { "type" };
    let clue = &text::whole_clue(&asked.sentence, &asked.clue);
    let event = Event::Ask { kind, form: asked.form, clue, choices, by: asked.by.map(Side::name) };
    out.tell(&event, out.lang.plain_question(asked))
}

pub(super) fn tell_retry(retry: Retry, out: Output) -> Result<()> {
    let near = if let Retry::Near(slip) = retry { Some(slip) } else { None };
    let event = Event::Graded {
        verdict: Verdict::Near,
        term: None,
        meaning: None,
        synonym: near.is_none(),
        near,
        hard: false,
    };
    out.tell(&event, out.lang.retry(retry))
}

pub(super) fn tell_revealed(revealed: &Revealed, out: Output) -> Result<()> {
    let Entry { term, meaning, .. } = &revealed.entry;
    out.tell(&Event::Reveal { term, meaning }, out.lang.plain_reveal(revealed))
}

pub(super) fn tell_feedback(feedback: &Feedback, out: Output) -> Result<()> {
    let Entry { term, meaning, .. } = &feedback.entry;
    let event = Event::Graded {
        verdict: feedback.verdict,
        term: Some(term),
        meaning: Some(meaning),
        synonym: false,
        near: None,
        hard: feedback.is_hard,
    };
    out.tell(&event, out.lang.plain_feedback(feedback))
}

pub(super) fn tell_summary(summary: &Summary, is_test: bool, out: Output) -> Result<()> {
    let &Summary { asked, right, claimed, asked_today, right_today, .. } = summary;
    let mut prose = out.lang.study_summary(summary, is_test);
    prose.extend(summary.missed.iter().map(|(entry, _)| out.lang.missed_meaning(text::whole_entry(entry))));
    out.tell(&Event::Done { asked, right, claimed, asked_today, right_today }, prose.join("\n"))
}
