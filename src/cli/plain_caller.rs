//! `bingo caller --plain`: Enter calls a word, and a number checks that card.

use anyhow::Result;

use super::driver::{self, Dialogue, Output};
use super::lines::{note, say};
use super::runtime::Runtime;
use crate::bingo::Mark;
use crate::language::Language;
use crate::session::caller::{CallerSession, CheckedCard, Command, Reply};

pub(super) fn play(mut session: CallerSession, runtime: &Runtime) -> Result<()> {
    note(&runtime.lang().plain_caller_commands());
    driver::run(&mut session, Output::new(false, runtime), runtime)
}

impl Dialogue for CallerSession {
    fn take(&mut self, line: &str, Output { lang, .. }: Output) -> Result<()> {
        let command = match line.trim() {
            "" => Command::CallWord,
            number => Command::Check(number.to_owned()),
        };
        let reply = self.apply(self.view().turn, command)?;
        let view = self.view();
        match (reply, view.card, view.word) {
            (Reply::Taken, Some(card), _) => tell_card(card, lang)?,
            (Reply::Taken, None, Some((first, Some(second)))) => {
                say(format!("{}. {first} = {second}", view.called))?
            }
            (Reply::AllCalled, ..) => say(lang.all_called())?,
            _ => note(&lang.card_refusal(reply).unwrap_or_default()),
        }
        Ok(())
    }
}

fn tell_card(CheckedCard { number, face, .. }: &CheckedCard, lang: Language) -> Result<()> {
    let describe = |cell| match face.mark(cell) {
        Mark::Open => face.content(cell).term().to_owned(),
        _ => format!("{}{}", face.content(cell).term(), lang.plain_marked()),
    };
    say(lang.card_lines(number, face.lines))?;
    Ok(say(lang.plain_rows(&face.grid.rows(describe)))?)
}
