use super::*;
use crate::minesweeper::position::Parser;
use crate::minesweeper::{Config, Game, Status, analyze};

fn view(text: &str) -> View {
    let mut parser = Parser::default();
    text.split(' ').flat_map(|line| parser.push(line)).next().unwrap().unwrap().view
}

fn simplest(view: &View, are_mines: bool) -> Option<Proof> {
    let analysis = analyze(view).unwrap();
    let squares = if are_mines {
        &analysis.mines()[analysis.mines().len().saturating_sub(1)..]
    } else {
        analysis.safe()
    };
    prove(view, &Goal { squares, are_mines, near: Cell::new(0, 0), given: &[] })
}

/// Whether the squares of `step` follow from `numbers` and the `earlier` steps, by trying every layout.
fn follows(view: &View, earlier: &[&Step], step: &Step, numbers: &[Cell]) -> bool {
    let uses_count = step.rule == Rule::Count || step.numbers.is_empty();
    let is_earlier =
        |cell: &Cell, side: fn(&Step) -> &Vec<Cell>| earlier.iter().any(|step| side(step).contains(cell));
    let matters = |cell: &Cell| {
        uses_count
            || step.safe.contains(cell)
            || step.mines.contains(cell)
            || numbers.iter().any(|number| number.distance(*cell) == 1)
    };
    let hidden: Vec<Cell> = view.grid.cells().filter(|&cell| view.number(cell).is_none()).collect();
    let mask = |test: &dyn Fn(&Cell) -> bool| {
        hidden.iter().zip(0..).filter(|(cell, _)| test(cell)).map(|(_, bit)| 1u32 << bit).sum::<u32>()
    };
    let known_mines = mask(&|cell| is_earlier(cell, |step| &step.mines));
    let free = mask(&|cell| matters(cell) && !is_earlier(cell, |step| &step.safe)) & !known_mines;
    let needs: Vec<(u32, u8)> = numbers
        .iter()
        .map(|&number| (mask(&|cell| cell.distance(number) == 1), view.number(number).unwrap()))
        .collect();
    let (safe, mines) = (mask(&|cell| step.safe.contains(cell)), mask(&|cell| step.mines.contains(cell)));
    let layouts = std::iter::successors(Some(free), |&layout| (layout > 0).then(|| (layout - 1) & free));
    layouts
        .map(|layout| layout | known_mines)
        .filter(|layout| !uses_count || layout.count_ones() as usize == view.mines())
        .filter(|layout| {
            needs.iter().all(|&(around, shown)| (layout & around).count_ones() == u32::from(shown))
        })
        .all(|layout| layout & safe == 0 && layout & mines == mines)
}

fn is_sound(view: &View, steps: &[&Step]) -> bool {
    steps.iter().enumerate().all(|(place, step)| follows(view, &steps[..place], step, &step.numbers))
}

fn check(view: &View, proof: &Proof) {
    let steps: Vec<&Step> = proof.steps.iter().collect();
    assert!(is_sound(view, &steps), "{view:?} {proof:?}");
    for (place, step) in steps.iter().enumerate() {
        let sizes = match step.rule {
            Rule::Single => 0..=1,
            Rule::Pair => 2..=2,
            Rule::Chain => 3..=99,
            Rule::Count => 1..=99,
        };
        assert!(sizes.contains(&step.numbers.len()), "{step:?}");
        for left_out in 0..step.numbers.len() {
            let fewer = [&step.numbers[..left_out], &step.numbers[left_out + 1..]].concat();
            assert!(!follows(view, &steps[..place], step, &fewer), "{view:?} {proof:?}");
        }
        let is_last = place + 1 == steps.len();
        assert_eq!(is_last, step.safe.contains(&proof.square) || step.mines.contains(&proof.square));
        assert!(
            is_last || !is_sound(view, &[&steps[..place], &steps[place + 1..]].concat()),
            "{view:?} {proof:?}"
        );
    }
}

#[test]
fn every_step_follows_and_nothing_can_be_left_out() {
    let mut seen = [0; 4];
    for seed in 0..1500 {
        let mut game = Game::new(Config::new(6, 4, 5 + seed as usize % 3).unwrap(), seed);
        game.open(Cell::new(seed as usize % 2, 0)).unwrap();
        while game.status() == Status::Playing {
            let Some(proof) = simplest(game.view(), false) else { break };
            if game.opened().len() >= 9 {
                check(game.view(), &proof);
                simplest(game.view(), true).iter().for_each(|proof| check(game.view(), proof));
                seen[proof.hardest_rule() as usize] += 1;
            }
            game.open(proof.square).unwrap();
        }
    }
    assert!(seen.iter().all(|&count| count >= 10), "{seen:?}");
}

#[test]
fn patterns_have_the_names_that_players_use() {
    let cases = [
        ("3x2x2 HHH 121", "1-2-1", false),
        ("4x2x2 HHHH 1221", "1-2-2-1", false),
        ("5x3x4 HHHHH HHHHH 1111H", "1-1", false),
    ];
    for (position, name, is_reduced) in cases {
        let pattern = simplest(&view(position), false).and_then(|proof| proof.steps[0].pattern);
        assert_eq!(pattern, Some(Pattern { name, is_reduced }));
    }
}

#[test]
fn a_given_mine_needs_no_step_and_reduces_a_pattern() {
    let position = view("3x3x3 HHH 232 1H1");
    let goal = Goal {
        squares: &[Cell::new(0, 1)],
        are_mines: false,
        near: Cell::new(0, 0),
        given: &[Cell::new(2, 1)],
    };
    let proof = prove(&position, &goal).unwrap();
    assert_eq!(
        (proof.steps.len(), proof.steps[0].pattern),
        (2, Some(Pattern { name: "1-2-1", is_reduced: true }))
    );
    assert_eq!(prove(&position, &Goal { given: &[], ..goal }).unwrap().steps.len(), 3);
}

#[test]
fn a_count_is_a_sum_that_holds_and_its_supposed_square_is_never_settled() {
    let mut shared = 0;
    for seed in 0..1500 {
        let mut game = Game::new(Config::new(6, 5, 7).unwrap(), seed);
        game.open(Cell::new(0, 0)).unwrap();
        while let Some(proof) = simplest(game.view(), false) {
            let lines = &proof.steps.last().unwrap().lines;
            if let [supposing, needing, summing, _] = &lines[..]
                && let (Reason::Needs(needs), &Reason::Sum(sum)) = (&needing.reason, &summing.reason)
            {
                assert!(
                    supposing.is_supposed && supposing.mines == [proof.square] && summing.safe.is_empty()
                );
                assert_eq!(needs.iter().map(|number| number.need as usize).sum::<usize>(), sum.needs);
                assert_ne!(sum.total(), sum.left);
                assert_eq!(sum.repeated > 0, !summing.shaded.is_empty());
                shared += usize::from(sum.repeated > 0);
            }
            game.open(proof.square).unwrap();
        }
    }
    assert!(shared >= 10, "{shared}");
}
