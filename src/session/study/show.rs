//! Makes the view of a day or a test, with the answers that are still to be asked kept out of it.

use super::answers::{Claim, Given};
use super::choices::choices;
use super::day::{self, Interlude, Phase, StudyDay};
use super::exam::Test;
use super::round::Round;
use super::sitting::Sitting;
use super::summary;
use super::view::{Asked, Boards, Feedback, Note, Revealed, Stage, View, WordCount};
use crate::bingo::quiz::Quiz;
use crate::bingo::{BySide, Side};
use crate::session::{Result, Turn};
use crate::study::Form;
use crate::study::item::{self, Step};
use crate::vocabulary::grade::Verdict;
use crate::vocabulary::{Entry, clue, shown};

pub(super) fn day(day: &StudyDay, turn: Turn, sitting: &Sitting) -> Result<View> {
    let items = day.items();
    let is_to_be_asked = |word: usize| items[word].is_to_be_asked();
    let show = Show { sitting, is_to_be_asked: &is_to_be_asked };
    let (word, stage) = show.stage(day)?;
    let lines = day.round().map(Round::lines).unwrap_or_default();
    let feedback = sitting.answers.shown().zip(show.last_feedback()?).map(|(given, feedback)| Feedback {
        is_set_aside: items[given.word].state.step == Step::Aside,
        is_hard: day.missed_hard_word(sitting).is_some(),
        is_asked_again: matches!(stage, Stage::Ask(_))
            && sitting.course.sides(given.word).any(|side| Some(side) == word),
        can_suspend: day.suspendable(sitting).is_some(),
        can_overrule: day::can_overrule(sitting),
        can_accept_for_good: given.claim == Some(Claim::Once),
        new_lines: BySide::new(|side| lines[side].saturating_sub(given.lines_before[side])),
        ..feedback
    });
    let boards = if matches!(stage, Stage::Brief(_)) {
        None
    } else {
        day.round().and_then(|round| show.boards(round))
    };
    let note = day.noted(sitting).map(|word| show.note(word)).transpose()?;
    Ok(View {
        note,
        sieve: day.sieve(),
        can_undo: day.can_undo(),
        boards,
        feedback,
        ..show.view(turn, word, count_words(day), stage)
    })
}

pub(super) fn test(test: &Test, turn: Turn, sitting: &Sitting) -> Result<View> {
    let (round, answers) = (&test.round, &sitting.answers);
    let show = Show { sitting, is_to_be_asked: &|word| round.will_ask(word) };
    let (word, stage) = match (round.asked(), test.in_review()) {
        (Some(word), _) => {
            (Some(word), Stage::Ask(show.asked(round, word, Test::form(word, sitting), Vec::new())))
        }
        (None, Some((place, left))) => {
            let given = &answers.all()[place];
            (Some(given.word), Stage::Reveal(Revealed { left, ..show.revealed(given) }))
        }
        (None, None) => (None, Stage::Done(summary::of_test(sitting)?)),
    };
    let done = answers.all().len();
    let words = WordCount { done, begun: done, all: round.words.len() };
    let feedback = show.last_feedback()?;
    Ok(View { is_test: true, can_undo: test.can_undo(), feedback, ..show.view(turn, word, words, stage) })
}

fn game_over(round: &Round) -> Option<Stage> {
    let game = round.game.as_ref()?;
    Some(Stage::GameOver { outcome: game.quiz.outcome()?, record: game.record.clone() })
}

/// A word that has one of its two sides done counts as half.
fn count_words(day: &StudyDay) -> WordCount {
    const HALVES: usize = 2;
    let (mut done, mut begun, mut all) = (0, 0, 0);
    for sides in item::words(day.items()) {
        let planned = || sides.iter().filter(|item| item.state.step != Step::Rest);
        let Some(share) = HALVES.checked_div(planned().count()) else { continue };
        done += share * planned().filter(|item| !item.is_open()).count();
        begun += share * planned().filter(|item| !item.is_open() || item.state.asked > 0).count();
        all += 1;
    }
    WordCount { done: done / HALVES, begun: begun / HALVES, all }
}

struct Show<'a> {
    sitting: &'a Sitting,
    is_to_be_asked: &'a dyn Fn(usize) -> bool,
}

impl Show<'_> {
    /// A view with no boards and no feedback. With no `word` in hand, it names the list of the last answer.
    fn view(&self, turn: Turn, word: Option<usize>, words: WordCount, stage: Stage) -> View {
        let Sitting { course, answers, .. } = self.sitting;
        let word = word.or(answers.last_word()).unwrap_or(0);
        let source = course.list_of(word).source.clone();
        let utterance = self.spoken(&stage, word).map(|word| course.utterance(word));
        View {
            turn,
            is_test: false,
            can_undo: false,
            source,
            languages: course.languages(word).clone(),
            words,
            boards: None,
            stage,
            feedback: None,
            note: None,
            sieve: None,
            utterance,
        }
    }

    /// A term is spoken when it is shown, and so never ahead of its answer but in a dictation.
    fn spoken(&self, stage: &Stage, word: usize) -> Option<usize> {
        let Sitting { course, answers, .. } = self.sitting;
        match stage {
            Stage::Meet { .. } | Stage::Copy { .. } => Some(word),
            Stage::Ask(Asked { form: Form::Meaning | Form::Listen, .. }) => Some(word),
            _ => answers.shown().map(|given| given.word).filter(|&word| !course.direction(word).is_swapped()),
        }
    }

    /// With the word in hand.
    fn stage(&self, day: &StudyDay) -> Result<(Option<usize>, Stage)> {
        let (items, sitting) = (day.items(), self.sitting);
        Ok(match (day.interlude(), day.phase(), day.asked()) {
            (Some(Interlude::Brief), ..) => (None, Stage::Brief(day.load())),
            (Some(Interlude::Reveal(given)), ..) => {
                let cell = day.round().and_then(Round::cell);
                (Some(given.word), Stage::Reveal(Revealed { cell, ..self.revealed(given) }))
            }
            (Some(&Interlude::Copy { has_failed }), ..) => (None, Stage::Copy { has_failed }),
            (None, Phase::Meeting { words, at }, _) => (
                Some(words[*at]),
                Stage::Meet { entry: self.entry(words[*at]), place: at + 1, count: words.len() },
            ),
            (None, &Phase::Comparing(pair), _) => {
                (Some(pair[0]), Stage::Compare(Box::new(pair.map(|word| self.entry(word)))))
            }
            (None, Phase::Asking(round), Some(word)) => {
                let asked = self.asked(round, word, day.form(word, sitting), choices(word, items, sitting));
                (Some(word), Stage::Ask(Asked { is_in_sieve: items[word].is_in_sieve(), ..asked }))
            }
            _ => match day.round().and_then(game_over) {
                Some(stage) => (None, stage),
                None => {
                    (None, Stage::Done(summary::of(items, day.goal(), day.today(), day.missed(), sitting)?))
                }
            },
        })
    }

    fn note(&self, word: usize) -> Result<Note> {
        let Sitting { course, learner, .. } = self.sitting;
        let text = learner.store.remarks(course.key(word).entry)?.note;
        Ok(Note { term: shown(&course.entry(word).term).to_owned(), text })
    }

    fn revealed(&self, given: &Given) -> Revealed {
        let direction = self.sitting.course.direction(given.word);
        Revealed { entry: self.entry(given.word), direction, given: given.text.clone(), cell: None, left: 0 }
    }

    fn boards(&self, round: &Round) -> Option<Boards> {
        let quiz = round.quiz()?;
        Some(Boards {
            player: quiz
                .face(Side::Player, |id| self.sitting.course.question(round.words[id as usize]).clue()),
            computer: quiz.face(Side::Computer, |_| ()),
            calls: quiz.calls().len(),
        })
    }

    fn asked(&self, round: &Round, word: usize, form: Form, choices: Vec<String>) -> Asked {
        let course = &self.sitting.course;
        let (entry, question) = (course.entry(word), course.question(word));
        let shows_reading = course.direction(word).is_swapped() && !question.takes_reading();
        let by = round.quiz().and_then(Quiz::turn);
        let is_by_ear = form == Form::Listen && !course.sounds_like_another(word);
        let gap = if form == Form::Gap { course.gap(word) } else { None };
        Asked {
            form,
            clue: if is_by_ear { String::new() } else { question.clue() },
            sentence: gap.map(|gap| self.without_secrets(word, &gap.sentence)).unwrap_or_default(),
            reading: if shows_reading {
                clue::blank_out(&entry.meaning, &entry.reading)
            } else {
                String::new()
            },
            choices,
            by,
            cell: if is_by_ear && by == Some(Side::Computer) { None } else { round.cell() },
            can_point: round.can_point(),
            is_paired: round.is_pair,
            is_in_sieve: false,
            retry: round.attempt.retry,
            hint: question.hint(round.attempt),
        }
    }

    /// Whether the entry at `place` in the list of `word` is another word that is still to be asked.
    fn is_secret(&self, word: usize, place: usize) -> bool {
        self.sitting
            .course
            .word_beside(word, place)
            .is_some_and(|other| other != word && (self.is_to_be_asked)(other))
    }

    /// A text about `word`, with other words that are still to be asked blanked.
    fn without_secrets(&self, word: usize, text: &str) -> String {
        let course = &self.sitting.course;
        let is_secret = |side: usize, text: &str| {
            let places = course.answered_by(side, text);
            !places.contains(&course.place(side)) && places.iter().any(|&place| self.is_secret(side, place))
        };
        clue::blank_where(text, |text| course.sides(word).any(|side| is_secret(side, text)))
    }

    fn entry(&self, word: usize) -> Entry {
        let mut entry = self.sitting.course.entry(word).shown();
        for text in [&mut entry.example, &mut entry.translation, &mut entry.synonyms] {
            *text = self.without_secrets(word, text);
        }
        entry
    }

    /// What is told of any answer. A day adds what it did to the game and the plan.
    fn last_feedback(&self) -> Result<Option<Feedback>> {
        let Sitting { course, answers, .. } = self.sitting;
        let Some(given) = answers.shown() else { return Ok(None) };
        let (word, direction) = (given.word, course.direction(given.word));
        let other = course.answered_by(word, &given.text).first().copied();
        let other = other.filter(|&place| !given.is_right() && !self.is_secret(word, place));
        Ok(Some(Feedback {
            note: if given.is_right() { String::new() } else { self.note(word)?.text },
            verdict: if given.is_right() { Verdict::Right } else { given.verdict },
            entry: self.entry(word),
            direction,
            given: given.text.clone(),
            given_means: other.map(|place| course.entries_with(word)[place].clue(direction).to_owned()),
            run: answers.all().iter().rev().take_while(|given| given.is_right()).count(),
            is_meeting: given.was_meeting && !given.is_right(),
            is_set_aside: false,
            is_hard: false,
            is_asked_again: false,
            can_suspend: false,
            can_overrule: false,
            can_accept_for_good: false,
            new_lines: BySide::default(),
        }))
    }
}
