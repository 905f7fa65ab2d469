//! Minesweeper in line mode, where nothing is drawn and so nothing can be pointed at.

use super::messages::messages;
use super::risk;
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::View;
use crate::minesweeper::advice::Advice;

/// A listener cannot skim.
const MOST_NAMED: usize = 12;

impl Language {
    /// Of one square, or else of those beside numbers, the safest first.
    pub fn spoken_chances(self, view: &View, advice: &Advice, square: Option<Cell>) -> String {
        let analysis = &advice.analysis;
        let named = |cell: &Cell| format!("{},{}", cell.row, cell.column);
        let mut lines = match square.map(|cell| (cell, analysis.probability(cell))) {
            Some((cell, Some(chance))) => vec![self.chance_of_square(named(&cell), risk(chance))],
            Some((cell, None)) => vec![self.square_is_open(named(&cell))],
            None => self.all_chances(view, advice),
        };
        lines.extend((!analysis.is_exact()).then(|| self.only_estimates()));
        lines.join("\n")
    }

    fn all_chances(self, view: &View, advice: &Advice) -> Vec<String> {
        let analysis = &advice.analysis;
        let is_certain = |cell: Cell| analysis.is_safe(cell) || analysis.is_mine(cell);
        let is_doubtful =
            |&cell: &Cell| view.number(cell).is_none() && view.touches_number(cell) && !is_certain(cell);
        let mut doubtful: Vec<Cell> = view.grid.cells().filter(is_doubtful).collect();
        doubtful.sort_by(|&one, &other| advice.risk(one).total_cmp(&advice.risk(other)));
        let lines = [
            self.some_of(analysis.safe(), |_| String::new()).map(|squares| self.chances_safe(squares)),
            self.some_of(analysis.mines(), |_| String::new()).map(|squares| self.chances_mines(squares)),
            self.some_of(&doubtful, |cell| format!(": {}", risk(advice.risk(cell))))
                .map(|squares| self.chances_doubtful(squares)),
            advice.chance_elsewhere.map(|chance| self.chances_far(risk(chance))),
        ];
        lines.into_iter().flatten().collect()
    }

    /// `None` if there are none.
    fn some_of(self, cells: &[Cell], detail: impl Fn(Cell) -> String) -> Option<String> {
        let named = cells
            .iter()
            .take(MOST_NAMED)
            .map(|&cell| format!("{},{}{}", cell.row, cell.column, detail(cell)));
        let more = (cells.len() > MOST_NAMED).then(|| self.squares_more(cells.len() - MOST_NAMED));
        (!cells.is_empty()).then(|| named.chain(more).collect::<Vec<_>>().join("; "))
    }
}

messages! {
    chance_of_square(square, risk) "{square}: a {risk} chance of a mine." "{square}: 지뢰 확률 {risk}.";
    square_is_open(square) "{square} is open already." "{square} 칸은 이미 열려 있습니다.";
    chances_safe(squares) "Safe: {squares}." "안전한 칸: {squares}.";
    chances_mines(squares) "Mines: {squares}." "지뢰: {squares}.";
    chances_doubtful(squares) "Chances of a mine, the lowest first: {squares}." "지뢰 확률(낮은 순): {squares}.";
    chances_far(risk) "Each square that touches no number: {risk}." "숫자에 닿지 않은 칸은 모두 {risk}.";
    squares_more(count) "and {count} more" "그 밖에 {count}칸";
    square_question() "question mark" "물음표";
    square_safe() "safe" "안전";
    no_move_to_undo() "There is nothing to take back." "무를 수가 없습니다.";
    undo_or_leave() "u takes that move back, and b reads the board. q, or any move, leaves." "u는 그 수 무르기, b는 판 읽기입니다. q나 다른 수를 입력하면 끝납니다.";
    plain_options() "options NUMBER turns one on or off." "options 번호를 입력하면 켜거나 끕니다.";
    plain_times_commands() "remove NUMBER takes a time out of the records for good; q leaves." "remove 번호는 그 기록 지우기(되돌릴 수 없음), q는 끝내기입니다.";
    record_removed(time) "{time} is no longer a record." "{time} 기록을 지웠습니다.";
    plain_drill_commands() "Rows and columns count from 0. ROW,COLUMN names a safe square; a ROW,COLUMN reads its surroundings; r ROW reads a row; b reads the board; ? gives up, and tells the proof; q leaves." "행과 열은 0부터 셉니다. 행,열은 안전한 칸 고르기, a 행,열은 주변 읽기, r 행은 한 행 읽기, b는 판 전체 읽기, ?는 포기하고 풀이 듣기, q는 끝내기입니다.";
    plain_drill_next() "Enter brings the next position, and q leaves." "Enter는 다음 문제, q는 끝내기입니다.";
    drill_found(count) "Safe. Still to find: {count}." "안전합니다. 남은 칸: {count}개.";
    drill_not_hidden() "That square is known already: name a hidden one." "이미 아는 칸입니다. 닫힌 칸을 고르세요.";
    no_drill_found() "no position was found for this drill: try again" "연습 문제를 찾지 못했습니다. 다시 시도하세요";
    plain_position_commands() "Rows and columns count from 0. b reads the board; r ROW a row; a ROW,COLUMN the surroundings of a square; ? gives a hint; % gives the chances, and % ROW,COLUMN those of one square. s ROW,COLUMN NUMBER sets a number, and with no number hides the square; f ROW,COLUMN flags; m COUNT sets the mines; u undoes; q leaves." "행과 열은 0부터 셉니다. b는 판 전체 읽기, r 행은 한 행 읽기, a 행,열은 주변 읽기, ?는 힌트, %는 확률, % 행,열은 한 칸의 확률입니다. s 행,열 숫자는 그 칸에 숫자 넣기(숫자를 빼면 닫기), f 행,열은 깃발, m 개수는 지뢰 수 바꾸기, u는 무르기, q는 끝내기입니다.";
    plain_mines_row(row, runs) "Row {row}. {runs}" "{row}행. {runs}";
    plain_mines_commands() "Rows and columns count from 0. ROW,COLUMN opens a square or chords; f ROW,COLUMN flags; a ROW,COLUMN reads its surroundings; r ROW reads a row; b reads the board; ? gives a hint; % gives the chances, and % ROW,COLUMN those of one square; u undoes; t reads your records; options lists the options; help says this again; q leaves." "행과 열은 0부터 셉니다. 행,열은 칸 열기나 주변 열기, f 행,열은 깃발, a 행,열은 주변 읽기, r 행은 한 행 읽기, b는 판 전체 읽기, ?는 힌트, %는 확률, % 행,열은 한 칸의 확률, u는 무르기, t는 내 기록, options는 설정, help는 이 안내, q는 끝내기입니다.";
    nothing_changed() "That changes nothing: a flag must come off first, and a chord needs as many flags as its number." "아무것도 바뀌지 않았습니다. 깃발이 있는 칸은 먼저 깃발을 빼야 하고, 주변 열기에는 숫자만큼의 깃발이 필요합니다.";
    open_a_square_first() "Open a square first." "먼저 한 칸을 여세요.";
    review_command() "To review it: bingosweeper mines review --plain" "복기하려면: bingosweeper mines review --plain";
}
