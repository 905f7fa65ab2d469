use super::question::{Attempt, Miss, Overruling, Policy, Question, Retry, Ruling};
use super::*;
use crate::calendar::Day;
use crate::vocabulary::Word;
use crate::vocabulary::grade::{Slip, Verdict};

fn card(answers: &[(Grade, i32)], today: i32) -> Option<Card> {
    let answers: Vec<Answer> = answers.iter().map(|&(grade, day)| Answer::new(grade, Day(day))).collect();
    Scheduler::default().replay(&answers, Day(today), Spacing::default())
}

#[test]
fn missed_words_come_first_and_known_ones_rest() {
    use Grade::*;
    let histories: [(&str, &[(Grade, i32)]); 5] = [
        ("known", &[(Good, 0), (Good, 2), (Good, 12)]),
        ("fresh", &[(Hard, 13)]),
        ("new", &[]),
        ("old", &[(Good, 0)]),
        ("missed", &[(Missed, 13)]),
    ];
    let words = histories.map(|(term, answers)| (Word::new(term, "-"), card(answers, 13)));
    let stages = words.each_ref().map(|(_, card)| Stage::of(card.as_ref(), Day(13)));
    assert_eq!(stages, [Stage::Known, Stage::Learning, Stage::New, Stage::Due, Stage::Due]);
    let ordered = prioritise(Report { words: words.into(), today: Day(13) });
    assert_eq!(
        ordered.iter().map(Word::term).collect::<Vec<_>>(),
        ["missed", "old", "new", "fresh", "known"]
    );
}

#[test]
fn an_overruled_miss_is_a_right_answer() {
    assert_eq!(card(&[(Grade::Overruled, 5)], 5), card(&[(Grade::Good, 5)], 5));
}

#[test]
fn an_answer_from_a_clock_that_was_ahead_neither_hides_its_word_nor_lengthens_its_rest() {
    let ahead = card(&[(Grade::Good, 100), (Grade::Good, 465)], 465).unwrap();
    assert!(ahead.is_due(Day(101)) && !ahead.is_due(Day(464)));
    assert_eq!(
        Scheduler::default().advance(Some(ahead), Answer::new(Grade::Good, Day(101)), Spacing::default()),
        None
    );
    let mended = card(&[(Grade::Good, 100), (Grade::Good, 465), (Grade::Good, 101)], 101).unwrap();
    assert!(mended.due_day < Day(115), "{mended:?}");
}

#[test]
fn no_exported_word_can_run_as_a_formula() {
    let words = vec![
        (Word::new("=1+1", "@사과"), None),
        (Word::new("-ing", "a \"b\", c"), card(&[(Grade::Missed, 1)], 1)),
    ];
    let expected = "\u{feff}term,meaning,stage,answers,misses,last_answered,due\r\n\"'=1+1\",\"'@사과\",new,0,0,,\r\n\
                    \"'-ing\",\"a \"\"b\"\", c\",due,1,1,1970-01-02,1970-01-02\r\n";
    assert_eq!(export::csv(&Report { words, today: Day(1) }), expected);
}

#[test]
fn one_question_is_judged_by_three_policies() {
    use Ruling::Graded;
    let [house, horse, home] =
        [("house", "집"), ("horse", "말"), ("home", "집")].map(|(term, meaning)| Word::new(term, meaning));
    let wordings = ["dwelling".to_owned()];
    let rulings = |typed: &str, other: Option<&Word>| {
        let question = Question::of_word(&house).accepting(&wordings);
        [Policy::STUDY, Policy::TEST, Policy::RECALL].map(|policy| {
            Attempt::default()
                .judge(question.fit(typed, other.map(Question::of_word).as_slice(), policy), policy)
        })
    };
    let (right, wrong) = (Graded(Verdict::Right, Grade::Good), Graded(Verdict::Wrong, Grade::Missed));
    let (close, synonym) = (Graded(Verdict::Near, Grade::Missed), Ruling::Retry(Retry::Synonym));
    assert_eq!(rulings("dwelling", None), [right; 3]);
    assert_eq!(rulings("cat", None), [wrong; 3]);
    assert_eq!(
        rulings("huose", None),
        [Ruling::Retry(Retry::Near(Slip::Spelling)), close, Graded(Verdict::Near, Grade::Hard)]
    );
    assert_eq!(rulings("horse", Some(&horse)), [Ruling::Retry(Retry::Near(Slip::Spelling)), close, wrong]);
    assert_eq!(rulings("home", Some(&home)), [synonym, synonym, right]);
}

#[test]
fn a_policy_limits_the_hints_and_the_overruling() {
    let policies = [Policy::STUDY, Policy::TEST, Policy::RECALL];
    let word = Word::new("house", "집");
    let last_hint = |policy| {
        let mut attempt = Attempt::default();
        while attempt.take_hint(policy) {}
        (Question::of_word(&word).hint(attempt).map(|hint| hint == "house"), attempt.is_given_away())
    };
    assert_eq!(policies.map(last_hint), [(Some(false), false), (None, false), (Some(true), true)]);
    assert!(policies.iter().all(|policy| policy.overrule(Miss::Typed) == Some(Overruling::Right)));
    assert_eq!(
        policies.map(|policy| policy.overrule(Miss::Picked)),
        [None, None, Some(Overruling::Withdrawn)]
    );
}
