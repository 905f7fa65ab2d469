//! Bingo line by line, for screen readers and for programs.

use anyhow::Result;
use serde::Serialize;

use super::driver::{self, Dialogue, Next, Output};
use super::lines::{note, say, say_json};
use super::parse;
use super::runtime::Runtime;
use crate::bingo::{Face, Level, Mark, Outcome};
use crate::grid::Cell;
use crate::language::Language;
use crate::session::bingo::{Aim, BingoSession, Command, News, Refusal, Shown, View};
use crate::study::Grade;

#[derive(Serialize)]
struct WordJson<'a> {
    term: Option<&'a str>,
    meaning: &'a str,
}

type Rows<'a> = Vec<Vec<WordJson<'a>>>;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Json<'a> {
    Deal {
        size: usize,
        seed: u64,
        board: Rows<'a>,
    },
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
        text: Option<&'a str>,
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

pub(super) fn play(session: BingoSession, runtime: &Runtime, is_json: bool) -> Result<()> {
    let out = Output::new(is_json, runtime);
    let score_error = runtime.learner.bingo_record().err();
    if let Some(error) = &score_error {
        note(&out.lang.score_error(error));
    }
    tell_deal(session.view(), out)?;
    driver::run(
        &mut Lines { session, told: 0, aim: None, has_told_score_error: score_error.is_some() },
        out,
        runtime,
    )
}

struct Lines {
    session: BingoSession,
    /// How much of the log has been printed.
    told: usize,
    /// The cell of this turn's last hint.
    aim: Option<Cell>,
    has_told_score_error: bool,
}

impl Dialogue for Lines {
    fn show(&mut self, out: Output) -> Result<Next> {
        let view = self.session.view();
        for news in &view.log[self.told..] {
            tell_news(news, out)?;
        }
        self.told = view.log.len();
        if !self.has_told_score_error
            && let Some(Err(error)) = &view.record
        {
            note(&out.lang.score_error(error));
        }
        match (view.outcome, &view.asked) {
            (Some(outcome), _) => return tell_end(view, outcome, out).map(|()| Next::End),
            _ if out.is_json => {}
            (_, Some(term)) => say(out.lang.plain_find(term))?,
            (_, None) => say(out.lang.your_word())?,
        }
        Ok(Next::Read)
    }

    fn take(&mut self, line: &str, Output { is_json, lang }: Output) -> Result<()> {
        let view = self.session.view();
        let turn = view.turn;
        let command = match line.trim() {
            "" => return Ok(()),
            "/board" if !is_json => return tell_board(lang.your_board(), &view.boards.player, lang),
            "/computer" if !is_json => {
                return tell_board(lang.computers_board(), &view.boards.computer, lang);
            }
            "!" if view.setup.is_recall => Some(Command::Overrule),
            entry if view.asked.is_some() => self.find(entry),
            entry if view.setup.is_recall && entry.starts_with('?') => self.hint(entry[1..].trim()),
            _ => Some(Command::Enter {
                text: line.to_owned(),
                aim: self.aim.take().map_or(Aim::None, Aim::Picked),
            }),
        };
        match command {
            Some(command) => self.session.apply(turn, command)?,
            None => note(&lang.plain_no_such_cell()),
        }
        Ok(())
    }
}

impl Lines {
    /// An unmarked cell by its number, by `ROW,COLUMN` or by its meaning.
    fn cell_named(&self, entry: &str) -> Option<Cell> {
        let face = &self.session.view().boards.player;
        let is_named = |cell: &Cell| {
            entry.parse() == Ok(face.grid.index(*cell) + 1)
                || parse::pair(entry) == Some((cell.row, cell.column))
        };
        face.open_cells().find(is_named).or_else(|| self.session.cell_meaning(entry))
    }

    /// `None` if `entry` names no cell, and does not say that there is none.
    fn find(&self, entry: &str) -> Option<Command> {
        let cell = self.cell_named(entry);
        (cell.is_some() || ["-", "0"].contains(&entry)).then_some(Command::Find(cell))
    }

    /// With no `entry`, it is for the cell of the last hint, or else the first open one.
    fn hint(&mut self, entry: &str) -> Option<Command> {
        let first = self.session.view().boards.player.open_cells().next();
        self.aim = if entry.is_empty() { self.aim.or(first) } else { self.cell_named(entry) };
        self.aim.map(Command::Hint)
    }
}

fn tell_news(news: &News, Output { is_json, lang }: Output) -> Result<()> {
    match news {
        _ if is_json => as_json(news).iter().try_for_each(say_json)?,
        News::Hinted { word, .. } => say(lang.hint_for(&word.meaning, word.hint.as_deref().unwrap_or("")))?,
        _ => lang.news(news).into_iter().try_for_each(say)?,
    }
    Ok(())
}

fn word_json(word: &Shown) -> WordJson<'_> {
    WordJson { term: word.term.as_deref(), meaning: &word.meaning }
}

fn rows_json(face: &Face<Shown>) -> Rows<'_> {
    face.grid.rows(|cell| word_json(face.content(cell)))
}

fn as_json(news: &News) -> Option<Json<'_>> {
    Some(match news {
        News::Called { by, word } => Json::Call { by: by.name(), term: word.term(), meaning: word.meaning() },
        News::Rejected { text, reason, suggestion, .. } => {
            Json::Rejected { text, reason: *reason, suggestion: suggestion.as_deref() }
        }
        News::Round { lines, .. } => {
            Json::Round { player_lines: lines.player, computer_lines: lines.computer }
        }
        News::Asked { term } => Json::Find { term },
        News::Hinted { cell, word } => Json::Hint { cell: cell.map(Cell::pair), text: word.hint.as_deref() },
        News::Graded { grade, word, .. } => {
            Json::Graded { grade: *grade, term: word.term.as_deref(), meaning: &word.meaning }
        }
        News::Spelled { .. } => return None,
    })
}

fn tell_deal(view: &View, Output { is_json, lang }: Output) -> Result<()> {
    let size = view.setup.rules.size();
    if is_json {
        return say_json(&Json::Deal { size, seed: view.seed, board: rows_json(&view.boards.player) });
    }
    let opponent = lang.against(lang.level(view.setup.level));
    say(format!("{} {size}×{size}, {opponent}, {}", lang.bingo(), lang.seed(view.seed)))?;
    say(lang.plain_commands())?;
    if view.setup.is_recall {
        say(lang.plain_recall_commands())?;
    }
    if view.setup.level == Level::Peeker {
        say(lang.against_peeker())?;
    }
    tell_board(lang.your_board(), &view.boards.player, lang)
}

fn tell_board(title: String, face: &Face<Shown>, lang: Language) -> Result<()> {
    let describe = |cell: Cell| {
        let Shown { term, meaning, .. } = face.content(cell);
        let mark = if face.mark(cell) == Mark::Open { String::new() } else { lang.plain_marked() };
        match term {
            Some(term) => format!("{term} = {meaning}{mark}"),
            None => format!("{}. {meaning}{mark}", face.grid.index(cell) + 1),
        }
    };
    say(title)?;
    Ok(say(lang.plain_rows(&face.grid.rows(describe)))?)
}

fn tell_end(view: &View, outcome: Outcome, Output { is_json, lang }: Output) -> Result<()> {
    if is_json {
        let missed = view.setup.is_recall.then(|| view.missed.iter().map(word_json).collect());
        return say_json(&Json::End {
            result: outcome.name(),
            computer_board: rows_json(&view.boards.computer),
            missed,
        });
    }
    say(lang.outcome(outcome))?;
    tell_board(lang.computers_board(), &view.boards.computer, lang)?;
    view.missed.iter().map(|word| lang.missed(word)).try_for_each(say)?;
    if let Some(Ok(record)) = view.record {
        say(lang.record(record))?;
    }
    Ok(())
}
