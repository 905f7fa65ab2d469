//! Vocabulary Bingo.

use super::messages::messages;
use crate::bingo::{self, Level, Outcome, Side, SizeError};
use crate::language::Language;
use crate::session::bingo::{News, Refusal, Review, Setup, Shown};
use crate::store::score::Record;
use crate::study::Grade;
use crate::vocabulary::clean;

impl Language {
    /// A board for a screen reader, a row a line.
    pub fn plain_rows<T: std::borrow::Borrow<str>>(self, rows: &[Vec<T>]) -> String {
        let lines: Vec<String> =
            rows.iter().zip(1..).map(|(row, number)| self.plain_row(number, row.join(" | "))).collect();
        lines.join("\n")
    }

    pub fn bingo_error(self, error: bingo::Error) -> String {
        match error {
            bingo::Error::Size(size) => self.bad_size(size),
            bingo::Error::Lines { lines, most } => self.bad_lines(lines, most),
            bingo::Error::Pool { pool, needed } => self.bad_pool(pool, needed),
            bingo::Error::TooFewWords { words, needed } => self.too_few_words(self.word_count(words), needed),
        }
    }

    pub fn level(self, level: Level) -> String {
        match level {
            Level::Random => self.level_random(),
            Level::Greedy => self.level_greedy(),
            Level::Expert => self.level_expert(),
            Level::Peeker => self.level_peeker(),
        }
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win => self.outcome_win(),
            Outcome::Loss => self.outcome_loss(),
            Outcome::Draw => self.outcome_draw(),
        }
    }

    pub fn size_error(self, error: &SizeError) -> String {
        match error {
            SizeError::OutOfRange(entry) => self.bad_size(entry),
            SizeError::NotANumber(entry) => self.size_not_a_number(entry),
        }
    }

    pub fn record(self, record: Record) -> String {
        let rate = record.win_rate().map_or_else(|| "-".to_owned(), |rate| format!("{:.0}%", 100.0 * rate));
        self.record_line(record.games, record.wins, record.losses, rate)
    }

    pub fn bingo_setup(self, setup: Setup) -> String {
        let mode = if setup.is_recall { self.mode_recall() } else { self.mode_classic() };
        format!("{0}×{0}, {1}, {mode}", setup.rules.size(), self.level(setup.level))
    }

    /// A line of the log, if the news gets one.
    pub fn news(self, news: &News) -> Option<String> {
        Some(match news {
            News::Called { by: Side::Player, word } => self.you_called(word.term(), word.meaning()),
            News::Called { by: Side::Computer, word } => self.computer_called(word.term(), word.meaning()),
            News::Rejected { text, reason, suggestion, lost_turn } => {
                self.rejection(text, *reason, suggestion.as_deref(), *lost_turn)
            }
            News::Round { number, lines } => self.round_ended(number, lines.player, lines.computer),
            News::Spelled { term } => self.spelled(term),
            News::Graded { grade: Grade::Missed, word, .. } => self.missed(word),
            News::Graded { grade: Grade::Overruled, .. } => self.overruled(),
            News::Graded { was_asked: true, .. } => self.found_right(),
            News::Graded { .. } | News::Asked { .. } | News::Hinted { .. } => return None,
        })
    }

    pub fn missed(self, word: &Shown) -> String {
        match &word.term {
            Some(term) => self.missed_word(term, &word.meaning),
            None => self.missed_meaning(&word.meaning),
        }
    }

    fn rejection(self, entry: &str, reason: Refusal, closest: Option<&str>, lost_turn: bool) -> String {
        let start: String = entry.chars().take(40).collect();
        let mut parts = vec![match reason {
            Refusal::Unknown => self.rejected_unknown(clean(&start)),
            Refusal::NotOnBoard => self.rejected_not_on_board(clean(&start)),
            Refusal::AlreadyCalled => self.rejected_already_called(clean(&start)),
        }];
        if let Some(term) = closest {
            parts.push(self.suggestion(clean(term)));
        }
        if lost_turn {
            parts.push(self.turn_lost());
        }
        parts.join(" ")
    }

    pub fn bingo_review(self, review: Option<Review>) -> String {
        let Some(review) = review else { return self.review_none() };
        let called = review.called.map_or_else(|| self.review_lost_turn(), |term| format!("\"{term}\""));
        let whole = |chance: f64| format!("{:.0}%", 100.0 * chance);
        self.review_found(
            review.round,
            review.better,
            called,
            whole(review.chance),
            whole(review.better_chance),
        )
    }
}

messages! {
    record_line(games, wins, losses, rate) "{games} played, {wins} won, {losses} lost, win rate {rate}" "{games}전 {wins}승 {losses}패, 승률 {rate}";
    bad_size(size) "A size of {size} is out of range: enter a number from 3 to 7." "크기 {size}은(는) 범위를 벗어납니다. 3부터 7까지의 숫자를 입력하세요.";
    size_not_a_number(entry) "\"{entry}\" is not a number: enter a size from 3 to 7." "\"{entry}\"은(는) 숫자가 아닙니다. 3부터 7까지의 크기를 입력하세요.";
    bad_lines(lines, most) "--lines {lines} is out of range: on this board, lines run from 1 to {most}." "--lines {lines}은(는) 범위를 벗어납니다. 이 판에서는 1부터 {most}까지입니다.";
    bad_pool(pool, needed) "A pool of {pool} words is too small: this board needs at least {needed}." "후보 단어 {pool}개로는 부족합니다. 이 판에는 {needed}개 이상이 필요합니다.";
    too_few_words(words, needed) "The list has {words}, and this board needs {needed}: use a smaller size or a longer list." "단어장에 {words}뿐인데 이 판에는 {needed}개가 필요합니다. 크기를 줄이거나 더 긴 단어장을 쓰세요.";
    level_random() "random" "무작위";
    level_greedy() "greedy" "욕심쟁이";
    level_expert() "expert" "고수";
    level_peeker() "peeker" "엿보기";
    mode_classic() "classic" "기본";
    mode_recall() "recall" "암기";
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
    plain_commands() "Type a word to call it. /board reads your board again, and /computer the computer's." "단어를 입력해서 부르세요. /board는 내 판을, /computer는 컴퓨터의 판을 읽어 줍니다.";
    plain_recall_commands() "? and a cell's number gives a hint. ! overrules the last miss." "?와 칸 번호를 입력하면 힌트를, !를 입력하면 마지막 오답을 정답으로 바꿉니다.";
    plain_row(number, cells) "Row {number}: {cells}" "{number}행: {cells}";
    plain_marked() " (marked)" " (표시됨)";
    plain_find(term) "The computer calls \"{term}\". Type the number of its cell, or - if it is not on your board:" "컴퓨터가 부른 단어: \"{term}\". 뜻이 있는 칸의 번호를, 없으면 -를 입력하세요:";
    plain_no_such_cell() "No unmarked cell is named so: give its number, ROW,COLUMN or its meaning." "그런 빈칸이 없습니다. 칸 번호나 행,열 또는 뜻을 입력하세요.";
    hint_for(meaning, hint) "Hint for {meaning}: {hint}" "{meaning} 힌트: {hint}";
    arena_has_no_list() "the arena has no word list: give --pool a number" "arena는 단어장을 쓰지 않습니다. --pool에 숫자를 적으세요";
    arena_heading(size, pool, lines, games) "Size {size}, pool {pool}, lines {lines}, {games} games" "크기 {size}, 후보 단어 {pool}개, {lines}줄, {games}판";
    arena_games() "games" "판 수";
    arena_share() "share" "비율";
    arena_interval() "95% interval" "95% 신뢰 구간";
    arena_first(level) "{level} wins (first)" "{level} 승 (선공)";
    arena_second(level) "{level} wins (second)" "{level} 승 (후공)";
    arena_draws() "draws" "무승부";
    arena_score(level, score, margin) "Score of {level}, second (wins plus half the draws): {score} +/- {margin}" "후공 {level}의 점수(승 + 무승부의 절반): {score} +/- {margin}";
    bingo() "Vocabulary Bingo" "영단어 빙고";
    mode_recall_swapped() "recall, type Korean" "암기 (한국어 입력)";
    bingo_short() "Bingo" "빙고";
    against(level) "against {level}" "상대: {level}";
    against_peeker() "it peeks at your board" "컴퓨터가 내 판을 엿봅니다";
    line_score(ours, theirs) "You {ours} : {theirs} Computer" "나 {ours} : {theirs} 컴퓨터";
    lines_needed(lines) " ({lines} to win)" " ({lines}줄 승부)";
    line_count(lines) "lines: {lines}" "{lines}줄";
    your_board() "Your board" "내 판";
    computers_board() "Computer's board" "컴퓨터의 판";
    words() "Words" "단어";
    log() "Log" "기록";
    your_word() "Your word:" "부를 단어:";
    computer_asks() "Computer calls " "컴퓨터가 부른 단어 ";
    find_its_meaning() " Where is its meaning?" " 뜻이 있는 칸을 고르세요.";
    begin_bingo() "Type a word from your board and press Enter." "판에 있는 단어를 입력하고 Enter를 누르세요.";
    begin_recall() "Type the term for any meaning on your board, then Enter." "뜻을 하나 골라 그 단어를 입력하고 Enter를 누르세요.";
    almost() "Not finished yet: type the rest." "아직 덜 입력했습니다. 나머지를 입력하세요.";
    your_record(record) "Record: {record}" "전적: {record}";
    nothing_missed() "You missed no word." "틀린 단어가 없습니다.";
    review_title() "Review" "복기";
    missed_title() "Missed words" "틀린 단어";
    about_bingo_screen(lines) "You and the computer take turns to call a word, which is marked on both boards. After each round, the side with more finished rows, columns and diagonals wins (lines needed: {lines}). Type a word, or pick its cell and press Enter. The game is saved as you play." "컴퓨터와 번갈아 단어를 부르면 양쪽 판에 모두 표시됩니다. 라운드가 끝났을 때 가로, 세로, 대각선으로 완성한 줄이 더 많은 쪽이 이깁니다({lines}줄 이상). 단어를 입력하거나, 칸을 고르고 Enter를 누르세요. 게임은 자동으로 저장됩니다.";
    about_recall() "In recall you must type the term. Tab shows its first letter, and then all of it, which counts as a miss. When the computer calls, pick the cell with that meaning, or press Space if there is none." "암기 방식에서는 단어를 직접 입력해야 합니다. Tab을 누르면 첫 글자가, 한 번 더 누르면 단어 전체가 보이고 오답으로 칩니다. 컴퓨터가 부르면 그 뜻이 있는 칸을 고르고, 없으면 Space를 누르세요.";
    about_bingo_end() "The review plays each of your turns out many times with other calls, and names the one that would have done most." "복기는 내 차례마다 다른 단어를 불렀을 때를 여러 번 두어 보고, 가장 도움이 되었을 수를 알려 줍니다.";
}
