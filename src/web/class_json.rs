//! The views of a class as a program gets them. They are the same in every language.

use serde::Serialize;

use crate::bingo::Mark;
use crate::class::{self, Kind, Tally};
use crate::session::Turn;
use crate::session::class::{
    Clue, Correction, Heading, PupilStage, PupilView, Solution, TeacherStage, TeacherView, Wait,
};
use crate::text::whole_clue;
use crate::vocabulary::grade::Verdict;

#[derive(Serialize)]
struct Lesson {
    turn: Turn,
    goal: Option<usize>,
    number: usize,
    words: usize,
    seconds: Option<u64>,
}

#[derive(Serialize)]
pub(super) struct Teacher<'a> {
    #[serde(flatten)]
    stage: OfTeacher<'a>,
    #[serde(flatten)]
    lesson: Lesson,
    pupils: usize,
    answered: usize,
    locked: bool,
    bingos: usize,
    leaders: Vec<Leader<'a>>,
}

#[derive(Serialize)]
#[serde(tag = "stage", rename_all = "snake_case")]
enum OfTeacher<'a> {
    Closed,
    Lobby { names: &'a [String] },
    Call { caller: &'a str },
    Ask { clue: String },
    Reveal(Tallied<'a>),
    SecondChance,
    Test,
    Mark(Tallied<'a>),
    Over { missed: Vec<&'a str> },
}

#[derive(Serialize)]
struct Leader<'a> {
    name: &'a str,
    place: Option<usize>,
    lines: usize,
}

#[derive(Serialize)]
struct Tallied<'a> {
    term: &'a str,
    meaning: &'a str,
    right: usize,
    mistakes: Vec<Mistake<'a>>,
}

#[derive(Serialize)]
struct Mistake<'a> {
    text: &'a str,
    count: usize,
    near: bool,
    accepted: bool,
}

#[derive(Serialize)]
pub(super) struct Pupil<'a> {
    #[serde(flatten)]
    stage: OfPupil<'a>,
    #[serde(flatten)]
    lesson: Lesson,
    name: &'a str,
    lines: usize,
    place: Option<usize>,
    card: Option<Vec<Cell<'a>>>,
}

#[derive(Serialize)]
#[serde(tag = "stage", rename_all = "snake_case")]
enum OfPupil<'a> {
    Lobby,
    Call,
    Ask { clue: String },
    Wait { feedback: Option<Feedback<'a>> },
    Reveal(Feedback<'a>),
    SecondChance { clue: String, chances: usize, feedback: Option<Feedback<'a>> },
    Over { right: usize },
}

#[derive(Serialize)]
struct Cell<'a> {
    clue: &'a str,
    marked: bool,
}

#[derive(Serialize)]
struct Feedback<'a> {
    verdict: Option<Verdict>,
    term: &'a str,
    meaning: &'a str,
}

/// A pupil's, while there is neither a lesson nor anything to study.
#[derive(Serialize)]
#[serde(tag = "stage", rename = "closed")]
pub(super) struct Nothing {
    pub turn: Turn,
}

fn lesson(&Heading { turn, kind, number, words, timer, .. }: &Heading) -> Lesson {
    let goal = if let Kind::Bingo { goal, .. } = kind { Some(goal) } else { None };
    Lesson { turn, goal, number, words, seconds: timer.map(|timer| timer.all.as_secs()) }
}

fn whole(clue: &Clue) -> String {
    whole_clue(&clue.sentence, &clue.text)
}

fn tallied<'a>(Solution { entry, .. }: &'a Solution, tally: &'a Tally) -> Tallied<'a> {
    let mistake = |one: &'a class::Mistake| Mistake {
        text: &one.text,
        count: one.count,
        near: one.is_near,
        accepted: one.is_accepted,
    };
    let mistakes = tally.mistakes.iter().map(mistake).collect();
    Tallied { term: &entry.term, meaning: &entry.meaning, right: tally.right, mistakes }
}

pub(super) fn teacher(view: &TeacherView) -> Teacher<'_> {
    let stage = match &view.stage {
        TeacherStage::Closed => OfTeacher::Closed,
        TeacherStage::Lobby(names) => OfTeacher::Lobby { names },
        TeacherStage::Calling(caller) => OfTeacher::Call { caller },
        TeacherStage::Ask(clue) => OfTeacher::Ask { clue: whole(clue) },
        TeacherStage::Reveal(solution, tally) => OfTeacher::Reveal(tallied(solution, tally)),
        TeacherStage::SecondChance => OfTeacher::SecondChance,
        TeacherStage::Testing => OfTeacher::Test,
        TeacherStage::Marking(solution, tally) => OfTeacher::Mark(tallied(solution, tally)),
        TeacherStage::Over { missed, .. } => {
            OfTeacher::Over { missed: missed.iter().map(|entry| entry.term.as_str()).collect() }
        }
    };
    let leaders =
        view.leaders.iter().map(|one| Leader { name: &one.name, place: one.place, lines: one.lines });
    Teacher {
        stage,
        lesson: lesson(&view.heading),
        pupils: view.pupils,
        answered: view.answered,
        locked: view.rules.is_locked,
        bingos: view.bingos,
        leaders: leaders.collect(),
    }
}

fn feedback(Correction { solution: Solution { entry, .. }, verdict, .. }: &Correction) -> Feedback<'_> {
    Feedback { verdict: *verdict, term: &entry.term, meaning: &entry.meaning }
}

pub(super) fn pupil(view: &PupilView) -> Pupil<'_> {
    let stage = match &view.stage {
        PupilStage::Lobby => OfPupil::Lobby,
        PupilStage::Call => OfPupil::Call,
        PupilStage::Ask(clue) => OfPupil::Ask { clue: whole(clue) },
        PupilStage::Wait(Wait::Others(last)) => OfPupil::Wait { feedback: last.as_ref().map(feedback) },
        PupilStage::Wait(_) => OfPupil::Wait { feedback: None },
        PupilStage::Reveal(correction) => OfPupil::Reveal(feedback(correction)),
        PupilStage::SecondChance { clue, left, last } => {
            OfPupil::SecondChance { clue: whole(clue), chances: *left, feedback: last.as_ref().map(feedback) }
        }
        PupilStage::Over { score, .. } => OfPupil::Over { right: *score },
    };
    let cells = view.card.as_ref().map(|card| card.cells.iter());
    let card = cells.map(|cells| {
        cells.map(|(clue, mark)| Cell { clue, marked: matches!(mark, Mark::Marked | Mark::InLine) }).collect()
    });
    Pupil {
        stage,
        lesson: lesson(&view.heading),
        name: &view.name,
        lines: view.lines(),
        place: view.place,
        card,
    }
}
