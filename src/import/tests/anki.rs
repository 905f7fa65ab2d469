use super::*;

#[test]
fn an_anki_deck_brings_its_reviews() {
    for name in ["history-old.apkg", "history-new.apkg"] {
        let cards = fixture(name).studied;
        let mut reviews: Vec<_> = cards.iter().flat_map(|card| &card.history.reviews).collect();
        reviews.sort_by_key(|review| review.millis);
        assert_eq!(
            reviews.iter().map(|review| review.grade.rating()).collect::<Vec<_>>(),
            [1, 3, 3, 4, 2, 3]
        );
        assert_eq!((&cards[0].term[..], cards[0].direction), ("abandon", Direction::Swapped));
    }
}

#[test]
fn each_card_of_a_cloze_note_is_a_word() {
    let list = fixture("anki/cloze.apkg");
    assert_has(&list, "doctor", "의사");
    assert_has(&list, "market", "시장");
    assert_has(&list, "gave up", "포기하다");
    assert!(pairs(&list).iter().all(|(_, meaning)| meaning != "달"));
    assert_eq!(list.doubts, [Doubt::RowsLeftOut { lost: 2, kept: 12, first: 13 }]);
    assert_has(&fixture("anki/german-cloze.apkg"), "fängt … an", "begin");
}

#[test]
fn fields_read_as_a_browser_shows_them() {
    let list = fixture("anki/markup.apkg");
    for (term, meaning) in
        [("bridge", "다리"), ("doctor", "의사, 박사"), ("market", "시장"), ("cloud", "구름")]
    {
        assert_has(&list, term, meaning);
    }
}

#[test]
fn html_is_taken_off_only_where_a_file_is_written_in_it() {
    for (text, expected) in [
        ("<b>dog</b>\t개\n<b>cat</b>\t고양이\n", "dog=개|cat=고양이"),
        ("don&#39;t\t않다\na<b\t작다\ntell <sb>\t<i>말</i>하다\n", "don't=않다|a<b=작다|tell <sb>=말하다"),
        (r#"[["run", "달리다<br>운영하다"], ["R&D", "연구 개발"]]"#, "run=달리다, 운영하다|R&D=연구 개발"),
        (
            "&amp;\t앰퍼샌드\n<i>x</i>\t기울임\ndog\t개\ncat\t고양이\n",
            "&amp;=앰퍼샌드|<i>x</i>=기울임|dog=개|cat=고양이",
        ),
    ] {
        assert_eq!(flat(text, &Options::default()), expected);
    }
}

#[test]
fn subdecks_of_different_decks_are_different_units() {
    assert_eq!(units(&fixture("anki/two-top-decks.apkg")), "TOEIC / Day 1:6|TOEFL / Day 1:6");
    for (second, expected) in [("B::Day 1", "A / Day 1:1|B / Day 1:1"), ("B::Day 2", "Day 1:1|Day 2:1")] {
        let text = format!("#deck column:1\nA::Day 1\tdog\t개\n{second}\tcat\t고양이\n");
        assert_eq!(units(&read(text.as_bytes(), &Options::default()).unwrap()), expected);
    }
}
