use super::*;
use crate::session::shelf::ListRemarks;

#[test]
fn an_overruling_counts_once_and_a_wording_for_good_until_it_is_removed() {
    let mut pupil = Pupil::with_pairs(&[("anfangen", "begin")]);
    let passes = |pupil: &mut Pupil, then: Vec<Command>| {
        // Longer than any rest that the word can have earned.
        pupil.days = 6 * pupil.days + 100;
        let mut session = pupil.begin_typing();
        say(&mut session, "anfnagem");
        let is_right = session.view().feedback.as_ref().unwrap().verdict == Verdict::Right;
        then.into_iter().for_each(|command| _ = play(&mut session, command));
        is_right
    };
    assert!(!passes(&mut pupil, vec![Command::Overrule]));
    assert!(!passes(&mut pupil, vec![Command::Overrule, Command::AcceptForGood]));
    assert!(passes(&mut pupil, Vec::new()));
    let remarks = ListRemarks::of(&pupil.course().lists[0], &pupil.learner()).unwrap();
    let wordings = remarks.get(0, &pupil.learner()).unwrap().wordings;
    assert_eq!(wordings, [(Direction::Forward, "anfnagem".into())]);
    remarks.remove_wording(0, wordings[0].clone(), &pupil.learner());
    assert!(!passes(&mut pupil, Vec::new()));
}

fn asking_meanings() -> Pupil {
    let mut pupil = Pupil::with_pairs(&[("ability", "능력"), ("ladder", "사다리"), ("river", "강")]);
    pupil.sides = Sides::One(Direction::Swapped);
    pupil
}

#[test]
fn the_learner_judges_a_meaning_that_the_rules_do_not_pass() {
    let pupil = asking_meanings();
    let mut session = pupil.begin_with(Options { self_grades: true, ..Options::default() });
    (0..3).for_each(|_| _ = play(&mut session, Command::KnowIt));
    assert_eq!(say(&mut session, "실력"), Reply::Revealed);
    assert_eq!(say(&mut session, "능력"), Reply::Taken);
    play(&mut session, Command::Judge(true));
    assert!(session.view().feedback.as_ref().unwrap().can_accept_for_good);
    say(&mut session, "편지");
    play(&mut session, Command::Judge(false));
    assert_eq!(say(&mut session, "?"), Reply::Graded);
    let steps = pupil.finish(&mut session, |_| true);
    assert_eq!(steps, ["사다리", "강"].map(|meaning| ('t', meaning.to_owned())));
}

#[test]
fn a_test_can_be_gone_through_and_its_score_has_both_counts() {
    let pupil = asking_meanings();
    let mut session = StudySession::test(pupil.course(), None, Options::default(), &pupil.learner()).unwrap();
    assert_eq!(["실력", "?", "편지"].map(|text| say(&mut session, text)), [Reply::Graded; 3]);
    assert_eq!(summary(&session).claimable, 2);
    for command in [Command::Review { meanings_only: true }, Command::Judge(true), Command::Judge(false)] {
        play(&mut session, command);
    }
    let Summary { asked, right, claimed, missed, .. } = summary(&session);
    assert_eq!((*asked, *right, *claimed, missed.len()), (3, 0, 1, 2));
    assert_eq!(pupil.begin().plan(), Some((0, 2)));
}
