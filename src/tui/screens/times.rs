//! Best times, win rate and streaks for each kind of board.

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use crate::grid::cycle;
use crate::language::Language;
use crate::minesweeper::results::{Finish, League, Standing};
use crate::session;
use crate::session::mines::Measure;
use crate::session::mines::history::{self, Records};
use crate::text;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::chart::{self, Bar};
use crate::tui::widgets::cursor::Cursor;
use crate::tui::widgets::layout::{Fill, Length, columns, inset, rows};
use crate::tui::widgets::screen::{Flow, Keys, Screen};

pub(super) struct TimesScreen {
    leagues: Vec<League>,
    records: Records,
    row: Cursor,
    /// Del has been pressed once.
    is_removing: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    League(isize),
    Row(isize),
    Measure,
    Review,
    Remove,
    Export,
}

impl TimesScreen {
    pub fn new(league: Option<League>, env: &Env) -> session::Result<Self> {
        let league = league.map_or_else(|| history::last_league(&env.learner), Ok)?;
        let records = Records::of(league, Measure::Time, &env.learner)?;
        Ok(Self {
            leagues: history::leagues(league, &env.learner)?,
            records,
            row: Cursor::default(),
            is_removing: false,
        })
    }

    fn show(&mut self, league: League, measure: Measure, env: &mut Env) {
        if let Some(records) = env.or_notify(Records::of(league, measure, &env.learner)) {
            self.records = records;
            self.row = Cursor::default();
        }
    }

    fn chosen(&self) -> Option<(i64, Finish)> {
        self.records.best.get(self.row.place).copied()
    }

    fn review(&self, env: &mut Env) -> Flow {
        let Some((game, _)) = self.chosen() else { return Flow::Stay };
        match env.or_notify(history::replay(game, &env.learner)) {
            Some(Some(replay)) => return Flow::Go(Route::Review(replay)),
            Some(None) => env.notify(env.lang().no_replay_kept()),
            None => {}
        }
        Flow::Stay
    }

    fn remove(&mut self, env: &mut Env) {
        let Some((game, finish)) = self.chosen() else { return };
        self.is_removing = !self.is_removing;
        if self.is_removing {
            return env.notify(env.lang().press_again_to_remove_record(env.lang().record_time(&finish)));
        }
        history::remove_record(game, &env.learner);
        self.show(self.records.league, self.records.measure, env);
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
        let inner = canvas.frame(area, &title, canvas.theme.dim());
        if self.records.best.is_empty() {
            canvas.paragraph(inset(inner), &lang.no_best_time(), canvas.theme.dim());
        }
        for (index, place) in self.row.rows(inner, self.records.best.len()) {
            let (place, style) = self.row.mark(canvas, place, index, false);
            let (rank, (_, finish)) = (index + 1, &self.records.best[index]);
            let time = lang.record_time(finish);
            let (figure, beside) = match self.records.measure {
                Measure::Time => (time, finish.work.map(text::cleared).unwrap_or_default()),
                Measure::Speed => (text::speed(finish.speed()), time),
                Measure::Efficiency => (text::efficiency(finish.efficiency()), time),
            };
            let rest = canvas.text(place, &format!("{rank}. {figure}  "), style.bold());
            let rest = canvas.text(rest, &beside, style);
            canvas.text_right(rest, &format!("{} ", finish.day), canvas.theme.dim());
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
            let label = [(!finish.ranked && !finish.ranked_in_lines, "*"), (finish.was_paused, "p")]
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
        let sideways = [(KeyCode::Left, Action::League(-1)), (KeyCode::Right, Action::League(1))];
        let upright = [(KeyCode::Up, Action::Row(-1)), (KeyCode::Down, Action::Row(1))];
        let has_bests = !self.records.best.is_empty();
        vec![
            Command::group("◂ ▸", sideways, lang.key_other_board()),
            Command::new(&[KeyCode::Tab], Action::Measure, lang.key_measure()),
            Command::new(&[KeyCode::Enter], Action::Review, lang.key_review()).in_bar(has_bests),
            Command::new(&[KeyCode::Delete, KeyCode::Backspace], Action::Remove, lang.key_remove_record())
                .in_bar(has_bests),
            Command::group("▴ ▾", upright, lang.key_choose()).in_bar(false),
            Command::new(&[KeyCode::Char('e'), KeyCode::F(2)], Action::Export, "CSV".into()),
            Command::close(lang.key_back()),
            Command::quit(lang),
        ]
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        let Records { league, measure, .. } = self.records;
        self.is_removing &= action == Action::Remove;
        match action {
            Action::League(step) => self.show(cycle(&self.leagues, &league, step), measure, env),
            Action::Row(step) => self.row.step(step, self.records.best.len()),
            Action::Review => return self.review(env),
            Action::Remove => self.remove(env),
            Action::Measure => self.show(
                league,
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
        let name = lang.league(self.records.league);
        canvas.text_centred(title, &format!("‹ {name} ›"), canvas.theme.accent());
        let [back, forth] = columns(title, [Fill(1); 2]);
        canvas.target(back, Target::Key(KeyCode::Left));
        canvas.target(forth, Target::Key(KeyCode::Right));
        let [left, right] = columns(top, [Fill(1), Fill(2)]);
        self.draw_standing(canvas, left);
        self.draw_best(canvas, right);
        self.draw_trend(canvas, bottom);
    }

    fn click(&mut self, target: Target, _: &mut Env) -> Flow {
        if let Target::Row(place) = target {
            (self.row.place, self.is_removing) = (place, false);
        }
        Flow::Stay
    }

    fn bar_rows(&self, terminal: Rect) -> u16 {
        if terminal.height >= 20 && !self.records.best.is_empty() { 2 } else { 1 }
    }

    fn about(&self, lang: Language) -> String {
        lang.about_times()
    }

    fn min_size(&self) -> Size {
        Size::new(44, 15)
    }
}
