//! A class between its lessons: its pupils, homework and report, and what can go wrong with it.

use super::messages::messages;
use super::{path, whole_percent};
use crate::class::{Homework, MAX_HOMEWORK, MAX_LETTERS};
use crate::language::Language;
use crate::session::Failure;
use crate::session::class::{ClassError, Count, Grasp, MAX_PUPILS, PupilRow, Report, WordRow};
use crate::study::{Form, Load};

/// How a pupil stands with a word, in one column. `report_signs` explains them.
pub(crate) fn sign_of(count: Count) -> &'static str {
    match count.grasp() {
        Grasp::Unasked => "·",
        Grasp::AlwaysRight => "✓",
        Grasp::RightAfterMiss => "+",
        Grasp::Missed => "x",
    }
}

impl Language {
    pub fn class_name(self, name: &str) -> String {
        if name.is_empty() { self.unnamed_class() } else { name.to_owned() }
    }

    pub fn class_error(self, error: &ClassError) -> String {
        let list =
            |names: &[String]| Vec::from_iter(names.iter().map(|name| self.class_name(name))).join(", ");
        match error {
            ClassError::NoSuchClass(names) if names.is_empty() => self.no_class_yet(),
            ClassError::NoSuchClass(names) => self.no_such_class(list(names)),
            ClassError::WhichClass(names) => self.which_class(list(names)),
            ClassError::CannotRead { path: file, cause: Failure::Damaged } => {
                self.class_is_damaged(path(file))
            }
            ClassError::CannotRead { path: file, cause } => self.cannot_read(path(file), self.failure(cause)),
            ClassError::CannotSave { path: file, cause } => {
                self.cannot_write(path(file), self.failure(cause))
            }
            ClassError::Gone => self.class_is_gone(),
            ClassError::WrongKey => self.wrong_key(),
            ClassError::WrongCode => self.wrong_code(),
            ClassError::Locked => self.room_is_locked(),
            ClassError::Full => self.class_is_full(MAX_PUPILS),
            ClassError::BadName => self.bad_name(MAX_LETTERS),
            ClassError::NameTaken => self.name_is_taken(),
            ClassError::NoSuchPupil(name) => self.no_such_pupil(name),
            ClassError::TooMuchHomework(words) => self.too_much_homework(words, MAX_HOMEWORK),
            ClassError::NotTeacher => self.only_for_teacher(),
            ClassError::OutOfPlace => self.out_of_place(),
        }
    }

    pub fn homework_line(self, Homework { words, test_day }: &Homework) -> String {
        let parts =
            [words.title.clone(), self.word_count(words.entries.len()), self.form_names(&words.forms)];
        let test = test_day.map(|day| self.test_is_on(self.short_day(day)));
        self.homework_is(Vec::from_iter(parts.into_iter().chain(test)).join(" · "))
    }

    /// What a teacher is told on setting it. `load` is that of a pupil who knows none of it.
    pub fn homework_is_set(self, homework: Option<&Homework>, load: Load) -> Vec<String> {
        let line = homework.map_or_else(|| self.no_homework(), |homework| self.homework_line(homework));
        let warning = load.is_swollen.then(|| self.homework_is_heavy(load.new, load.minutes));
        [Some(line), warning, Some(self.homework_needs_server())].into_iter().flatten().collect()
    }

    pub fn form_names(self, forms: &[Form]) -> String {
        let name = |form: &Form| match form {
            Form::Term => self.form_term(),
            Form::Meaning => self.form_meaning(),
            Form::Gap => self.form_gap(),
            Form::Listen => self.form_listen(),
        };
        Vec::from_iter(forms.iter().map(name)).join(", ")
    }

    pub fn assignment_line(self, report: &Report) -> String {
        match &report.assignment {
            Some(homework) if report.has_homework => self.homework_line(homework),
            _ => self.no_homework(),
        }
    }

    pub fn pupil_headings(self) -> [String; 6] {
        [self.pupil(), self.last_studied(), self.days_of_week(), self.ready(), self.last_game(), self.test()]
    }

    /// Under those.
    pub fn pupil_cells(self, pupil: &PupilRow, report: &Report) -> [String; 6] {
        let studied = pupil.last_studied.map(|day| match report.today.since(day) {
            ..=0 => self.studied_today(),
            1 => self.studied_yesterday(),
            days => self.days_ago(days),
        });
        let [game, test] = [pupil.scores.game, pupil.scores.test]
            .map(|score| score.map(|(right, words)| format!("{right}/{words}")));
        let (name, week) = (Some(pupil.name.clone()), Some(format!("{}/7", pupil.days_studied)));
        [name, studied, week, pupil.readiness.map(whole_percent), game, test]
            .map(|cell| cell.unwrap_or_else(|| "-".into()))
    }

    /// The commonest of them.
    pub fn wrong_answers(self, word: &WordRow) -> String {
        const SHOWN: usize = 3;
        let mistakes = word.mistakes.iter().take(SHOWN);
        Vec::from_iter(mistakes.map(|(text, pupils)| format!("{text} ×{pupils}"))).join(", ")
    }
}

messages! {
    unnamed_class() "My class" "우리 반";
    no_class_yet() "There is no class yet. `bingosweeper class host` begins one." "아직 반이 없습니다. `bingosweeper class host`로 시작하세요.";
    no_such_class(names) "There is no class of that name. These are the classes: {names}." "그런 이름의 반이 없습니다. 있는 반: {names}";
    which_class(names) "Say which class with --class: {names}." "--class로 반을 골라 주세요: {names}";
    class_is_damaged(path) "The class in {path} is damaged. Stop bingosweeper, delete class.db-wal if it is there, and copy the newest file of the backups folder beside it over class.db." "{path}의 반 자료가 손상되었습니다. bingosweeper를 끝내고, class.db-wal이 있으면 지운 다음, 옆의 backups 폴더에서 가장 최근 파일을 class.db에 덮어쓰세요.";
    class_is_gone() "That class has been deleted." "삭제된 반입니다.";
    wrong_code() "No lesson has that code now. Check it on the teacher's screen." "지금 그 코드로 열린 수업이 없어요. 선생님 화면의 코드를 확인하세요.";
    room_is_locked() "The room is locked. Ask the teacher to let you in." "방이 잠겨 있어요. 선생님께 열어 달라고 하세요.";
    class_is_full(most) "A class has {most} pupils at most. Ask the teacher to make room." "한 반은 {most}명까지예요. 선생님께 말씀드리세요.";
    bad_name(most) "A name has 1 to {most} letters." "이름은 1자부터 {most}자까지 쓸 수 있어요.";
    name_is_taken() "Somebody has that name. Add a letter or a number to yours. If it is you, ask the teacher to give your seat to this phone." "이미 있는 이름이에요. 글자나 숫자를 덧붙이세요. 본인이라면 선생님께 자리를 이 휴대폰으로 옮겨 달라고 하세요.";
    no_such_pupil(name) "The class has no pupil called {name}. `bingosweeper class report` lists them." "이 반에는 {name} 학생이 없습니다. `bingosweeper class report`로 명단을 볼 수 있습니다.";
    too_much_homework(words, most) "Homework has {most} words at most, and these are {words}. Choose fewer units." "숙제는 {most}단어까지인데 {words}단어입니다. 단원을 줄이세요.";
    only_for_teacher() "Only the teacher can do that." "선생님만 할 수 있어요.";
    homework() "Homework" "숙제";
    homework_is(what) "Homework: {what}" "숙제: {what}";
    no_homework() "No homework is set, so pupils study the words of their last game." "숙제가 없어서 학생들은 마지막 게임의 단어를 공부합니다.";
    homework_needs_server() "Pupils can study while their phones can reach this computer, and it runs `bingosweeper serve --lan`." "이 컴퓨터에서 `bingosweeper serve --lan`이 실행 중이고 휴대폰에서 접속할 수 있을 때 학생들이 공부할 수 있습니다.";
    homework_is_heavy(new, minutes) "To be ready by then, a pupil meets {new} new words today, in about {minutes} minutes. Choose fewer units, or a later day." "그날까지 끝내려면 오늘 새 단어 {new}개를 약 {minutes}분 동안 공부해야 합니다. 단원을 줄이거나 날짜를 늦추세요.";
    test_is_on(day) "test on {day}" "시험 {day}";
    form_term() "words" "단어 쓰기";
    form_meaning() "meanings" "뜻 쓰기";
    form_gap() "gaps" "빈칸";
    form_listen() "dictation" "받아쓰기";
    pupil() "Pupil" "학생";
    pupils() "Pupils" "학생";
    pupil_count(count) "Pupils: {count}" "학생 {count}명";
    last_studied() "Studied" "공부한 날";
    days_of_week() "Week" "주간";
    ready() "Ready" "준비";
    last_game() "Game" "게임";
    studied_today() "today" "오늘";
    studied_yesterday() "yesterday" "어제";
    days_ago(days) "{days}d ago" "{days}일 전";
    class_report() "Report" "보고서";
    hardest_of(class) "{class}: hardest words" "{class}: 어려운 단어";
    missed_by(missed, tried) "missed by {missed} of {tried}" "{tried}명 중 {missed}명 틀림";
    no_word_missed() "No word has been missed yet." "아직 틀린 단어가 없습니다.";
    no_pupils_yet() "No pupil has joined yet." "아직 들어온 학생이 없습니다.";
    answers_and_misses(pupil, word, answers, misses) "{pupil} · {word} · answers: {answers}, misses: {misses}" "{pupil} · {word} · 답 {answers}번, 틀림 {misses}번";
    report_signs() "✓ never missed, + right after a miss, x missed last time, · not asked" "✓ 틀린 적 없음, + 틀렸다가 맞힘, x 마지막에 틀림, · 안 물어봄";
    about_report_screen() "Studied and Week count homework only. Ready is the share of the homework that a pupil would recall on the test day, or tomorrow, with no more study. Game and Test are the scores in the last of each. The words stand with the hardest first. This screen is for you, and not for the projector." "'공부한 날'과 '주간'은 숙제만 셉니다. '준비'는 더 공부하지 않을 때 시험 날(없으면 내일) 기억할 숙제 단어의 비율이고, '게임'과 '시험'은 마지막 게임과 시험의 점수입니다. 단어는 어려운 것부터 놓입니다. 이 화면은 프로젝터에 띄우지 마세요.";
    bingo_on_phones() "Play Bingo on phones" "휴대폰으로 빙고 하기";
    begin_another_class() "Play with a new class…" "새 반을 만들어 빙고 하기…";
    set_as_homework() "Set these words as homework…" "이 단어들을 숙제로 내기…";
    see_report() "See the report" "보고서 보기";
    choose_class() "Which class?" "어느 반인가요?";
    name_of_class() "Name of the class" "반 이름";
    explain_class_name() "Each class has its own code, pupils and homework." "반마다 코드와 학생, 숙제가 따로 있습니다.";
    which_forms(words) "{words}: what are pupils asked for?" "{words}: 어떤 방식으로 물을까요?";
    take_homework_back() "No homework" "숙제 없애기";
    explain_class_test_day() "Give fri, 1/8 (month first), +4 or 2027-01-08. Leave it empty for no test." "금요일, 1/8, +4, 2027-01-08처럼 입력하세요. 시험이 없으면 비워 두세요.";
    key_hardest() "hardest words" "어려운 단어";
    key_print_hardest() "print the hardest" "어려운 단어 시험지";
    key_this_pupil() "this pupil" "이 학생";
    key_export_class() "export the class" "반 내보내기";
    key_delete_class() "delete the class" "반 삭제";
    export_pupil() "Export their record" "기록 내보내기";
    do_not_delete() "Keep" "그대로 두기";
    delete_for_good() "Delete for good" "완전히 지우기";
    class_exported(path) "Wrote {path}. It has names and answers: keep it private." "{path} 파일을 만들었습니다. 이름과 답이 들어 있으니 잘 보관하세요.";
    delete_needs_yes(what) "This deletes {what}, with every answer and backup, for good. Add --yes to go ahead." "{what}의 답과 백업을 모두 지우며 되돌릴 수 없습니다. 지우려면 --yes를 붙이세요.";
    deleted_for_good(what) "Deleted {what}, with every answer and backup." "{what}의 답과 백업을 모두 지웠습니다.";
}
