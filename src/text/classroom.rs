//! Printed cards, and their caller.

use super::language::messages;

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
}
