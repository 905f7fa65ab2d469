mod anki;
mod damage;
mod devices;
pub mod pupil;
mod right_word;
mod sync;

use std::fs;
use std::path::{Path, PathBuf};

use super::bingo::{self, BingoSession, Command, News, Setup};
use super::mines::{self, MinesSession};
use super::shelf::Filing;
use super::study::{Course, Options, Request, Selection, StudySession};
use super::{Clock, Learner, Unsaved, progress};
use crate::bingo::{Level, Mark, Rules, Word};
use crate::grid::Cell;
use crate::language::Language;
use crate::store::{Source, Warning};
use crate::study::Key;
use crate::study::identity::EntryId;
use crate::vocabulary::{Deck, Direction};

pub struct Sandbox {
    pub learner: Learner,
    dir: tempfile::TempDir,
}

impl Sandbox {
    pub fn new() -> Self {
        let dir = tempfile::tempdir().unwrap();
        Self { learner: learner_in(dir.path()), dir }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    /// With the files of a folder of `tests/fixtures`.
    fn with(fixture: &str) -> Self {
        let sandbox = Self::new();
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(fixture);
        fs::create_dir_all(sandbox.path("data/saves")).unwrap();
        for entry in ["", "saves"]
            .iter()
            .flat_map(|folder| fs::read_dir(samples.join(folder)).into_iter().flatten().flatten())
        {
            _ = fs::copy(
                entry.path(),
                sandbox.path("data").join(entry.path().strip_prefix(&samples).unwrap()),
            );
        }
        sandbox
    }

    fn deal(&self, words: Vec<Word>, level: Level, is_recall: bool, seed: Option<u64>) -> BingoSession {
        let rules = Rules::default().with_lines(3).unwrap();
        let setup = Setup { rules, level, seed, is_recall, direction: Direction::Forward };
        let filing = filing(&words).into();
        BingoSession::deal(words, setup, filing, &self.learner).unwrap().kept()
    }

    fn resume_bingo(&self) -> Option<BingoSession> {
        BingoSession::resume(bingo::saved_games(&self.learner).first()?.id, &self.learner).unwrap()
    }

    fn resume_mines(&self) -> Option<MinesSession> {
        MinesSession::resume(mines::saved_games(&self.learner).first()?.id, &self.learner).unwrap()
    }
}

fn learner_in(dir: &Path) -> Learner {
    let clock = Clock::frozen_at("2026-12-25T12:00:00");
    Learner::new(&dir.join("data"), &dir.join("score.txt"), clock, Language::En)
}

fn filing(words: &[Word]) -> Filing {
    words.iter().map(|word| (word.term().to_owned(), EntryId(crate::digest::of(&word.term())))).collect()
}

fn deck() -> Vec<Word> {
    Deck::All.list().words(Direction::Forward)
}

fn meaning_at(session: &BingoSession, cell: Cell) -> &str {
    &session.view().boards.player.content(cell).meaning
}

fn term_at(session: &BingoSession, cell: Cell) -> String {
    session.list().iter().find(|word| word.meaning() == meaning_at(session, cell)).unwrap().term().to_owned()
}

fn play(session: &mut BingoSession, command: Command) {
    session.apply(session.view().turn, command).unwrap();
}

fn enter(session: &mut BingoSession, text: &str, aim: Option<Cell>) {
    play(
        session,
        Command::Enter { text: text.to_owned(), aim: aim.map_or(bingo::Aim::None, bingo::Aim::Picked) },
    );
}

fn step(session: &mut BingoSession) {
    let mut open = session.view().boards.player.open_cells().collect::<Vec<_>>().into_iter();
    match &session.view().asked {
        Some(term) => play(session, Command::Find(open.find(|&cell| term_at(session, cell) == *term))),
        None => enter(session, &term_at(session, open.next().unwrap()), None),
    }
}

#[test]
fn a_game_resumed_after_every_move_is_the_same_game() {
    for (level, recall) in Level::ALL.into_iter().flat_map(|level| [(level, false), (level, true)]) {
        let (sandbox, other) = (Sandbox::new(), Sandbox::new());
        let mut straight = other.deal(deck(), level, recall, Some(4));
        let mut resumed = sandbox.deal(deck(), level, recall, Some(4));
        while straight.view().outcome.is_none() {
            step(&mut straight);
            step(&mut resumed);
            assert!(sandbox.resume_bingo().is_none(), "a game in play is offered to another copy");
            if resumed.view().outcome.is_none() {
                drop(resumed);
                resumed = sandbox.resume_bingo().unwrap();
            }
            assert_eq!(straight.view().log, resumed.view().log);
        }
        assert_eq!(sandbox.learner.score_file.read_or_create().unwrap().games, 1);
    }
}

#[test]
fn a_missed_word_is_in_the_next_pool_unless_the_game_has_a_seed() {
    let sandbox = Sandbox::new();
    let cell = Cell::new(0, 0);
    let mut first = sandbox.deal(deck(), Level::Random, true, Some(1));
    let missed = term_at(&first, cell);
    (0..2).for_each(|_| play(&mut first, Command::Hint(cell)));
    enter(&mut first, &missed, None);
    let report = progress::report(deck(), &filing(&deck()), Direction::Forward, &sandbox.learner).unwrap();
    assert_eq!(
        report.hardest().iter().map(|(_, card)| (card.answers, card.misses)).collect::<Vec<_>>(),
        [(1, 1)]
    );
    assert_eq!(sandbox.deal(deck(), Level::Random, true, None).list()[0].term(), missed);
    assert_eq!(sandbox.deal(deck(), Level::Random, true, Some(1)).list(), first.list());
}

#[test]
fn overruling_a_typed_answer_marks_its_cell() {
    let cell = Cell::new(1, 1);
    let sandbox = Sandbox::new();
    let mut session = sandbox.deal(deck(), Level::Random, true, Some(1));
    let state =
        |session: &BingoSession| (session.view().missed.len(), session.view().boards.player.mark(cell));
    enter(&mut session, "a synonym", Some(cell));
    assert_eq!(state(&session), (1, Mark::Open));
    play(&mut session, Command::Overrule);
    assert_eq!(state(&session), (0, Mark::Marked));
}

#[test]
fn recall_takes_a_wording_that_was_accepted_in_study() {
    let cell = Cell::new(1, 1);
    let sandbox = Sandbox::new();
    let term = term_at(&sandbox.deal(deck(), Level::Random, true, Some(1)), cell);
    let key = Key { entry: filing(&deck())[&term], direction: Direction::Forward };
    sandbox.learner.write(|tx| tx.accept_wording(key, "my own wording".into()));
    let mut session = sandbox.deal(deck(), Level::Random, true, Some(1));
    enter(&mut session, "my own wording", None);
    assert_eq!((session.view().missed.len(), session.view().boards.player.mark(cell)), (0, Mark::Marked));
}

#[test]
fn a_move_that_is_sent_twice_counts_once() {
    let sandbox = Sandbox::new();
    let mut session = sandbox.deal(deck(), Level::Random, true, Some(1));
    let turn = session.view().turn;
    let replies = [(); 2].map(|()| session.apply(turn, Command::Hint(Cell::new(0, 0))));
    assert!(matches!(replies, [Ok(()), Err(super::Error::Outdated)]));
    assert_eq!((session.view().log.len(), session.view().missed.len()), (1, 0));
}

#[test]
fn shared_meanings_are_kept_apart_or_else_either_term_marks_the_picked_cell() {
    let twins = || deck().into_iter().take(7).chain([Word::new("big", "큰"), Word::new("large", "큰")]);
    let twin_cells = |session: &BingoSession| -> Vec<Cell> {
        session.view().boards.player.open_cells().filter(|&cell| meaning_at(session, cell) == "큰").collect()
    };
    let sandbox = Sandbox::new();
    for seed in 0..20 {
        let words = twins().chain([Word::new("extra", "여분")]).collect();
        assert_eq!(twin_cells(&sandbox.deal(words, Level::Random, true, Some(seed))).len(), 1);
    }
    for place in 0..2 {
        let mut session = sandbox.deal(twins().collect(), Level::Random, true, Some(1));
        let cell = twin_cells(&session)[place];
        enter(&mut session, "big", Some(cell));
        assert_eq!(session.view().boards.player.content(cell).term.as_deref(), Some("big"));
    }
}

#[test]
fn version_1_of_every_stored_format_opens() {
    let sandbox = Sandbox::with("stored-v1");
    let store = &sandbox.learner.store;
    assert_eq!(store.settings().unwrap().list.unwrap().source, Source::Deck(Deck::Exam));
    let standings: Vec<_> =
        store.boards_played().unwrap().into_iter().map(|board| store.standing(board).unwrap()).collect();
    assert_eq!(standings.iter().map(|standing| standing.played).sum::<u32>(), 2);
    let mines = sandbox.resume_mines().unwrap();
    assert_eq!(mines.position_text(), "4x3x3\n01FH\n02HH\n01H2\n");
    assert_eq!((mines.view().elapsed.as_secs(), mines.view().clicks()), (42, 4));
    let bingo = sandbox.resume_bingo().unwrap();
    let view = bingo.view();
    assert_eq!((view.calls, view.asked.is_some(), view.missed.len()), (3, true, 0));
    assert!(view.log.iter().any(|news| matches!(news, News::Rejected { .. })));
    assert_eq!(store.take_warnings(), []);
}

#[test]
fn the_database_of_version_4_opens_with_all_that_it_holds() {
    use crate::minesweeper::results::DailyTry;
    let sandbox = Sandbox::with("stored-v4");
    let (learner, store) = (&sandbox.learner, &sandbox.learner.store);
    let Selection { lists, unreadable, .. } = Request::default().select(&[], learner).unwrap();
    assert_eq!((lists.len(), unreadable.len(), store.settings().unwrap().new_words), (1, 0, Some(25)));
    let session =
        StudySession::day(Course::of(lists, learner).unwrap(), Options::default(), learner).unwrap();
    let view = session.view();
    assert_eq!((view.words.done, view.words.all, view.boards.as_ref().unwrap().calls), (2, 25, 3));
    assert_eq!(store.printed_sets().unwrap()[0].cards().unwrap().cards.len(), 30);
    let (id, finish) = store.recent_games(9).unwrap()[0];
    assert_eq!(
        (store.replay(id).unwrap().unwrap().moves.len(), finish.work.unwrap().three_bv, finish.is_practice),
        (2, 11, true)
    );
    assert_eq!(
        (store.daily(learner.clock.date()).unwrap(), store.drill_answers().unwrap().len()),
        (Some(DailyTry::Begun), 1)
    );
    assert_eq!(sandbox.resume_mines().unwrap().view().daily(), Some(learner.clock.date()));
    assert_eq!(store.take_warnings(), []);
}

#[test]
fn the_results_and_unfinished_games_of_release_df410e4_open() {
    let sandbox = Sandbox::with("release-df410e4/data");
    let games: Vec<MinesSession> = std::iter::from_fn(|| sandbox.resume_mines()).collect();
    let mut seen: Vec<_> =
        games.iter().map(|game| (game.view().elapsed.as_millis(), game.view().mines_left())).collect();
    seen.sort();
    assert_eq!(seen, [(151, 1), (156, 1), (320, 98)]);
    assert_eq!(sandbox.resume_bingo().unwrap().view().calls, 4);
    let store = &sandbox.learner.store;
    assert_eq!(
        store.best(store.all_games().unwrap()[0].league(), crate::store::Measure::Time, 9).unwrap().len(),
        1
    );
    assert!(sandbox.path("data/times.jsonl").exists());
}

#[test]
fn the_unfinished_games_of_release_f306f59_open() {
    let sandbox = Sandbox::with("release-f306f59/data");
    let games: Vec<MinesSession> = std::iter::from_fn(|| sandbox.resume_mines()).collect();
    let seen: Vec<_> =
        games.iter().map(|game| (game.view().elapsed.as_millis(), game.view().config().mines())).collect();
    assert_eq!(seen, [(157, 99), (157, 1)]);
    assert!(sandbox.resume_bingo().unwrap().view().calls > 0);
    let clock = Clock::frozen_at("2026-12-24T12:00:00");
    let learner = Learner { clock, ..sandbox.learner.clone() };
    let course = Course::of(Request::default().select(&[], &learner).unwrap().lists, &learner).unwrap();
    assert_eq!(
        StudySession::day(course, Options::default(), &learner)
            .unwrap()
            .view()
            .boards
            .as_ref()
            .unwrap()
            .calls,
        1
    );
    assert_eq!(learner.store.take_warnings(), []);
}

#[test]
fn a_save_cut_short_loses_one_move_and_a_senseless_one_is_set_aside() {
    let sandbox = Sandbox::with("stored-v1");
    let spoil = |name: &str, tail: &str| {
        let path = sandbox.path("data/saves").join(name);
        fs::write(&path, fs::read_to_string(&path).unwrap() + tail).unwrap();
    };
    spoil("mines-1.jsonl", "{\"click\":[2,");
    spoil("bingo-1.jsonl", "{\"event\":{\"hinted\":{\"word\":4000}}}\n");
    assert!(
        sandbox.resume_mines().is_some()
            && sandbox.resume_mines().is_some()
            && sandbox.resume_bingo().is_none()
    );
    let [Warning::SetAside(path)] = &sandbox.learner.store.take_warnings()[..] else { panic!() };
    assert!(fs::read_to_string(path).unwrap().contains("4000"));
}

#[test]
fn a_finished_game_that_cannot_be_deleted_is_not_offered_again() {
    let sandbox = Sandbox::new();
    let mut session = sandbox.deal(deck(), Level::Random, false, Some(1));
    step(&mut session);
    let other = rusqlite::Connection::open(sandbox.learner.store.database_path()).unwrap();
    other
        .execute_batch("CREATE TRIGGER stuck BEFORE DELETE ON saves BEGIN SELECT raise(FAIL, 'no'); END")
        .unwrap();
    while session.view().outcome.is_none() {
        step(&mut session);
    }
    assert!(sandbox.learner.store.trouble().is_some());
    assert_eq!(sandbox.learner.close(), Unsaved::default());
    drop(session);
    assert!(bingo::saved_games(&learner_in(sandbox.dir.path())).is_empty());
}
