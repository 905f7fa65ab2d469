//! The ways to ask a word.

use super::card::Card;
use super::item::Item;
use crate::calendar::Day;
use crate::vocabulary::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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

    /// The one that shows a side and asks for the other.
    pub fn plain(direction: Direction) -> Self {
        if direction.is_swapped() { Self::Meaning } else { Self::Term }
    }

    pub fn direction(self) -> Direction {
        Direction::swapped_if(self == Self::Meaning)
    }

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

/// The forms in which a term may be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TermForms([bool; Form::ALL.len()]);

impl TermForms {
    pub fn of(forms: &[Form]) -> Self {
        Self(Form::ALL.map(|form| form != Form::Meaning && forms.contains(&form)))
    }

    pub fn has(self, form: Form) -> bool {
        self.0[form as usize]
    }

    /// Those that are `possible` take turns. With none, the term is asked by its meaning.
    pub fn pick(self, turn: usize, is_possible: impl Fn(Form) -> bool) -> Form {
        let forms: Vec<Form> =
            Form::ALL.into_iter().filter(|&form| self.has(form) && is_possible(form)).collect();
        turn.checked_rem(forms.len()).map_or(Form::Term, |place| forms[place])
    }

    /// Whether `item` may be asked in another form than by its meaning. It has to be past its first days, and a
    /// miss is mended in the plain form. Where that form is wanted too, it has the first review.
    pub fn may_vary(self, item: &Item, today: Day) -> bool {
        const FIRST_DAYS: i32 = 2;
        let is_past =
            |card: Card| card.days > 1 || (!self.has(Form::Term) && today.since(card.last_day) >= FIRST_DAYS);
        item.state.asked == 0 && item.card.is_some_and(is_past)
    }
}
