use super::random::{TEXT_FORMS, encode, random_words, write_randomly};
use super::*;
use crate::seed::{Rng, Stream};

const ODD_WORDS: [&str; 14] = [
    "true", "false", "null", "no", "meaning", "word", "day", "unit", "example", "noun", "7", "3.14", "1st",
    "N/A",
];

/// A field that begins and ends in `word`'s script, with all that CSV has to quote in between.
fn awkward(word: &str, rng: &mut Rng) -> String {
    let glue =
        [",", ", ", ";", "; ", "\t", "\"", "\"\"", " \"", "\n", " - ", ": ", "|", "/", " = ", "#", "'"];
    (0..rng.below(4)).fold(word.to_owned(), |field, _| field + rng.pick(&glue).unwrap() + word)
}

#[test]
fn any_valid_csv_has_the_cells_that_the_csv_crate_finds() {
    let mut rng = Rng::new(4, Stream::Pool);
    for _ in 0..500 {
        let delimiter = rng.pick(b",;\t").unwrap();
        let quoting = rng.pick(&[csv::QuoteStyle::Necessary, csv::QuoteStyle::Always]).unwrap();
        let ending = rng.pick(&[csv::Terminator::CRLF, csv::Terminator::Any(b'\n')]).unwrap();
        let mut builder = csv::WriterBuilder::new();
        let mut writer =
            builder.delimiter(delimiter).quote_style(quoting).terminator(ending).from_writer(Vec::new());
        let width = 2 + rng.below(3);
        for ((term, meaning), number) in random_words(&mut rng).iter().zip(1..) {
            let row =
                [awkward(term, &mut rng), awkward(meaning, &mut rng), format!("{number}"), String::new()];
            writer.write_record(&row[..width]).unwrap();
        }
        let bytes = writer.into_inner().unwrap();
        let mut reader =
            csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).from_reader(&bytes[..]);
        let shown =
            |field: &str| crate::vocabulary::clean(&field.chars().take(100).collect::<String>()).into_owned();
        let expected: Vec<Vec<String>> =
            reader.records().map(|row| row.unwrap().iter().map(shown).collect()).collect();
        let text = String::from_utf8_lossy(&bytes);
        let list = read(&bytes, &Options::default()).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
        assert!(list.account.preview == expected, "{:?}\n{text}", list.account);
    }
}

/// Beside those of `TEXT_FORMS`. A second `T` and `M` in a row are those of the next word.
const MORE_FORMS: [(&str, &str); 8] = [
    ("단어,뜻,단어,뜻\n", "T,\"M\",T,\"M\""),
    ("", "T\tM\tT\tM"),
    ("", "#,T,\"M\",#,T,\"M\""),
    ("Day\tWord\tMeaning\n", "Day 1\tT\tM"),
    ("words:\n", "  - term: T\n    meaning: M"),
    ("", "T: [M]"),
    ("# Words\n", "### T\nM\n"),
    ("", "> **T** M\n>"),
];

fn write(words: &[(String, String)], (header, form): (&str, &str)) -> String {
    let row = |(chunk, number): (&[(String, String)], usize)| {
        let (mut terms, mut meanings) =
            (chunk.iter().map(|word| &word.0).cycle(), chunk.iter().map(|word| &word.1));
        let fill = |letter| match letter {
            'T' => terms.next().unwrap().clone(),
            'M' => meanings.next().unwrap().clone(),
            '#' if !form.starts_with("##") => number.to_string(),
            _ => String::from(letter),
        };
        form.chars().map(fill).collect::<String>() + "\n"
    };
    header.to_owned() + &words.chunks_exact(form.matches('M').count()).zip(1..).map(row).collect::<String>()
}

#[test]
fn one_odd_entry_changes_no_other() {
    let mut rng = Rng::new(5, Stream::Pool);
    let mut faults = Vec::new();
    for _ in 0..60 {
        let words = std::iter::repeat_with(|| random_words(&mut rng)).find(|words| words.len() > 9).unwrap();
        for form in TEXT_FORMS.into_iter().chain(MORE_FORMS) {
            let before = read(write(&words, form).as_bytes(), &Options::default()).unwrap().words.rows;
            // The first row matters most, as it could pass for a header.
            let place = rng.below(before.len()) * rng.below(2);
            let mut changed = words.clone();
            changed[place].0 = rng.pick(&ODD_WORDS).unwrap().to_owned();
            if rng.below(2) == 0 {
                changed[place].1 = rng.pick(&["뜻", "단어", "하루", "참"]).unwrap().to_owned();
            }
            let is_header = place == 0 && changed[0] == ("meaning".into(), "단어".into());
            let text = write(&changed, form);
            let after =
                read(text.as_bytes(), &Options::default()).map(|list| list.words.rows).unwrap_or_default();
            let lost = before.iter().enumerate().find(|(at, entry)| *at != place && !after.contains(entry));
            if !is_header && let Some((_, entry)) = lost {
                faults.push(format!("{form:?} {:?} at {place}: {entry:?}", changed[place]));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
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
