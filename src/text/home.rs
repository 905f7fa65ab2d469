//! The main page.

use super::language::messages;

messages! {
    tagline() "Vocabulary Bingo and Minesweeper" "영단어 빙고와 지뢰찾기";
    board_size() "Board size" "판 크기";
    size_range() "3 to 7" "3~7";
    computer() "Computer" "컴퓨터";
    how_random() "calls any of its words" "아무 단어나 부릅니다";
    how_greedy() "fills its fullest line" "가장 많이 찬 줄을 채웁니다";
    how_expert() "plans ahead, plays fair" "정정당당하게 수를 읽습니다";
    how_peeker() "peeks at your board" "내 판을 엿보고 부릅니다";
    mode() "Mode" "방식";
    word_list() "Word list" "단어장";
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
    explain_words() "Enter opens the shelf, where you add your own lists and choose their units. Left and Right go through the lists." "Enter를 누르면 책장이 열립니다. 내 단어장을 추가하고 단원을 고를 수 있습니다. 좌우 방향키로 단어장을 바꿉니다.";
    key_shelf() "shelf" "책장";
}
