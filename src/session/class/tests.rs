use std::time::{Duration, Instant};

use super::*;
use crate::class::{Board, Homework, PupilId, Words};
use crate::language::Language;
use crate::session::remote::{self, Home, Page};
use crate::session::study::{self, Origin};
use crate::session::{Clock, Error, Learner, Result, Turn};
use crate::study::Form;
use crate::vocabulary::Entry;

const TERMS: [&str; 9] = ["apple", "river", "house", "garden", "bread", "cloud", "tiger", "window", "summer"];
const MEANINGS: [&str; 9] = ["사과", "강", "집", "정원", "빵", "구름", "호랑이", "창문", "여름"];

struct Class {
    session: ClassSession,
    dir: tempfile::TempDir,
}

fn words() -> Words {
    let entries = TERMS.into_iter().zip(MEANINGS).map(|(term, meaning)| Entry::new(term, meaning)).collect();
    Words { title: "Day 1".into(), entries, forms: vec![Form::Term], ..Words::default() }
}

fn order() -> Order {
    Order { words: words(), origin: Origin::Given, board: Board::default(), test: None, seed: Some(1) }
}

fn teacher(dir: &tempfile::TempDir, day: u32) -> Learner {
    let clock = Clock::frozen_at(&format!("2027-03-{day:02}T12:00:00+09:00"));
    Learner::new(dir.path(), &dir.path().join("score.txt"), clock, Language::En)
}

fn refusal<T>(outcome: Result<T>) -> ClassError {
    let Err(Error::Class(error)) = outcome else { panic!("it was not refused by the class") };
    error
}

impl Class {
    fn of(names: &[&str]) -> Self {
        let dir = tempfile::tempdir().unwrap();
        let teacher = teacher(&dir, 5);
        let mut session = ClassSession::open(&find_or_create(None, &teacher).unwrap(), &teacher).unwrap();
        session.host(order()).unwrap();
        names.iter().for_each(|name| _ = session.join(name, None).unwrap());
        Self { session, dir }
    }

    /// As after a restart on that day of March.
    fn reopen(&mut self, day: u32) {
        self.session = ClassSession::open(&self.session.code, &teacher(&self.dir, day)).unwrap();
    }

    fn command(&mut self, command: Command) -> TeacherView {
        self.session.apply(self.session.teachers_turn(), command).unwrap();
        self.session.teacher_view()
    }

    fn id(&self, name: &str) -> PupilId {
        self.session.named(name).unwrap().id
    }

    fn seen(&mut self, name: &str) -> Seen<'_> {
        self.session.prepare(self.id(name), true).unwrap();
        self.session.seen_by(self.id(name)).unwrap()
    }

    fn view(&mut self, name: &str) -> PupilView {
        let Seen::Lesson(view) = self.seen(name) else { panic!("{name} is in no lesson") };
        *view
    }

    fn turn(&mut self, name: &str) -> Turn {
        match self.seen(name) {
            Seen::Lesson(view) => view.heading.turn,
            Seen::Homework(view) => view.turn,
            Seen::Nothing { turn, .. } => turn,
        }
    }

    fn play(&mut self, name: &str, command: remote::Command) -> Result<()> {
        let turn = self.turn(name);
        self.session.play(self.id(name), turn, command)
    }

    fn say(&mut self, name: &str, text: &str) {
        self.play(name, remote::Command::InStudy(study::Command::Answer(text.into()))).unwrap();
    }

    fn term_asked_of(&mut self, name: &str) -> &'static str {
        let PupilStage::Ask(clue) = self.view(name).stage else { panic!("{name} has no question") };
        TERMS[MEANINGS.iter().position(|meaning| *meaning == clue.text).unwrap()]
    }

    /// Mina knows every word, and Jun all but `river` and `tiger`.
    fn play_game(&mut self) {
        while matches!(self.command(Command::Next).stage, TeacherStage::Ask(_)) {
            let term = self.term_asked_of("Mina");
            self.say("Mina", term);
            self.say("Jun", if ["river", "tiger"].contains(&term) { "zebra" } else { term });
            self.command(Command::Next);
        }
        self.command(Command::Next);
    }

    fn due(&mut self, name: &str) -> (usize, usize) {
        let Seen::Homework(view) = self.seen(name) else { panic!("{name} has no homework") };
        let Page::Home(Home::Today(today)) = view.page else { panic!("{name} is not at home") };
        (today.outlook.load.due, today.outlook.load.new)
    }

    fn totals(&self) -> Vec<(String, usize, usize)> {
        let total = |pupil: PupilRow| {
            let sum = |part: fn(&Count) -> usize| pupil.counts.iter().map(part).sum();
            (pupil.name.clone(), sum(|count| count.answers), sum(|count| count.misses))
        };
        self.session.report().unwrap().pupils.into_iter().map(total).collect()
    }
}

#[test]
fn a_game_feeds_each_schedule_once_and_not_the_teachers() {
    let mut class = Class::of(&["Mina", "Jun"]);
    class.play_game();
    let before = class.totals();
    assert_eq!(before, [("Jun".into(), 9, 2), ("Mina".into(), 9, 0)]);
    while class.session.feed_one().unwrap() {}
    class.reopen(6);
    assert_eq!([class.due("Jun"), class.due("Mina")], [(2, 0), (0, 0)]);
    assert_eq!(class.totals(), before);
    assert!(!class.dir.path().join("bingosweeper.db").exists());
}

#[test]
fn a_game_that_the_bell_has_cut_short_feeds_what_is_settled() {
    let mut class = Class::of(&["Mina"]);
    for _ in 0..2 {
        class.command(Command::Next);
        class.say("Mina", "zebra");
        class.command(Command::Next);
    }
    class.command(Command::Close);
    assert_eq!(class.due("Mina"), (1, 8));
    class.command(Command::Open);
    class.command(Command::Rule { text: "zebra".into(), is_right: true });
    class.command(Command::NewGame);
    class.command(Command::Close);
    assert_eq!((class.due("Mina"), class.totals()), ((1, 7), vec![("Mina".into(), 2, 1)]));
}

#[test]
fn homework_is_a_pupils_own_study_and_shows_in_the_report() {
    let mut class = Class::of(&["Mina", "Jun"]);
    class.command(Command::Close);
    assert!(matches!(class.seen("Mina"), Seen::Nothing { .. }));
    let test_day = Some(class.session.teacher.clock.today() + 3);
    class.session.set_homework(Some(&Homework { words: words(), test_day })).unwrap();
    assert_eq!(refusal(class.play("Mina", remote::Command::Shelf)), ClassError::OutOfPlace);
    class.play("Mina", remote::Command::Test(Some(1))).unwrap();
    class.say("Mina", "zebra");
    let report = class.session.report().unwrap();
    let studied: Vec<_> = report.pupils.iter().map(|pupil| pupil.days_studied).collect();
    assert_eq!((studied, report.words.len()), (vec![0, 1], 9));
    assert_eq!(report.words[0].mistakes, [("zebra".into(), 1)]);
}

#[test]
fn the_report_has_the_hardest_words_and_who_is_ready() {
    let mut class = Class::of(&["Mina", "Jun", "=Absent"]);
    class.play_game();
    while class.session.feed_one().unwrap() {}
    let report = class.session.report().unwrap();
    let hardest: Vec<_> =
        report.hardest().map(|word| (&word.entry.term[..], word.missed_by, word.tried_by)).collect();
    assert_eq!(hardest, [("river", 1, 2), ("tiger", 1, 2)]);
    let ready: Vec<f32> = report.pupils.iter().map(|pupil| pupil.readiness.unwrap()).collect();
    assert!(ready[0] == 0.0 && 0.5 < ready[1] && ready[1] < ready[2], "{ready:?}");
    assert_eq!(report.sheet(1).len(), 2);
    assert!(report.csv().starts_with("\u{feff}pupil,term,answers,misses\r\n\"'=Absent\",\"river\",0,0\r\n"));
}

#[test]
fn the_missed_words_are_played_again_by_those_who_are_here() {
    let mut class = Class::of(&["Mina", "Jun"]);
    let mut order = Order { board: Board { size: Some(4), ..Board::default() }, ..order() };
    order.words.entries.extend((0..20).map(|number| Entry::new(format!("t{number}"), format!("m{number}"))));
    class.session.host(order).unwrap();
    let mut missed = Vec::new();
    while let TeacherStage::Ask(clue) = class.command(Command::Next).stage {
        if missed.len() < 5 {
            class.say("Jun", "?");
            missed.push(clue.text);
        }
        class.command(Command::Next);
    }
    class.command(Command::Next);
    assert_eq!(class.command(Command::PlayMissed).pupils, 2);
    let card = class.view("Mina").card.unwrap();
    assert!(card.cells.len() == 9 && missed.iter().all(|clue| card.cells.iter().any(|cell| cell.0 == *clue)));
}

#[test]
fn only_the_same_order_on_the_same_day_goes_on_with_a_game() {
    let mut class = Class::of(&["Mina"]);
    let turn = class.command(Command::Next).heading.turn;
    let mut host = |day, order| {
        class.reopen(day);
        class.session.host(order).unwrap();
        class.session.teachers_turn()
    };
    assert_eq!(host(5, order()), turn);
    assert_eq!(host(5, Order { origin: Origin::Shelf, seed: None, ..order() }), turn);
    let other = host(5, Order { seed: Some(2), ..order() });
    assert!(other != turn && host(12, Order { seed: Some(2), ..order() }) != other);
    assert_eq!((class.session.teacher_view().pupils, class.session.seats().len()), (0, 1));
}

#[test]
fn a_test_waits_for_its_marking_whatever_the_day() {
    let mut class = Class::of(&["Mina"]);
    class.command(Command::Test(1));
    class.command(Command::Next);
    let slip = format!("{}x", class.term_asked_of("Mina"));
    class.say("Mina", &slip);
    class.reopen(12);
    class.session.host(order()).unwrap();
    assert!(matches!(class.command(Command::Next).stage, TeacherStage::Marking(..)));
    class.command(Command::Rule { text: slip, is_right: true });
    class.command(Command::Next);
    assert!(matches!(class.view("Mina").stage, PupilStage::Over { score: 1, .. }));
}

#[test]
fn the_clock_reveals_and_an_automatic_game_waits_only_for_those_who_are_here() {
    let mut class = Class::of(&["Mina", "Jun"]);
    let seconds_left = |class: &Class| Some((class.session.deadline()? - Instant::now()).as_secs());
    class.command(Command::Automatic(true));
    class.command(Command::Next);
    class.say("Mina", "?");
    assert!(seconds_left(&class) > Some(3600));
    class.command(Command::Seconds(Some(600)));
    assert!(seconds_left(&class) > Some(500));
    class.command(Command::Skip("Jun".into()));
    assert!(seconds_left(&class) <= Some(1));
    class.session.room.as_mut().unwrap().phase_began -= Duration::from_secs(1);
    assert!(class.session.heed_clock().unwrap());
    assert!(matches!(class.view("Mina").stage, PupilStage::Reveal(_)));
}

#[test]
fn another_copy_of_the_program_is_followed() {
    let mut class = Class::of(&["Mina", "Jun"]);
    let mut other = ClassSession::open(&class.session.code, &teacher(&class.dir, 5)).unwrap();
    other.apply(other.teachers_turn(), Command::Remove("jun".into())).unwrap();
    class.session.catch_up().unwrap();
    assert_eq!((class.session.teacher_view().pupils, class.session.seats().len()), (1, 1));
}

#[test]
fn a_damaged_class_is_told_and_its_backup_opens() {
    let mut class = Class::of(&["Mina", "Jun"]);
    class.play_game();
    let Class { session, dir } = class;
    let (code, path) = (session.code.clone(), session.file.path());
    session.close();
    std::fs::write(&path, "no database").unwrap();
    let teacher = teacher(&dir, 6);
    assert!(matches!(refusal(find_or_create(Some("1-3"), &teacher)), ClassError::CannotRead { .. }));
    std::fs::copy(path.with_file_name("backups").join("2027-03-05.db"), &path).unwrap();
    assert_eq!(Class { session: ClassSession::open(&code, &teacher).unwrap(), dir }.totals()[0].2, 2);
}
