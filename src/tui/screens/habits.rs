//! What costs a player of Minesweeper time, over many games.

use std::path::PathBuf;

use crossterm::event::KeyCode::{self, Char, F};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::grid::{Offset, cycle};
use crate::language::Language;
use crate::minesweeper::review::habits::Habits;
use crate::session;
use crate::session::mines::FileError;
use crate::session::mines::survey::{self, Survey};
use crate::tui::shell::env::Env;
use crate::tui::shell::job::Job;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::layout::{Fill, Length, after, below, centred, columns, inset, rows};
use crate::tui::widgets::screen::{Flow, Keys, Screen};

pub(super) struct HabitsScreen {
    surveying: Option<Job<Result<Survey, FileError>>>,
    survey: Option<Result<Survey, FileError>>,
    is_of_a_folder: bool,
    player: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Drill,
    Player(Offset),
}

impl HabitsScreen {
    pub fn new(folder: Option<PathBuf>, env: &Env) -> session::Result<Self> {
        let is_of_a_folder = folder.is_some();
        let surveying = match folder {
            Some(folder) => Job::spawn(env, move |is_abandoned| survey::of_folder(&folder, is_abandoned)),
            None => {
                let survey = survey::of_own_games(&env.learner)?;
                Job::spawn(env, move |is_abandoned| Ok(survey(is_abandoned)))
            }
        };
        Ok(Self { surveying: Some(surveying), survey: None, is_of_a_folder, player: 0 })
    }

    fn players(&self) -> &[Habits] {
        match &self.survey {
            Some(Ok(survey)) => &survey.players,
            _ => &[],
        }
    }

    /// What there is to say beside the table, or in its place.
    fn remark(&self, lang: Language) -> Option<String> {
        match &self.survey {
            None => Some(lang.thinking()),
            Some(Err(error)) => Some(lang.mines_file_error(error)),
            Some(Ok(Survey { unread, .. })) if !unread.is_empty() => {
                Some(lang.replays_unread(unread.len(), lang.mines_file_error(&unread[0])))
            }
            Some(Ok(survey)) if !survey.players.is_empty() => None,
            Some(Ok(_)) if self.is_of_a_folder => Some(lang.no_replays()),
            Some(Ok(_)) => Some(lang.no_own_games()),
        }
    }
}

impl Keys for HabitsScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let has_players = |least: usize| self.players().len() >= least;
        vec![
            Command::new(&[Char('d'), F(5), KeyCode::Enter], Action::Drill, lang.key_sprint())
                .in_bar(has_players(1)),
            Command::arrows(Action::Player, lang.key_other_player(), lang).in_bar(has_players(2)),
            Command::close(lang.key_back()),
            Command::quit(lang),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Env) -> Flow {
        let Some(habits) = self.players().get(self.player) else { return Flow::Stay };
        let Action::Player(step) = action else { return Flow::Go(Route::Drills(habits.rungs.clone())) };
        let places: Vec<usize> = (0..self.players().len()).collect();
        self.player = cycle(&places, &self.player, step.rows + step.columns);
        Flow::Stay
    }
}

impl Screen for HabitsScreen {
    fn update(&mut self, _: &mut Env) {
        if let Some(survey) = Job::finish(&mut self.surveying) {
            self.survey = Some(survey);
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (lang, theme) = (canvas.lang, canvas.theme);
        let area = centred(canvas.header(area, &lang.habits_title(), &lang.minesweeper()), 80, 21);
        let mut room = area;
        if let Some(habits) = self.players().get(self.player) {
            // A heading, a gap, three kinds of waste and the frame.
            let [table, rest] = rows(area, [Length(habits.patterns.len() as u16 + 7), Fill(1)]);
            let place = (self.players().len() > 1)
                .then(|| format!(" ({}/{})", self.player + 1, self.players().len()));
            let inner =
                canvas.frame(table, &(lang.habits_heading(habits) + &place.unwrap_or_default()), theme.dim());
            draw_table(habits, canvas, inset(inner));
            room = below(
                canvas.paragraph(inset(rest), &lang.practice(habits.practice), theme.accent().bold()),
                1,
            );
        }
        canvas.paragraph(room, &self.remark(lang).unwrap_or_default(), theme.plain());
    }

    fn about(&self, lang: Language) -> String {
        lang.about_habits()
    }

    fn min_size(&self) -> Size {
        Size::new(44, 15)
    }
}

fn draw_table(habits: &Habits, canvas: &mut Canvas, area: Rect) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let heading = [String::new(), lang.column_count(), lang.column_lost(), lang.column_trend()];
    draw_row(canvas, area, &heading, theme.dim());
    let patterns = habits.patterns.iter().map(|habit| {
        let (moves, trend) = (habit.cost.moves.to_string(), lang.trend(habit).unwrap_or_default());
        [lang.cost_name(&habit.cost), moves, lang.lost_time(habit.cost.lost), trend]
    });
    let wastes = lang
        .wastes(habits.wastes)
        .map(|(name, waste)| [name, waste.clicks.to_string(), lang.lost_time(waste.seconds), String::new()]);
    for (cells, place) in patterns.chain([Default::default()]).chain(wastes).zip(below(area, 1).rows()) {
        draw_row(canvas, place, &cells, theme.plain());
    }
}

fn draw_row(canvas: &mut Canvas, area: Rect, [name, count, lost, trend]: &[String; 4], style: Style) {
    let [left, middle, right, rest] = columns(area, [Length(22), Length(7), Length(11), Fill(1)]);
    canvas.text(left, name, style);
    canvas.text_right(middle, count, style);
    canvas.text_right(right, lost, style);
    canvas.text(after(rest, 4), trend, style);
}
