use super::*;

fn doubts(text: &str) -> Vec<Doubt> {
    read(text.as_bytes(), &Options::default()).unwrap_or_else(|error| panic!("{text}: {error:?}")).doubts
}

#[test]
fn what_is_unsure_is_said() {
    let many = "dog\t개\n".repeat(30);
    for (text, doubt) in [
        ("dog,perro,chien\ncat,gato,minou\nsun,sol,astre\n", Doubt::OtherColumns { term: 0, meaning: 2 }),
        ("dog\t개\n해\tsun\nsky\t하늘\n", Doubt::Turned { rows: 1, first: 2 }),
        ("dog\t개\ncat\nsun\nsky\t하늘\n", Doubt::RowsLeftOut { lost: 2, kept: 2, first: 2 }),
        ("dog\t개\ncat\t고양이\nsky\t하늘\n\nSeoul\n", Doubt::RowsLeftOut { lost: 1, kept: 3, first: 5 }),
        ("word,meaning,trick\ndog,개,barks\ncat,고양이,purrs\n", Doubt::UnusedColumns(vec![2])),
        ("dog\t개\n<b>cat</b>\t고양이\nsky\t하늘\n", Doubt::Markup { rows: 1, first: 2 }),
        ("dog\t개\ncat\t**고양이\nsky\t하늘\n", Doubt::Markup { rows: 1, first: 2 }),
        ("dog,개\nsay,\"말하다\ncat,고양이\nsky,하늘\"\nsun,해\n", Doubt::Quote(2)),
        ("word,note\ndog,개\ncat,고양이\n", Doubt::OddColumn(1)),
        ("단어,뜻,단어,뜻\ndog,,cat,고양이\nsky,,sun,해\n", Doubt::UnusedColumns(vec![0])),
        ("dog 개\n42 강\ncat 고양이\n", Doubt::RowsLeftOut { lost: 1, kept: 2, first: 2 }),
        (&many, Doubt::OddColumn(0)),
    ] {
        assert_eq!(doubts(text), [doubt], "{text}");
    }
    let sheet = Options { sheet: Some("1".into()), ..Options::default() };
    assert_eq!(read("dog,개\n".as_bytes(), &sheet).unwrap().doubts, [Doubt::NotForThisFile(Flag::Sheet)]);
}

#[test]
fn columns_that_explain_themselves_raise_no_doubt() {
    assert_eq!(
        doubts("no,word,pos,meaning,synonym,done\n1,big,adj.,큰,large,true\n2,run,v.,달리다,jog,false\n"),
        []
    );
}

#[test]
fn words_with_no_meanings_are_not_paired() {
    for text in [
        "apple\npear\nriver\n\nlake\nsky\nsun\n\ndog\ncat\nbird\n",
        "## Food\napple\npear\nrice\nsalt\n## Town\nroad\nshop\nbank\npark\n",
        "과일\napple\npear\nplum\ngrape\n동물\ndog\ncat\nbird\nfish\n",
        "to run\napple\nriver\nto eat\nthe sun\ndog\ncat\nto go\nlake\nsky\n",
        "ice-cream\napple\nwell-known\nriver\nlake\n",
        "Meaning\n사과\n배\n강, 하천\n",
        "## Food\n- rice\n- salt\n- pear\n## Town\n- road\n- shop\n- bank\n",
        "food: [rice, salt, pear, plum, milk, tea]\ntown: [road, shop, bank, park, inn, zoo]\n",
        "This story is short, as you see.\nThe second line goes on, and on.\nIt ends here, too.\n",
        "apple, pear, river, lake\n",
        "apple,[ˈæpəl]\nriver,[ˈrɪvər]\n",
        "word,example\napple,I ate an apple.\nriver,The river is long.\n",
        "apple\tA1\nriver\tA1\nlake\tA1\nsky\tB1\nsun\tB1\n",
        "apple,https://a.example/1\nriver,https://a.example/2\n",
    ] {
        let found = read(text.as_bytes(), &Options::default()).map(|list| pairs(&list));
        assert!(matches!(found, Err(Error::NoMeanings)), "{text:?} gave {found:?}");
    }
}

#[test]
fn a_title_and_a_header_alone_give_no_word() {
    let sheet = [("A1", "중간고사"), ("A2", "단어"), ("B2", "뜻")].map(|(at, text)| (at.into(), text.into()));
    let texts = [
        "word,meaning\n",
        "Midterm\n단어\t뜻\n",
        "중간고사,1학기\nWord,Meaning\n",
        "# 단어장\n\n| 영어 | 뜻 |\n|-|-|\n",
    ];
    for bytes in texts.map(Vec::from).into_iter().chain([xlsx(&[("S", sheet.into())])]) {
        let found = read(&bytes, &Options::default()).map(|list| pairs(&list));
        assert!(
            matches!(found, Err(Error::OnlyHeader)),
            "{} gave {found:?}",
            String::from_utf8_lossy(&bytes)
        );
    }
}
