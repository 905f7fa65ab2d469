use super::*;

fn closeness(typed: &str, written: &str) -> Closeness {
    Expected::new(&[written], Rules::ANY).closeness(typed)
}

fn grade(typed: &str, written: &str) -> Verdict {
    match closeness(typed, written) {
        Closeness::Wrong => Verdict::Wrong,
        Closeness::Near(_) => Verdict::Near,
        Closeness::Right => Verdict::Right,
    }
}

fn assert_all(verdict: Verdict, cases: &[(&str, &[&str])]) {
    for (written, entries) in cases {
        entries.iter().for_each(|typed| assert_eq!(grade(typed, written), verdict, "{typed} for {written}"));
    }
}

#[test]
fn the_table_of_cases_holds() {
    for line in include_str!("../../../tests/fixtures/grading.tsv").lines().skip(1) {
        let [written, typed, verdict] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(serde_json::to_value(grade(typed, written)).unwrap(), verdict, "{line}");
    }
}

#[test]
fn a_fair_teacher_accepts_these() {
    assert_all(
        Verdict::Right,
        &[
            ("color/colour", &["color", "Colour", "color/colour"]),
            ("크다, 큰", &["크다", "큰", "크다,큰", "큰 크다", "zms"]),
            ("(be) fond of ~", &["fond of", "be fond of", "fond of~"]),
            ("to run", &["run", "to run!", "겨ㅜ"]),
            ("o'clock", &["o’clock", "o'clock."]),
            ("house", &["a house", "the house"]),
            ("~에 의존하다", &["~에 의존하다", "에 의존하다", "의존하다"]),
            ("돌보다", &["~을 돌보다"]),
            ("영향을 미치다[주다]", &["영향을 주다", "영향 미치다"]),
            ("look at[into]", &["look into"]),
            ("film/motion picture", &["film", "motion picture"]),
            ("turn on/turn off", &["turn off"]),
            ("remind A of B", &["remind of", "remind a of b"]),
            ("do one's best", &["do my best"]),
            ("Hello! / Good day, sir.", &["hello", "good day sir"]),
            ("[명] 질문 [동] 묻다", &["묻다"]),
            ("1)곰 2)참다", &["곰"]),
            ("v. 주장하다 : 논쟁하다", &["v. 주장하다", "논쟁하다"]),
            ("1,000", &["1000"]),
            ("a.m.", &["am"]),
            ("neighborhood", &["neighbourhood"]),
            ("five kilometres", &["5 kilometers"]),
            ("emphasize", &["emphasise"]),
            ("organisation", &["organization"]),
            ("analyse", &["analyze"]),
            ("tyre", &["tire"]),
            ("die Tür", &["die Tuer"]),
            ("두 배", &["2배"]),
            ("afraid", &["be afraid of", "afraid of sth"]),
            ("be aware of", &["aware of"]),
            ("~할 가치가 있다", &["가치가 있다"]),
            ("littered with", &["be littered with"]),
            ("(동) 조정하다, 적응하다, 바로잡다.", &["조정하다", "바로잡다"]),
            ("줄이다, 낮추다.", &["줄이다"]),
            ("(명) 세입자, 주민.", &["세입자"]),
            ("졸업생들", &["졸업생"]),
            ("hòa", &["hoà"]),
            ("경제적인", &["경제의", "경제적"]),
        ],
    );
}

#[test]
fn a_letter_an_accent_an_article_or_an_ending_is_near() {
    assert_all(
        Verdict::Near,
        &[
            ("house", &["hous", "huose", "houses"]),
            ("~에 의존하다", &["의존허다", "의존"]),
            ("study", &["studied", "studying"]),
            ("look after", &["looked after"]),
            ("tomorrow", &["tommorow"]),
            ("die Tür", &["die Tur", "der Tür", "Tür"]),
            ("l'eau", &["eau"]),
            ("a few", &["few"]),
            ("빠른", &["빠르다", "빠르게"]),
            ("당국, 인정하다", &["당국, 인정"]),
        ],
    );
}

#[test]
fn a_fragment_or_another_word_is_wrong() {
    assert_all(
        Verdict::Wrong,
        &[
            ("to run", &["ran", "to", ""]),
            ("house", &["hoos"]),
            ("", &["", "-"]),
            ("크다", &["크디"]),
            ("(be) fond of", &["be", "of"]),
            ("~에 대해", &["~"]),
            ("take a bath/shower", &["shower"]),
            ("take (a) break", &["break"]),
            ("die out", &["out"]),
            ("Auto, das", &["das"]),
            ("1,000", &["1", "000"]),
            ("1/2", &["2"]),
            ("10000", &["10001"]),
            ("사과(과일)", &["과일"]),
            ("(부)정직한", &["부"]),
            ("싸다", &["사다", "tkek"]),
            ("아니요, 괜찮습니다.", &["아니요"]),
            ("tire", &["tyre"]),
            ("give", &["give up"]),
            ("seven days", &["8 days"]),
            ("영향을 미치다[주다]", &["주다"]),
            ("~하게 하다", &["하다"]),
            ("car", &["card", "caring"]),
            ("ice cream", &["ice", "cream"]),
        ],
    );
}

#[test]
fn a_near_answer_says_what_is_near() {
    let cases = [
        ("die Hund", "der Hund", Slip::Article),
        ("Hund", "der Hund", Slip::Article),
        ("der Schlussel", "der Schlüssel", Slip::Accent),
        ("der Hunde", "der Hund", Slip::Ending),
        ("studied", "study", Slip::Ending),
        ("食べた", "食べる", Slip::Ending),
        ("depend in", "depend on", Slip::Preposition),
        ("rely of", "rely", Slip::Preposition),
        ("7", "seven", Slip::Figure),
        ("かめら", "カメラ", Slip::Kana),
        ("surprize", "surprise", Slip::Spelling),
    ];
    for (typed, written, slip) in cases {
        assert_eq!(closeness(typed, written), Closeness::Near(slip), "{typed}");
    }
}

#[test]
fn the_rules_of_one_language_do_not_hold_for_another() {
    let passes = |code, typed, written| {
        let rules = Rules::of(Some(&crate::vocabulary::LanguageTag::of(code)));
        Expected::new(&[written], rules).closeness(typed) == Closeness::Right
    };
    assert!(passes("en", "center", "centre") && !passes("fr", "center", "centre"));
    assert!(passes("de", "muede", "müde") && !passes("es", "pingueino", "pingüino"));
    assert!(passes("en", "lot", "a lot") && !passes("es", "veces", "a veces"));
}

#[test]
fn a_reading_passes_in_either_kana_and_with_tones_as_marks_or_numbers() {
    let of =
        |typed, (written, reading)| Expected::new(&[written], Rules::ANY).read_as(reading).closeness(typed);
    assert_eq!(["たべる", "タベル"].map(|typed| of(typed, ("食べる", "たべる"))), [Closeness::Right; 2]);
    assert_eq!(
        ["nǚ ér", "nv3er2", "nu:3 er2"].map(|typed| of(typed, ("女儿", "nǚ'ér"))),
        [Closeness::Right; 3]
    );
    assert_eq!(["xièxie", "xie4xie"].map(|typed| of(typed, ("谢谢", "xie4 xie5"))), [Closeness::Right; 2]);
    assert_eq!(["mai", "mai4"].map(|typed| of(typed, ("买", "mǎi"))), [Closeness::Near(Slip::Tone); 2]);
    assert_eq!(["のむ", "3"].map(|typed| of(typed, ("食べる", "たべる"))), [Closeness::Wrong; 2]);
}

#[test]
fn the_index_finds_each_answer_that_a_text_is_right_for() {
    let index = Index::of(["big, large", "to run", "Large", "비공식의"]);
    assert_eq!(
        ["large", "run", "비공식적인", "rum"].map(|text| index.find(text)),
        [vec![0, 2], vec![1], vec![3], vec![]]
    );
}

#[test]
fn a_voice_gets_one_sense_without_its_marks() {
    assert_eq!(["n. das Auto, -s", "look after ~ (sb) [[x]]"].map(first_sense), ["das Auto", "look after"]);
}
