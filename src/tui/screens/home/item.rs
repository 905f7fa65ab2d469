//! The rows of the main page.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Panel {
    Bingo,
    Mines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Size,
    Computer,
    Mode,
    Words,
    Progress,
    Board,
    Width,
    Height,
    Mines,
    NoGuess,
    Daily,
    OpenId,
    OpenMbf,
    Watch,
    Times,
    Language,
    Play(Panel),
    Continue(Panel),
}

impl Item {
    pub fn panel(self) -> Panel {
        match self {
            Self::Size | Self::Computer | Self::Mode | Self::Words | Self::Progress => Panel::Bingo,
            Self::Play(panel) | Self::Continue(panel) => panel,
            _ => Panel::Mines,
        }
    }
}
