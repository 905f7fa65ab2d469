//! The screens with no terminal, on a clock that stands still.

use crossterm::event::{Event, KeyCode};
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthStr;

use crate::bingo::cards::CardSet;
use crate::class::Code;
use crate::language::Language;
use crate::session::Learner;
use crate::session::class::{self, ClassSession};
use crate::session::shelf::OpenList;
use crate::session::tests::Sandbox;
use crate::session::{PrintedSet, Source};
use crate::tui::app::{App, Next};
use crate::tui::shell::input::Input;
use crate::tui::shell::theme::Theme;
use crate::tui::{Env, Route};
use crate::vocabulary::Deck;
use crate::web::{PublicUrl, Settings};

pub struct Stage {
    app: App,
    pub sandbox: Sandbox,
}

impl Stage {
    pub fn new(theme: Theme, lang: Language, start: impl FnOnce(&mut Env) -> Route) -> Self {
        let sandbox = Sandbox::new();
        let mut env = Env::new(sandbox.learner.speaking(lang), Some(1));
        // Deep, so that a walk up through the picker meets no other test's files.
        env.folder = sandbox.path(&"in/".repeat(30));
        std::fs::create_dir_all(&env.folder).unwrap();
        std::fs::write(
            env.folder.join("list.txt"),
            "Day 1\napple\t사과\nriver\t강\nDay 2\nhouse\t집\nbread\t빵\n",
        )
        .unwrap();
        let start = start(&mut env);
        Self { app: App::new(env, theme, start), sandbox }
    }

    /// Whether the program goes on.
    pub fn send(&mut self, event: Event) -> bool {
        !matches!(self.app.handle(Input::Terminal(event)), Next::Quit(_))
    }

    /// Letters as they are, `\r`, `\t` and `\x1b` as their keys, `←↓↑→` as the arrows, and `①` to `⑨` as F1 to F9.
    pub fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.frame((80, 24));
            let code = match key {
                '\r' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                '←' => KeyCode::Left,
                '↓' => KeyCode::Down,
                '↑' => KeyCode::Up,
                '→' => KeyCode::Right,
                '①'..='⑨' => KeyCode::F((key as u32 - '①' as u32 + 1) as u8),
                letter => KeyCode::Char(letter),
            };
            self.send(Event::Key(code.into()));
        }
    }

    pub fn frame(&mut self, (width, height): (u16, u16)) -> Buffer {
        let mut terminal = ratatui::Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.app.draw(frame)).unwrap().buffer.clone()
    }

    /// At 80×24. A line that names the test's folder is left out.
    pub fn text(&mut self) -> String {
        let folder = self.sandbox.path("").display().to_string();
        let mut text = String::new();
        for cells in self.frame((80, 24)).content.chunks(80) {
            let mut line = String::new();
            let mut column = 0;
            while let Some(cell) = cells.get(column) {
                line += cell.symbol();
                column += cell.symbol().width().max(1);
            }
            text +=
                if line.contains(&folder[..folder.len().min(20)]) { "[the folder]" } else { line.trim_end() };
            text += "\n";
        }
        text
    }
}

pub fn deck(learner: &Learner) -> OpenList {
    OpenList::open(&Source::Deck(Deck::Everyday), &Default::default(), learner).unwrap()
}

pub fn caller(set: &CardSet, learner: &Learner) -> Route {
    Route::Caller(Box::new(PrintedSet::of(set, 1, true, &deck(learner), learner)))
}

pub fn position() -> Route {
    let mut parser = crate::minesweeper::position::Parser::default();
    Route::Position(
        ["5x3x4", "HHHHH", "HHHHF", "1112H"]
            .iter()
            .flat_map(|line| parser.push(line))
            .next()
            .unwrap()
            .unwrap(),
    )
}

pub fn stored_class(env: &Env) -> Code {
    let code = Code::parse("RK3WM7").unwrap();
    let dir = env.learner.classes().dir_of(&code);
    std::fs::create_dir_all(&dir).unwrap();
    std::fs::write(dir.join("class.db"), include_bytes!("../../../tests/fixtures/stored-class/class.db"))
        .unwrap();
    code
}

/// That class in its lobby, on a server of its own.
pub fn lesson(env: &mut Env) -> Route {
    let code = stored_class(env);
    env.serve(Settings {
        port: Some(0),
        url: PublicUrl::parse("http://192.168.0.12:8470"),
        ..Settings::default()
    })
    .unwrap();
    let open = |class: &mut ClassSession| {
        class.apply_now(class::Command::Open)?;
        ["Zoë", "이서연"].into_iter().try_for_each(|name| class.join(name, None).map(drop))
    };
    env.with_class(&code, open).unwrap();
    Route::Lesson(code)
}
