//! The drills: a table of what there is to practise, and then one position after another.

mod attempt;
mod table;

use std::time::Duration;

use crossterm::event::KeyCode::{self, Char, F};
use ratatui::layout::{Rect, Size};

use crate::grid::Offset;
use crate::language::Language;
use crate::minesweeper::drill::{Drill, Topic};
use crate::session::Clock;
use crate::session::mines::drills::{Drills, Mistake, Subject};
use crate::tui::shell::env::Env;
use crate::tui::shell::job::Job;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::cursor::Cursor;
use crate::tui::widgets::screen::{Flow, Keys, Screen};
use attempt::Attempt;
use table::SUBJECTS;

/// The keys wait this long for a position, and are not lost.
const PATIENCE: Duration = Duration::from_millis(300);

pub(crate) struct DrillScreen {
    drills: Drills,
    searching: Option<Job<Vec<Mistake>>>,
    row: Cursor,
    making: Option<Job<(Topic, Option<Drill>)>>,
    attempt: Option<Attempt>,
    clock: Clock,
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
    pub fn new(env: &Env) -> Self {
        let drills = Drills::new(env.seed, &env.learner);
        let searching = Some(Job::spawn(env, drills.search_for_mistakes()).with_patience(PATIENCE));
        Self {
            drills,
            searching,
            row: Cursor::default(),
            making: None,
            attempt: None,
            clock: env.learner.clock,
        }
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

    /// Does `act` to the attempt, and stores its answer if that ends it.
    fn attempt(&mut self, act: impl FnOnce(&mut Attempt, Duration)) {
        let Some(attempt) = &mut self.attempt else { return };
        let was_open = attempt.result().is_none();
        act(attempt, self.clock.ticks());
        if let Some((is_right, time)) = attempt.result().filter(|_| was_open) {
            self.drills.answer(attempt.topic, is_right, time);
        }
    }
}

impl Keys for DrillScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let Some(attempt) = &self.attempt else {
            let start = Command::new(&[KeyCode::Enter], Action::Next, lang.key_play());
            return vec![
                start,
                Command::arrows(Action::Move, lang.key_choose(), lang),
                Command::close(lang.key_menu()),
                Command::quit(lang),
            ];
        };
        let why = |label| Command::new(&[Char('?'), F(2)], Action::Why(1), label);
        let mut commands = match attempt.result() {
            None => vec![
                Command::new(&[KeyCode::Enter], Action::Pick, lang.key_safe()),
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
            Action::Move(step) if self.attempt.is_none() => self.row.step(step.rows, SUBJECTS.len()),
            Action::Move(step) => self.attempt(|attempt, _| attempt.step(step)),
            Action::Next => self.next(env),
            Action::Pick => self.attempt(Attempt::pick),
            Action::Flag => self.attempt(|attempt, _| attempt.flag()),
            Action::Why(by) => self.attempt(|attempt, now| attempt.explain(by, now)),
            Action::Leave => (self.attempt, self.making) = (None, None),
        }
        Flow::Stay
    }
}

impl Screen for DrillScreen {
    fn click(&mut self, target: Target, env: &mut Env) -> Flow {
        match target {
            Target::Cell(cell) => self.attempt(|attempt, now| {
                attempt.point(cell);
                attempt.pick(now);
            }),
            Target::Row(row) => {
                self.row.place = row;
                self.next(env);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn right_click(&mut self, cell: crate::grid::Cell) {
        self.attempt(|attempt, _| {
            attempt.point(cell);
            attempt.flag();
        });
    }

    fn update(&mut self, _: &mut Env) {
        if let Some(mistakes) = Job::finish(&mut self.searching) {
            self.drills.mistakes = mistakes;
        }
        if let Some((topic, drill)) = Job::finish(&mut self.making) {
            self.attempt = drill.map(|drill| Attempt::new(topic, drill, self.clock.ticks()));
        }
    }

    fn fit(&mut self, area: Rect) {
        self.attempt.iter_mut().for_each(|attempt| attempt.fit(area));
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let Some(attempt) = &self.attempt else { return table::draw(&self.drills, &self.row, canvas, area) };
        let subject = Subject::of(attempt.topic);
        let score = self.drills.score(subject);
        canvas.header(
            area,
            &lang.drills(),
            &format!("{} · {}", lang.subject(subject), lang.drill_score(score.right, score.answers)),
        );
        attempt.draw(canvas);
    }

    fn about(&self, lang: Language) -> String {
        lang.lesson(self.attempt.as_ref().map_or(self.subject(), |attempt| Subject::of(attempt.topic)))
    }

    fn min_size(&self) -> Size {
        Size::new(44, 14)
    }
}
