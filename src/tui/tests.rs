use std::rc::Rc;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use super::app::{App, Next};
use super::input::Input;
use super::theme::{Depth, Theme};
use super::wrap::{shorten, wrap_with_hyphen, wrap_within};
use super::{Env, Start};
use crate::bingo::cards::CardSet;
use crate::bingo::{Level, Rules, Word};
use crate::minesweeper::{Config, Preset};
use crate::seed::{Rng, Stream};
use crate::session::lesson::Setup;
use crate::session::mines::Board;
use crate::store::Store;
use crate::store::score::ScoreFile;
use crate::text::Language;
use crate::vocabulary::Deck;

fn words() -> Vec<Word> {
    let odd = [
        Word::new("pneumonoultramicroscopic ".repeat(9), "아주 긴 뜻·풀이 ".repeat(60)),
        Word::new("👍 e\u{301}①", "ｗｉｄｅ…"),
    ];
    odd.into_iter()
        .chain(Deck::Exam.list().words(crate::vocabulary::Direction::Forward).into_iter().take(50))
        .collect()
}

fn start(kind: usize, rng: &mut Rng) -> Start {
    let rules = Rules::new(3 + rng.below(5)).unwrap().with_strict(rng.below(4) == 0);
    let level = Level::ALL[rng.below(3)];
    match kind % 7 {
        0 => Start::Home,
        1 | 2 => Start::Bingo(
            words(),
            Setup { rules, level, seed: Some(1), recall: kind % 7 == 2, swapped: false },
        ),
        3 => Start::Progress("list".into(), words()),
        4 => Start::Caller {
            set: CardSet::deal(words(), rules, 99, 1).unwrap(),
            seed: 1,
            cards_show_terms: true,
        },
        5 => Start::Mines { board: Board::Random(Preset::ALL[rng.below(4)].into(), Some(1)), watch: false },
        _ => Start::Mines {
            board: Board::Random(Config::new(1 + rng.below(90), 2 + rng.below(40), 1).unwrap(), Some(1)),
            watch: true,
        },
    }
}

fn random_event(rng: &mut Rng, (width, height): (u16, u16)) -> Event {
    use KeyCode::*;
    let keys = [
        Enter, Enter, Enter, Enter, Up, Down, Down, Down, Left, Right, Right, Tab, BackTab, Backspace,
        Delete, Home, End, PageUp, PageDown,
    ];
    let letters: Vec<char> = "   f?cupnrtvhjklm3479-+가ㄹ라".chars().collect();
    let buttons = [
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Down(MouseButton::Right),
        MouseEventKind::ScrollDown,
    ];
    let (column, row) = (rng.below(usize::from(width) + 2) as u16, rng.below(usize::from(height) + 2) as u16);
    match rng.below(40) {
        0 => Event::Paste(["one line", "two\nlines", "\x1b[2J"][rng.below(3)].into()),
        1 => Event::Key(Esc.into()),
        2..5 => Event::Key(F(1 + rng.below(9) as u8).into()),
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

fn app(dir: &tempfile::TempDir, theme: Theme, start: Start) -> App {
    let (store, score) =
        (Rc::new(Store::at(dir.path().join("data"))), ScoreFile(dir.path().join("score.txt")));
    let mut env = Env::new(store, score, Default::default(), Default::default(), Some(1), theme.is_ascii);
    env.folder = dir.path().into();
    App::new(env, theme, start).unwrap()
}

fn frame(app: &mut App, (width, height): (u16, u16)) -> Buffer {
    let mut terminal = ratatui::Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| app.draw(frame)).unwrap().buffer.clone()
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

#[test]
fn no_keys_clicks_or_sizes_break_any_screen() {
    let mut rng = Rng::new(1, Stream::Review);
    for round in 0..84 {
        let (dir, mut size) = (tempfile::tempdir().unwrap(), (80, 24));
        let theme =
            Theme { depth: [Depth::None, Depth::Sixteen, Depth::Rich][round % 3], is_ascii: round % 4 == 0 };
        [Language::En, Language::Ko][round % 2].adopt();
        let mut app = app(&dir, theme, start(round, &mut rng));
        for _ in 0..200 {
            if rng.below(12) == 0 {
                size = [
                    (80, 24),
                    (rng.below(60) as u16, rng.below(20) as u16),
                    (24 + rng.below(120) as u16, 8 + rng.below(40) as u16),
                ][rng.below(3)];
            }
            check(&frame(&mut app, size), theme);
            if matches!(app.handle(Input::Terminal(random_event(&mut rng, size))), Next::Quit(_)) {
                break;
            }
        }
    }
}

#[test]
fn text_wraps_by_its_width_on_screen() {
    assert_eq!(wrap_within("이륙하다, 벗다", 9, 2), ["이륙하다,", "벗다"]);
    assert_eq!(wrap_within("well-known", 7, 2), ["well-", "known"]);
    assert_eq!(wrap_within("take for granted", 7, 2), ["take", "for gr…"]);
    assert_eq!(wrap_with_hyphen("advocate", 7, 2), ["advoc-", "ate"]);
    assert_eq!(wrap_with_hyphen("indispensable", 7, 2), ["indisp-", "ensable"]);
    assert_eq!(wrap_with_hyphen("infrastructure", 7, 2), ["infrast", "ructure"]);
    assert_eq!(shorten("가나다", 4), "가…");
}
