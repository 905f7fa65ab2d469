//! The drills: a table of what there is to practise, and then one position after another.

mod draw;
mod table;

use std::time::Duration;

use crossterm::event::KeyCode::{self, Char, F};
use ratatui::layout::{Rect, Size};

use super::board::Viewport;
use crate::grid::{Cell, Offset};
use crate::language::Language;
use crate::minesweeper::drill::{Drill, Rung, Topic};
use crate::session;
use crate::session::mines::drills::{self, Drills, Mistake, Subject};
use crate::session::mines::{Attempt, Ending};
use crate::tui::shell::env::Env;
use crate::tui::shell::job::Job;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::cursor::Cursor;
use crate::tui::widgets::layout::below;
use crate::tui::widgets::screen::{Flow, Keys, Screen};
use table::SUBJECTS;

/// The keys wait this long for a position, and are not lost.
const PATIENCE: Duration = Duration::from_millis(300);
const CLOCK_TICK: Duration = Duration::from_millis(100);

pub(crate) struct DrillScreen {
    drills: Drills,
    searching: Option<Job<Vec<Mistake>>>,
    row: Cursor,
    making: Option<Job<(Topic, Option<Drill>)>>,
    cursor: Cell,
    viewport: Viewport,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Move(Offset),
    Next,
    Pick,
    Flag,
    Why(isize),
    Leave,
}

impl DrillScreen {
    /// With any `rungs`, it is a sprint of those.
    pub fn new(rungs: Vec<Rung>, env: &mut Env) -> session::Result<Self> {
        let mut screen = Self {
            drills: Drills::new(env.seed, &env.learner)?.against_the_clock(rungs),
            searching: None,
            row: Cursor::default(),
            making: None,
            cursor: Cell::default(),
            viewport: Viewport::default(),
        };
        match screen.drills.sprint() {
            Some(_) => screen.next(env),
            None => {
                let search = screen.drills.search_for_mistakes()?;
                screen.searching = Some(Job::spawn(env, search).with_patience(PATIENCE));
            }
        }
        Ok(screen)
    }

    /// In a sprint, a right answer brings the next position at once.
    fn is_next_due(&self) -> bool {
        let is_solved = matches!(self.drills.attempt().and_then(Attempt::ending), Some((Ending::Solved, _)));
        is_solved && self.making.is_none() && self.drills.sprint().is_some_and(|sprint| !sprint.is_over())
    }

    fn subject(&self) -> Subject {
        SUBJECTS[self.row.place]
    }

    fn next(&mut self, env: &mut Env) {
        let lang = env.lang();
        match self.drills.next(self.subject()) {
            Some((topic, make)) => {
                self.making = Some(
                    Job::spawn(env, move |is_abandoned| (topic, make(is_abandoned))).with_patience(PATIENCE),
                );
            }
            None if self.searching.is_some() => env.notify(lang.thinking()),
            None => env.notify(lang.no_mistakes()),
        }
    }

    fn begin(&mut self, topic: Topic, drill: Option<Drill>) {
        self.drills.apply(
            drill.map_or(drills::Command::Leave, |drill| drills::Command::Begin(topic, Box::new(drill))),
        );
        if let Some(attempt) = self.drills.attempt() {
            let (corner, _) = attempt.window();
            self.cursor = attempt.centre();
            self.viewport = Viewport::from_corner(corner);
        }
    }
}

impl Keys for DrillScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let Some(attempt) = self.drills.attempt() else {
            let start = Command::new(&[KeyCode::Enter], Action::Next, lang.key_play());
            return vec![
                start,
                Command::arrows(Action::Move, lang.key_choose(), lang),
                Command::close(lang.key_menu()),
                Command::quit(lang),
            ];
        };
        let why = |label| Command::new(&[Char('?'), F(2)], Action::Why(1), label);
        let mut commands = match attempt.ending() {
            None => vec![
                Command::new(&[KeyCode::Enter, Char('g')], Action::Pick, lang.key_safe()),
                Command::new(&[Char(' '), Char('f')], Action::Flag, lang.key_flag()),
                why(lang.key_show_me()),
                Command::arrows(Action::Move, lang.key_move(), lang),
                Command::moves("hjkl", ['h', 'j', 'k', 'l'].map(Char), 1, Action::Move, lang.key_move())
                    .in_bar(false),
            ],
            Some(_) => vec![
                Command::new(
                    &[KeyCode::Enter],
                    if attempt.has_more_to_tell() { Action::Why(1) } else { Action::Next },
                    lang.key_next(),
                ),
                why(lang.key_why()),
                Command::new(&[Char('<')], Action::Why(-1), lang.key_step_back()),
            ],
        };
        commands.extend([Command::new(&[KeyCode::Esc], Action::Leave, lang.key_back()), Command::quit(lang)]);
        commands
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        match action {
            Action::Move(offset) => match self.drills.attempt() {
                Some(attempt) => self.cursor = attempt.beside(self.cursor, offset),
                None => self.row.step(offset.rows, SUBJECTS.len()),
            },
            Action::Next => self.next(env),
            Action::Pick => self.drills.apply(drills::Command::Pick(self.cursor)),
            Action::Flag => self.drills.apply(drills::Command::Flag(self.cursor)),
            Action::Why(by) => self.drills.apply(drills::Command::Explain(by)),
            Action::Leave if self.drills.sprint().is_some() => return Flow::Close,
            Action::Leave => {
                self.making = None;
                self.drills.apply(drills::Command::Leave);
            }
        }
        Flow::Stay
    }
}

impl Screen for DrillScreen {
    fn click(&mut self, target: Target, env: &mut Env) -> Flow {
        match target {
            Target::Cell(cell) => {
                self.point(cell);
                self.drills.apply(drills::Command::Pick(cell));
            }
            Target::Row(row) => {
                self.row.place = row;
                self.next(env);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn follows_pointer(&self) -> bool {
        self.drills.attempt().is_some()
    }

    fn point(&mut self, cell: Cell) {
        self.cursor = cell;
        self.viewport.hold(cell);
    }

    fn right_click(&mut self, cell: Cell) {
        self.point(cell);
        self.drills.apply(drills::Command::Flag(cell));
    }

    fn wake_after(&self) -> Option<Duration> {
        let is_open = self.drills.attempt().is_some_and(|attempt| attempt.ending().is_none());
        (is_open && self.drills.sprint().is_some()).then_some(CLOCK_TICK)
    }

    fn update(&mut self, env: &mut Env) {
        if self.is_next_due() {
            self.next(env);
        }
        if let Some(mistakes) = Job::finish(&mut self.searching) {
            self.drills.apply(drills::Command::AddMistakes(mistakes));
        }
        if let Some((topic, drill)) = Job::finish(&mut self.making) {
            self.begin(topic, drill);
        }
    }

    fn fit(&mut self, area: Rect) {
        if let Some((_, window)) = self.drills.attempt().map(Attempt::window) {
            self.viewport.fit(below(area, 1), window, self.cursor);
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let Some(attempt) = self.drills.attempt() else {
            return table::draw(&self.drills, &self.row, canvas, area);
        };
        let subject = Subject::of(attempt.topic);
        let score = self.drills.score(subject);
        let (title, details) = match self.drills.sprint().zip(self.drills.clock()) {
            Some((sprint, clock)) => (lang.sprint_title(), lang.sprint_clock(sprint, clock)),
            None => {
                let score = lang.drill_score(score.right, score.answers);
                (lang.drills(), format!("{} · {score}", lang.subject(subject)))
            }
        };
        canvas.header(area, &title, &details);
        draw::attempt(attempt, self.drills.sprint(), self.cursor, &self.viewport, canvas);
    }

    fn about(&self, lang: Language) -> String {
        lang.lesson(self.drills.attempt().map_or(self.subject(), |attempt| Subject::of(attempt.topic)))
    }

    fn min_size(&self) -> Size {
        Size::new(44, 14)
    }
}
