use super::*;
use crate::session::study::{self, Request, Stage};
use crate::session::tests::Sandbox;
use crate::session::{Clock, Learner, Source};

fn with_words(sandbox: &Sandbox, learner: Learner) -> RemoteSession {
    let path = sandbox.path("list.txt");
    std::fs::write(&path, "Day 1\napple\t사과\nriver\t강\nDay 2\nhouse\t집\nbread\t빵\ncloud\t구름\n")
        .unwrap();
    RemoteSession::new(Request { source: Some(Source::File(path)), ..Request::default() }, None, learner)
}

fn send(session: &mut RemoteSession, command: Command) -> Result<(), Refusal> {
    session.apply(session.view().unwrap().turn, command)
}

fn stage(session: &RemoteSession) -> &Stage {
    let Page::Study(study) = session.view().unwrap().page else { panic!("nothing is studied") };
    &study.view().stage
}

fn new_words(session: &RemoteSession) -> usize {
    let Page::Home(Home::Today(today)) = session.view().unwrap().page else { panic!("no plan is shown") };
    today.outlook.load.new
}

#[test]
fn a_new_learner_is_asked_what_to_study() {
    let sandbox = Sandbox::new();
    let mut session = RemoteSession::new(Request::default(), None, sandbox.learner.clone());
    assert!(matches!(session.view().unwrap().page, Page::Home(Home::Welcome(_))));
    assert!(matches!(send(&mut session, Command::TickList(99)), Err(Refusal::OutOfPlace)));
    send(&mut session, Command::TickList(0)).unwrap();
    assert!(new_words(&session) > 0);
}

#[test]
fn ticking_a_unit_of_the_named_list_studies_that_unit() {
    let sandbox = Sandbox::new();
    let mut session = with_words(&sandbox, sandbox.learner.clone());
    assert_eq!(new_words(&session), 5);
    for command in [Command::Shelf, Command::OpenList(0), Command::TickUnit(1), Command::Home] {
        send(&mut session, command).unwrap();
    }
    assert_eq!(new_words(&session), 3);
}

#[test]
fn a_command_that_is_refused_leaves_the_turn() {
    let sandbox = Sandbox::new();
    let mut session = with_words(&sandbox, sandbox.learner.clone());
    let at_home = session.view().unwrap().turn;
    send(&mut session, Command::Study { is_on_screen: true }).unwrap();
    let turn = session.view().unwrap().turn;
    assert!(matches!(session.apply(at_home, Command::Home), Err(Refusal::Outdated)));
    for command in [study::Command::Answer("x".into()), study::Command::Undo, study::Command::Hint] {
        assert!(matches!(send(&mut session, Command::InStudy(command)), Err(Refusal::OutOfPlace)));
    }
    assert_eq!(session.view().unwrap().turn, turn);
}

#[test]
fn a_screen_that_has_fallen_behind_catches_up_at_a_command_or_a_look() {
    let sandbox = Sandbox::new();
    let [mut first, mut second] = [(); 2].map(|()| with_words(&sandbox, sandbox.learner.clone()));
    for session in [&mut first, &mut second] {
        send(session, Command::Study { is_on_screen: true }).unwrap();
    }
    send(&mut first, Command::InStudy(study::Command::Next)).unwrap();
    assert!(matches!(send(&mut second, Command::InStudy(study::Command::Next)), Err(Refusal::Outdated)));
    assert_eq!(second.view().unwrap().outcome.notice, Some(Notice::StudiedElsewhere));
    assert!(matches!(stage(&second), Stage::Meet { entry, .. } if entry.term == "river"));
    send(&mut first, Command::InStudy(study::Command::Next)).unwrap();
    second.refresh();
    assert!(matches!(stage(&second), Stage::Meet { entry, .. } if entry.term == "house"));
    send(&mut second, Command::InStudy(study::Command::Next)).unwrap();
}

#[test]
fn a_phone_that_is_picked_up_on_the_next_day_is_at_home() {
    let sandbox = Sandbox::new();
    let mut session = with_words(&sandbox, sandbox.learner.clone());
    send(&mut session, Command::Study { is_on_screen: true }).unwrap();
    session.refresh();
    assert!(matches!(stage(&session), Stage::Meet { .. }));
    session.set_clock(Clock::frozen_at("2026-12-26T12:00:00"));
    session.refresh();
    assert_eq!(new_words(&session), 5);
}

#[test]
fn nothing_is_shown_until_it_is_saved() {
    let sandbox = Sandbox::new();
    let mut session = with_words(&sandbox, sandbox.learner.clone());
    std::fs::write(sandbox.path("data"), "a file in the place of the folder").unwrap();
    send(&mut session, Command::Study { is_on_screen: true }).unwrap();
    assert!(session.view().is_err());
    std::fs::remove_file(sandbox.path("data")).unwrap();
    while session.view().is_err() {
        session.refresh();
    }
    assert!(matches!(stage(&session), Stage::Meet { .. }));
}
