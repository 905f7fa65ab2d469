//! A game of Minesweeper.

use std::time::Duration;

use super::files::path;
use super::messages::messages;
use crate::language::Language;
use crate::minesweeper::difficulty::Difficulty;
use crate::minesweeper::results::{DailyTry, Finish, League, Work};
use crate::minesweeper::{self, Config, Preset, Square, mbf, replay};
use crate::session::mines::{Daily, FileError, Player, Summary, Unranked};

pub(crate) fn cleared(Work { cleared, three_bv, .. }: Work) -> String {
    if cleared == three_bv { format!("3BV {three_bv}") } else { format!("3BV {cleared}/{three_bv}") }
}

pub(crate) fn speed(speed: Option<f64>) -> String {
    speed.map_or_else(|| "-".to_owned(), |speed| format!("{speed:.2}"))
}

pub(crate) fn cleared_with_speed(work: Work, millis: u64) -> String {
    match work.speed(millis) {
        None => cleared(work),
        known => format!("{} ({}/s)", cleared(work), speed(known)),
    }
}

pub(crate) fn efficiency(share: Option<f64>) -> String {
    share.map_or_else(|| "-".to_owned(), |share| format!("{:.0}%", 100.0 * share))
}

impl Language {
    pub fn mines_error(self, error: minesweeper::Error) -> String {
        use minesweeper::Error;
        match error {
            Error::Side(side) => self.bad_side(side, crate::grid::MAX_SIDE),
            Error::TooManyMines { mines, most } => self.too_many_mines(mines, most),
            Error::Outside(cell) => self.outside_board(cell.row, cell.column),
            Error::SharedSquare(cell) => self.shared_square(cell.row, cell.column),
            Error::NoGuessFailed => self.no_guess_failed(),
            Error::DifficultyFailed => self.difficulty_failed(),
            Error::Impossible(Some(cell)) => self.impossible_number(cell.row, cell.column),
            Error::Impossible(None) => self.impossible_count(),
        }
    }

    pub fn preset(self, preset: Preset) -> String {
        match preset {
            Preset::Classic => self.preset_classic(),
            Preset::Beginner => self.preset_beginner(),
            Preset::Intermediate => self.preset_intermediate(),
            Preset::Expert => self.preset_expert(),
        }
    }

    /// `expert` or `20×20/50`, and whether it needs no guess.
    pub fn board(self, config: Config) -> String {
        let size = config.preset().map_or_else(
            || format!("{}×{}/{}", config.width(), config.height(), config.mines()),
            |preset| self.preset(preset),
        );
        match config.difficulty {
            Some(grade) => format!("{size}, {}", self.difficulty(grade)),
            None if config.no_guess() => format!("{size}, {}", self.no_guess()),
            None => size,
        }
    }

    pub fn difficulty(self, difficulty: Difficulty) -> String {
        match difficulty {
            Difficulty::Easy => self.difficulty_easy(),
            Difficulty::Medium => self.difficulty_medium(),
            Difficulty::Hard => self.difficulty_hard(),
            Difficulty::Evil => self.difficulty_evil(),
        }
    }

    fn replay_fault(self, fault: replay::Fault) -> String {
        match fault {
            replay::Fault::UnknownFormat => self.replay_unknown(),
            replay::Fault::TooLarge => self.replay_too_large(replay::MAX_BYTES >> 20),
            replay::Fault::Cut => self.replay_cut(),
            replay::Fault::Damaged(byte) => self.replay_damaged(byte),
            replay::Fault::BadLine(line) => self.replay_bad_line(line),
            replay::Fault::LaterVersion => self.replay_later(),
            replay::Fault::OtherRules => self.replay_other_rules(),
            replay::Fault::Board(error) => self.replay_bad_board(self.mines_error(error)),
        }
    }

    pub fn mines_file_error(self, error: &FileError) -> String {
        let (file, cause) = match error {
            FileError::Io(file, error) => return self.cannot_read(path(file), self.io_error(error)),
            FileError::Mbf(file, mbf::Fault::Length { found, expected }) => {
                (file, self.mbf_length(found, expected))
            }
            FileError::Mbf(file, mbf::Fault::Board(error)) => (file, self.mines_error(*error)),
            FileError::TooMany(folder, most) => (folder, self.too_many_replays(most)),
            FileError::Replay(file, fault) => (file, self.replay_fault(*fault)),
            FileError::Position(file, line, fault) => (file, self.position_fault(*line, fault)),
        };
        format!("{}: {cause}", path(file))
    }

    pub fn seconds(self, time: Duration) -> String {
        self.in_seconds(format!("{:.2}", time.as_millis() as f64 / 1000.0))
    }

    /// A time that had a pause says so.
    pub fn game_time(self, time: Duration, was_paused: bool) -> String {
        if was_paused { self.with_pause(self.seconds(time)) } else { self.seconds(time) }
    }

    /// With what made it quicker.
    pub fn record_time(self, finish: &Finish) -> String {
        let time = self.game_time(Duration::from_millis(finish.millis), finish.was_paused);
        if finish.flagged_around { self.with_flags_around(time) } else { time }
    }

    pub fn headline(self, summary: &Summary) -> String {
        let time = self.record_time(&summary.finish);
        match (summary.player, summary.finish.won) {
            (Player::Solver, true) => self.solver_won(time),
            (Player::Solver, false) => self.solver_lost(time),
            (_, false) => self.boom(time),
            (Player::InLines, true) if summary.is_best => self.won_best_in_lines(time),
            (_, true) if summary.is_best => self.won_best(time),
            (_, true) => self.won(time),
        }
    }

    pub fn league(self, league: League) -> String {
        let board = league.board.config().map_or_else(|_| "?".into(), |config| self.board(config));
        if league.is_in_lines { self.in_line_mode(board) } else { board }
    }

    pub fn results(self, work: Work, millis: u64) -> String {
        let (speed, efficiency) = (speed(work.speed(millis)), efficiency(Some(work.efficiency())));
        self.figures(cleared(work), speed, efficiency, work.opens, work.chords, work.flags)
    }

    pub fn unranked(self, why: Unranked) -> String {
        match why {
            Unranked::Practice => self.unranked_practice(),
            Unranked::Helped => self.unranked_helped(),
            Unranked::Daily => self.unranked_daily(),
            Unranked::Paused => self.unranked_paused(),
            Unranked::Program => self.unranked_program(),
            Unranked::Trivial(least) => self.unranked_trivial(least),
        }
    }

    /// To send to a friend, once the first try has ended.
    pub fn daily_line(self, Daily { day, first_try, streak }: Daily) -> Option<String> {
        match first_try? {
            DailyTry::Begun => None,
            DailyTry::Lost => Some(self.daily_lost(day)),
            DailyTry::Won { millis, had_help, was_paused } => {
                let time = self.game_time(Duration::from_millis(millis), was_paused);
                Some(self.daily_won(day, if had_help { self.with_help(time) } else { time }, streak))
            }
        }
    }

    /// For the main page.
    pub fn daily_mark(self, Daily { first_try, streak, .. }: Daily) -> String {
        let mark = match first_try {
            None | Some(DailyTry::Begun) => "",
            Some(DailyTry::Lost) => "× ",
            Some(DailyTry::Won { .. }) => "✓ ",
        };
        if streak == 0 { mark.to_owned() } else { format!("{mark}{}", self.streak_of(streak)) }
    }

    pub fn square(self, square: Square) -> String {
        match square {
            Square::Number(number) => number.to_string(),
            Square::Hidden => self.square_hidden(),
            Square::Flag | Square::WrongFlag => self.square_flag(),
            Square::Mine | Square::Exploded => self.square_mine(),
        }
    }
}

messages! {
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
    preset_classic() "classic" "기본";
    preset_beginner() "beginner" "초급";
    preset_intermediate() "intermediate" "중급";
    preset_expert() "expert" "고급";
    preset_custom() "custom" "사용자 지정";
    no_guess() "no guess" "찍기 없음";
    minesweeper() "Minesweeper" "지뢰찾기";
    mines_and_time(mines, seconds) "Mines {mines}   Time {seconds}" "지뢰 {mines}   시간 {seconds}";
    in_seconds(seconds) "{seconds} s" "{seconds}초";
    press_again() "That gives up your own play of this board. Press the key again to confirm." "지금 하던 판을 포기하게 됩니다. 계속하려면 같은 키를 한 번 더 누르세요.";
    paused() "Paused" "일시 정지";
    laying_mines() "Laying the mines…" "지뢰를 놓는 중…";
    thinking() "Thinking…" "계산하는 중…";
    begin_mines() "Open any square: the first is always safe." "아무 칸이나 여세요. 첫 칸은 항상 안전합니다.";
    begin_given() "The mines of this board are fixed, so the first square may hold one." "지뢰 위치가 정해진 판이라 첫 칸도 지뢰일 수 있습니다.";
    watch_certain() "The solver is making certain moves." "확실한 칸을 푸는 중입니다.";
    watch_guessing(risk) "The solver has to guess, with a {risk} chance of a mine." "찍어야 합니다. 지뢰 확률은 {risk}입니다.";
    boom(time) "Boom! You lost. {time}" "펑! 졌습니다. {time}";
    won(time) "You win! Time {time}" "성공! 시간 {time}";
    won_best(time) "You win! Time {time}, a new best" "성공! 시간 {time}, 신기록";
    won_best_in_lines(time) "You win! Time {time}, your best in line mode" "성공! 시간 {time}, 줄 모드 신기록";
    solver_won(time) "The solver won. Time {time}" "자동 풀이가 끝냈습니다. 시간 {time}";
    solver_lost(time) "Boom! The solver lost. {time}" "펑! 자동 풀이가 졌습니다. {time}";
    in_line_mode(board) "{board}, in line mode" "{board}, 줄 모드";
    with_flags_around(time) "{time} (auto flags)" "{time} (자동 깃발)";
    unranked_paused() "A game that was paused sets no best time." "일시 정지한 게임은 최고 기록에 오르지 않습니다.";
    unranked_program() "A program's game sets no best time." "프로그램이 둔 게임은 최고 기록에 오르지 않습니다.";
    press_again_to_remove_record(time) "Press the key again to remove {time} from the records for good." "{time} 기록을 지우려면 같은 키를 한 번 더 누르세요. 되돌릴 수 없습니다.";
    no_replay_kept() "That game is from before moves were kept." "수순을 저장하기 전의 게임이라 복기할 수 없습니다.";
    key_remove_record() "remove" "기록 지우기";
    standing(wins, played, streak) "Won {wins} of {played}, streak {streak}" "{played}판 중 {wins}승, {streak}연승";
    share_title() "Share" "공유";
    share_id() "This plays the same game, first click included:" "이 명령으로 첫 클릭까지 똑같은 게임을 할 수 있습니다:";
    share_no_id() "A game has an ID after its first click, unless it came from a file." "ID는 첫 칸을 연 뒤에 생깁니다. 파일에서 연 판에는 ID가 없습니다.";
    games_title() "Games" "전적";
    games_summary(played, won, rate, streak, longest) "Played: {played}\nWon: {won}\nWin rate: {rate}\nStreak: {streak}\nLongest streak: {longest}" "게임: {played}판\n승리: {won}판\n승률: {rate}\n현재 연승: {streak}\n최다 연승: {longest}";
    no_best_time() "None yet." "아직 없습니다.";
    difficulty_failed() "No board of that difficulty was found: choose another, or change the mines or the size." "그 난이도의 판을 찾지 못했습니다. 난이도나 지뢰 수, 판 크기를 바꿔 보세요.";
    difficulty_easy() "easy" "쉬움";
    difficulty_medium() "medium" "보통";
    difficulty_hard() "hard" "어려움";
    difficulty_evil() "evil" "극악";
    replay_unknown() "This is no AVF, RMV, EVF or RAWVF replay. For another format, convert it to RAWVF." "AVF, RMV, EVF, RAWVF 리플레이가 아닙니다. 다른 형식은 RAWVF로 변환하세요.";
    replay_too_large(most) "This is too large for a replay, which may have {most} MB." "리플레이치고는 너무 큽니다. {most}MB까지 읽습니다.";
    replay_cut() "This replay is cut short: get the file again." "리플레이가 중간에 잘렸습니다. 파일을 다시 받으세요.";
    replay_damaged(byte) "This replay is damaged at byte {byte}, or is no replay: get the file again." "{byte}번째 바이트가 손상되었거나 리플레이가 아닙니다. 파일을 다시 받으세요.";
    replay_bad_line(line) "Line {line} of this replay does not fit the rest: mend it, or get the file again." "리플레이의 {line}번째 줄이 나머지와 맞지 않습니다. 고치거나 파일을 다시 받으세요.";
    replay_later() "This is a later version of the format than can be read, or no replay: convert it to RAWVF." "읽을 수 없는 새 버전의 형식이거나 리플레이가 아닙니다. RAWVF로 변환하세요.";
    replay_other_rules() "This game was played with rules that open squares differently, and cannot be reviewed." "칸이 열리는 규칙이 다른 게임이라 복기할 수 없습니다.";
    replay_bad_board(cause) "The board of this replay is damaged. {cause}" "리플레이의 판이 손상되었습니다. {cause}";
    chances_legend() "Figures are per cent; ok is safe, ** a mine." "숫자는 지뢰 확률(%), ok는 안전한 칸, **는 지뢰입니다.";
    chance_here(chance) "Here: {chance}." "이 칸: {chance}.";
    chance_elsewhere(chance) "Each · square: {chance}." "· 칸은 모두 {chance}.";
    figures(three_bv, speed, efficiency, opens, chords, flags) "{three_bv}   3BV/s {speed}   Efficiency {efficiency}   Open {opens}, chord {chords}, flag {flags}" "{three_bv}   3BV/s {speed}   효율 {efficiency}   열기 {opens}, 주변 열기 {chords}, 깃발 {flags}";
    heading_for(seconds) "Heading for {seconds} s" "예상 기록 {seconds}초";
    with_pause(time) "{time} (paused)" "{time} (일시 정지함)";
    with_help(time) "{time} with help" "{time} (도움 받음)";
    ask_review() "Press e to review." "e를 누르면 복기합니다.";
    unranked_practice() "Practice: a known board sets no best time, and is in no win rate or streak." "연습: 이미 알려진 판은 최고 기록, 승률, 연승에 들어가지 않습니다.";
    unranked_helped() "A game with a hint, the chances or an undo sets no best time." "힌트, 확률, 무르기를 쓴 게임은 최고 기록에 오르지 않습니다.";
    unranked_daily() "The daily board sets no best time." "오늘의 판은 최고 기록에 오르지 않습니다.";
    unranked_trivial(least) "A board with a 3BV below {least} sets no best time." "3BV가 {least} 미만인 판은 최고 기록에 오르지 않습니다.";
    given_board() "given board" "주어진 판";
    daily_of(day) "Daily board {day}" "{day} 오늘의 판";
    daily_first() "Everyone has this board today. Your first try counts." "오늘은 모두가 이 판을 풉니다. 첫 시도만 기록됩니다.";
    daily_again() "You have had your first try at this board, so this is practice." "이 판의 첫 시도는 이미 했으므로 이번은 연습입니다.";
    daily_won(day, time, streak) "bingosweeper daily {day}: won in {time}, streak {streak}" "bingosweeper 오늘의 판 {day}: {time}에 성공, {streak}일 연속";
    daily_lost(day) "bingosweeper daily {day}: boom!" "bingosweeper 오늘의 판 {day}: 펑!";
    share_daily() "Send this to a friend (hold Shift to select it):" "친구에게 보내세요(Shift를 누른 채 드래그하면 선택됩니다):";
    share_files() "1 saves the mines as .mbf, and 2 the position as .mine, in the working folder." "1을 누르면 지뢰 위치를 .mbf로, 2를 누르면 지금 상태를 .mine으로 현재 폴더에 저장합니다.";
    share_no_board() "The mines are laid at the first click: open a square first." "지뢰는 첫 칸을 열 때 놓입니다. 먼저 한 칸을 여세요.";
    share_reveals() "The mines can now be known, so this game is practice." "이제 지뢰 위치를 알 수 있으므로 이 게임은 연습으로 처리됩니다.";
    press_again_to_share() "Sharing in mid-game makes this game practice. Press the key again to confirm." "게임 도중에 공유하면 연습으로 처리됩니다. 계속하려면 같은 키를 한 번 더 누르세요.";
    measure_time() "Best times" "최고 기록";
    measure_speed() "Best 3BV/s" "최고 3BV/s";
    measure_efficiency() "Best efficiency" "최고 효율";
    recent_times(figure) "Recent wins: {figure} (* unranked, p paused)" "최근 승리: {figure} (*는 기록 제외, p는 일시 정지)";
    figure_seconds() "seconds" "시간(초)";
    figure_efficiency() "efficiency in %" "효율(%)";
    about_times() "A game counts when it first ends, so an undo does not take back a loss. Known boards, games given up and games played by the solver do not count. A pause, a hint or an undo rules out a best time, and line mode has bests of its own." "게임은 처음 끝났을 때 집계되므로 무르기로 패배를 되돌릴 수는 없습니다. 이미 알려진 판, 중간에 그만둔 게임, 자동 풀이가 둔 게임은 집계하지 않습니다. 일시 정지, 힌트, 무르기를 쓰면 최고 기록에 오르지 않고, 줄 모드의 기록은 따로 둡니다.";
    about_mines_screen() "Open every square with no mine. A number counts the mines around it; once it has as many flags, opening it opens the rest (a chord). Mouse: left opens or chords, right flags, and the middle button or both chord. Every move is saved." "지뢰가 없는 칸을 모두 여세요. 숫자는 주변 지뢰의 수이고, 그만큼 깃발을 꽂은 뒤 숫자를 열면 나머지가 한꺼번에 열립니다. 마우스 왼쪽은 열기, 오른쪽은 깃발, 가운데나 양쪽 버튼은 주변 열기입니다. 게임은 자동으로 저장됩니다.";
    key_zoom() "zoom" "확대";
    key_measure() "time, 3BV/s, efficiency" "시간, 3BV/s, 효율";
    square_hidden() "hidden" "닫힘";
    square_flag() "flag" "깃발";
    square_mine() "mine" "지뢰";
    mines_left(count) "Mines left: {count}." "남은 지뢰: {count}개.";
}
