mod anki;
mod doubts;
mod encodings;
mod hard;
mod office;
mod properties;

use std::io::{Cursor, Write};

use unicode_normalization::UnicodeNormalization;

use std::path::Path;

use super::*;
use crate::seed::{Rng, Stream};
use crate::vocabulary::{Direction, Entry};

type Pairs = Vec<(String, String)>;

fn fixtures() -> Vec<std::path::PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/wordlists");
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn pairs(list: &List) -> Pairs {
    list.words
        .words(crate::vocabulary::Direction::Forward)
        .iter()
        .map(|word| (word.term().into(), word.meaning().into()))
        .collect()
}

/// The words as `term=meaning|term=meaning`.
fn flat(bytes: impl AsRef<[u8]>, options: &Options) -> String {
    let list = read(bytes.as_ref(), options)
        .unwrap_or_else(|error| panic!("{error:?}: {}", String::from_utf8_lossy(bytes.as_ref())));
    pairs(&list).iter().map(|(term, meaning)| format!("{term}={meaning}")).collect::<Vec<_>>().join("|")
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn worksheet(cells: &[(String, String)]) -> String {
    let cells: String = cells
        .iter()
        .map(|(at, text)| format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#))
        .collect();
    format!("<worksheet><sheetData>{cells}</sheetData></worksheet>")
}

/// A workbook of sheets, each a name and cells such as `("B2", "text")` in row order.
fn xlsx(sheets: &[(&str, Vec<(String, String)>)]) -> Vec<u8> {
    let each = |item: &dyn Fn(usize, &str) -> String| {
        sheets.iter().zip(1..).map(|(sheet, n)| item(n, sheet.0)).collect::<String>()
    };
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: usize, to: &str, role: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{kind}/{role}" Target="{to}"/>"#)
    };
    let mut files = vec![
        (
            "_rels/.rels".to_owned(),
            format!("<Relationships>{}</Relationships>", link(1, "xl/workbook.xml", "officeDocument")),
        ),
        (
            "xl/workbook.xml".into(),
            format!(
                r#"<workbook xmlns:r="{kind}"><sheets>{}</sheets></workbook>"#,
                each(&|n, name| format!(r#"<sheet name="{name}" r:id="r{n}"/>"#))
            ),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!(
                "<Relationships>{}</Relationships>",
                each(&|n, _| link(n, &format!("worksheets/{n}.xml"), "worksheet"))
            ),
        ),
    ];
    files.extend(
        sheets.iter().zip(1..).map(|((_, cells), n)| (format!("xl/worksheets/{n}.xml"), worksheet(cells))),
    );
    zipped(&files.iter().map(|(name, text)| (name.as_str(), text.as_bytes())).collect::<Vec<_>>())
}

fn cells(words: &Pairs) -> Vec<(String, String)> {
    words
        .iter()
        .zip(1..)
        .flat_map(|((term, meaning), row)| {
            [(format!("A{row}"), term.clone()), (format!("B{row}"), meaning.clone())]
        })
        .collect()
}

fn ods(words: &Pairs, tail: &str) -> Vec<u8> {
    let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let rows: String = words
        .iter()
        .map(|(term, meaning)| format!("<table:table-row>{}{}</table:table-row>", cell(term), cell(meaning)))
        .collect();
    zipped(&[("content.xml", format!(r#"<office:spreadsheet><table:table table:name="S">{rows}{tail}</table:table></office:spreadsheet>"#).as_bytes())])
}

fn apkg(words: &Pairs) -> Vec<u8> {
    let mut connection = rusqlite::Connection::open_in_memory().unwrap();
    connection.execute("CREATE TABLE notes (id INTEGER PRIMARY KEY, flds TEXT)", []).unwrap();
    for (term, meaning) in words {
        connection
            .execute(
                "INSERT INTO notes (flds) VALUES (?1)",
                [format!("<b>{term}</b>[sound:a.mp3]\x1f<div>{meaning}</div>")],
            )
            .unwrap();
    }
    zipped(&[("collection.anki2", &connection.serialize(rusqlite::MAIN_DB).unwrap())])
}

fn random_words(rng: &mut Rng) -> Pairs {
    let deck = crate::vocabulary::Deck::All.list().words(crate::vocabulary::Direction::Forward);
    let mut hand = vec![0; 3 + rng.below(30)];
    rng.deal(deck.len(), &mut hand);
    let word = |index: u32| {
        let (word, other) = (&deck[index as usize], deck[rng.below(deck.len())].meaning());
        let glue = [", ", "/", "; "].get(rng.below(9));
        (
            word.term().to_owned(),
            glue.map_or_else(|| word.meaning().to_owned(), |glue| format!("{}{glue}{other}", word.meaning())),
        )
    };
    hand.into_iter().map(word).collect()
}

/// A header, and a row in which `T`, `M` and `#` stand for the term, the meaning and a number.
const TEXT_FORMS: [(&str, &str); 24] = [
    ("", "T\tM"),
    ("", "M\tT"),
    ("", "#. T\t\tM"),
    ("", "#\tT\tn.\tM"),
    ("", "T,M"),
    ("", "M,T"),
    ("", "T, M"),
    ("Word,Meaning\n", "\"T\",\"M\""),
    ("중간고사,,\n\n번호,영단어,뜻,예문\n", "#,T,\"M\",\"Well, I say T.\""),
    ("", "T;M"),
    ("", "T | M"),
    ("| 단어 | 뜻 |\n|:--|--|\n", "| **T** | M |"),
    ("# Words\n", "- T - M"),
    ("", "* T: M"),
    ("Day 1\n", "T = M"),
    ("", "T M"),
    ("", "M T"),
    ("", "#) T   M"),
    ("", "# T M"),
    ("", "T\nM"),
    ("", "M\nT\n"),
    ("#separator:Semicolon\n#html:true\n#deck column:1\n", "Deck;<i>T</i>;\"M\""),
    ("", r#"{"id": #, "ko": "M", "en": "T"}"#),
    ("", r#"["T", "M"]"#),
];

fn encode(text: &str, rng: &mut Rng) -> Vec<u8> {
    let text = text.replace('\n', ["\n", "\r\n", "\r"][rng.below(3)]);
    match rng.below(7) {
        0 => format!("\u{feff}{text}").into_bytes(),
        1 => encoding_rs::EUC_KR.encode(&text).0.into_owned(),
        2 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        3 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        4 => text.nfd().collect::<String>().into_bytes(),
        5 => text.replace(' ', "\u{200b}\u{a0}").into_bytes(),
        _ => text.into_bytes(),
    }
}

#[test]
fn every_form_gives_the_expected_words() {
    let expected = include_str!("../../../tests/fixtures/wordlists/expected.tsv")
        .lines()
        .map(|line| line.split_once('\t').unwrap());
    let expected: Pairs = expected.map(|(term, meaning)| (term.into(), meaning.into())).collect();
    assert_eq!(fixtures().len(), 23);
    for path in fixtures() {
        assert_eq!(pairs(&open(&path, &Options::default()).unwrap()), expected, "{path:?}");
    }
}

#[test]
fn random_lists_come_back_from_every_form() {
    let mut rng = Rng::new(1, Stream::Pool);
    for _ in 0..40 {
        let words = random_words(&mut rng);
        let check = |bytes: &[u8], form: &str| {
            assert_eq!(
                read(bytes, &Options::default()).map(|list| pairs(&list)).ok().as_ref(),
                Some(&words),
                "{form}"
            );
        };
        for (header, form) in TEXT_FORMS {
            let row = |((term, meaning), n): (&(String, String), usize)| {
                form.replace('#', &n.to_string()).replace('T', term).replace('M', meaning) + "\n"
            };
            let text = header.to_owned() + &words.iter().zip(1..).map(row).collect::<String>();
            check(&encode(&text, &mut rng), &text);
        }
        check(&serde_json::to_vec_pretty(&words).unwrap(), "pairs");
        check(&xlsx(&[("S", cells(&words))]), "xlsx");
        check(&ods(&words, ""), "ods");
        check(&apkg(&words), "apkg");
    }
}

#[test]
fn no_bytes_cause_a_panic_or_reach_the_terminal() {
    let mut rng = Rng::new(2, Stream::Pool);
    let pieces = [
        "\t", ",", "\"", "\n", "\r", " - ", "(", ")", "[", "]", "{", "}", ":", "|", "#", "1. ", "~", "가",
        "é", "a", " ", "\x1b[", "\u{202e}", "/", "：", "–", ";", "Day 1",
    ];
    let files: Vec<Vec<u8>> = fixtures().iter().map(|path| std::fs::read(path).unwrap()).collect();
    for round in 0..6000 {
        let mut bytes =
            if round % 2 == 0 { files[rng.below(files.len())].clone() } else { "a\t가\n".into() };
        for _ in 0..rng.below(30) {
            let (at, piece) = (rng.below(bytes.len()), pieces[rng.below(pieces.len())]);
            match rng.below(6) {
                0 => bytes[at] = rng.below(256) as u8,
                _ if bytes.len() < 1000 => _ = bytes.splice(at..at, piece.bytes()),
                _ => {}
            }
        }
        let shown = read(&bytes, &Options::default()).map_or_else(
            |error| crate::language::Language::En.import_error(&error),
            |list| {
                let excerpts = list.skipped.iter().map(|row| row.excerpt.clone());
                pairs(&list).into_iter().map(|(term, meaning)| term + &meaning).chain(excerpts).collect()
            },
        );
        assert!(!shown.contains(|letter: char| letter.is_control() || letter == '\u{202e}'), "{shown:?}");
    }
}

#[test]
fn lists_are_read_as_their_authors_meant_them() {
    let mut misread = Vec::new();
    for line in include_str!("../../../tests/fixtures/lists.jsonl").lines() {
        let [text, expected]: [String; 2] = serde_json::from_str(line).unwrap();
        let found = read(text.as_bytes(), &Options::default()).map(|_| flat(&text, &Options::default()));
        if found.as_ref().ok() != Some(&expected) {
            misread.push(format!("{text:?} gave {found:?}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn flags_choose_columns_sides_encoding_and_sheet() {
    let options = Options::default;
    assert_eq!(
        flat(
            "big,큰,large\nsmall,작은,tiny\n",
            &Options { roles: [(2, Role::Term), (1, Role::Meaning)].into(), ..options() }
        ),
        "large=큰|tiny=작은"
    );
    assert_eq!(
        flat(
            encoding_rs::SHIFT_JIS.encode("dog\t犬\n").0,
            &Options { encoding: Some("shift_jis".into()), ..options() }
        ),
        "dog=犬"
    );
    let bars = Options {
        separator: Some(Separator::Mark("|".into())),
        roles: [(0, Role::Term), (1, Role::Meaning)].into(),
        ..options()
    };
    let table = read("| Word | Meaning |\n|-|-|\n| dog | 개 |\n".as_bytes(), &bars).unwrap();
    assert_eq!((pairs(&table), table.doubts), (vec![("dog".into(), "개".into())], vec![]));
    let sheet = |term: &str| cells(&vec![(term.into(), "뜻풀이 하나".into())]);
    let book = xlsx(&[
        ("Cover", vec![("A1".into(), "Read me".into())]),
        ("One", sheet("one")),
        ("Two", sheet("two")),
    ]);
    assert_eq!(flat(&book, &options()), "one=뜻풀이 하나");
    assert_eq!(flat(&book, &Options { sheet: Some("two".into()), ..options() }), "two=뜻풀이 하나");
    assert!(matches!(
        read(&book, &Options { sheet: Some("9".into()), ..options() }),
        Err(Error::NoSuchSheet { .. })
    ));
}

#[test]
fn a_far_off_cell_costs_nothing() {
    let words = vec![("apple".to_owned(), "사과".to_owned())];
    let far = cells(&words).into_iter().chain([("XFD1048576".into(), "x".into())]).collect();
    assert_eq!(flat(xlsx(&[("S", far)]), &Options::default()), "apple=사과");
    let gap = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    let far = r#"<table:table-row><table:table-cell table:number-columns-repeated="16000"/><table:table-cell><text:p>x</text:p></table:table-cell></table:table-row>"#;
    assert_eq!(flat(ods(&words, &format!("{gap}{far}")), &Options::default()), "apple=사과");
}

#[test]
fn skipped_rows_have_their_line_and_reason() {
    let list = read(
        "My word list\nDay 1\napple\t사과\n\"two\nlines\"\t두 줄\npear\n\t배\n// note\nriver\t강\n"
            .as_bytes(),
        &Options::default(),
    )
    .unwrap();
    let skipped: Vec<_> = list.skipped.iter().map(|row| (row.line, row.reason)).collect();
    assert_eq!(
        skipped,
        [
            (1, Reason::Title),
            (2, Reason::Heading),
            (6, Reason::NoMeaning),
            (7, Reason::NoTerm),
            (8, Reason::Comment)
        ]
    );
}

#[test]
fn refusals_name_the_cause() {
    let cases: [(&[u8], &str); 12] = [
        (b" \n", "empty"),
        (b"{\"a\":{}}", "holds no words"),
        (b"apple\npear\nriver\nlake\n", "no meanings"),
        (b"take off\ngive up\n", "no meanings"),
        (b"1,apple\n2,pear\n", "no meanings"),
        (b"apple,??\npear,?\n", "CSV UTF-8"),
        (b"%PDF-1.7", "PDF"),
        (b"HWP Document File V3.00", "HWP"),
        (&zipped(&[("photo.jpg", b"")]), "ZIP"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0", "not text"),
        (b"[{\"a\":\n]", "line 2"),
        (&"a\n".repeat(MAX_ROWS + 1).into_bytes(), "1000000 rows"),
    ];
    for (bytes, cause) in cases {
        let message =
            crate::language::Language::En.import_error(&read(bytes, &Options::default()).unwrap_err());
        assert!(message.contains(cause), "{message} lacks {cause}");
    }
    assert!(matches!(open(Path::new("."), &Options::default()), Err(Error::Folder)));
    assert!(matches!(
        read(&zipped(&[("xl/workbook.xml", &vec![b' '; MAX_BYTES + 1])]), &Options::default()),
        Err(Error::TooLarge)
    ));
}

/// The units as `name:words|name:words`.
fn units(list: &List) -> String {
    let sizes = list.words.units().into_iter().map(|unit| format!("{}:{}", unit.name, unit.rows.len()));
    sizes.collect::<Vec<_>>().join("|")
}

fn assert_has(list: &List, term: &str, meaning: &str) {
    assert!(pairs(list).contains(&(term.into(), meaning.into())), "{term} = {meaning} in {:?}", pairs(list));
}

fn fixture(name: &str) -> List {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    open(&path, &Options::default()).unwrap_or_else(|error| panic!("{name}: {error:?}"))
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
fn aliases_cannot_swell_yaml_past_the_limit() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9));
    let text = format!("a0: &a0 {}\n{}", "x".repeat(1000), (1..12).map(level).collect::<String>());
    assert!(matches!(read(text.as_bytes(), &Options::default()), Err(Error::TooLarge)));
}

#[test]
fn each_sheet_can_be_a_unit() {
    let sheet = |term: &str| cells(&vec![(term.into(), "뜻풀이 하나".into())]);
    let book = xlsx(&[("Food", sheet("rice")), ("Town", sheet("road"))]);
    assert_eq!(read(&book, &Options::default()).unwrap().doubts, [Doubt::OtherSheets]);
    let all = read(&book, &Options { sheet: Some("all".into()), ..Options::default() }).unwrap();
    assert_eq!(all.words.units().iter().map(|unit| &unit.name[..]).collect::<Vec<_>>(), ["Food", "Town"]);
}

/// A list with a random choice of columns in random order, and random decorations.
fn write_randomly(entries: &[Entry], rng: &mut Rng) -> String {
    let separator = rng.pick(&["\t", ",", ";", " | "]).unwrap();
    let bullet = rng.pick(&["", "", "- ", "※ "]).unwrap();
    let bold = rng.pick(&["", "", "**"]).unwrap();
    let mut columns = vec!["word", "meaning", "ipa", "example"];
    columns.extend(["no", "id", "pos", "day"].into_iter().filter(|_| rng.below(2) == 0));
    columns.sort_by_cached_key(|_| rng.below(1000));
    let is_sparse = rng.below(2) == 0;
    let gap = rng.pick(&["\n", "\n", "\n\n"]).unwrap();
    let mut text = rng.pick(&["", "Midterm words\n"]).unwrap().to_owned();
    match rng.below(3) {
        0 => text += &(columns.join(separator) + gap),
        1 => text += &(columns.join(separator).to_uppercase() + gap),
        _ => {}
    }
    for (place, entry) in entries.iter().enumerate() {
        let unit = entry.unit.as_deref().unwrap();
        if place % 5 == 0 && !columns.contains(&"day") {
            text += &format!("{unit}{gap}");
        }
        let cell = |column: &&str| match *column {
            "word" => format!("{bullet}{bold}{}{bold}", entry.term),
            "meaning" => format!("\"{}\"", entry.meaning),
            "ipa" => format!("[{}]", entry.reading),
            "example" => entry.example.clone(),
            "no" => (place + 1).to_string(),
            "id" => format!("{:08x}", crate::seed::mix(place as u64 + 1) >> 32),
            "pos" => ["n.", "v.", "adj."][place % 3].to_owned(),
            _ if is_sparse && place % 5 > 0 => String::new(),
            _ => unit.to_owned(),
        };
        text += &(columns.iter().map(cell).collect::<Vec<_>>().join(separator) + gap);
    }
    text
}

#[test]
fn lists_with_random_columns_units_and_decorations_come_back() {
    let mut rng = Rng::new(3, Stream::Pool);
    for _ in 0..300 {
        let words = std::iter::repeat_with(|| random_words(&mut rng)).find(|words| words.len() > 9).unwrap();
        let entry = |(place, (term, meaning)): (usize, (String, String))| Entry {
            unit: Some(format!("Day {}", place / 5 + 1).into()),
            reading: format!("ˈ{}", term.replace('e', "ə")),
            example: format!("We said {term} twice."),
            ..Entry::new(term, meaning)
        };
        let entries: Vec<Entry> = words.into_iter().enumerate().map(entry).collect();
        let text = write_randomly(&entries, &mut rng);
        let list = read(text.as_bytes(), &Options::default()).unwrap();
        assert!(list.words.rows == entries, "{:?}\n{:?}\n{text}", list.account.roles, list.words.rows[0]);
    }
}
