//! The end of a day or of a test.

use super::exam::Test;
use super::sitting::Sitting;
use super::view::Summary;
use crate::calendar::Day;
use crate::session::Result;
use crate::study::Load;
use crate::study::item::Item;
use crate::study::plan::Goal;

pub(super) fn of_test(sitting: &Sitting) -> Result<Summary> {
    let Sitting { course, learner, answers, options, .. } = sitting;
    let (today, goal) = (learner.clock.today(), course.goal(*options, learner)?);
    let summary = of(&course.items(today, learner)?, &goal, today, Test::missed(sitting), sitting)?;
    let claimed = answers.all().iter().filter(|given| given.claim.is_some()).count();
    Ok(Summary {
        right: summary.right - claimed,
        claimed,
        can_study_missed: !summary.missed.is_empty(),
        claimable: Test::claimable(sitting).count(),
        ..summary
    })
}

pub(super) fn of(
    items: &[Item],
    goal: &Goal,
    today: Day,
    missed: Vec<usize>,
    sitting: &Sitting,
) -> Result<Summary> {
    let Sitting { course, answers, learner, .. } = sitting;
    let with_last_miss = |word: usize| {
        let miss = answers.all().iter().rfind(|given| given.word == word && !given.is_right());
        (course.entry(word).shown(), miss.map(|given| given.text.clone()).unwrap_or_default())
    };
    Ok(Summary {
        asked: answers.all().len(),
        right: answers.all().iter().filter(|given| given.is_right()).count(),
        claimed: 0,
        claimable: 0,
        asked_today: items.iter().map(|item| item.state.asked as usize).sum(),
        right_today: items.iter().map(|item| item.state.right as usize).sum(),
        all_today: course.answers_on(today, learner)?,
        can_study_missed: missed.iter().any(|&word| !items[word].is_spent()),
        missed: missed.into_iter().map(with_last_miss).collect(),
        streak: learner.store.answer_streak(today)?,
        tomorrow: Load::of_tomorrow(items, goal, today),
        waiting: Load::of(items, goal, today).waiting,
        has_new_words: items.iter().any(Item::is_unmet),
        test: course.next_test(items, today, learner)?,
    })
}
