//! Printed cards, and their caller.

use super::messages::messages;
use crate::bingo::cards::CardSet;
use crate::language::Language;
use crate::session::caller::Reply;
use crate::store::PrintedSet;
use crate::vocabulary::clean;

impl Language {
    /// Why a card was not checked, if that is the reply.
    pub fn card_refusal(self, reply: Reply) -> Option<String> {
        match reply {
            Reply::NoCards => Some(self.no_cards_to_check()),
            Reply::NoSuchCard { cards } => Some(self.no_such_card(cards)),
            Reply::Taken | Reply::AllCalled => None,
        }
    }

    /// `None` if the cards have all the `words` of their list.
    pub fn left_off_cards(self, set: &CardSet, words: usize) -> Option<String> {
        let used = set.words_on_cards();
        (used < words).then(|| self.cards_leave_words_off(used, words))
    }

    pub fn printed_set(self, set: &PrintedSet) -> String {
        let list = format!("{} {}", self.source(&set.source), clean(&set.units));
        self.set_line(clean(&set.code), set.day, list.trim_end(), set.size)
    }
}

messages! {
    plain_caller_commands() "Enter calls the next word. A card's number checks that card." "Enter를 누르면 다음 단어를 부르고, 카드 번호를 입력하면 그 카드를 확인합니다.";
    cards_written(path, command) "Open {path} in a browser and print it. To call the words:\n{command}" "브라우저에서 {path} 파일을 열어 인쇄하세요. 단어를 부르려면:\n{command}";
    card_number(number) "Card {number}" "{number}번 카드";
    card_name() "Name: ____________________" "이름: ____________________";
    card_lines(number, lines) "Card {number}, finished lines: {lines}" "{number}번 카드: {lines}줄 완성";
    no_such_card(most) "There is no such card: enter a number from 1 to {most}." "그런 카드는 없습니다. 1부터 {most}까지의 번호를 입력하세요.";
    all_called() "Every word has been called." "모든 단어를 불렀습니다.";
    callers_list() "Caller's list" "진행자용 단어 목록";
    callers_advice() "Call the words in this order, or let this command call them and check the cards:" "이 순서대로 부르세요. 아래 명령을 실행하면 화면으로 단어를 부르고 카드도 확인할 수 있습니다:";
    caller_title(called, all) "Bingo caller  {called} / {all}" "빙고 진행  {called} / {all}";
    caller_begin() "Press Enter to call the first word." "Enter를 누르면 첫 단어를 부릅니다.";
    card_to_check() "Card to check: " "확인할 카드 번호: ";
    history() "Words called" "부른 단어";
    about_caller_screen() "Enter shows one side of the next word, and then the other. When someone shouts Bingo, type the number of their card and press Enter." "Enter를 누르면 다음 단어의 한쪽이, 한 번 더 누르면 나머지가 보입니다. 누군가 빙고를 외치면 카드 번호를 입력하고 Enter를 누르세요.";
    set_code(code) "Set {code}" "세트 {code}";
    set_line(code, day, list, size) "{code} · {day} · {size}×{size} · {list}" "{code} · {day} · {size}×{size} · {list}";
    which_cards() "Which cards does the class have? Each card shows the code of its set." "어느 카드로 진행할까요? 카드마다 세트 코드가 적혀 있습니다.";
    call_without_cards() "None of these: call words, and check no cards" "카드 확인 없이 단어만 부르기";
    no_cards_to_check() "These words are not those of any printed cards, so no card can be checked. Start the caller with the command on the cards' last page." "인쇄한 카드의 단어가 아니어서 카드를 확인할 수 없습니다. 카드 마지막 쪽에 적힌 명령으로 다시 시작하세요.";
    calling_set(set) "Calling the cards of set {set}." "세트 {set}의 카드로 진행합니다.";
    list_has_changed() "The list has changed since these cards were made, so their words are called as they were then." "카드를 만든 뒤에 단어장이 바뀌었으므로, 카드를 만들 때의 단어로 진행합니다.";
    unknown_set(code) "the cards of set {code} were not made here, and this list and seed give other cards: use the list as it was, or make the cards again" "세트 {code}의 카드는 여기서 만든 것이 아니고, 지금의 단어장과 시드로는 다른 카드가 나옵니다. 그때의 단어장을 쓰거나 카드를 다시 만드세요";
    page_written(path) "Open {path} in a browser and print it." "브라우저에서 {path} 파일을 열어 인쇄하세요.";
    name_and_score(count) "Name: ______________ &emsp; Score: _____ / {count}" "이름: ______________ &emsp; 점수: _____ / {count}";
    answer_key(title) "Key: {title}" "정답: {title}";
    for_a_class() "For a class" "수업";
    make_sheet(words) "Make a test sheet of {words} words" "{words}문제 시험지 만들기";
    make_cards(size) "Make Bingo cards, {size}×{size}" "{size}×{size} 빙고 카드 만들기";
    how_many_cards() "How many cards?" "카드 수";
    explain_card_count(most, usual) "From 1 to {most}. Leave it empty for {usual}." "1장부터 {most}장까지. 비워 두면 {usual}장입니다.";
    page_title() "Title" "제목";
    explain_title(usual) "Leave it empty for: {usual}" "비워 두면: {usual}";
    key_needs_its_own_file() "--key and --output name the same file: give the key another" "--key와 --output이 같은 파일입니다. 정답은 다른 파일에 저장하세요";
    key_written(path) "The key is in {path}." "정답은 {path} 파일에 있습니다.";
    cards_leave_words_off(used, words) "The cards have {used} of the {words} words. For the rest, choose fewer units, or give `bingo cards` a larger --pool or --count." "카드에는 {words}단어 중 {used}단어만 들어갔습니다. 나머지도 넣으려면 단원을 줄이거나 `bingo cards`의 --pool이나 --count를 늘리세요.";
    call_set(set) "Call {set}" "빙고 진행: {set}";
}
