//! The questions of a test on paper.

use super::course::Course;
use crate::study::{Form, TermForms};
use crate::vocabulary::shown;

pub(crate) struct SheetQuestion {
    pub clue: String,
    /// The example, if the question is its gap.
    pub sentence: String,
    pub answer: String,
}

/// Of `count` of the course's words, or of all, in a random order.
pub(crate) fn sheet(
    course: &Course,
    count: Option<usize>,
    forms: TermForms,
    seed: u64,
) -> Vec<SheetQuestion> {
    let mut terms = 0;
    let question = |word: usize| {
        let (question, direction) = (course.question(word), course.direction(word));
        let gap = if forms.has(Form::Gap) && !direction.is_swapped() { course.gap(word) } else { None };
        let form = forms.pick(terms, |form| form == Form::Term || (form == Form::Gap && gap.is_some()));
        terms += usize::from(!direction.is_swapped());
        let answer = shown(course.entry(word).answer(direction));
        match gap {
            Some(gap) if form == Form::Gap => {
                let answer =
                    if gap.filler == answer { gap.filler } else { format!("{} ({answer})", gap.filler) };
                SheetQuestion { clue: question.clue(), sentence: gap.sentence, answer }
            }
            _ => SheetQuestion { clue: question.clue(), sentence: String::new(), answer: answer.to_owned() },
        }
    };
    course.draw(count, seed).into_iter().map(question).collect()
}
