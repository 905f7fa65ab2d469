//! Steps through a finished game, and explains the moments that mattered.

mod commands;
mod odds;
mod playback;
mod report;

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::advisor::Advisor;
use super::board::marks::{self, Mark, Marks};
use super::board::{self, Lines, Scene, Viewport};
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::Status;
use crate::minesweeper::odds::Odds;
use crate::minesweeper::proof_cursor::ProofCursor;
use crate::minesweeper::replay::{Replay, rawvf};
use crate::minesweeper::review::{Finding, Moment, Review};
use crate::minesweeper::solver::proof::Proof;
use crate::session::Clock;
use crate::session::mines::Board;
use crate::text::{self, Naming};
use crate::tui::shell::env::Env;
use crate::tui::shell::job::Job;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::shell::theme::Theme;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::below;
use crate::tui::widgets::screen::{Flow, Keys, Screen};
use commands::Action;
use playback::Playback;

pub(crate) struct ReviewScreen {
    playback: Playback,
    /// In place of the board.
    shows_report: bool,
    review: Option<Review>,
    reviewing: Option<Job<Option<Review>>>,
    odds: Option<Odds>,
    weighing: Option<Job<Option<Odds>>>,
    chart: Rect,
    /// The move that the finding, the proof and the advice are about.
    studied: usize,
    finding: Finding,
    finder: Option<Job<Finding>>,
    has_asked_for_finding: bool,
    proof_cursor: ProofCursor,
    advisor: Advisor,
    viewport: Viewport,
    clock: Clock,
}

impl ReviewScreen {
    /// It opens at the end, with the game summed up.
    pub fn new(replay: Replay, env: &Env) -> Self {
        let (copy, other_copy) = (replay.clone(), replay.clone());
        let playback = Playback::at_end(replay);
        Self {
            // A loser first wants to see what went wrong.
            shows_report: playback.game.status() == Status::Won,
            studied: playback.place,
            playback,
            review: None,
            reviewing: Some(Job::spawn(env, move |is_abandoned| Review::of(&copy, is_abandoned))),
            odds: None,
            weighing: Some(Job::spawn(env, move |is_abandoned| Odds::of(&other_copy, is_abandoned))),
            chart: Rect::ZERO,
            finding: Finding::default(),
            finder: None,
            has_asked_for_finding: false,
            proof_cursor: ProofCursor::default(),
            advisor: Advisor::default(),
            viewport: Viewport::default(),
            clock: env.learner.clock,
        }
    }

    fn moments(&self) -> &[Moment] {
        self.review.as_ref().map_or(&[], |review| &review.moments)
    }

    /// With its number, from 1.
    fn moment(&self) -> Option<(Moment, usize)> {
        self.moments().iter().copied().zip(1..).find(|(moment, _)| moment.place() == self.playback.place)
    }

    /// Forgets what was found out about another move.
    fn follow_playback(&mut self) {
        if std::mem::replace(&mut self.studied, self.playback.place) == self.playback.place {
            return;
        }
        self.finding = Finding::default();
        self.finder = None;
        self.has_asked_for_finding = false;
        self.proof_cursor.close();
        self.advisor.outdate();
    }

    fn go_to_moment(&mut self, forwards: bool) {
        let mut places = self.moments().iter().map(|moment| moment.place());
        let next = match forwards {
            true if self.playback.next_move().is_none() => places.next(),
            true => places.find(|&place| place > self.playback.place),
            false => places.rfind(|&place| place < self.playback.place),
        };
        self.playback.go_to(next.unwrap_or(usize::MAX));
    }

    fn look_closer(&mut self, env: &Env) {
        let moment = self.moment().map(|(moment, _)| moment);
        if !self.has_asked_for_finding
            && (moment.is_some() || self.proof_cursor.is_open())
            && let Some(next) = self.playback.next_move()
        {
            let game = self.playback.game.clone();
            self.finder = Some(Job::spawn(env, move |_| Finding::of(&game, next, moment)));
            self.has_asked_for_finding = true;
        }
        if let Some(finding) = Job::finish(&mut self.finder) {
            self.finding = finding;
        }
    }

    /// The proof with its line in view, once the player has asked why.
    fn shown_proof(&self) -> Option<(&Proof, usize)> {
        self.finding.proof.as_ref().zip(self.proof_cursor.line())
    }

    fn marks(&self) -> Marks {
        let best = match self.moment() {
            Some((Moment::Risk(judged), _)) => self.finding.other_guess(&judged),
            _ => None,
        };
        match (&self.finding.proof, self.proof_cursor.line()) {
            (Some(proof), Some(line)) => marks::of_proof(proof, line),
            (Some(proof), None) if !proof.is_of_a_mine() => Marks::from_iter([(proof.square, Mark::SAFE)]),
            _ => best.map(|(best, _)| (best, Mark::Guess)).into_iter().collect(),
        }
    }

    fn cursor(&self) -> Option<Cell> {
        let of_moment = self.moment().map(|(moment, _)| moment.square(&self.playback.replay));
        of_moment.or(self.playback.next_move().map(|next| next.cell))
    }

    fn remarks(&self, review: &Review, theme: Theme, lang: Language) -> Lines {
        let Some(click) = review.clicks.get(self.playback.place) else {
            let summary = (lang.review_summary(review), theme.plain().bold());
            return vec![summary, (lang.practice(review.practice), theme.plain())];
        };
        if let Some((moment, _)) = self.moment() {
            return vec![(lang.moment(moment, &self.finding, Naming::Marks), theme.plain().bold())];
        }
        let judged = review.moves.iter().find(|judged| judged.place == self.playback.place);
        let verdict = judged.map(|judged| lang.judgement(judged, &self.finding, Naming::Marks));
        verdict.into_iter().chain(lang.wasted_click(click)).map(|line| (line, theme.plain())).collect()
    }

    fn lines(&self, theme: Theme, lang: Language) -> Lines {
        let Some(review) = &self.review else { return vec![(lang.thinking(), theme.plain())] };
        if let Some((proof, line)) = self.shown_proof() {
            return vec![(lang.numbered_line(proof, line, Naming::Marks), theme.plain())];
        }
        let mut lines = self.remarks(review, theme, lang);
        lines.extend(
            self.cursor()
                .into_iter()
                .flat_map(|cursor| self.advisor.lines(cursor, lang))
                .map(|line| (line, theme.plain())),
        );
        lines.extend(self.finding.proof.as_ref().map(|_| (lang.ask_why(), theme.plain())));
        lines
    }

    /// For the header: the place in the game, or at its end and in the report, whose it was and how it went.
    fn details(&self, lang: Language) -> String {
        let Playback { replay, place, .. } = &self.playback;
        let (board, moments) = (Some(lang.board(replay.field.config())), self.moments().len());
        let details = match self.playback.next_move() {
            Some(next) if !self.shows_report => {
                let time = lang.millis(next.millis);
                let moment = self.moment().map(|(_, number)| lang.moment_number(number, moments));
                vec![board, Some(lang.review_place(place + 1, replay.moves.len(), time)), moment]
            }
            _ => {
                let work =
                    self.review.as_ref().map(|review| text::cleared_with_speed(review.work, replay.millis));
                vec![replay.player.clone(), board, work, (moments > 0).then(|| lang.review_moments(moments))]
            }
        };
        details.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn draw_report(&self, canvas: &mut Canvas, area: Rect) {
        let (lang, replay) = (canvas.lang, &self.playback.replay);
        match &self.review {
            Some(review) => report::draw(replay, review, canvas, area),
            None => canvas.text_centred(below(area, 1), &lang.thinking(), canvas.theme.plain()),
        }
    }
}

impl Keys for ReviewScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        commands::of(self.shows_report, self.proof_cursor.is_open(), lang)
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        let was_playing = self.playback.next_move_at.take().is_some();
        self.shows_report &= !action.needs_the_board();
        match action {
            Action::Report => self.shows_report = !self.shows_report,
            Action::Race => {
                return Flow::Go(Route::Mines {
                    board: Board::Race(self.playback.replay.clone()),
                    watch: false,
                });
            }
            Action::Habits => return Flow::Go(Route::Habits(None)),
            Action::Drill => {
                return self
                    .review
                    .as_ref()
                    .map_or(Flow::Stay, |review| Flow::Go(Route::Drills(review.rungs())));
            }
            Action::Step(by) => self.playback.go_to(self.playback.place.saturating_add_signed(by)),
            Action::Moment { forwards } => self.go_to_moment(forwards),
            Action::Why(_) if self.playback.next_move().is_none() => self.go_to_moment(false),
            Action::Why(..0) if self.proof_cursor.line() == Some(0) => self.proof_cursor.close(),
            Action::Why(by) => self
                .proof_cursor
                .step(by, self.finding.proof.as_ref().map_or(1, |proof| proof.lines().count())),
            Action::PlayThrough if was_playing => {}
            Action::PlayThrough => self.playback.play_through(self.clock.ticks()),
            Action::PlayOn => {
                return Flow::Go(Route::Mines { board: Board::Begun(self.playback.begun()), watch: false });
            }
            Action::Chances if self.proof_cursor.is_open() => {
                self.proof_cursor.close();
                self.advisor.shows_chances = true;
            }
            Action::Chances => self.advisor.toggle_chances(),
            Action::Save => env.export("game", "rawvf", rawvf::write(&self.playback.replay).as_bytes()),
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
        self.playback.play_due_move(self.clock.ticks());
        self.follow_playback();
        if self.playback.next_move_at.is_none() {
            self.look_closer(env);
        }
        if self.advisor.shows_chances
            && let Some(cursor) = self.cursor()
        {
            self.advisor.consult(self.playback.game.view(), Vec::new, cursor, env);
        }
    }

    fn click(&mut self, target: Target, _env: &mut Env) -> Flow {
        if let Target::Row(place) = target {
            self.playback.next_move_at = None;
            self.playback.go_to(place);
        }
        Flow::Stay
    }

    fn wake_after(&self) -> Option<Duration> {
        self.playback.next_move_at.map(|due| due.saturating_sub(self.clock.ticks()))
    }

    fn fit(&mut self, area: Rect) {
        let of_proof = self.shown_proof().map(|(proof, line)| marks::focus(proof, line));
        let last = self.playback.replay.moves.last().map(|last| last.cell);
        let (grid, focus) =
            (self.playback.replay.field.grid, of_proof.or(self.cursor()).or(last).unwrap_or_default());
        if !Odds::exist_for(&self.playback.replay) {
            return self.viewport.fit(below(area, 1), grid, focus);
        }
        self.chart = self.viewport.fit_with_chart(below(area, 1), grid, focus);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let body = canvas.header(area, &lang.review_title(), &self.details(lang));
        if self.shows_report {
            return self.draw_report(canvas, body);
        }
        let scene = Scene {
            grid: self.playback.replay.field.grid,
            square: &|cell| self.playback.game.square(cell),
            cursor: if self.shown_proof().is_some() { None } else { self.cursor() },
            chances: if self.proof_cursor.is_open() { None } else { self.advisor.chances() },
            marks: self.marks(),
        };
        board::draw(&scene, &self.viewport, canvas);
        board::draw_text(&self.lines(canvas.theme, lang), &self.viewport, canvas);
        if let Some(odds) = &self.odds {
            odds::draw(canvas, self.chart, odds, self.playback.place, self.playback.replay.moves.len());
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
