//! A game of Minesweeper.

use std::time::Duration;

use super::files::{cannot_read, io_error, path};
use super::language::messages;
use super::shell::percent;
use crate::minesweeper::advice::{Hint, Loss};
use crate::minesweeper::solver::proof::{Argument, Proof};
use crate::minesweeper::{self, Config, Preset, mbf};
use crate::session::mines::{FileError, Summary};

pub(crate) fn mines_error(error: minesweeper::Error) -> String {
    use minesweeper::Error;
    match error {
        Error::Side(side) => bad_side(side, crate::grid::MAX_SIDE),
        Error::TooManyMines { mines, most } => too_many_mines(mines, most),
        Error::Outside(cell) => outside_board(cell.row, cell.column),
        Error::SharedSquare(cell) => shared_square(cell.row, cell.column),
        Error::NoGuessFailed => no_guess_failed(),
        Error::Impossible(Some(cell)) => impossible_number(cell.row, cell.column),
        Error::Impossible(None) => impossible_count(),
    }
}

pub(crate) fn preset(preset: Preset) -> String {
    match preset {
        Preset::Classic => preset_classic(),
        Preset::Beginner => preset_beginner(),
        Preset::Intermediate => preset_intermediate(),
        Preset::Expert => preset_expert(),
    }
}

/// `expert` or `20×20/50`, and whether it needs no guess.
pub(crate) fn board(config: Config) -> String {
    let size = config
        .preset()
        .map_or_else(|| format!("{}×{}/{}", config.width(), config.height(), config.mines()), preset);
    if config.no_guess() { format!("{size}, {}", no_guess()) } else { size }
}

pub(crate) fn mines_file_error(error: &FileError) -> String {
    let (file, cause) = match error {
        FileError::Io(file, error) => return cannot_read(path(file), io_error(error)),
        FileError::Mbf(file, mbf::Fault::Length { found, expected }) => (file, mbf_length(found, expected)),
        FileError::Mbf(file, mbf::Fault::Board(error)) => (file, mines_error(*error)),
    };
    format!("{}: {cause}", path(file))
}

pub(crate) fn seconds(time: Duration) -> String {
    in_seconds(format!("{:.2}", time.as_millis() as f64 / 1000.0))
}

pub(crate) fn summary(summary: &Summary) -> String {
    let Summary { three_bv_cleared: cleared, three_bv: whole, .. } = *summary;
    let three_bv = if cleared == whole { whole.to_string() } else { format!("{cleared}/{whole}") };
    let speed = summary.speed().map_or_else(|| "-".to_owned(), |speed| format!("{speed:.2}"));
    results(three_bv, speed, format!("{:.0}%", 100.0 * summary.efficiency()))
}

pub(crate) fn hint(hint: Hint) -> String {
    match hint {
        Hint::Safe(proof) => hint_safe(reason(proof)),
        Hint::WrongFlag(proof) => hint_wrong_flag(reason(proof)),
        Hint::Guess { risk, doubtful_flag: None } => hint_guess(percent(risk)),
        Hint::Guess { risk, doubtful_flag: Some((flag, chance)) } => {
            format!(
                "{} {}",
                hint_guess(percent(risk)),
                hint_doubtful_flag(flag.row, flag.column, percent(chance))
            )
        }
    }
}

pub(crate) fn loss(loss: Loss) -> String {
    match loss {
        Loss::Avoidable(proof) => loss_avoidable(reason(proof)),
        Loss::Unknown { risk } => loss_unknown(percent(risk)),
        Loss::BestGuess { risk } => loss_forced(percent(risk)),
        Loss::OtherGuess { risk, best_risk } => loss_forced_other(percent(risk), percent(best_risk)),
    }
}

fn reason(proof: &Proof) -> String {
    match proof.argument {
        Argument::Satisfied(0) => reason_zero(),
        Argument::Satisfied(number) => reason_satisfied(number),
        Argument::Overlap(far, near) => reason_overlap(far, near),
        Argument::Together => reason_together(proof.numbers.len()),
        Argument::MineCount => reason_mine_count(),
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
