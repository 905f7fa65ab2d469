//! A session that is dropped without a word, as in a kill, and resumed.

use super::*;

fn marked(mut session: StudySession) -> StudySession {
    session.keep_bookmark(session.view().turn);
    session
}

fn restart(session: StudySession, pupil: &Pupil) -> StudySession {
    drop(session);
    StudySession::resume(pupil.course(), &pupil.learner()).unwrap().unwrap()
}

fn stored_answers(pupil: &Pupil) -> usize {
    pupil.course().answers_on(pupil.learner().clock.today(), &pupil.learner()).unwrap().asked
}

#[test]
fn an_answer_counts_once_whether_the_restart_comes_before_it_or_after() {
    let pupil = Pupil::with_deck(14);
    let (mut session, mut sent) = (marked(pupil.begin()), 0);
    while !matches!(session.view().stage, Stage::Done(_)) {
        if !matches!(session.view().stage, Stage::Ask(_)) {
            play(&mut session, Command::Next);
            continue;
        }
        play(&mut session, Command::PointTowards(crate::grid::Offset { rows: 0, columns: 1 }));
        let (turn, clue) = (session.view().turn, question(&session).clue.clone());
        let answer = if sent % 5 == 4 { "?".into() } else { pupil.answer_to(&session) };
        let had_board = session.view().boards.is_some();
        session = restart(session, &pupil);
        assert_eq!((session.view().turn, &question(&session).clue), (turn, &clue));
        assert!(session.view().boards.is_some() || !had_board);
        assert_eq!(session.apply(turn, Command::Answer(answer.clone())).unwrap(), Reply::Graded);
        sent += 1;
        session = restart(session, &pupil);
        assert!(matches!(session.apply(turn, Command::Answer(answer)), Err(Error::Outdated)));
    }
    assert!(sent > 28);
    assert_eq!(summary(&session).asked_today, sent);
}

#[test]
fn an_answer_that_was_being_judged_is_shown_again() {
    let pupil = Pupil { sides: Sides::One(Direction::Swapped), ..Pupil::with_deck(1) };
    let mut session = marked(pupil.begin_with(Options::default().on_screen()));
    play(&mut session, Command::KnowIt);
    assert_eq!(say(&mut session, "내 말"), Reply::Revealed);
    let turn = session.view().turn;
    let mut session = restart(session, &pupil);
    assert!(matches!(&session.view().stage, Stage::Reveal(revealed) if revealed.given == "내 말"));
    assert_eq!(session.apply(turn, Command::Judge(true)).unwrap(), Reply::Graded);
    assert_eq!(stored_answers(&pupil), 1);
}

#[test]
fn a_question_that_another_screen_has_answered_gets_a_new_turn() {
    let pupil = Pupil::with_deck(1);
    let session = marked(pupil.begin_typing());
    let turn = session.view().turn;
    say(&mut pupil.begin(), "?");
    assert_ne!(restart(session, &pupil).view().turn, turn);
}

#[test]
fn a_test_goes_on_with_its_score() {
    let pupil = Pupil::with_deck(9);
    let test = StudySession::test(pupil.course(), Some(5), Options::default(), &pupil.learner());
    let mut session = marked(test.unwrap());
    for place in 0..5 {
        let (turn, answer) = (session.view().turn, pupil.answer_to(&session));
        session = restart(session, &pupil);
        session.apply(turn, Command::Answer(if place < 2 { "xyz".into() } else { answer })).unwrap();
    }
    play(&mut session, Command::Review { meanings_only: false });
    play(&mut session, Command::Judge(true));
    let session = restart(session, &pupil);
    let &Summary { asked, right, claimed, claimable, .. } = summary(&session);
    assert_eq!((asked, right, claimed, claimable), (5, 3, 1, 1));
}

#[test]
fn a_bookmark_holds_only_for_its_day_and_until_it_is_dropped() {
    let mut pupil = Pupil::with_deck(3);
    let resumes = |pupil: &Pupil| StudySession::resume(pupil.course(), &pupil.learner()).unwrap().is_some();
    let mut session = marked(pupil.begin_typing());
    assert!(resumes(&pupil));
    pupil.days = 1;
    assert!(!resumes(&pupil));
    pupil.days = 0;
    session.drop_bookmark();
    assert!(!resumes(&pupil));
}

#[test]
fn the_sample_of_version_1_opens() {
    let pupil = Pupil::with_deck(3);
    drop(pupil.begin_typing());
    let sample = include_str!("../../../../tests/fixtures/stored-serve/bookmark.json");
    let sample: serde_json::Value = serde_json::from_str(sample).unwrap();
    pupil.learner().write(|tx| tx.put_bookmark(&sample));
    let session = StudySession::resume(pupil.course(), &pupil.learner()).unwrap().unwrap();
    assert_eq!(serde_json::json!(session.view().turn), sample["turn"]);
}
