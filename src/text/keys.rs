//! What the keys do, for the key bar and the help.

use super::messages::messages;

messages! {
    key_arrows() "Arrows" "방향키";
    key_help() "help" "도움말";
    key_quit() "quit" "끝내기";
    key_quit_or_suspend() "quit, suspend" "끝내기, 멈추기";
    key_back() "back" "뒤로";
    key_menu() "menu" "첫 화면";
    key_close() "close" "닫기";
    key_scroll() "scroll" "스크롤";
    key_move() "move" "이동";
    key_choose() "choose" "고르기";
    key_change() "change" "바꾸기";
    key_play() "play" "시작";
    key_open_file() "open" "열기";
    key_discard() "discard" "지우기";
    key_export() "export as CSV" "CSV로 내보내기";
    key_call() "call" "부르기";
    key_this_cell() "this cell" "이 칸";
    key_not_here() "not on my board" "내 판에 없음";
    key_hint() "hint" "힌트";
    key_overrule() "I was right" "정답 처리";
    key_caret() "move the caret" "글자 커서 이동";
    key_computers_board() "computer's board" "컴퓨터 판";
    key_play_again() "play again" "한 판 더";
    key_review() "review" "복기";
    key_misses() "missed words" "틀린 단어";
    key_open() "open/chord" "열기";
    key_flag() "flag" "깃발";
    key_chances() "chances" "확률";
    key_pause() "pause" "일시 정지";
    key_resume() "resume" "계속";
    key_next_hidden() "next hidden" "다음 칸";
    key_watch() "solver plays" "자동 풀이에 맡기기";
    key_take_over() "take over" "직접 하기";
    key_speed() "speed" "속도";
    key_undo() "undo" "무르기";
    key_new_board() "new board" "새 판";
    key_same_board() "same board" "같은 판";
    key_share() "share" "공유";
    key_times() "times" "기록";
    key_edge() "jump to an edge" "가장자리로 이동";
    key_stride() "five squares" "다섯 칸 이동";
    key_save_board() "save the board" "판 저장";
    key_save_position() "save the position" "현재 상태 저장";
    key_other_board() "other boards" "다른 판";
    key_next() "next" "다음";
    key_check() "check a card" "카드 확인";
    key_term_first() "term first" "단어 먼저";
    key_meaning_first() "meaning first" "뜻 먼저";
    key_history() "history" "부른 단어";
}
