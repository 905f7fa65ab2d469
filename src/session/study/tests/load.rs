//! How much a day takes.

use super::*;

/// All the words have been met on one day, and are then left for `days`.
fn back_after(days: i32, words: usize) -> Pupil {
    let mut pupil = Pupil::with_deck(words + 20);
    pupil.finish(
        &mut pupil.begin_with(Options { new: Some(words), size: None, ..Options::default() }),
        |_| true,
    );
    pupil.days = days;
    pupil
}

#[test]
fn a_backlog_is_spread_over_the_days_that_it_names_while_new_words_wait() {
    let mut pupil = back_after(30, 100);
    let mut session = pupil.begin_with(Options::default().on_screen());
    let Stage::Brief(load) = session.view().stage else {
        panic!("the day does not say that it is one of three")
    };
    assert_eq!((load.due, load.new, load.waiting, load.days_to_catch_up), (30, 0, 70, 2));
    play(&mut session, Command::Next);
    pupil.answer(&mut session, |_| true);
    session.leave();
    let mut session = pupil.begin();
    assert_eq!(session.plan(), Some((29, 0)));
    pupil.finish(&mut session, |_| true);
    assert_eq!((summary(&session).waiting, pupil.begin().plan()), (70, Some((0, 0))));
    let mut later = Vec::new();
    for _ in 0..2 {
        pupil.days += 1;
        let mut session = pupil.begin();
        later.push(session.load().map(|load| (load.waiting, load.new)).unwrap());
        pupil.finish(&mut session, |_| true);
    }
    assert_eq!(later, [(40, 0), (0, 20)]);
}

#[test]
fn more_at_the_end_of_a_day_takes_the_waiting_words_before_new_ones() {
    let pupil = back_after(30, 51);
    let mut session = pupil.begin();
    pupil.finish(&mut session, |_| true);
    play(&mut session, Command::More);
    assert_eq!(session.load().map(|load| (load.due, load.new, load.waiting)), Some((9, 0, 12)));
    assert_eq!(pupil.begin().plan(), Some((9, 0)));
}

#[test]
fn minutes_limit_the_day_by_the_learners_own_pace_and_leaving_adds_nothing() {
    let within = |minutes| Options { minutes: Some(minutes), ..Options::default() };
    // At the usual pace a new word takes 28 seconds.
    assert_eq!(Pupil::with_deck(50).begin_with(within(2)).plan(), Some((0, 5)));
    // These answers took no time, which counts as two seconds: three for a review, and six for a new word.
    let pupil = back_after(1, 30);
    let loads = [1, 2, 60].map(|minutes| pupil.begin_with(within(minutes)).load().unwrap());
    assert_eq!(loads.map(|load| (load.due, load.new, load.minutes)), [(20, 0, 1), (30, 5, 2), (30, 20, 4)]);
    pupil.finish(&mut pupil.begin_with(within(1)), |_| true);
    assert_eq!(pupil.begin_with(within(1)).plan(), Some((0, 0)));
}

#[test]
fn a_day_that_a_test_has_swollen_says_so_and_can_be_an_ordinary_one() {
    let mut pupil = Pupil::with_deck(210);
    pupil.until = Some(pupil.learner().clock.today() + 2);
    let mut session = pupil.begin_with(Options { minutes: Some(5), ..Options::default().on_screen() });
    assert!(matches!(session.view().stage, Stage::Brief(load) if load.is_swollen && load.new == 210));
    play(&mut session, Command::Lighten);
    assert!(matches!(session.view().stage, Stage::Meet { .. }));
    assert_eq!(session.plan(), Some((0, 11)));
}

#[test]
fn the_learner_chooses_how_sure_to_be() {
    let rest = |setting: u8, flag: Option<u8>| {
        let mut pupil = back_after(0, 1);
        pupil.learner().change_settings(move |settings| settings.retention = setting.into());
        pupil.days = 9;
        let options = Options { retention: flag.map(Into::into), new: Some(0), ..Options::default() };
        pupil.finish(&mut pupil.begin_with(options), |_| true);
        pupil.card(0).rest()
    };
    assert!(rest(95, None) < rest(90, None) && rest(90, None) < rest(80, None));
    assert_eq!(rest(80, Some(95)), rest(95, None));
}
