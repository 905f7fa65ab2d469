//! Where the time went, for simulated players and for games small enough to count by hand.

use super::*;
use crate::minesweeper::review::habits::{Habits, Played};
use crate::minesweeper::solver::analyze_without_guess;
use crate::minesweeper::solver::proof::{self, Goal, Insight};
use crate::seed::{Rng, Stream};

/// Plays an expert board with no flags, by the simplest proof near the hand, and takes `extra` milliseconds over each `slow` one.
/// It goes by the hints' prover, and not by the reader that the review uses.
fn simulate(seed: u64, slow: Rung, extra: u64) -> Replay {
    let mut rng = Rng::new(seed, Stream::Order);
    let (mut hand, mut mines) = (Cell::new(8, 15), Vec::new());
    let mut game = Game::new(Config::from(Preset::Expert).with_no_guess(true), seed);
    game.open(hand).unwrap();
    let (mut moves, mut millis) = (vec![Move { act: Act::Open, cell: hand, millis: 0 }], 0);
    while game.status() == Status::Playing {
        let analysis = analyze_without_guess(game.view()).unwrap();
        let goal = Goal { squares: analysis.safe(), are_mines: false, near: hand, given: &mines };
        for step in proof::prove(game.view(), &goal).unwrap().steps {
            millis += if Rung::of(Insight::of(std::slice::from_ref(&step))) == slow { extra } else { 0 };
            mines.extend(step.mines);
            while let Some(&cell) = step.safe.iter().find(|&&cell| game.can_open(cell)) {
                millis += 150 + 20 * hand.distance(cell) as u64 + rng.below(300) as u64;
                moves.push(Move { act: Act::Open, cell, millis });
                game.open(cell).unwrap();
                hand = cell;
            }
        }
    }
    Replay::new(game.field().unwrap().clone(), moves, millis)
}

fn timed(field: Field, moves: &[(Act, usize, usize, u64)], millis: u64) -> Replay {
    let made = |&(act, row, column, millis)| Move { act, cell: Cell::new(row, column), millis };
    Replay::new(field, moves.iter().map(made).collect(), millis)
}

fn ring() -> Field {
    Field::with_mines(3, 3, &[Cell::new(1, 1)]).unwrap()
}

fn habits(games: impl Iterator<Item = Replay>) -> Habits {
    let games: Vec<Played> = games.map(|game| Played::of(&game, &AtomicBool::new(false)).unwrap()).collect();
    Habits::of(None, &games)
}

#[test]
fn a_player_who_is_slow_at_one_pattern_is_told_that_pattern() {
    for slow in [
        Rung::OneOne,
        Rung::OneTwo,
        Rung::OneTwoOne,
        Rung::OneTwoTwoOne,
        Rung::Pair,
        Rung::Chain,
        Rung::Count,
    ] {
        let habits = habits((0..12).map(|seed| simulate(seed, slow, 3000)));
        assert!(
            matches!(habits.practice, Practice::Pattern { rung, .. } if rung == slow),
            "{slow:?} {:?}",
            habits.practice
        );
        assert_eq!(habits.rungs[0], slow);
    }
}

#[test]
fn the_trend_follows_a_player_who_gets_faster() {
    let habits = habits((0..8).map(|seed| simulate(seed, Rung::OneOne, if seed < 4 { 3000 } else { 1000 })));
    let (earlier, later) = habits.patterns[0].trend.unwrap();
    assert!(matches!(habits.practice, Practice::Pattern { rung: Rung::OneOne, .. }));
    assert!((2.0..3.3).contains(&earlier) && (0.6..1.2).contains(&later), "{earlier} {later}");
}

#[test]
fn a_hesitation_goes_by_the_players_own_pace() {
    let places =
        |replay: &Replay| Review::whole(replay).moments.iter().map(|moment| moment.place()).collect();
    let usual = simulate(1, Rung::OneOne, 1500);
    let mut slower = usual.clone();
    slower.moves.iter_mut().for_each(|one| one.millis *= 10);
    slower.millis *= 10;
    let hesitations: Vec<usize> = places(&usual);
    assert_eq!(hesitations, places(&slower));
    assert!(!hesitations.is_empty());
    assert_eq!(places(&simulate(1, Rung::OneOne, 0)), [0; 0]);
}

#[test]
fn the_parts_add_up_to_the_time_whatever_a_file_says() {
    let mut rng = Rng::new(1, Stream::Order);
    for _ in 0..300 {
        let mut click = |_| {
            let act = [Act::Open, Act::Chord, Act::Flag][rng.below(3)];
            (act, rng.below(3), rng.below(3), rng.below(5000) as u64)
        };
        let moves: Vec<_> = (0..12).map(&mut click).collect();
        let replay = timed(ring(), &moves, rng.below(6000) as u64);
        assert_eq!(Review::whole(&replay).timing.whole.millis(), replay.millis);
    }
}

#[test]
fn wasted_clicks_are_counted_and_both_buttons_are_one() {
    let moves = [
        (Act::Open, 0, 1, 0),
        (Act::Chord, 0, 1, 200),
        (Act::Flag, 2, 2, 400),
        (Act::Flag, 2, 2, 600),
        (Act::Flag, 1, 1, 800),
        (Act::Flag, 0, 1, 950),
        (Act::Chord, 0, 1, 1000),
    ];
    let review = Review::whole(&timed(ring(), &moves, 1000));
    assert_eq!((review.work.clicks(), review.wastes.idle.clicks, review.wastes.flags.clicks), (6, 1, 2));
    assert_eq!(review.timing.whole, Split { thinking: 0, travelling: 800, idle: 200 });
    assert_eq!(review.practice, Practice::SpareFlags(Waste { clicks: 2, seconds: 0.4 }));
}

#[test]
fn a_missed_chord_opens_what_it_is_said_to() {
    let replay = simulate(2, Rung::Single, 0);
    let review = Review::whole(&replay);
    for (place, click) in review.clicks.iter().enumerate() {
        let Some(chord) = click.missed_chord else { continue };
        let mut game = replay.game_after(place);
        let around: Vec<Cell> =
            replay.field.grid.neighbours(chord.number).filter(|&cell| game.can_open(cell)).collect();
        let flags =
            around.iter().filter(|&&cell| replay.field.is_mine(cell) && game.toggle_flag(cell)).count();
        let later =
            replay.moves[place..].iter().filter(|one| one.act == Act::Open && around.contains(&one.cell));
        assert!(flags == chord.flags && game.chord(chord.number) && game.status() != Status::Lost);
        assert!(later.count() >= chord.squares && chord.squares > flags + 1);
    }
    assert!(review.wastes.chords.clicks > 10);
}

#[test]
fn the_pace_adds_up_to_the_three_bv() {
    let replay = simulate(3, Rung::Single, 0);
    let speeds: f64 = Review::whole(&replay).pace(&replay, 7).iter().sum();
    assert!((speeds * replay.millis as f64 / 7000.0 - replay.field.three_bv() as f64).abs() < 1e-6);
}

#[test]
fn after_a_blunder_the_thing_to_practise_is_what_was_missed() {
    let replay = played(Preset::Beginner, 65, &[(Act::Open, 0, 0), (Act::Open, 2, 0)]);
    let Loss { finding, .. } = judge_loss(&replay).unwrap();
    let missed = Rung::of(Insight::of(&finding.proof.unwrap().steps));
    assert_eq!(Review::whole(&replay).practice, Practice::Missed(missed));
}
