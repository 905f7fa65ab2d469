//! The loop of every line mode: say what there is to say, prompt, read a line, and hand it over.

use anyhow::Result;
use serde::Serialize;

use super::lines::{read_line, say, say_json};
use super::runtime::Runtime;
use crate::language::Language;

/// A session as it is played in lines.
pub(super) trait Dialogue {
    /// Says all that has not been said of the view, and tells whether a line is wanted.
    fn show(&mut self, _: Output) -> Result<Next> {
        Ok(Next::Read)
    }

    fn is_left_by(&self, _line: &str) -> bool {
        false
    }

    fn take(&mut self, line: &str, out: Output) -> Result<()>;
}

#[derive(PartialEq, Eq)]
pub(super) enum Next {
    Read,
    End,
}

/// Who is listening: a person, who gets prose in `lang`, or a program, which gets events.
#[derive(Clone, Copy)]
pub(super) struct Output {
    pub is_json: bool,
    pub lang: Language,
}

impl Output {
    pub fn new(is_json: bool, runtime: &Runtime) -> Self {
        Self { is_json, lang: runtime.lang() }
    }

    pub fn tell(self, event: &impl Serialize, prose: impl std::fmt::Display) -> Result<()> {
        if self.is_json { say_json(event) } else { Ok(say(prose)?) }
    }
}

/// Returns at the end of the session or of the input, or at a line that leaves.
pub(super) fn run(dialogue: &mut impl Dialogue, out: Output, runtime: &Runtime) -> Result<()> {
    while dialogue.show(out)? == Next::Read {
        runtime.learner.retry_saving();
        runtime.tell_warnings();
        if out.is_json {
            say(r#"{"event":"prompt"}"#)?;
        }
        let Some(line) = read_line(&mut std::io::stdin().lock())? else { break };
        if dialogue.is_left_by(&line) {
            break;
        }
        dialogue.take(&line, out)?;
    }
    Ok(())
}
