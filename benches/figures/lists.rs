use std::io::{Cursor, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::{PROGRAM, peak_memory, timed};

type Pair = (String, String);

pub fn run() {
    for count in [20_000, 200_000] {
        let words = words(count);
        let lines = |row: &dyn Fn(&Pair) -> String| words.iter().map(row).collect::<String>();
        let csv = lines(&|(term, meaning)| format!("{term},\"{meaning}\"\r\n"));
        let objects: Vec<String> = words
            .iter()
            .map(|(term, meaning)| format!(r#"{{"word": "{term}", "meaning": "{meaning}"}}"#))
            .collect();
        measure(
            &format!("{count} words, tabs"),
            lines(&|(term, meaning)| format!("{term}\t{meaning}\n")).as_bytes(),
        );
        measure(
            &format!("{count} words, spaces"),
            lines(&|(term, meaning)| format!("{term} {meaning}\n")).as_bytes(),
        );
        measure(&format!("{count} words, CP949 CSV"), &encoding_rs::EUC_KR.encode(&csv).0);
        measure(&format!("{count} words, JSON"), format!("[{}]", objects.join(",\n")).as_bytes());
        let table = lines(&|(term, meaning)| format!("| {term} | {meaning} |\n"));
        measure(
            &format!("{count} words, Markdown table"),
            format!("| Word | Meaning |\n|-|-|\n{table}").as_bytes(),
        );
        let bullets = lines(&|(term, meaning)| format!("- **{term}**: {meaning}\n"));
        measure(&format!("{count} words, Markdown list"), bullets.as_bytes());
        let records = lines(&|(term, meaning)| format!("- word: {term}\n  meaning: {meaning}\n"));
        measure(&format!("{count} words, YAML"), records.as_bytes());
        measure(
            &format!("{count} words, colons"),
            lines(&|(term, meaning)| format!("{term}: {meaning}\n")).as_bytes(),
        );
        measure(&format!("{count} words, xlsx"), &workbook(&words, ""));
    }
    measure(
        "20000 words and one far cell, xlsx",
        &workbook(&words(20_000), &row(1_048_576, &[("XFD", "x")])),
    );
    measure("a repeated cell, ods", include_bytes!("../../tests/fixtures/repeated-cell.ods"));
    measure("past the limit of rows", "a\t가\n".repeat(3_000_000).as_bytes());
    measure("past the limit of inflated bytes", &workbook(&[], &" ".repeat(300 << 20)));
}

fn words(count: u32) -> Vec<Pair> {
    let spell = |number: u32, first: char, base: u32, length: u32| -> String {
        (0..length)
            .filter_map(|place| char::from_u32(first as u32 + number / base.pow(place) % base))
            .collect()
    };
    (0..count)
        .map(|number| {
            (
                format!("word{}", spell(number, 'a', 26, 4)),
                format!("{}하다, 뜻풀이", spell(number, '가', 2000, 2)),
            )
        })
        .collect()
}

fn row(number: usize, cells: &[(&str, &str)]) -> String {
    let cells: String = cells
        .iter()
        .map(|(column, text)| format!(r#"<c r="{column}{number}" t="inlineStr"><is><t>{text}</t></is></c>"#))
        .collect();
    format!(r#"<row r="{number}">{cells}</row>"#)
}

fn workbook(words: &[Pair], tail: &str) -> Vec<u8> {
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |to: &str, role: &str| {
        format!(r#"<Relationships><Relationship Id="r" Type="{kind}/{role}" Target="{to}"/></Relationships>"#)
    };
    let rows: String = words
        .iter()
        .zip(1..)
        .map(|((term, meaning), number)| row(number, &[("A", term), ("B", meaning)]))
        .collect();
    let files = [
        ("_rels/.rels", link("xl/workbook.xml", "officeDocument")),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns:r="{kind}"><sheets><sheet name="S" r:id="r"/></sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels", link("worksheets/s.xml", "worksheet")),
        ("xl/worksheets/s.xml", format!("<worksheet><sheetData>{rows}{tail}</sheetData></worksheet>")),
    ];
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Prints the median of five runs.
fn measure(name: &str, bytes: &[u8]) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let mut runs = [(); 5].map(|()| timed(|| load(file.path())));
    runs.sort_by_key(|&(_, time)| time);
    let (outcome, time) = &runs[2];
    println!("{name}: {} ms, {outcome}", time.as_millis());
}

/// The peak memory, or that the file was refused.
fn load(path: &Path) -> String {
    let mut child = Command::new(PROGRAM)
        .args(["words", "--json"])
        .arg(path)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut output = child.stdout.take().unwrap();
    // At its first byte of output the program has done all its work, and waits on the full pipe.
    let memory = output.read_exact(&mut [0]).map(|()| peak_memory(child.id()));
    std::io::copy(&mut output, &mut std::io::sink()).unwrap();
    child.wait().unwrap();
    memory.unwrap_or_else(|_| "refused".into())
}

/// The time from an answer to the next prompt, with 200,000 words, and then with very long texts.
pub fn answers() {
    let folder = tempfile::tempdir().unwrap();
    let rows: String = (0..200_000)
        .map(|number| {
            format!("(to) word{number}x\t뜻{number}, 의미{number}\tShe will word{number}x it soon.\n")
        })
        .collect();
    std::fs::write(folder.path().join("list.tsv"), rows).unwrap();
    let commands = [
        "study",
        "study --ask term,meaning,gap",
        "study test",
        "study test --ask term,meaning,gap",
        "bingo --recall --size 7 --lines 9",
    ];
    for command in commands {
        time_answers(command, "a wrong answer", folder.path());
    }
    let folder = tempfile::tempdir().unwrap();
    let long = "a sense (of sorts), 뜻이 긴 단어; ".repeat(2200);
    let rows: String = (0..40).map(|number| format!("word{number}x\t뜻{number}, {long}\n")).collect();
    std::fs::write(folder.path().join("list.tsv"), rows).unwrap();
    println!("With meanings of {} KB, and answers of 3,000 letters:", long.len() / 1000);
    time_answers("study --ask term,meaning", &"an answer, ".repeat(273), folder.path());
}

fn time_answers(command: &str, answer: &str, folder: &std::path::Path) {
    use std::io::{BufRead, BufReader, Write};
    let mut child = std::process::Command::new(crate::PROGRAM)
        .args(format!("{command} --words list.tsv --plain --json --seed 1").split(' '))
        .current_dir(folder)
        .env("BINGOSWEEPER_DATA_DIR", folder.join("data"))
        .stdin(std::process::Stdio::piped())
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut await_prompt = || lines.find(|line| line.as_ref().unwrap().contains("\"prompt\"")).unwrap();
    let (_, start) = crate::timed(&mut await_prompt);
    let answer = |_| {
        writeln!(child.stdin.as_ref().unwrap(), "{answer}").unwrap();
        crate::timed(&mut await_prompt).1
    };
    let mut times: Vec<_> = (0..100).map(answer).collect();
    println!("{command}: start {start:.2?}; an answer: {}", crate::spread(&mut times));
    drop(child.stdin.take());
    child.wait().unwrap();
}
