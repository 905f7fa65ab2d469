//! The shelf, and the screens that it leads to.

use super::messages::messages;
use crate::import::Doubt;
use crate::language::Language;
use crate::session::Remarks;
use crate::session::shelf::OpenList;
use crate::study::Sides;
use crate::vocabulary::{Direction, Entry};

/// Empty if it has none.
pub(crate) fn synonyms(entry: &Entry) -> String {
    if entry.synonyms.is_empty() { String::new() } else { format!("= {}", entry.synonyms) }
}

/// What follows a word's meaning.
pub(crate) fn extras(entry: &Entry) -> String {
    let synonyms = synonyms(entry);
    let extras =
        [&entry.reading, &synonyms, entry.unit.as_deref().unwrap_or(""), &entry.example, &entry.translation];
    extras.into_iter().filter(|extra| !extra.is_empty()).map(|extra| format!(" · {extra}")).collect()
}

impl Language {
    pub fn shelf_warning(self, list: &OpenList) -> Option<String> {
        self.gone_or_doubt(list, list.reading.doubts.first())
    }

    /// It stands there day after day, so it is only for what may make most of the words wrong.
    pub fn main_page_warning(self, list: &OpenList) -> Option<String> {
        self.gone_or_doubt(list, list.grave_doubt())
    }

    pub fn lost_units(self, list: &OpenList) -> Option<String> {
        let lost = list.lost_units();
        (!lost.is_empty()).then(|| self.units_are_gone(self.source(&list.source), lost.join(", ")))
    }

    fn gone_or_doubt(self, list: &OpenList, doubt: Option<&Doubt>) -> Option<String> {
        let gone = list.problem.as_ref().map(|error| self.words_kept(self.list_error(error)));
        self.lost_units(list).or(gone).or_else(|| doubt.map(|doubt| self.doubt(doubt)))
    }

    /// A line for each kind that the word has.
    pub fn remarks(self, remarks: &Remarks) -> Vec<String> {
        let wordings: Vec<&str> = remarks.wordings.iter().map(|(_, text)| text.as_str()).collect();
        let note = (!remarks.note.is_empty()).then(|| self.your_note(&remarks.note));
        note.into_iter().chain((!wordings.is_empty()).then(|| self.also_right(wordings.join(", ")))).collect()
    }

    pub fn sides(self, sides: Sides) -> String {
        match sides {
            Sides::One(Direction::Forward) => self.typing_terms(),
            Sides::One(Direction::Swapped) => self.typing_meanings(),
            Sides::Both => self.typing_both(),
        }
    }

    pub fn list_summary(self, list: &OpenList) -> String {
        let all = self.word_count(list.reading.words.terms().entries.len());
        let all = match list.reading.losses().count() {
            0 => all,
            lost => self.and_skipped(all, lost),
        };
        let direction = self.sides(list.settings.sides());
        let direction = if list.settings.is_sieved { self.asked_first(direction) } else { direction };
        let line = self.list_line(all, list.ticked().entries(Direction::Forward).len(), direction);
        format!("{line} {}", list.settings.until.map(|day| self.test_on(day)).unwrap_or_default())
    }
}

messages! {
    units_are_gone(list, units) "{list} no longer has these ticked units: {units}. Tick others on the shelf." "{list}에서 선택한 단원이 없어졌습니다: {units}. 책장에서 다시 선택하세요.";
    shelf() "Shelf" "책장";
    shelf_tagline() "Tick the units to study" "공부할 단원을 고르세요";
    lists() "Lists" "단어장";
    units() "Units" "단원";
    add_file() "Add a file" "파일 추가";
    paste_text() "Paste text" "붙여넣기로 추가";
    explain_add_file() "Enter picks a file: text, CSV, Excel, Word, Hangul, JSON or an Anki deck. You see how it is read before it goes on the shelf.\n\nTo start at once, choose a built-in list below." "Enter를 눌러 파일을 고르세요. 텍스트, CSV, 엑셀, 워드, 한글, JSON, Anki 덱을 읽을 수 있고, 책장에 넣기 전에 어떻게 읽었는지 먼저 보여 줍니다.\n\n바로 시작하려면 아래의 기본 단어장을 고르세요.";
    explain_paste() "Copy the words from a PDF, a web page or Quizlet, and paste them here." "PDF나 웹 페이지, Quizlet에서 단어를 복사해 여기에 붙여 넣으세요.";
    paste_now() "Paste now, or type a word a line, as in apple = 사과." "지금 붙여 넣거나, apple = 사과처럼 한 줄에 한 단어씩 입력하세요.";
    words_kept(problem) "{problem}. Its words and your progress are kept." "{problem}. 단어와 학습 기록은 그대로 남아 있습니다.";
    list_line(all, ticked, direction) "{all}; {ticked} ticked. {direction}\nThe bars show the words that you know (█) and those that you are learning (▒)." "{all} 중 {ticked}개 선택. {direction}\n막대는 아는 단어(█)와 익히는 중인 단어(▒)를 나타냅니다.";
    typing_terms() "You type the terms." "뜻을 보고 단어를 입력합니다.";
    typing_meanings() "You type the meanings." "단어를 보고 뜻을 입력합니다.";
    typing_both() "You type both sides." "단어와 뜻을 모두 입력합니다.";
    due_count(words) "{words} due" "복습 {words}";
    press_again_to_remove() "Press Del again to take this list and your changes to it off the shelf. The file and your progress stay." "Del을 한 번 더 누르면 이 단어장과 고친 내용을 책장에서 뺍니다. 파일과 학습 기록은 남습니다.";
    about_shelf() "Right goes to a list's units, and Space ticks one. The ticked units of all lists are the ones that you study. A file that you edit elsewhere is read again by itself. Press k if you know some of the words already." "오른쪽 방향키로 단원 목록에 들어가 Space로 단원을 고릅니다. 모든 단어장에서 고른 단원을 함께 공부합니다. 파일을 다른 곳에서 고치면 자동으로 다시 읽습니다. 이미 아는 단어가 있으면 k를 누르세요.";
    how_it_is_read() "How it is read" "이렇게 읽었습니다";
    about_reading() "The top shows the cells of the file, and the bottom the words that they give. If a column has the wrong role, move to it and change it. Your choices are remembered." "위에는 파일의 칸이, 아래에는 거기서 읽은 단어가 보입니다. 역할이 잘못된 열이 있으면 그 열로 옮겨 바꾸세요. 바꾼 내용은 기억해 둡니다.";
    about_words_screen() "Type to search. Your changes are kept on the shelf, and the file is never touched. A suspended word is not asked." "글자를 입력하면 검색합니다. 고친 내용은 책장에 저장되고 원본 파일은 바뀌지 않습니다. 제외한 단어는 묻지 않습니다.";
    explain_correct() "Edit the meaning, and press Enter." "뜻을 고치고 Enter를 누르세요.";
    add_word() "Add a word" "단어 추가";
    explain_add_word() "Type the term, = and its meaning." "단어, =, 뜻을 차례로 입력하세요.";
    word_form() "Put = between the term and its meaning, as in apple = 사과." "apple = 사과처럼 단어와 뜻 사이에 =를 넣으세요.";
    word_added(term) "Added: {term}" "추가했습니다: {term}";
    suspended() "suspended" "제외됨";
    key_use_list() "use" "사용";
    key_tick() "tick" "선택";
    key_tick_all() "all or none" "전체 선택/해제";
    key_words() "words" "단어 보기";
    key_reading() "how it is read" "읽는 방법";
    key_remove() "remove" "빼기";
    key_done() "done" "완료";
    key_new_line() "new line" "줄 바꿈";
    key_keep() "keep" "저장";
    key_column() "column" "열 고르기";
    key_role() "other role" "다른 역할";
    key_header() "header row" "머리글 행";
    key_separator() "separator" "구분자";
    key_sheet() "sheet" "시트";
    key_reset() "guess again" "처음대로";
    key_correct() "correct" "뜻 고치기";
    key_add() "add" "추가";
    key_suspend() "suspend" "제외";
    key_unsuspend() "bring back" "다시 포함";
    key_swap() "other side" "방향 바꾸기";
    key_test() "test" "시험 보기";
    key_test_day() "test day" "시험일";
    key_class() "class" "수업";
    tick_first() "Tick some units first, with Space." "먼저 Space로 단원을 고르세요.";
    test_day() "Day of the test" "시험 날짜";
    test_on(day) "Test on {day}." "시험일은 {day}입니다.";
    explain_test_day() "Give fri, 1/8 (month first), +4 or 2027-01-08. A - takes the test away." "금요일, 1/8, +4, 2027-01-08처럼 입력하세요. -를 입력하면 시험일을 지웁니다.";
    bad_test_day() "That is no day from today on. Give fri, 1/8 (month first), +4, 2027-01-08 or -." "오늘 이후의 날짜가 아닙니다. 금요일, 1/8, +4, 2027-01-08 또는 -를 입력하세요.";
    also_right(wordings) "You have also accepted: {wordings}" "정답으로 추가한 답: {wordings}";
    explain_remove_wording() "These answers are right because you said so. Enter removes one." "직접 정답으로 추가한 답입니다. Enter를 누르면 고른 답을 뺍니다.";
    wording_removed(wording) "\"{wording}\" is no longer accepted." "\"{wording}\"을(를) 정답에서 뺐습니다.";
    key_remove_wording() "remove an answer" "추가한 답 빼기";
    your_note(note) "Your note: {note}" "내 메모: {note}";
    explain_note() "A note of your own, shown when you miss this word. An empty line removes it." "이 단어를 틀렸을 때 보여 줄 메모입니다. 비워 두면 지웁니다.";
    key_note() "note" "메모";
    key_known_words() "known" "아는 단어";
    known_words() "Words that you know" "이미 아는 단어";
    offer_known_words() "Do you know some of these words already? Press k." "이미 아는 단어가 있나요? k를 눌러 보세요.";
    explain_known_words() "A word that you know rests for up to a month, and is then asked once to make sure." "아는 단어는 최대 한 달 쉰 뒤, 확인하려고 한 번 묻습니다.";
    start_sieving() "Ask each new word first, and show only those that I miss" "새 단어를 먼저 묻고, 모르는 것만 보여 주기";
    stop_sieving() "Show each new word before asking it" "새 단어를 먼저 보여 준 뒤에 묻기";
    mark_known(unit, words) "Mark the {words} new words of {unit} as known" "{unit}의 새 단어 {words}개를 아는 단어로 표시";
    marked_known(words) "{words} words are marked as known." "{words}개를 아는 단어로 표시했습니다.";
    asked_first(direction) "{direction} Asked first." "{direction} 먼저 묻기.";
}
