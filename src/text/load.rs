//! How large a day of study is.

use super::messages::messages;
use crate::language::Language;
use crate::study::Load;

impl Language {
    pub fn load(self, Load { due, new, minutes, .. }: Load) -> String {
        if due + new == 0 { self.done_for_today() } else { self.due_new_and_minutes(due, new, minutes) }
    }

    /// `None` for an ordinary day.
    pub fn load_warning(self, load: Load) -> Option<String> {
        match load.waiting {
            _ if load.is_swollen => Some(self.test_needs(load.new, load.due, load.minutes)),
            0 => None,
            waiting if load.days_to_catch_up == 1 => Some(self.waiting_until_tomorrow(waiting)),
            waiting => Some(self.waiting_for_days(waiting, load.days_to_catch_up)),
        }
    }

    pub fn plain_plan(self, load: Load) -> String {
        let time = (load.minutes > 0).then(|| self.takes_about(load.minutes));
        let parts = [Some(self.plan(load.due, load.new)), time, self.load_warning(load)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

messages! {
    plan(due, new) "Today: {due} due, {new} new." "오늘 복습할 단어는 {due}개, 새 단어는 {new}개입니다.";
    due_and_new(due, new) "{due} due · {new} new" "복습 {due} · 새 단어 {new}";
    done_for_today() "all done" "완료";
    due_new_and_minutes(due, new, minutes) "{due} due · {new} new · {minutes} min" "복습 {due} · 새 단어 {new} · {minutes}분";
    takes_about(minutes) "About {minutes} min." "약 {minutes}분 걸립니다.";
    test_needs(new, due, minutes) "To be ready for the test, today has {new} new words and {due} reviews: about {minutes} minutes." "시험에 맞추려면 오늘 새 단어 {new}개와 복습 {due}개를 해야 합니다. 약 {minutes}분 걸립니다.";
    waiting_until_tomorrow(words) "{words} more are due, and can wait until tomorrow. New words wait with them." "복습할 단어 {words}개는 내일로 미룹니다. 그때까지 새 단어는 쉽니다.";
    waiting_for_days(words, days) "{words} more are due. They are spread over about {days} more days, and new words wait until then." "복습할 단어 {words}개가 더 있습니다. 앞으로 약 {days}일에 나누어 복습하고, 그때까지 새 단어는 쉽니다.";
    still_waiting(words) "{words} more reviews are left for the coming days" "남은 복습 {words}개는 며칠에 나누어 합니다";
    long_day() "A long day" "오늘은 분량이 많아요";
    catching_up() "Catching up" "밀린 복습";
    explain_long_day() "You can stop at any time, and go on later. With o, today is an ordinary day, and fewer words may be ready in time." "언제든 멈췄다가 이어서 할 수 있습니다. o를 누르면 오늘은 평소만큼만 합니다. 그러면 시험까지 다 익히지 못할 수 있습니다.";
    key_begin() "begin" "시작";
    key_lighten() "an ordinary day" "평소만큼만";
    key_more_reviews() "more reviews" "복습 더";
}
