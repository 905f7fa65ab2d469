//! `study --plain` and `study test --plain`: a line at a time, as text or as JSON.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use serde::Serialize;

use super::driver::{self, Dialogue, Next, Output};
use super::lines::{filled, note};
use super::runtime::Runtime;
use crate::bingo::Side;
use crate::session::study::{Asked, Boards, Command, Feedback, Reply, Stage, StudySession, Summary, View};
use crate::session::{self, Learner};
use crate::study::Form;
use crate::study::question::Retry;
use crate::vocabulary::Entry;
use crate::vocabulary::grade::{Slip, Verdict};
use crate::{speech, text};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Event<'a> {
    Plan {
        due: usize,
        new: usize,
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
    },
    Overruled {
        term: &'a str,
    },
    End {
        result: &'a str,
        player_lines: usize,
        computer_lines: usize,
    },
    Done {
        asked: usize,
        right: usize,
        asked_today: usize,
        right_today: usize,
    },
}

struct Lines<'a> {
    session: StudySession,
    learner: &'a Learner,
    /// Whether the stage has been told. A line that leaves it as it was does not have it told again.
    is_told: bool,
}

pub(super) fn play(session: StudySession, runtime: &Runtime, is_json: bool) -> Result<()> {
    let out = Output::new(is_json, runtime);
    if let Some((due, new)) = session.plan() {
        out.tell(
            &Event::Plan { due, new },
            format!("{}\n{}", out.lang.plan(due, new), out.lang.plain_study_commands()),
        )?;
    }
    let mut lines = Lines { session, learner: &runtime.learner, is_told: false };
    let played = driver::run(&mut lines, out, runtime);
    lines.session.leave();
    lines.session.wait_for_fit();
    played
}

impl Dialogue for Lines<'_> {
    fn show(&mut self, out: Output) -> Result<Next> {
        self.pass_game_over(out)?;
        if !self.is_told {
            self.dictate(out)?;
        }
        let view = self.session.view();
        match &view.stage {
            _ if self.is_told => {}
            Stage::Meet { entry, .. } => tell_new_word(entry, out)?,
            Stage::Ask(asked) => tell_question(asked, view.boards.as_ref(), out)?,
            Stage::Done(summary) => return tell_summary(summary, view.is_test, out).map(|()| Next::End),
            Stage::GameOver { .. } => {}
        }
        self.is_told = true;
        Ok(Next::Read)
    }

    fn take(&mut self, line: &str, out: Output) -> Result<()> {
        let view = self.session.view();
        let command = match (line.trim(), &view.stage) {
            ("!!", _) => return self.overrule(out),
            ("/say", Stage::Ask(Asked { form: Form::Listen, .. })) => return self.dictate(out),
            ("!", Stage::Meet { .. }) => Command::KnowIt,
            (_, Stage::Meet { .. }) => Command::Next,
            (text, _) => Command::Answer(text.to_owned()),
        };
        let reply = self.apply(command, out)?;
        self.is_told = matches!(reply, Some(Reply::Retry(_) | Reply::NoSuchChoice));
        match (reply, &self.session.view().feedback) {
            (Some(Reply::Graded), Some(feedback)) => tell_feedback(feedback, out)?,
            (Some(Reply::Retry(retry)), _) => tell_retry(retry, out)?,
            (Some(Reply::NoSuchChoice), _) => note(&out.lang.no_such_choice()),
            _ => {}
        }
        Ok(())
    }
}

impl Lines<'_> {
    /// `None`, with a note, if another copy has gone on meanwhile.
    fn apply(&mut self, command: Command, out: Output) -> Result<Option<Reply>> {
        match self.session.apply(self.session.view().turn, command) {
            Ok(reply) => Ok(Some(reply)),
            Err(session::Error::Outdated) => {
                note(&out.lang.outdated());
                Ok(None)
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Speaks the open question, if it is a dictation. If the voice fails, the word is asked in another form.
    fn dictate(&mut self, out: Output) -> Result<()> {
        let View { stage: Stage::Ask(Asked { form: Form::Listen, .. }), utterance: Some(utterance), .. } =
            self.session.view()
        else {
            return Ok(());
        };
        if let Err(error) = speech::say(utterance, &AtomicBool::new(false)) {
            note(&out.lang.speech_error(&error));
            self.session.set_voice(false)?;
            self.is_told = false;
        }
        Ok(())
    }

    /// The end of a game is told, and waits for no line.
    fn pass_game_over(&mut self, out: Output) -> Result<()> {
        let View { stage: Stage::GameOver { outcome, .. }, boards: Some(boards), .. } = self.session.view()
        else {
            return Ok(());
        };
        let (outcome, player_lines, computer_lines) = (*outcome, boards.player.lines, boards.computer.lines);
        self.apply(Command::Next, out)?;
        let prose =
            format!("{} {}", out.lang.outcome(outcome), out.lang.lines_each(player_lines, computer_lines));
        out.tell(&Event::End { result: outcome.name(), player_lines, computer_lines }, prose)?;
        if let Err(error) = self.learner.bingo_record() {
            note(&out.lang.score_error(&error));
        }
        Ok(())
    }

    /// The question is asked again afterwards, as it may have changed.
    fn overrule(&mut self, out: Output) -> Result<()> {
        let Some(feedback) = self.session.view().feedback.clone().filter(|feedback| feedback.can_overrule)
        else {
            note(&out.lang.nothing_to_overrule());
            return Ok(());
        };
        self.is_told = false;
        if self.apply(Command::Overrule, out)?.is_some() && self.apply(Command::AcceptForGood, out)?.is_some()
        {
            out.tell(
                &Event::Overruled { term: &feedback.entry.term },
                out.lang.wording_accepted(&feedback.given),
            )?;
        }
        Ok(())
    }
}

fn tell_new_word(entry: &Entry, out: Output) -> Result<()> {
    let Entry { term, meaning, reading, example, .. } = entry;
    let event = Event::Meet { term, meaning, reading: filled(reading), example: filled(example) };
    out.tell(&event, out.lang.plain_meet(text::whole_entry(entry)))
}

/// The first question of a game comes after its board.
fn tell_question(asked: &Asked, boards: Option<&Boards>, out: Output) -> Result<()> {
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

fn tell_retry(retry: Retry, out: Output) -> Result<()> {
    let near = if let Retry::Near(slip) = retry { Some(slip) } else { None };
    let event =
        Event::Graded { verdict: Verdict::Near, term: None, meaning: None, synonym: near.is_none(), near };
    out.tell(&event, out.lang.retry(retry))
}

fn tell_feedback(feedback: &Feedback, out: Output) -> Result<()> {
    let Entry { term, meaning, .. } = &feedback.entry;
    let event = Event::Graded {
        verdict: feedback.verdict,
        term: Some(term),
        meaning: Some(meaning),
        synonym: false,
        near: None,
    };
    out.tell(&event, out.lang.plain_feedback(feedback))
}

fn tell_summary(summary: &Summary, is_test: bool, out: Output) -> Result<()> {
    let &Summary { asked, right, asked_today, right_today, .. } = summary;
    let mut prose = out.lang.study_summary(summary, is_test);
    prose.extend(summary.missed.iter().map(|(entry, _)| out.lang.missed_meaning(text::whole_entry(entry))));
    out.tell(&Event::Done { asked, right, asked_today, right_today }, prose.join("\n"))
}
