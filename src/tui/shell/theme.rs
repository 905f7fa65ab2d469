//! Colours. Wherever the program picks a text colour for something that must be read, it picks the
//! background too, so light and dark themes both work. Nothing is told by colour alone.

use ratatui::style::{Color, Modifier, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    None,
    Sixteen,
    Rich,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    pub depth: Depth,
    pub is_ascii: bool,
}

/// A colour of the 256, and the one of the 16 that stands in for it.
#[derive(Clone, Copy)]
pub(crate) struct Ink(pub u8, pub Color);

pub(crate) const BLACK: Ink = Ink(16, Color::Black);
pub(crate) const WHITE: Ink = Ink(231, Color::White);
pub(crate) const BLUE: Ink = Ink(25, Color::Blue);
pub(crate) const RED: Ink = Ink(160, Color::Red);
pub(crate) const GOLD: Ink = Ink(220, Color::LightYellow);

impl Depth {
    fn from_environment() -> Self {
        let variable = |name: &str| std::env::var(name).unwrap_or_default();
        if !variable("NO_COLOR").is_empty() {
            return Self::None;
        }
        let rich_terminals = ["256", "direct", "kitty", "alacritty", "ghostty", "foot", "wezterm"];
        let is_known = rich_terminals.iter().any(|name| variable("TERM").contains(name));
        if is_known || cfg!(windows) || !variable("COLORTERM").is_empty() {
            Self::Rich
        } else {
            Self::Sixteen
        }
    }
}

impl Theme {
    pub fn from_environment(is_ascii: bool) -> Self {
        Self { depth: Depth::from_environment(), is_ascii }
    }

    /// `text` on `ground`, or `fallback` where there is no colour.
    pub fn paint(self, text: Ink, ground: Ink, fallback: Modifier) -> Style {
        match self.depth {
            Depth::None => Style::new().add_modifier(fallback),
            Depth::Sixteen => Style::new().fg(text.1).bg(ground.1),
            Depth::Rich => Style::new().fg(Color::Indexed(text.0)).bg(Color::Indexed(ground.0)),
        }
    }

    pub fn plain(self) -> Style {
        Style::new()
    }

    pub fn dim(self) -> Style {
        Style::new().dim()
    }

    /// A blue that has enough contrast on both black and white. None of the 16 has.
    pub fn accent(self) -> Style {
        if self.depth == Depth::Rich {
            Style::new().fg(Color::Indexed(32)).bold()
        } else {
            Style::new().bold()
        }
    }

    pub fn banner(self) -> Style {
        self.paint(WHITE, BLUE, Modifier::REVERSED).bold()
    }

    pub fn alert(self) -> Style {
        self.paint(BLACK, GOLD, Modifier::REVERSED)
    }

    pub fn danger(self) -> Style {
        self.paint(WHITE, RED, Modifier::REVERSED).bold()
    }
}
