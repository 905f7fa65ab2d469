//! Bingo line by line, for screen readers and for programs.

use anyhow::Result;
use serde::Serialize;

use super::words::WordJson;
use super::{note, parse, read_line, say, say_json};
use crate::bingo::{Level, Outcome, Side, WordId};
use crate::grid::Cell;
use crate::recall::{Grade, grade};
use crate::session::bingo::BingoSession;
use crate::session::lesson::{Event, Refusal};
use crate::store::Store;
use crate::text;

type Rows<'a> = Vec<Vec<WordJson<'a>>>;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Json<'a> {
    Deal {
        size: usize,
        seed: u64,
        board: Rows<'a>,
    },
    Prompt,
    Call {
        by: &'static str,
        term: &'a str,
        meaning: &'a str,
    },
    Rejected {
        text: &'a str,
        reason: Refusal,
        suggestion: Option<&'a str>,
    },
    Round {
        player_lines: usize,
        computer_lines: usize,
    },
    Find {
        term: &'a str,
    },
    Hint {
        cell: Option<[usize; 2]>,
        text: Option<String>,
    },
    Graded {
        grade: Grade,
        term: Option<&'a str>,
        meaning: &'a str,
    },
    End {
        result: &'static str,
        computer_board: Rows<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        missed: Option<Vec<WordJson<'a>>>,
    },
}

pub(super) fn play(session: BingoSession, store: &Store, json: bool) -> Result<()> {
    let mut plain = Plain { session, json, told: 0, aim: None };
    let mut input = std::io::stdin().lock();
    plain.tell_deal()?;
    loop {
        plain.tell_news()?;
        if let Some(Err(warning)) = &plain.session.record {
            store.warn(warning.clone());
        }
        for warning in &store.take_warnings() {
            note(warning);
        }
        if let Some(outcome) = plain.session.game().outcome() {
            return plain.tell_end(outcome);
        }
        plain.prompt()?;
        let Some(line) = read_line(&mut input)? else { return Ok(()) };
        plain.take(&line)?;
    }
}

struct Plain {
    session: BingoSession,
    json: bool,
    /// How many of the events have been printed.
    told: usize,
    /// The cell of this turn's last hint.
    aim: Option<Cell>,
}

impl Plain {
    fn take(&mut self, line: &str) -> Result<()> {
        let recall = self.session.setup.recall;
        match line.trim() {
            "" => {}
            "/board" if !self.json => self.tell_board(Side::Player)?,
            "/computer" if !self.json => self.tell_board(Side::Computer)?,
            "!" if recall => self.session.overrule(),
            entry if self.session.asked().is_some() => self.find(entry),
            entry if recall && entry.starts_with('?') => self.hint(entry[1..].trim()),
            _ => self.session.enter(line, self.aim.take()),
        }
        Ok(())
    }

    /// An unmarked cell by its number, by `ROW,COLUMN` or by its meaning.
    fn cell_named(&self, entry: &str) -> Option<Cell> {
        let board = self.session.game().board(Side::Player);
        let is_named = |cell: &Cell| {
            entry.parse() == Ok(board.grid().index(*cell) + 1)
                || parse::pair(entry) == Some((cell.row, cell.column))
        };
        let means = |cell: &Cell| {
            self.session
                .play()
                .word_at(Side::Player, *cell)
                .is_some_and(|word| grade::matches(entry, word.meaning()))
        };
        let asked = || self.session.asked().and_then(|word| board.find(word)).filter(means);
        board.unmarked().find(is_named).or_else(asked).or_else(|| board.unmarked().find(means))
    }

    fn find(&mut self, entry: &str) {
        match self.cell_named(entry) {
            None if !["-", "0"].contains(&entry) => note(&text::plain_no_such_cell()),
            cell => self.session.find(cell),
        }
    }

    fn hint(&mut self, entry: &str) {
        let first = self.session.game().board(Side::Player).unmarked().next();
        self.aim = if entry.is_empty() { self.aim.or(first) } else { self.cell_named(entry) };
        match self.aim {
            Some(cell) => self.session.hint(cell),
            None => note(&text::plain_no_such_cell()),
        }
    }

    fn word(&self, id: WordId) -> WordJson<'_> {
        let word = self.session.play().word(id);
        WordJson { term: self.session.shows_term(id).then(|| word.term()), meaning: word.meaning() }
    }

    fn rows(&self, side: Side) -> Rows<'_> {
        let game = self.session.game();
        game.board(side)
            .words()
            .chunks(game.rules().size())
            .map(|row| row.iter().map(|&id| self.word(id)).collect())
            .collect()
    }

    fn tell_deal(&self) -> Result<()> {
        let (size, seed, level) =
            (self.session.game().rules().size(), self.session.play().seed(), self.session.setup.level);
        if self.json {
            return say_json(&Json::Deal { size, seed, board: self.rows(Side::Player) });
        }
        say(format!(
            "{} {size}×{size}, {}, {}",
            text::bingo(),
            text::against(text::level(level)),
            text::seed(seed)
        ))?;
        let notes = [
            Some(text::plain_commands()),
            self.session.setup.recall.then(text::plain_recall_commands),
            (level == Level::Peeker).then(text::against_peeker),
        ];
        notes.into_iter().flatten().try_for_each(say)?;
        self.tell_board(Side::Player)
    }

    fn tell_board(&self, side: Side) -> Result<()> {
        let (game, session) = (self.session.game(), &self.session);
        let cell = |(&id, number): (&WordId, usize)| {
            let term = self.word(id).term.map_or_else(|| format!("{number}."), |term| format!("{term} ="));
            format!(
                "{term} {}{}",
                session.clue(id),
                if game.is_called(id) { text::plain_marked() } else { String::new() }
            )
        };
        let cells: Vec<String> = game.board(side).words().iter().zip(1..).map(cell).collect();
        say(if side == Side::Player { text::your_board() } else { text::computers_board() })?;
        Ok(cells
            .chunks(game.rules().size())
            .zip(1..)
            .try_for_each(|(row, number)| say(text::plain_row(number, row.join(" | "))))?)
    }

    fn prompt(&self) -> Result<()> {
        match self.session.asked() {
            _ if self.json => say_json(&Json::Prompt),
            Some(word) => Ok(say(text::plain_find(self.session.play().word(word).term()))?),
            None => Ok(say(text::your_word())?),
        }
    }

    fn tell_news(&mut self) -> Result<()> {
        let news = &self.session.events()[std::mem::replace(&mut self.told, self.session.events().len())..];
        for event in news {
            match event {
                _ if self.json => self.as_json(event).iter().try_for_each(say_json)?,
                &Event::Hinted { word } => say(text::hint_for(
                    self.session.clue(word),
                    self.session.hint_text(word).unwrap_or_default(),
                ))?,
                _ => self.session.describe(event).into_iter().try_for_each(say)?,
            }
        }
        Ok(())
    }

    fn as_json<'a>(&'a self, event: &'a Event) -> Option<Json<'a>> {
        let word = |id: WordId| self.session.play().word(id);
        Some(match *event {
            Event::Called { by_player, word: id } => Json::Call {
                by: if by_player { "player" } else { "computer" },
                term: word(id).term(),
                meaning: word(id).meaning(),
            },
            Event::Rejected { ref text, reason, ref suggestion, .. } => {
                Json::Rejected { text, reason, suggestion: suggestion.as_deref() }
            }
            Event::Round { player_lines, computer_lines, .. } => Json::Round { player_lines, computer_lines },
            Event::Asked { word: id } => Json::Find { term: word(id).term() },
            Event::Hinted { word: id } => {
                let cell = self.session.game().board(Side::Player).find(id).map(Cell::pair);
                Json::Hint { cell, text: self.session.hint_text(id) }
            }
            Event::Graded { word: id, grade } => {
                Json::Graded { grade, term: self.word(id).term, meaning: word(id).meaning() }
            }
            Event::Spelled { .. } | Event::Exchanged { .. } => return None,
        })
    }

    fn tell_end(&self, outcome: Outcome) -> Result<()> {
        let missed: Vec<WordJson> = self.session.missed().into_iter().map(|id| self.word(id)).collect();
        if self.json {
            let (result, missed) =
                (["win", "loss", "draw"][outcome as usize], self.session.setup.recall.then_some(missed));
            return say_json(&Json::End { result, computer_board: self.rows(Side::Computer), missed });
        }
        say(text::outcome(outcome))?;
        self.tell_board(Side::Computer)?;
        missed.iter().try_for_each(|word| say(text::missed_word(word.term.unwrap_or(""), word.meaning)))?;
        Ok(self.session.record.iter().flatten().try_for_each(|record| say(record.describe()))?)
    }
}
