//! The end of a Bingo game: the result, both boards, the record and the missed words.

use std::rc::Rc;

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use super::board::BoardView;
use super::peek::{self, Peek};
use super::{BingoScreen, Table, draw, min_size, overrule_command};
use crate::bingo::{Outcome, Side};
use crate::session::lesson::Setup;
use crate::text;
use crate::tui::Env;
use crate::tui::canvas::{Canvas, inset, row, split_bottom, split_left, split_top};
use crate::tui::keys::{Action, Command};
use crate::tui::popup::Note;
use crate::tui::screen::{Flow, Screen};
use crate::tui::wrap::wrap;

pub(super) struct EndScreen(Table);

impl EndScreen {
    pub fn new(table: Table) -> Self {
        Self(table)
    }

    fn missed(&self) -> Vec<(String, String)> {
        let session = &self.0.session;
        session
            .missed()
            .into_iter()
            .map(|id| session.play().word(id))
            .map(|word| (word.term().into(), word.meaning().into()))
            .collect()
    }

    fn again(&self, env: &Env) -> Flow {
        let old = self.0.session.setup;
        let setup = Setup { seed: old.seed.map(|seed| seed.wrapping_add(1)), ..old };
        BingoScreen::new(Rc::clone(&self.0.words), setup, env).map_or(Flow::Close, Flow::replace)
    }

    /// The lines under the boards.
    fn summary(&self) -> String {
        let session = &self.0.session;
        let missed: Vec<String> =
            self.missed().iter().map(|(term, meaning)| format!("{term} = {meaning}")).collect();
        let recall = session.setup.recall.then(|| {
            if missed.is_empty() { text::nothing_missed() } else { text::missed_meaning(missed.join(" · ")) }
        });
        let record = session.record.clone().map(|record| {
            record.map_or_else(|problem| problem, |record| text::your_record(record.describe()))
        });
        record.into_iter().chain(recall).collect::<Vec<_>>().join("\n")
    }
}

impl Screen for EndScreen {
    fn commands(&self) -> Vec<Command> {
        let has_misses = !self.0.session.missed().is_empty();
        // Enter is left out: pressed twice for the last word, it would wipe the result away.
        let commands = [
            Some(Command::new(&[KeyCode::Char('n'), KeyCode::F(5)], Action::New, text::key_play_again())),
            Some(Command::new(&[KeyCode::Char('r'), KeyCode::F(4)], Action::Review, text::key_review())),
            has_misses.then(|| {
                Command::new(&[KeyCode::Char('m'), KeyCode::F(6)], Action::Misses, text::key_misses())
            }),
            Some(Command::back(text::key_menu())),
            has_misses.then(overrule_command),
            Some(peek::command()),
            Some(Command::quit()),
        ];
        commands.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        match action {
            Action::New => self.again(env),
            Action::Review => {
                Flow::open(Note::new(text::review_title(), self.0.session.describe_review(), Vec::new()))
            }
            Action::Misses => Flow::open(Note::new(text::missed_title(), String::new(), self.missed())),
            Action::Peek => Flow::open(Peek::new(&self.0.session)),
            Action::Undo => {
                self.0.session.overrule();
                Flow::Stay
            }
            Action::Back => Flow::Close,
            _ => Flow::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (session, theme, summary) = (&self.0.session, canvas.theme, self.summary());
        let (result, rest) = split_top(draw::header(session, canvas, area), 1);
        let outcome = session.game().outcome().unwrap_or(Outcome::Draw);
        let style = if outcome == Outcome::Loss { theme.danger() } else { theme.alert().bold() };
        canvas.text_centred(result, &format!("  {}  ", text::outcome(outcome)), style);
        let (boards, foot) =
            split_bottom(rest, (wrap(&summary, rest.width - 2).len() as u16).min(rest.height / 4 + 1));
        canvas.paragraph(inset(foot), &summary, theme.plain());
        let halves = <[Rect; 2]>::from(split_left(boards, boards.width / 2));
        for ((side, title), half) in
            [(Side::Player, text::your_board()), (Side::Computer, text::computers_board())]
                .into_iter()
                .zip(halves)
        {
            let view = BoardView {
                board: session.game().board(side),
                label: &|word| draw::label(session, word),
                cursor: None,
            };
            let room = split_top(half, 1).1;
            canvas.text_centred(row(half, view.extent(room).y - room.y), &title, theme.accent());
            view.draw(canvas, room);
        }
    }

    fn about(&self) -> String {
        text::about_bingo_end()
    }

    fn min_size(&self) -> Size {
        min_size(&self.0.session)
    }
}
