//! The views of a class as a program gets them. They are the same in every language.

use serde_json::{Value, json};

use crate::bingo::Mark;
use crate::class::{Kind, Tally};
use crate::session::Turn;
use crate::session::class::{
    Clue, Correction, Heading, Leader, PupilStage, PupilView, Solution, TeacherStage, TeacherView, Wait,
};
use crate::text::whole_clue;

/// The fields of two objects.
fn joined(mut first: Value, second: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (first.as_object_mut(), second) {
        fields.extend(more);
    }
    first
}

fn heading(heading: &Heading) -> Value {
    let goal = if let Kind::Bingo { goal, .. } = heading.kind { Some(goal) } else { None };
    json!({
        "turn": heading.turn,
        "goal": goal,
        "number": heading.number,
        "words": heading.words,
        "seconds": heading.timer.map(|timer| timer.all.as_secs()),
    })
}

fn asked(stage: &str, clue: &Clue) -> Value {
    json!({ "stage": stage, "clue": whole_clue(&clue.sentence, &clue.text) })
}

fn word(Solution { entry, .. }: &Solution) -> Value {
    json!({ "term": entry.term, "meaning": entry.meaning })
}

fn tallied(stage: &str, solution: &Solution, tally: &Tally) -> Value {
    let mistakes = tally.mistakes.iter().map(|mistake| {
        json!({ "text": mistake.text, "count": mistake.count, "near": mistake.is_near, "accepted": mistake.is_accepted })
    });
    joined(
        word(solution),
        json!({ "stage": stage, "right": tally.right, "mistakes": Vec::from_iter(mistakes) }),
    )
}

pub(super) fn teacher(view: &TeacherView) -> Value {
    let stage = match &view.stage {
        TeacherStage::Closed => json!({ "stage": "closed" }),
        TeacherStage::Lobby(names) => json!({ "stage": "lobby", "names": names }),
        TeacherStage::Calling(name) => json!({ "stage": "call", "caller": name }),
        TeacherStage::Ask(clue) => asked("ask", clue),
        TeacherStage::Reveal(solution, tally) => tallied("reveal", solution, tally),
        TeacherStage::SecondChance => json!({ "stage": "second_chance" }),
        TeacherStage::Testing => json!({ "stage": "test" }),
        TeacherStage::Marking(solution, tally) => tallied("mark", solution, tally),
        TeacherStage::Over { missed, .. } => {
            json!({ "stage": "over", "missed": Vec::from_iter(missed.iter().map(|(entry, _)| &entry.term)) })
        }
    };
    let leader = |one: &Leader| json!({ "name": one.name, "place": one.place, "lines": one.lines });
    let always = json!({
        "pupils": view.pupils,
        "answered": view.answered,
        "locked": view.rules.is_locked,
        "bingos": view.bingos,
        "leaders": Vec::from_iter(view.leaders.iter().map(leader)),
    });
    joined(joined(heading(&view.heading), always), stage)
}

fn correction(correction: &Correction) -> Value {
    joined(word(&correction.solution), json!({ "verdict": correction.verdict }))
}

pub(super) fn pupil(view: &PupilView) -> Value {
    let stage = match &view.stage {
        PupilStage::Lobby => json!({ "stage": "lobby" }),
        PupilStage::Call => json!({ "stage": "call" }),
        PupilStage::Ask(clue) => asked("ask", clue),
        PupilStage::Wait(Wait::Others(Some(last))) => {
            json!({ "stage": "wait", "feedback": correction(last) })
        }
        PupilStage::Wait(_) => json!({ "stage": "wait" }),
        PupilStage::Reveal(revealed) => joined(correction(revealed), json!({ "stage": "reveal" })),
        PupilStage::SecondChance { clue, left, last } => joined(
            asked("second_chance", clue),
            json!({ "chances": left, "feedback": last.as_ref().map(correction) }),
        ),
        PupilStage::Over { score, .. } => json!({ "stage": "over", "right": score }),
    };
    let cell = |(clue, mark): &(String, Mark)| json!({ "clue": clue, "marked": matches!(mark, Mark::Marked | Mark::InLine) });
    let card = view.card.as_ref().map(|card| Vec::from_iter(card.cells.iter().map(cell)));
    let always = json!({ "name": view.name, "lines": view.lines(), "place": view.place, "card": card });
    joined(joined(heading(&view.heading), always), stage)
}

/// A pupil's, while there is neither a lesson nor anything to study.
pub(super) fn nothing(turn: Turn) -> Value {
    json!({ "stage": "closed", "turn": turn })
}
