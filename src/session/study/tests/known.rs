//! Words that the learner knew beforehand, and learners who need less help.

use std::collections::BTreeSet;

use super::*;

fn sieving() -> Options {
    Options { sieve: Some(true), ..Options::default() }
}

#[test]
fn the_sieve_asks_a_known_word_once_and_a_miss_is_a_meeting() {
    let pupil = Pupil::with_deck(12);
    let mut session = pupil.begin_with(sieving());
    assert!(question(&session).is_in_sieve && session.view().boards.is_none());
    say(&mut session, "?");
    assert!(session.view().feedback.as_ref().unwrap().is_meeting);
    let steps = pupil.finish(&mut session, |_| true);
    assert_eq!([0, 1].map(|word| steps_of(&pupil.rows[word].term, &steps)), ["ct", "t"]);
    assert_eq!((pupil.card(0).rest(), pupil.card(0).misses), (1, 0));
    assert!((1..12).all(|word| (20..=30).contains(&pupil.card(word).rest())));
    let Summary { missed, all_today, .. } = summary(&session);
    assert_eq!((missed.len(), all_today.asked, all_today.right), (0, 13, 13));
}

#[test]
fn a_miss_in_the_sieve_can_be_overruled_or_taken_back() {
    let pupil = Pupil::with_deck(3);
    let mut session = pupil.begin_with(sieving());
    let clue = question(&session).clue.clone();
    say(&mut session, "my own wording");
    play(&mut session, Command::Undo);
    assert!(question(&session).is_in_sieve && question(&session).clue == clue);
    say(&mut session, "my own wording");
    play(&mut session, Command::Overrule);
    assert!(pupil.card(0).rest() >= 20);
    assert_eq!(pupil.finish(&mut session, |_| true).len(), 2);
}

#[test]
fn i_know_it_earns_a_long_rest_only_if_the_word_is_then_right_at_once() {
    let pupil = Pupil::with_deck(3);
    let mut session = pupil.begin_typing();
    say(&mut session, "?");
    play(&mut session, Command::Hint);
    pupil.finish(&mut session, |_| true);
    assert_eq!([0, 1, 2].map(|word| pupil.card(word).rest() >= 20), [false, false, true]);
}

#[test]
fn the_sieve_is_offered_for_a_new_list_and_after_three_known_words() {
    let mut pupil = Pupil::with_deck(20);
    let options = Options { new: Some(9), ..Options::default() };
    let mut session = pupil.begin_with(options);
    assert_eq!(session.view().sieve, Some(Sieve::Offered));
    pupil.finish(&mut session, |_| true);
    pupil.days = 1;
    let mut session = pupil.begin_with(options);
    while session.view().sieve.is_none() {
        match session.view().stage {
            Stage::Ask(_) => _ = pupil.answer(&mut session, |_| true),
            _ => _ = play(&mut session, Command::Next),
        }
    }
    for _ in 0..3 {
        assert_eq!(session.view().sieve, Some(Sieve::Off));
        play(&mut session, Command::KnowIt);
    }
    assert_eq!(session.view().sieve, Some(Sieve::Offered));
    play(&mut session, Command::Sieve(true));
    assert!(question(&session).is_in_sieve);
    play(&mut session, Command::Sieve(false));
    assert!(matches!(&session.view().stage, Stage::Meet { entry, .. } if entry.term == pupil.rows[12].term));
}

#[test]
fn the_choices_go_while_new_words_are_right_at_once_and_come_back_with_the_misses() {
    let mut pupil = Pupil::with_deck(60);
    let mut first_days = Vec::new();
    for (day, knows) in [true, false, true].into_iter().enumerate() {
        pupil.days = day as i32;
        let steps = pupil.finish(&mut pupil.begin(), |_| knows);
        first_days.push(steps_of(&pupil.rows[20 * day].term, &steps));
    }
    assert_eq!(first_days, ["mct", "mttttt", "mct"]);
}

#[test]
fn a_unit_that_is_marked_as_known_leaves_the_plan_and_comes_back_spread_over_days() {
    let mut pupil = Pupil::with_deck(30);
    let mut session = pupil.begin_with(Options { new: Some(2), ..Options::default() });
    pupil.finish(&mut session, |_| true);
    play(&mut pupil.begin(), Command::Next);
    let list = &pupil.course().lists[0];
    list.mark_known(&list.reading.words.units()[0], &pupil.learner()).unwrap();
    let rests: BTreeSet<i32> = (2..20).map(|word| pupil.card(word).rest()).collect();
    assert!(
        pupil.card(0).rest() == 1 && rests.len() > 4 && rests.iter().all(|rest| (20..=30).contains(rest))
    );
    let steps = pupil.finish(&mut pupil.begin(), |_| true);
    assert!(steps.iter().all(|(_, term)| pupil.rows[20..].iter().any(|row| row.term == *term)));
    pupil.days = 30;
    assert_eq!(steps_of(&pupil.rows[2].term, &pupil.finish(&mut pupil.begin(), |_| true)), "t");
    assert!(pupil.card(2).rest() > 30);
}

#[test]
fn the_second_side_of_a_known_word_is_asked_once_too() {
    let mut pupil = Pupil::with_pairs(&[("ladder", "사다리"), ("river", "강")]);
    pupil.sides = Sides::Both;
    let mut session = pupil.begin_with(sieving());
    say(&mut session, "?");
    pupil.finish(&mut session, |_| true);
    assert_eq!([0, 1, 2, 3].map(|word| pupil.card(word).rest() >= 20), [false, false, true, true]);
}
