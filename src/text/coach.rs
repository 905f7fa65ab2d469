//! Hints and drills.

use std::time::Duration;

use super::messages::messages;
use super::proof::Naming;
use crate::language::Language;
use crate::minesweeper::advice::Hint;
use crate::minesweeper::drill::Rung;
use crate::minesweeper::solver::proof::{Proof, Rule};
use crate::session::mines::drills::Subject;
use crate::session::mines::{Attempt, Ending, Sprint};

impl Language {
    pub fn hint(self, hint: &Hint, naming: Naming) -> String {
        match *hint {
            Hint::SafeSquareExists => self.hint_exists(),
            Hint::WrongFlagExists => self.hint_wrong_flag(),
            Hint::Look(proof) => {
                let place = match (naming, proof.steps.last().and_then(|step| step.numbers.first())) {
                    (_, None) => return self.hint_look_at_count(),
                    (Naming::Marks, _) => self.hint_look(),
                    (Naming::Coordinates, Some(number)) => self.hint_look_near(number.row, number.column),
                };
                format!("{place} {}", self.what_it_takes(proof))
            }
            Hint::Proof(proof, place) => self.numbered_line(proof, place, naming),
            Hint::NothingCertain { is_exact: true } => self.hint_none(),
            Hint::NothingCertain { is_exact: false } => self.hint_none_found(),
            Hint::Guess { square, risk, doubtful_flag } => {
                let doubt = doubtful_flag.map(|(flag, chance)| {
                    self.hint_doubtful_flag(flag.row, flag.column, super::risk(chance))
                });
                [Some(self.hint_guess(square.row, square.column, super::risk(risk))), doubt]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(" ")
            }
        }
    }

    fn what_it_takes(self, proof: &Proof) -> String {
        match (proof.hardest_rule(), proof.steps.iter().find_map(|step| step.pattern)) {
            (Rule::Single, _) => self.takes_single(),
            (Rule::Pair, Some(pattern)) => self.takes_pattern(pattern.name),
            (Rule::Pair, None) => self.takes_pair(),
            (Rule::Chain, _) => self.takes_chain(),
            (Rule::Count, _) => self.takes_count(),
        }
    }

    pub fn numbered_line(self, proof: &Proof, place: usize, naming: Naming) -> String {
        let (line, pattern) = proof.line(place);
        let count = proof.lines().count();
        format!("({}/{count}) {}", count.min(place + 1), self.proof_line(line, pattern, naming))
    }

    pub fn subject(self, subject: Subject) -> String {
        match subject {
            Subject::Mixed => self.subject_mixed(),
            Subject::Mistakes => self.subject_mistakes(),
            Subject::Rung(rung) => self.rung(rung),
        }
    }

    pub fn rung(self, rung: Rung) -> String {
        match rung {
            Rung::Single => self.rung_single(),
            Rung::OneOne | Rung::OneTwo | Rung::OneTwoOne | Rung::OneTwoTwoOne => rung.name().into(),
            Rung::Reduced => self.rung_reduced(),
            Rung::Pair => self.rung_pair(),
            Rung::Chain => self.rung_chain(),
            Rung::Count => self.rung_count(),
        }
    }

    pub fn task(self, attempt: &Attempt) -> String {
        let task = self.drill_task(attempt.left_to_find());
        match attempt.mines_left() {
            Some(mines) => format!("{task} {}", self.mines_left(mines)),
            None => task,
        }
    }

    pub fn drill_ending(self, ending: Ending, time: Duration) -> String {
        match ending {
            Ending::Solved => self.drill_solved(self.seconds(time)),
            Ending::Mine(_) => self.drill_mine(),
            Ending::Unsure(_) => self.drill_unsure(),
            Ending::GivenUp => self.drill_given_up(),
        }
    }

    pub fn sprint_clock(self, sprint: &Sprint, clock: Duration) -> String {
        let clock = self.in_seconds(format!("{:.1}", clock.as_secs_f64()));
        format!("{} · {clock}", self.sprint_progress(sprint.answers, Sprint::LENGTH))
    }

    pub fn sprint_result(self, sprint: &Sprint) -> String {
        self.sprint_done(sprint.right, Sprint::LENGTH, self.seconds(sprint.time))
    }

    pub fn lesson(self, subject: Subject) -> String {
        match subject {
            Subject::Mixed => self.lesson_mixed(),
            Subject::Mistakes => self.lesson_mistakes(),
            Subject::Rung(Rung::Single) => self.lesson_single(),
            Subject::Rung(Rung::OneOne) => self.lesson_one_one(),
            Subject::Rung(Rung::OneTwo) => self.lesson_one_two(),
            Subject::Rung(Rung::OneTwoOne) => self.lesson_one_two_one(),
            Subject::Rung(Rung::OneTwoTwoOne) => self.lesson_one_two_two_one(),
            Subject::Rung(Rung::Reduced) => self.lesson_reduced(),
            Subject::Rung(Rung::Pair) => self.lesson_pair(),
            Subject::Rung(Rung::Chain) => self.lesson_chain(),
            Subject::Rung(Rung::Count) => self.lesson_count(),
        }
    }
}

messages! {
    hint_exists() "There is a square that is certainly safe. Press ? again to see where to look." "확실히 안전한 칸이 있습니다. ?를 한 번 더 누르면 어디를 볼지 알려 드립니다.";
    hint_wrong_flag() "One of your flags is on a safe square. Press ? again to see where to look." "안전한 칸에 꽂힌 깃발이 있습니다. ?를 한 번 더 누르면 어디를 볼지 알려 드립니다.";
    hint_look() "Look at the marked numbers." "표시한 숫자를 보세요.";
    hint_look_near(row, column) "Look at the numbers around {row},{column}." "{row},{column} 칸 주변의 숫자를 보세요.";
    hint_look_at_count() "Look at the count of mines left." "남은 지뢰 수를 보세요.";
    takes_single() "One number at a time is enough." "숫자를 하나씩만 따져도 됩니다.";
    takes_pattern(name) "It is a {name} pattern." "{name} 패턴입니다.";
    takes_pair() "Compare two that share squares." "칸을 공유하는 두 숫자를 비교해 보세요.";
    takes_chain() "Suppose a mine somewhere, and see what follows." "어느 칸이 지뢰라고 가정하고 따라가 보세요.";
    takes_count() "Compare them with the count of mines left." "남은 지뢰 수와 비교해 보세요.";
    hint_none() "No square is certain: you have to guess. Press ? again for the best guess." "확실히 안전한 칸이 없어 찍어야 합니다. ?를 한 번 더 누르면 최선의 칸을 알려 드립니다.";
    hint_none_found() "The solver found no safe square within its limit. Press ? again for its guess." "계산 한도 안에서는 안전한 칸을 찾지 못했습니다. ?를 한 번 더 누르면 찍을 칸을 알려 드립니다.";
    hint_guess(row, column, risk) "The best guess is {row},{column}, with a {risk} chance of a mine." "찍는다면 {row},{column} 칸이 최선입니다(지뢰 확률 {risk}).";
    hint_doubtful_flag(row, column, risk) "Your flag at {row},{column} may be wrong: it is a mine only {risk} of the time." "{row},{column} 칸의 깃발은 틀렸을 수 있습니다(지뢰 확률 {risk}).";
    drills() "Drills" "패턴 연습";
    subject_mixed() "What I need most" "지금 필요한 것부터";
    subject_mistakes() "My own mistakes" "내가 틀린 장면";
    rung_single() "One number" "숫자 하나";
    rung_reduced() "Patterns less known mines" "아는 지뢰를 뺀 패턴";
    rung_pair() "Other pairs" "그 밖의 두 숫자";
    rung_chain() "Chains" "가정하고 따라가기";
    rung_count() "The count of mines" "남은 지뢰 수";
    lesson_mixed() "Climbs the ladder from one number up to counts, with positions from your own games. What you miss comes back sooner." "숫자 하나부터 남은 지뢰 수까지 차례로 익히고, 내 게임에서 틀린 장면도 풉니다. 틀린 것은 더 빨리 다시 나옵니다.";
    lesson_mistakes() "Positions from your last games in which you passed over a safe square, turned and mirrored." "최근 게임에서 안전한 칸을 놓친 장면을 돌리고 뒤집어서 냅니다.";
    lesson_single() "A number with just as many hidden squares has a mine in each. A number that touches all its mines has only safe squares left." "닫힌 칸 수가 숫자와 같으면 모두 지뢰입니다. 지뢰를 다 찾은 숫자의 나머지 칸은 안전합니다.";
    lesson_one_one() "If all the squares of one 1 also touch another 1, that one's other squares are safe." "어떤 1의 닫힌 칸이 모두 다른 1에도 닿아 있으면, 그 다른 1의 나머지 칸은 안전합니다.";
    lesson_one_two() "A 2 shares at most one mine with a 1. If it has just one square of its own, that is a mine, and the 1's own squares are safe." "2는 1과 지뢰를 하나까지만 공유합니다. 2에만 닿은 칸이 하나뿐이면 그 칸은 지뢰이고, 1에만 닿은 칸은 안전합니다.";
    lesson_one_two_one() "Along a straight wall, the mines of 1-2-1 lie beside the 1s, and the square beside the 2 is safe." "곧은 벽을 따라 1-2-1이 있으면 지뢰는 두 1의 앞에 있고, 2의 앞 칸은 안전합니다.";
    lesson_one_two_two_one() "Along a straight wall, the mines of 1-2-2-1 lie beside the 2s, and the squares beside the 1s are safe." "곧은 벽을 따라 1-2-2-1이 있으면 지뢰는 두 2의 앞에 있고, 1의 앞 칸은 안전합니다.";
    lesson_reduced() "Take the flagged mines away from each number, and the simple patterns show: a 2-3 beside one flag is a 1-2." "숫자마다 깃발이 꽂힌 지뢰를 빼면 기본 패턴이 보입니다. 깃발 하나에 닿은 2-3은 1-2입니다.";
    lesson_pair() "Compare two numbers that share squares. If one needs as many more mines as it has squares of its own, those are mines, and the other's own are safe." "칸을 공유하는 두 숫자를 비교하세요. 한쪽에 더 필요한 지뢰 수가 그쪽에만 닿은 칸 수와 같으면 그 칸은 지뢰이고, 다른 쪽에만 닿은 칸은 안전합니다.";
    lesson_chain() "Suppose that a square is a mine, and follow it from number to number. If some number goes wrong, the square is safe." "어느 칸이 지뢰라고 가정하고 숫자를 차례로 따라가세요. 맞지 않는 숫자가 나오면 그 칸은 안전합니다.";
    lesson_count() "Add up the mines that the numbers need. If that takes all the mines left, every other square is safe." "숫자들에 필요한 지뢰를 더해 보세요. 남은 지뢰를 다 쓰게 되면 나머지 칸은 모두 안전합니다.";
    column_right() "right" "정답률";
    column_time() "time" "시간";
    drill_score(right, answers) "{right} of {answers} right" "{answers}문제 중 {right}문제 정답";
    drill_task(count) "Safe squares to find: {count}." "찾을 안전한 칸: {count}개.";
    drill_solved(time) "Right! {time}" "정답! {time}";
    drill_mine() "No: that square is certainly a mine." "아닙니다. 그 칸은 확실한 지뢰입니다.";
    drill_unsure() "No: that square may be a mine." "아닙니다. 그 칸은 지뢰일 수도 있습니다.";
    drill_given_up() "Here is how it goes." "이렇게 풉니다.";
    sprint_title() "Against the clock" "시간 재기 연습";
    sprint_progress(done, all) "{done} of {all} done" "{all}문제 중 {done}문제 완료";
    sprint_done(right, all, time) "{right} of {all} right, in {time}." "{all}문제 중 {right}문제 정답, {time}.";
    key_sprint() "drill" "패턴 연습";
    no_mistakes() "Your last games have no mistake to drill." "최근 게임에는 연습할 실수가 없습니다.";
    position() "Position" "판 분석";
    position_advice() "Type a digit to open a square with that number, and Del to hide it. + and - change the mines." "숫자를 입력하면 그 칸이 열리고, Del을 누르면 닫힙니다. +와 -로 지뢰 수를 바꿉니다.";
    no_safe_square() "No square is certainly safe." "확실히 안전한 칸이 없습니다.";
    square_is_safe(row, column) "Square {row},{column} is safe:" "{row},{column} 칸은 안전합니다:";
    key_why() "why" "이유";
    key_step_back() "step back" "앞 단계";
    key_moment() "next moment" "다음 장면";
    key_step() "step" "한 수씩";
    key_play_through() "play/stop" "재생/멈춤";
    key_play_on() "play on" "이어 두기";
    key_save_replay() "save as RAWVF" "RAWVF로 저장";
    key_safe() "this is safe" "안전한 칸";
    key_show_me() "show me" "풀이 보기";
    key_set_number() "number" "숫자";
    key_hide() "hide" "닫기";
    key_mine_count() "mines" "지뢰 수";
}
