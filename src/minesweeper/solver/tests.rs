use std::collections::BTreeMap;

use crate::grid::Cell;
use crate::minesweeper::position::Parser;
use crate::minesweeper::{Config, Error, Field, View, analyze};
use crate::seed::{Rng, Stream};

fn view(text: &str) -> View {
    let mut parser = Parser::default();
    text.lines().flat_map(|line| parser.push(line)).next().unwrap().unwrap().view
}

/// A random layout with the safe squares that pass `is_open` shown.
fn revealed(config: Config, seed: u64, mut is_open: impl FnMut(Cell) -> bool) -> (Field, View) {
    let (field, mut view) = (Field::generate(config, None, seed).unwrap(), View::new(config));
    for cell in config.grid.cells().filter(|&cell| is_open(cell) && !field.is_mine(cell)) {
        view.reveal(cell, field.number(cell)).unwrap();
    }
    (field, view)
}

fn small_position(rng: &mut Rng) -> View {
    let (width, height) = (2 + rng.below(4), 1 + rng.below(3));
    let config = Config::new(width, height, rng.below(width * height / 2 + 1)).unwrap();
    revealed(config, rng.next_u64(), |_| rng.below(5) < 2).1
}

fn count_around(view: &View, layout: u32, cell: Cell) -> u8 {
    view.grid.neighbours(cell).filter(|&other| layout >> view.grid.index(other) & 1 == 1).count() as u8
}

/// Every layout that fits, by trying them all.
fn layouts(view: &View) -> Vec<u32> {
    let fits_at = |layout: u32, cell: Cell| {
        view.number(cell).is_none_or(|number| {
            layout >> view.grid.index(cell) & 1 == 0 && count_around(view, layout, cell) == number
        })
    };
    let sized = (0..1u32 << view.grid.area()).filter(|layout| layout.count_ones() as usize == view.mines());
    sized.filter(|&layout| view.grid.cells().all(|cell| fits_at(layout, cell))).collect()
}

#[test]
fn the_reference_positions_match() {
    for line in include_str!("../../../tests/fixtures/positions.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let view = view(case["position"].as_str().unwrap());
        let analysis = analyze(&view).unwrap();
        assert!(analysis.is_exact());
        for cell in view.grid.cells() {
            let (found, expected) =
                (analysis.probability(cell), case["probabilities"][cell.row][cell.column].as_f64());
            assert!((found.unwrap_or(-1.0) - expected.unwrap_or(-1.0)).abs() < 1e-9, "{cell:?} in {view:?}");
        }
    }
}

#[test]
fn chances_match_brute_force_and_so_does_impossibility() {
    let (mut rng, mut impossible) = (Rng::new(1, Stream::Mines), 0);
    for round in 0..900 {
        let mut view = small_position(&mut rng);
        if round % 3 == 0 {
            view.reveal(view.grid.cell(rng.below(view.grid.area())), rng.below(4) as u8).unwrap();
        }
        let layouts = layouts(&view);
        let Ok(analysis) = analyze(&view) else {
            assert!(layouts.is_empty(), "{view:?}");
            impossible += 1;
            continue;
        };
        for cell in view.grid.cells().filter(|&cell| view.number(cell).is_none()) {
            let mined = layouts.iter().filter(|&layout| layout >> view.grid.index(cell) & 1 == 1).count();
            assert!(
                (analysis.probability(cell).unwrap() - mined as f64 / layouts.len() as f64).abs() < 1e-12,
                "{view:?}"
            );
            assert_eq!(analysis.safe().contains(&cell), mined == 0);
            assert_eq!(analysis.mines().contains(&cell), mined == layouts.len());
        }
        assert!(!layouts.is_empty());
    }
    assert!(impossible > 50);
}

/// The layouts that perfect play wins after opening `cell`.
fn wins_after(view: &View, layouts: &[u32], cell: Cell) -> usize {
    let mut outcomes: BTreeMap<u8, Vec<u32>> = BTreeMap::new();
    for &layout in layouts.iter().filter(|&layout| layout >> view.grid.index(cell) & 1 == 0) {
        outcomes.entry(count_around(view, layout, cell)).or_default().push(layout);
    }
    let best = |rest: &Vec<u32>| {
        view.grid
            .cells()
            .filter(|&next| view.number(next).is_none())
            .map(|next| wins_after(view, rest, next))
            .max()
    };
    if outcomes.len() == 1 && outcomes.values().all(|rest| rest.len() == layouts.len()) {
        return 1;
    }
    outcomes.values().map(|rest| best(rest).unwrap_or(1)).sum()
}

#[test]
fn endgame_guesses_are_perfect() {
    let (mut rng, mut checked) = (Rng::new(2, Stream::Mines), 0);
    while checked < 60 {
        let view = small_position(&mut rng);
        let (analysis, layouts) = (analyze(&view).unwrap(), layouts(&view));
        if !analysis.safe().is_empty() || !(3..=10).contains(&layouts.len()) {
            continue;
        }
        let hidden = view.grid.cells().filter(|&cell| view.number(cell).is_none());
        let most = hidden.map(|cell| wins_after(&view, &layouts, cell)).max();
        assert_eq!(Some(wins_after(&view, &layouts, analysis.best().unwrap())), most, "{view:?}");
        checked += 1;
    }
}

#[test]
fn an_unavoidable_fifty_fifty_is_taken_before_a_safer_guess() {
    // One of the two corner squares is a mine, and only mines could have told which.
    let rest = "HHHHHHHHHHHH\n".repeat(9);
    let analysis =
        analyze(&view(&format!("12x12x25\nH3H5HHHHHHHH\nH6HHHHHHHHHH\nHHHHHHHHHHHH\n{rest}"))).unwrap();
    assert!(analysis.safe().is_empty() && analysis.probability(Cell::new(11, 11)).unwrap() < 0.15);
    assert!([Cell::new(0, 0), Cell::new(1, 0)].contains(&analysis.best().unwrap()));
}

#[test]
fn a_huge_board_neither_overflows_nor_loses_precision() {
    let mut view = View::new(Config::new(1000, 1000, 200_000).unwrap());
    // Two 1s share four squares: one mine there, or one each in three squares of their own.
    view.reveal(Cell::new(500, 500), 1).unwrap();
    view.reveal(Cell::new(501, 500), 1).unwrap();
    let (others, mines) = (1e6 - 12.0, 200_000.0);
    let two_over_one = 9.0 / 4.0 * (mines - 1.0) / (others - mines + 2.0);
    let analysis = analyze(&view).unwrap();
    assert!(analysis.is_exact());
    assert!((analysis.probability(Cell::new(500, 499)).unwrap() - 0.25 / (1.0 + two_over_one)).abs() < 1e-9);
}

#[test]
fn the_chances_of_a_large_frontier_add_up_to_the_mines() {
    let config = Config::new(300, 30, 1800).unwrap();
    let (_, view) = revealed(config, 3, |cell| cell.row % 10 == 5);
    let analysis = analyze(&view).unwrap();
    let sum: f64 = config.grid.cells().filter_map(|cell| analysis.probability(cell)).sum();
    assert!(analysis.is_exact() && (sum - 1800.0).abs() < 1e-6, "{sum}");
}

#[test]
fn a_position_past_the_work_limit_is_estimated_and_never_wrongly_certain() {
    let config = Config::new(61, 61, 1100).unwrap();
    let (field, view) = revealed(config, 4, |cell| cell.row % 2 == 1 && cell.column % 2 == 1);
    let analysis = analyze(&view).unwrap();
    let sum: f64 = config.grid.cells().filter_map(|cell| analysis.probability(cell)).sum();
    assert!(!analysis.is_exact() && (sum - 1100.0).abs() < 30.0, "{sum}");
    assert!(
        analysis.safe().iter().all(|&cell| !field.is_mine(cell))
            && analysis.mines().iter().all(|&cell| field.is_mine(cell))
    );
    assert!(analysis.best().is_some());
}

#[test]
fn an_impossible_position_blames_a_number_or_the_count() {
    assert_eq!(analyze(&view("3x1x1\nH3H\n")).unwrap_err(), Error::Impossible(Some(Cell::new(0, 1))));
    assert_eq!(analyze(&view("3x1x2\nH1H\n")).unwrap_err(), Error::Impossible(None));
}

#[test]
fn the_chance_of_winning_an_endgame_matches_brute_force() {
    let (mut rng, mut checked) = (Rng::new(3, Stream::Mines), [0; 2]);
    while checked.iter().any(|&count| count < 40) {
        let view = small_position(&mut rng);
        let layouts = layouts(&view);
        if layouts.len() > 10 {
            continue;
        }
        let analysis = super::analyze_with_win_chance(&view).unwrap();
        let hidden = view.grid.cells().filter(|&cell| view.number(cell).is_none());
        let wins = hidden.map(|cell| wins_after(&view, &layouts, cell)).max().unwrap_or(1).max(1);
        let chance = wins as f64 / layouts.len() as f64;
        assert_eq!(analysis.win_chance(), Some(super::WinChance { chance, is_exact: true }), "{view:?}");
        checked[usize::from(analysis.safe().is_empty())] += usize::from(chance < 1.0);
    }
}
