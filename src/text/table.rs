//! The one table of messages. Each needs both languages and must use its arguments in each, or the
//! build fails.

use std::fmt::{Arguments, Display};

use super::Language;

macro_rules! messages {
    ($($name:ident($($argument:ident),*) $english:literal $korean:literal;)*) => {$(
        // Inlined, these would add much to the program's size and nothing to its speed.
        #[inline(never)]
        pub(crate) fn $name($($argument: impl Display),*) -> String {
            say([format_args!($english, $($argument = $argument),*), format_args!($korean, $($argument = $argument),*)])
        }
    )*};
}

#[inline(never)]
fn say(versions: [Arguments; 2]) -> String {
    std::fmt::format(versions[Language::current() as usize])
}

messages! {
    // Word lists.
    encoding() "Encoding" "인코딩";
    kind() "Format" "형식";
    sheet() "Sheet" "시트";
    sheet_among(name, all) "{name} (of {all}; --sheet picks another)" "{name} (전체: {all}. 다른 시트는 --sheet로 고릅니다)";
    separator() "Separator" "구분자";
    separator_tab() "tab" "탭";
    separator_comma() "comma" "쉼표";
    separator_semicolon() "semicolon" "세미콜론";
    separator_spaces() "spaces" "공백";
    separator_lines() "alternating lines" "한 줄씩 번갈아";
    columns() "Columns" "열";
    columns_chosen(term, meaning) "term {term}, meaning {meaning}" "단어 {term}, 뜻 {meaning}";
    skipped_title() "title" "제목";
    skipped_heading() "heading" "소제목";
    skipped_comment() "comment" "주석";
    skipped_example() "example" "예문";
    skipped_no_meaning() "no meaning" "뜻 없음";
    skipped_no_term() "no term" "단어 없음";
    skipped_too_long(limit) "term longer than {limit} letters" "단어가 {limit}자를 넘음";
    skipped_undecodable() "damaged characters" "깨진 글자";
    built_in_deck(level) "built-in: {level}" "기본 단어장: {level}";
    deck_everyday() "everyday" "일상";
    deck_school() "school" "학교";
    deck_exam() "exam" "시험";
    deck_all() "all" "전체";
    list_is_folder() "this is a folder: name a file inside it" "폴더입니다. 폴더 안의 파일을 지정하세요";
    list_is_empty() "the file is empty, or holds no words: add lines of a term, a tab and its meaning" "파일이 비었거나 단어가 없습니다. 한 줄에 단어, 탭, 뜻을 차례로 적으세요";
    list_too_large(limit) "the file, packed or unpacked, is over the limit of {limit} MB: split it, or export it without media" "파일 크기(압축을 푼 크기 포함)가 한도인 {limit} MB를 넘습니다. 파일을 나누거나 미디어를 빼고 내보내세요";
    list_too_long(limit) "the file is over the limit of {limit} rows: split it" "행 수가 한도인 {limit}개를 넘습니다. 파일을 나누세요";
    list_is_document(kind) "{kind} documents cannot be read: copy the words into a text file or a spreadsheet, and save it as .txt, .csv or .xlsx" "{kind} 문서는 읽을 수 없습니다. 단어를 메모장이나 엑셀에 복사한 뒤 .txt, .csv, .xlsx로 저장하세요";
    list_is_not_text() "this is not text, a spreadsheet or an Anki deck: save the list as .txt, .csv or .xlsx, or name its encoding with --encoding" "텍스트, 스프레드시트, Anki 덱이 아닙니다. .txt, .csv, .xlsx로 저장하거나 --encoding으로 인코딩을 지정하세요";
    list_is_damaged(cause) "the file is damaged or has a password ({cause}): save or export it again" "파일이 손상되었거나 암호가 걸려 있습니다({cause}). 다시 저장하거나 내보내세요";
    list_bad_json(line, column) "the JSON is broken at line {line}, column {column}: mend it there" "JSON의 {line}번째 줄 {column}번째 칸에 오류가 있습니다. 그 부분을 고치세요";
    list_wrong_encoding(name) "the text is not valid {name}: name its encoding, as in --encoding cp949, or save it as UTF-8" "올바른 {name} 텍스트가 아닙니다. --encoding cp949처럼 인코딩을 지정하거나 UTF-8로 저장하세요";
    list_korean_lost() "the meanings were turned into ? when the file was saved: save the original again as CSV UTF-8 or .xlsx" "저장할 때 뜻이 ?로 바뀌었습니다. 원본을 CSV UTF-8이나 .xlsx로 다시 저장하세요";
    list_has_no_meanings() "no meanings were found: put a tab between each term and its meaning, or name the columns with --columns TERM,MEANING" "뜻을 찾지 못했습니다. 단어와 뜻 사이에 탭을 넣거나 --columns 단어열,뜻열로 열을 지정하세요";
    list_no_such_column(columns) "the list has only {columns} columns: give --columns two numbers from 1 to {columns}" "열이 {columns}개뿐입니다. --columns에 1부터 {columns}까지의 번호 두 개를 적으세요";
    list_no_such_sheet(sheets) "there is no such sheet: give --sheet one of {sheets}" "그런 시트가 없습니다. --sheet에 다음 중 하나를 적으세요: {sheets}";
    list_far_cell() "a sheet has cells very far apart: delete the stray cell, or save the workbook as .xlsx" "시트의 셀이 너무 멀리 떨어져 있습니다. 멀리 있는 셀을 지우거나 .xlsx로 저장하세요";

    // Files.
    cannot_save(cause, dir) "Cannot save ({cause}) in {dir}. Play goes on; BINGOSWEEPER_DATA_DIR sets another folder." "{dir}에 저장할 수 없습니다({cause}). 게임은 계속되며, BINGOSWEEPER_DATA_DIR로 다른 폴더를 지정할 수 있습니다.";
    cannot_read(path, cause) "Cannot read {path}: {cause}" "{path} 파일을 읽을 수 없습니다: {cause}";
    cannot_write(path, cause) "Cannot write {path}: {cause}" "{path} 파일을 쓸 수 없습니다: {cause}";
    cannot_mend(path, cause) "{path} is damaged and cannot be set aside: {cause}" "{path} 파일이 손상되었지만 따로 옮길 수 없습니다: {cause}";
    set_aside(path) "A damaged file was set aside as {path}" "손상된 파일을 따로 보관했습니다: {path}";
    saved_as(path) "Saved as {path}" "저장했습니다: {path}";
    file_is_newer() "a newer bingosweeper wrote it, so update this one" "더 새로운 bingosweeper가 만든 파일이니 프로그램을 업데이트하세요";
    file_is_damaged() "a file is damaged" "파일이 손상됨";
    file_is_locked() "another program is using it" "다른 프로그램이 사용 중";
    not_a_file() "it is not a file" "파일이 아님";
    io_not_found() "no such file or folder; check the path" "파일이나 폴더가 없으니 경로를 확인하세요";
    io_denied() "permission denied" "권한 없음";
    io_read_only() "the disk is read-only" "읽기 전용 디스크";
    io_full() "the disk is full" "디스크 공간 부족";
    io_not_a_folder() "part of the path is not a folder" "경로의 일부가 폴더가 아님";
    record(games, wins, losses, rate) "{games} played, {wins} won, {losses} lost, win rate {rate}" "{games}전 {wins}승 {losses}패, 승률 {rate}";
    score_unreadable(path, line, excerpt) "{path}, line {line}: \"{excerpt}\" is not \"games wins losses\". Mend or delete that line; until then no game is recorded." "{path} {line}번째 줄: \"{excerpt}\"은(는) \"게임 수 승 패\" 형식이 아닙니다. 그 줄을 고치거나 지울 때까지 전적을 기록하지 않습니다.";
    score_unwritable(path, cause) "Cannot write {path} ({cause}), so no game is recorded. --score-file sets another file." "{path}에 쓸 수 없어({cause}) 전적을 기록하지 않습니다. --score-file로 다른 파일을 지정하세요.";

    // The rules' errors.
    bad_size(size) "A size of {size} is out of range: enter a number from 3 to 7." "크기 {size}은(는) 범위를 벗어납니다. 3부터 7까지의 숫자를 입력하세요.";
    size_not_a_number(entry) "\"{entry}\" is not a number: enter a size from 3 to 7." "\"{entry}\"은(는) 숫자가 아닙니다. 3부터 7까지의 크기를 입력하세요.";
    not_a_number(entry) "\"{entry}\" is not a whole number: enter digits only." "\"{entry}\"은(는) 정수가 아닙니다. 숫자만 입력하세요.";
    bad_lines(lines, most) "--lines {lines} is out of range: on this board, lines run from 1 to {most}." "--lines {lines}은(는) 범위를 벗어납니다. 이 판에서는 1부터 {most}까지입니다.";
    bad_pool(pool, needed) "A pool of {pool} words is too small: this board needs at least {needed}." "후보 단어 {pool}개로는 부족합니다. 이 판에는 {needed}개 이상이 필요합니다.";
    too_few_words(words, needed) "The list has {words}, and this board needs {needed}: use a smaller size or a longer list." "단어장에 {words}뿐인데 이 판에는 {needed}개가 필요합니다. 크기를 줄이거나 더 긴 단어장을 쓰세요.";
    bad_side(side, most) "A side of {side} is out of range: sides run from 1 to {most}." "변의 길이 {side}은(는) 범위를 벗어납니다. 1부터 {most}까지 가능합니다.";
    too_many_mines(mines, most) "{mines} mines are too many: this board takes at most {most}." "지뢰 {mines}개는 너무 많습니다. 이 판에는 최대 {most}개까지 놓을 수 있습니다.";
    outside_board(row, column) "Square {row},{column} is outside the board: rows and columns count from 0." "{row},{column} 칸은 판 밖입니다. 행과 열은 0부터 셉니다.";
    shared_square(row, column) "Square {row},{column} holds two mines." "{row},{column} 칸에 지뢰가 두 개 있습니다.";
    no_guess_failed() "No board without a guess was found: use fewer mines, a larger board or another start." "찍지 않고 풀 수 있는 판을 찾지 못했습니다. 지뢰를 줄이거나, 판을 키우거나, 다른 칸에서 시작하세요.";
    impossible_number(row, column) "No layout of mines fits the numbers around square {row},{column}: check them." "{row},{column} 칸 주변의 숫자에 맞는 지뢰 배치가 없습니다. 숫자를 확인하세요.";
    impossible_count() "No layout of mines fits the numbers with this count of mines: check the count." "이 지뢰 수로는 숫자에 맞는 배치가 없습니다. 지뢰 수를 확인하세요.";
    bad_id() "That is not a game ID: check each character." "올바른 게임 ID가 아닙니다. 글자를 하나씩 확인하세요.";
    mbf_length(found, expected) "This is not an MBF board: it has {found} bytes where its header calls for {expected}." "MBF 파일이 아닙니다. 머리글대로라면 {expected}바이트여야 하는데 {found}바이트입니다.";
    mbf_too_large(most) "MBF holds boards of up to {most} squares a side." "MBF에는 한 변이 {most}칸 이하인 판만 저장할 수 있습니다.";

    // Names.
    level_random() "random" "무작위";
    level_greedy() "greedy" "욕심쟁이";
    level_expert() "expert" "고수";
    level_peeker() "peeker" "엿보기";
    mode_classic() "classic" "기본";
    mode_recall() "recall" "암기";
    preset_classic() "classic" "기본";
    preset_beginner() "beginner" "초급";
    preset_intermediate() "intermediate" "중급";
    preset_expert() "expert" "고급";
    preset_custom() "custom" "사용자 지정";
    no_guess() "no guess" "찍기 없음";
    seed(seed) "seed {seed}" "시드 {seed}";

    // What happens in Bingo.
    you_called(term, meaning) "You: {term} = {meaning}" "나: {term} = {meaning}";
    computer_called(term, meaning) "Computer: {term} = {meaning}" "컴퓨터: {term} = {meaning}";
    round_ended(number, player, computer) "Round {number}: you {player}, computer {computer}" "{number}라운드: 나 {player}줄, 컴퓨터 {computer}줄";
    rejected_unknown(entry) "\"{entry}\" is not in the list." "\"{entry}\": 단어장에 없습니다.";
    rejected_not_on_board(entry) "\"{entry}\" is not on your board." "\"{entry}\": 내 판에 없습니다.";
    rejected_already_called(entry) "\"{entry}\" has already been called." "\"{entry}\": 이미 나온 단어입니다.";
    suggestion(term) "Did you mean \"{term}\"?" "혹시 \"{term}\"인가요?";
    turn_lost() "You lose the turn." "이번 차례를 잃었습니다.";
    spelled(term) "Accepted. It is written \"{term}\"." "정답으로 인정합니다. 정확한 표기: \"{term}\"";
    missed_word(term, meaning) "Missed: {term} = {meaning}" "오답: {term} = {meaning}";
    missed_meaning(meaning) "Missed: {meaning}" "오답: {meaning}";
    overruled() "Overruled: that counts as right." "정답으로 바꿨습니다.";
    found_right() "Right!" "정답!";
    outcome_win() "BINGO! You win." "빙고! 이겼습니다.";
    outcome_loss() "The computer wins." "컴퓨터가 이겼습니다.";
    outcome_draw() "It is a draw." "비겼습니다.";
    review_none() "No other call would have clearly raised your chance." "다른 단어를 불렀어도 승산이 뚜렷이 높아지지는 않았습니다.";
    review_lost_turn() "losing the turn" "차례를 잃는 것";
    review_found(round, better, called, before, after) "Round {round}: calling \"{better}\" instead of {called} would have raised your chance from about {before} to {after}." "{round}라운드: {called} 대신 \"{better}\"을(를) 불렀다면 승산이 약 {before}에서 {after}로 올랐을 것입니다.";

    // The command line.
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
    heading_usage() "Usage:" "사용법:";
    heading_commands() "Commands" "명령";
    heading_options() "Options" "옵션";
    heading_word_list() "Word list" "단어장";
    heading_everywhere() "Everywhere" "공통";
    heading_examples() "Examples:" "예:";
    note_default(value) "[default: {value}]" "[기본값: {value}]";
    note_values(values) "[possible values: {values}]" "[가능한 값: {values}]";
    about_program() "Vocabulary Bingo and Minesweeper for the terminal. With no command, opens the main page." "터미널에서 즐기는 영단어 빙고와 지뢰찾기. 명령 없이 실행하면 첫 화면이 열립니다.";
    about_bingo() "Play Vocabulary Bingo against the computer" "컴퓨터와 영단어 빙고를 합니다";
    about_score() "Show your Bingo record" "빙고 전적을 봅니다";
    about_progress() "Show how well you know a list" "단어장의 학습 현황을 봅니다";
    about_arena() "Let two computer levels play each other" "컴퓨터끼리 대결시킵니다";
    about_cards() "Make cards for a class, as a page to print" "수업용 빙고 카드를 인쇄할 수 있는 페이지로 만듭니다";
    about_caller() "Call the words for printed cards, and check a card" "인쇄한 카드의 단어를 부르고 카드를 확인합니다";
    about_words() "Show a word list as it is understood" "단어장을 어떻게 읽었는지 보여 줍니다";
    about_mines() "Play Minesweeper" "지뢰찾기를 합니다";
    about_print() "Print boards with their mines and numbers" "지뢰 위치와 숫자를 출력합니다";
    about_analyze() "Give the chance of a mine in each square of a position" "주어진 판에서 칸마다 지뢰 확률을 구합니다";
    about_autoplay() "Let the solver play whole games" "자동 풀이로 여러 판을 둡니다";
    about_completions() "Print a completion script for a shell" "셸 자동 완성 스크립트를 출력합니다";
    flag_help() "Print help" "도움말을 봅니다";
    flag_version() "Print version" "버전을 봅니다";
    flag_seed() "Repeat the same boards and computer moves" "같은 판과 같은 컴퓨터의 수를 재현합니다";
    flag_lang() "The language; the default follows the locale" "언어 (기본값은 로캘을 따릅니다)";
    flag_ascii() "Draw with no box or ambiguous-width characters" "선 문자와 폭이 모호한 문자 없이 그립니다";
    flag_score_file() "The Bingo record; else BINGOSWEEPER_SCORE_FILE, else score.txt" "빙고 전적 파일 (없으면 BINGOSWEEPER_SCORE_FILE, 그다음 score.txt)";
    flag_words() "The word list; else words.txt, else the built-in deck" "단어장 파일 (없으면 words.txt, 그다음 기본 단어장)";
    flag_deck() "Use the built-in deck at this level" "기본 단어장의 해당 단계를 씁니다";
    flag_encoding() "The list's encoding, if it is misjudged" "단어장의 인코딩 (잘못 판별할 때)";
    flag_columns() "The list's columns, from 1" "단어와 뜻의 열 번호 (1부터)";
    flag_sheet() "The workbook's sheet, by name or number" "읽을 시트의 이름이나 번호";
    flag_swap() "Swap terms and meanings, so that you type the Korean" "단어와 뜻을 바꿔 한국어를 입력합니다";
    flag_list_file() "The word list; - is standard input" "단어장 파일 (-는 표준 입력)";
    flag_shell() "The shell" "셸 이름";
    flag_json() "Print JSON, one object a line" "한 줄에 하나씩 JSON으로 출력합니다";
    flag_csv() "Print CSV for a spreadsheet" "스프레드시트용 CSV로 출력합니다";
    flag_size() "The side of a board, from 3 to 7" "판의 크기 (3부터 7까지)";
    flag_pool() "How many words the boards are dealt from; twice the cells by default" "판에 쓸 후보 단어 수 (기본값은 칸 수의 두 배)";
    flag_computer() "How well the computer plays" "컴퓨터의 실력";
    flag_smart() "The same as --computer greedy" "--computer greedy와 같습니다";
    flag_first() "Who calls first" "먼저 부르는 쪽";
    flag_lines() "The lines that the leader needs to win" "이기는 데 필요한 줄 수";
    flag_strict() "A wrong entry loses the turn, and any word of the list may be called" "틀리면 차례를 잃고, 단어장의 어떤 단어든 부를 수 있습니다";
    flag_recall() "Show only the meanings, and keep track of what you know" "뜻만 보여 주고 학습 현황을 기록합니다";
    flag_plain() "Play line by line on standard input and output" "표준 입출력으로 한 줄씩 진행합니다";
    flag_games() "How many games to play" "둘 판 수";
    flag_threads() "How many threads to use; all cores by default" "스레드 수 (기본값은 모든 코어)";
    flag_first_level() "The level that calls first" "먼저 부르는 쪽의 실력";
    flag_second_level() "The level that calls second" "나중에 부르는 쪽의 실력";
    flag_card_count() "How many cards; 30 are printed by default" "카드 수 (기본으로 30장을 만듭니다)";
    flag_show() "What the cells show; the caller gives the other side first" "칸에 넣을 내용 (부를 때는 반대쪽을 먼저 보여 줍니다)";
    flag_output() "Where `cards` writes the page; standard output by default" "`cards`가 페이지를 저장할 파일 (기본값은 표준 출력)";
    flag_preset() "A named board; classic by default" "정해진 판 (기본값은 classic)";
    flag_width() "The columns, from 1 to 1000" "가로 칸 수 (1부터 1000까지)";
    flag_height() "The rows, from 1 to 1000" "세로 칸 수 (1부터 1000까지)";
    flag_mines() "The mines, fewer than the squares" "지뢰 수 (칸 수보다 적게)";
    flag_no_guess() "Only boards that logic alone can finish" "찍지 않고 풀 수 있는 판만 만듭니다";
    flag_first_click() "Keep the first click's neighbours clear too, or only its square" "첫 칸의 주변까지 비울지(opening), 그 칸만 비울지(safe)";
    flag_id() "Play the game with this ID" "이 ID의 게임을 합니다";
    flag_daily() "Play today's board" "오늘의 판을 합니다";
    flag_read_mbf() "Play the board in an MBF file" "MBF 파일의 판을 합니다";
    flag_write_mbf() "Also write the board as an MBF file" "판을 MBF 파일로도 저장합니다";
    flag_watch() "Watch the solver play" "자동 풀이를 구경합니다";
    flag_board_count() "How many boards" "판 수";
    flag_start() "Keep an opening at this square, counted from 0" "이 칸 주변을 비웁니다 (0부터 셉니다)";
    flag_position_file() "Positions in the .mine form; none, or -, is standard input" ".mine 형식의 파일 (없거나 -이면 표준 입력)";

    // What the commands print.
    at_line(line, message) "line {line}: {message}" "{line}번째 줄: {message}";
    and_skipped(words, skipped) "{words}, {skipped} skipped" "{words}, 건너뛴 행 {skipped}개";
    rows_skipped_warning(name, rows) "warning: rows skipped in {name}: {rows}. `bingosweeper words FILE` shows why." "경고: {name}에서 {rows}개 행을 건너뛰었습니다. 이유는 `bingosweeper words 파일`로 볼 수 있습니다.";
    plain_commands() "Type a word to call it. /board reads your board again, and /computer the computer's." "단어를 입력해서 부르세요. /board는 내 판을, /computer는 컴퓨터의 판을 읽어 줍니다.";
    plain_recall_commands() "? and a cell's number gives a hint. ! overrules the last miss." "?와 칸 번호를 입력하면 힌트를, !를 입력하면 마지막 오답을 정답으로 바꿉니다.";
    plain_row(number, cells) "Row {number}: {cells}" "{number}행: {cells}";
    plain_marked() " (marked)" " (표시됨)";
    plain_find(term) "The computer calls \"{term}\". Type the number of its cell, or - if it is not on your board:" "컴퓨터가 부른 단어: \"{term}\". 뜻이 있는 칸의 번호를, 없으면 -를 입력하세요:";
    plain_no_such_cell() "No unmarked cell is named so: give its number, ROW,COLUMN or its meaning." "그런 빈칸이 없습니다. 칸 번호나 행,열 또는 뜻을 입력하세요.";
    plain_caller_commands() "Enter calls the next word. A card's number checks that card." "Enter를 누르면 다음 단어를 부르고, 카드 번호를 입력하면 그 카드를 확인합니다.";
    hint_for(meaning, hint) "Hint for {meaning}: {hint}" "{meaning} 힌트: {hint}";
    games_a_second(speed) "{speed} games a second" "초당 {speed}판";
    autoplay_result(board, wins, games, rate, low, high) "{board}: {wins} of {games} games won, {rate} (95% interval {low} - {high})" "{board}: {games}판 중 {wins}승, {rate} (95% 신뢰 구간 {low} - {high})";
    arena_has_no_list() "the arena has no word list: give --pool a number" "arena는 단어장을 쓰지 않습니다. --pool에 숫자를 적으세요";
    arena_heading(size, pool, lines, games) "Size {size}, pool {pool}, lines {lines}, {games} games" "크기 {size}, 후보 단어 {pool}개, {lines}줄, {games}판";
    arena_games() "games" "판 수";
    arena_share() "share" "비율";
    arena_interval() "95% interval" "95% 신뢰 구간";
    arena_first(level) "{level} wins (first)" "{level} 승 (선공)";
    arena_second(level) "{level} wins (second)" "{level} 승 (후공)";
    arena_draws() "draws" "무승부";
    arena_score(level, score, margin) "Score of {level}, second (wins plus half the draws): {score} +/- {margin}" "후공 {level}의 점수(승 + 무승부의 절반): {score} +/- {margin}";
    start_at(row, column) "start at {row},{column}" "시작 칸 {row},{column}";
    no_position() "there is no position: give a line such as 9x9x10, then one line a row" "판이 없습니다. 9x9x10 같은 줄을 적고 그 아래에 한 행씩 적으세요";
    positions_failed(failed, all) "{failed} of {all} positions could not be analysed" "{all}개 중 {failed}개의 판을 분석하지 못했습니다";
    position_header() "expected WIDTHxHEIGHTxMINES, as in 9x9x10. Does the position above have too many rows?" "9x9x10처럼 가로x세로x지뢰 수가 와야 합니다. 앞의 판에 행이 너무 많지 않은지 확인하세요.";
    position_row_length(found, width) "this row has {found} squares, and the header says {width}" "이 행은 {found}칸인데 머리글에는 {width}칸이라고 되어 있습니다";
    position_square(square) "'{square}' is no square: use 0 to 8, H for hidden or F for a flag" "'{square}'은(는) 쓸 수 없습니다. 0~8, 닫힌 칸은 H, 깃발은 F로 적으세요";
    position_missing_rows(found, height) "this position has {found} rows, and its header says {height}" "이 판은 {found}행인데 머리글에는 {height}행이라고 되어 있습니다";
    analysis_counts(safe, mines) "Safe (ok): {safe}. Mines (**): {mines}." "안전한 칸(ok): {safe}개. 지뢰(**): {mines}개.";
    analysis_best(row, column, risk) "Best (>): {row},{column}, with a {risk} chance of a mine." "최선의 칸(>): {row},{column}, 지뢰 확률 {risk}.";
    only_mines_left() "Only mines are left." "지뢰만 남았습니다.";
    only_estimates() "This position is past the work limit, so the chances are estimates." "계산 한도를 넘는 판이라 확률은 추정치입니다.";
    cards_written(path, command) "Open {path} in a browser and print it. To call the words:\n{command}" "브라우저에서 {path} 파일을 열어 인쇄하세요. 단어를 부르려면:\n{command}";
    card_number(number) "Card {number}" "{number}번 카드";
    card_name() "Name: ____________________" "이름: ____________________";
    card_lines(number, lines) "Card {number}, finished lines: {lines}" "{number}번 카드: {lines}줄 완성";
    no_such_card(most) "There is no such card: enter a number from 1 to {most}." "그런 카드는 없습니다. 1부터 {most}까지의 번호를 입력하세요.";
    all_called() "Every word has been called." "모든 단어를 불렀습니다.";
    callers_list() "Caller's list" "진행자용 단어 목록";
    callers_advice() "Call the words in this order, or let this command call them and check the cards:" "이 순서대로 부르세요. 아래 명령을 실행하면 화면으로 단어를 부르고 카드도 확인할 수 있습니다:";

    // Keys.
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
    key_pick_file() "pick a file" "파일 고르기";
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

    // Every screen.
    help_title() "Help" "도움말";
    more() "more" "더 있음";
    too_small(width, height) "Terminal too small: this screen needs {width}×{height}." "터미널이 너무 작습니다. {width}×{height} 이상이 필요합니다.";
    paste_ignored() "The paste was ignored: only one line can be pasted, and only into a field." "붙여넣기를 무시했습니다. 입력 칸에 한 줄만 붙여 넣을 수 있습니다.";
    picker_find() "Find: " "찾기: ";
    picker_advice() "Type part of a name, or a path. Left goes up a folder." "이름의 일부나 경로를 입력하세요. 왼쪽 방향키를 누르면 상위 폴더로 갑니다.";

    // The main page.
    tagline() "Vocabulary Bingo and Minesweeper" "영단어 빙고와 지뢰찾기";
    bingo() "Vocabulary Bingo" "영단어 빙고";
    minesweeper() "Minesweeper" "지뢰찾기";
    board_size() "Board size" "판 크기";
    size_range() "3 to 7" "3~7";
    computer() "Computer" "컴퓨터";
    how_random() "calls any of its words" "아무 단어나 부릅니다";
    how_greedy() "fills its fullest line" "가장 많이 찬 줄을 채웁니다";
    how_expert() "plans ahead, plays fair" "정정당당하게 수를 읽습니다";
    how_peeker() "peeks at your board" "내 판을 엿보고 부릅니다";
    mode() "Mode" "방식";
    mode_recall_swapped() "recall, type Korean" "암기 (한국어 입력)";
    word_list() "Word list" "단어장";
    one_word() "1 word" "단어 1개";
    many_words(words) "{words} words" "단어 {words}개";
    unreadable() "cannot be read" "읽을 수 없음";
    pick_list() "Pick a word list" "단어장 고르기";
    play() "Play" "시작";
    continue_game() "Continue" "이어 하기";
    progress() "Progress" "학습 현황";
    due_today(words) "{words} due today" "오늘 복습할 단어 {words}개";
    no_record() "The record cannot be read." "전적을 읽을 수 없습니다.";
    board_label() "Board" "판";
    board_measures(width, height, mines) "{width}×{height}, {mines} mines" "{width}×{height}, 지뢰 {mines}개";
    width() "Width" "가로";
    height() "Height" "세로";
    mines() "Mines" "지뢰 수";
    no_guess_label() "No guess" "찍기 없음";
    on() "on" "켬";
    off() "off" "끔";
    daily_board() "Daily board" "오늘의 판";
    open_id() "Open a game ID" "게임 ID로 열기";
    open_mbf() "Open an MBF file" "MBF 파일 열기";
    watch_solver() "Watch the solver" "자동 풀이 구경";
    best_times() "Best times" "최고 기록";
    language() "Language" "언어";
    language_name() "English" "한국어";
    explain_bingo() "Type the words on your board, and finish a line before the computer does." "내 판의 단어를 입력해서 컴퓨터보다 먼저 한 줄을 완성하세요.";
    explain_computer() "Left and Right choose how well the computer plays." "왼쪽, 오른쪽 방향키로 컴퓨터의 실력을 고르세요.";
    explain_classic() "Classic: the board shows the terms. To learn them, try recall." "기본: 판에 단어가 보입니다. 단어를 외우려면 암기 방식을 골라 보세요.";
    explain_recall() "Recall: the board shows meanings, and you type the terms. Words that you miss come back soon, and words that you know rest." "암기: 판에 있는 뜻을 보고 단어를 입력합니다. 틀린 단어는 곧 다시 나오고, 아는 단어는 한동안 쉽니다.";
    explain_recall_swapped() "Recall the other way round: the board shows English, and you type the Korean." "반대로 암기: 판에 있는 영어를 보고 한국어 뜻을 입력합니다.";
    explain_words() "Enter picks a file: text, CSV, Excel, JSON or Anki. Left and Right choose a level of the built-in deck. `bingosweeper words FILE` shows the skipped rows." "Enter로 파일(텍스트, CSV, 엑셀, JSON, Anki)을, 방향키로 기본 단어장의 단계를 고릅니다. 건너뛴 행은 `bingosweeper words 파일`로 볼 수 있습니다.";
    explain_progress() "What you know of this list, from your answers in recall mode." "암기 방식에서 답한 결과로 이 단어장을 얼마나 아는지 보여 줍니다.";
    explain_mines() "Open every square that holds no mine. A number counts the mines around it." "지뢰가 없는 칸을 모두 여세요. 숫자는 주변에 있는 지뢰의 수입니다.";
    explain_custom() "Sides run from 1 to 1000, and mines from 0 to one fewer than the squares." "가로와 세로는 1부터 1000까지, 지뢰는 칸 수보다 적게 정할 수 있습니다.";
    explain_no_guess() "A no-guess board can always be finished by logic alone." "찍기 없음을 켜면 논리만으로 끝까지 풀 수 있는 판이 나옵니다.";
    explain_daily() "The same no-guess board for everyone today." "오늘 하루 모두에게 똑같이 나오는, 찍지 않고 풀 수 있는 판입니다.";
    explain_open_id() "Type or paste the ID of a game that someone has shared." "공유받은 게임의 ID를 입력하거나 붙여 넣으세요.";
    explain_open_mbf() "Play a board that another Minesweeper has saved." "다른 지뢰찾기에서 저장한 판을 엽니다.";
    explain_watch() "The solver plays the chosen board, and shows its odds when it has to guess." "고른 판을 자동으로 풉니다. 찍어야 할 때는 확률도 보여 줍니다.";
    explain_times() "Best times, win rate and streaks for each kind of board." "판 종류별 최고 기록, 승률, 연승을 봅니다.";
    explain_continue(games) "Go on where you left off. Unfinished games: {games}." "하던 게임을 이어서 합니다. 끝내지 않은 게임: {games}개.";
    about_home() "Up and Down pick a row, and Left and Right change it. Enter starts the game of that panel. The mouse works too, and so do the letter keys with a Korean input method on." "위아래 방향키로 항목을 고르고 좌우 방향키로 값을 바꿉니다. Enter를 누르면 게임을 시작합니다. 마우스도 쓸 수 있고, 한글 입력 상태에서도 글자 키가 그대로 동작합니다.";

    // Bingo.
    bingo_short() "Bingo" "빙고";
    against(level) "against {level}" "상대: {level}";
    against_peeker() "it peeks at your board" "컴퓨터가 내 판을 엿봅니다";
    line_score(ours, theirs) "You {ours} : {theirs} Computer" "나 {ours} : {theirs} 컴퓨터";
    lines_needed(lines) " ({lines} to win)" " ({lines}줄 승부)";
    line_count(lines) "lines: {lines}" "{lines}줄";
    your_board() "Your board" "내 판";
    computers_board() "Computer's board" "컴퓨터의 판";
    words() "Words" "단어";
    log() "Log" "진행";
    your_word() "Your word:" "부를 단어:";
    computer_asks() "Computer calls " "컴퓨터가 부른 단어 ";
    find_its_meaning() " Where is its meaning?" " 뜻이 있는 칸을 고르세요.";
    begin_bingo() "Type a word from your board and press Enter." "판에 있는 단어를 입력하고 Enter를 누르세요.";
    begin_recall() "Type the term for any meaning on your board, then Enter." "판에 있는 뜻 가운데 하나의 단어를 입력하고 Enter를 누르세요.";
    almost() "Not finished yet: type the rest." "아직 덜 입력했습니다. 나머지를 입력하세요.";
    your_record(record) "Record: {record}" "전적: {record}";
    nothing_missed() "You missed no word." "틀린 단어가 없습니다.";
    review_title() "Review" "복기";
    missed_title() "Missed words" "틀린 단어";
    about_bingo_screen(lines) "You and the computer take turns to call a word, which is marked on both boards. After each round, the side with more finished rows, columns and diagonals wins (lines needed: {lines}). Type a word, or pick its cell and press Enter. The game is saved as you play." "컴퓨터와 번갈아 단어를 부르면 양쪽 판에 모두 표시됩니다. 라운드가 끝났을 때 가로, 세로, 대각선으로 완성한 줄이 더 많은 쪽이 이깁니다({lines}줄 이상). 단어를 입력하거나, 칸을 고르고 Enter를 누르세요. 게임은 자동으로 저장됩니다.";
    about_recall() "In recall you must type the term. Tab shows its first letter, and then all of it, which counts as a miss. When the computer calls, pick the cell with that meaning, or press Space if there is none." "암기 방식에서는 단어를 직접 입력해야 합니다. Tab을 누르면 첫 글자가, 한 번 더 누르면 단어 전체가 보이고 오답으로 칩니다. 컴퓨터가 부르면 그 뜻이 있는 칸을 고르고, 없으면 Space를 누르세요.";
    about_bingo_end() "The review plays each of your turns out many times with other calls, and names the one that would have done most." "복기는 내 차례마다 다른 단어를 불렀을 때를 여러 번 두어 보고, 가장 도움이 되었을 수를 알려 줍니다.";

    // Progress.
    stage_new() "New" "새 단어";
    stage_learning() "Learning" "익히는 중";
    stage_known() "Known" "아는 단어";
    stage_due() "Due" "복습";
    answers_by_day(streak) "Answers by day · days in a row: {streak}" "날짜별 답한 수 · {streak}일 연속";
    hardest_words() "Hardest words" "어려운 단어";
    no_misses_yet() "None yet. Play in recall mode, and the words that you miss gather here." "아직 없습니다. 암기 방식에서 틀린 단어가 여기에 모입니다.";
    missed_of(misses, answers) "missed {misses} of {answers}" "{answers}번 중 {misses}번 틀림";
    about_progress_screen() "New words have had no answer. Due words come first in the next recall game. Known words can rest for a week or more; the others are being learnt." "새 단어는 아직 답한 적이 없는 단어입니다. 복습할 단어는 다음 암기 게임에 먼저 나옵니다. 일주일 이상 쉬어도 되는 단어는 아는 단어, 나머지는 익히는 중입니다.";

    // The caller.
    caller_title(called, all) "Bingo caller  {called} / {all}" "빙고 진행  {called} / {all}";
    caller_begin() "Press Enter to call the first word." "Enter를 누르면 첫 단어를 부릅니다.";
    card_to_check() "Card to check: " "확인할 카드 번호: ";
    history() "Words called" "부른 단어";
    about_caller_screen() "Enter shows one side of the next word, and then the other. When someone shouts Bingo, type the number of their card and press Enter." "Enter를 누르면 다음 단어의 한쪽이, 한 번 더 누르면 나머지가 보입니다. 누군가 빙고를 외치면 카드 번호를 입력하고 Enter를 누르세요.";

    // Minesweeper.
    mines_and_time(mines, seconds) "Mines {mines}   Time {seconds}" "지뢰 {mines}   시간 {seconds}";
    seconds(seconds) "{seconds} s" "{seconds}초";
    press_again() "That gives up your own play of this board. Press the key again to confirm." "지금 하던 판을 포기하게 됩니다. 계속하려면 같은 키를 한 번 더 누르세요.";
    paused() "Paused" "일시 정지";
    laying_mines() "Laying the mines…" "지뢰를 놓는 중…";
    thinking() "Thinking…" "계산하는 중…";
    begin_mines() "Open any square: the first is always safe." "아무 칸이나 여세요. 첫 칸은 항상 안전합니다.";
    begin_given() "The mines of this board are fixed, so the first square may hold one." "지뢰 위치가 정해진 판이라 첫 칸도 지뢰일 수 있습니다.";
    chances_legend() "Two digits are the chance of a mine in per cent. ok is safe, ** is a mine." "두 자리 수는 지뢰 확률(%)입니다. ok는 안전한 칸, **는 지뢰입니다.";
    chance_here(chance) "Chance of a mine here: {chance}. ok is safe, ** is a mine." "이 칸의 지뢰 확률: {chance}. ok는 안전한 칸, **는 지뢰입니다.";
    hint_safe(reason) "Safe: {reason}" "안전한 칸: {reason}";
    hint_wrong_flag(reason) "This flag is wrong: {reason}" "잘못 꽂은 깃발: {reason}";
    hint_guess(risk) "No square is certain. This is the best guess, with a {risk} chance of a mine." "확실히 안전한 칸이 없습니다. 찍는다면 여기가 최선입니다(지뢰 확률 {risk}).";
    hint_doubtful_flag(row, column, risk) "Your flag at {row},{column} may be wrong: it is a mine only {risk} of the time." "{row},{column} 칸의 깃발은 틀렸을 수 있습니다(지뢰 확률 {risk}).";
    reason_zero() "the blank square beside it touches no mine." "옆의 빈 칸 주변에는 지뢰가 없습니다.";
    reason_satisfied(number) "the {number} beside it already touches all its mines." "옆에 있는 숫자 {number}의 지뢰는 이미 다 찾았습니다.";
    reason_overlap(far, near) "the {far} puts enough mines in squares shared with the {near} to fill it." "숫자 {far}의 지뢰가 겹치는 칸에 있어서 옆의 숫자 {near}도 다 채워집니다.";
    reason_together(numbers) "with a mine there, the {numbers} marked numbers could not all be right." "거기에 지뢰가 있으면 표시한 숫자 {numbers}개를 모두 맞출 수 없습니다.";
    reason_mine_count() "with a mine there, the numbers would not fit the count of mines." "거기에 지뢰가 있으면 남은 지뢰 수와 숫자가 맞지 않습니다.";
    watch_certain() "The solver is making certain moves." "확실한 칸을 푸는 중입니다.";
    watch_guessing(risk) "The solver has to guess, with a {risk} chance of a mine." "찍어야 합니다. 지뢰 확률은 {risk}입니다.";
    boom(time) "Boom! You lost. {time}" "펑! 졌습니다. {time}";
    loss_avoidable(reason) "There was a safe square, marked ok: {reason}" "안전한 칸(ok)이 있었습니다: {reason}";
    loss_forced(risk) "A forced guess, and you made the best one: it had a {risk} chance of a mine." "찍을 수밖에 없었고 최선의 선택이었습니다. 지뢰 확률은 {risk}였습니다.";
    loss_forced_other(risk, best) "A forced guess. Yours had a {risk} chance of a mine; the solver's, marked ??, had {best}." "찍을 수밖에 없었습니다. 고른 칸의 지뢰 확률은 {risk}, 자동 풀이가 고를 칸(??)은 {best}였습니다.";
    loss_unknown(risk) "The solver found no safe square within its limit. Yours had about a {risk} chance of a mine." "계산 한도 안에서는 안전한 칸을 찾지 못했습니다. 고른 칸의 지뢰 확률은 약 {risk}였습니다.";
    won(time) "You win! Time {time}" "성공! 시간 {time}";
    won_best(time) "You win! Time {time}, a new best" "성공! 시간 {time}, 신기록";
    results(three_bv, speed, efficiency) "3BV {three_bv}   3BV/s {speed}   Efficiency {efficiency}" "3BV {three_bv}   3BV/s {speed}   효율 {efficiency}";
    standing(wins, played, streak) "Won {wins} of {played}, streak {streak}" "{played}판 중 {wins}승, {streak}연승";
    unranked() "A game with a hint, an undo or a known board sets no best time." "힌트나 무르기를 썼거나 이미 알려진 판이면 최고 기록에 오르지 않습니다.";
    share_title() "Share" "공유";
    share_id() "This plays the same game, first click included:" "이 명령으로 첫 클릭까지 똑같은 게임을 할 수 있습니다:";
    share_no_id() "A game has an ID after its first click, unless it came from a file." "ID는 첫 칸을 연 뒤에 생깁니다. 파일에서 연 판에는 ID가 없습니다.";
    share_files() "1 saves the board with its mines as .mbf, and 2 saves the position that you see as .mine, both in the working folder." "1을 누르면 지뢰 위치를 .mbf로, 2를 누르면 지금 보이는 상태를 .mine으로 현재 폴더에 저장합니다.";
    share_no_board() "The mines are laid at the first click: open a square first." "지뢰는 첫 칸을 열 때 놓입니다. 먼저 한 칸을 여세요.";
    games_title() "Games" "전적";
    games_summary(played, won, rate, streak, longest) "Played: {played}\nWon: {won}\nWin rate: {rate}\nStreak: {streak}\nLongest streak: {longest}" "게임: {played}판\n승리: {won}판\n승률: {rate}\n현재 연승: {streak}\n최다 연승: {longest}";
    no_best_time() "None yet." "아직 없습니다.";
    recent_times() "Recent wins in seconds (* sets no best time)" "최근 승리 시간(초), *는 기록 제외";
    about_times() "A game counts when it first ends, so an undo does not take back a loss. Games given up or played by the solver do not count." "게임은 처음 끝났을 때 집계되므로 무르기로 패배를 되돌릴 수는 없습니다. 중간에 그만두거나 자동 풀이가 둔 게임은 집계하지 않습니다.";
    about_mines_screen() "Open every square with no mine. A number counts the mines around it; once it has as many flags, opening it opens the rest (a chord). Mouse: left opens or chords, right flags. Every move is saved." "지뢰가 없는 칸을 모두 여세요. 숫자는 주변 지뢰의 수이고, 그만큼 깃발을 꽂은 뒤 숫자를 열면 나머지가 한꺼번에 열립니다. 마우스 왼쪽은 열기, 오른쪽은 깃발입니다. 게임은 자동으로 저장됩니다.";
}
