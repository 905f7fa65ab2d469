//! What the Minesweeper solver says of a position.

use super::messages::messages;
use crate::language::Language;
use crate::minesweeper::position::Fault;
use crate::minesweeper::solver::WinChance;

/// Two characters for a chance of a mine. Only a certainty gets a sign in place of digits.
pub(crate) fn chance(chance: f64) -> String {
    match chance {
        0.0 => "ok".into(),
        1.0 => "**".into(),
        _ => format!("{:02}", (100.0 * chance).round().clamp(1.0, 99.0)),
    }
}

/// A chance in per cent, with the decimals that keep it from reading as a certainty.
pub(crate) fn risk(chance: f64) -> String {
    match chance.min(1.0 - chance) {
        0.0 | 0.001.. => super::percent(chance),
        0.00001.. => format!("{:.3}%", 100.0 * chance),
        _ if chance < 0.5 => "<0.001%".into(),
        _ => ">99.999%".into(),
    }
}

impl Language {
    /// An estimate has no decimal, and is never a certainty.
    pub fn win_chance(self, win: WinChance) -> String {
        match win.chance {
            chance if !win.is_exact => self.roughly((100.0 * chance).round().clamp(1.0, 99.0)),
            0.0 => "0%".into(),
            1.0 => "100%".into(),
            chance => super::percent(chance.clamp(0.001, 0.999)),
        }
    }

    pub fn analysis_odds(self, win: Option<WinChance>) -> String {
        match win {
            Some(win) if win.is_exact => self.odds_exact(self.win_chance(win)),
            Some(win) => self.odds_estimated(self.win_chance(win)),
            None => self.odds_out_of_reach(),
        }
    }

    pub fn position_fault(self, line: usize, fault: &Fault) -> String {
        let message = match *fault {
            Fault::Header => self.position_header(),
            Fault::Board(error) => self.mines_error(error),
            Fault::RowLength { found, width } => self.position_row_length(found, width),
            Fault::Square(square) => self.position_square(square.escape_debug()),
            Fault::MissingRows { found, height } => self.position_missing_rows(found, height),
        };
        self.at_line(line, message)
    }
}

messages! {
    autoplay_result(board, wins, games, rate, low, high) "{board}: {wins} of {games} games won, {rate} (95% interval {low} - {high})" "{board}: {games}판 중 {wins}승, {rate} (95% 신뢰 구간 {low} - {high})";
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
    roughly(percent) "about {percent}%" "약 {percent}%";
    odds_exact(chance) "Chance of winning with perfect play: {chance}." "완벽하게 둘 때의 승리 확률: {chance}.";
    odds_estimated(chance) "The solver's chance of winning: {chance} (an estimate)." "자동 풀이의 승리 확률: {chance}(추정치).";
    odds_out_of_reach() "This position is too large, dense or tangled to estimate the chance of winning." "판이 너무 크거나 빽빽하거나 복잡해서 승리 확률을 추정할 수 없습니다.";
    odds_title() "Win chance" "승리 확률";
    odds_unknown() "not known" "알 수 없음";
    odds_before(chance) "The solver's chance of winning, before this move: {chance}." "이 수를 두기 전 자동 풀이의 승리 확률: {chance}.";
}

#[test]
fn only_a_certainty_reads_as_one() {
    let chances = [0.0, 1e-9, 0.00011, 0.5, 0.99989, 1.0 - 1e-9, 1.0];
    assert_eq!(chances.map(risk), ["0.0%", "<0.001%", "0.011%", "50.0%", "99.989%", ">99.999%", "100.0%"]);
}
