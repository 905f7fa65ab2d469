//! Histories from Anki. The figures are those that Anki 26.9 works out from the same decks.

use std::fs;
use std::path::Path;

use super::Sandbox;
use crate::session::progress::Progress;
use crate::session::study::{AnkiDeck, Command, Reply, Request};
use crate::session::{Clock, Source};
use crate::study::anki::{History, Review};
use crate::study::{Card, Sides, Stage};

/// On the day that the decks were made.
fn with_deck(name: &str) -> (Sandbox, Request) {
    let mut sandbox = Sandbox::new();
    sandbox.learner.clock = Clock::frozen_at("2026-12-27T12:00:00+00:00");
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/anki/{name}.apkg"));
    fs::write(sandbox.path("deck.apkg"), fs::read(fixture).unwrap()).unwrap();
    let request = Request { source: Some(Source::File(sandbox.path("deck.apkg"))), ..Request::default() };
    (sandbox, request)
}

/// Of each word, in the direction that the request studies.
fn cards(sandbox: &Sandbox, request: &Request) -> Vec<(String, Option<Card>)> {
    let report = Progress::of(&sandbox.course(request).lists[0], &sandbox.learner).unwrap().report;
    report.words.into_iter().map(|(word, card)| (word.term().to_owned(), card)).collect()
}

/// The first `count` words, each with its stability and the days until it is due.
fn schedule(sandbox: &Sandbox, request: &Request, count: usize) -> Vec<String> {
    let today = sandbox.learner.clock.today();
    let told = |(term, card): (String, Option<Card>)| match card {
        Some(card) => format!("{term} {:.1} {}", card.memory.stability, card.due_day.since(today)),
        None => term,
    };
    cards(sandbox, request).into_iter().take(count).map(told).collect()
}

#[test]
fn each_card_has_the_memory_and_the_due_day_that_anki_gives_it() {
    let expected = [
        "apple 104.7 80",
        "river 255.0 80",
        "mountain 400.0 370",
        "school 300.0 290",
        "window 2.3 -1",
        "pencil",
        "garden 90.0 90",
        "winter 25.1 5",
    ];
    let (sandbox, request) = with_deck("history");
    assert_eq!(schedule(&sandbox, &request, 8), expected);
    sandbox.begin(&request, None);
    let facts = sandbox.learner.store.tally().unwrap().facts;
    sandbox.begin(&request, None);
    assert_eq!(schedule(&sandbox, &request, 8), expected);
    assert_eq!(sandbox.learner.store.tally().unwrap().facts, facts);
}

#[test]
fn a_mature_card_with_no_log_goes_on_from_where_it_stood() {
    let (mut sandbox, request) = with_deck("history");
    sandbox.pass_days(290);
    sandbox.study(&request, Some(0), "");
    let school = cards(&sandbox, &request)[3].1.unwrap();
    assert!(school.memory.stability > 400.0 && school.rest() > 300, "{school:?}");
}

#[test]
fn the_second_button_of_the_first_scheduler_is_good_while_learning() {
    let (sandbox, request) = with_deck("v1-scheduler");
    assert_eq!(schedule(&sandbox, &request, 1), ["apple 23.2 5"]);
}

#[test]
fn the_question_of_a_template_gives_the_direction() {
    for name in ["template-shows-second-field", "three-templates"] {
        let (sandbox, request) = with_deck(name);
        let cards = cards(&sandbox, &request);
        let is_mature = |card: Card| {
            card.misses == 0 && Stage::of(Some(&card), sandbox.learner.clock.today()) == Stage::Known
        };
        assert_eq!(cards.iter().filter(|(_, card)| card.is_some_and(is_mature)).count(), 12, "{name}");
        assert_eq!(cards[0].0, "apple", "{name}");
    }
}

#[test]
fn logs_that_begin_in_mid_life_are_not_fitted_on() {
    let (sandbox, request) = with_deck("no-learning-steps");
    sandbox.begin(&request, None);
    assert_eq!(schedule(&sandbox, &request, 1), ["kesigufu 225.0 90"]);
    assert_eq!(sandbox.learner.store.last_fit().unwrap().parameters, fsrs::DEFAULT_PARAMETERS);
}

#[test]
fn a_fit_weighs_the_latest_reviews_most() {
    let [now_poor, now_good] = ["was-good-now-poor", "was-poor-now-good"].map(|name| {
        let (sandbox, request) = with_deck(name);
        sandbox.begin(&request, None);
        sandbox.learner.store.last_fit().unwrap().parameters[2]
    });
    // Anki fits 0.9, and with the oldest weighing most it would be above 1.
    assert!((0.6..1.0).contains(&now_poor), "{now_poor}");
    // Anki fits 1.1 here, which predicts the latest reviews worse than the default does.
    assert_eq!(now_good, fsrs::DEFAULT_PARAMETERS[2]);
}

/// Gives the request for the deck, which it writes in `other`.
fn export(sandbox: &Sandbox, request: &Request, other: &Sandbox) -> Request {
    let deck = AnkiDeck::of(sandbox.course(request), |_| "words".into(), &sandbox.learner).unwrap();
    fs::write(other.path("export.apkg"), deck.bytes).unwrap();
    Request { source: Some(Source::File(other.path("export.apkg"))), ..request.clone() }
}

#[test]
fn an_export_reads_back_with_nothing_doubled_and_gives_another_record_the_same_days() {
    let mut sandbox = Sandbox::new();
    let list = sandbox.write("list.txt", "apple\t사과\nriver\t강\nhouse\t집\nbread\t빵\n");
    let request = Request { source: Some(list), sides: Some(Sides::Both), ..Request::default() };
    for days in [1, 2, 9] {
        sandbox.study(&request, Some(1), "apple");
        sandbox.pass_days(days);
    }
    let (before, answers) = (cards(&sandbox, &request), sandbox.learner.store.tally().unwrap().answers);
    let deck = export(&sandbox, &request, &sandbox);
    sandbox.begin(&deck, None);
    assert_eq!(
        (cards(&sandbox, &deck), sandbox.learner.store.tally().unwrap().answers),
        (before.clone(), answers)
    );
    let mut other = Sandbox::new();
    other.learner.clock = sandbox.learner.clock;
    let days = |cards: Vec<(String, Option<Card>)>| {
        Vec::from_iter(
            cards.into_iter().map(|(_, card)| card.map(|card| (card.due_day, card.answers, card.misses))),
        )
    };
    assert_eq!(days(cards(&other, &export(&sandbox, &request, &other))), days(before));
}

#[test]
fn a_deck_from_anki_keeps_its_days_through_an_export() {
    let (sandbox, request) = with_deck("history");
    let (other, _) = with_deck("history");
    let again = export(&sandbox, &request, &other);
    assert_eq!(schedule(&other, &again, 12), schedule(&sandbox, &request, 12));
}

#[test]
fn a_reset_in_anki_outweighs_the_reviews_that_an_earlier_deck_has_brought() {
    let (sandbox, request) = with_deck("history");
    let mut list = sandbox.course(&request).lists.remove(0);
    let window = list.reading.studied.iter_mut().find(|card| card.term == "window").unwrap();
    let relearned = window.history.reviews[0];
    let earlier = |days: i64| Review { millis: relearned.millis - days * 86_400_000, ..relearned };
    window.history = History {
        reviews: [400, 390, 300].map(earlier).into(),
        was_restarted: false,
        start: None,
        due: None,
    };
    list.tick_all(&sandbox.learner);
    assert_eq!(schedule(&sandbox, &request, 5)[4], "window 2.3 -1");
}

#[test]
fn an_answer_that_is_taken_back_leaves_ankis_due_day() {
    let (sandbox, request) = with_deck("history");
    let mut session = sandbox.begin(&request, Some(0));
    for command in [Command::Answer("window".into()), Command::Undo] {
        assert_ne!(session.apply(session.view().turn, command).unwrap(), Reply::Taken);
    }
    assert_eq!(schedule(&sandbox, &request, 5)[4], "window 2.3 -1");
}
