//! Best times, win rate and streaks for each kind of board.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use crate::grid::{Offset, cycle};
use crate::language::Language;
use crate::minesweeper::Config;
use crate::minesweeper::results::{BoardKind, Finish, Standing};
use crate::session;
use crate::session::mines::Measure;
use crate::session::mines::history::{self, Records};
use crate::text;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::chart::{self, Bar};
use crate::tui::widgets::layout::{Fill, Length, columns, inset, rows};
use crate::tui::widgets::screen::{Flow, Keys, Screen};

pub(super) struct TimesScreen {
    boards: Vec<BoardKind>,
    records: Records,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Board(Offset),
    Measure,
    Export,
}

impl TimesScreen {
    pub fn new(config: Config, env: &Env) -> session::Result<Self> {
        let records = Records::of(BoardKind::of(config), Measure::Time, &env.learner)?;
        Ok(Self { boards: history::boards(config, &env.learner)?, records })
    }

    fn show(&mut self, board: BoardKind, measure: Measure, env: &mut Env) {
        if let Some(records) = env.or_notify(Records::of(board, measure, &env.learner)) {
            self.records = records;
        }
    }

    fn draw_standing(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let Standing { played, won, streak, best_streak } = self.records.standing;
        let rate = self.records.standing.win_rate().map_or_else(|| "-".to_owned(), text::percent);
        let inner = inset(canvas.frame(area, &lang.games_title(), canvas.theme.dim()));
        canvas.paragraph(
            inner,
            &lang.games_summary(played, won, rate, streak, best_streak),
            canvas.theme.plain(),
        );
    }

    fn draw_best(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let title = match self.records.measure {
            Measure::Time => lang.measure_time(),
            Measure::Speed => lang.measure_speed(),
            Measure::Efficiency => lang.measure_efficiency(),
        };
        let inner = inset(canvas.frame(area, &title, canvas.theme.dim()));
        if self.records.best.is_empty() {
            canvas.paragraph(inner, &lang.no_best_time(), canvas.theme.dim());
        }
        for ((finish, rank), place) in self.records.best.iter().zip(1..).zip(inner.rows()) {
            let time = lang.game_time(Duration::from_millis(finish.millis), finish.was_paused);
            let (figure, beside) = match self.records.measure {
                Measure::Time => (time, finish.work.map(text::cleared).unwrap_or_default()),
                Measure::Speed => (text::speed(finish.speed()), time),
                Measure::Efficiency => (text::efficiency(finish.efficiency()), time),
            };
            let rest = canvas.text(place, &format!("{rank}. {figure}  "), canvas.theme.plain().bold());
            let rest = canvas.text(rest, &beside, canvas.theme.plain());
            canvas.text_right(rest, &finish.day.to_string(), canvas.theme.dim());
        }
    }

    fn draw_trend(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let (name, decimals) = match self.records.measure {
            Measure::Time => (lang.figure_seconds(), 0),
            Measure::Speed => ("3BV/s".into(), 2),
            Measure::Efficiency => (lang.figure_efficiency(), 0),
        };
        let figure = |finish: &Finish| match self.records.measure {
            Measure::Time => Some(finish.millis as f64 / 1000.0),
            Measure::Speed => finish.speed(),
            Measure::Efficiency => finish.efficiency().map(|share| 100.0 * share),
        };
        let bar = |finish: &Finish| {
            let label = [(!finish.ranked, "*"), (finish.was_paused, "p")]
                .map(|(is_so, sign)| if is_so { sign } else { " " })
                .concat();
            figure(finish).map(|value| Bar {
                value: (value * 1000.0) as u64,
                figure: format!("{value:.decimals$}"),
                label,
            })
        };
        let room = inset(canvas.frame(area, &lang.recent_times(name), canvas.theme.dim()));
        chart::draw(canvas, room, &self.records.recent_wins.iter().rev().filter_map(bar).collect::<Vec<_>>());
    }
}

impl Keys for TimesScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        vec![
            Command::arrows(Action::Board, lang.key_other_board(), lang),
            Command::new(&[KeyCode::Tab], Action::Measure, lang.key_measure()),
            Command::new(&[KeyCode::Char('e'), KeyCode::F(2)], Action::Export, "CSV".into()),
            Command::close(lang.key_back()),
            Command::quit(lang),
        ]
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        let Records { board, measure, .. } = self.records;
        match action {
            Action::Board(step) => {
                self.show(cycle(&self.boards, &board, step.rows + step.columns), measure, env)
            }
            Action::Measure => self.show(
                board,
                cycle(&[Measure::Time, Measure::Speed, Measure::Efficiency], &measure, 1),
                env,
            ),
            Action::Export => {
                if let Some(csv) = env.or_notify(history::csv(&env.learner)) {
                    env.export("games", "csv", csv.as_bytes());
                }
            }
        }
        Flow::Stay
    }
}

impl Screen for TimesScreen {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let area = canvas.header(area, &lang.best_times(), &lang.minesweeper());
        let [title, top, bottom] = rows(area, [Length(1), Length(7), Fill(1)]);
        let name = self.records.board.config().map_or_else(|_| "?".into(), |config| lang.board(config));
        canvas.text_centred(title, &format!("‹ {name} ›"), canvas.theme.accent());
        let [back, forth] = columns(title, [Fill(1); 2]);
        canvas.target(back, Target::Key(KeyCode::Left));
        canvas.target(forth, Target::Key(KeyCode::Right));
        let [left, right] = columns(top, [Fill(1), Fill(2)]);
        self.draw_standing(canvas, left);
        self.draw_best(canvas, right);
        self.draw_trend(canvas, bottom);
    }

    fn about(&self, lang: Language) -> String {
        lang.about_times()
    }

    fn min_size(&self) -> Size {
        Size::new(44, 15)
    }
}
