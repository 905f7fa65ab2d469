//! Best times, win rate and streaks for each kind of board.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use crate::calendar::date_of;
use crate::minesweeper::{Config, Preset};
use crate::store::times::{BoardKind, Finish, Standing};
use crate::text;
use crate::tui::Env;
use crate::tui::canvas::{Canvas, inset, row, split_left, split_top};
use crate::tui::chart::{self, Bar};
use crate::tui::home::cycle;
use crate::tui::keys::{Action, Command};
use crate::tui::screen::{Flow, Screen};

pub(super) fn seconds(time: Duration) -> String {
    text::seconds(format!("{:.2}", time.as_millis() as f64 / 1000.0))
}

pub(crate) struct TimesScreen {
    finishes: Vec<Finish>,
    kinds: Vec<BoardKind>,
    shown: usize,
}

impl TimesScreen {
    pub fn new(config: Config, env: &Env) -> Self {
        let finishes = env.store.finishes();
        let mut kinds: Vec<BoardKind> = Vec::new();
        let presets = Preset::ALL.map(|preset| BoardKind::of(preset.into()));
        for kind in presets
            .into_iter()
            .chain(finishes.iter().map(|finish| finish.board))
            .chain([BoardKind::of(config)])
        {
            kinds.extend((!kinds.contains(&kind)).then_some(kind));
        }
        Self {
            shown: kinds.iter().position(|&kind| kind == BoardKind::of(config)).unwrap_or(0),
            finishes,
            kinds,
        }
    }
}

fn draw_standing(standing: &Standing, canvas: &mut Canvas, area: Rect) {
    let (left, right) = split_left(area, area.width / 2);
    let rate = if standing.played == 0 {
        "-".into()
    } else {
        text::percent(standing.wins.len() as f64 / standing.played as f64)
    };
    let left = inset(canvas.frame(left, &text::games_title(), canvas.theme.dim()));
    canvas.paragraph(
        left,
        &text::games_summary(
            standing.played,
            standing.wins.len(),
            rate,
            standing.streak,
            standing.best_streak,
        ),
        canvas.theme.plain(),
    );
    draw_best(&standing.best(), canvas, right);
}

fn draw_best(best: &[Finish], canvas: &mut Canvas, area: Rect) {
    let right = inset(canvas.frame(area, &text::best_times(), canvas.theme.dim()));
    canvas.paragraph(
        right,
        &if best.is_empty() { text::no_best_time() } else { String::new() },
        canvas.theme.dim(),
    );
    for ((finish, rank), place) in best.iter().zip(1..).zip(right.rows()) {
        let rest = canvas.text(
            place,
            &format!("{rank}. {}", seconds(Duration::from_millis(finish.millis))),
            canvas.theme.plain().bold(),
        );
        canvas.text_right(rest, &date_of(finish.day).to_string(), canvas.theme.dim());
    }
}

impl Screen for TimesScreen {
    fn commands(&self) -> Vec<Command> {
        vec![Command::arrows(text::key_other_board()), Command::back(text::key_back()), Command::quit()]
    }

    fn act(&mut self, action: Action, _: &mut Env) -> Flow {
        match action {
            Action::Move(rows, columns) => self.shown = cycle(self.shown, rows + columns, self.kinds.len()),
            Action::Back => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let kind = self.kinds[self.shown];
        let (standing, area) = (
            Standing::of(kind, &self.finishes),
            canvas.header(area, &text::best_times(), &text::minesweeper()),
        );
        canvas.text_centred(
            area,
            &format!("‹ {} ›", kind.config().map_or_else(|_| "?".into(), text::board)),
            canvas.theme.accent(),
        );
        let (back, forth) = split_left(row(area, 0), area.width / 2);
        canvas.target(back, Action::Move(0, -1));
        canvas.target(forth, Action::Move(0, 1));
        let (top, bottom) = split_top(split_top(area, 1).1, 7);
        draw_standing(&standing, canvas, top);
        let bar = |finish: &Finish| {
            let time = finish.millis as f64 / 1000.0;
            Bar {
                value: time,
                figure: format!("{time:.0}"),
                label: if finish.ranked { String::new() } else { "*".into() },
            }
        };
        let room = inset(canvas.frame(bottom, &text::recent_times(), canvas.theme.dim()));
        chart::draw(canvas, room, &standing.wins.iter().map(bar).collect::<Vec<_>>(), 5);
    }

    fn about(&self) -> String {
        text::about_times()
    }

    fn min_size(&self) -> Size {
        Size::new(44, 15)
    }
}
