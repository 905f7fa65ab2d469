//! A position with its geometry taken away: sets of squares, and how many mines each holds.

/// An index into the board with a margin of two squares, so that no step needs a bounds check.
pub(crate) type Spot = u32;

/// Exactly `need` of up to eight squares are mines.
#[derive(Clone, Copy, Debug)]
pub(super) struct Constraint {
    spots: [Spot; 8],
    len: u8,
    pub need: i8,
}

impl Constraint {
    pub fn new(members: impl IntoIterator<Item = Spot>, need: i8) -> Self {
        let mut constraint = Self { spots: [0; 8], len: 0, need };
        for spot in members {
            constraint.spots[usize::from(constraint.len)] = spot;
            constraint.len += 1;
        }
        constraint
    }

    pub fn spots(&self) -> &[Spot] {
        &self.spots[..self.len.into()]
    }

    pub fn is_satisfiable(&self) -> bool {
        (0..=self.len as i8).contains(&self.need)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Problem {
    pub constraints: Vec<Constraint>,
    /// All the unknown squares, those in no constraint too.
    pub squares: usize,
    /// The mines among them.
    pub mines: isize,
}

/// Why a problem has no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Failure {
    /// No layout fits. It holds a square in the conflict, or `None` if the count of mines is at fault.
    Impossible(Option<Spot>),
    TooHard,
}
