use super::arena::{self, Results};
use super::cards::CardSet;
use super::strategy::Computer;
use super::*;
use crate::grid::Cell;
use crate::seed::{Rng, Stream};
use crate::series::Series;
use crate::vocabulary::fold;

fn words(count: usize) -> Vec<Word> {
    (0..count as u8)
        .map(|n| {
            Word::new(
                format!("{0}{0}{0} {1}{1}{1}", char::from(b'a' + n % 26), char::from(b'a' + n / 26)),
                format!("뜻{n}"),
            )
        })
        .collect()
}

fn term(play: &Match, side: Side, cell: Cell) -> String {
    play.word_at(side, cell).unwrap().term().to_owned()
}

fn arena(levels: [Level; 2], size: usize, pool: usize, games: u64, threads: usize) -> Results {
    arena::run(levels, Rules::new(size).unwrap(), pool, Series { games, seed: 1, threads }, &|_| {})
}

fn full_width(text: &str) -> String {
    text.replace(' ', "\u{3000}")
        .chars()
        .map(|letter| char::from_u32(letter as u32 + 0xFEE0 * u32::from(letter.is_ascii())).unwrap())
        .collect()
}

fn plain_line_count(board: &Board, size: usize) -> usize {
    let is_full = |cell: &dyn Fn(usize) -> (usize, usize)| {
        usize::from((0..size).map(cell).all(|(row, column)| board.is_marked(Cell::new(row, column))))
    };
    (0..size).map(|i| is_full(&|j| (i, j)) + is_full(&|j| (j, i))).sum::<usize>()
        + is_full(&|j| (j, j))
        + is_full(&|j| (j, size - 1 - j))
}

#[test]
fn lines_and_results_match_a_plain_count() {
    let mut rng = Rng::new(1, Stream::Boards);
    for seed in 0..400 {
        let size = 3 + rng.below(5);
        let first = [Side::Player, Side::Computer][rng.below(2)];
        let rules =
            Rules::new(size).unwrap().with_lines(1 + rng.below(2 * size + 2)).unwrap().with_first(first);
        let mut game = Game::deal(rules, size * size + rng.below(3) * rng.below(30), seed);
        while let Some(side) = game.turn() {
            let open: Vec<Cell> = game.board(side).unmarked().collect();
            game.call(game.board(side).word(rng.pick(&open).expect("a full board passes by itself")));
            let [ours, theirs] =
                [Side::Player, Side::Computer].map(|side| plain_line_count(game.board(side), size));
            assert_eq!([ours, theirs], [Side::Player, Side::Computer].map(|side| game.board(side).lines()));
            let expected = match ours.cmp(&theirs) {
                _ if !game.is_between_rounds() || ours.max(theirs) < rules.lines() => None,
                std::cmp::Ordering::Equal => (ours == 2 * size + 2).then_some(Outcome::Draw),
                order => Some(if order.is_gt() { Outcome::Win } else { Outcome::Loss }),
            };
            assert_eq!(game.outcome(), expected);
        }
    }
}

#[test]
fn entries_are_judged_by_the_table() {
    for is_strict in [false, true] {
        let deal =
            || Match::new(words(40), Rules::default().with_strict(is_strict), Level::Random, 3).unwrap();
        let own = term(&deal(), Side::Player, Cell::new(0, 0));
        let outside = deal().words().last().unwrap().term().to_owned();
        let judged = |entry: &str| {
            let mut play = deal();
            (play.enter(entry).map(|word| word.term().to_owned()), play.game().turn() == Some(Side::Computer))
        };
        for entry in [own.clone(), format!("  {} ", own.to_uppercase().replace(' ', "   ")), full_width(&own)]
        {
            assert_eq!(judged(&entry), (Ok(own.clone()), true));
        }
        assert_eq!(
            judged(&outside),
            if is_strict { (Ok(outside.clone()), true) } else { (Err(Rejection::NotOnBoard), false) }
        );
        assert_eq!(judged(&own[1..]), (Err(Rejection::Unknown(Some(own.clone()))), is_strict));
        assert_eq!(judged("0123"), (Err(Rejection::Unknown(None)), is_strict));
        assert_eq!(judged("  "), (Err(Rejection::Empty), false));
        let mut play = deal();
        play.enter(&own).unwrap();
        assert_eq!(play.enter("x"), Err(Rejection::OutOfTurn));
        play.computer_call();
        assert_eq!(play.enter(&own), Err(Rejection::AlreadyCalled));
        assert_eq!(play.game().turn() == Some(Side::Computer), is_strict);
    }
}

#[test]
fn hangul_matches_in_any_unicode_form() {
    assert_eq!(fold("\u{1109}\u{1161}\u{1100}\u{116a}"), "사과");
}

#[test]
fn a_list_must_fill_a_board_with_different_terms() {
    let twice = words(8).into_iter().chain([Word::new("AAA aaa", "again")]).collect();
    assert_eq!(
        Match::new(twice, Rules::default(), Level::Random, 1).unwrap_err(),
        Error::TooFewWords { words: 8, needed: 9 }
    );
    assert_eq!(Rules::new(8), Err(Error::Size(8)));
    assert_eq!(Rules::default().with_pool(Pool::Words(8)), Err(Error::Pool { pool: 8, needed: 9 }));
    assert_eq!(Rules::default().with_lines(9), Err(Error::Lines { lines: 9, most: 8 }));
}

#[test]
fn random_and_greedy_reproduce_the_reference_scores() {
    for (size, pool, random, greedy) in
        [(3, 9, 25.9, 64.0), (3, 600, 2.2, 50.6), (4, 32, 3.0, 68.3), (5, 25, 0.7, 81.8)]
    {
        for (level, expected) in [(Level::Random, random), (Level::Greedy, greedy)] {
            let (score, _) = arena([Level::Greedy, level], size, pool, 40_000, 2).second_score();
            assert!((100.0 * score - expected).abs() < 0.9, "{level:?} {size}/{pool}: {score}");
        }
    }
}

#[test]
fn the_expert_reaches_the_ceiling_and_the_peeker_nearly_always_wins() {
    assert!(arena([Level::Greedy, Level::Expert], 3, 9, 30_000, 2).second_score().0 > 0.795);
    assert!(arena([Level::Greedy, Level::Peeker], 3, 18, 1000, 2).second_score().0 > 0.97);
    assert!(arena([Level::Greedy, Level::Peeker], 5, 50, 150, 2).second_score().0 > 0.97);
}

#[test]
fn the_arena_gives_one_result_for_any_number_of_threads() {
    for levels in [[Level::Expert, Level::Greedy], [Level::Peeker, Level::Expert]] {
        assert_eq!(arena(levels, 4, 32, 100, 1), arena(levels, 4, 32, 100, 3));
    }
}

#[test]
fn every_level_finishes_a_full_card_game_with_legal_calls() {
    for (level, size) in Level::ALL.into_iter().flat_map(|level| [(level, 3), (level, 5)]) {
        let rules = Rules::new(size).unwrap().with_lines(2 * size + 2).unwrap();
        let mut game = Game::deal(rules, 2 * size * size, 9);
        let mut sides = BySide::new(|side| Computer::new(level, side, rules, game.pool(), 9));
        while let Some(side) = game.turn() {
            let word = sides[side].choose(&game);
            assert!(!game.is_called(word) && game.board(side).find(word).is_some());
            game.call(Some(word));
        }
    }
}

#[test]
fn the_review_finds_the_line_that_was_passed_over() {
    let mut game = Game::deal(Rules::default(), 1_000_000, 1);
    for (ours, theirs) in [((1, 1), (0, 0)), ((0, 0), (1, 1)), ((2, 1), (2, 2))] {
        game.call(game.board(Side::Player).word(Cell::new(ours.0, ours.1)));
        game.call(game.board(Side::Computer).word(Cell::new(theirs.0, theirs.1)));
    }
    assert_eq!(game.outcome(), Some(Outcome::Loss));
    let review = review::review(&game, Level::Greedy, 1).unwrap();
    assert_eq!(
        (review.round, Some(review.better), review.chance),
        (3, game.board(Side::Player).word(Cell::new(2, 2)), 0.0)
    );
}

#[test]
fn cards_all_differ_and_keep_their_numbers() {
    let deal = |count| CardSet::deal(words(9), Rules::default(), count, 5).unwrap();
    let (many, few) = (deal(1000), deal(3));
    assert_eq!(many.cards.iter().map(Board::words).collect::<std::collections::HashSet<_>>().len(), 1000);
    assert_eq!(many.cards[2].words(), few.cards[2].words());
    assert_eq!(
        (few.marked(3, 9).unwrap().lines(), few.marked(4, 9).is_none(), few.marked(0, 9).is_none()),
        (8, true, true)
    );
}
