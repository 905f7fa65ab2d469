use super::*;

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
            ("die Tür", &["die Tur", "die Tuer", "der Tür", "Tür"]),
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
            ("car", &["card", "caring"]),
            ("ice cream", &["ice", "cream"]),
        ],
    );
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
