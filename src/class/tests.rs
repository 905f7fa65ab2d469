use super::*;
use crate::bingo::Mark;
use crate::seed::{Rng, Stream};
use crate::study::Form;
use crate::vocabulary::Entry;
use crate::vocabulary::grade::Verdict;

fn words() -> Words {
    let entries = ('b'..='z').map(|letter| Entry::new(format!("{letter}o"), format!("{letter}i"))).collect();
    Words { entries, ..Words::default() }
}

fn with_pupils(plan: Plan, pupils: u32) -> Lesson {
    let mut lesson = Lesson::new(plan);
    (0..pupils).for_each(|id| lesson.apply(Event::Arrived(PupilId(id))));
    lesson
}

fn game(size: usize, pupils: u32, seed: u64) -> Lesson {
    with_pupils(
        Plan::bingo(&words(), Board { size: Some(size), ..Board::default() }, seed, |_| 0).unwrap(),
        pupils,
    )
}

fn player(lesson: &Lesson, pupil: u32) -> &Player {
    lesson.player(PupilId(pupil)).unwrap()
}

fn go_on(lesson: &mut Lesson) -> Phase {
    lesson.apply(Event::Moved(lesson.next(false)));
    lesson.phase()
}

fn say(lesson: &mut Lesson, pupil: u32, text: &str) {
    lesson.apply(lesson.answer(player(lesson, pupil), text).unwrap());
}

fn answer(lesson: &mut Lesson, pupil: u32, knows: bool) {
    let word = lesson.asked(player(lesson, pupil)).unwrap();
    let text =
        if knows { lesson.plan.entry(word).answer(lesson.plan.direction(word)) } else { "?" }.to_owned();
    say(lesson, pupil, &text);
}

/// Up to the second chance.
fn call_all(lesson: &mut Lesson, mut knows: impl FnMut(u32) -> bool) {
    while go_on(lesson) != Phase::SecondChance {
        for pupil in Vec::from_iter(lesson.present().map(|player| player.id.0)) {
            answer(lesson, pupil, knows(pupil));
        }
        go_on(lesson);
    }
}

/// For each level, the share of its pupils who reach Bingo, and its share of the first places.
fn simulate(size: usize) -> [[f64; 5]; 2] {
    const GAMES: u64 = 600;
    const KNOWN: [usize; 5] = [0, 40, 60, 80, 100];
    let (mut rng, [mut bingos, mut firsts]) = (Rng::new(1, Stream::Review), [[0.0; 5]; 2]);
    for seed in 0..GAMES {
        let mut lesson = game(size, 25, seed);
        call_all(&mut lesson, |pupil| rng.below(100) < KNOWN[pupil as usize / 5]);
        for pupil in 0..25 {
            while lesson.asked(player(&lesson, pupil)).is_some() {
                answer(&mut lesson, pupil, rng.below(10) < 6);
            }
        }
        for Standing { pupil, place, .. } in lesson.front() {
            bingos[pupil.0 as usize / 5] += f64::from(place.is_some());
            firsts[pupil.0 as usize / 5] += f64::from(place == Some(1));
        }
    }
    let all_firsts: f64 = firsts.iter().sum();
    [bingos.map(|count| 100.0 * count / (5 * GAMES) as f64), firsts.map(|count| 100.0 * count / all_firsts)]
}

fn assert_near(measured: [f64; 5], expected: [f64; 5]) {
    println!("{measured:.1?}");
    assert!(measured.iter().zip(expected).all(|(ours, theirs)| (ours - theirs).abs() <= 2.0), "{measured:?}");
}

#[test]
fn on_4x4_most_reach_bingo_and_knowledge_comes_first() {
    let [bingos, firsts] = simulate(4);
    assert_near(bingos, [0.0, 54.0, 87.0, 99.0, 100.0]);
    assert_near(firsts, [0.0, 0.0, 2.0, 16.0, 81.0]);
}

#[test]
fn on_5x5_it_takes_more() {
    assert_near(simulate(5)[0], [0.0, 18.0, 66.0, 97.0, 100.0]);
}

#[test]
fn cards_hold_the_same_words_in_other_places() {
    let lesson = game(4, 2, 1);
    let mut cards = [0, 1].map(|pupil| player(&lesson, pupil).order.clone());
    assert_ne!(cards[0], cards[1]);
    cards.iter_mut().for_each(|card| card.sort_unstable());
    assert_eq!(cards, [(); 2].map(|()| Vec::from_iter(0..16)));
    let goals = [(9, None), (16, None), (40, Some(5))]
        .map(|(words, size)| Board { size, ..Board::default() }.kind(words));
    assert_eq!(goals, [(3, 2), (4, 2), (5, 3)].map(|(size, goal)| Ok(Kind::Bingo { size, goal })));
    assert!(Board::default().kind(8).is_err());
}

#[test]
fn a_cell_is_marked_only_at_the_reveal_and_a_pupil_has_one_answer() {
    let mut lesson = game(3, 1, 1);
    let marked = |lesson: &Lesson| {
        lesson.card(player(lesson, 0)).unwrap().cells.iter().filter(|cell| cell.1 == Mark::Marked).count()
    };
    go_on(&mut lesson);
    answer(&mut lesson, 0, true);
    assert_eq!((marked(&lesson), lesson.answer(player(&lesson, 0), "again")), (0, None));
    go_on(&mut lesson);
    assert_eq!(marked(&lesson), 1);
}

#[test]
fn like_mistakes_are_accepted_together() {
    let mut lesson = game(3, 4, 1);
    go_on(&mut lesson);
    for (pupil, text) in (0..).zip(["zebra", "Qux ", "qux", "?"]) {
        say(&mut lesson, pupil, text);
    }
    assert_eq!(lesson.rule("qux", true), None);
    go_on(&mut lesson);
    assert_eq!([lesson.rule("", true), lesson.rule("other", true)], [None, None]);
    lesson.apply(lesson.rule("QUX", true).unwrap());
    let Tally { right, answers, mistakes } = lesson.tally(0);
    assert_eq!((right, answers), (2, 4));
    let shown: Vec<_> = mistakes.iter().map(|one| (one.text.as_str(), one.count, one.is_accepted)).collect();
    assert_eq!(shown, [("Qux", 2, true), ("zebra", 1, false)]);
    lesson.apply(lesson.rule("qux", false).unwrap());
    assert_eq!(lesson.tally(0).right, 0);
}

#[test]
fn a_second_chance_is_one_try_at_each_of_n_cells_and_all_its_bingos_tie() {
    let plan =
        Plan::bingo(&words(), Board { size: Some(3), lines: Some(1), direction: None }, 1, |_| 0).unwrap();
    let mut lesson = with_pupils(plan, 4);
    call_all(&mut lesson, |pupil| pupil == 0);
    assert_eq!(lesson.asked(player(&lesson, 0)), None);
    let missed = lesson.asked(player(&lesson, 3)).unwrap();
    answer(&mut lesson, 3, false);
    assert!(!lesson.open_words(player(&lesson, 3)).contains(&missed));
    // One types the bottom row without picking its cells.
    for cell in 6..9 {
        answer(&mut lesson, 1, true);
        let term = lesson.plan.entry(player(&lesson, 2).order[cell]).term.clone();
        say(&mut lesson, 2, &term);
    }
    assert_eq!(lesson.answer(player(&lesson, 1), "more"), None);
    assert_eq!(
        [0, 1, 2, 3].map(|pupil| lesson.place(player(&lesson, pupil))),
        [Some(1), Some(2), Some(2), None]
    );
}

#[test]
fn the_calls_that_a_pupil_was_not_there_for_are_extra_chances() {
    let mut lesson = game(3, 2, 1);
    lesson.skip(PupilId(1)).into_iter().for_each(|event| lesson.apply(event));
    (0..4).for_each(|_| _ = go_on(&mut lesson));
    [1, 2].into_iter().for_each(|pupil| lesson.apply(Event::Arrived(PupilId(pupil))));
    call_all(&mut lesson, |_| false);
    assert_eq!([0, 1, 2].map(|pupil| lesson.chances_left(player(&lesson, pupil))), [3, 5, 5]);
}

#[test]
fn pupils_call_in_turn_and_one_who_has_gone_is_passed_over() {
    let mut lesson = game(3, 3, 1);
    let mut callers = Vec::new();
    while lesson.phase() != Phase::SecondChance {
        lesson.apply(Event::Moved(lesson.next(true)));
        if lesson.phase() == Phase::Calling(PupilId(1)) && callers.len() > 3 {
            lesson.skip(PupilId(1)).into_iter().for_each(|event| lesson.apply(event));
        }
        let Phase::Calling(PupilId(caller)) = lesson.phase() else { continue };
        let cell = lesson.card(player(&lesson, caller)).unwrap().open_cells().next().unwrap();
        assert_eq!(lesson.point(player(&lesson, (caller + 1) % 3), cell), None);
        lesson.apply(lesson.point(player(&lesson, caller), cell).unwrap());
        callers.push(caller);
    }
    assert_eq!((callers, lesson.called().len()), (vec![0, 1, 2, 0, 2, 0, 2, 0], 9));
}

#[test]
fn a_test_asks_the_teacher_only_about_doubtful_answers() {
    let entries = [("apple", "사과"), ("necessary", "필요한"), ("big", "큰"), ("large", "큰")];
    let list = Words { entries: entries.map(|(term, meaning)| Entry::new(term, meaning)).into(), ..words() };
    let mut lesson = with_pupils(Plan::test(&list, 20, 1), 1);
    assert_eq!(go_on(&mut lesson), Phase::Testing);
    while let Some(word) = lesson.asked(player(&lesson, 0)) {
        let typed = [("사과", "tiger"), ("필요한", "neccessary"), ("큰", "big")];
        let text = typed.iter().find(|pair| pair.0 == lesson.plan.entry(word).meaning).unwrap().1;
        say(&mut lesson, 0, text);
    }
    let Phase::Marking(word) = go_on(&mut lesson) else { panic!() };
    assert_eq!(player(&lesson, 0).first_answer(word).unwrap().final_verdict(), Verdict::Near);
    assert_eq!(lesson.score(player(&lesson, 0)), 2);
    lesson.apply(lesson.rule("neccessary", true).unwrap());
    assert_eq!((go_on(&mut lesson), lesson.score(player(&lesson, 0))), (Phase::Over, 3));
}

#[test]
fn a_test_has_the_forms_of_its_words_in_turn() {
    let entry =
        |term: &str| Entry { example: format!("I see the {term} now."), ..Entry::new(term, term.repeat(2)) };
    let entries = ["cat", "dog", "sun", "sea"].map(entry).into();
    let plan = Plan::test(&Words { entries, forms: Form::ALL.into(), ..words() }, 4, 1);
    assert_eq!(
        [0, 1, 2, 3].map(|word| plan.form(word)),
        [Form::Term, Form::Meaning, Form::Gap, Form::Meaning]
    );
    assert!(plan.sentence(2).starts_with("I see the _"));
}
