//! What a review says of single moves.

use super::messages::messages;
use super::proof::Naming;
use super::risk;
use crate::language::Language;
use crate::minesweeper::Status;
use crate::minesweeper::results::Finish;
use crate::minesweeper::review::{Finding, Hindsight, Judged, Moment, Review, Verdict};

impl Language {
    /// It says more once the `finding` is there.
    pub fn judgement(self, judged: &Judged, finding: &Finding, naming: Naming) -> String {
        let chance = if judged.is_exact { risk(judged.chance) } else { self.about_risk(risk(judged.chance)) };
        let verdict = match judged.verdict {
            Verdict::First => self.verdict_first(),
            Verdict::Proved => self.verdict_proved(),
            Verdict::Blunder => self.verdict_blunder(),
            Verdict::Needless => self.verdict_needless(chance),
            Verdict::Forced if judged.safe.is_some() => self.verdict_sealed(chance),
            Verdict::Forced if !judged.is_exact => self.verdict_unknown(chance),
            Verdict::Forced => self.verdict_forced(chance),
        };
        let blame = match judged.wrong_flag {
            Some(flag) if judged.is_fatal => Some(self.blame_flag(flag.row, flag.column)),
            _ => None,
        };
        let hindsight = finding.hindsight.map(|hindsight| match hindsight {
            Hindsight::Safe => self.hindsight_safe(),
            Hindsight::Mine => self.hindsight_mine(),
            Hindsight::Unsettled => self.hindsight_unsettled(),
        });
        let sentences = [blame, Some(verdict), hindsight, self.beside_the_solver(judged, finding, naming)];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn beside_the_solver(self, judged: &Judged, finding: &Finding, naming: Naming) -> Option<String> {
        if !judged.is_exact || finding.best.is_none() {
            return None;
        }
        let Some((best, chance)) = finding.other_guess(judged) else { return Some(self.solver_agrees()) };
        let place = match naming {
            Naming::Marks => "??".to_owned(),
            Naming::Coordinates => format!("{},{}", best.row, best.column),
        };
        Some(match risk(chance) {
            figure if figure == risk(judged.chance) => self.solver_ties(place),
            figure if chance < judged.chance => self.solver_safer(place, figure),
            figure => self.solver_bolder(place, figure),
        })
    }

    pub fn moment(self, moment: Moment, finding: &Finding, naming: Naming) -> String {
        match moment {
            Moment::Risk(judged) => {
                let outcome = if judged.is_fatal { self.was_a_mine() } else { self.was_survived() };
                format!("{} {outcome}", self.judgement(&judged, finding, naming))
            }
            Moment::WrongFlag { .. } => self.moment_wrong_flag(),
            Moment::Hesitation(hesitation) => self.hesitation(hesitation),
        }
    }

    /// It separates skill, which is the needless risks, from luck.
    pub fn review_summary(self, review: &Review) -> String {
        let time = self.millis(review.millis());
        let ending = match (review.status, review.moves.last().map(|last| last.verdict)) {
            (Status::Won, _) => self.ending_won(time),
            (Status::Lost, Some(Verdict::Blunder)) => self.ending_blunder(time),
            (Status::Lost, Some(Verdict::Needless)) => self.ending_needless(time),
            (Status::Lost, _) => self.ending_forced(time),
            _ => self.ending_unfinished(time),
        };
        let [forced, needless, blunders] =
            [Verdict::Forced, Verdict::Needless, Verdict::Blunder].map(|verdict| review.count(verdict));
        match forced + needless {
            0 if blunders == 0 => format!("{ending} {}", self.all_logic()),
            0 => format!("{ending} {}", self.no_guesses()),
            _ => format!("{ending} {}", self.guesses(forced, needless, risk(review.luck()))),
        }
    }

    pub fn past_game(self, finish: &Finish) -> String {
        let name = finish.board.config().map(|config| self.board(config)).unwrap_or_default();
        let result = if finish.won { self.game_won() } else { self.game_lost() };
        format!("{} · {name} · {result} · {}", finish.day, self.millis(finish.millis))
    }
}

messages! {
    verdict_first() "The first click." "첫 클릭입니다.";
    verdict_proved() "This move was certainly safe." "확실히 안전한 수였습니다.";
    verdict_blunder() "A blunder: that square was certainly a mine." "실수: 그 칸은 확실한 지뢰였습니다.";
    verdict_needless(risk) "A needless guess, with a {risk} chance of a mine: there was a safe square." "불필요한 찍기(지뢰 확률 {risk}): 안전한 칸이 있었습니다.";
    verdict_forced(risk) "A forced guess, with a {risk} chance of a mine." "찍을 수밖에 없었습니다(지뢰 확률 {risk}).";
    verdict_sealed(risk) "A forced guess, with a {risk} chance of a mine: no safe move could ever have told you more." "찍을 수밖에 없었습니다(지뢰 확률 {risk}). 안전한 칸을 아무리 열어도 더 알 수 없는 자리였습니다.";
    verdict_unknown(risk) "The solver found no safe square within its limit. Yours had a {risk} chance of a mine." "계산 한도 안에서는 안전한 칸을 찾지 못했습니다. 고른 칸의 지뢰 확률은 {risk}였습니다.";
    about_risk(risk) "roughly {risk}" "약 {risk}";
    solver_agrees() "The solver makes the same one." "자동 풀이도 같은 칸을 고릅니다.";
    solver_ties(place) "That is as safe as the solver's own ({place})." "자동 풀이가 고를 칸({place})과 똑같이 안전했습니다.";
    solver_safer(place, risk) "The solver's own ({place}) was safer, at {risk}." "자동 풀이가 고를 칸({place})이 {risk}로 더 안전했습니다.";
    solver_bolder(place, risk) "The solver risks {risk} ({place}), for what that square would tell." "자동 풀이는 더 많은 정보를 얻으려고 {risk}인 칸({place})을 고릅니다.";
    hindsight_safe() "Safe moves would have proved yours safe." "안전한 칸부터 열었다면 이 칸도 안전함을 알 수 있었습니다.";
    hindsight_mine() "Safe moves would have shown that yours was a mine." "안전한 칸부터 열었다면 이 칸이 지뢰임을 알 수 있었습니다.";
    hindsight_unsettled() "Safe moves alone would not have settled yours." "다만 안전한 칸만 열어서는 이 칸을 알 수 없었습니다.";
    blame_flag(row, column) "The wrong flag at {row},{column} let your chord open a mine." "{row},{column} 칸에 잘못 꽂은 깃발 때문에 주변 열기가 지뢰를 열었습니다.";
    was_a_mine() "It lost the game." "이 수로 졌습니다.";
    was_survived() "You survived it." "다행히 살아남았습니다.";
    moment_wrong_flag() "A wrong flag: there was no mine here." "잘못 꽂은 깃발: 이 칸에는 지뢰가 없었습니다.";
    ending_won(time) "Won in {time}." "{time} 만에 성공.";
    ending_blunder(time) "Lost to a blunder after {time}." "{time}에 실수로 패배.";
    ending_needless(time) "Lost to a needless guess after {time}." "{time}에 불필요한 찍기로 패배.";
    ending_forced(time) "Lost to bad luck after {time}." "{time}에 운이 나빠 패배.";
    ending_unfinished(time) "Left unfinished after {time}." "{time}에 중단.";
    all_logic() "Every move was certain." "모든 수가 확실한 수였습니다.";
    no_guesses() "There was no guess." "찍은 수는 없었습니다.";
    guesses(forced, needless, luck) "Guesses: {forced} forced, {needless} needless; the chance of surviving them all was {luck}." "어쩔 수 없는 찍기 {forced}번, 불필요한 찍기 {needless}번. 모두 살아남을 확률은 {luck}였습니다.";
    review_place(place, all, time) "Move {place} of {all} · {time}" "{all}수 중 {place}수 · {time}";
    review_moments(count) "Key moments: {count}" "중요한 장면 {count}개";
    moment_number(place, count) "Moment {place} of {count}" "장면 {place}/{count}";
    ask_why() "Press ? to see why." "?를 누르면 이유를 보여 드립니다.";
    no_finished_game() "no game has been finished yet: play one, or name a replay file" "끝낸 게임이 없습니다. 한 판을 끝내거나 리플레이 파일을 지정하세요";
    review_which() "Choose one of your games, or a replay from another program." "내 게임이나 다른 프로그램의 리플레이를 고르세요.";
    open_replay() "Open a replay file (AVF, RMV, EVF, RAWVF)" "리플레이 파일 열기 (AVF, RMV, EVF, RAWVF)";
    game_won() "won" "성공";
    game_lost() "lost" "패배";
    about_review_screen() "The board stands as it was before each move, with the cursor on the square that was played. Tab goes through the moments that mattered, and ? through the proof of each. Enter plays on from here, and r races this game's ghost, both as practice. t shows where the time went, and d drills what cost most. The chart is the solver's chance of winning after each move: click it to go there." "각 수를 두기 직전의 판을 보여 주며, 커서가 있는 칸이 그때 둔 칸입니다. Tab으로 중요한 장면을, ?로 그 증명을 차례로 봅니다. Enter를 누르면 그 자리부터 연습으로 이어서 두고, r을 누르면 이 게임의 고스트와 경주합니다. t는 시간을 어디에 썼는지 보여 주고, d는 가장 느린 패턴을 연습합니다. 그래프는 각 수 뒤에 자동 풀이가 이길 확률이며, 클릭하면 그 수로 갑니다.";
}
