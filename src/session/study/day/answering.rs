//! An answer in a day of study, and what the learner may say of its verdict.

use super::undo::{Deed, Done};
use super::{Interlude, Phase, StudyDay};
use crate::session::Result;
use crate::session::study::answers::{Claim, Given, MixUp};
use crate::session::study::choices::choices;
use crate::session::study::command::Reply;
use crate::session::study::round::Round;
use crate::session::study::sitting::Sitting;
use crate::store::Transaction;
use crate::study::question::{Overruling, Policy, Ruling};
use crate::study::{Form, Grade};
use crate::vocabulary::grade::{Closeness, Verdict};

impl StudyDay {
    pub(super) fn answer(
        &mut self,
        text: String,
        sitting: &mut Sitting,
        tx: &mut Transaction,
    ) -> Result<Reply> {
        let Some(word) = self.asked() else { return Ok(Reply::Taken) };
        self.steps.check(word, sitting)?;
        let (form, choices) = (self.form(word, sitting), choices(word, self.items(), sitting));
        if !choices.is_empty() {
            let wordings = sitting.wordings(word)?;
            let question = sitting.course.question(word).accepting(&wordings);
            let Some((chosen, is_right)) = question.choose(&text, &choices) else {
                return Ok(Reply::NoSuchChoice);
            };
            let verdict = if is_right { Verdict::Right } else { Verdict::Wrong };
            let given = Given { was_typed: false, ..Given::typed(word, form, chosen.to_owned(), verdict) };
            return Ok(self.conclude(given, None, sitting, tx));
        }
        let fit = sitting.fit(word, form, &text, Policy::STUDY)?;
        let mix_up = sitting.mix_up(word, &text, fit)?;
        let Phase::Asking(round) = &mut self.phase else { return Ok(Reply::Taken) };
        round.mix_up = mix_up.or(round.mix_up);
        match round.attempt.judge(fit, Policy::STUDY) {
            Ruling::Retry(retry) => {
                sitting.answers.hide_last();
                Ok(Reply::Retry(retry))
            }
            Ruling::Graded(Verdict::Wrong, _)
                if sitting.options.self_grades && form == Form::Meaning && !text.is_empty() =>
            {
                sitting.answers.hide_last();
                self.interlude = Some(Interlude::Reveal(Given::typed(word, form, text, Verdict::Wrong)));
                Ok(Reply::Revealed)
            }
            Ruling::Graded(verdict, grade) => {
                Ok(self.conclude(Given::typed(word, form, text, verdict), Some(grade), sitting, tx))
            }
        }
    }

    pub(super) fn judge(
        &mut self,
        is_right: bool,
        sitting: &mut Sitting,
        tx: &mut Transaction,
    ) -> Result<Reply> {
        let Some(word) = self.asked() else { return Ok(Reply::Taken) };
        self.steps.check(word, sitting)?;
        let Some(Interlude::Reveal(given)) = self.interlude.take() else { return Ok(Reply::Taken) };
        let grade = if is_right { Grade::Overruled } else { Grade::Missed };
        Ok(self.conclude(Given { claim: is_right.then_some(Claim::Once), ..given }, Some(grade), sitting, tx))
    }

    /// Only a typed answer has a grade: a choice earns its word no rest, and a meeting costs it none.
    fn conclude(
        &mut self,
        given: Given,
        grade: Option<Grade>,
        sitting: &mut Sitting,
        tx: &mut Transaction,
    ) -> Reply {
        let Phase::Asking(round) = &mut self.phase else { return Reply::Taken };
        let (word, is_right, item) = (given.word, given.is_right(), self.lesson.items[given.word]);
        let (tests_knowing, was_meeting) = (self.lesson.tests_knowing(word), item.is_in_sieve() && !is_right);
        let mix_up = if given.claim.is_none() && !was_meeting { round.mix_up } else { None };
        let given = Given { lines_before: round.lines(), mix_up, tests_knowing, was_meeting, ..given };
        let grade = if was_meeting { None } else { grade };
        round.answer(is_right, tx);
        let is_last = round.game.is_none() && round.asked().is_none();
        let before = self.before(word);
        self.lesson.answer(word, is_right);
        let fact = sitting.add(given, grade, Some(self.steps.note(word, self.lesson.items[word].state)), tx);
        self.done.push(Done { deed: Deed::Answer, before, fact });
        if let Some(MixUp { other, is_repeated: true }) = mix_up
            && sitting.options.drills_misses
        {
            self.lesson.add_pair([word, other]);
        }
        if !is_right && sitting.options.drills_misses {
            self.interlude = Some(Interlude::Copy { has_failed: false });
        }
        if is_last {
            self.begin_batch(sitting, tx);
        }
        Reply::Graded
    }

    pub(super) fn copy(&mut self, text: &str, sitting: &mut Sitting) -> Reply {
        let Some(word) = sitting.answers.last_word() else { return Reply::Taken };
        let is_excused =
            text.is_empty() && matches!(self.interlude, Some(Interlude::Copy { has_failed: true }));
        if !is_excused && sitting.course.question(word).closeness(text) != Closeness::Right {
            self.interlude = Some(Interlude::Copy { has_failed: true });
            return Reply::Taken;
        }
        self.interlude = None;
        // The word may be the very next one.
        sitting.answers.hide_last();
        Reply::Copied
    }

    pub(super) fn overrule(&mut self, sitting: &mut Sitting, tx: &mut Transaction) -> Result<()> {
        let Some(place) = sitting.answers.shown_place() else { return Ok(()) };
        if !can_overrule(sitting) {
            return Ok(());
        }
        let word = sitting.answers.all()[place].word;
        self.steps.check(word, sitting)?;
        self.interlude = None;
        sitting.answers.set_claim(place, Some(Claim::Once));
        let before = self.before(word);
        self.lesson.overrule(word);
        let step = self.steps.note(word, self.lesson.items[word].state);
        let fact =
            tx.overrule(sitting.course.key(word), sitting.answers.fact(place), Overruling::Right, Some(step));
        self.done.push(Done { deed: Deed::Overruling, before, fact });
        // The miss may have put the word into a new batch, where it no longer belongs.
        match &mut self.phase {
            Phase::Asking(round) if round.will_ask(word) => self.deal_again(sitting, tx),
            Phase::Comparing(pair) if pair[0] == word => self.deal_again(sitting, tx),
            Phase::Asking(Round { words, game: Some(game), .. }) if words.contains(&word) => {
                game.overrule(tx)
            }
            _ => {}
        }
        Ok(())
    }
}

/// Whether the answer on screen is a miss that can be overruled.
pub(in crate::session::study) fn can_overrule(sitting: &Sitting) -> bool {
    sitting.answers.shown().and_then(Given::miss).and_then(|miss| Policy::STUDY.overrule(miss)).is_some()
}

pub(super) fn accept_for_good(sitting: &mut Sitting, tx: &mut Transaction) {
    let Some(place) = sitting.answers.shown_place() else { return };
    let given = &sitting.answers.all()[place];
    if given.claim == Some(Claim::Once) {
        tx.accept_wording(sitting.course.key(given.word), given.text.clone());
        sitting.answers.set_claim(place, Some(Claim::ForGood));
    }
}
