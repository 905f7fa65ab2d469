//! Word lists: how one was read, and why one cannot be.

use std::path::Path;

use super::files::{io_error, path};
use super::language::messages;
use crate::import::{self, Choice, Reason};
use crate::session::words::ListError;
use crate::store::Source;
use crate::vocabulary::Deck;

pub(crate) fn deck(deck: Deck) -> String {
    built_in_deck(match deck {
        Deck::Everyday => deck_everyday(),
        Deck::School => deck_school(),
        Deck::Exam => deck_exam(),
        Deck::All => deck_all(),
    })
}

pub(crate) fn word_count(words: usize) -> String {
    if words == 1 { one_word() } else { many_words(words) }
}

pub(crate) fn source(source: &Source) -> String {
    match source {
        Source::Deck(level) => deck(*level),
        Source::File(file) => path(file.file_name().map_or(file, Path::new)),
    }
}

pub(crate) fn list_error(error: &ListError) -> String {
    format!("{}: {}", path(&error.path), import_error(&error.cause))
}

pub(crate) fn import_error(error: &import::Error) -> String {
    use import::Error;
    match error {
        Error::Io(error) => io_error(error),
        Error::Folder => list_is_folder(),
        Error::Empty => list_is_empty(),
        Error::TooLarge => list_too_large(import::MAX_BYTES >> 20),
        Error::TooManyRows => list_too_long(import::MAX_ROWS),
        Error::Document(kind) => list_is_document(kind),
        Error::NotText => list_is_not_text(),
        Error::Damaged(cause) => list_is_damaged(cause),
        Error::Json { line, column } => list_bad_json(line, column),
        Error::WrongEncoding(name) => list_wrong_encoding(name),
        Error::KoreanLost => list_korean_lost(),
        Error::NoMeanings => list_has_no_meanings(),
        Error::NoSuchColumn { columns } => list_no_such_column(columns),
        Error::NoSuchSheet { sheets } => list_no_such_sheet(sheets),
        Error::FarCell => list_far_cell(),
    }
}

pub(crate) fn skip_reason(reason: Reason) -> String {
    match reason {
        Reason::Title => skipped_title(),
        Reason::Heading => skipped_heading(),
        Reason::Comment => skipped_comment(),
        Reason::Example => skipped_example(),
        Reason::NoMeaning => skipped_no_meaning(),
        Reason::NoTerm => skipped_no_term(),
        Reason::TooLong => skipped_too_long(import::MAX_TERM_LETTERS),
        Reason::Undecodable => skipped_undecodable(),
    }
}

pub(crate) fn choice(choice: &Choice) -> String {
    let (label, value) = match choice {
        Choice::Encoding(name) => (encoding(), name.to_string()),
        Choice::Format(name) => (kind(), name.to_string()),
        Choice::Sheet { name, among: None } => (sheet(), name.clone()),
        Choice::Sheet { name, among: Some(all) } => (sheet(), sheet_among(name, all)),
        Choice::Separator("\t") => (separator(), separator_tab()),
        Choice::Separator(",") => (separator(), separator_comma()),
        Choice::Separator(";") => (separator(), separator_semicolon()),
        Choice::Separator(" ") => (separator(), separator_spaces()),
        Choice::Separator("\n") => (separator(), separator_lines()),
        Choice::Separator(mark) => (separator(), format!("\"{mark}\"")),
        Choice::Columns(blocks) => {
            let blocks: Vec<String> =
                blocks.iter().map(|(term, meaning)| columns_chosen(term, meaning)).collect();
            (columns(), blocks.join("; "))
        }
    };
    format!("{label}: {value}")
}

messages! {
    encoding() "Encoding" "인코딩";
    kind() "Format" "형식";
    sheet() "Sheet" "시트";
    sheet_among(name, all) "{name} (of {all}; --sheet picks another)" "{name} (전체: {all}. 다른 시트는 --sheet로 고릅니다)";
    separator() "Separator" "구분자";
    separator_tab() "tab" "탭";
    separator_comma() "comma" "쉼표";
    separator_semicolon() "semicolon" "세미콜론";
    separator_spaces() "spaces" "공백";
    separator_lines() "alternating lines" "한 줄씩 번갈아";
    columns() "Columns" "열";
    columns_chosen(term, meaning) "term {term}, meaning {meaning}" "단어 {term}, 뜻 {meaning}";
    skipped_title() "title" "제목";
    skipped_heading() "heading" "소제목";
    skipped_comment() "comment" "주석";
    skipped_example() "example" "예문";
    skipped_no_meaning() "no meaning" "뜻 없음";
    skipped_no_term() "no term" "단어 없음";
    skipped_too_long(limit) "term longer than {limit} letters" "단어가 {limit}자를 넘음";
    skipped_undecodable() "damaged characters" "깨진 글자";
    built_in_deck(level) "built-in: {level}" "기본 단어장: {level}";
    deck_everyday() "everyday" "일상";
    deck_school() "school" "학교";
    deck_exam() "exam" "시험";
    deck_all() "all" "전체";
    list_is_folder() "this is a folder: name a file inside it" "폴더입니다. 폴더 안의 파일을 지정하세요";
    list_is_empty() "the file is empty, or holds no words: add lines of a term, a tab and its meaning" "파일이 비었거나 단어가 없습니다. 한 줄에 단어, 탭, 뜻을 차례로 적으세요";
    list_too_large(limit) "the file, packed or unpacked, is over the limit of {limit} MB: split it, or export it without media" "파일 크기(압축을 푼 크기 포함)가 한도인 {limit} MB를 넘습니다. 파일을 나누거나 미디어를 빼고 내보내세요";
    list_too_long(limit) "the file is over the limit of {limit} rows: split it" "행 수가 한도인 {limit}개를 넘습니다. 파일을 나누세요";
    list_is_document(kind) "{kind} documents cannot be read: copy the words into a text file or a spreadsheet, and save it as .txt, .csv or .xlsx" "{kind} 문서는 읽을 수 없습니다. 단어를 메모장이나 엑셀에 복사한 뒤 .txt, .csv, .xlsx로 저장하세요";
    list_is_not_text() "this is not text, a spreadsheet or an Anki deck: save the list as .txt, .csv or .xlsx, or name its encoding with --encoding" "텍스트, 스프레드시트, Anki 덱이 아닙니다. .txt, .csv, .xlsx로 저장하거나 --encoding으로 인코딩을 지정하세요";
    list_is_damaged(cause) "the file is damaged or has a password ({cause}): save or export it again" "파일이 손상되었거나 암호가 걸려 있습니다({cause}). 다시 저장하거나 내보내세요";
    list_bad_json(line, column) "the JSON is broken at line {line}, column {column}: mend it there" "JSON의 {line}번째 줄 {column}번째 칸에 오류가 있습니다. 그 부분을 고치세요";
    list_wrong_encoding(name) "the text is not valid {name}: name its encoding, as in --encoding cp949, or save it as UTF-8" "올바른 {name} 텍스트가 아닙니다. --encoding cp949처럼 인코딩을 지정하거나 UTF-8로 저장하세요";
    list_korean_lost() "the meanings were turned into ? when the file was saved: save the original again as CSV UTF-8 or .xlsx" "저장할 때 뜻이 ?로 바뀌었습니다. 원본을 CSV UTF-8이나 .xlsx로 다시 저장하세요";
    list_has_no_meanings() "no meanings were found: put a tab between each term and its meaning, or name the columns with --columns TERM,MEANING" "뜻을 찾지 못했습니다. 단어와 뜻 사이에 탭을 넣거나 --columns 단어열,뜻열로 열을 지정하세요";
    list_no_such_column(columns) "the list has only {columns} columns: give --columns two numbers from 1 to {columns}" "열이 {columns}개뿐입니다. --columns에 1부터 {columns}까지의 번호 두 개를 적으세요";
    list_no_such_sheet(sheets) "there is no such sheet: give --sheet one of {sheets}" "그런 시트가 없습니다. --sheet에 다음 중 하나를 적으세요: {sheets}";
    list_far_cell() "a sheet has cells very far apart: delete the stray cell, or save the workbook as .xlsx" "시트의 셀이 너무 멀리 떨어져 있습니다. 멀리 있는 셀을 지우거나 .xlsx로 저장하세요";
    and_skipped(words, skipped) "{words}, {skipped} skipped" "{words}, 건너뛴 행 {skipped}개";
    rows_skipped_warning(name, rows) "warning: rows skipped in {name}: {rows}. `bingosweeper words FILE` shows why." "경고: {name}에서 {rows}개 행을 건너뛰었습니다. 이유는 `bingosweeper words 파일`로 볼 수 있습니다.";
    one_word() "1 word" "단어 1개";
    many_words(words) "{words} words" "단어 {words}개";
}
