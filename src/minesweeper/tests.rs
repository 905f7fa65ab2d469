use std::collections::HashMap;

use super::position::{self, Fault, Parser};
use super::share::GameId;
use super::*;
use crate::grid::Cell;
use crate::seed::{Rng, Stream};

fn at(row: usize, column: usize) -> Cell {
    Cell::new(row, column)
}

/// A field from rows in which `*` is a mine.
fn field(rows: &[&str]) -> Field {
    let stars = rows
        .iter()
        .enumerate()
        .flat_map(|(row, text)| text.match_indices('*').map(move |(column, _)| at(row, column)));
    Field::with_mines(rows[0].len(), rows.len(), &stars.collect::<Vec<_>>()).unwrap()
}

fn random_config(rng: &mut Rng, side: usize) -> Config {
    let (width, height) = (1 + rng.below(side), 1 + rng.below(side));
    Config::new(width, height, rng.below(width * height)).unwrap()
}

fn is_solvable(field: &Field, start: Cell) -> bool {
    let mut game = Game::with_field(field.clone());
    let mut safe = vec![start];
    while !safe.is_empty() && !game.is_over() {
        safe.iter().for_each(|&cell| _ = game.open(cell));
        safe = analyze(game.view()).unwrap().safe().to_vec();
    }
    game.status() == Status::Won
}

/// Checks the layouts from many seeds against equal shares of `layouts`.
fn assert_uniform(config: Config, start: Option<Cell>, layouts: usize) {
    let mut counts: HashMap<Vec<Cell>, f64> = HashMap::new();
    for seed in 0..layouts as u64 * 200 {
        *counts.entry(Field::generate(config, start, seed).unwrap().mines().collect()).or_default() += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|count| (count - 200.0).powi(2) / 200.0).sum();
    assert_eq!(counts.len(), layouts);
    assert!(
        chi_squared < layouts as f64 + 4.0 * (2.0 * layouts as f64).sqrt(),
        "{chi_squared} for {layouts}"
    );
}

#[test]
fn numbers_match_a_plain_count_of_neighbours() {
    let mut rng = Rng::new(1, Stream::Mines);
    for seed in 0..300 {
        let config = random_config(&mut rng, 12);
        let field = Field::generate(config, None, seed).unwrap();
        let mines: Vec<Cell> = field.mines().collect();
        assert_eq!(mines.len(), config.mines());
        for cell in config.grid.cells() {
            let touching = mines.iter().filter(|mine| {
                **mine != cell && mine.row.abs_diff(cell.row) < 2 && mine.column.abs_diff(cell.column) < 2
            });
            assert_eq!(usize::from(field.number(cell)), touching.count());
        }
    }
}

#[test]
fn layouts_are_uniform() {
    assert_uniform(Config::new(3, 3, 3).unwrap(), None, 84);
    assert_uniform(Config::new(4, 3, 2).unwrap(), Some(at(0, 0)), 28);
    assert_uniform(Config::new(3, 3, 2).unwrap().with_first_click(FirstClick::Safe), Some(at(1, 1)), 28);
}

#[test]
fn no_guess_layouts_are_uniform_where_retrying_works() {
    let config = Config::new(5, 2, 2).unwrap();
    let free: Vec<Cell> = config.grid.cells().filter(|cell| cell.column > 1).collect();
    let pairs = free.iter().flat_map(|&a| free.iter().filter(move |&&b| a < b).map(move |&b| [a, b]));
    let solvable =
        pairs.filter(|mines| is_solvable(&Field::with_mines(5, 2, mines).unwrap(), at(0, 0))).count();
    assert!((2..15).contains(&solvable));
    assert_uniform(config.with_no_guess(true), Some(at(0, 0)), solvable);
}

#[test]
fn the_first_click_keeps_its_promise() {
    let mut rng = Rng::new(2, Stream::Mines);
    for seed in 0..500 {
        let config = random_config(&mut rng, 6);
        let start = config.grid.cell(rng.below(config.grid.area()));
        let field = Field::generate(config, Some(start), seed).unwrap();
        let has_room = config.mines() + config.grid.within(start, 1).count() <= config.grid.area();
        assert!(!field.is_mine(start));
        assert_eq!(field.number(start) == 0, has_room);
    }
}

#[test]
fn no_guess_boards_need_no_guess() {
    for (width, height, mines, boards) in [
        (9, 9, 10, 20),
        (30, 16, 99, 10),
        (30, 16, 170, 4),
        (9, 9, 45, 4),
        (60, 60, 750, 1),
        (8, 1, 2, 5),
        (3, 3, 8, 1),
    ] {
        for (seed, first_click) in
            (0..boards).zip([FirstClick::Opening, FirstClick::Safe].into_iter().cycle())
        {
            let config =
                Config::new(width, height, mines).unwrap().with_no_guess(true).with_first_click(first_click);
            let field = Field::generate(config, None, seed).unwrap();
            assert_eq!(field.mines().count(), mines);
            assert!(is_solvable(&field, config.grid.centre()), "{config:?} {seed}");
        }
    }
}

#[test]
fn a_no_guess_board_that_cannot_exist_is_an_error() {
    assert_eq!(
        Field::generate(Config::new(2, 2, 1).unwrap().with_no_guess(true), None, 1),
        Err(Error::NoGuessFailed)
    );
}

#[test]
fn sizes_out_of_range_are_refused() {
    assert_eq!(Config::new(0, 5, 0), Err(Error::Side(0)));
    assert_eq!(Config::new(5, 1001, 0), Err(Error::Side(1001)));
    assert_eq!(Config::new(5, 5, 25), Err(Error::TooManyMines { mines: 25, most: 24 }));
}

#[test]
fn one_click_opens_the_largest_board() {
    let mut game = Game::new(Config::new(1000, 1000, 0).unwrap(), 1);
    assert_eq!(game.open(at(999, 0)), Ok(true));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_flag_stops_a_flood_and_a_click() {
    let mut game = Game::with_field(field(&["....*"]));
    game.toggle_flag(at(0, 2));
    game.open(at(0, 0)).unwrap();
    assert_eq!(game.open(at(0, 2)), Ok(false));
    assert_eq!(position::write(game.view(), |cell| game.is_flagged(cell)), "5x1x1\n00FHH\n");
}

#[test]
fn a_chord_needs_exactly_its_flags_and_loses_on_a_wrong_one() {
    let mut game = Game::with_field(field(&["*..", "...", "..."]));
    game.open(at(1, 1)).unwrap();
    assert!(!game.chord(at(1, 1)));
    game.toggle_flag(at(0, 1));
    game.toggle_flag(at(0, 0));
    assert!(!game.chord(at(1, 1)));
    game.toggle_flag(at(0, 0));
    assert!(game.chord(at(1, 1)));
    assert_eq!(game.exploded(), Some(at(0, 0)));
    assert!(!game.toggle_flag(at(0, 1)) && game.open(at(0, 0)) == Ok(false));
    assert!(game.undo());
    assert_eq!(position::write(game.view(), |cell| game.is_flagged(cell)), "3x3x1\nHFH\nH1H\nHHH\n");
}

#[test]
fn three_bv_counts_openings_and_lone_numbers() {
    assert_eq!(field(&["..*.*.."]).three_bv(), 3);
    assert_eq!(field(&["...", ".*.", "..."]).three_bv(), 8);
    assert_eq!(field(&["..."]).three_bv(), 1);
}

#[test]
fn an_id_recreates_its_game_and_a_wrong_digit_is_caught() {
    let mut rng = Rng::new(3, Stream::Mines);
    for round in 0..200 {
        let size =
            Preset::ALL.get(round % 8).map_or_else(|| random_config(&mut rng, 1000), |&preset| preset.into());
        let config = size
            .with_no_guess(round % 3 == 0)
            .with_first_click([FirstClick::Safe, FirstClick::Opening][rng.below(2)]);
        let id = GameId {
            config,
            seed: rng.next_u64() >> rng.below(64),
            start: config.grid.cell(rng.below(config.grid.area())),
        };
        let mut text = id.to_string();
        assert_eq!(GameId::parse(&text.to_lowercase()), Some(id));
        let place = rng.below(text.len());
        text.replace_range(place..=place, if text[place..].starts_with('7') { "8" } else { "7" });
        assert_eq!(GameId::parse(&text), None, "{text}");
    }
    assert!(
        ["", "M", "M-", "M1-한", "MZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZ-11"]
            .iter()
            .all(|text| GameId::parse(text).is_none())
    );
}

#[test]
fn ids_and_the_daily_board_never_change() {
    let config = Config::from(Preset::Expert).with_no_guess(true);
    assert_eq!(GameId { config, seed: 2026, start: at(3, 4) }.to_string(), "M1V5-1ZA1");
    assert_eq!(
        GameId { config: Config::new(50, 20, 200).unwrap(), seed: 7, start: at(19, 49) }.to_string(),
        "MJ5KHKWW24-73"
    );
    assert_eq!(GameId::daily(crate::calendar::Day(20_812)).to_string(), "M2N9-2QG94WRR");
}

#[test]
fn mbf_has_x_before_y() {
    let board = field(&["..*", "*.."]);
    assert_eq!(mbf::write(&board).unwrap(), [3, 2, 0, 2, 2, 0, 0, 1]);
    assert_eq!(mbf::read(&[3, 2, 0, 2, 2, 0, 0, 1]), Ok(board));
    assert_eq!(mbf::read(&[3, 2, 0, 2, 2, 0]), Err(mbf::Fault::Length { found: 6, expected: 8 }));
    assert_eq!(mbf::read(&[3, 2, 0, 1, 3, 0]), Err(mbf::Fault::Board(Error::Outside(at(0, 3)))));
    assert_eq!(mbf::read(&[3, 2, 0, 2, 1, 1, 1, 1]), Err(mbf::Fault::Board(Error::SharedSquare(at(1, 1)))));
}

#[test]
fn a_malformed_position_names_its_line_and_the_next_is_still_read() {
    let text = "\u{feff}2X1x1\r\n\nh1\n2x2x1\nHHH\nHH\n2x2x1\nHH\n2x1x1\nH9\n2x1x5\nHH\n2x1x1\n?f\nHH\n";
    let mut parser = Parser::default();
    let results: Vec<_> = text.lines().flat_map(|line| parser.push(line)).map(Result::err).collect();
    let expected = [
        None,
        Some((5, Fault::RowLength { found: 3, width: 2 })),
        Some((7, Fault::MissingRows { found: 1, height: 2 })),
        Some((10, Fault::Square('9'))),
        Some((11, Fault::Board(Error::TooManyMines { mines: 5, most: 1 }))),
        None,
        Some((15, Fault::Header)),
    ];
    assert_eq!(results, expected);
}

#[test]
fn an_abandoned_search_ends_without_a_board() {
    let config = Config::from(Preset::Expert).with_no_guess(true);
    let search = |is_abandoned: bool| generate::field(config, None, 1, &is_abandoned.into());
    assert!(search(false).is_ok());
    assert_eq!(search(true), Err(Error::NoGuessFailed));
}

/// The stalls of a board, and whether it takes a pair, by the definitions and with no shortcut.
fn stalls_and_pairs(field: &Field, start: Cell) -> (usize, bool) {
    let (mut game, mut stalls, mut has_pair) = (Game::with_field(field.clone()), 0, false);
    game.open(start).unwrap();
    while !game.is_over() {
        let around = |cell| field.grid.neighbours(cell);
        let unknown = |cell| around(cell).filter(|&other| game.can_open(other)).collect::<Vec<Cell>>();
        let need = |cell| {
            usize::from(field.number(cell)) - around(cell).filter(|&other| game.is_flagged(other)).count()
        };
        let numbers: Vec<Cell> =
            game.opened().iter().copied().filter(|&cell| !unknown(cell).is_empty()).collect();
        let own = |first, second| {
            unknown(first).into_iter().filter(|cell| !unknown(second).contains(cell)).collect::<Vec<_>>()
        };
        let singles = numbers.iter().filter(|&&cell| [0, unknown(cell).len()].contains(&need(cell)));
        let mut settled: Vec<Cell> = singles.flat_map(|&cell| unknown(cell)).collect();
        settled.extend(field.grid.cells().filter(|&cell| game.mines_left() == 0 && game.can_open(cell)));
        if settled.is_empty() {
            let pairs = numbers.iter().flat_map(|&first| numbers.iter().map(move |&second| (first, second)));
            let telling =
                pairs.filter(|&(first, second)| need(first) == need(second) + own(first, second).len());
            settled = telling
                .flat_map(|(first, second)| [own(first, second), own(second, first)].concat())
                .collect();
            has_pair |= !settled.is_empty();
        }
        if settled.is_empty() {
            let analysis = analyze(game.view()).unwrap();
            settled = [analysis.safe(), analysis.mines()].concat();
            assert!(!analysis.safe().is_empty());
            stalls += 1;
        }
        for cell in settled {
            _ = game.can_open(cell)
                && if field.is_mine(cell) { game.toggle_flag(cell) } else { game.open(cell).unwrap() };
        }
    }
    (stalls, has_pair)
}

#[test]
fn a_graded_board_has_its_grade_and_an_id_that_keeps_it() {
    use super::difficulty::Difficulty::{self, *};
    for (preset, difficulty) in [Preset::Beginner, Preset::Expert]
        .into_iter()
        .flat_map(|preset| Difficulty::ALL.map(|grade| (preset, grade)))
    {
        for seed in 0..3 {
            let id = share::GameId {
                config: Config::from(preset).with_difficulty(Some(difficulty)),
                seed,
                start: Cell::new(seed as usize, 4),
            };
            let grade = match stalls_and_pairs(
                &Field::generate(id.config, Some(id.start), seed).unwrap(),
                id.start,
            ) {
                (0, false) => Easy,
                (0, true) => Medium,
                (1 | 2, _) => Hard,
                _ => Evil,
            };
            assert_eq!((grade, share::GameId::parse(&id.to_string())), (difficulty, Some(id)));
        }
    }
}
