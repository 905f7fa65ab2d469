use super::grade::{self, Verdict};
use super::*;
use crate::bingo::{Level, Match, Pool, Rejection, Rules, Word};

const BOARD: [(&str, &str); 9] = [
    ("color/colour", "색"),
    ("크다, 큰", "big"),
    ("(be) fond of ~", "좋아하다"),
    ("to run", "달리다"),
    ("o'clock", "정각"),
    ("house", "집"),
    ("~에 의존하다", "depend on"),
    ("look at/into", "살피다"),
    ("large", "커다란"),
];

fn words(pairs: &[(&str, &str)]) -> Vec<Word> {
    pairs.iter().map(|&(term, meaning)| Word::new(term, meaning)).collect()
}

fn graded(entry: &str) -> Verdict {
    let list = words(&[&BOARD[..], &[("horse", "말"), ("huge", "커다란")]].concat());
    let play = Match::from_front(list, Rules::default().with_pool(Pool::Words(9)).unwrap(), Level::Random, 1)
        .unwrap();
    grade::grade(&play, entry, None)
}

fn answer(word: &str, grade: Grade, day: i32) -> Answer {
    Answer { word: word.into(), swapped: false, grade, day }
}

#[test]
fn a_fair_teacher_accepts_these() {
    let entries: [&[&str]; 9] = [
        &["color", "Colour", "color/colour"],
        &["크다", "큰", "크다,큰"],
        &["fond of", "be fond of", "fond of~"],
        &["run", "to run!", "겨ㅜ"],
        &["o’clock", "o'clock."],
        &["a house", "the house"],
        &["~에 의존하다", "에 의존하다", "의존하다"],
        &["look at", "look into"],
        &["large", "huge"],
    ];
    for (entries, word) in entries.into_iter().zip(0..) {
        entries.iter().for_each(|entry| assert_eq!(graded(entry), Verdict::Right(word), "{entry}"));
    }
}

#[test]
fn a_slip_is_forgiven_only_in_a_longer_word_that_is_no_other() {
    assert_eq!(
        ["hous", "huose", "의존허다"].map(graded),
        [Verdict::Slip(5), Verdict::Slip(5), Verdict::Slip(6)]
    );
    assert_eq!(graded("horse"), Verdict::Wrong(Rejection::NotOnBoard));
    for entry in ["ran", "hoos", "크디", "be", "to", "~"] {
        assert_eq!(graded(entry), Verdict::Wrong(Rejection::Unknown(None)), "{entry}");
    }
}

#[test]
fn missed_words_come_first_and_known_ones_rest() {
    let mut history: Vec<Answer> = [0, 2, 12].map(|day| answer("known", Grade::Good, day)).into();
    history.extend([
        answer("old", Grade::Good, 0),
        answer("missed", Grade::Missed, 13),
        answer("fresh", Grade::Hard, 13),
    ]);
    let progress = Progress::new(history, false);
    let mut list =
        words(&[("KNOWN", "an edited meaning"), ("fresh", "-"), ("new", "-"), ("old", "-"), ("missed", "-")]);
    progress.prioritise(&mut list, 13);
    assert_eq!(list.iter().map(Word::term).collect::<Vec<_>>(), ["missed", "old", "new", "fresh", "KNOWN"]);
    let stages: Vec<Stage> = list.iter().map(|word| progress.stage(word, 13)).collect();
    assert_eq!(stages, [Stage::Due, Stage::Due, Stage::New, Stage::Learning, Stage::Known]);
}

#[test]
fn each_direction_has_its_own_progress_and_a_miss_can_be_overruled() {
    let history = vec![answer("apple", Grade::Missed, 5), answer("apple", Grade::Overruled, 5)];
    let card = *Progress::new(history.clone(), false).card(&Word::new("apple", "사과")).unwrap();
    assert_eq!((card.answers, card.misses, card.due_day > 5), (1, 0, true));
    assert_eq!(Progress::new(history, true).stage(&Word::new("사과", "apple"), 5), Stage::New);
}

#[test]
fn no_exported_word_can_run_as_a_formula() {
    let list = words(&[("=1+1", "@사과"), ("-ing", "a \"b\", c")]);
    let csv = export::csv(&list, &Progress::new(vec![answer("-ing", Grade::Missed, 1)], false), 1);
    let expected = "\u{feff}term,meaning,stage,answers,misses,last_answered,due\r\n\"'=1+1\",\"'@사과\",new,0,0,,\r\n\
                    \"'-ing\",\"a \"\"b\"\", c\",due,1,1,1970-01-02,1970-01-02\r\n";
    assert_eq!(csv, expected);
}
