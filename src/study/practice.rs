//! Which of some skills to practise next, by the schedule that words have.

use super::card::{Answer, Card, Grade};
use super::interval::Spacing;
use super::schedule::Scheduler;
use crate::calendar::Day;

/// The right answers that open the next rung of a ladder.
const TO_PASS: usize = 3;

pub(crate) struct Skill {
    pub card: Option<Card>,
    right: usize,
    /// Rungs are taken in order. Any other skill is offered as soon as it is there.
    is_rung: bool,
    /// How many answers ago it was last asked.
    age: usize,
}

impl Skill {
    pub fn of(answers: &[Answer], is_rung: bool, age: usize, today: Day) -> Self {
        let right = answers.iter().filter(|answer| answer.grade == Grade::Good).count();
        Self { card: Scheduler::default().replay(answers, today, Spacing::default()), right, is_rung, age }
    }
}

/// Due skills go first, though not twice running; then new ones that are no rung, by turns with the ladder; and
/// after the last rung, the one left longest.
pub(crate) fn next(skills: &[Skill], today: Day) -> Option<usize> {
    let first = |test: &dyn Fn(&Skill) -> bool| skills.iter().position(test);
    let is_ladders_turn = skills.iter().any(|skill| !skill.is_rung && skill.age == 0);
    let has_rungs = skills.iter().any(|skill| skill.is_rung);
    let due = skills
        .iter()
        .enumerate()
        .filter(|(_, skill)| skill.age > 0 && skill.card.is_some_and(|card| card.is_due(today)));
    let oldest_due = due.max_by_key(|(_, skill)| skill.age).map(|(place, _)| place);
    oldest_due
        .or_else(|| first(&|skill| !skill.is_rung && skill.card.is_none() && !(is_ladders_turn && has_rungs)))
        .or_else(|| first(&|skill| skill.is_rung && skill.right < TO_PASS))
        .or_else(|| {
            (0..skills.len())
                .filter(|&place| skills[place].is_rung || !has_rungs)
                .max_by_key(|&place| skills[place].age)
        })
}

#[test]
fn a_miss_comes_back_after_one_other_and_the_ladder_is_climbed_in_order() {
    let skill = |grades: &[Grade], age| {
        let answers: Vec<Answer> = grades.iter().map(|&grade| Answer::new(grade, Day(0))).collect();
        Skill::of(&answers, true, age, Day(0))
    };
    let (passed, missed) = ([Grade::Good; 3], [Grade::Good, Grade::Good, Grade::Good, Grade::Missed]);
    assert_eq!(next(&[skill(&passed[1..], 0), skill(&[], 9)], Day(0)), Some(0));
    assert_eq!(next(&[skill(&missed, 0), skill(&[], 9)], Day(0)), Some(1));
    assert_eq!(next(&[skill(&missed, 1), skill(&passed[2..], 0)], Day(0)), Some(0));
    assert_eq!([0, 30].map(|day| next(&[skill(&passed, 1), skill(&[], 0)], Day(day))), [Some(1), Some(0)]);
}
