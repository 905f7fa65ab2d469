//! The ways to ask a word.

use crate::vocabulary::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Form {
    /// The meaning is shown, and the term is typed.
    Term,
    Meaning,
    /// The term is typed into a gap in its example.
    Gap,
    /// The term is spoken, and typed.
    Listen,
}

impl Form {
    pub const ALL: [Self; 4] = [Self::Term, Self::Meaning, Self::Gap, Self::Listen];

    pub fn name(self) -> &'static str {
        match self {
            Self::Term => "term",
            Self::Meaning => "meaning",
            Self::Gap => "gap",
            Self::Listen => "listen",
        }
    }
}

/// The directions in which a list is studied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sides {
    One(Direction),
    Both,
}

impl Sides {
    /// Those that `forms` need. `None` if there are no forms.
    pub fn of(forms: &[Form]) -> Option<Self> {
        let asks_term = forms.iter().any(|&form| form != Form::Meaning);
        match (asks_term, forms.contains(&Form::Meaning)) {
            (true, true) => Some(Self::Both),
            (false, false) => None,
            (_, asks_meaning) => Some(Self::One(Direction::swapped_if(asks_meaning))),
        }
    }

    pub fn directions(self) -> &'static [Direction] {
        match self {
            Self::One(Direction::Forward) => &[Direction::Forward],
            Self::One(Direction::Swapped) => &[Direction::Swapped],
            Self::Both => &[Direction::Forward, Direction::Swapped],
        }
    }
}
