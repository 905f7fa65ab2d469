//! A class's lesson, on the projector and on a pupil's phone.

use super::messages::messages;
use crate::class::{Kind, Mistake};
use crate::language::Language;
use crate::session::class::{Heading, HouseRules, Leader, Seat, TeacherStage, TeacherView};
use crate::vocabulary::Direction;

impl Language {
    /// What is being played, and how far it has come.
    pub fn lesson_progress(self, heading: &Heading) -> String {
        match heading.kind {
            Kind::Test => self.test_of(heading.words),
            Kind::Bingo { size, goal } if heading.number == 0 => self.cards_and_goal(size, goal),
            Kind::Bingo { .. } => self.call_number(heading.number, heading.words),
        }
    }

    /// The label of the teacher's next step.
    pub fn next_step(self, view: &TeacherView) -> String {
        match view.stage {
            TeacherStage::Closed => self.key_open_room(),
            TeacherStage::Lobby(_) => self.key_begin_lesson(),
            TeacherStage::Calling(_) => self.key_call_for_them(),
            TeacherStage::Ask(_) => self.key_reveal(),
            TeacherStage::Reveal(..) if view.heading.number == view.heading.words => self.second_chance(),
            TeacherStage::Reveal(..) | TeacherStage::Marking(..) => self.key_next(),
            TeacherStage::SecondChance => self.key_results(),
            TeacherStage::Testing => self.key_collect(),
            TeacherStage::Over { .. } => self.key_another_game(),
        }
    }

    pub fn ask_for(self, direction: Direction) -> String {
        if direction.is_swapped() { self.ask_for_meanings() } else { self.ask_for_terms() }
    }

    pub fn answers_so_far(self, view: &TeacherView) -> String {
        match view.stage {
            TeacherStage::Ask(_) => self.have_answered(view.answered, view.pupils),
            _ => self.have_finished(view.answered, view.pupils),
        }
    }

    /// After a leader's name.
    pub fn leaders_standing(self, leader: &Leader) -> String {
        leader.place.map_or_else(|| self.line_count(leader.lines), |place| self.place(place))
    }

    /// One for all who stand alike.
    pub fn standings(self, leaders: &[Leader]) -> Vec<String> {
        let line = |group: &[Leader]| {
            let names: Vec<&str> = group.iter().map(|leader| leader.name.as_str()).collect();
            format!("[{}] {}", self.leaders_standing(&group[0]), names.join(", "))
        };
        leaders
            .chunk_by(|first, second| self.leaders_standing(first) == self.leaders_standing(second))
            .map(line)
            .collect()
    }

    pub fn place(self, place: usize) -> String {
        let ending = match (place % 10, place % 100) {
            (_, 11..=13) => "th",
            (1, _) => "st",
            (2, _) => "nd",
            (3, _) => "rd",
            _ => "th",
        };
        match self {
            Self::En => format!("{place}{ending}"),
            Self::Ko => format!("{place}등"),
        }
    }

    /// `None` unless somebody has just reached the goal.
    pub fn bingo_cheer(self, names: &[String]) -> Option<String> {
        (!names.is_empty()).then(|| self.bingo_for(names.join(", ")))
    }

    pub fn mistake_state(self, mistake: &Mistake) -> String {
        match mistake {
            Mistake { is_accepted: true, .. } => self.mistake_accepted(),
            Mistake { is_near: true, .. } => self.mistake_near(),
            _ => String::new(),
        }
    }

    pub fn seat_state(self, seat: &Seat) -> String {
        match seat {
            Seat { is_released: true, .. } => self.seat_released(),
            Seat { is_awaited: true, .. } => self.seat_awaited(),
            Seat { is_here: true, .. } => self.seat_here(),
            _ => self.seat_away(),
        }
    }

    pub fn time_for_call(self, seconds: Option<u32>) -> String {
        seconds.map_or_else(|| self.no_time_limit(), |seconds| self.seconds_each(seconds))
    }

    /// Those that are not the usual ones.
    pub fn house_rules(self, view: &TeacherView) -> Vec<String> {
        let of_test = HouseRules { is_locked: view.rules.is_locked, ..HouseRules::default() };
        let rules = if view.heading.kind == Kind::Test { of_test } else { view.rules };
        let all = [
            rules.is_locked.then(|| self.locked_mark()),
            rules.seconds.map(|seconds| self.seconds_each(seconds)),
            rules.is_in_turn.then(|| self.pupils_call()),
            rules.is_automatic.then(|| self.goes_on_alone()),
        ];
        all.into_iter().flatten().collect()
    }
}

messages! {
    test_of(words) "Test · words: {words}" "시험 · {words}문제";
    cards_and_goal(size, goal) "{size}×{size} · lines for Bingo: {goal}" "{size}×{size} · {goal}줄 빙고";
    call_number(number, all) "Call {number} / {all}" "{number} / {all}번째";
    have_answered(answered, pupils) "{answered} of {pupils} answered" "{pupils}명 중 {answered}명 답함";
    have_finished(answered, pupils) "{answered} of {pupils} finished" "{pupils}명 중 {answered}명 끝냄";
    waiting_for(names) "Waiting for {names}" "기다리는 중: {names}";
    had_it_right(right, answers) "{right} of {answers} right" "{answers}명 중 {right}명 정답";
    is_calling(name) "{name} picks the next word" "{name} 차례예요";
    bingo_for(names) "BINGO! {names}" "빙고! {names}";
    bingo_shout() "BINGO!" "빙고!";
    bingo_count(count) "Bingos: {count}" "빙고 {count}명";
    second_chance() "Second chance" "패자부활전";
    explain_second_chance() "Pick cells that you missed, and type their words again." "놓친 칸을 골라 다시 답해 보세요.";
    explain_class_test() "Answer each question on your phone. One try each, at your own pace." "휴대폰에서 한 문제씩 답하세요. 기회는 한 번이고, 속도는 상관없어요.";
    explain_marking() "Accept the answers that should count. It holds for all who gave them." "맞게 볼 답을 고르세요. 같은 답을 쓴 학생 모두에게 적용됩니다.";
    class_had_right(share) "The class had {share} right." "우리 반 정답률 {share}";
    words_to_go_over() "Words to go over" "다시 볼 단어";
    mistake_accepted() "accepted" "정답 인정";
    mistake_near() "close" "아까움";
    room_is_closed() "No lesson is going on. Pupils' links open their homework." "지금은 수업 중이 아닙니다. 학생들의 주소로는 숙제가 열립니다.";
    scan_to_join() "Scan to join, or open" "QR 코드를 스캔하거나 주소를 여세요";
    class_code() "Code" "코드";
    if_nobody_arrives() "Nobody arrives? Phones need the same Wi-Fi, and the firewall must let this program through. If the school's Wi-Fi keeps devices apart, put everybody on one hotspot." "아무도 못 들어오나요? 같은 와이파이인지, 방화벽이 이 프로그램을 허용하는지 확인하세요. 학교 와이파이가 기기끼리 막혀 있다면 모두 핫스팟 하나에 연결하세요.";
    lesson_is_plain_http() "Others on this network can listen in." "같은 네트워크에서 엿볼 수 있습니다.";
    other_addresses(addresses) "Other addresses: {addresses}" "다른 주소: {addresses}";
    lesson_is_on_loopback() "Only this computer can join. Press o to let phones on this network in, and to see the QR code." "지금은 이 컴퓨터에서만 들어올 수 있습니다. o를 누르면 같은 네트워크의 휴대폰이 접속할 수 있게 하고 QR 코드를 보여 줍니다.";
    no_room_for_class_code() "Enlarge the terminal to see the QR code. Pupils can open" "터미널을 키우면 QR 코드가 보입니다. 학생용 주소:";
    teachers_link() "The teacher's link" "선생님용 주소";
    explain_teachers_link() "It runs this class from a browser or from your phone. Keep it from the pupils: it opens all their records. If one has seen it, n replaces it." "브라우저나 휴대폰에서 이 반의 수업을 진행하는 주소입니다. 모든 학생의 기록이 열리므로 학생에게 보이지 마세요. 누가 봤다면 n을 눌러 바꾸세요.";
    press_again_off_projector() "This is not for pupils to see. Take the screen off the projector, and press that again." "학생에게 보이면 안 되는 화면입니다. 프로젝터에서 내린 뒤 한 번 더 누르세요.";
    about_lesson_screen() "Enter takes the next step: call a word, reveal it, call the next. After a reveal, a mistake's number accepts it for all who gave it. To play too, join on a phone with the code. Esc ends the lesson; an unfinished game goes on if you open the class again today." "Enter를 누르면 단어를 부르고, 정답을 공개하고, 다음 단어로 넘어갑니다. 정답 공개 뒤 오답의 번호를 누르면 같은 답을 모두 정답으로 인정합니다. 선생님도 휴대폰에서 코드로 들어와 함께할 수 있습니다. Esc는 수업을 끝내며, 못 끝낸 게임은 오늘 다시 열면 이어집니다.";
    press_again_to_end() "Press Esc again to end the lesson." "Esc를 한 번 더 누르면 수업을 끝냅니다.";
    key_open_room() "begin a lesson" "수업 시작";
    key_begin_lesson() "start" "시작";
    key_call_for_them() "call for them" "대신 부르기";
    key_reveal() "reveal" "정답 공개";
    key_results() "results" "결과 보기";
    key_collect() "end the test" "시험 끝내기";
    key_another_game() "new game" "새 게임";
    key_play_missed() "play the missed words" "틀린 단어로 다시";
    key_accept() "accept" "정답 인정";
    key_more_mistakes() "more answers" "다른 오답";
    key_hide_mistakes() "hide or show answers" "오답 가리기";
    key_lock() "lock" "방 잠그기";
    key_unlock() "unlock" "잠금 풀기";
    key_pupils() "pupils" "학생";
    key_options() "options" "설정";
    key_report() "report" "보고서";
    key_browser() "in a browser" "브라우저에서";
    key_end_lesson() "end the lesson" "수업 끝내기";
    lesson_options() "Options" "설정";
    locked_mark() "Locked" "잠김";
    lock_the_room() "No new pupil can join" "새 학생 못 들어오게 하기";
    time_for_a_call() "Time for a call" "한 단어에 주는 시간";
    seconds_each(seconds) "{seconds} s" "{seconds}초";
    ask_seconds(least, most) "Seconds, from {least} to {most}. Leave it empty for no limit." "{least}초부터 {most}초까지. 비워 두면 제한이 없습니다.";
    pupils_call() "Pupils call in turn" "학생이 돌아가며 부르기";
    goes_on_alone() "Go on when all have answered" "모두 답하면 저절로 넘어가기";
    card_size(size) "Cards of {size}×{size}" "{size}×{size} 카드";
    ask_for_terms() "Ask for the words" "단어 묻기";
    ask_for_meanings() "Ask for the meanings" "뜻 묻기";
    deal_new_game() "Deal a new game" "새 게임 시작";
    give_test(words) "Give a test of {words} words" "{words}문제 시험 보기";
    give_whole_test() "Give a test of all the words" "모든 단어로 시험 보기";
    leaves_this_lesson() "This ends the game or test that is going on. Its answers are kept." "진행 중인 게임이나 시험을 끝냅니다. 지금까지의 답은 남습니다.";
    new_lesson_ends_this() "A new game or test ends this one. Its answers are kept." "새 게임이나 시험을 시작하면 지금 것은 끝납니다. 지금까지의 답은 남습니다.";
    play_too() "Join as a player" "나도 함께하기";
    seat_here() "here" "참여 중";
    seat_awaited() "awaited" "기다리는 중";
    seat_away() "not here" "자리에 없음";
    seat_released() "waits for a new phone" "새 휴대폰 기다리는 중";
    skip_pupil() "Skip" "건너뛰기";
    rename_pupil() "Rename" "이름 바꾸기";
    release_seat() "Give the seat to a new phone" "새 휴대폰으로 옮기기";
    release_absent() "Let all who are not here join on a new phone" "자리에 없는 학생 모두 새 휴대폰 허용";
    remove_pupil() "Delete" "삭제";
    confirm_delete(what) "Delete {what}, with every answer and backup? It cannot be undone." "{what}의 답과 백업을 모두 지울까요? 되돌릴 수 없습니다.";
    explain_seats() "A seat that you give away goes to the next phone that joins under its name." "옮기기를 고른 자리는 다음에 그 이름으로 들어오는 휴대폰이 이어받습니다.";
    join_a_class() "Join the class" "수업에 들어가기";
    not_a_pupil() "Not a pupil?" "학생이 아닌가요?";
    your_name() "Your name" "이름";
    key_join() "Join" "들어가기";
    what_a_class_keeps() "Your name and your answers are kept on the teacher's computer." "이름과 답은 선생님 컴퓨터에 저장돼요.";
    you_are_in(name) "You're in, {name}!" "{name}, 들어왔어요!";
    wait_for_teacher() "It starts when the teacher is ready." "선생님이 시작하면 문제가 나와요.";
    nothing_yet() "There is no lesson now, and no homework yet. This page will have them." "지금은 수업도 숙제도 없어요. 생기면 이 화면에 나와요.";
    your_turn_to_call() "Your turn to call!" "내가 부를 차례!";
    tap_a_cell() "Tap a cell. Everybody gets that word." "칸을 하나 누르세요. 모두가 그 단어에 답해요.";
    answer_is_in() "Your answer is in" "답을 보냈어요";
    wait_for_reveal() "Wait for the teacher to reveal it." "정답 공개를 기다려 주세요.";
    you_have_finished() "You have finished" "다 했어요";
    wait_for_others() "Wait for the others." "친구들을 기다려 주세요.";
    you_gave_no_answer() "No answer" "답하지 않음";
    you_were_not_here() "This one is an extra second chance" "이 단어는 패자부활전에서 기회를 더 줘요";
    chances_left(left) "Second chance · {left} left" "패자부활전 · {left}번 남음";
    new_line() "A line!" "한 줄 완성!";
    lines_of_goal(lines, goal) "Lines: {lines} · goal {goal}" "{lines}줄 완성 · 목표 {goal}줄";
    well_played() "Well played!" "수고했어요!";
    your_score(right, words) "{right} of {words} right" "{words}개 중 {right}개 정답";
    keep_this_page() "Keep this page: it opens your own daily study after the lesson." "이 주소를 저장해 두세요. 수업이 끝나면 나만의 오늘 공부가 열려요.";
    go_to_homework() "Study on my own" "혼자 공부하기";
    answer_was_late() "That came after the question had closed, so it was not counted." "문제가 끝난 뒤에 도착해서 반영되지 않았어요.";
}
