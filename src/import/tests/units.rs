use super::*;

#[test]
fn headings_make_units_on_two_levels_and_side_by_side() {
    for (text, expected) in [
        ("# Red\n## Day 1\nrice\t쌀\n# Blue\n## Day 1\nroad\t길\n", "Red Day 1:1|Blue Day 1:1"),
        ("Day 1,,Day 2,\n단어,뜻,단어,뜻\nrice,쌀,road,길\nsalt,소금,,\n", "Day 1:2|Day 2:1"),
        ("Day 1\nrice,쌀,road,길\nDay 2\nsalt,소금,shop,가게\n", "Day 1:2|Day 2:2"),
    ] {
        assert_eq!(units(&read(text.as_bytes(), &Options::default()).unwrap()), expected);
    }
}

#[test]
fn the_groups_of_json_and_yaml_are_units() {
    for (text, expected) in [
        ("Food:\n  rice: 쌀\n  salt: 소금\nTown:\n  road: 길\n", "Food:2|Town:1"),
        ("# Day 1\n- word: rice\n  meaning: 쌀\n# Day 2\n- word: road\n  meaning: 길\n", "Day 1:1|Day 2:1"),
        ("- Food\n  - rice - 쌀\n- Town\n  - road - 길\n", "Food:1|Town:1"),
        ("<Food>\n\n- rice - 쌀\n\n<Town>\n\n- road - 길\n", "Food:1|Town:1"),
        ("- Food:\n  - rice: [쌀]\n- Town:\n  - road: [길]\n", "Food:1|Town:1"),
        (
            r#"[{"words": [["rice", "쌀"]], "day": 1}, {"words": [["road", "길"]], "day": 2}]"#,
            "day 1:1|day 2:1",
        ),
    ] {
        assert_eq!(units(&read(text.as_bytes(), &Options::default()).unwrap()), expected);
    }
}

#[test]
fn each_sheet_can_be_a_unit() {
    let sheet = |term: &str| cells(&vec![(term.into(), "뜻풀이 하나".into())]);
    let book = xlsx(&[("Food", sheet("rice")), ("Town", sheet("road"))]);
    assert_eq!(read(&book, &Options::default()).unwrap().doubts, [Doubt::OtherSheets]);
    let all = read(&book, &Options { sheet: Some("all".into()), ..Options::default() }).unwrap();
    assert_eq!(all.words.units().iter().map(|unit| &unit.name[..]).collect::<Vec<_>>(), ["Food", "Town"]);
}

#[test]
fn a_block_at_the_right_is_judged_by_its_own_cells() {
    let text = "Word,Meaning,Word,Meaning\nDay 1,,,\nrice,쌀,road,길\nsalt,소금,Level 2,2단계\n\
                shop,가게,river,강\nDay 2,,,\nsun,해,moon,달\n,,lake,\n";
    let list = read(text.as_bytes(), &Options::default()).unwrap();
    assert_has(&list, "Level 2", "2단계");
    assert_eq!(units(&list), "Day 1:6|Day 2:2");
    assert_eq!(list.losses().map(|row| (row.line, row.reason)).collect::<Vec<_>>(), [(8, Reason::NoMeaning)]);
}
