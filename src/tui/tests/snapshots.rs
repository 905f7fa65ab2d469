//! Every screen at 80×24, in English and then in Korean. `INSTA_UPDATE=always` takes them afresh.

use super::stage::{Stage, caller, deck, lesson, position, stored_class};
use crate::bingo::Rules;
use crate::bingo::cards::CardSet;
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::moves::{Act, Move};
use crate::minesweeper::replay::Replay;
use crate::minesweeper::{Field, Game, Preset};
use crate::session::Learner;
use crate::session::mines::Board;
use crate::session::study::{Course, Options, StudySession};
use crate::study::Sides;
use crate::tui::shell::theme::{Depth, Theme};
use crate::tui::{Env, Route};
use crate::vocabulary::{Deck, Direction, Entry};

fn check(start: fn(&Learner) -> Route, shots: &[(&str, &str)]) {
    check_with_env(&|env| start(&env.learner), shots);
}

fn check_with_env(start: &dyn Fn(&mut Env) -> Route, shots: &[(&str, &str)]) {
    for &(name, keys) in shots {
        let frames = Language::ALL.map(|lang| {
            let mut stage = Stage::new(Theme { depth: Depth::Rich, is_ascii: false }, lang, start);
            stage.press(keys);
            stage.text()
        });
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, frames.join("\n"));
        });
    }
}

#[test]
fn the_main_page_and_its_popups() {
    let shots = [("home", ""), ("help", "①"), ("welcome", "\r"), ("phone", "p"), ("prompt", "\t↓↓↓↓↓↓\r")];
    check(|_| Route::Home, &shots);
    check(|_| Route::Profiles, &[("profiles", ""), ("new_profile", "↓\rMina\r")]);
    check(|_| Route::Data, &[("sync_folder", "\r")]);
}

#[test]
fn a_class() {
    let (last_call, over) = ("\r".repeat(19), "\r".repeat(20));
    let shots = [
        ("lobby", ""),
        ("lesson_options", "s"),
        ("lesson_pupils", "p"),
        ("lesson_ask", "\r"),
        ("lesson_reveal", "\r\r"),
        ("lesson_second_chance", &last_call),
        ("lesson_over", &over),
        ("teachers_link", "bb"),
    ];
    check_with_env(&lesson, &shots);
    let report = |env: &mut Env| Route::ClassReport(stored_class(env));
    check_with_env(&report, &[("class_report", "↓↓"), ("class_hardest", "\t"), ("class_delete", "x")]);
}

#[test]
fn the_shelf() {
    let shots = [
        ("picker", "\r"),
        ("paste", "↓\ra = b"),
        ("reading", "\r\r"),
        ("shelf", "\r\r\r→ "),
        ("words", "\r\r\rw\t"),
        ("class", "↓↓↓ c↓↓↓↓\r\r\rc"),
        ("language", "\r\rl"),
        ("test_judged", "\r\r\rt?\r?\rapple\rhose\rry"),
        ("test_end", "\r\r\rt?\r?\rapple\rhose\r"),
    ];
    check(|_| Route::Shelf, &shots);
}

#[test]
fn bingo() {
    let shots = [
        ("bingo", "3\r←\r"),
        ("bingo_peek", "3\r②"),
        ("bingo_end", "3\r←\r→\r→\r"),
        ("bingo_review", "3\r←\r→\r→\rr"),
        ("recall", "3↓↓→\r\t\t"),
        ("progress", "3↓↓→\r\t\t\x1b↑↑↑\r"),
    ];
    check(|_| Route::Home, &shots);
}

#[test]
fn study() {
    let start = |learner: &Learner| {
        let mut list = deck(learner);
        list.reading.words.rows.truncate(9);
        list.settings.until = Some(learner.clock.today() + 1);
        Route::Study(Box::new(
            StudySession::day(Course::of(vec![list], learner).unwrap(), Options::default(), learner).unwrap(),
        ))
    };
    let met = "\r".repeat(9);
    let shots = [
        ("study_meet", ""),
        ("study_choose", &format!("{met}12")),
        ("study_type", &format!("{}braed\r", "\t".repeat(9))),
        ("study_game_over", &format!("{met}111111111")),
        ("study_done", &format!("{met}{}", format!("{}\r", "?\r".repeat(9)).repeat(5))),
    ];
    check(start, &shots);
}

fn study_on_screen(sides: Sides, learner: &Learner) -> Route {
    let mut list = deck(learner);
    let entry = |(term, meaning, example): (&str, &str, &str)| Entry {
        example: example.into(),
        ..Entry::new(term, meaning)
    };
    let rows = [("adapt", "적응하다", "Cats adapt fast."), ("adopt", "입양하다", "We adopted a cat.")];
    list.reading.words.rows = rows.map(entry).into();
    list.settings.set_sides(sides);
    let course = Course::of(vec![list], learner).unwrap();
    Route::Study(Box::new(StudySession::day(course, Options::default().on_screen(), learner).unwrap()))
}

#[test]
fn misses_in_study() {
    let (know_both, miss_adapt, add_note) = ("\t\t", "adopt\radopt\r", "②apt: fit\r");
    let (copy_adapt, mistake_adopt) = ("adapt\r", "adapt\radopt\r");
    let terms = [
        ("study_correction", &*[know_both, miss_adapt, add_note].concat()),
        ("study_pair", &[know_both, miss_adapt, copy_adapt, mistake_adopt].concat()),
    ];
    check(|learner| study_on_screen(Sides::One(Direction::Forward), learner), &terms);
    let (own_wording, meant_it) = ("익숙해지다\r", "ㅛ");
    let meanings = [
        ("study_reveal", &*[know_both, own_wording].concat()),
        ("study_claimed", &[know_both, own_wording, meant_it].concat()),
    ];
    check(|learner| study_on_screen(Sides::One(Direction::Swapped), learner), &meanings);
}

#[test]
fn a_day_that_fits() {
    let swollen = |learner: &Learner| {
        let mut list = deck(learner);
        list.settings.until = Some(learner.clock.today() + 2);
        let course = Course::of(vec![list], learner).unwrap();
        Route::Study(Box::new(StudySession::day(course, Options::default().on_screen(), learner).unwrap()))
    };
    check(swollen, &[("study_brief", ""), ("study_sieve", "os"), ("study_sieve_meeting", "os?\r")]);
    check(|_| Route::Home, &[("your_day", "↓↓\r↓→→")]);
    check(|_| Route::Shelf, &[("known_words", "↓↓→k"), ("shelf_test_day", "↓↓ad+2\r")]);
}

#[test]
fn the_caller() {
    let start = |learner: &Learner| {
        let set = CardSet::deal(Deck::All.list().words(Direction::Forward), Rules::default(), 9, 1).unwrap();
        caller(&set, learner)
    };
    check(start, &[("caller", "\r\r"), ("caller_card", "\r\r\r\r1\r")]);
}

#[test]
fn the_coach() {
    check(
        |_| Route::Drills(Vec::new()),
        &[("drills", ""), ("drill", "↓↓↓↓\r"), ("drill_proof", "↓↓↓↓↓↓↓\r??")],
    );
    check(|_| position(), &[("position", "")]);
    check(|_| Route::Review(won_game()), &[("review_time", ""), ("race", "r\r"), ("sprint", "d")]);
}

#[test]
fn minesweeper() {
    let start =
        |_: &Learner| Route::Mines { board: Board::Random(Preset::Expert.into(), Some(5)), watch: false };
    let shots = [
        ("mines_hint", "\r???"),
        ("review", &format!("{}e", "\r\t".repeat(9))),
        ("review_moment", &format!("{}e?", "\r\t".repeat(9))),
        ("past_games", &format!("{}\x1b\t↓↓↓↓↓\r", "\r\t".repeat(9))),
        ("mines_chances", "\rc"),
        ("mines_paused", "\rp"),
        ("mines_lost", &"\r\t".repeat(9)),
        ("mines_share", "\rx"),
        ("mines_options", "o↓\r"),
        ("times", "t"),
    ];
    check(start, &shots);
}

/// It opens the safe squares in reading order, and waits before every seventh.
fn won_game() -> Replay {
    let field = Field::generate(Preset::Intermediate.into(), Some(Cell::new(0, 0)), 5).unwrap();
    let mut game = Game::with_field(field.clone());
    let cells = field.grid.cells().filter(|&cell| !field.is_mine(cell) && game.open(cell).unwrap());
    let click =
        |(cell, step): (Cell, u64)| Move { act: Act::Open, cell, millis: step * 200 + step / 7 * 900 };
    let moves: Vec<Move> = cells.zip(0..).map(click).collect();
    let millis = moves.last().unwrap().millis;
    Replay::new(field, moves, millis)
}
