use super::*;

fn on_screen(pupil: &Pupil) -> StudySession {
    let mut session = pupil.begin_with(Options::default().on_screen());
    while matches!(&session.view().stage, Stage::Meet { .. }) {
        play(&mut session, Command::KnowIt);
    }
    session
}

#[test]
fn a_miss_is_copied_before_the_day_goes_on_and_the_copy_is_no_answer() {
    let pupil = Pupil::with_pairs(&[("ladder", "사다리")]);
    let mut session = on_screen(&pupil);
    say(&mut session, "stairs");
    play(&mut session, Command::Next);
    assert_eq!(["lader", "ladder"].map(|text| say(&mut session, text)), [Reply::Taken, Reply::Copied]);
    assert!(session.view().feedback.is_none());
    // Only who has tried may pass.
    assert_eq!(["?"; 3].map(|text| say(&mut session, text)), [Reply::Graded, Reply::Taken, Reply::Copied]);
    say(&mut session, "ladder");
    assert_eq!((summary(&session).asked_today, summary(&session).right_today), (3, 1));
}

#[test]
fn two_words_that_are_mixed_up_again_are_compared_and_then_asked_together() {
    let mut pupil = Pupil::with_pairs(&[("adapt", "적응하다"), ("adopt", "입양하다"), ("river", "강")]);
    let mut session = on_screen(&pupil);
    say(&mut session, "adopt");
    assert_eq!(pupil.finish(&mut session, |_| true).len(), 3);
    pupil.days = 30;
    let mut session = on_screen(&pupil);
    while matches!(session.view().stage, Stage::Ask(_)) {
        if question(&session).clue == "입양하다" {
            say(&mut session, "adapt");
        }
        pupil.answer(&mut session, |_| true);
    }
    assert!(matches!(&session.view().stage, Stage::Compare(pair) if pair[1].term == "adapt"));
    play(&mut session, Command::Next);
    let mut asked: Vec<String> =
        pupil.finish(&mut session, |_| true).into_iter().map(|step| step.1).collect();
    asked.sort();
    assert_eq!(asked, ["adapt", "adopt"]);
}

#[test]
fn a_note_is_shown_after_a_miss_and_not_after_a_right_answer() {
    let pupil = Pupil::with_pairs(&[("ladder", "사다리")]);
    let mut session = pupil.begin();
    play(&mut session, Command::Note("a lad \x1b[31mclimbs it".into()));
    play(&mut session, Command::KnowIt);
    let notes = ["?", "ladder"].map(|text| {
        say(&mut session, text);
        session.view().feedback.as_ref().unwrap().note.clone()
    });
    assert_eq!(notes, ["a lad climbs it", ""]);
}

#[test]
fn a_word_that_is_always_missed_is_soon_hard_and_asked_twice_a_day() {
    let mut pupil = Pupil::with_deck(12);
    let mut tries = Vec::new();
    for day in 0..6 {
        pupil.days = day;
        let steps = pupil.finish(&mut pupil.begin(), |term| term != "absorb");
        tries.push(steps_of("absorb", &steps).trim_start_matches('m').len());
    }
    assert_eq!(tries, [5, 5, 5, 2, 2, 2]);
    assert_eq!(pupil.begin().plan(), Some((0, 0)));
}

#[test]
fn a_hard_word_can_be_suspended_without_its_list_being_studied_from_the_shelf() {
    let mut sandbox = Sandbox::new();
    let source = sandbox.write("list.txt", "apple\t사과\nriver\t강\n");
    let request = Request { source: Some(source), ..Request::default() };
    for _ in 0..3 {
        sandbox.study(&request, None, "apple");
        sandbox.pass_days(1);
    }
    let mut session = sandbox.begin(&request, None);
    while question(&session).clue != "사과" {
        say(&mut session, "river");
    }
    say(&mut session, "?");
    assert!(session.view().feedback.as_ref().is_some_and(|miss| miss.is_hard && miss.can_suspend));
    play(&mut session, Command::Suspend);
    let Summary { can_study_missed, .. } = *summary(&session);
    assert!(!can_study_missed);
    play(&mut session, Command::More);
    assert_eq!((session.plan(), &question(&session).clue[..]), (Some((1, 0)), "강"));
    sandbox.pass_days(400);
    assert_eq!(sandbox.begin(&request, None).plan(), Some((1, 0)));
    assert_eq!(Request::default().select(&[], &sandbox.learner).unwrap().origin, Origin::Fallback);
}
