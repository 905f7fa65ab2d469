//! The errors of the command line.

use super::messages::messages;

messages! {
    error(message) "error: {message}" "오류: {message}";
    see_help() "For more information, try --help." "자세한 내용은 --help를 보세요.";
    needs_terminal(command) "this command needs a terminal; without one, use `{command}`" "이 명령에는 터미널이 필요합니다. 터미널 없이 쓰려면 `{command}` 명령을 실행하세요";
    stdin_is_taken() "--plain reads the moves from standard input, so give --words a file" "--plain은 표준 입력으로 진행하므로 --words에는 파일을 지정하세요";
    misplaced_flag(flag, command) "--{flag} has no effect before `{command}`: put it after, or leave it out" "--{flag} 옵션은 `{command}` 앞에서는 효과가 없습니다. 뒤에 적거나 빼세요";
    flag_needs_value(flag) "{flag} needs a value" "{flag} 옵션에 값이 필요합니다";
    flag_bad_value(flag, value, cause) "invalid value '{value}' for {flag}: {cause}" "{flag}의 값 '{value}'이(가) 올바르지 않습니다: {cause}";
    flag_unknown(flag) "unexpected argument '{flag}'" "알 수 없는 명령이나 옵션입니다: '{flag}'";
    flag_conflict(flag, other) "{flag} cannot be used with {other}" "{flag} 옵션은 {other} 옵션과 함께 쓸 수 없습니다";
    flag_missing(flag) "{flag} is required" "다음 인자가 필요합니다: {flag}";
    number_from(least) "give a whole number of {least} or more" "{least} 이상의 정수를 적으세요";
    number_within(least, most) "give a whole number from {least} to {most}" "{least}부터 {most}까지의 정수를 적으세요";
    pool_form() "give a number of words, or `all`" "단어 수나 `all`을 적으세요";
    cell_form() "give ROW,COLUMN counted from 0, as in 3,4" "3,4처럼 0부터 센 행,열을 적으세요";
    columns_form() "give two different columns counted from 1, as in 2,4" "2,4처럼 1부터 센 서로 다른 열 두 개를 적으세요";
    encoding_form() "give an encoding such as utf-8, cp949, utf-16le or shift_jis" "utf-8, cp949, utf-16le, shift_jis 같은 인코딩 이름을 적으세요";
    note_default(value) "[default: {value}]" "[기본값: {value}]";
    note_values(values) "[possible values: {values}]" "[가능한 값: {values}]";
    separator_form() "give a mark such as `;`, or a name such as tab" "`;` 같은 기호나 tab 같은 이름을 적으세요";
}
