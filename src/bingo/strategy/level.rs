/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Calls any unmarked word of its board.
    #[default]
    Random,
    /// Fills its fullest line.
    Greedy,
    /// Plays for the best chance without seeing the player's board.
    Expert,
    /// Plays for the best chance, and sees the player's board.
    Peeker,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Random, Self::Greedy, Self::Expert, Self::Peeker];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Expert => "expert",
            Self::Peeker => "peeker",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}
