//! What an answer does: to its question, its word and its game.

use super::judge::Judge;
use super::play::{Given, Phase, Reply, StudySession};
use super::round::Round;
use super::save::Record;
use super::view::Retry;
use crate::bingo::WordId;
use crate::bingo::quiz::Quiz;
use crate::study::{Answer, Grade};
use crate::vocabulary::fold;
use crate::vocabulary::grade::{self, Verdict};

impl StudySession {
    pub(super) fn verdict(&self, word: usize, typed: &str) -> Verdict {
        Judge::verdict(&self.course, word, typed, &self.learner.store.wordings(&self.course.words[word].key))
    }

    pub(super) fn answer(&mut self, text: &str) -> Reply {
        let Some(word) = self.asked() else { return Reply::Taken };
        let text = if fold(text) == "?" { "" } else { text };
        let choices = self.choices();
        if !choices.is_empty() {
            return self.choose(word, text, &choices);
        }
        let verdict = self.verdict(word, text);
        let is_synonym = verdict != Verdict::Right && self.judge.is_synonym(&self.course, word, text);
        let Phase::Asking(Round { attempt, .. }) = &mut self.phase else { return Reply::Taken };
        let is_near = verdict == Verdict::Near && !attempt.was_near && !self.is_test;
        if is_synonym || is_near {
            let retry = if is_synonym { Retry::Synonym } else { Retry::Near };
            attempt.retry = Some(retry);
            attempt.was_near |= !is_synonym;
            self.has_feedback = false;
            return Reply::Retry(retry);
        }
        let (verdict, grade) = match verdict {
            Verdict::Right if attempt.was_near || attempt.is_hinted => (verdict, Grade::Hard),
            Verdict::Right => (verdict, Grade::Good),
            _ if self.is_test => (verdict, Grade::Missed),
            _ => (Verdict::Wrong, Grade::Missed),
        };
        self.conclude(word, text, verdict, Some(grade))
    }

    fn choose(&mut self, word: usize, text: &str, choices: &[String]) -> Reply {
        let named = choices.iter().find(|choice| grade::grade(text, choice) == Verdict::Right);
        let chosen = match fold(text).parse::<usize>() {
            Ok(number) if (1..=choices.len()).contains(&number) => &choices[number - 1],
            Ok(_) if named.is_none() => return Reply::NoSuchChoice,
            _ => named.map_or(text, String::as_str),
        };
        let is_miscopied =
            !choices.iter().any(|choice| choice == chosen) && self.verdict(word, chosen) != Verdict::Wrong;
        let is_right = chosen == self.course.answer(word) || is_miscopied;
        self.conclude(word, chosen, if is_right { Verdict::Right } else { Verdict::Wrong }, None)
    }

    /// Only a typed answer has a grade.
    fn conclude(&mut self, word: usize, text: &str, verdict: Verdict, grade: Option<Grade>) -> Reply {
        let Phase::Asking(round) = &mut self.phase else { return Reply::Taken };
        let is_right = verdict == Verdict::Right;
        let lines_before = round.quiz.as_deref().map(Quiz::lines).unwrap_or_default();
        let call = Record::Call { word: round.at as WordId, is_known: is_right };
        round.answer(is_right);
        let is_last = round.quiz.is_none() && round.asked().is_none();
        self.save(call);
        self.given.push(Given {
            word,
            text: text.to_owned(),
            verdict,
            was_typed: grade.is_some(),
            lines_before,
        });
        self.has_feedback = true;
        if !self.is_test {
            self.lesson.answer(word, is_right);
            self.store_step(word);
        }
        // A word that a test finds unknown stays new, so that it is met before it is asked again.
        let is_unknown = self.is_test && !is_right && self.lesson.items[word].card.is_none();
        if let Some(grade) = grade.filter(|_| !is_unknown) {
            self.store_grade(word, grade);
        }
        if is_last {
            self.begin_batch();
        }
        Reply::Graded
    }

    pub(super) fn can_overrule(&self) -> bool {
        let is_typed_miss =
            |given: &Given| given.was_typed && given.verdict != Verdict::Right && !given.text.is_empty();
        self.has_feedback && !self.is_test && self.given.last().is_some_and(is_typed_miss)
    }

    pub(super) fn overrule(&mut self) {
        let can_overrule = self.can_overrule();
        let Some(given) = self.given.last_mut().filter(|_| can_overrule) else { return };
        given.verdict = Verdict::Right;
        let word = given.word;
        self.learner.store.add_wording(self.course.words[word].key.clone(), given.text.clone());
        self.lesson.overrule(word);
        match &mut self.phase {
            Phase::Asking(Round { quiz: Some(quiz), words, .. }) if words.contains(&word) => {
                quiz.overrule();
                self.save(Record::Overrule);
            }
            Phase::Asking(round) if round.words[round.at..].contains(&word) => self.begin_batch(),
            _ => {}
        }
        self.store_step(word);
        self.store_grade(word, Grade::Overruled);
    }

    pub(super) fn store_step(&self, word: usize) {
        let key = self.course.words[word].key.clone();
        self.learner.store.put_step(self.today, key, self.lesson.items[word].state);
    }

    /// This commits, so it comes after all else that belongs to the answer.
    fn store_grade(&mut self, word: usize, grade: Grade) {
        let key = &self.course.words[word].key;
        self.learner.store.add_answer(key.clone(), Answer { grade, day: self.learner.clock.today() });
        self.lesson.items[word].card = self.learner.store.cards(std::slice::from_ref(key))[0];
    }
}
