//! The rows of the main page.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Panel {
    Study,
    Bingo,
    Mines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Study,
    NewWords,
    Shelf,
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
    Drills,
    Review,
    OpenId,
    OpenMbf,
    Watch,
    Times,
    Phone,
    Profile,
    Data,
    Language,
    Play(Panel),
    Continue(Panel),
}

impl Item {
    pub fn panel(self) -> Panel {
        match self {
            Self::Study | Self::NewWords | Self::Shelf | Self::Progress => Panel::Study,
            Self::Size | Self::Computer | Self::Mode | Self::Words => Panel::Bingo,
            Self::Play(panel) | Self::Continue(panel) => panel,
            _ => Panel::Mines,
        }
    }
}
