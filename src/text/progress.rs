//! How well a list is known.

use super::messages::messages;

messages! {
    stage_new() "New" "새 단어";
    stage_learning() "Learning" "익히는 중";
    stage_known() "Known" "아는 단어";
    stage_due() "Due" "복습";
    answers_by_day(streak) "Answers by day · days in a row: {streak}" "날짜별 답한 수 · {streak}일 연속";
    hardest_words() "Hardest words" "어려운 단어";
    missed_of(misses, answers) "missed {misses} of {answers}" "{answers}번 중 {misses}번 틀림";
    no_misses_yet() "None yet. The words that you miss gather here." "아직 없습니다. 틀린 단어가 여기에 모입니다.";
    about_progress_screen() "New words have had no typed answer. Due words are in today's study. Known words have been right after a rest of a week or more; the others are being learnt. A unit's bar is solid for known words, and shaded for those being learnt." "새 단어는 아직 직접 입력해 본 적이 없는 단어입니다. 복습할 단어는 오늘의 학습에 나옵니다. 일주일 이상 쉬고도 맞힌 단어는 아는 단어, 나머지는 익히는 중입니다. 단원 막대에서 진한 부분은 아는 단어, 옅은 부분은 익히는 중인 단어입니다.";
    key_next_list() "next list" "다음 단어장";
}
