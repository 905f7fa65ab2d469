//! Steps through a finished game, and explains the moments that mattered.

mod odds;

use std::time::Duration;

use crossterm::event::KeyCode::{self, Char, F};
use ratatui::layout::{Rect, Size};

use super::advisor::Advisor;
use super::board::marks::{self, Mark, Marks};
use super::board::{self, Lines, Scene, Viewport};
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::Game;
use crate::minesweeper::moves::Move;
use crate::minesweeper::odds::Odds;
use crate::minesweeper::proof_cursor::ProofCursor;
use crate::minesweeper::replay::{Replay, rawvf};
use crate::minesweeper::review::{Moment, Review};
use crate::minesweeper::solver::proof::Proof;
use crate::session::Clock;
use crate::session::mines::Board;
use crate::text::Naming;
use crate::tui::shell::env::Env;
use crate::tui::shell::job::Job;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::shell::theme::Theme;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::below;
use crate::tui::widgets::screen::{Flow, Keys, Screen};

/// In playing through, a longer wait is cut short.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

pub(crate) struct ReviewScreen {
    replay: Replay,
    review: Option<Review>,
    reviewing: Option<Job<Option<Review>>>,
    odds: Option<Odds>,
    weighing: Option<Job<Option<Odds>>>,
    chart: Rect,
    /// How many moves have been made on the board that is shown.
    place: usize,
    game: Game,
    proof: Option<Proof>,
    proving: Option<Job<Option<Proof>>>,
    has_asked_for_proof: bool,
    proof_cursor: ProofCursor,
    /// While it plays through, the clock's ticks at the next move.
    next_move_at: Option<Duration>,
    advisor: Advisor,
    viewport: Viewport,
    clock: Clock,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Step(isize),
    Moment { forwards: bool },
    Why(isize),
    PlayThrough,
    PlayOn,
    Chances,
    Save,
    Zoom,
}

impl ReviewScreen {
    /// It opens at the end, with the game summed up.
    pub fn new(replay: Replay, env: &Env) -> Self {
        let (copy, other_copy) = (replay.clone(), replay.clone());
        Self {
            place: replay.moves.len(),
            game: replay.game_after(replay.moves.len()),
            replay,
            review: None,
            reviewing: Some(Job::spawn(env, move |is_abandoned| Review::of(&copy, is_abandoned))),
            odds: None,
            weighing: Some(Job::spawn(env, move |is_abandoned| Odds::of(&other_copy, is_abandoned))),
            chart: Rect::ZERO,
            proof: None,
            proving: None,
            has_asked_for_proof: false,
            proof_cursor: ProofCursor::default(),
            next_move_at: None,
            advisor: Advisor::default(),
            viewport: Viewport::default(),
            clock: env.learner.clock,
        }
    }

    fn next_move(&self) -> Option<Move> {
        self.replay.moves.get(self.place).copied()
    }

    fn moments(&self) -> &[Moment] {
        self.review.as_ref().map_or(&[], |review| &review.moments)
    }

    /// With its number, from 1.
    fn moment(&self) -> Option<(Moment, usize)> {
        self.moments().iter().copied().zip(1..).find(|(moment, _)| moment.place() == self.place)
    }

    fn go_to(&mut self, place: usize) {
        let place = place.min(self.replay.moves.len());
        if place < self.place {
            (self.game, self.place) = (self.replay.game_after(0), 0);
        }
        for &one in &self.replay.moves[self.place..place] {
            self.game.make(one);
        }
        self.place = place;
        self.proof = None;
        self.proving = None;
        self.has_asked_for_proof = false;
        self.proof_cursor.close();
        self.advisor.outdate();
    }

    fn go_to_moment(&mut self, forwards: bool) {
        let mut places = self.moments().iter().map(|moment| moment.place());
        let next = match forwards {
            true if self.next_move().is_none() => places.next(),
            true => places.find(|&place| place > self.place),
            false => places.rfind(|&place| place < self.place),
        };
        self.go_to(next.unwrap_or(usize::MAX));
    }

    /// From the end, it starts over.
    fn play_through(&mut self) {
        if self.next_move().is_none() {
            self.go_to(0);
        }
        self.next_move_at = Some(self.clock.ticks());
    }

    fn play_next_move(&mut self) {
        let (Some(due), Some(made)) = (self.next_move_at, self.next_move()) else { return };
        if due <= self.clock.ticks() {
            self.go_to(self.place + 1);
            let wait =
                |next: Move| Duration::from_millis(next.millis.saturating_sub(made.millis)).min(LONGEST_WAIT);
            self.next_move_at = self.next_move().map(|next| due + wait(next));
        }
    }

    fn prove(&mut self, env: &Env) {
        let moment = self.moment().map(|(moment, _)| moment);
        let moment =
            moment.or(self.proof_cursor.is_open().then_some(Moment::Pause { place: self.place, millis: 0 }));
        if !self.has_asked_for_proof
            && let Some((moment, next)) = moment.zip(self.next_move())
        {
            let game = self.game.clone();
            self.proving = Some(Job::spawn(env, move |_| moment.proof(&game, next)));
            self.has_asked_for_proof = true;
        }
        if let Some(proof) = Job::finish(&mut self.proving) {
            self.proof = proof;
        }
    }

    /// The proof with its line in view, once the player has asked why.
    fn shown_proof(&self) -> Option<(&Proof, usize)> {
        self.proof.as_ref().zip(self.proof_cursor.line())
    }

    fn marks(&self) -> Marks {
        let best = match self.moment() {
            Some((Moment::Risk(judged), _)) => judged.other_guess(),
            _ => None,
        };
        match (&self.proof, self.proof_cursor.line()) {
            (Some(proof), Some(line)) => marks::of_proof(proof, line),
            (Some(proof), None) if !proof.is_of_a_mine() => Marks::from_iter([(proof.square, Mark::SAFE)]),
            _ => best.map(|best| (best, Mark::Guess)).into_iter().collect(),
        }
    }

    fn cursor(&self) -> Option<Cell> {
        match self.moment() {
            Some((Moment::Risk(judged), _)) => Some(judged.square),
            _ => self.next_move().map(|next| next.cell),
        }
    }

    fn lines(&self, theme: Theme, lang: Language) -> Lines {
        let Some(review) = &self.review else {
            return vec![(
                if self.reviewing.is_some() { lang.thinking() } else { lang.review_too_long() },
                theme.plain(),
            )];
        };
        if let Some((proof, line)) = self.shown_proof() {
            return vec![(lang.numbered_line(proof, line, Naming::Marks), theme.plain())];
        }
        let judged = review.moves.iter().find(|judged| judged.place == self.place);
        let mut lines = match (self.moment(), self.next_move()) {
            (Some((moment, _)), _) => vec![(lang.moment(moment, Naming::Marks), theme.plain().bold())],
            (None, Some(_)) => judged
                .map(|judged| (lang.judgement(judged, Naming::Marks), theme.plain()))
                .into_iter()
                .collect(),
            (None, None) => vec![(lang.review_summary(review, self.replay.millis), theme.plain().bold())],
        };
        if self.next_move().is_none() && !review.moments.is_empty() {
            lines.push((lang.review_moments(review.moments.len()), theme.plain()));
        }
        lines.extend(
            self.cursor()
                .into_iter()
                .flat_map(|cursor| self.advisor.lines(cursor, lang))
                .map(|line| (line, theme.plain())),
        );
        lines.extend(self.proof.as_ref().map(|_| (lang.ask_why(), theme.plain())));
        lines
    }
}

impl Keys for ReviewScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let steps = [(KeyCode::Left, -1), (KeyCode::Right, 1), (KeyCode::Up, -10), (KeyCode::Down, 10)];
        let ends = [(KeyCode::Home, isize::MIN), (KeyCode::End, isize::MAX)];
        let moments = [(KeyCode::Tab, true), (KeyCode::BackTab, false)]
            .map(|(key, forwards)| (key, Action::Moment { forwards }));
        vec![
            Command::group("Tab", moments, lang.key_moment()),
            Command::new(&[Char('?'), F(2)], Action::Why(1), lang.key_why()),
            Command::group(
                &lang.key_arrows(),
                steps.map(|(key, by)| (key, Action::Step(by))),
                lang.key_step(),
            ),
            Command::new(&[Char(' ')], Action::PlayThrough, lang.key_play_through()),
            Command::new(&[KeyCode::Enter], Action::PlayOn, lang.key_play_on()),
            Command::new(&[Char('c'), Char('%'), F(3)], Action::Chances, lang.key_chances()),
            Command::new(&[Char('x'), F(8)], Action::Save, lang.key_save_replay()),
            Command::close(lang.key_back()),
            Command::new(&[Char('z'), Char('*')], Action::Zoom, lang.key_zoom()),
            Command::new(&[Char('<')], Action::Why(-1), lang.key_step_back())
                .in_bar(self.proof_cursor.is_open()),
            Command::group("Home End", ends.map(|(key, by)| (key, Action::Step(by))), lang.key_step())
                .in_bar(false),
            Command::quit(lang),
        ]
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        let was_playing = self.next_move_at.take().is_some();
        match action {
            Action::Step(by) => self.go_to(self.place.saturating_add_signed(by)),
            Action::Moment { forwards } => self.go_to_moment(forwards),
            Action::Why(_) if self.next_move().is_none() => self.go_to_moment(false),
            Action::Why(..0) if self.proof_cursor.line() == Some(0) => self.proof_cursor.close(),
            Action::Why(by) => {
                self.proof_cursor.step(by, self.proof.as_ref().map_or(1, |proof| proof.lines().count()))
            }
            Action::PlayThrough if was_playing => {}
            Action::PlayThrough => self.play_through(),
            Action::PlayOn => {
                let made = self.place.saturating_sub(usize::from(self.game.is_over()));
                let begun = Replay { moves: self.replay.moves[..made].to_vec(), ..self.replay.clone() };
                return Flow::Go(Route::Mines { board: Board::Begun(begun), watch: false });
            }
            Action::Chances if self.proof_cursor.is_open() => {
                self.proof_cursor.close();
                self.advisor.shows_chances = true;
            }
            Action::Chances => self.advisor.toggle_chances(),
            Action::Save => env.export("game", "rawvf", rawvf::write(&self.replay).as_bytes()),
            Action::Zoom => self.viewport.zoom(),
        }
        Flow::Stay
    }
}

impl Screen for ReviewScreen {
    fn update(&mut self, env: &mut Env) {
        if let Some(review) = Job::finish(&mut self.reviewing) {
            self.review = review;
        }
        if let Some(odds) = Job::finish(&mut self.weighing) {
            self.odds = odds;
        }
        self.play_next_move();
        if self.next_move_at.is_none() {
            self.prove(env);
        }
        if self.advisor.shows_chances
            && let Some(cursor) = self.cursor()
        {
            self.advisor.consult(self.game.view(), Vec::new, cursor, env);
        }
    }

    fn click(&mut self, target: Target, _env: &mut Env) -> Flow {
        if let Target::Row(place) = target {
            self.next_move_at = None;
            self.go_to(place);
        }
        Flow::Stay
    }

    fn wake_after(&self) -> Option<Duration> {
        self.next_move_at.map(|due| due.saturating_sub(self.clock.ticks()))
    }

    fn fit(&mut self, area: Rect) {
        let of_proof = self.shown_proof().map(|(proof, line)| marks::focus(proof, line));
        let last = self.replay.moves.last().map(|last| last.cell);
        let (grid, focus) = (self.replay.field.grid, of_proof.or(self.cursor()).or(last).unwrap_or_default());
        if !Odds::exist_for(&self.replay) {
            return self.viewport.fit(below(area, 1), grid, focus);
        }
        self.chart = self.viewport.fit_with_chart(below(area, 1), grid, focus);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let time = lang
            .seconds(Duration::from_millis(self.next_move().map_or(self.replay.millis, |next| next.millis)));
        let all = self.replay.moves.len();
        let mut details =
            vec![lang.board(self.game.config()), lang.review_place(all.min(self.place + 1), all, time)];
        details.extend(self.moment().map(|(_, number)| lang.moment_number(number, self.moments().len())));
        canvas.header(area, &lang.review_title(), &details.join(" · "));
        let scene = Scene {
            grid: self.replay.field.grid,
            square: &|cell| self.game.square(cell),
            cursor: if self.shown_proof().is_some() { None } else { self.cursor() },
            chances: if self.proof_cursor.is_open() { None } else { self.advisor.chances() },
            marks: self.marks(),
        };
        board::draw(&scene, &self.viewport, canvas);
        board::draw_text(&self.lines(canvas.theme, lang), &self.viewport, canvas);
        if let Some(odds) = &self.odds {
            odds::draw(canvas, self.chart, odds, self.place, all);
        }
    }

    fn about(&self, lang: Language) -> String {
        lang.about_review_screen()
    }

    fn bar_rows(&self, terminal: Rect) -> u16 {
        board::bar_rows(terminal)
    }

    fn min_size(&self) -> Size {
        Size::new(24, 9)
    }
}
