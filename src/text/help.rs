//! The help of the command line.
//!
//! Clap's attributes can be given no language, so they name the English text, and Korean is looked up by it.

/// Makes a constant of each English text, and a table of all the pairs.
macro_rules! help {
    ($($name:ident $english:literal $korean:literal;)*) => {
        $(pub(crate) const $name: &str = $english;)*
        const PAIRS: &[(&str, &str)] = &[$(($english, $korean)),*];
    };
}

/// `None` for a text that is not in this table.
pub(crate) fn in_korean(english: &str) -> Option<&'static str> {
    PAIRS.iter().find(|pair| pair.0 == english).map(|pair| pair.1)
}

help! {
    HEADING_USAGE "Usage:" "사용법:";
    HEADING_COMMANDS "Commands" "명령";
    HEADING_OPTIONS "Options" "옵션";
    HEADING_EXAMPLES "Examples:" "예:";
    HEADING_EVERYWHERE "Everywhere" "공통";
    HEADING_WORD_LIST "Word list" "단어장";
    ABOUT_PROGRAM "Vocabulary Bingo and Minesweeper for the terminal. With no command, opens the main page." "터미널에서 즐기는 영단어 빙고와 지뢰찾기. 명령 없이 실행하면 첫 화면이 열립니다.";
    ABOUT_STUDY "Study today's words, as games of Bingo" "오늘의 단어를 빙고 게임으로 공부합니다";
    ABOUT_BINGO "Play Vocabulary Bingo against the computer" "컴퓨터와 영단어 빙고를 합니다";
    ABOUT_WORDS "Show a word list as it is understood" "단어장을 어떻게 읽었는지 보여 줍니다";
    ABOUT_MINES "Play Minesweeper" "지뢰찾기를 합니다";
    ABOUT_COMPLETIONS "Print a completion script for a shell" "셸 자동 완성 스크립트를 출력합니다";
    ABOUT_DATA "Take your progress to another computer, or see where it is kept" "학습 기록을 다른 컴퓨터로 옮기거나 저장 위치를 확인합니다";
    ABOUT_EXPORT "Write all your progress and lists to one file" "학습 기록과 단어장을 모두 파일 하나에 저장합니다";
    ABOUT_IMPORT "Merge an export or a backup into your progress" "내보낸 파일이나 백업을 학습 기록에 합칩니다";
    ABOUT_SYNC "Merge both ways through a folder that Dropbox, Syncthing or a USB stick carries" "Dropbox, Syncthing, USB 메모리 등의 폴더를 거쳐 양쪽 기록을 합칩니다";
    FLAG_SYNC_FOLDER "The folder, which is then used at each start and exit" "동기화 폴더. 이후 시작할 때와 끝낼 때마다 씁니다";
    FLAG_STOP_SYNC "Forget the folder" "동기화를 그만둡니다";
    FLAG_PROFILE "Another person on this computer, with progress of their own [env: BINGOSWEEPER_PROFILE]" "이 컴퓨터를 쓰는 다른 사람. 학습 기록을 따로 둡니다 [환경 변수: BINGOSWEEPER_PROFILE]";
    FLAG_EXPORT_FILE "The file to write" "저장할 파일";
    FLAG_IMPORT_FILE "The file to merge in" "합칠 파일";
    ABOUT_TEST "Take a typed test" "단어 시험을 봅니다";
    ABOUT_STUDY_EXPORT "Write the chosen words as an Anki deck, with their history and due dates" "고른 단어를 학습 기록, 복습 날짜와 함께 Anki 덱으로 저장합니다";
    ABOUT_SHEET "Make a test to print, with its key" "정답지가 딸린 시험지를 만듭니다";
    ABOUT_SCORE "Show your Bingo record" "빙고 전적을 봅니다";
    ABOUT_PROGRESS "Show how well you know a list" "단어장의 학습 현황을 봅니다";
    ABOUT_ARENA "Let two computer levels play each other" "컴퓨터끼리 대결시킵니다";
    ABOUT_CARDS "Make cards for a class, as a page to print" "수업용 빙고 카드를 인쇄할 수 있는 페이지로 만듭니다";
    ABOUT_CALLER "Call the words for printed cards, and check a card" "인쇄한 카드의 단어를 부르고 카드를 확인합니다";
    ABOUT_PRINT "Print boards with their mines and numbers" "지뢰 위치와 숫자를 출력합니다";
    ABOUT_ANALYZE "Give the chance of a mine in each square of a position" "주어진 판에서 칸마다 지뢰 확률을 구합니다";
    ABOUT_EXPLAIN "Prove the simplest safe square of a position, step by step" "주어진 판에서 가장 쉬운 안전한 칸을 단계별로 증명합니다";
    ABOUT_REVIEW "Review the last finished game, or a replay file" "마지막으로 끝낸 게임이나 리플레이 파일을 복기합니다";
    ABOUT_DRILL "Practise patterns, and your own mistakes" "패턴과 내가 틀린 장면을 연습합니다";
    ABOUT_TIMES_COMMAND "Show your records, or export every game" "기록을 보거나 모든 게임을 내보냅니다";
    ABOUT_AUTOPLAY "Let the solver play whole games" "자동 풀이로 여러 판을 둡니다";
    FLAG_HELP "Print help" "도움말을 봅니다";
    FLAG_VERSION "Print version" "버전을 봅니다";
    FLAG_SEED "Repeat the same boards and computer moves" "같은 판과 같은 컴퓨터의 수를 재현합니다";
    FLAG_LANG "The language; the default follows the locale" "언어 (기본값은 로캘을 따릅니다)";
    FLAG_ASCII "Draw with no box or ambiguous-width characters" "선 문자와 폭이 모호한 문자 없이 그립니다";
    FLAG_SCORE_FILE "The Bingo record; else BINGOSWEEPER_SCORE_FILE, else score.txt" "빙고 전적 파일 (없으면 BINGOSWEEPER_SCORE_FILE, 그다음 score.txt)";
    FLAG_WORDS "The word list; else words.txt, else the built-in deck" "단어장 파일 (없으면 words.txt, 그다음 기본 단어장)";
    FLAG_DECK "Use the built-in deck at this level" "기본 단어장의 해당 단계를 씁니다";
    FLAG_ENCODING "The list's encoding, if it is misjudged" "단어장의 인코딩 (잘못 판별할 때)";
    FLAG_COLUMNS "The list's columns, from 1" "단어와 뜻의 열 번호 (1부터)";
    FLAG_SHEET "The workbook's sheet, by name or number; `all` makes each a unit" "읽을 시트의 이름이나 번호 (`all`이면 시트마다 한 단원)";
    FLAG_SEPARATOR "What parts the fields: a mark, or tab, comma, space, spaces, script, lines or blocks" "구분자: 기호 그대로, 또는 tab, comma, space, spaces, script, lines, blocks";
    FLAG_NO_HEADER "The first row is a word, not the names of the columns" "첫 행을 열 이름이 아닌 단어로 읽습니다";
    FLAG_LEARNING "The language that you are learning, such as de; its side of the list is the term" "배우는 언어(예: de). 그 언어 쪽이 단어가 됩니다";
    FLAG_UNIT "Only these units: 3, 3-4,7 or a name" "이 단원만 씁니다: 3 또는 3-4,7 또는 단원 이름";
    FLAG_SWAP "Swap terms and meanings, so that you type the Korean" "단어와 뜻을 바꿔 한국어를 입력합니다";
    FLAG_SHELL "The shell" "셸 이름";
    FLAG_PLAIN "Play line by line on standard input and output" "표준 입출력으로 한 줄씩 진행합니다";
    FLAG_JSON "Print JSON, one object a line" "한 줄에 하나씩 JSON으로 출력합니다";
    FLAG_NEW "The new words of a day [default: 20]" "하루에 배울 새 단어 수 [기본값: 20]";
    FLAG_MINUTES "Cut the day to this many minutes, by your own pace" "내 속도에 맞춰 이 시간(분) 안에 끝나도록 분량을 줄입니다";
    FLAG_RETENTION "How sure you want to be of a word when it comes back, from 70 to 95 [default: 80]" "단어를 다시 물을 때 기억하고 있을 확률, 70부터 95까지 [기본값: 80]";
    FLAG_DECK_OUTPUT "The deck to write; its name ends in .apkg" "저장할 덱 (이름은 .apkg로 끝납니다)";
    FLAG_SIEVE "Ask each new word before showing it, so that those you know take no time" "새 단어를 보여 주기 전에 먼저 물어, 아는 단어는 건너뜁니다";
    FLAG_UNTIL "The day of a test, by which every word is to be learnt: 2027-03-05, 3/5, fri or +4" "시험 날짜(2027-03-05, 3/5, 금요일, +4). 그때까지 모든 단어를 익히도록 계획합니다";
    FLAG_LARGEST_SIZE "The largest board, from 3 to 7" "가장 큰 판의 크기(3~7)";
    FLAG_COMPUTER "How well the computer plays" "컴퓨터의 실력";
    FLAG_ASK "What to ask: one form or several, as in term,meaning" "문제 유형. term,meaning처럼 여러 개도 됩니다";
    FLAG_SELF_GRADE "With --plain, judge yourself a meaning that the rules do not pass" "--plain에서, 규칙이 정답으로 보지 않은 뜻을 직접 판정합니다";
    FLAG_KEEP "Keep the list on the shelf, with these units, directions and test" "이 단원, 방향, 시험일과 함께 단어장을 책장에 넣어 둡니다";
    FLAG_DRILL "Ask the words with no board" "빙고 판 없이 문제만 냅니다";
    FLAG_WORD_COUNT "Ask this many words, and not all" "전체 대신 이만큼만 출제합니다";
    FLAG_OUTPUT "Where the page is written; standard output by default" "페이지를 저장할 파일 (기본값은 표준 출력)";
    FLAG_TITLE "The title on each card or sheet" "카드나 시험지에 넣을 제목";
    FLAG_NO_KEY "Leave the answers, or the caller's list, out of the page" "정답이나 진행자용 목록을 페이지에서 뺍니다";
    FLAG_KEY_FILE "Write those to a file of their own" "정답이나 진행자용 목록을 따로 저장할 파일";
    FLAG_LIST_FILE "The word list; - is standard input" "단어장 파일 (-는 표준 입력)";
    FLAG_SIZE "The side of a board, from 3 to 7" "판의 크기 (3부터 7까지)";
    FLAG_POOL "How many words the boards are dealt from; twice the cells by default" "판에 쓸 후보 단어 수 (기본값은 칸 수의 두 배)";
    FLAG_SMART "The same as --computer greedy" "--computer greedy와 같습니다";
    FLAG_FIRST "Who calls first" "먼저 부르는 쪽";
    FLAG_LINES "The lines that the leader needs to win" "이기는 데 필요한 줄 수";
    FLAG_STRICT "A wrong entry loses the turn, and any word of the list may be called" "틀리면 차례를 잃고, 단어장의 어떤 단어든 부를 수 있습니다";
    FLAG_RECALL "Show only the meanings, and keep track of what you know" "뜻만 보여 주고 학습 현황을 기록합니다";
    FLAG_CSV "Print CSV for a spreadsheet" "스프레드시트용 CSV로 출력합니다";
    FLAG_SET "The code on the printed cards" "인쇄한 카드에 적힌 세트 코드";
    FLAG_GAMES "How many games to play" "둘 판 수";
    FLAG_THREADS "How many threads to use; all cores by default" "스레드 수 (기본값은 모든 코어)";
    FLAG_FIRST_LEVEL "The level that calls first" "먼저 부르는 쪽의 실력";
    FLAG_SECOND_LEVEL "The level that calls second" "나중에 부르는 쪽의 실력";
    FLAG_CARD_COUNT "How many cards; 30 are printed by default" "카드 수 (기본으로 30장을 만듭니다)";
    FLAG_SHOW "What the cells show; the caller gives the other side first" "칸에 넣을 내용 (부를 때는 반대쪽을 먼저 보여 줍니다)";
    FLAG_PRESET "A named board; classic by default" "정해진 판 (기본값은 classic)";
    FLAG_WIDTH "The columns, from 1 to 1000" "가로 칸 수 (1부터 1000까지)";
    FLAG_HEIGHT "The rows, from 1 to 1000" "세로 칸 수 (1부터 1000까지)";
    ABOUT_RACE "Race the ghost of a game on its board, as practice" "지난 게임의 고스트와 같은 판에서 경주합니다 (연습)";
    ABOUT_PATTERNS "Show the patterns that cost you most time, over many games" "여러 판에 걸쳐 시간을 가장 많이 잃은 패턴을 보여 줍니다";
    FLAG_REPLAY_FOLDER "A folder of replays (default: your last 50 games)" "리플레이 폴더 (기본값: 최근 50판)";
    FLAG_PATTERN "Ten positions of these patterns, against the clock" "이 패턴의 문제 열 개를 시간을 재며 풉니다";
    FLAG_MINES "The mines, fewer than the squares" "지뢰 수 (칸 수보다 적게)";
    FLAG_NO_GUESS "Only boards that logic alone can finish" "찍지 않고 풀 수 있는 판만 만듭니다";
    FLAG_DIFFICULTY "The logic that the board takes; implies --no-guess" "판을 푸는 데 필요한 논리 수준. --no-guess를 포함합니다";
    FLAG_FIRST_CLICK "Keep the first click's neighbours clear too, or only its square" "첫 칸의 주변까지 비울지(opening), 그 칸만 비울지(safe)";
    FLAG_ID "Play the game with this ID" "이 ID의 게임을 합니다";
    FLAG_DAILY "Play today's board" "오늘의 판을 합니다";
    FLAG_READ_MBF "Play the board in an MBF file" "MBF 파일의 판을 합니다";
    FLAG_POSITION "Open a .mine position, to study and to change" ".mine 파일을 열어 살펴보고 고칩니다";
    FLAG_WATCH "Watch the solver play" "자동 풀이를 구경합니다";
    FLAG_POSITION_FILE "Positions in the .mine form; none, or -, is standard input" ".mine 형식의 파일 (없거나 -이면 표준 입력)";
    FLAG_ANALYSIS_EFFORT "How the solver guesses; deep guesses better, and adds the chance of winning" "찍는 방법 (deep은 더 잘 찍고 승리 확률도 알려 줍니다)";
    FLAG_EFFORT "How the solver guesses; deep wins more often, and takes longer" "찍는 방법 (deep은 더 자주 이기지만 더 오래 걸립니다)";
    FLAG_REPLAY_FILE "An AVF, RMV, EVF or RAWVF file" "AVF, RMV, EVF, RAWVF 파일";
    FLAG_REVIEW_PLAIN "Print the review, and open no screen" "화면을 열지 않고 복기 결과를 출력합니다";
    FLAG_RAWVF "Save the game as RAWVF" "게임을 RAWVF로 저장합니다";
    FLAG_BOARD_COUNT "How many boards" "판 수";
    FLAG_START "Keep an opening at this square, counted from 0" "이 칸 주변을 비웁니다 (0부터 셉니다)";
    FLAG_WRITE_MBF "Also write the board as an MBF file" "판을 MBF 파일로도 저장합니다";
    ABOUT_CLASS "Play Bingo with a class on their phones, set homework, and see who knows what" "학생들의 휴대폰으로 빙고를 하고, 숙제를 내고, 누가 무엇을 아는지 봅니다";
    ABOUT_HOST "Open a game or a test that pupils join by a code" "학생들이 코드로 들어오는 게임이나 시험을 엽니다";
    ABOUT_HOMEWORK "Set the words that pupils study each day" "학생들이 날마다 공부할 단어를 정합니다";
    ABOUT_CLASS_REPORT "Show who has studied, and who knows what" "누가 공부했고 누가 무엇을 아는지 보여 줍니다";
    ABOUT_CLASS_EXPORT "Write all that is kept of a class or a pupil to a file" "반이나 학생의 자료를 모두 파일로 내보냅니다";
    ABOUT_CLASS_DELETE "Delete a class or a pupil, from the backups too" "반이나 학생을 백업까지 지웁니다";
    FLAG_CLASS "The class, if you have several" "반 이름 (반이 여럿일 때)";
    FLAG_PUPIL "Only this pupil" "이 학생만";
    FLAG_YES "Go ahead; it cannot be undone" "정말 지웁니다 (되돌릴 수 없음)";
    FLAG_CLASS_SIZE "The side of a card, from 3 to 7; 4 by default, or 3 for a short list" "카드의 크기 (3부터 7까지, 기본값은 4이고 단어가 적으면 3)";
    FLAG_GOAL "The lines that make Bingo; 2 by default, or 3 from 5×5" "빙고가 되는 줄 수 (기본값은 2, 5×5부터는 3)";
    FLAG_CLASS_TEST "Give a test of N words, in place of a game" "게임 대신 N문제 시험을 봅니다";
    FLAG_CLEAR_HOMEWORK "Take the homework back" "숙제를 없앱니다";
    ABOUT_SERVE "Study on a phone, or in a browser" "휴대폰이나 브라우저에서 공부합니다";
    FLAG_LAN "Let phones on this network in, over plain HTTP; without it, only this computer can connect" "같은 네트워크의 휴대폰이 암호화되지 않은 HTTP로 접속하게 합니다. 붙이지 않으면 이 컴퓨터에서만 열립니다";
    FLAG_PORT "The port, or 0 for any [default: the first free one from 8470]" "포트 번호. 0이면 아무 포트나 씁니다 [기본값: 8470부터 비어 있는 첫 포트]";
    FLAG_URL "The public address, if a proxy stands in front" "앞에 프록시가 있을 때 쓰는 공개 주소";
    FLAG_NEW_KEY "Replace the key, so that old links stop working, and exit" "키를 바꿔 이전 링크를 막고 끝냅니다";
    FLAG_SERVE_PLAIN "Print the link as text, with no screen" "화면 없이 링크를 글자로 출력합니다";
    FLAG_SERVE_JSON "Print the address and the key as a line of JSON, with no screen" "화면 없이 주소와 키를 JSON 한 줄로 출력합니다";
}

#[test]
fn each_english_text_leads_to_its_own_korean_one() {
    for &(english, korean) in PAIRS {
        assert_eq!(in_korean(english), Some(korean), "{english}");
    }
}
