use super::*;

#[test]
fn a_new_word_is_met_then_chosen_then_typed_and_the_day_ends() {
    let pupil = Pupil::with_deck(50);
    let mut session = pupil.begin();
    assert_eq!(session.plan().unwrap(), (0, 20));
    let steps = pupil.finish(&mut session, |_| true);
    for (row, place) in pupil.rows.iter().zip(0..) {
        assert_eq!(steps_of(&row.term, &steps), if place < 20 { "mct" } else { "" });
    }
    assert!(steps.chunk_by(|a, b| a.0 == b.0).all(|run| run[0].0 != 'm' || run.len() <= 9));
    assert!(steps.windows(2).all(|pair| pair[0].1 != pair[1].1));
    let record = pupil.learner().score_file.read_or_create().unwrap();
    assert_eq!((record.games, record.wins), (4, 4));
    let Summary { streak, tomorrow, .. } = *summary(&session);
    assert_eq!((streak, tomorrow.due, tomorrow.new), (1, 20, 20));
    assert_eq!(pupil.begin().plan().unwrap(), (0, 0));
    play(&mut session, Command::More);
    assert_eq!(pupil.begin().plan().unwrap(), (0, 9));
}

#[test]
fn five_misses_set_a_word_aside_until_tomorrow() {
    let mut pupil = Pupil::with_deck(12);
    let mut session = pupil.begin();
    assert_eq!(steps_of("absorb", &pupil.finish(&mut session, |term| term != "absorb")), "mctttt");
    assert_eq!(summary(&session).missed[0].0.term, "absorb");
    assert_eq!(pupil.begin().plan().unwrap(), (0, 0));
    pupil.days = 1;
    assert_eq!(steps_of("absorb", &pupil.finish(&mut pupil.begin(), |_| true)), "t");
}

#[test]
fn a_choice_gives_no_rest_and_has_one_right_answer() {
    let mut pupil = Pupil::with_pairs(&[("big", "큰"), ("large", "넓은, 큰")]);
    let mut session = pupil.begin();
    play(&mut session, Command::Next);
    play(&mut session, Command::Next);
    let choices = question(&session).choices.clone();
    assert!(choices.len() == 4 && choices.contains(&"big".into()) && !choices.contains(&"large".into()));
    assert_eq!(["5", "big"].map(|text| say(&mut session, text)), [Reply::NoSuchChoice, Reply::Graded]);
    pupil.days = 1;
    assert_eq!(pupil.begin().plan().unwrap(), (0, 2));
}

#[test]
fn a_near_answer_gets_one_more_try_and_a_synonym_is_no_miss() {
    let pupil =
        Pupil::with_pairs(&[("adapt", "적응하다"), ("adopt", "입양하다"), ("adjust", "조절하다, 적응하다")]);
    let mut session = pupil.begin_typing();
    let replies = ["adjust", "adopt", "adopt"].map(|text| say(&mut session, text));
    assert_eq!(
        replies,
        [Reply::Retry(Retry::Synonym), Reply::Retry(Retry::Near(Slip::Spelling)), Reply::Graded]
    );
    let feedback = session.view().feedback.clone().unwrap();
    // What `adopt` means is still to be asked.
    assert_eq!((feedback.verdict, feedback.given_means), (Verdict::Wrong, None));
}

#[test]
fn a_game_goes_on_where_it_was_left_and_its_last_answer_can_be_overruled() {
    let pupil = Pupil::with_deck(9);
    let mut session = pupil.begin_typing();
    for _ in 0..8 {
        let answer = pupil.answer_to(&session);
        say(&mut session, &answer);
    }
    let board = session.view().boards.as_ref().unwrap().player.clone();
    drop(session);
    let mut session = pupil.begin();
    assert_eq!(session.view().boards.as_ref().unwrap().player, board);
    say(&mut session, "my own wording");
    assert_eq!(pupil.learner().score_file.read_or_create().unwrap().games, 0);
    play(&mut session, Command::Overrule);
    assert!(session.view().boards.as_ref().unwrap().player.cells.iter().all(|cell| cell.1 == Mark::InLine));
    assert!(matches!(&session.view().stage, Stage::GameOver { outcome: Outcome::Win, record: Some(Ok(_)) }));
    drop(session);
    assert_eq!(summary(&pupil.begin()).right_today, 9);
    assert_eq!(pupil.learner().score_file.read_or_create().unwrap().games, 1);
}

#[test]
fn every_word_is_typed_on_two_days_before_a_test() {
    for days in [2, 3, 4, 6] {
        let mut pupil = Pupil::with_deck(20);
        pupil.until = Some(pupil.learner().clock.today() + days);
        let mut typed = Vec::new();
        for day in 0..days {
            pupil.days = day;
            let options = Options { new: Some(1), size: None, ..Options::default() };
            typed.extend(
                pupil.finish(
                    &mut StudySession::day(pupil.course(), options, &pupil.learner()).unwrap(),
                    |_| true,
                ),
            );
        }
        assert!(pupil.rows.iter().all(|row| steps_of(&row.term, &typed).ends_with("tt")), "{days}");
        assert!(summary(&pupil.begin()).test.unwrap().readiness > 0.9);
    }
}

#[test]
fn no_example_or_clue_gives_an_answer_away() {
    let mut rows = vec![Entry::new("run", "running: 달리다"), Entry::new("dog", "개")];
    rows[1].example = "The dogs ran home.".into();
    let mut session = Pupil::with(rows).begin();
    play(&mut session, Command::KnowIt);
    assert!(
        matches!(&session.view().stage, Stage::Meet { entry, .. } if entry.example == "The dogs ~ home.")
    );
    play(&mut session, Command::KnowIt);
    assert_eq!(question(&session).clue, "~: 달리다");
}

#[test]
fn a_test_gives_one_try_and_its_misses_can_be_studied() {
    let pupil = Pupil::with_deck(30);
    let mut session =
        StudySession::test(pupil.course(), Some(3), Options::default(), &pupil.learner()).unwrap();
    let missed = pupil.answer_to(&session);
    assert_eq!(say(&mut session, &missed[1..]), Reply::Graded);
    pupil.finish(&mut session, |_| true);
    assert_eq!((summary(&session).asked, summary(&session).right), (3, 2));
    play(&mut session, Command::StudyMissed);
    assert_eq!(pupil.finish(&mut session, |_| true), ['m', 'c', 't'].map(|step| (step, missed.clone())));
}

#[test]
fn a_learner_who_never_forgets_gets_longer_rests_once_the_schedule_is_fitted() {
    let mut pupil = Pupil::with_deck(180);
    let is_fitted =
        |pupil: &Pupil| pupil.learner().store.last_fit().unwrap().parameters != fsrs::DEFAULT_PARAMETERS;
    let mut first_rests = Vec::new();
    for day in 0..9 {
        pupil.days = day;
        pupil.finish(&mut pupil.begin(), |_| true);
        first_rests.push((is_fitted(&pupil), pupil.card(20 * day as usize).rest()));
    }
    assert_eq!(first_rests[0], (false, 1));
    assert!(matches!(first_rests[8], (true, 4..=7)), "{first_rests:?}");
}

#[test]
fn a_second_screen_that_was_left_open_puts_nothing_back() {
    let pupil = Pupil::with_deck(9);
    let (mut left_open, mut other) = (pupil.begin(), pupil.begin());
    pupil.finish(&mut other, |_| true);
    assert!(matches!(left_open.apply(left_open.view().turn, Command::Next), Err(Error::Outdated)));
    assert_eq!(summary(&left_open).right_today, 18);
    assert_eq!(pupil.begin().plan(), Some((0, 0)));
}

#[test]
fn an_answer_that_is_sent_twice_counts_once() {
    let pupil = Pupil::with_deck(9);
    let mut session = pupil.begin_typing();
    let (turn, near) = (session.view().turn, pupil.answer_to(&session) + "x");
    let replies = [(); 2].map(|()| session.apply(turn, Command::Answer(near.clone())));
    assert!(matches!(replies, [Ok(Reply::Retry(Retry::Near(Slip::Spelling))), Err(Error::Outdated)]));
    assert_eq!(
        (session.view().words.begun, question(&session).retry),
        (0, Some(Retry::Near(Slip::Spelling)))
    );
}

#[test]
fn a_result_that_could_be_overruled_is_recorded_by_leaving_and_not_by_a_drop() {
    let pupil = Pupil::with_deck(9);
    let games = || pupil.learner().score_file.read_or_create().unwrap().games;
    let lose = || {
        let mut session = pupil.begin_typing();
        for _ in 0..9 {
            say(&mut session, "wrong");
        }
        session
    };
    lose().leave();
    assert_eq!(games(), 1);
    drop(lose());
    assert_eq!(games(), 1);
    // As after a kill, the saved game is still there to be counted.
    assert!(matches!(pupil.begin().view().stage, Stage::GameOver { outcome: Outcome::Loss, .. }));
    assert_eq!(games(), 2);
}

#[test]
fn two_learners_in_two_languages_and_zones_study_by_turns_in_one_process() {
    let dir = tempfile::tempdir().unwrap();
    // One moment: Saturday morning in Seoul, and Friday afternoon in New York.
    let people = [
        ("seoul", Language::Ko, "2026-12-26T06:00:00+09:00", Deck::Everyday),
        ("new-york", Language::En, "2026-12-25T16:00:00-05:00", Deck::Exam),
    ];
    let learners = people.map(|(name, lang, now, _)| {
        let home = dir.path().join(name);
        std::fs::create_dir(&home).unwrap();
        Learner::new(&home, &home.join("score.txt"), Clock::fixed_at(now).unwrap(), lang)
    });
    let mut sessions = [0, 1].map(|who| {
        let request = Request { source: Some(Source::Deck(people[who].3)), ..Request::default() };
        let course = Course::of(request.select(&[], &learners[who]).unwrap().lists, &learners[who]).unwrap();
        StudySession::day(course, Options { new: Some(9), ..Options::default() }, &learners[who]).unwrap()
    });
    let turn_of_other = sessions[1].view().turn;
    assert!(matches!(sessions[0].apply(turn_of_other, Command::Next), Err(Error::Outdated)));
    let deck = Deck::All.list().rows;
    // The first knows every word, and the second none.
    while sessions.iter().any(|session| !matches!(session.view().stage, Stage::Done(_))) {
        for (session, knows) in sessions.iter_mut().zip([true, false]) {
            let command = match &session.view().stage {
                Stage::Ask(asked) if knows => {
                    Command::Answer(deck.iter().find(|row| row.meaning == asked.clue).unwrap().term.clone())
                }
                Stage::Ask(_) => Command::Answer("?".into()),
                _ => Command::Next,
            };
            play(session, command);
        }
    }
    let told = [0, 1].map(|who| learners[who].lang.study_summary(summary(&sessions[who]), false).remove(1));
    assert_eq!(told, ["18문제 중 18문제 정답 (100%)", "0 of 45 answers right (0%)"]);
    let records =
        learners.each_ref().map(|learner| learner.bingo_record().map(|record| (record.wins, record.losses)));
    assert_eq!(records, [Ok((2, 0)), Ok((0, 5))]);
    // Each has answers of their own words only, filed under their own day.
    let days = learners.each_ref().map(|learner| {
        sessions
            .each_ref()
            .map(|session| Some(learner.store.card(session.course().key(0)).unwrap()?.last_day.to_string()))
    });
    assert_eq!(days, [[Some("2026-12-26".into()), None], [None, Some("2026-12-25".into())]]);
}

#[test]
fn a_listed_synonym_is_no_miss_and_a_listed_reading_is_right() {
    let csv = "word,reading,meaning,synonyms\nbig,,큰,\"large, huge\"\n食べる,たべる,먹다,\n";
    let pupil = Pupil::with(crate::import::read(csv.as_bytes(), &Default::default()).unwrap().words.rows);
    let mut session = pupil.begin_typing();
    let replies = ["huge", "big", "たべる"].map(|text| say(&mut session, text));
    assert_eq!(replies, [Reply::Retry(Retry::Synonym), Reply::Graded, Reply::Graded]);
    assert_eq!(summary(&session).right, 2);
}
