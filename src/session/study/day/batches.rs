//! Takes a day from one batch of words to the next.

use super::{Interlude, Phase, StudyDay};
use crate::seed::{Rng, Stream};
use crate::session::Result;
use crate::session::study::answers::Given;
use crate::session::study::game::Game;
use crate::session::study::round::Round;
use crate::session::study::sitting::Sitting;
use crate::store::Transaction;
use crate::study::Form;
use crate::study::lesson::Batch;
use crate::vocabulary::grade::Verdict;

impl StudyDay {
    fn next_batch(&self, sitting: &Sitting) -> Option<Batch> {
        let fits =
            |word: usize, side: usize| (sitting.cell_holds)(&sitting.course.question(word).clue(), side);
        self.lesson.next_batch(sitting.options.size, fits)
    }

    /// Deals a game that has not been begun again, if a board of another size now suits it.
    pub fn refit_board(&mut self, sitting: &Sitting, tx: &mut Transaction) {
        let Some(round) = self.round() else { return };
        let is_fresh =
            round.quiz().is_some_and(|quiz| quiz.calls().is_empty()) && round.attempt.is_untouched();
        let is_other_size = || matches!(self.next_batch(sitting), Some(Batch::Game(words)) if words.len() != round.words.len());
        if is_fresh
            && self.interlude.is_none()
            && sitting.learner.clock.today() == self.today()
            && is_other_size()
        {
            self.deal_again(sitting, tx);
        }
    }

    /// The day turns only here, so that no game is cut short by it.
    pub(super) fn begin_batch(&mut self, sitting: &Sitting, tx: &mut Transaction) {
        self.phase = match self.next_batch(sitting) {
            _ if sitting.learner.clock.today() != self.today() => Phase::Lapsed,
            None => Phase::Done,
            Some(Batch::Meet(words)) => Phase::Meeting { words, at: 0 },
            Some(Batch::Pair(pair)) => Phase::Comparing(pair),
            Some(Batch::Questions(words)) => Phase::Asking(Round::of_questions(words)),
            Some(Batch::Game(words)) => {
                let game = Game::deal(&words, self.today(), sitting, tx);
                Phase::Asking(Round::of_game(words, game, sitting.answers.last_word()))
            }
        };
    }

    /// The words of the batch in hand are still in the lesson, and come again.
    pub(super) fn break_off(&mut self, next: Phase, tx: &mut Transaction) {
        if let Phase::Asking(Round { game: Some(mut game), .. }) = std::mem::replace(&mut self.phase, next) {
            game.discard_save(tx);
        }
    }

    /// Makes `word` the open question, with an answer to judge if one has been `revealed`.
    pub fn ask_now(&mut self, word: usize, revealed: Option<String>, tx: &mut Transaction) {
        match &mut self.phase {
            Phase::Asking(round) if round.will_ask(word) => round.ask_now(word),
            _ => self.break_off(Phase::Asking(Round::of_questions(vec![word])), tx),
        }
        self.interlude =
            revealed.map(|text| Interlude::Reveal(Given::typed(word, Form::Meaning, text, Verdict::Wrong)));
    }

    pub(super) fn deal_again(&mut self, sitting: &Sitting, tx: &mut Transaction) {
        self.break_off(Phase::Lapsed, tx);
        self.begin_batch(sitting, tx);
    }

    /// In a random order, so that where each stood is no help.
    pub(super) fn ask_pair(
        &mut self,
        mut pair: [usize; 2],
        sitting: &mut Sitting,
        tx: &mut Transaction,
    ) -> Result<()> {
        pair.iter().try_for_each(|&word| self.steps.check(word, sitting))?;
        sitting.answers.hide_last();
        self.done.clear();
        self.lesson.compare(pair);
        for word in pair {
            self.store_step(word, sitting, tx);
        }
        Rng::new(sitting.next_seed(), Stream::Order).shuffle(&mut pair);
        self.phase = Phase::Asking(Round::of_pair(pair));
        Ok(())
    }
}
