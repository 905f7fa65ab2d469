//! What only the page on a phone says. The rest of its words are the terminal's.

use super::messages::messages;
use crate::language::Language;
use crate::session::remote::Notice;
use crate::session::shelf::OpenList;
use crate::vocabulary::Direction;

impl Language {
    pub fn notice(self, notice: &Notice) -> String {
        match notice {
            Notice::StudiedElsewhere => self.outdated(),
            Notice::NoSuchChoice => self.tap_a_choice(),
            Notice::Undone => self.undone(),
            Notice::NoteKept(term) => self.note_kept(term),
            Notice::Suspended(term) => self.suspended_on_phone(term),
            Notice::Accepted(wording) => self.wording_accepted(wording),
        }
    }

    pub fn type_side(self, direction: Direction) -> String {
        if direction.is_swapped() { self.type_the_meaning() } else { self.type_the_word() }
    }

    /// The terminal says what is wrong, as its advice names paths and flags.
    pub fn list_warning_for_phone(self, list: &OpenList) -> Option<String> {
        let is_amiss = list.problem.is_some() || list.grave_doubt().is_some();
        self.lost_units(list)
            .or_else(|| is_amiss.then(|| self.check_list_at_computer(self.source(&list.source))))
    }
}

messages! {
    waiting_for_computer() "Waiting for the computer… Is it on, and on this network?" "컴퓨터를 기다리는 중… 컴퓨터가 켜져 있고 같은 네트워크에 있나요?";
    answer_is_waiting() "Waiting for the computer… Your answer is kept." "컴퓨터를 기다리는 중… 입력한 답은 보관해 두었어요.";
    needs_script() "This page needs JavaScript: turn it on for this address." "이 페이지에는 JavaScript가 필요합니다. 이 주소에서 허용해 주세요.";
    phone_has_no_voice() "This device has no voice for that language. Add one in its speech settings." "이 기기에는 그 언어의 음성이 없습니다. 기기의 음성 설정에서 추가하세요.";
    explain_welcome_on_phone() "The built-in lists are English with Korean meanings. Your own lists are added on the computer." "기본 단어장은 한국어 뜻이 달린 영어 단어입니다. 내 단어장은 컴퓨터에서 추가합니다.";
    lists_are_added_at_computer() "You study the ticked lists together. New lists are added on the computer." "고른 단어장을 함께 공부합니다. 새 단어장은 컴퓨터에서 추가합니다.";
    shelf_is_overridden() "You are studying the words that the computer was started with. Tick something to study the shelf in their place." "지금은 컴퓨터에서 실행할 때 지정한 단어를 공부합니다. 여기서 무엇이든 고르면 책장에서 고른 것을 공부합니다.";
    check_list_at_computer(list) "Something is amiss with {list}. The shelf on the computer says what." "{list}에 문제가 있습니다. 컴퓨터의 책장에서 확인하세요.";
    minutes() "Minutes" "예상 시간(분)";
    begin_study() "Start" "시작하기";
    study_more() "Study more" "더 공부하기";
    what_you_know() "What you know, and your hardest words" "익힌 단어와 어려운 단어";
    short_test() "Short test" "쪽지 시험";
    whole_test() "Full test" "전체 시험";
    unit_counts(known, learning, words) "{known} known · {learning} learning · {words} in all" "아는 단어 {known} · 익히는 중 {learning} · 전체 {words}";
    days_studied(studied, days, most) "You studied on {studied} of the last {days} days. Most answers in a day: {most}." "최근 {days}일 중 {studied}일 공부했습니다. 하루 최고 {most}문제.";
    sound() "sound" "소리";
    your_bingo_board() "Your board" "내 빙고 판";
    tap_another_cell() "or tap another cell" "다른 칸을 눌러도 돼요";
    type_the_word() "Type the word" "단어를 입력하세요";
    type_the_meaning() "Type the meaning" "뜻을 입력하세요";
    type_it_once() "Type it once to go on" "한 번 따라 쓰세요";
    tap_or_type() "Tap one, or type it" "보기를 누르거나 입력하세요";
    tap_a_choice() "Tap one of the choices." "보기 중 하나를 누르세요.";
    do_you_know_this() "A new word: do you know it?" "새 단어예요. 알고 있나요?";
    type_what_you_hear() "Type what you hear" "들리는 단어를 입력하세요";
    cannot_listen_now() "I can't listen now" "지금은 못 들어요";
    copy_differs_on_phone() "Not yet: copy it as it stands." "조금 달라요. 보이는 대로 입력하세요.";
    skip_copy() "I can't type it" "입력할 수 없어요";
    hard_advice_on_phone() "This one keeps slipping away. Add a note, or suspend it." "자꾸 틀리는 단어예요. 메모를 달거나 학습에서 제외할 수 있어요.";
    suspended_on_phone(term) "{term} is suspended. The shelf on the computer brings it back." "{term}을(를) 학습에서 뺐습니다. 컴퓨터의 책장에서 다시 넣을 수 있습니다.";
    offer_sieve_on_phone() "Know many of these? Be asked first, and see only the others." "아는 단어가 많나요? 먼저 묻고 모르는 것만 보여 줄게요.";
    explain_long_day_on_phone() "You can stop at any time, and go on later. With an ordinary day, fewer words may be ready in time." "언제든 멈췄다가 이어서 할 수 있습니다. 평소만큼만 하면 시험까지 다 익히지 못할 수 있습니다.";
    game_is_not_recorded() "This game could not be added to score.txt on the computer. Your answers are saved." "컴퓨터의 score.txt에 이 게임을 기록하지 못했습니다. 답은 저장되었습니다.";
}
