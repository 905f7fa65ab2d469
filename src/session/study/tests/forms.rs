use super::*;

#[test]
fn both_directions_are_one_plan_in_which_a_word_is_met_once() {
    let mut pupil = Pupil::with_deck(30);
    pupil.sides = Sides::Both;
    let mut session = pupil.begin();
    assert_eq!((session.plan(), session.view().words.all), (Some((0, 20)), 20));
    let steps = pupil.finish(&mut session, |_| true);
    for row in &pupil.rows[..20] {
        assert_eq!([&row.term, &row.meaning].map(|answer| steps_of(answer, &steps)), ["mct", "t"]);
    }
    assert_eq!((pupil.begin().plan(), summary(&session).tomorrow), (Some((0, 0)), (0, 10)));
    pupil.days = 2;
    assert_eq!(pupil.begin().plan(), Some((20, 10)));
}

#[test]
fn the_two_sides_of_a_word_are_never_in_one_game() {
    let mut pupil = Pupil::with_deck(20);
    pupil.sides = Sides::Both;
    let mut rng = crate::seed::Rng::new(1, crate::seed::Stream::Order);
    let mut games = 0;
    for day in 0..4 {
        pupil.days = day;
        let mut session = pupil.begin();
        while !matches!(session.view().stage, Stage::Done(_)) {
            if let Some(boards) = session.view().boards.as_ref().filter(|boards| boards.calls == 0) {
                let has = |text: &String| boards.player.cells.iter().any(|cell| cell.0 == *text);
                assert!(!pupil.rows.iter().any(|row| has(&row.term) && has(&row.meaning)));
                games += 1;
            }
            let knows = rng.below(3) > 0;
            match session.view().stage {
                Stage::Ask(_) => _ = pupil.answer(&mut session, |_| knows),
                _ => _ = play(&mut session, Command::Next),
            }
            session = if rng.below(30) == 0 { pupil.begin() } else { session };
        }
    }
    assert!(games > 10);
}

#[test]
fn a_list_that_is_turned_has_no_new_words_and_comes_at_the_pace_of_new_ones() {
    let mut pupil = Pupil::with_deck(40);
    for day in 0..2 {
        pupil.days = day;
        pupil.finish(&mut pupil.begin(), |_| true);
    }
    pupil.sides = Sides::One(Direction::Swapped);
    let mut session = pupil.begin();
    assert_eq!(session.plan(), Some((20, 0)));
    assert!(pupil.finish(&mut session, |_| true).iter().all(|step| step.0 == 't'));
    assert_eq!((pupil.begin().plan(), summary(&session).tomorrow), (Some((0, 0)), (20, 0)));
}

#[test]
fn a_test_of_both_directions_asks_each_word_once() {
    let mut pupil = Pupil::with_deck(10);
    pupil.sides = Sides::Both;
    let mut session = StudySession::test(pupil.course(), None, Options::default(), &pupil.learner()).unwrap();
    let steps = pupil.finish(&mut session, |_| true);
    assert!(
        pupil.rows.iter().all(|row| steps_of(&row.term, &steps) + &steps_of(&row.meaning, &steps) == "t")
    );
    assert_eq!(steps.iter().filter(|step| step.1.is_ascii()).count(), 5);
}
