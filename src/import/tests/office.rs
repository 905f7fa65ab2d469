use super::*;

fn docx(body: &str, styles: &str) -> List {
    let bytes = zipped(&[
        ("word/document.xml", format!("<x:document><x:body>{body}</x:body></x:document>").as_bytes()),
        ("word/styles.xml", format!("<x:styles>{styles}</x:styles>").as_bytes()),
    ]);
    read(&bytes, &Options::default()).unwrap()
}

fn run(text: &str) -> String {
    format!("<x:r><x:t>{text}</x:t></x:r>")
}

fn paragraph(text: &str) -> String {
    format!("<x:p>{}</x:p>", run(text))
}

/// Each cell is given as its XML.
fn table<const N: usize>(rows: &[[String; N]]) -> String {
    let row = |cells: &[String; N]| format!("<x:tr><x:tc>{}</x:tc></x:tr>", cells.join("</x:tc><x:tc>"));
    format!("<x:tbl>{}</x:tbl>", rows.iter().map(row).collect::<String>())
}

#[test]
fn every_layout_of_a_handout_gives_its_twelve_words() {
    let plain = pairs(&fixture("office/document2.docx"));
    assert_eq!((plain.len(), &plain[0]), (12, &("apple".into(), "사과".into())));
    for name in ["heading-ko", "nested", "gridbefore"] {
        assert_eq!(pairs(&fixture(&format!("office/{name}.docx"))), plain, "{name}");
    }
    assert_eq!(units(&fixture("office/heading-ko.docx")), "Nature 자연:6|Town 도시:6");
}

#[test]
fn office_text_reads_as_the_page_shows_it() {
    for (name, term, meaning) in [
        ("runs.docx", "well-known", "유명한"),
        ("runs.docx", "give up", "포기하다"),
        ("runs.docx", "doctor", "의사, 박사"),
        ("spaces.hwpx", "give up", "포기하다"),
        ("spaces.hwpx", "look after", "돌보다"),
        ("dates1904.xlsx", "holiday", "2026년 3월 1일"),
        ("cells.ods", "market", "시장"),
    ] {
        assert_has(&fixture(&format!("office/{name}")), term, meaning);
    }
}

#[test]
fn word_leaves_out_hidden_text_and_keeps_a_text_box_apart() {
    let hidden = "<x:r><x:rPr><x:vanish/></x:rPr><x:t>ask on Friday</x:t></x:r>";
    let text_box = format!("<x:r><x:txbxContent>{}</x:txbxContent></x:r>", paragraph("river 강"));
    let body = format!("<x:p>{}{hidden}{text_box}<x:r><x:ptab/></x:r>{}</x:p>", run("apple"), run("사과"));
    assert_eq!(pairs(&docx(&body, "")), [("river".into(), "강".into()), ("apple".into(), "사과".into())]);
}

#[test]
fn a_style_that_is_based_on_a_heading_makes_one() {
    let styles = r#"<x:style x:styleId="a"><x:name x:val="heading 2"/></x:style>
                    <x:style x:styleId="b"><x:name x:val="Mine"/><x:basedOn x:val="a"/></x:style>"#;
    let styled = |text| format!(r#"<x:p><x:pPr><x:pStyle x:val="b"/></x:pPr>{}</x:p>"#, run(text));
    let body = [styled("Food 음식"), paragraph("rice 쌀"), styled("Town 도시"), paragraph("road 길")];
    assert_eq!(units(&docx(&body.concat(), styles)), "Food 음식:1|Town 도시:1");
    assert_eq!(pairs(&docx(&["rice 쌀", "road 길"].map(styled).concat(), styles)).len(), 2);
}

#[test]
fn columns_are_those_that_the_reader_sees() {
    let wide = |text| format!(r#"<x:tcPr><x:gridSpan x:val="2"/></x:tcPr>{}"#, paragraph(text));
    let senses = table(&[[paragraph("달리다")], [paragraph("운영하다")]]);
    let rows = [[wide("apple"), paragraph("사과")], [paragraph("river"), wide("강")], [wide("run"), senses]];
    let list = docx(&table(&rows), "");
    assert_has(&list, "river", "강");
    assert_has(&list, "run", "달리다, 운영하다");
}

#[test]
fn hangul_follows_its_spine_and_leaves_out_what_was_deleted() {
    let section = |text: &str| format!("<hs:sec><hp:p><hp:run><hp:t>{text}</hp:t></hp:run></hp:p></hs:sec>");
    let contents = r#"<package><item id="a" href="Contents/section0.xml"/><item id="b" href="Contents/section2.xml"/>
                      <itemref idref="b"/><itemref idref="a"/></package>"#;
    let bytes = zipped(&[
        ("Contents/content.hpf", contents.as_bytes()),
        ("Contents/section0.xml", section("river 강<hp:deleteBegin/>물<hp:deleteEnd/>").as_bytes()),
        ("Contents/section2.xml", section("e<hp:hyphen/>mail<hp:tab/>전자 우편").as_bytes()),
    ]);
    assert_eq!(flat(bytes, &Options::default()), "e-mail=전자 우편|river=강");
}

#[test]
fn cells_read_as_their_author_saw_them() {
    let excel = [
        ("Christmas", "12월 25일"),
        ("half", "1/2"),
        ("ten percent", "10%"),
        ("noon", "12:00"),
        ("spring", "봄, 용수철"),
    ];
    let open_document = [("attr", "속성"), ("dozen", "12"), ("TRUE", "참된"), ("large", "큰")];
    for (name, expected) in [("cell-types.xlsx", &excel[..]), ("cell-types.ods", &open_document)] {
        let words = pairs(&fixture(name));
        for &(term, meaning) in expected {
            assert!(words.contains(&(term.into(), meaning.into())), "{term} in {words:?}");
        }
        assert!(words.iter().all(|(_, meaning)| !meaning.starts_with('#')));
    }
    let repeated = read(include_bytes!("../../../tests/fixtures/repeated-cell.ods"), &Options::default());
    assert!(matches!(repeated, Err(Error::TooLarge)));
}
