//! `study --plain` and `study test --plain`: a line at a time, as text or as JSON.

mod events;

use std::sync::atomic::AtomicBool;

use anyhow::Result;

use super::args::StudyLines;
use super::driver::{self, Dialogue, Next, Output};
use super::lines::note;
use super::runtime::Runtime;
use crate::session::study::{Asked, Command, Feedback, Reply, Stage, StudySession, View};
use crate::session::{self, Learner};
use crate::speech;
use crate::study::Form;
use crate::vocabulary::{fold, hangul};
use events::{
    Event, tell_feedback, tell_new_word, tell_plan, tell_question, tell_retry, tell_revealed, tell_summary,
};

struct Lines<'a> {
    session: StudySession,
    learner: &'a Learner,
    /// Whether the stage has been told. A line that leaves it as it was does not have it told again.
    is_told: bool,
    /// The learner has yet to go through the meanings that a test has marked wrong.
    is_review_due: bool,
}

pub(super) fn play(session: StudySession, runtime: &Runtime, flags: &StudyLines) -> Result<()> {
    let out = Output::new(flags.mode.json, runtime);
    if let Some(load) = session.load() {
        tell_plan(load, out)?;
    }
    let is_review_due = flags.self_grade && session.view().is_test;
    let mut lines = Lines { is_review_due, session, learner: &runtime.learner, is_told: false };
    let played = driver::run(&mut lines, out, runtime);
    lines.session.leave();
    lines.session.wait_for_fit();
    played
}

impl Dialogue for Lines<'_> {
    fn show(&mut self, out: Output) -> Result<Next> {
        self.pass_game_over(out)?;
        if matches!(self.session.view().stage, Stage::Done(_)) && std::mem::take(&mut self.is_review_due) {
            self.apply(Command::Review { meanings_only: true }, out)?;
        }
        if !self.is_told {
            self.dictate(out)?;
        }
        let view = self.session.view();
        match &view.stage {
            _ if self.is_told => {}
            Stage::Meet { entry, .. } => tell_new_word(entry, out)?,
            Stage::Ask(asked) => tell_question(asked, view.boards.as_ref(), out)?,
            Stage::Reveal(revealed) => tell_revealed(revealed, out)?,
            Stage::Done(summary) => return tell_summary(summary, view.is_test, out).map(|()| Next::End),
            Stage::Brief(_) | Stage::GameOver { .. } | Stage::Copy { .. } | Stage::Compare(_) => {}
        }
        self.is_told = true;
        Ok(Next::Read)
    }

    fn take(&mut self, line: &str, out: Output) -> Result<()> {
        if self.take_for_hard_word(line.trim(), out)? {
            return Ok(());
        }
        let view = self.session.view();
        let command = match (line.trim(), &view.stage) {
            ("/undo", _) => return self.undo(out),
            (text, Stage::Reveal(_)) => match fold(&hangul::keys(text)).as_str() {
                "y" | "yes" => Command::Judge(true),
                "n" | "no" => Command::Judge(false),
                _ => {
                    note(&out.lang.say_yes_or_no());
                    return Ok(());
                }
            },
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

    fn undo(&mut self, out: Output) -> Result<()> {
        if !self.session.view().can_undo {
            note(&out.lang.nothing_to_undo(self.session.view().is_test));
            return Ok(());
        }
        self.is_told = false;
        if self.apply(Command::Undo, out)?.is_some() {
            out.tell(&Event::Undone, out.lang.undone())?;
        }
        Ok(())
    }

    /// Tells whether `line` is one of the commands that follow the miss of a hard word.
    fn take_for_hard_word(&mut self, line: &str, out: Output) -> Result<bool> {
        let feedback = self.session.view().feedback.as_ref();
        let Some(Feedback { can_suspend: true, entry, .. }) = feedback else { return Ok(false) };
        let (command, told) = match line.strip_prefix("/note ") {
            Some(text) => (Command::Note(text.to_owned()), out.lang.note_kept(&entry.term)),
            None if line == "/suspend" => (Command::Suspend, out.lang.word_suspended(&entry.term)),
            None => return Ok(false),
        };
        self.is_told = false;
        if self.apply(command, out)?.is_some() {
            note(&told);
        }
        Ok(true)
    }

    /// The question is asked again afterwards, as it may have changed.
    fn overrule(&mut self, out: Output) -> Result<()> {
        let Some(feedback) = self
            .session
            .view()
            .feedback
            .clone()
            .filter(|feedback| feedback.can_overrule || feedback.can_accept_for_good)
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
