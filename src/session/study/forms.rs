//! The form in which a word is asked. It follows from the state, so it is the same each time it is worked out.

use super::sitting::Sitting;
use crate::bingo::Side;
use crate::calendar::Day;
use crate::study::Form;
use crate::study::item::Item;

/// In a day of study. `by` is who has called it, in a game.
pub(super) fn of_review(word: usize, item: &Item, by: Option<Side>, today: Day, sitting: &Sitting) -> Form {
    let forms = sitting.options.forms;
    // A player who calls a cell has read its meaning.
    let may_dictate = by != Some(Side::Player) || !forms.has(Form::Term);
    let days = item.card.map_or(0, |card| card.days as usize);
    let may_vary = forms.may_vary(item, today);
    pick(
        word,
        days + sitting.course.place(word),
        |form| form == Form::Term || (may_vary && (form != Form::Listen || may_dictate)),
        sitting,
    )
}

/// A test asks in any of its forms, however new the word is. `place` is that of the question.
pub(super) fn of_test(word: usize, place: usize, sitting: &Sitting) -> Form {
    // With two directions, only every other question is for a term.
    let turn = place / sitting.course.list_of(word).settings.sides().directions().len();
    pick(word, turn, |_| true, sitting)
}

fn pick(word: usize, turn: usize, is_allowed: impl Fn(Form) -> bool, sitting: &Sitting) -> Form {
    let course = &sitting.course;
    if course.direction(word).is_swapped() {
        return Form::Meaning;
    }
    let is_possible = |form: Form| match form {
        Form::Gap => course.gap(word).is_some(),
        Form::Listen => sitting.has_voice && course.language(word).is_some(),
        Form::Term | Form::Meaning => true,
    };
    sitting.options.forms.pick(turn, |form| is_allowed(form) && is_possible(form))
}
