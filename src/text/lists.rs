//! Word lists: how one was read, and why one cannot be.

use std::path::Path;

use super::files::path;
use super::messages::messages;
use crate::import::{self, Account, Doubt, Flag, Reason, Role, Separator};
use crate::language::Language;
use crate::session::shelf;
use crate::session::shelf::ListError;
use crate::store::Source;
use crate::vocabulary::units::Unit;
use crate::vocabulary::{Deck, clean};

impl Language {
    pub fn deck(self, deck: Deck) -> String {
        self.built_in_deck(match deck {
            Deck::Everyday => self.deck_everyday(),
            Deck::School => self.deck_school(),
            Deck::Exam => self.deck_exam(),
            Deck::All => self.deck_all(),
        })
    }

    pub fn word_count(self, words: usize) -> String {
        if words == 1 { self.one_word() } else { self.many_words(words) }
    }

    pub fn source(self, source: &Source) -> String {
        match source {
            Source::Deck(level) => self.deck(*level),
            Source::Elsewhere { path: file, .. } => path(shelf::foreign_name(file).as_ref()),
            Source::File(file) => path(file.file_name().map_or(file, Path::new)),
        }
    }

    pub fn list_error(self, error: &ListError) -> String {
        format!("{}: {}", path(&error.path), self.import_error(&error.cause))
    }

    pub fn import_error(self, error: &import::Error) -> String {
        use import::Error;
        match error {
            Error::Io(error) => self.io_error(error),
            Error::Folder => self.list_is_folder(),
            Error::Empty => self.list_is_empty(),
            Error::OnlyHeader => self.list_has_only_header(),
            Error::TooLarge => self.list_too_large(import::MAX_BYTES >> 20),
            Error::TooManyRows => self.list_too_long(import::MAX_ROWS),
            Error::Document(kind) => self.list_is_document(kind),
            Error::NotText => self.list_is_not_text(),
            Error::Damaged(cause) => self.list_is_damaged(cause),
            Error::Json { line, column } => self.list_bad_json(line, column),
            Error::WrongEncoding(name) => self.list_wrong_encoding(name),
            Error::KoreanLost => self.list_korean_lost(),
            Error::NoMeanings => self.list_has_no_meanings(),
            Error::NoSuchColumn { columns } => self.list_no_such_column(columns),
            Error::NoSuchSheet { sheets } => self.list_no_such_sheet(sheets),
            Error::FarCell => self.list_far_cell(),
        }
    }

    pub fn skip_reason(self, reason: Reason) -> String {
        match reason {
            Reason::Title => self.skipped_title(),
            Reason::Heading => self.skipped_heading(),
            Reason::Comment => self.skipped_comment(),
            Reason::Example => self.skipped_example(),
            Reason::NoMeaning => self.skipped_no_meaning(),
            Reason::NoTerm => self.skipped_no_term(),
            Reason::TooLong => self.skipped_too_long(import::MAX_TERM_LETTERS),
            Reason::Undecodable => self.skipped_undecodable(),
        }
    }

    /// How a list was read, a line for each choice.
    pub fn account(self, account: &Account) -> Vec<String> {
        let among = |name: &String| match &account.sheets[..] {
            [] | [_] => name.clone(),
            sheets => self.sheet_among(name, sheets.join(", ")),
        };
        let used = account.roles.iter().enumerate().filter(|(_, role)| **role != Role::Unused);
        let column = |(column, &given): (usize, &Role)| match account
            .names
            .get(column)
            .filter(|name| !name.is_empty())
        {
            Some(name) => format!("{} {} ({name})", self.role(given), column + 1),
            None => format!("{} {}", self.role(given), column + 1),
        };
        let choices = [
            (self.encoding(), account.encoding.map(str::to_owned)),
            (self.kind(), account.format.map(str::to_owned)),
            (self.sheet(), account.sheet.as_ref().map(among)),
            (self.separator_label(), account.separator.as_ref().map(|separator| self.separator(separator))),
            (self.between_cards(), account.card_mark.as_ref().map(|mark| format!("{mark:?}"))),
            (
                self.columns(),
                Some(used.map(column).collect::<Vec<_>>().join(", ")).filter(|roles| !roles.is_empty()),
            ),
        ];
        choices.into_iter().filter_map(|(label, value)| Some(format!("{label}: {}", value?))).collect()
    }

    pub fn role(self, role: Role) -> String {
        match role {
            Role::Term => self.role_term(),
            Role::Meaning => self.role_meaning(),
            Role::More => self.role_more(),
            Role::Unit => self.role_unit(),
            Role::Reading => self.role_reading(),
            Role::Example => self.role_example(),
            Role::Translation => self.role_translation(),
            Role::Synonyms => self.role_synonyms(),
            Role::Unused => self.role_unused(),
        }
    }

    pub fn separator(self, separator: &Separator) -> String {
        match (separator, separator.mark()) {
            (Separator::Tight(mark), _) => self.separator_tight(mark),
            (_, Some("\t")) => self.separator_tab(),
            (_, Some(",")) => self.separator_comma(),
            (_, Some(";")) => self.separator_semicolon(),
            (_, Some(" " | "  ")) => self.separator_spaces(),
            (_, Some(mark)) => format!("\"{}\"", clean(mark)),
            (Separator::Lines, _) => self.separator_lines(),
            (Separator::Blocks, _) => self.separator_blocks(),
            (Separator::Headings, _) => self.separator_headings(),
            (Separator::Bold, _) => self.separator_bold(),
            (Separator::Outline, _) => self.separator_outline(),
            (Separator::Labels, _) => self.separator_labels(),
            _ => self.separator_script(),
        }
    }

    pub fn doubt(self, doubt: &Doubt) -> String {
        match doubt {
            Doubt::OtherSeparator(other) => self.doubt_separator(self.separator(other)),
            Doubt::OtherColumns { term, meaning } => self.doubt_columns(term + 1, meaning + 1),
            Doubt::Encoding(name) => self.doubt_encoding(name),
            Doubt::OddColumn(column) => self.doubt_odd_column(column + 1),
            Doubt::UnusedColumns(columns) => {
                let numbers: Vec<String> = columns.iter().map(|column| (column + 1).to_string()).collect();
                self.doubt_unused(numbers.join(", "))
            }
            Doubt::Markup { rows, first } => self.doubt_markup(rows, first),
            Doubt::Quote(line) => self.doubt_quote(line),
            Doubt::NoSuchLanguage(tag) => self.doubt_language(self.name_of(tag)),
            Doubt::PoorFit => self.doubt_fit(),
            Doubt::RowsLeftOut { lost, kept, first } => self.doubt_rows(lost, lost + kept, first),
            Doubt::OtherSheets => self.doubt_sheets(),
            Doubt::Joined { lines, first } => self.doubt_joined(lines, first),
            Doubt::Turned { rows, first } => self.doubt_turned(rows, first),
            Doubt::NotForThisFile(flag) => self.doubt_flag(match flag {
                Flag::Encoding => "--encoding",
                Flag::Separator => "--separator",
                Flag::Sheet => "--sheet",
                Flag::NoHeader => "--no-header",
            }),
        }
    }

    pub fn unit(self, unit: &Unit) -> String {
        if unit.name.is_empty() { self.no_unit() } else { unit.name.clone() }
    }

    pub fn unit_error(self, wanted: &str, units: &[Unit]) -> String {
        let describe = |one: &Unit| match one.number {
            Some(number) => format!("{number} ({})", self.unit(one)),
            None => self.unit(one),
        };
        let known = match units {
            [first, _, _, _, _, _, .., last] => format!("{} … {}", describe(first), describe(last)),
            few => few.iter().map(describe).collect::<Vec<_>>().join(", "),
        };
        self.no_such_unit(clean(wanted), known)
    }
}

messages! {
    encoding() "Encoding" "인코딩";
    kind() "Format" "형식";
    sheet() "Sheet" "시트";
    sheet_among(name, all) "{name} (of {all}; --sheet picks another)" "{name} (전체: {all}. 다른 시트는 --sheet로 고릅니다)";
    separator_label() "Separator" "구분자";
    separator_tab() "tab" "탭";
    separator_comma() "comma" "쉼표";
    separator_semicolon() "semicolon" "세미콜론";
    separator_spaces() "spaces" "공백";
    separator_lines() "alternating lines" "한 줄씩 번갈아";
    columns() "Columns" "열";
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
    list_has_only_header() "the file names its columns, but holds no words: add them below the header, or give --no-header if that row is a word" "열 이름만 있고 단어가 없습니다. 그 아래에 단어를 적거나, 그 행이 단어라면 --no-header를 쓰세요";
    list_too_large(limit) "the file, packed or unpacked, is over the limit of {limit} MB: split it, or export it without media" "파일 크기(압축을 푼 크기 포함)가 한도인 {limit} MB를 넘습니다. 파일을 나누거나 미디어를 빼고 내보내세요";
    list_too_long(limit) "the file is over the limit of {limit} rows: split it" "행 수가 한도인 {limit}개를 넘습니다. 파일을 나누세요";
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
    list_is_document(kind) "{kind} documents cannot be read: copy the words, and paste them on the shelf or into a text file" "{kind} 문서는 읽을 수 없습니다. 단어를 복사해서 책장이나 메모장에 붙여 넣으세요";
    between_cards() "Between cards" "카드 구분자";
    separator_tight(mark) "\"{mark}\" with no space after it" "뒤에 공백이 없는 \"{mark}\"";
    separator_blocks() "blank lines" "빈 줄";
    separator_headings() "headings" "제목 줄";
    separator_bold() "bold terms" "굵은 글씨";
    separator_outline() "lines that are set in" "들여 쓴 줄";
    separator_labels() "the names of the fields" "항목 이름";
    separator_script() "the change of script" "문자가 바뀌는 곳";
    role_term() "term" "단어";
    role_meaning() "meaning" "뜻";
    role_more() "more meaning" "다른 뜻";
    role_unit() "unit" "단원";
    role_reading() "reading" "발음";
    role_example() "example" "예문";
    role_synonyms() "synonyms" "유의어";
    role_translation() "translation" "예문 해석";
    role_unused() "unused" "안 씀";
    doubt_separator(other) "Another separator fits almost as well: {other}. --separator chooses one." "다른 구분자({other})로도 읽을 수 있습니다. --separator로 고르세요.";
    doubt_columns(term, meaning) "The term and the meaning could also be columns {term} and {meaning}. --columns chooses them." "단어와 뜻이 {term}열과 {meaning}열일 수도 있습니다. --columns로 고르세요.";
    doubt_encoding(name) "The text was read as {name}. If letters look wrong, save it as UTF-8, or name its encoding with --encoding." "{name} 인코딩으로 읽었습니다. 글자가 깨져 보이면 UTF-8로 저장하거나 --encoding으로 인코딩을 지정하세요.";
    doubt_odd_column(column) "Column {column} does not look like terms or meanings. Check the words; --columns chooses others." "{column}열은 단어나 뜻이 아닌 것 같습니다. 단어를 확인하고, 다른 열은 --columns로 고르세요.";
    doubt_unused(columns) "Words in these columns were not read: {columns}. --columns chooses the term and the meaning." "다음 열의 내용은 읽지 않았습니다: {columns}. 단어와 뜻은 --columns로 고르세요.";
    doubt_markup(rows, first) "Markup is left in the word at line {first} (rows like it: {rows}). If it is no part of the word, remove it from the file." "{first}번째 줄의 단어에 서식 기호가 남아 있습니다(모두 {rows}행). 단어의 일부가 아니면 파일에서 지우세요.";
    doubt_quote(line) "The quotation marks at line {line} make one field of several rows. If they are stray, remove them." "{line}번째 줄의 따옴표 때문에 여러 행이 한 칸이 되었습니다. 잘못 들어간 따옴표라면 지우세요.";
    doubt_fit() "Many words look wrongly cut. Check them, and try --separator or --columns." "잘못 나뉜 것 같은 단어가 많습니다. 확인해 보고 --separator나 --columns를 써 보세요.";
    doubt_rows(lost, all, first) "{lost} of {all} rows gave no word, the first at line {first}." "{all}행 중 {lost}행에서 단어를 찾지 못했습니다(처음은 {first}번째 줄).";
    doubt_sheets() "Other sheets hold words too. --sheet all reads each as a unit." "다른 시트에도 단어가 있습니다. --sheet all로 시트마다 한 단원으로 읽을 수 있습니다.";
    doubt_joined(lines, first) "{lines} lines with no term were added to the meaning above, the first at line {first}." "단어가 없는 {lines}줄을 바로 위의 뜻에 이어 붙였습니다(처음은 {first}번째 줄).";
    doubt_turned(rows, first) "Term and meaning seem to have changed places at line {first} (rows like it: {rows})." "{first}번째 줄은 단어와 뜻의 자리가 바뀐 것 같습니다(모두 {rows}행).";
    doubt_flag(flag) "{flag} does not apply to this file, and was ignored." "{flag} 옵션은 이 파일에 해당하지 않아 무시했습니다.";
    list_warning(name, doubt) "warning: {name}: {doubt}" "경고: {name}: {doubt}";
    no_unit() "(no unit)" "(단원 없음)";
    no_such_unit(wanted, known) "there is no unit \"{wanted}\": the list has {known}" "\"{wanted}\" 단원이 없습니다. 이 단어장의 단원: {known}";
}
