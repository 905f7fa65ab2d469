//! Makes the views of a lesson.

use super::play::ClassSession;
use super::view::{
    Clue, Correction, Heading, Leader, PupilStage, PupilView, Solution, TeacherStage, TeacherView, Wait,
};
use crate::bingo::Mark;
use crate::class::{Given, Kind, Lesson, Phase, Plan, Player, Standing};
use crate::grid::Cell;
use crate::vocabulary::grade::Verdict;

const LEADERS: usize = 5;
/// So few can be called by name.
const FEW: usize = 5;

impl ClassSession {
    fn heading(&self) -> Heading {
        let lesson = self.held.as_ref().map(|held| &held.lesson);
        let words = lesson.map(|lesson| &lesson.plan.words);
        Heading {
            turn: self.teachers_turn(),
            class: self.about.name.clone(),
            title: words.map(|words| words.title.clone()).unwrap_or_default(),
            kind: lesson.map_or(Kind::Test, |lesson| lesson.plan.kind),
            direction: lesson.map(|lesson| lesson.plan.direction(0)).unwrap_or_default(),
            languages: words.map(|words| words.likely_languages.clone()).unwrap_or_default(),
            number: lesson.map_or(0, |lesson| lesson.called().len()),
            words: lesson.map_or(0, |lesson| lesson.plan.len()),
            timer: self.timer(),
        }
    }

    pub fn teacher_view(&self) -> TeacherView {
        let closed = TeacherView {
            heading: self.heading(),
            code: self.code.clone(),
            rules: self.about.rules,
            pupils: 0,
            answered: 0,
            awaited: Vec::new(),
            leaders: Vec::new(),
            cheered: Vec::new(),
            bingos: 0,
            stage: TeacherStage::Closed,
        };
        let Some(lesson) = self.lesson() else { return closed };
        let pupils = lesson.present().count();
        let asked: Vec<&Player> = lesson.present().filter(|player| lesson.asked(player).is_some()).collect();
        let answered = match lesson.phase() {
            Phase::Lobby | Phase::Calling(_) | Phase::Over => 0,
            Phase::Reveal(word) => {
                lesson.present().filter(|player| player.first_answer(word).is_some()).count()
            }
            _ => pupils - asked.len(),
        };
        // Who still has second chances is who was wrong.
        let names_awaited = answered > 0 && asked.len() <= FEW && lesson.phase() != Phase::SecondChance;
        let awaited = if names_awaited { &asked[..] } else { &[] };
        let front = lesson.front();
        TeacherView {
            pupils,
            answered,
            awaited: awaited.iter().map(|player| self.name_of(player.id)).collect(),
            bingos: front.iter().filter(|standing| standing.place.is_some()).count(),
            leaders: self.leaders(&front),
            cheered: lesson.new_bingos().map(|player| self.name_of(player.id)).collect(),
            stage: self.teacher_stage(lesson),
            ..closed
        }
    }

    /// A shared first place is never cut in two. Another is, only if the list would more than double.
    fn leaders(&self, front: &[Standing]) -> Vec<Leader> {
        let last_place = front.get(LEADERS - 1).and_then(|last| last.place);
        let tied = front
            .iter()
            .skip(LEADERS)
            .take_while(|one| one.place.is_some() && one.place == last_place)
            .count();
        let count = if tied <= LEADERS || last_place == Some(1) { LEADERS + tied } else { LEADERS };
        let leader =
            |one: &Standing| Leader { name: self.name_of(one.pupil), place: one.place, lines: one.lines };
        front.iter().take(count).map(leader).collect()
    }

    fn teacher_stage(&self, lesson: &Lesson) -> TeacherStage {
        let plan = &lesson.plan;
        match lesson.phase() {
            Phase::Lobby => {
                let mut names: Vec<String> = lesson.present().map(|player| self.name_of(player.id)).collect();
                names.reverse();
                TeacherStage::Lobby(names)
            }
            Phase::Calling(pupil) => TeacherStage::Calling(self.name_of(pupil)),
            Phase::Ask(word) => TeacherStage::Ask(clue(plan, word)),
            Phase::Reveal(word) => TeacherStage::Reveal(solution(plan, word), lesson.tally(word)),
            Phase::SecondChance => TeacherStage::SecondChance,
            Phase::Testing => TeacherStage::Testing,
            Phase::Marking(word) => TeacherStage::Marking(solution(plan, word), lesson.tally(word)),
            Phase::Over => {
                let missed = lesson.missed().into_iter().map(|word| plan.entry(word).clone());
                TeacherStage::Over { missed: missed.collect(), right: lesson.share_right() }
            }
        }
    }

    pub(super) fn pupil_view(&self, lesson: &Lesson, player: &Player) -> PupilView {
        let (card, phase) = (lesson.card(player), lesson.phase());
        let cells = |is_wanted: &dyn Fn(Cell, usize) -> bool| -> Vec<Cell> {
            let Some(card) = &card else { return Vec::new() };
            card.grid.cells().filter(|&cell| is_wanted(cell, *card.content(cell))).collect()
        };
        let (current, judged) = match phase {
            Phase::Ask(word) => (Some(word), None),
            Phase::Reveal(word) => (Some(word), Some(word)),
            Phase::SecondChance => {
                (lesson.asked(player), player.second_chances().last().map(|given| given.word))
            }
            _ => (None, None),
        };
        let is_new_line = card
            .iter()
            .flat_map(|card| &card.cells)
            .any(|&(word, mark)| Some(word) == judged && mark == Mark::InLine);
        let heading = self.heading();
        let number = if lesson.plan.kind == Kind::Test { player.answers.len() } else { heading.number };
        PupilView {
            heading: Heading { turn: self.turn_of(lesson, player), number, ..heading },
            name: self.name_of(player.id),
            current: cells(&|_, word| Some(word) == current).pop(),
            choices: cells(&|cell, _| lesson.point(player, cell).is_some()),
            place: lesson.place(player),
            is_new_bingo: judged.is_some_and(|word| lesson.has_bingo_by(player, word)),
            is_new_line,
            stage: self.pupil_stage(lesson, player),
            card: card.map(|card| card.map(|&word| lesson.plan.clue(word).to_owned())),
        }
    }

    fn pupil_stage(&self, lesson: &Lesson, player: &Player) -> PupilStage {
        let first = |word: usize| correction(lesson, player, word, player.first_answer(word));
        let last = || {
            player.second_chances().last().map(|given| correction(lesson, player, given.word, Some(given)))
        };
        match (lesson.phase(), lesson.asked(player)) {
            (Phase::Lobby, _) => PupilStage::Lobby,
            (Phase::Calling(caller), _) if caller == player.id => PupilStage::Call,
            (Phase::Calling(caller), _) => PupilStage::Wait(Wait::Caller(self.name_of(caller))),
            (Phase::SecondChance, Some(word)) => {
                let left = lesson.chances_left(player).min(lesson.open_words(player).len());
                PupilStage::SecondChance { clue: clue(&lesson.plan, word), left, last: last() }
            }
            (_, Some(word)) => PupilStage::Ask(clue(&lesson.plan, word)),
            (Phase::Ask(word), _) => PupilStage::Wait(Wait::Reveal(first(word).given.unwrap_or_default())),
            (Phase::Reveal(word), _) => PupilStage::Reveal(first(word)),
            (Phase::SecondChance | Phase::Testing | Phase::Marking(_), _) => {
                PupilStage::Wait(Wait::Others(last()))
            }
            (Phase::Over, _) => {
                let corrections =
                    (0..lesson.plan.len()).map(first).filter(|one| one.verdict != Some(Verdict::Right));
                PupilStage::Over { score: lesson.score(player), corrections: corrections.collect() }
            }
        }
    }
}

fn clue(plan: &Plan, word: usize) -> Clue {
    let (text, sentence) = (plan.clue(word).to_owned(), plan.sentence(word).to_owned());
    Clue { text, sentence, direction: plan.direction(word) }
}

fn solution(plan: &Plan, word: usize) -> Solution {
    Solution { entry: plan.entry(word).clone(), direction: plan.direction(word) }
}

fn correction(lesson: &Lesson, player: &Player, word: usize, given: Option<&Given>) -> Correction {
    let unanswered = (!player.is_excused(word)).then_some(Verdict::Wrong);
    Correction {
        solution: solution(&lesson.plan, word),
        given: given.map(|given| given.text.clone()),
        verdict: given.map(Given::final_verdict).or(unanswered),
    }
}
