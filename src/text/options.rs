//! The options of Minesweeper.

use super::messages::messages;
use crate::language::Language;
use crate::session::mines::{Choice, Options};

impl Language {
    pub fn choice(self, choice: Choice, options: Options) -> String {
        let name = match choice {
            Choice::QuestionMarks => self.choice_questions(),
            Choice::FlagAround => self.choice_flag_around(),
            Choice::QuickRestart => self.choice_quick_restart(),
        };
        if options.has(choice) { self.choice_on(name) } else { self.choice_off(name) }
    }

    pub fn about_choice(self, choice: Choice) -> String {
        match choice {
            Choice::QuestionMarks => self.about_questions(),
            Choice::FlagAround => self.about_flag_around(),
            Choice::QuickRestart => self.about_quick_restart(),
        }
    }
}

messages! {
    options_title() "Options" "설정";
    choice_on(name) "{name}: on" "{name}: 켬";
    choice_off(name) "{name}: off" "{name}: 끔";
    choice_questions() "Question marks" "물음표";
    choice_flag_around() "Auto flags" "자동 깃발";
    choice_quick_restart() "Quick restart" "빠른 재시작";
    about_questions() "A flag that comes off leaves a question mark, as a note to yourself." "깃발을 빼면 메모용 물음표가 남습니다.";
    about_flag_around() "Flagging a number flags all its hidden neighbours, if it needs them all. A time made that way says so." "닫힌 칸이 모두 지뢰인 숫자에 깃발을 꽂으면 그 칸들에 한꺼번에 꽂힙니다. 이렇게 낸 기록에는 표시가 붙습니다.";
    about_quick_restart() "A new board needs no second press, and after a game a click or Enter deals one." "새 판을 시작할 때 다시 묻지 않고, 게임이 끝난 뒤에는 클릭이나 Enter로 바로 시작합니다.";
}
