use super::*;
use crate::minesweeper::solver::{Effort, analyze_deeply, analyze_with_win_chance};
use crate::minesweeper::{Config, Game, Preset, Status, View};

/// Plays a game deeply. `at_guess` sees each position that has no safe square, with the guess that is to be made.
fn play(config: Config, seed: u64, mut at_guess: impl FnMut(&Game, &mut Solver, Cell)) -> bool {
    let mut game = Game::new(config, seed);
    game.open(Cell::new(3, 3)).unwrap();
    let mut solver = Solver::new(game.view()).unwrap();
    while !game.is_over() {
        let next = solver.next_safe_cell().unwrap_or_else(|| {
            let guess = solver.guess(Effort::Deep).unwrap();
            at_guess(&game, &mut solver, guess);
            guess
        });
        let known = game.opened().len();
        game.open(next).unwrap();
        solver.observe(game.view(), &game.opened()[known..]);
    }
    game.status() == Status::Won
}

fn win_chance(view: &View) -> Option<WinChance> {
    analyze_with_win_chance(view).unwrap().win_chance()
}

#[test]
fn an_analysis_names_the_guess_that_is_played() {
    let mut guesses = 0;
    for seed in 0..15 {
        play(Preset::Expert.into(), seed, |game, _, guess| {
            assert_eq!(analyze_deeply(game.view()).unwrap().best(), Some(guess));
            assert_eq!(analyze_with_win_chance(game.view()).unwrap().best(), Some(guess));
            guesses += 1;
        });
    }
    assert!(guesses > 15);
}

#[test]
fn low_and_high_estimates_come_true_about_that_often() {
    let mut halves = [Vec::new(), Vec::new()];
    for seed in 0..700 {
        let mut first = None;
        let config = Config::new(14, 12, 28 + seed as usize % 16).unwrap();
        let won = play(config, seed, |game, _, _| first = first.or_else(|| win_chance(game.view())));
        if let Some(WinChance { chance, is_exact: false }) = first {
            halves[usize::from(chance > 0.4)].push(f64::from(won) - chance);
        }
    }
    for errors in halves {
        let count = errors.len() as f64;
        assert!(count > 100.0 && (errors.iter().sum::<f64>() / count).abs() < 0.09, "{errors:?}");
    }
}

/// With all else opened, the endgame search tells what the region is worth, and what the guess keeps of that.
#[test]
fn a_closed_off_region_is_played_perfectly() {
    let mut larger_than_a_pair = 0;
    let mut check = |game: &Game, solver: &mut Solver, guess: Cell| {
        let problem = solver.facts.problem();
        let Solver { facts, counter } = solver;
        let total = counter.count(&problem).unwrap();
        let regions = Regions::new(facts, counter, &problem);
        let region = regions.of(facts.spot(guess));
        if guess::is_endgame(facts.unknown, total)
            || closed_off(facts, counter, &problem, &regions, region).is_none()
        {
            return;
        }
        let (field, mut alone) = (game.field().unwrap(), game.view().clone());
        let is_outside = |cell: &Cell| !regions.members[region].contains(&facts.spot(*cell));
        for cell in field.grid.cells().filter(is_outside).filter(|&cell| !field.is_mine(cell)) {
            alone.set(cell, Some(field.number(cell)));
        }
        let worth = |outcome: &probe::Outcome| {
            let mut view = alone.clone();
            view.set(guess, Some(outcome.number));
            outcome.share * win_chance(&view).unwrap().chance
        };
        larger_than_a_pair += usize::from(regions.members[region].len() > 2);
        let kept: f64 = solver.outcomes(guess).iter().map(worth).sum();
        assert!((kept - win_chance(&alone).unwrap().chance).abs() < 1e-9, "{alone:?}");
    };
    for seed in 0..80 {
        play(Preset::Expert.into(), seed, &mut check);
    }
    assert!(larger_than_a_pair > 0);
}

#[test]
fn a_position_unlike_any_learned_gets_the_standard_guess_and_no_estimate() {
    for (side, mines) in [(60, 600), (20, 200)] {
        let mut view = View::new(Config::new(side, side, mines).unwrap());
        view.reveal(Cell::new(0, 0), 1).unwrap();
        let analysis = analyze_with_win_chance(&view).unwrap();
        assert_eq!(analysis.win_chance(), None);
        assert_eq!(analysis.best(), crate::minesweeper::analyze(&view).unwrap().best());
    }
}
