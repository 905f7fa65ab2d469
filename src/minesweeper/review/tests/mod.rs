mod time;

use super::*;
use crate::grid::Cell;
use crate::minesweeper::moves::Move;
use crate::minesweeper::{Config, Field, Preset, View, analyze};

fn played(preset: Preset, seed: u64, moves: &[(Act, usize, usize)]) -> Replay {
    let moves: Vec<Move> = moves
        .iter()
        .map(|&(act, row, column)| Move { act, cell: Cell::new(row, column), millis: 0 })
        .collect();
    Replay::new(Field::generate(preset.into(), Some(moves[0].cell), seed).unwrap(), moves, 0)
}

#[test]
fn a_certain_mine_is_a_blunder_and_no_guess() {
    let replay = played(Preset::Beginner, 65, &[(Act::Open, 0, 0), (Act::Open, 2, 0)]);
    let review = Review::whole(&replay);
    assert_eq!(
        review.moves.iter().map(|judged| judged.verdict).collect::<Vec<_>>(),
        [Verdict::First, Verdict::Blunder]
    );
    let proof = Finding::of(&replay.game_after(1), replay.moves[1], Some(review.moments[0])).proof.unwrap();
    assert!(proof.steps.last().unwrap().mines.contains(&Cell::new(2, 0)));
}

#[test]
fn a_chord_on_a_wrong_flag_blames_the_flag() {
    let replay = played(Preset::Expert, 5, &[(Act::Open, 8, 15), (Act::Flag, 7, 13), (Act::Chord, 8, 14)]);
    assert_eq!(judge_loss(&replay).unwrap().judged.wrong_flag, Some(Cell::new(7, 13)));
    let review = Review::whole(&replay);
    assert!(matches!(
        review.moments[..],
        [Moment::WrongFlag { place: 1 }, Moment::Risk(Judged { is_fatal: true, .. })]
    ));
    assert_eq!(review.moments[0].square(&replay), Cell::new(7, 13));
    assert!(replay.game_after(2).would_open(replay.moves[2]).contains(&review.moments[1].square(&replay)));
}

#[test]
fn a_loss_points_past_a_wrong_flag_to_a_safe_square() {
    let field = Field::with_mines(5, 1, &[Cell::new(0, 1)]).unwrap();
    let moves = [(Act::Open, 0), (Act::Flag, 2), (Act::Open, 1)];
    let moves = moves.map(|(act, column)| Move { act, cell: Cell::new(0, column), millis: 0 });
    assert_eq!(judge_loss(&Replay::new(field, moves.into(), 0)).unwrap().safe, Some(Cell::new(0, 3)));
}

#[test]
fn a_guess_that_is_survived_is_needless_if_a_square_was_safe_and_counts_as_luck() {
    let field = Field::with_mines(7, 1, &[Cell::new(0, 1), Cell::new(0, 6)]).unwrap();
    let moves = [(0, 0), (2, 100), (5, 9000), (3, 9100), (4, 9200)];
    let moves =
        moves.map(|(column, millis)| Move { act: Act::Open, cell: Cell::new(0, column), millis }).into();
    let review = Review::whole(&Replay::new(field, moves, 9200));
    let verdicts: Vec<Verdict> = review.moves.iter().map(|judged| judged.verdict).collect();
    assert_eq!(verdicts, [Verdict::First, Verdict::Forced, Verdict::Needless, Verdict::Proved]);
    assert!((review.luck() - 4.0 / 5.0 * 2.0 / 3.0).abs() < 1e-9 && review.status == Status::Won);
}

fn opening(field: Field, cells: &[Cell]) -> Replay {
    Replay::new(field, cells.iter().map(|&cell| Move { act: Act::Open, cell, millis: 0 }).collect(), 0)
}

fn last_verdict(replay: &Replay) -> Judged {
    *Review::whole(replay).moves.last().unwrap()
}

#[test]
fn a_sealed_coin_toss_is_forced_though_a_square_is_safe_elsewhere() {
    let mines = [(0, 0), (0, 6), (1, 9)].map(|(row, column)| Cell::new(row, column));
    let field = Field::with_mines(10, 2, &mines).unwrap();
    let judged = last_verdict(&opening(field, &[Cell::new(0, 3), Cell::new(1, 6), Cell::new(1, 0)]));
    assert_eq!((judged.verdict, judged.chance), (Verdict::Forced, 0.5));
    assert!(judged.safe.is_some());
}

/// The chance in `square` once every square has been opened that can be without a guess.
fn chance_after_waiting(field: &Field, mut view: View, square: Cell) -> f64 {
    loop {
        let analysis = analyze(&view).unwrap();
        if analysis.safe().is_empty() || analysis.is_safe(square) {
            return analysis.probability(square).unwrap();
        }
        analysis.safe().iter().for_each(|&safe| view.set(safe, Some(field.number(safe))));
    }
}

#[test]
fn waiting_changes_no_forced_guess_and_hindsight_tells_what_it_does_to_a_needless_one() {
    let (mut sealed, mut unsettled) = (0, 0);
    for seed in 0..300 {
        let mut game = Game::new(Config::new(8, 6, 11).unwrap(), seed);
        let (mut opened, mut analysis) = (Vec::new(), None);
        while let Some(&next) = analysis
            .as_ref()
            .map_or(Some(&Cell::new(2, 2)), |analysis: &crate::minesweeper::Analysis| analysis.safe().first())
        {
            game.open(next).unwrap();
            opened.push(next);
            let (field, now) = (game.field().unwrap(), analyze(game.view()).unwrap());
            let is_doubtful =
                |&cell: &Cell| now.probability(cell).is_some_and(|chance| chance > 0.3 && chance < 1.0);
            if let Some(square) = field.grid.cells().find(is_doubtful)
                && !now.safe().is_empty()
            {
                let replay = opening(field.clone(), &[&opened[..], &[square]].concat());
                let Loss { judged, finding, .. } = judge_loss(&replay).unwrap();
                let later = chance_after_waiting(field, game.view().clone(), square);
                let expected = match later {
                    _ if judged.verdict == Verdict::Forced => None,
                    0.0 => Some(Hindsight::Safe),
                    1.0 => Some(Hindsight::Mine),
                    _ => Some(Hindsight::Unsettled),
                };
                assert_eq!(finding.hindsight, expected, "{seed}");
                assert!(expected.is_some() || (later - judged.chance).abs() < 1e-9, "{seed}");
                let nearest = now.safe().iter().map(|safe| safe.squared_distance(square)).min();
                assert_eq!(
                    finding.proof.map(|proof| proof.square.squared_distance(square)),
                    expected.and(nearest)
                );
                sealed += usize::from(expected.is_none());
                unsettled += usize::from(expected == Some(Hindsight::Unsettled));
            }
            analysis = Some(now);
        }
    }
    assert!(sealed > 50 && unsettled > 50, "{sealed} {unsettled}");
}
