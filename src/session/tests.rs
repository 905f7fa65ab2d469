use std::path::Path;
use std::rc::Rc;

use super::bingo::BingoSession;
use super::lesson::{self, Event, Setup};
use super::mines::{self, MinesSession};
use crate::bingo::{Level, Rules, Side, Word};
use crate::grid::Cell;
use crate::minesweeper::position;
use crate::recall::Grade;
use crate::store::Store;
use crate::store::score::ScoreFile;
use crate::store::settings::Source;
use crate::vocabulary::Deck;

struct Desk(tempfile::TempDir, Rc<Store>);

impl Desk {
    fn new() -> Self {
        let dir = tempfile::tempdir().unwrap();
        let store = Rc::new(Store::at(dir.path().into()));
        Self(dir, store)
    }

    fn score(&self) -> ScoreFile {
        ScoreFile(self.0.path().join("score.txt"))
    }

    fn deal(&self, words: Vec<Word>, level: Level, recall: bool, seed: Option<u64>) -> BingoSession {
        let setup =
            Setup { rules: Rules::default().with_lines(3).unwrap(), level, seed, recall, swapped: false };
        BingoSession::new(words, setup, Rc::clone(&self.1), self.score()).unwrap().kept()
    }

    fn resume_bingo(&self) -> Option<BingoSession> {
        BingoSession::resume(
            &self.1.saves::<lesson::Record>(lesson::FORMAT).first()?.0,
            Rc::clone(&self.1),
            self.score(),
        )
    }

    fn resume_mines(&self) -> Option<MinesSession> {
        MinesSession::resume(&self.1.saves::<mines::Record>(mines::FORMAT).first()?.0, Rc::clone(&self.1))
    }

    /// With the sample of each stored format.
    fn with_samples() -> Self {
        let (desk, samples) =
            (Self::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/stored-v1"));
        std::fs::create_dir(desk.0.path().join("saves")).unwrap();
        for name in ["settings", "answers", "times", "saves/mines-1", "saves/bingo-1"] {
            std::fs::copy(
                samples.join(name).with_extension("jsonl"),
                desk.0.path().join(name).with_extension("jsonl"),
            )
            .unwrap();
        }
        desk
    }
}

fn deck() -> Vec<Word> {
    Deck::All.list().words(crate::vocabulary::Direction::Forward)
}

fn term_at(session: &BingoSession, cell: Cell) -> String {
    session.play().word_at(Side::Player, cell).unwrap().term().to_owned()
}

fn step(session: &mut BingoSession) {
    let board = session.game().board(Side::Player);
    match (session.asked(), board.unmarked().next()) {
        (Some(word), _) => session.find(board.find(word)),
        (None, cell) => session.enter(&term_at(session, cell.unwrap()), None),
    }
}

#[test]
fn a_game_resumed_after_every_move_is_the_same_game() {
    for (level, recall) in Level::ALL.into_iter().flat_map(|level| [(level, false), (level, true)]) {
        let (desk, other) = (Desk::new(), Desk::new());
        let (mut straight, mut resumed) =
            (other.deal(deck(), level, recall, Some(4)), desk.deal(deck(), level, recall, Some(4)));
        while !straight.is_over() {
            step(&mut straight);
            step(&mut resumed);
            assert!(desk.resume_bingo().is_none(), "a game in play is offered to another copy");
            if !resumed.is_over() {
                drop(resumed);
                resumed = desk.resume_bingo().unwrap();
            }
            assert_eq!(straight.events(), resumed.events());
        }
        assert_eq!(desk.score().read().unwrap().games, 1);
    }
}

#[test]
fn a_missed_word_is_in_the_next_pool_unless_the_game_has_a_seed() {
    let desk = Desk::new();
    let mut first = desk.deal(deck(), Level::Random, true, Some(1));
    let (missed, seeded) = (term_at(&first, Cell::new(0, 0)), first.play().words().to_vec());
    (0..2).for_each(|_| first.hint(Cell::new(0, 0)));
    first.enter(&missed, None);
    assert_eq!(desk.1.answers().iter().map(|answer| answer.grade).collect::<Vec<_>>(), [Grade::Missed]);
    assert_eq!(desk.deal(deck(), Level::Random, true, None).play().words()[0].term(), missed);
    assert_eq!(desk.deal(deck(), Level::Random, true, Some(1)).play().words(), seeded);
}

#[test]
fn overruling_a_typed_answer_marks_its_cell() {
    let (desk, cell) = (Desk::new(), Cell::new(1, 1));
    let mut session = desk.deal(deck(), Level::Random, true, Some(1));
    session.enter("a synonym", Some(cell));
    assert_eq!((session.missed().len(), session.game().board(Side::Player).is_marked(cell)), (1, false));
    session.overrule();
    assert_eq!((session.missed().len(), session.game().board(Side::Player).is_marked(cell)), (0, true));
}

#[test]
fn shared_meanings_are_kept_apart_or_else_either_term_marks_the_picked_cell() {
    let twins = || deck().into_iter().take(7).chain([Word::new("big", "큰"), Word::new("large", "큰")]);
    let desk = Desk::new();
    for seed in 0..20 {
        let session =
            desk.deal(twins().chain([Word::new("extra", "여분")]).collect(), Level::Random, true, Some(seed));
        assert_eq!(
            session.game().board(Side::Player).words().iter().filter(|&&id| session.clue(id) == "큰").count(),
            1
        );
    }
    let mut session = desk.deal(twins().collect(), Level::Random, true, Some(1));
    let large = session
        .game()
        .board(Side::Player)
        .unmarked()
        .find(|&cell| term_at(&session, cell) == "large")
        .unwrap();
    session.enter("big", Some(large));
    assert!(session.game().board(Side::Player).is_marked(large) && term_at(&session, large) == "big");
}

#[test]
fn a_meaning_does_not_give_its_term_away() {
    let words = deck().into_iter().take(8).chain([Word::new("due", "Due to: ~ 때문에, residue")]).collect();
    let session = Desk::new().deal(words, Level::Random, true, Some(1));
    assert!((0..9).any(|id| session.clue(id) == "~ to: ~ 때문에, residue"));
}

#[test]
fn version_1_of_every_stored_format_opens() {
    let desk = Desk::with_samples();
    assert_eq!(desk.1.settings().list.unwrap().source, Source::Deck(Deck::Exam));
    assert_eq!(
        desk.1.answers().iter().map(|answer| answer.grade).collect::<Vec<_>>(),
        [Grade::Good, Grade::Hard, Grade::Missed, Grade::Overruled]
    );
    assert_eq!(
        desk.1.finishes().iter().map(|finish| (finish.won, finish.millis)).collect::<Vec<_>>(),
        [(true, 61_250), (false, 900)]
    );
    let mines = desk.resume_mines().unwrap();
    assert_eq!(position::write(mines.game()), "4x3x3\n01FH\n02HH\n01H2\n");
    assert_eq!((mines.elapsed().as_secs(), mines.clicks(), mines.is_ranked()), (42, 4, false));
    let bingo = desk.resume_bingo().unwrap();
    assert_eq!((bingo.game().calls().len(), bingo.asked(), bingo.missed()), (3, Some(3), vec![]));
    assert!(bingo.events().iter().any(|event| matches!(event, Event::Rejected { .. })));
    assert_eq!(desk.1.take_warnings(), Vec::<String>::new());
}

#[test]
fn a_save_cut_short_loses_one_move_and_a_senseless_one_is_set_aside() {
    let desk = Desk::with_samples();
    let spoil = |name: &str, tail: &str| {
        let path = desk.0.path().join("saves").join(name);
        std::fs::write(&path, std::fs::read_to_string(&path).unwrap() + tail).unwrap();
    };
    spoil("mines-1.jsonl", "{\"click\":[2,");
    spoil("bingo-1.jsonl", "{\"event\":{\"hinted\":{\"word\":4000}}}\n");
    assert!(desk.resume_mines().is_some() && desk.resume_mines().is_some() && desk.resume_bingo().is_none());
    assert!(desk.0.path().join("saves/bingo-1.damaged-1").exists());
}
