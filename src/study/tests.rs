use super::*;
use crate::calendar::Day;
use crate::vocabulary::Word;

fn card(answers: &[(Grade, i32)], today: i32) -> Option<Card> {
    let answers: Vec<Answer> = answers.iter().map(|&(grade, day)| Answer { grade, day: Day(day) }).collect();
    Scheduler::default().replay(&answers, Day(today))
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
    assert_eq!(card(&[(Grade::Missed, 5), (Grade::Overruled, 5)], 5), card(&[(Grade::Good, 5)], 5));
}

#[test]
fn an_answer_from_a_clock_that_was_ahead_neither_hides_its_word_nor_lengthens_its_rest() {
    let ahead = card(&[(Grade::Good, 100), (Grade::Good, 465)], 465).unwrap();
    assert!(ahead.is_due(Day(101)) && !ahead.is_due(Day(464)));
    assert_eq!(Scheduler::default().advance(Some(ahead), Answer { grade: Grade::Good, day: Day(101) }), None);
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
