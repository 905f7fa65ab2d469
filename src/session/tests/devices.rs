//! Three devices that do anything, in any order and by any clock, end with one record.

use std::path::Path;

use super::Sandbox;
use super::pupil::asked_term;
use crate::minesweeper::replay::Replay;
use crate::minesweeper::results::{BoardKind, Finish};
use crate::minesweeper::{Config, Field};
use crate::seed::{Rng, Stream};
use crate::session::shelf::{self, ListHistory};
use crate::session::study::{Command, Reply, Request, Stage};
use crate::session::{Clock, Source, data};
use crate::study::fit::Fit;
use crate::study::question::Overruling;
use crate::vocabulary::{Direction, Entry};

const SEEDS: u64 = 12;
const MOVES: usize = 70;
const WORDS: [&str; 9] = ["cat", "dog", "sun", "sea", "egg", "bed", "car", "red", "sky"];

struct Run {
    rng: Rng,
    devices: [Sandbox; 3],
    answers: usize,
    games: u32,
}

impl Run {
    fn step(&mut self, folder: &Path) {
        let (place, other) = (self.rng.below(3), self.rng.below(3));
        let (rng, device) = (&mut self.rng, &self.devices[place]);
        match rng.below(14) {
            0..4 => self.answers += study(device, rng),
            4 => take_back_a_miss(device, rng),
            5 => change_a_list(device, rng),
            6 => edit_a_file(device, rng),
            7 => {
                finish_a_game(device, rng);
                self.games += 1;
            }
            8 => change_the_schedule(device, rng),
            9 => {
                data::export(&device.path("export"), &device.learner).unwrap();
                data::import(&device.path("export"), &self.devices[other].learner).unwrap();
            }
            10 | 11 => self.devices[place].learner.clock = any_clock(rng),
            _ => _ = data::sync(Some(folder), &device.learner).unwrap(),
        }
    }
}

/// Mostly some hours or days off, in any zone, and sometimes years.
fn any_clock(rng: &mut Rng) -> Clock {
    let year = rng.pick(&[2026, 2026, 2026, 2026, 1970, 2031]).unwrap();
    let zone = rng.pick(&["+09:00", "-08:00", "+00:00"]).unwrap();
    Clock::frozen_at(&format!("{year}-12-{}T{:02}:00:00{zone}", 20 + rng.below(9), rng.below(24)))
}

/// Gives the number of answers.
fn study(device: &Sandbox, rng: &mut Rng) -> usize {
    if !shelf::offers(&device.learner).iter().any(|offer| offer.is_studied) {
        device.shelve(&Source::File(device.path("list.txt")));
    }
    let mut session = device.begin(&Request::default(), Some(4));
    let mut answers = 0;
    for _ in 0..rng.below(16) {
        let command = match (&session.view().stage, rng.below(6)) {
            (_, 0) => Command::Overrule,
            (Stage::Ask(_), 1 | 2) => Command::Answer("no idea".into()),
            (Stage::Ask(_), _) => Command::Answer(asked_term(&session)),
            (Stage::Meet { .. }, _) => Command::KnowIt,
            _ => Command::More,
        };
        answers += usize::from(session.apply(session.view().turn, command).unwrap() == Reply::Graded);
    }
    answers
}

fn take_back_a_miss(device: &Sandbox, rng: &mut Rng) {
    let learner = &device.learner;
    let history = ListHistory::of(&device.open(&Source::File(device.path("list.txt"))), learner).unwrap();
    let key = history.key(rng.below(4), Direction::Forward);
    if let Some(miss) = learner.store.last_miss(key).unwrap() {
        learner.write(|tx| _ = tx.overrule(key, miss, Overruling::Withdrawn, None));
    }
}

fn change_a_list(device: &Sandbox, rng: &mut Rng) {
    let learner = &device.learner;
    let source = shelf::offers(learner).remove(0).source;
    if matches!(source, Source::Deck(_)) {
        return;
    }
    let (mut list, word, number) = (device.open(&source), rng.pick(&WORDS[1..]).unwrap(), rng.below(1000));
    match rng.below(5) {
        0 => list.correct(word, &format!("고친 뜻 {number}"), learner),
        1 => list.toggle_suspended(word, learner),
        2 => list.add(Entry::new(format!("new{number}"), format!("새 {number}")), learner),
        3 => assert!(list.set_test_day("5", learner)),
        _ => shelf::remove(&source, learner),
    }
}

/// Each device has its own copy, in which one term or one meaning may differ.
fn edit_a_file(device: &Sandbox, rng: &mut Rng) {
    let (odd, side) = (1 + rng.below(WORDS.len()), rng.below(2));
    let line = |(place, word): (usize, &&str)| {
        let marks = [0, 1].map(|this| if place == odd && this == side { "x" } else { "" });
        format!(
            "{word}{}\t뜻{}{}\n",
            marks[0],
            char::from_u32('가' as u32 + place as u32 * 99).unwrap(),
            marks[1]
        )
    };
    device.write("list.txt", &WORDS.iter().enumerate().map(line).collect::<String>());
}

fn finish_a_game(device: &Sandbox, rng: &mut Rng) {
    let finish = Finish {
        ranked_in_lines: false,
        flagged_around: false,
        by_program: false,
        board: BoardKind::of(Config::default()),
        won: rng.below(2) == 0,
        millis: rng.below(5) as u64,
        ranked: true,
        day: device.learner.clock.date(),
        is_practice: false,
        was_paused: false,
        work: None,
    };
    let field = Field::generate(Config::default(), None, 1).unwrap();
    device.learner.write(|tx| tx.add_finish(finish, &Replay::new(field, Vec::new(), finish.millis)));
}

fn change_the_schedule(device: &Sandbox, rng: &mut Rng) {
    let (mut parameters, count) = (fsrs::DEFAULT_PARAMETERS.to_vec(), rng.below(30));
    parameters[2] += count as f32 / 10.0;
    device.learner.write(|tx| tx.put_fit(Fit { parameters, reviews: 10_000 }));
    device.learner.change_settings(move |settings| settings.new_words = Some(count));
}

#[test]
fn three_devices_end_with_the_same_cards_and_each_answer_once() {
    for seed in 0..SEEDS {
        let folder = tempfile::tempdir().unwrap();
        let mut run = Run {
            rng: Rng::new(seed, Stream::Order),
            devices: [(); 3].map(|()| Sandbox::new()),
            answers: 0,
            games: 0,
        };
        run.devices.iter().for_each(|device| edit_a_file(device, &mut run.rng));
        for _ in 0..MOVES {
            run.step(folder.path());
            let store = &run.devices[run.rng.below(3)].learner.store;
            assert_eq!(store.derived_rows(), store.rebuilt_rows(), "seed {seed}");
        }
        let sync = |device: &Sandbox| data::sync(Some(folder.path()), &device.learner).unwrap().has_sent;
        let rounds = (0..9).take_while(|_| run.devices.each_ref().map(sync).contains(&true)).count();
        assert!(rounds < 4, "seed {seed}");
        let first = &run.devices[0].learner.store;
        for store in run.devices.iter().map(|device| &device.learner.store) {
            assert_eq!(
                store.lines().iter().filter(|line| line.contains(r#"{"answer":"#)).count(),
                run.answers
            );
            assert_eq!(store.standing(BoardKind::of(Config::default())).unwrap().played, run.games);
            assert_eq!(
                (store.lines(), store.derived_rows()),
                (first.lines(), first.rebuilt_rows()),
                "seed {seed}"
            );
            assert_eq!(store.take_warnings(), []);
        }
    }
}
