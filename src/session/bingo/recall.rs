//! The rules of recall, in which the board shows meanings. Every open cell is a question, so an answer has
//! first to find its cell.

use super::state::State;
use crate::bingo::{Rejection, Side, WordId};
use crate::study::question::{Fit, Policy, Question};
use crate::vocabulary::{fold, hangul};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Target {
    /// An unmarked word, which the answer is right for, a synonym of, or near to.
    Cell(WordId, Fit),
    /// A word of the list that is not on the board, which strict rules let the player call.
    Elsewhere(WordId),
    None(Rejection),
}

/// `picked` is the word under the cursor. It wins where an answer fits several cells equally.
pub(super) fn target(state: &State, text: &str, picked: Option<WordId>) -> Target {
    let play = &state.play;
    let mut open: Vec<WordId> = play.unmarked().collect();
    match play.judge(text) {
        Ok(word) if open.contains(&word) => return Target::Cell(word, Fit::Right),
        Err(rejection @ (Rejection::Empty | Rejection::OutOfTurn)) => return Target::None(rejection),
        _ => {}
    }
    open.sort_by_key(|&word| Some(word) != picked);
    let other = play.by_form().find(text).first().map(|&other| other as WordId);
    let others = other.map(|other| Question::of_word(play.word(other)));
    let fits = open
        .into_iter()
        .map(|word| (word, state.question(word).fit(text, others.as_slice(), Policy::RECALL)));
    let has_cell = |word: WordId| play.game().board(Side::Player).find(word).is_some();
    match (fits.min_by_key(|&(_, fit)| std::cmp::Reverse(fit)), other) {
        (Some((word, fit @ (Fit::Right | Fit::Near(_)))), _) => Target::Cell(word, fit),
        // A synonym with a cell of its own has been called for that cell.
        (Some((word, Fit::Synonym)), Some(other)) if !has_cell(other) => Target::Cell(word, Fit::Synonym),
        (_, Some(other)) => play.admit(other).map_or_else(Target::None, Target::Elsewhere),
        (_, None) => Target::None(Rejection::Unknown(None)),
    }
}

/// The word that a wrong entry is a miss for: the one that was picked, or else one that it nearly spells, or
/// else the one that the cursor happens to be on.
pub(super) fn missed_word(
    state: &State,
    text: &str,
    rejection: &Rejection,
    picked: Option<WordId>,
    highlighted: Option<WordId>,
) -> Option<WordId> {
    if *rejection == Rejection::AlreadyCalled {
        return picked;
    }
    picked.or_else(|| state.play.closest(&[fold(text), fold(&hangul::keys(text))])).or(highlighted)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bingo::{Level, Match, Pool, Rules, Word};
    use crate::session::bingo::Setup;
    use crate::vocabulary::Direction;
    use crate::vocabulary::grade::Slip;

    #[test]
    fn an_answer_that_is_another_word_of_the_list_is_no_slip_but_may_be_a_synonym() {
        let named = [("house", "집"), ("large", "커다란")].map(|(term, meaning)| Word::new(term, meaning));
        let fillers = (0..7).map(|number| Word::new(number.to_string(), number.to_string()));
        let elsewhere = [Word::new("horse", "말"), Word::new("huge", "커다란")];
        let words = named.into_iter().chain(fillers).chain(elsewhere).collect();
        let rules = Rules::default().with_pool(Pool::Words(9)).unwrap();
        let play = Match::from_front(words, rules, Level::Random, 1).unwrap();
        let setup =
            Setup { rules, level: Level::Random, seed: None, is_recall: true, direction: Direction::Forward };
        let state = State::new(play, setup, Default::default());
        assert_eq!(target(&state, "huose", None), Target::Cell(0, Fit::Near(Slip::Spelling)));
        assert_eq!(target(&state, "horse", None), Target::None(Rejection::NotOnBoard));
        assert_eq!(target(&state, "huge", None), Target::Cell(1, Fit::Synonym));
    }
}
