//! A day of study, and a test.

use chrono::Datelike;

use super::messages::messages;
use crate::bingo::Side;
use crate::calendar::{Day, KOREAN_WEEKDAYS};
use crate::language::Language;
use crate::session::shelf::OpenList;
use crate::session::study::{Asked, Feedback, NextTest, Revealed, Summary};
use crate::speech;
use crate::study::Form;
use crate::study::Load;
use crate::study::question::Retry;
use crate::vocabulary::Entry;
use crate::vocabulary::grade::{Slip, Verdict};

pub(crate) fn whole_entry(entry: &Entry) -> String {
    let parts =
        [&format!("{} = {}", entry.term, entry.meaning), &entry.reading, &entry.example, &entry.translation];
    parts.into_iter().filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>().join(" · ")
}

/// The clue of a question on one line. Only a gap has a `sentence`.
pub(crate) fn whole_clue(sentence: &str, clue: &str) -> String {
    if sentence.is_empty() { clue.to_owned() } else { format!("{sentence} ({clue})") }
}

impl Language {
    /// Each list with its chosen units.
    pub fn course_name(self, lists: &[OpenList]) -> String {
        let name = |list: &OpenList| match list.settings.units.as_deref() {
            Some([first, .., last]) if list.settings.units.iter().flatten().count() > 3 => {
                format!("{} ({first} … {last})", self.source(&list.source))
            }
            Some(units @ [_, ..]) => format!("{} ({})", self.source(&list.source), units.join(", ")),
            _ => self.source(&list.source),
        };
        lists.iter().map(name).collect::<Vec<_>>().join(", ")
    }

    pub fn what_is_kept(self, lists: &[OpenList]) -> String {
        let test =
            lists.iter().find_map(|list| list.settings.until).map(|day| self.test_on(self.short_day(day)));
        self.explain_keep(self.course_name(lists), test.unwrap_or_default())
    }

    /// With its weekday, by which a mistyped date shows.
    pub fn short_day(self, day: Day) -> String {
        let date = day.date();
        let weekday = match self {
            Self::En => date.weekday().to_string(),
            Self::Ko => KOREAN_WEEKDAYS[date.weekday().num_days_from_monday() as usize].to_owned(),
        };
        self.day_with_weekday(date.month(), date.day(), weekday)
    }

    pub fn countdown(self, NextTest { day, days_left, readiness }: NextTest) -> String {
        let left = match days_left {
            0 => self.test_is_today(),
            1 => self.test_is_tomorrow(),
            days => self.test_is_in(days),
        };
        self.countdown_line(left, self.short_day(day), (readiness * 100.0).round())
    }

    pub fn question_title(self, question: &Asked) -> String {
        match question.by {
            _ if question.is_paired => self.which_of_the_two(),
            _ if question.is_in_sieve => self.do_you_know_it(),
            Some(Side::Player) => self.your_call(),
            Some(Side::Computer) => self.computers_call(),
            None => self.question(),
        }
    }

    pub fn retry(self, retry: Retry) -> String {
        match retry {
            Retry::Near(slip) => self.retry_near(self.slip(slip)),
            Retry::Synonym => self.retry_synonym(),
        }
    }

    fn slip(self, slip: Slip) -> String {
        match slip {
            Slip::Spelling => self.slip_spelling(),
            Slip::Ending => self.slip_ending(),
            Slip::Preposition => self.slip_preposition(),
            Slip::Figure => self.slip_figure(),
            Slip::Kana => self.slip_kana(),
            Slip::Tone => self.slip_tone(),
            Slip::Accent => self.slip_accent(),
            Slip::Article => self.slip_article(),
        }
    }

    pub fn verdict(self, feedback: &Feedback) -> String {
        match feedback.verdict {
            _ if feedback.is_meeting => self.verdict_new(),
            Verdict::Right if feedback.run >= 3 => self.right_in_a_row(feedback.run),
            Verdict::Right => self.verdict_right(),
            Verdict::Near => self.verdict_near(),
            Verdict::Wrong if feedback.is_hard && feedback.is_set_aside => self.verdict_hard_aside(),
            Verdict::Wrong if feedback.is_hard => self.verdict_hard(),
            Verdict::Wrong if feedback.is_set_aside => self.verdict_aside(),
            Verdict::Wrong => self.verdict_wrong(),
        }
    }

    pub fn plain_question(self, question: &Asked) -> String {
        let choices =
            question.choices.iter().zip(1..).map(|(choice, number)| format!("\n{number}. {choice}"));
        let clue = match question.form {
            Form::Listen => format!("{} {}", self.listen_in_lines(), question.clue),
            _ => whole_clue(&question.sentence, &question.clue),
        };
        format!("{}: {}{}", self.question_title(question), clue.trim_end(), choices.collect::<String>())
    }

    pub fn nothing_to_undo(self, is_test: bool) -> String {
        if is_test { self.no_undo_in_test() } else { self.no_undo_yet() }
    }

    pub fn plain_reveal(self, Revealed { entry, given, .. }: &Revealed) -> String {
        format!("{}\n{}{given}\n{}", whole_entry(entry), self.you_gave(), self.say_yes_or_no())
    }

    pub fn plain_feedback(self, feedback: &Feedback) -> String {
        let mut lines = vec![format!("{}: {}", self.verdict(feedback), whole_entry(&feedback.entry))];
        if !feedback.note.is_empty() {
            lines.push(self.your_note(&feedback.note));
        }
        if feedback.can_suspend {
            lines.push(self.plain_hard_advice());
        }
        if feedback.new_lines.player > 0 {
            lines.push(self.your_bingo());
        }
        lines.join("\n")
    }

    /// The lines of a day's end, or of a test's. The first is its headline.
    pub fn study_summary(self, summary: &Summary, is_test: bool) -> Vec<String> {
        let share = |right: usize, asked: usize| right * 100 / asked.max(1);
        let &Summary { asked, right, all_today, .. } = summary;
        if is_test {
            let with_claims = right + summary.claimed;
            let own = (summary.claimed > 0)
                .then(|| self.own_score(summary.claimed, with_claims, asked, share(with_claims, asked)));
            return [self.test_score(right, asked, share(right, asked))].into_iter().chain(own).collect();
        }
        let mut lines = vec![self.day_is_done()];
        if all_today.asked > 0 {
            lines.push(self.accuracy(
                all_today.right,
                all_today.asked,
                share(all_today.right, all_today.asked),
            ));
        }
        if summary.streak > 0 {
            lines.push(self.streak_of(summary.streak));
        }
        let Load { due, new, minutes, .. } = summary.tomorrow;
        lines.push(self.tomorrow(match minutes {
            0 => self.due_and_new(due, new),
            _ => self.due_new_and_minutes(due, new, minutes),
        }));
        lines.extend((summary.waiting > 0).then(|| self.still_waiting(summary.waiting)));
        lines.extend(summary.test.map(|test| self.readiness(test.day, (test.readiness * 100.0).round())));
        lines
    }

    /// What more there is to do at a day's end.
    pub fn key_more(self, summary: &Summary) -> String {
        match summary.waiting {
            1.. => self.key_more_reviews(),
            _ if summary.has_new_words => self.key_more_words(),
            _ => self.key_practise(),
        }
    }

    pub fn speech_error(self, error: &speech::Error) -> String {
        let program = crate::vocabulary::clean(&error.program);
        match &error.cause {
            Some(cause) => self.no_voice(program, self.io_error(cause)),
            None => self.voice_failed(program, self.name_of(&error.language)),
        }
    }
}

messages! {
    study() "Study" "학습";
    test() "Test" "시험";
    study_today() "Today" "오늘의 학습";
    streak_of(days) "{days}-day streak" "{days}일 연속";
    words_done(done, all) "{done} of {all} words" "{all}개 중 {done}개 완료";
    new_word(place, count) "New word {place} of {count}" "새 단어 {place}/{count}";
    meet_advice() "Read it aloud. You will be asked in a moment." "소리 내어 읽어 보세요. 잠시 뒤에 문제로 나옵니다.";
    your_call() "Your call" "내가 부를 차례";
    computers_call() "The computer calls" "컴퓨터가 부릅니다";
    question() "Question" "문제";
    listen_on_screen() "Type what you hear. F5 says it again." "들리는 단어를 입력하세요. F5를 누르면 다시 들려줍니다.";
    listen_in_lines() "Type what you hear; /say says it again." "들리는 단어를 입력하세요. 다시 들으려면 /say를 입력합니다.";
    type_term() "Word: " "단어: ";
    type_meaning() "Meaning: " "뜻: ";
    type_number() "Number: " "번호: ";
    first_letter(hint) "Hint: {hint}" "힌트: {hint}";
    retry_near(advice) "Almost! {advice} and try once more." "거의 맞았어요! {advice} 한 번 더 입력하세요.";
    slip_spelling() "Check the spelling" "철자를 살펴보고";
    slip_ending() "Check the ending" "어미를 살펴보고";
    slip_preposition() "Check the preposition" "전치사를 살펴보고";
    slip_figure() "Write the number as a word" "숫자를 단어로 바꿔";
    slip_kana() "Use the other kana" "히라가나와 가타카나를 바꿔";
    slip_tone() "Check the tones" "성조를 살펴보고";
    slip_accent() "Check the accents" "악센트 기호를 살펴보고";
    slip_article() "Check the article" "관사를 살펴보고";
    retry_synonym() "That fits too, but another word is wanted." "그것도 맞는 뜻이지만, 찾는 것은 다른 단어예요.";
    press_enter_again() "Press Enter again to answer with this." "이대로 답하려면 Enter를 한 번 더 누르세요.";
    how_to_give_up() "Type the answer, or ? if you do not know." "답을 입력하세요. 모르겠으면 ?를 입력하세요.";
    no_such_choice() "Give the number of one of the choices, or ? to give up." "보기의 번호를 입력하세요. 모르겠으면 ?를 입력하세요.";
    verdict_right() "Right" "정답";
    right_in_a_row(count) "Right, {count} in a row" "정답, {count}연속";
    verdict_near() "Close, but no point" "아깝지만 오답";
    verdict_wrong() "Missed" "오답";
    verdict_aside() "Missed: set aside until tomorrow" "오답: 이 단어는 내일 다시 만나요";
    you_gave() "You: " "내 답: ";
    your_bingo() "★ BINGO! ★" "★ 빙고! ★";
    computers_bingo() "The computer has a line" "컴퓨터가 한 줄 완성";
    you() "You" "나";
    lines_each(player, computer) "Lines: you {player}, the computer {computer}." "완성한 줄: 나 {player}, 컴퓨터 {computer}.";
    game_rules() "A right answer marks your board. A miss marks the computer's, and so do its own calls. More lines win." "맞히면 내 판에, 틀리면 컴퓨터 판에 표시됩니다. 컴퓨터가 부른 단어는 컴퓨터 판에도 표시됩니다. 줄을 더 많이 완성하면 이깁니다.";
    perfect_game() "A full board: you knew every word." "판을 가득 채웠어요. 모든 단어를 맞혔습니다.";
    wording_accepted(wording) "From now on, \"{wording}\" is right for that word." "이제부터 \"{wording}\"도 정답으로 인정합니다.";
    nothing_to_overrule() "Only a typed answer that was just marked wrong can be overruled." "방금 오답 처리된 입력만 정답으로 바꿀 수 있습니다.";
    day_is_done() "Today's words are done!" "오늘의 학습 끝!";
    accuracy(right, asked, share) "{right} of {asked} answers right ({share}%)" "{asked}문제 중 {right}문제 정답 ({share}%)";
    test_score(right, asked, share) "Score: {right} of {asked} ({share}%)" "{asked}문제 중 {right}문제 정답 ({share}점)";
    tomorrow(load) "Tomorrow: {load}" "내일: {load}";
    readiness(day, share) "Ready for {day}: {share}% with no more study" "{day} 시험 준비도: {share}% (여기서 멈출 경우)";
    nothing_to_study() "There are no words to study: tick a unit on the shelf, or give --words a list." "공부할 단어가 없습니다. 책장에서 단원을 고르거나 --words로 단어장을 지정하세요.";
    test_has_passed(day) "--until {day} has passed: give today or a later day" "--until {day}은(는) 지난 날짜입니다. 오늘 이후의 날짜를 적으세요";
    date_form() "give a date as YYYY-MM-DD or MONTH/DAY, a weekday such as fri, or days from today such as +4" "YYYY-MM-DD나 월/일, 금요일 같은 요일, 또는 +4 같은 남은 날수를 적으세요";
    plain_meet(entry) "New word: {entry}" "새 단어: {entry}";
    plain_study_commands() "After a new word press Enter, or ! if you know it. ? gives a question up, !! says that your last answer is right, and /undo takes it back." "새 단어 다음에는 Enter를, 아는 단어면 !를 입력하세요. 모르는 문제는 ?, 방금 쓴 답을 정답 처리하려면 !!, 되돌리려면 /undo를 입력합니다.";
    no_voice(program, cause) "Sound is off, as {program} could not speak: {cause}. Install it, or set BINGOSWEEPER_SPEAK to a command that reads a word from standard input." "{program}(으)로 발음을 들려줄 수 없어 소리를 껐습니다: {cause}. 프로그램을 설치하거나, 표준 입력으로 단어를 받는 명령을 BINGOSWEEPER_SPEAK에 지정하세요.";
    voice_failed(program, language) "Sound is off, as {program} could not speak {language}. Add a voice for it in the system's speech settings, or set BINGOSWEEPER_SPEAK to a command that reads a word from standard input." "{program}(으)로 {language} 발음을 들려줄 수 없어 소리를 껐습니다. 시스템의 음성 설정에서 그 언어의 음성을 추가하거나, 표준 입력으로 단어를 받는 명령을 BINGOSWEEPER_SPEAK에 지정하세요.";
    about_study_screen() "A new word is shown, then chosen from four, then typed from memory. A word that you miss is copied once, and comes back until you have typed it right. F3 overrules a verdict, and F8 takes back what you did last. Esc loses nothing: the day goes on from here." "새 단어는 먼저 보여 준 뒤 보기에서 고르게 하고, 그다음에 직접 입력하게 합니다. 틀린 단어는 한 번 따라 쓴 뒤, 맞힐 때까지 다시 나옵니다. F3은 오답을 정답 처리하고, F8은 방금 한 일을 되돌립니다. Esc로 나가도 하던 곳부터 이어집니다.";
    about_test_screen() "Each word is asked once, with one try and no hints. Type ? to pass. At the end, r goes through the answers that were marked wrong, for you to judge." "단어마다 한 번씩, 힌트 없이 한 번만 답할 수 있습니다. 모르면 ?를 입력하세요. 끝난 뒤 r을 누르면 오답을 직접 다시 판정할 수 있습니다.";
    key_answer() "answer" "답하기";
    key_know_it() "I know it" "아는 단어";
    key_give_up() "don't know" "모름";
    key_other_cell() "other cell" "다른 칸";
    key_sound_on() "sound on" "소리 켜기";
    key_sound_off() "sound off" "소리 끄기";
    key_say_again() "say it again" "다시 듣기";
    key_more_words() "more new words" "새 단어 더";
    key_practise() "practise more" "더 연습";
    key_drill() "study the misses" "틀린 단어 학습";
    key_progress() "progress" "학습 현황";
    key_study() "study" "학습";
    no_dictation_on_paper() "a sheet cannot speak: give --ask term, meaning or gap" "시험지에는 듣기 문제를 낼 수 없습니다. --ask에 term, meaning, gap을 적으세요";
    key_accept_for_good() "always accept it" "앞으로도 정답";
    where_wordings_are() "You can remove it on the shelf, with w." "책장의 단어 보기(w)에서 뺄 수 있습니다.";
    did_you_mean() "Is that what you meant?" "같은 뜻으로 답했나요?";
    more_to_judge(count) "{count} more" "{count}개 남음";
    the_list_has() "The list: " "단어장: ";
    say_yes_or_no() "Is that what you meant? Answer y or n." "같은 뜻으로 답했나요? y 또는 n을 입력하세요.";
    key_meant_it() "yes, I was right" "네, 맞았어요";
    key_did_not() "no, a miss" "아니요, 틀렸어요";
    key_review_answers() "judge the misses" "오답 다시 판정";
    offer_review(count) "If one of the {count} answers marked wrong was right, press r." "오답 {count}개 중에 맞게 쓴 답이 있다면 r을 누르세요.";
    own_score(claimed, right, asked, share) "With the {claimed} that you judged right: {right} of {asked} ({share}%)" "직접 정답 처리한 {claimed}개 포함: {asked}문제 중 {right}문제 ({share}점)";
    copy_it() "Type it once: " "따라 쓰기: ";
    copy_first() "Type the right answer once, and you go on." "정답을 한 번 따라 쓰면 넘어갑니다.";
    copy_differs() "Not yet: copy it as it stands. If you cannot type it, ? goes on." "조금 달라요. 보이는 대로 입력하세요. 입력할 수 없으면 ?로 넘어갑니다.";
    undone() "Taken back." "되돌렸습니다.";
    no_undo_yet() "There is nothing to take back." "되돌릴 것이 없습니다.";
    no_undo_in_test() "In a test, an answer cannot be taken back." "시험에서는 답을 되돌릴 수 없습니다.";
    key_take_back() "undo" "되돌리기";
    mixed_up() " You keep taking these two for each other " " 자꾸 헷갈리는 두 단어 ";
    compare_advice() "See how they differ. Both are asked next." "어디가 다른지 살펴보세요. 바로 이어서 둘 다 묻습니다.";
    which_of_the_two() "Which of the two?" "둘 중 어느 것일까요?";
    day_with_weekday(month, day, weekday) "{weekday} {month}/{day}" "{month}/{day}({weekday})";
    test_is_today() "Test today" "오늘 시험";
    test_is_tomorrow() "Test tomorrow" "시험 D-1";
    test_is_in(days) "Test in {days} days" "시험 D-{days}";
    countdown_line(left, day, share) "{left}, {day} · {share}% ready" "{left}, {day} · 준비도 {share}%";
    keep_question() "Go on with this tomorrow?" "내일도 이어서 할까요?";
    explain_keep(lists, test) "{lists}. {test}\nOn the shelf, it is today's study whenever you start bingosweeper." "{lists}. {test}\n책장에 넣어 두면 bingosweeper만 실행해도 오늘의 학습으로 나옵니다.";
    keep_it() "Keep it on the shelf" "책장에 넣어 두기";
    only_today() "Only this time" "이번만";
    list_is_kept() "It is on the shelf: from now on, just start bingosweeper." "책장에 넣었습니다. 이제 bingosweeper만 실행하면 됩니다.";
    offer_keep() "Press k to keep this on the shelf, and a plain start goes on with it." "k를 눌러 책장에 넣어 두면, 그냥 실행해도 이어서 공부합니다.";
    how_to_keep() "This test's day is not kept. With --keep, a plain start goes on with it." "이 시험일은 저장되지 않습니다. --keep을 붙이면 그냥 실행해도 이어집니다.";
    key_keep_list() "keep" "책장에 넣기";
    cannot_keep_stdin() "--keep needs a file that can be read again: give --words one" "--keep에는 다시 읽을 수 있는 파일이 필요합니다. --words에 파일을 지정하세요";
    its_board() "Its board:" "컴퓨터의 판:";
    sign_marked() "its mark" "표시한 칸";
    sign_lost() "you blocked" "내가 막은 칸";
    sign_in_line() "in a line" "완성한 줄";
    do_you_know_it() "New word. If you do not know it, ? shows it" "새 단어입니다. 모르면 ?를 입력하세요";
    verdict_new() "A word to learn" "새로 배울 단어";
    offer_sieve() "Know many of these? With s you are asked first, and shown only the others." "아는 단어가 많나요? s를 누르면 먼저 묻고, 모르는 단어만 보여 줍니다.";
    key_sieve_on() "ask first" "먼저 묻기";
    key_sieve_off() "show first" "먼저 보기";
    verdict_hard() "Missed: a hard word" "오답: 어려운 단어";
    verdict_hard_aside() "Missed: a hard word, done for today" "오답: 어려운 단어, 오늘은 여기까지";
    hard_advice() "This one keeps slipping away. F2 adds a note, and F7 suspends it." "자꾸 틀리는 단어예요. F2로 메모를 달거나 F7로 학습에서 뺄 수 있습니다.";
    plain_hard_advice() "/note and some text gives it a note to remember it by, and /suspend takes it out of study." "/note 뒤에 글을 쓰면 메모를 달고, /suspend를 입력하면 학습에서 뺍니다.";
    word_suspended(term) "{term} is suspended. The shelf brings it back, under w." "{term}을(를) 학습에서 뺐습니다. 책장의 단어 보기(w)에서 다시 넣을 수 있습니다.";
    note_kept(term) "The note on {term} is kept." "{term}의 메모를 저장했습니다.";
    cannot_export(cause) "The deck could not be made: {cause}. Try fewer words, with --unit." "덱을 만들 수 없습니다: {cause}. --unit으로 단어를 줄여 보세요.";
    deck_written(path, words, reviews) "Saved as {path}: words ({words}), reviews ({reviews}). In Anki choose File, Import, and tick \"Import any learning progress\"." "{path}에 저장했습니다: 단어 {words}개, 복습 기록 {reviews}개. Anki에서 파일, 가져오기를 고르고 학습 진행 상황도 가져오도록 선택하세요.";
    not_a_deck_name() "Anki opens a deck only if its name ends in .apkg: give such a name to --output" "Anki는 이름이 .apkg로 끝나는 덱만 엽니다. --output에 그런 이름을 적으세요";
}
