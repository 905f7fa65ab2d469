//! Random keys, clicks and sizes. `FUZZ_SEED=N` replays one round.

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use super::stage::{Stage, caller, deck, lesson, position, stored_class};
use crate::bingo::cards::CardSet;
use crate::bingo::{Level, Rules, Word};
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::moves::{Act, Move};
use crate::minesweeper::replay::Replay;
use crate::minesweeper::{Config, Field, Preset};
use crate::seed::{Rng, Stream};
use crate::session::Learner;
use crate::session::bingo::{BingoSession, Setup};
use crate::session::mines::Board;
use crate::session::progress::Progress;
use crate::session::study::{Course, Options, StudySession};
use crate::study::Sides;
use crate::tui::shell::theme::{Depth, Theme};
use crate::tui::{Env, Route};
use crate::vocabulary::{Deck, Direction, Entry};

fn words() -> Vec<Word> {
    let odd = [
        Word::new("pneumonoultramicroscopic ".repeat(9), "아주 긴 뜻·풀이 ".repeat(60)),
        Word::new("👍 e\u{301}①", "ｗｉｄｅ…"),
    ];
    odd.into_iter().chain(Deck::Exam.list().words(Direction::Forward).into_iter().take(50)).collect()
}

fn study(rng: &mut Rng, rules: Rules, learner: &Learner) -> Route {
    let mut list = deck(learner);
    let entry =
        |word: &Word| Entry { example: word.meaning().into(), ..Entry::new(word.term(), word.meaning()) };
    list.reading.words.rows = words().iter().take(1 + rng.below(20)).map(entry).collect();
    let sides = [Sides::One(Direction::Forward), Sides::One(Direction::Swapped), Sides::Both];
    list.settings.set_sides(sides[rng.below(3)]);
    let course = Course::of(vec![list], learner).unwrap();
    let options = Options { size: Some(rules.size()), ..Options::default() }.on_screen();
    Route::Study(Box::new(match rng.below(3) {
        0 => StudySession::test(course, None, options, learner).unwrap(),
        _ => StudySession::day(course, options, learner).unwrap(),
    }))
}

fn lost_game() -> Replay {
    let field = Field::generate(Preset::Expert.into(), Some(Cell::new(0, 0)), 5).unwrap();
    let cells = field.grid.cells().take_while(|&cell| !field.is_mine(cell)).chain(field.mines().take(1));
    let moves =
        cells.zip(0..).map(|(cell, step)| Move { act: Act::Open, cell, millis: step * step * 50 }).collect();
    Replay::new(field, moves, 9000)
}

fn start(rng: &mut Rng, learner: &Learner) -> Route {
    let rules = Rules::new(3 + rng.below(5)).unwrap().with_strict(rng.below(4) == 0);
    let setup = Setup {
        rules,
        level: Level::ALL[rng.below(3)],
        seed: Some(1),
        is_recall: rng.below(2) == 0,
        direction: Direction::Forward,
    };
    let custom = Config::new(1 + rng.below(90), 2 + rng.below(40), 1).unwrap();
    match rng.below(15) {
        7 => Route::Shelf,
        8 => Route::Words(crate::session::Source::Deck(Deck::Exam)),
        0 => Route::Home,
        1 | 2 => Route::Bingo(Box::new(
            BingoSession::deal(words(), setup, Default::default(), learner).unwrap().kept(),
        )),
        3 => Route::Progress(vec![Progress::of(&deck(learner), learner).unwrap()]),
        4 => caller(&CardSet::deal(words(), rules, 99, 1).unwrap(), learner),
        12 => Route::Drills(Vec::new()),
        13 => position(),
        14 => Route::Review(lost_game()),
        9.. => study(rng, rules, learner),
        5 => Route::Mines { board: Board::Random(Preset::ALL[rng.below(4)].into(), Some(1)), watch: false },
        _ => Route::Mines { board: Board::Random(custom, Some(1)), watch: true },
    }
}

fn random_event(rng: &mut Rng, (width, height): (u16, u16)) -> Event {
    use KeyCode::*;
    let keys = [
        Enter, Enter, Enter, Enter, Up, Down, Down, Down, Left, Right, Right, Tab, BackTab, Backspace,
        Delete, Home, End, PageUp, PageDown,
    ];
    let letters: Vec<char> = "   f???cupnrtvhjklmezxsdago<13479-+가ㄹ라".chars().collect();
    let buttons = [
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Down(MouseButton::Right),
        MouseEventKind::Up(MouseButton::Left),
        MouseEventKind::Up(MouseButton::Right),
        MouseEventKind::ScrollDown,
        MouseEventKind::Moved,
    ];
    let (column, row) = (rng.below(usize::from(width) + 2) as u16, rng.below(usize::from(height) + 2) as u16);
    match rng.below(40) {
        0 => Event::Paste(["one line", "two\nlines", "\x1b[2J"][rng.below(3)].into()),
        1 => Event::Key(Esc.into()),
        // F4 would start the system's voice.
        2..5 => Event::Key(F(rng.pick(&[1, 2, 3, 5, 6, 7, 8, 9]).unwrap()).into()),
        5..12 => Event::Mouse(MouseEvent {
            kind: rng.pick(&buttons).unwrap(),
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }),
        12..20 => Event::Key(Char(rng.pick(&letters).unwrap()).into()),
        _ => Event::Key(rng.pick(&keys).unwrap().into()),
    }
}

fn check(buffer: &Buffer, theme: Theme) {
    for (index, cell) in buffer.content.iter().enumerate() {
        assert!(!theme.is_ascii || cell.symbol().width() == cell.symbol().width_cjk(), "{cell:?}");
        assert!(theme.depth != Depth::None || (cell.fg, cell.bg) == (Color::Reset, Color::Reset));
        let is_covered = index > 0 && buffer.content[index - 1].symbol().width() > 1;
        assert!(
            !is_covered || (cell.symbol() == " " && index % usize::from(buffer.area.width) > 0),
            "a wide character covers {cell:?}"
        );
    }
}

/// Another key there might open a port.
fn offers_to_serve(frame: &Buffer, lang: Language) -> bool {
    let letters =
        |cells: &[ratatui::buffer::Cell]| cells.iter().map(|cell| cell.symbol().trim()).collect::<String>();
    letters(&frame.content[..frame.content.len().min(frame.area.width.into())])
        == lang.on_a_phone().replace(' ', "")
        || letters(&frame.content).contains(&lang.bingo_on_phones().replace(' ', ""))
}

/// Returns the last frame.
fn play_round(seed: u64) -> Buffer {
    play(seed, |rng, env| start(rng, &env.learner))
}

fn play(seed: u64, start: fn(&mut Rng, &mut Env) -> Route) -> Buffer {
    println!("FUZZ_SEED={seed}");
    let mut rng = Rng::new(seed, Stream::Review);
    let depth = rng.pick(&[Depth::None, Depth::Sixteen, Depth::Rich]).unwrap();
    let theme = Theme { depth, is_ascii: rng.below(4) == 0 };
    let lang = rng.pick(&Language::ALL).unwrap();
    let mut stage = Stage::new(theme, lang, |env| start(&mut rng, env));
    let mut size = (80, 24);
    let mut frame = stage.frame(size);
    for _ in 0..200 {
        check(&frame, theme);
        let event = if offers_to_serve(&frame, lang) {
            Event::Key(KeyCode::Esc.into())
        } else {
            random_event(&mut rng, size)
        };
        if !stage.send(event) {
            break;
        }
        size = match rng.below(36) {
            0 => (80, 24),
            1 => (rng.below(60) as u16, rng.below(20) as u16),
            2 => (24 + rng.below(120) as u16, 8 + rng.below(40) as u16),
            _ => size,
        };
        frame = stage.frame(size);
    }
    frame
}

#[test]
fn no_keys_clicks_or_sizes_break_any_screen() {
    let chosen = std::env::var("FUZZ_SEED").ok().map(|seed| seed.parse().unwrap());
    for seed in chosen.map_or(0..=99, |seed| seed..=seed) {
        play_round(seed);
    }
}

#[test]
fn nor_those_of_a_class() {
    for seed in 0..8 {
        play(seed, |_, env| lesson(env));
        play(seed, |_, env| Route::ClassReport(stored_class(env)));
    }
}

#[test]
fn a_round_replays_from_its_seed() {
    for seed in 0..14 {
        assert_eq!(play_round(seed), play_round(seed));
    }
}
