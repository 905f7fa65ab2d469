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
    assert_eq!((pupil.begin().plan(), summary(&session).tomorrow.new), (Some((0, 0)), 10));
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
    let Summary { tomorrow, .. } = *summary(&session);
    assert_eq!((pupil.begin().plan(), tomorrow.due, tomorrow.new), (Some((0, 0)), 20, 0));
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

/// Learns the words over two days, and gives the day of their next review.
fn past_the_first_days(rows: Vec<Entry>, forms: &[Form]) -> (Pupil, StudySession) {
    let mut pupil = Pupil::with(rows);
    for day in [0, 3] {
        pupil.days = day;
        pupil.finish(&mut pupil.begin(), |_| true);
    }
    pupil.days = 60;
    let session = pupil.begin_with(Options::default().asking(forms));
    (pupil, session)
}

#[test]
fn a_gap_takes_the_term_as_listed_or_as_the_sentence_has_it() {
    let rows = vec![Entry { example: "She took her coat off.".into(), ..Entry::new("take off", "벗다") }];
    let new = Pupil::with(rows.clone());
    let mut session = new.begin_with(Options::default().asking(&[Form::Gap]));
    play(&mut session, Command::KnowIt);
    assert_eq!(question(&session).form, Form::Term);
    for typed in ["take off", "took off"] {
        let (_pupil, mut session) = past_the_first_days(rows.clone(), &[Form::Gap]);
        let asked = question(&session);
        assert_eq!([&asked.sentence, &asked.clue], ["She ____ her coat ____.", "벗다"]);
        say(&mut session, typed);
        assert_eq!(summary(&session).right, 1);
    }
}

#[test]
fn a_dictation_needs_a_voice_and_shows_the_meaning_of_a_word_that_sounds_like_another() {
    for (term, meaning, clue) in [("umbrella", "우산", ""), ("flower", "꽃", "꽃")] {
        let (_pupil, mut session) = past_the_first_days(vec![Entry::new(term, meaning)], &[Form::Listen]);
        assert_eq!((question(&session).form, &question(&session).clue[..]), (Form::Listen, clue));
        assert_eq!(session.view().utterance.as_ref().unwrap().text, term);
        session.set_voice(false).unwrap();
        assert_eq!((question(&session).form, &session.view().utterance), (Form::Term, &None));
        // The meaning has been seen, so this question stays as it is.
        session.set_voice(true).unwrap();
        assert_eq!(question(&session).form, Form::Term);
    }
}

#[test]
fn a_sheet_mixes_terms_meanings_and_gaps() {
    let mut pupil = Pupil::with(Deck::School.list().rows[..12].to_vec());
    pupil.sides = Sides::Both;
    let forms = Options::default().asking(&[Form::Term, Form::Meaning, Form::Gap]).forms;
    let questions = sheet(&pupil.course().lists, None, forms, 1);
    let gaps = questions.iter().filter(|question| question.sentence.contains("____")).count();
    let meanings = questions.iter().filter(|question| !question.answer.is_ascii()).count();
    assert_eq!((questions.len(), meanings, gaps), (12, 6, 3));
}

#[test]
fn a_board_is_as_large_as_its_clues_allow() {
    let mut pupil = Pupil::with_deck(20);
    pupil.finish(&mut pupil.begin(), |_| true);
    pupil.days = 9;
    let mut session = pupil.begin();
    let sides = [3, 9].map(|most| {
        session.fit_boards(Box::new(move |_, side| side <= most)).unwrap();
        session.view().boards.as_ref().unwrap().player.grid.width
    });
    assert_eq!(sides, [3, 4]);
}
