//! `study --plain` and `study test --plain`: a line at a time, as text or as JSON.

use anyhow::Result;
use serde::Serialize;

use super::lines::{filled, note, read_line, say, say_json};
use super::runtime::Runtime;
use crate::bingo::Side;
use crate::language::Language;
use crate::session::study::{Asked, Boards, Command, Feedback, Reply, Stage, StudySession, Summary};
use crate::study::question::Retry;
use crate::text;
use crate::vocabulary::Entry;
use crate::vocabulary::grade::Verdict;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Event<'a> {
    Plan { due: usize, new: usize },
    Meet { term: &'a str, meaning: &'a str, reading: Option<&'a str>, example: Option<&'a str> },
    Deal { size: usize, board: Vec<Vec<&'a str>> },
    Ask { kind: &'a str, clue: &'a str, choices: Option<&'a [String]>, by: Option<&'a str> },
    Prompt,
    Graded { verdict: Verdict, term: Option<&'a str>, meaning: Option<&'a str>, synonym: bool },
    Overruled { term: &'a str },
    End { result: &'a str, player_lines: usize, computer_lines: usize },
    Done { asked: usize, right: usize, asked_today: usize, right_today: usize },
}

struct Lines<'a> {
    session: StudySession,
    runtime: &'a Runtime,
    is_json: bool,
}

pub(super) fn play(session: StudySession, runtime: &Runtime, is_json: bool) -> Result<()> {
    let lang = runtime.lang();
    let mut lines = Lines { session, runtime, is_json };
    if let Some((due, new)) = lines.session.plan() {
        lines.tell(
            &Event::Plan { due, new },
            format!("{}\n{}", lang.plan(due, new), lang.plain_study_commands()),
        )?;
    }
    while lines.show(lang)? && lines.take_answer(lang)? {}
    lines.session.wait_for_fit();
    Ok(())
}

impl Lines<'_> {
    fn tell(&self, event: &Event, prose: String) -> Result<()> {
        if self.is_json { say_json(event) } else { Ok(say(prose)?) }
    }

    /// Says all up to the next prompt, and tells whether there is one.
    fn show(&mut self, lang: Language) -> Result<bool> {
        let view = self.session.view();
        match (&view.stage, &view.boards) {
            (Stage::Meet { entry, .. }, _) => self.meet(entry, lang)?,
            (Stage::Ask(question), game) => self.ask(question, game.as_ref(), lang)?,
            (Stage::GameOver { outcome, .. }, Some(game)) => {
                let (player_lines, computer_lines) = (game.player.lines, game.computer.lines);
                let (outcome, turn) = (*outcome, view.turn);
                self.session.apply(turn, Command::Next)?;
                let end = Event::End { result: outcome.name(), player_lines, computer_lines };
                self.tell(
                    &end,
                    format!("{} {}", lang.outcome(outcome), lang.lines_each(player_lines, computer_lines)),
                )?;
                if let Err(error) = self.runtime.learner.bingo_record() {
                    note(&lang.score_error(&error));
                }
                return self.show(lang);
            }
            (Stage::Done(summary), _) => return self.done(summary, view.is_test, lang).map(|()| false),
            (Stage::GameOver { .. }, None) => return Ok(false),
        }
        Ok(true)
    }

    fn meet(&self, entry: &Entry, lang: Language) -> Result<()> {
        let Entry { term, meaning, reading, example, .. } = entry;
        let event = Event::Meet { term, meaning, reading: filled(reading), example: filled(example) };
        self.tell(&event, lang.plain_meet(text::whole_entry(entry)))
    }

    fn ask(&self, question: &Asked, game: Option<&Boards>, lang: Language) -> Result<()> {
        if let Some(Boards { player: board, .. }) = game.filter(|game| game.calls == 0) {
            let rows = board.grid.rows(|cell| board.content(cell).as_str());
            let prose: Vec<String> =
                rows.iter().zip(1..).map(|(row, number)| lang.plain_row(number, row.join(" | "))).collect();
            self.tell(&Event::Deal { size: board.grid.width, board: rows }, prose.join("\n"))?;
        }
        let choices = Some(&question.choices[..]).filter(|choices| !choices.is_empty());
        let kind = if choices.is_some() { "choose" } else { "type" };
        let event = Event::Ask { kind, clue: &question.clue, choices, by: question.by.map(Side::name) };
        self.tell(&event, lang.plain_question(question))
    }

    /// Reads lines until one moves the session on. At the end of input it is `false`.
    fn take_answer(&mut self, lang: Language) -> Result<bool> {
        loop {
            self.runtime.tell_warnings();
            if self.is_json {
                say_json(&Event::Prompt)?;
            }
            let Some(line) = read_line(&mut std::io::stdin().lock())? else { return Ok(false) };
            if self.take_line(line.trim(), lang)? {
                return Ok(true);
            }
        }
    }

    fn take_line(&mut self, line: &str, lang: Language) -> Result<bool> {
        let view = self.session.view();
        let command = match (line, &view.stage) {
            ("!!", _) => return self.overrule(view.feedback.clone(), lang),
            ("!", Stage::Meet { .. }) => Command::KnowIt,
            (_, Stage::Meet { .. }) => Command::Next,
            _ => Command::Answer(line.to_owned()),
        };
        match self.session.apply(view.turn, command)? {
            Reply::Taken => return Ok(true),
            Reply::Graded => return self.graded(lang).map(|()| true),
            Reply::NoSuchChoice => note(&lang.no_such_choice()),
            Reply::Retry(retry) => {
                let event = Event::Graded {
                    verdict: Verdict::Near,
                    term: None,
                    meaning: None,
                    synonym: retry == Retry::Synonym,
                };
                self.tell(&event, lang.retry(retry))?;
            }
        }
        Ok(false)
    }

    fn graded(&self, lang: Language) -> Result<()> {
        let Some(feedback) = &self.session.view().feedback else { return Ok(()) };
        let Entry { term, meaning, .. } = &feedback.entry;
        let event = Event::Graded {
            verdict: feedback.verdict,
            term: Some(term),
            meaning: Some(meaning),
            synonym: false,
        };
        self.tell(&event, lang.plain_feedback(feedback))
    }

    /// The question is asked again afterwards, as it may have changed.
    fn overrule(&mut self, feedback: Option<Feedback>, lang: Language) -> Result<bool> {
        let Some(feedback) = feedback.filter(|feedback| feedback.can_overrule) else {
            note(&lang.nothing_to_overrule());
            return Ok(false);
        };
        self.session.apply(self.session.view().turn, Command::Overrule)?;
        self.tell(&Event::Overruled { term: &feedback.entry.term }, lang.wording_accepted(&feedback.given))?;
        Ok(true)
    }

    fn done(&self, summary: &Summary, is_test: bool, lang: Language) -> Result<()> {
        let &Summary { asked, right, asked_today, right_today, .. } = summary;
        let mut prose = lang.study_summary(summary, is_test);
        prose.extend(summary.missed.iter().map(|(entry, _)| lang.missed_meaning(text::whole_entry(entry))));
        self.tell(&Event::Done { asked, right, asked_today, right_today }, prose.join("\n"))
    }
}
