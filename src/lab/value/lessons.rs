//! Plays games, and notes how the best few guesses of each position would have turned out.

use super::table::Table;
use crate::grid::Cell;
use crate::minesweeper::solver::Effort;
use crate::minesweeper::solver::deep::Plan;
use crate::minesweeper::solver::deep::features::Features;
use crate::minesweeper::solver::deep::network::Network;
use crate::minesweeper::{Config, FirstClick, Preset, View};
use crate::seed::{Rng, Stream};

/// The best guesses are all tried, and a few others in case they are underrated.
const BEST_TRIED: usize = 3;
const OTHERS_TRIED: usize = 2;
/// One in this many positions with a safe square is a lesson too.
const PASSING_POSITIONS: usize = 150;
/// How close to the best a guess must come to be planned.
const EVERY_GUESS: f64 = 0.0;
const BEST_GUESS: f64 = 1.0;

/// Some moves from one position, each played on the same layout.
pub(super) type Lesson = Vec<Trial>;

pub(super) struct Trial {
    /// The positions in doubt that the move can lead to, with their chances.
    pub outcomes: Box<[(f32, Features)]>,
    pub sequel: Option<Sequel>,
}

/// What became of a move that led to one of its `outcomes`.
#[derive(Clone, Copy)]
pub(super) struct Sequel {
    pub outcome: usize,
    pub is_stuck: bool,
    /// The chance of winning at the next guess, by looking ahead from there.
    pub worth: f32,
}

pub(super) fn from_game(network: &Network, seed: u64) -> Vec<Lesson> {
    let mut pupil =
        Pupil { network, rng: Rng::new(seed, Stream::Training), lessons: Vec::new(), reached: Vec::new() };
    let mut table = Table::new(board(&mut pupil.rng), seed, Effort::Standard);
    let mut next = pupil.play_on(&mut table);
    // The game goes on by its best guess alone: to go on by one known to be safe would teach false chances.
    while let Some(plan) = next {
        let mut best = table.after(plan.guesses[0]);
        next = pupil.play_on(&mut best);
        if !plan.win_chance.is_exact {
            pupil.try_guesses(&mut table, plan.guesses);
        }
        table = best;
    }
    pupil.lessons
}

/// Mostly the boards that records are kept for.
fn board(rng: &mut Rng) -> Config {
    let config = match rng.below(20) {
        0..10 => Preset::Expert.into(),
        10..16 => Preset::Intermediate.into(),
        16 => Preset::Beginner.into(),
        17 => Preset::Classic.into(),
        _ => {
            let (width, height) = (5 + rng.below(46), 5 + rng.below(26));
            let mines = width * height * (50 + rng.below(230)) / 1000;
            Config::new(width, height, mines).expect("the board has room")
        }
    };
    config.with_first_click([FirstClick::Safe, FirstClick::Opening][rng.below(2)])
}

struct Pupil<'a> {
    network: &'a Network,
    rng: Rng,
    lessons: Vec<Lesson>,
    /// The worth of the positions that guesses have led to, as many lead to the same one.
    reached: Vec<(View, f32)>,
}

impl Pupil<'_> {
    /// Plays to the next guess and plans it. Some positions on the way become lessons.
    fn play_on(&mut self, table: &mut Table) -> Option<Plan> {
        let mut passed = Vec::new();
        while table.open_safe() {
            if self.rng.below(PASSING_POSITIONS) == 0 && !table.game.is_over() {
                passed.extend(table.solver.features());
            }
        }
        let (plan, worth) = self.plan(table, EVERY_GUESS);
        let sequel = worth.map(|worth| Sequel { outcome: 0, is_stuck: false, worth });
        let lesson = |features: Features| vec![Trial { outcomes: [(1.0, features)].into(), sequel }];
        self.lessons.extend(passed.into_iter().map(lesson));
        plan
    }

    /// With the worth of a position that needs a guess or is over. It is `None` if the solver cannot tell.
    fn plan(&mut self, table: &mut Table, close: f64) -> (Option<Plan>, Option<f32>) {
        if table.game.is_over() {
            return (None, Some(table.result() as f32));
        }
        let plan = table.solver.practice_plan(self.network, close);
        let worth = plan.as_ref().map(|plan| plan.win_chance.chance as f32);
        self.reached.extend(worth.map(|worth| (table.game.view().clone(), worth)));
        (plan, worth)
    }

    fn try_guesses(&mut self, table: &mut Table, mut guesses: Vec<Cell>) {
        self.rng.shuffle(guesses.get_mut(BEST_TRIED..).unwrap_or_default());
        guesses.truncate(BEST_TRIED + OTHERS_TRIED);
        let lesson = guesses.into_iter().map(|guess| self.try_guess(table, guess)).collect();
        self.lessons.push(lesson);
    }

    fn try_guess(&mut self, table: &mut Table, guess: Cell) -> Trial {
        let mut outcomes = table.solver.outcomes(guess);
        outcomes.retain(|outcome| outcome.features.is_some());
        let mut table = table.after(guess);
        let number = table.game.view().number(guess);
        let sequel = outcomes.iter().position(|outcome| Some(outcome.number) == number).and_then(|outcome| {
            Some(Sequel {
                outcome,
                is_stuck: outcomes[outcome].is_stuck,
                worth: self.worth_at_next_guess(&mut table)?,
            })
        });
        let outcomes = outcomes.iter().filter_map(|outcome| Some((outcome.share as f32, outcome.features?)));
        Trial { outcomes: outcomes.collect(), sequel }
    }

    fn worth_at_next_guess(&mut self, table: &mut Table) -> Option<f32> {
        table.reach_guess();
        let known = self.reached.iter().find(|(view, _)| view == table.game.view());
        known.map(|&(_, worth)| worth).or_else(|| self.plan(table, BEST_GUESS).1)
    }
}
