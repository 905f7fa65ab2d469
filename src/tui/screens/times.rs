//! Best times, win rate and streaks for each kind of board.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use crate::grid::{Step, cycle};
use crate::minesweeper::results::{BoardKind, Finish, Standing};
use crate::minesweeper::{Config, Preset};
use crate::text;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::chart::{self, Bar};
use crate::tui::widgets::layout::{Fill, Length, columns, inset, rows};
use crate::tui::widgets::screen::{Flow, Keys, Screen};

const BEST_TIMES: u32 = 5;
const RECENT_WINS: u32 = 100;

pub(super) struct TimesScreen {
    kinds: Vec<BoardKind>,
    shown: BoardKind,
    standing: Standing,
    best: Vec<Finish>,
    recent: Vec<Finish>,
}

impl TimesScreen {
    pub fn new(config: Config, env: &Env) -> Self {
        let shown = BoardKind::of(config);
        let mut kinds = Preset::ALL.map(|preset| BoardKind::of(preset.into())).to_vec();
        for kind in env.context.store.boards_played().into_iter().chain([shown]) {
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        Self::showing(shown, kinds, env)
    }

    fn showing(shown: BoardKind, kinds: Vec<BoardKind>, env: &Env) -> Self {
        let store = &env.context.store;
        Self {
            kinds,
            shown,
            standing: store.standing(shown),
            best: store.best_times(shown, BEST_TIMES),
            recent: store.recent_wins(shown, RECENT_WINS),
        }
    }

    fn draw_standing(&self, canvas: &mut Canvas, area: Rect) {
        let Standing { played, won, streak, best_streak } = self.standing;
        let rate = self.standing.win_rate().map_or_else(|| "-".to_owned(), text::percent);
        let inner = inset(canvas.frame(area, &text::games_title(), canvas.theme.dim()));
        canvas.paragraph(
            inner,
            &text::games_summary(played, won, rate, streak, best_streak),
            canvas.theme.plain(),
        );
    }

    fn draw_best(&self, canvas: &mut Canvas, area: Rect) {
        let inner = inset(canvas.frame(area, &text::best_times(), canvas.theme.dim()));
        if self.best.is_empty() {
            canvas.paragraph(inner, &text::no_best_time(), canvas.theme.dim());
        }
        for ((finish, rank), place) in self.best.iter().zip(1..).zip(inner.rows()) {
            let time = text::seconds(Duration::from_millis(finish.millis));
            let rest = canvas.text(place, &format!("{rank}. {time}"), canvas.theme.plain().bold());
            canvas.text_right(rest, &finish.day.to_string(), canvas.theme.dim());
        }
    }
}

impl Keys for TimesScreen {
    type Action = Step;

    fn commands(&self) -> Vec<Command<Step>> {
        vec![
            Command::arrows(|step| step, text::key_other_board()),
            Command::close(text::key_back()),
            Command::quit(),
        ]
    }

    fn act(&mut self, step: Step, env: &mut Env) -> Flow {
        let shown = cycle(&self.kinds, &self.shown, step.rows + step.columns);
        *self = Self::showing(shown, std::mem::take(&mut self.kinds), env);
        Flow::Stay
    }
}

impl Screen for TimesScreen {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let area = canvas.header(area, &text::best_times(), &text::minesweeper());
        let [title, top, bottom] = rows(area, [Length(1), Length(7), Fill(1)]);
        let name = self.shown.config().map_or_else(|_| "?".into(), text::board);
        canvas.text_centred(title, &format!("‹ {name} ›"), canvas.theme.accent());
        let [back, forth] = columns(title, [Fill(1); 2]);
        canvas.target(back, Target::Key(crossterm::event::KeyCode::Left));
        canvas.target(forth, Target::Key(crossterm::event::KeyCode::Right));
        let [left, right] = columns(top, [Fill(1); 2]);
        self.draw_standing(canvas, left);
        self.draw_best(canvas, right);
        let bar = |finish: &Finish| Bar {
            value: finish.millis,
            figure: format!("{:.0}", finish.millis as f64 / 1000.0),
            label: if finish.ranked { " " } else { "*" }.to_owned(),
        };
        let bars: Vec<Bar> = self.recent.iter().rev().map(bar).collect();
        let room = inset(canvas.frame(bottom, &text::recent_times(), canvas.theme.dim()));
        chart::draw(canvas, room, &bars);
    }

    fn about(&self) -> String {
        text::about_times()
    }

    fn min_size(&self) -> Size {
        Size::new(44, 15)
    }
}
