//! What any screen or command may say.

use super::messages::messages;

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub(crate) fn whole_percent(share: f32) -> String {
    format!("{:.0}%", 100.0 * share)
}

messages! {
    not_a_number(entry) "\"{entry}\" is not a whole number: enter digits only." "\"{entry}\"은(는) 정수가 아닙니다. 숫자만 입력하세요.";
    seed(seed) "seed {seed}" "시드 {seed}";
    at_line(line, message) "line {line}: {message}" "{line}번째 줄: {message}";
    games_a_second(speed) "{speed} games a second" "초당 {speed}판";
    help_title() "Help" "도움말";
    more() "more" "더 있음";
    too_small(width, height) "Terminal too small: this screen needs {width}×{height}." "터미널이 너무 작습니다. {width}×{height} 이상이 필요합니다.";
    paste_ignored() "The paste was ignored: only one line can be pasted, and only into a field." "붙여넣기를 무시했습니다. 입력 칸에 한 줄만 붙여 넣을 수 있습니다.";
    picker_find() "Find: " "찾기: ";
    picker_advice() "Type part of a name, or a path. Left goes up a folder." "이름의 일부나 경로를 입력하세요. 왼쪽 방향키를 누르면 상위 폴더로 갑니다.";
}
