//! Builds the archives that tests read.

use std::io::{Cursor, Write};

use super::Pairs;

pub(super) fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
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
pub(super) fn xlsx(sheets: &[(&str, Vec<(String, String)>)]) -> Vec<u8> {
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

pub(super) fn cells(words: &Pairs) -> Vec<(String, String)> {
    words
        .iter()
        .zip(1..)
        .flat_map(|((term, meaning), row)| {
            [(format!("A{row}"), term.clone()), (format!("B{row}"), meaning.clone())]
        })
        .collect()
}

pub(super) fn ods(words: &Pairs, tail: &str) -> Vec<u8> {
    let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let rows: String = words
        .iter()
        .map(|(term, meaning)| format!("<table:table-row>{}{}</table:table-row>", cell(term), cell(meaning)))
        .collect();
    zipped(&[("content.xml", format!(r#"<office:spreadsheet><table:table table:name="S">{rows}{tail}</table:table></office:spreadsheet>"#).as_bytes())])
}

pub(super) fn apkg(words: &Pairs) -> Vec<u8> {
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
