//! Puts a word's stored answers in order, whatever the clock said.

use super::card::{Answer, is_ahead};
use crate::calendar::Day;

/// The answers with days that never go back, and whether any day was wrong.
pub(super) fn tidy(stored: &[Answer], today: Day) -> (Vec<Answer>, bool) {
    let mut answers = stored.to_vec();
    let sound = longest_run_in_order(&answers, today);
    let mut day = sound.first().map_or(today, |&first| answers[first].day);
    for (place, answer) in answers.iter_mut().enumerate() {
        if sound.binary_search(&place).is_ok() {
            day = answer.day;
        }
        answer.day = day;
    }
    let is_misdated = sound.len() < answers.len();
    (answers, is_misdated)
}

/// The places of the most answers whose days are in order and not ahead. Of equal runs it takes the
/// later days, as a clock that has lost its time starts again from long ago.
fn longest_run_in_order(answers: &[Answer], today: Day) -> Vec<usize> {
    // Walking backwards, `firsts[n]` begins the best run of `n + 1` answers.
    let mut firsts: Vec<usize> = Vec::new();
    let mut next = vec![None; answers.len()];
    for (place, answer) in answers.iter().enumerate().rev() {
        if is_ahead(answer.day, today) {
            continue;
        }
        let length = firsts.partition_point(|&first| answers[first].day >= answer.day);
        next[place] = length.checked_sub(1).map(|shorter| firsts[shorter]);
        match firsts.get_mut(length) {
            Some(first) => *first = place,
            None => firsts.push(place),
        }
    }
    std::iter::successors(firsts.last().copied(), |&place| next[place]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::Grade;

    fn days(stored: &[i32], today: i32) -> Vec<i32> {
        let stored: Vec<Answer> = stored.iter().map(|&day| Answer::new(Grade::Good, Day(day))).collect();
        tidy(&stored, Day(today)).0.iter().map(|answer| answer.day.0).collect()
    }

    #[test]
    fn a_day_from_a_wrong_clock_takes_that_of_the_answer_before() {
        assert_eq!(days(&[100, 465, 101], 101), [100, 100, 101]);
        assert_eq!(days(&[100, 465, 101, 105, 466], 466), [100, 100, 101, 105, 466]);
        assert_eq!(days(&[100, -3, 104], 104), [100, 100, 104]);
        assert_eq!(days(&[465], 100), [100]);
    }
}
