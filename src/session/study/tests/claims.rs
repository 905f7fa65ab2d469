use super::*;
use crate::session::shelf::ListRemarks;

#[test]
fn an_overruling_counts_once_and_a_wording_for_good_until_it_is_removed() {
    let mut pupil = Pupil::with_pairs(&[("anfangen", "begin")]);
    let passes = |pupil: &mut Pupil, then: Vec<Command>| {
        pupil.days += 1000;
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
