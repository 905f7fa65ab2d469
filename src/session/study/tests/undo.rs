use super::*;
use crate::seed::{Rng, Stream};
use crate::session::progress::Progress;

/// Each word's card and step, as they are stored, and its accepted wordings.
fn stored(session: &StudySession, learner: &Learner) -> String {
    let items = session.course().items(learner.clock.today(), learner).unwrap();
    let wordings = |word| learner.store.accepted_wordings(session.course().key(word)).unwrap();
    let words = items.iter().enumerate().map(|(word, item)| (item.card, item.state, wordings(word)));
    format!("{:?}", words.collect::<Vec<_>>())
}

#[test]
fn any_run_of_answers_is_taken_back_to_what_was_stored_before_each() {
    for seed in 0..12 {
        let mut rng = Rng::new(seed, Stream::Order);
        let mut pupil = Pupil::with_deck(12);
        pupil.sides = if seed % 2 == 0 { Sides::Both } else { pupil.sides };
        let (mut session, learner) = (pupil.begin(), pupil.learner());
        let mut states = Vec::new();
        for _ in 0..70 {
            let before = stored(&session, &learner);
            let can_overrule = session.view().feedback.as_ref().is_some_and(|feedback| feedback.can_overrule);
            let command = match (&session.view().stage, rng.below(6)) {
                (_, 0) if session.view().can_undo => Command::Undo,
                (_, 1 | 2) if can_overrule => Command::Overrule,
                (Stage::Meet { .. }, _) => Command::KnowIt,
                (Stage::Ask(_), 1 | 3) => Command::Answer("zzz".into()),
                (Stage::Ask(_), _) => Command::Answer(pupil.answer_to(&session)),
                _ => Command::Next,
            };
            let is_deed = !matches!(command, Command::Next);
            match play(&mut session, command) {
                Reply::Undone => assert_eq!(Some(stored(&session, &learner)), states.pop(), "{seed}"),
                _ => states.extend(is_deed.then_some(before)),
            }
            play(&mut session, Command::AcceptForGood);
        }
        pupil.finish(&mut session, |_| true);
        assert_eq!(pupil.begin().plan(), Some((0, 0)), "{seed}");
    }
}

#[test]
fn a_call_that_is_taken_back_is_asked_again_and_stays_open_in_the_save() {
    let pupil = Pupil::with_deck(9);
    let mut session = pupil.begin_typing();
    pupil.answer(&mut session, |_| true);
    let (clue, board) =
        (question(&session).clue.clone(), session.view().boards.as_ref().unwrap().player.clone());
    say(&mut session, "zzz");
    pupil.answer(&mut session, |_| true);
    assert_eq!([(); 2].map(|()| play(&mut session, Command::Undo)), [Reply::Undone; 2]);
    assert_eq!(question(&session).clue, clue);
    drop(session);
    assert_eq!(pupil.begin().view().boards.as_ref().unwrap().player, board);
}

#[test]
fn the_days_end_and_the_page_of_progress_count_the_same_answers() {
    let pupil = Pupil::with_deck(3);
    let mut test = StudySession::test(pupil.course(), Some(1), Options::default(), &pupil.learner()).unwrap();
    say(&mut test, "?");
    let mut session = pupil.begin();
    (0..3).for_each(|_| _ = play(&mut session, Command::Next));
    say(&mut session, "?");
    play(&mut session, Command::Undo);
    pupil.finish(&mut session, |_| true);
    let progress = Progress::of(&pupil.course().lists[0], &pupil.learner()).unwrap();
    let count = summary(&session).all_today;
    assert_eq!((count.asked, count.right, progress.days.last().unwrap().1), (7, 6, 7));
}
