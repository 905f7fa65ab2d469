//! The rules of recall, in which the board shows meanings: which cell an answer is for.

use rustc_hash::FxHashSet;

use super::{Match, Rejection, Side, Word, WordId};
use crate::vocabulary::grade::{self, Verdict, grade_among, meaning_key};
use crate::vocabulary::{Deck, fold, hangul};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Right(WordId),
    /// Near enough to be accepted.
    Slip(WordId),
    /// A word of the list that is not on the board, which strict rules let the player call.
    Elsewhere(WordId),
    Wrong(Rejection),
}

/// `aim` is the word under the cursor. It wins where an answer fits several cells.
pub(crate) fn judge(play: &Match, text: &str, aim: Option<WordId>) -> Judgement {
    let mut open: Vec<WordId> = play.unmarked().collect();
    match play.judge(text) {
        Ok(word) if open.contains(&word) => return Judgement::Right(word),
        Err(rejection @ (Rejection::Empty | Rejection::OutOfTurn)) => return Judgement::Wrong(rejection),
        _ => {}
    }
    open.sort_by_key(|&word| Some(word) != aim);
    let first_that_is =
        |verdict| open.iter().copied().find(|&id| verdict_for(text, play.word(id)) == verdict);
    if let Some(word) = first_that_is(Verdict::Right) {
        return Judgement::Right(word);
    }
    if let Some(&other) = play.by_form().find(text).first() {
        return another_word(play, other as WordId, &open);
    }
    first_that_is(Verdict::Near).map_or(Judgement::Wrong(Rejection::Unknown(None)), Judgement::Slip)
}

/// Where the meaning is typed, the built-in deck has more that are right.
pub(crate) fn verdict_for(text: &str, word: &Word) -> Verdict {
    grade_among(text, &[word.term(), Deck::other_meanings(word.meaning(), word.term())])
}

/// The answer is a word of the list, but no unmarked one. That is right only for a synonym with no cell of
/// its own.
fn another_word(play: &Match, other: WordId, open: &[WordId]) -> Judgement {
    let has_cell = play.game().board(Side::Player).find(other).is_some();
    match open.iter().find(|&&word| share_meaning(play, word, other)) {
        Some(&word) if !has_cell => Judgement::Right(word),
        _ => play.admit(other).map_or_else(Judgement::Wrong, Judgement::Elsewhere),
    }
}

/// The unmarked word that a wrong entry was probably meant for.
pub(crate) fn nearly_spelled(play: &Match, text: &str, rejection: &Rejection) -> Option<WordId> {
    if *rejection == Rejection::AlreadyCalled {
        return None;
    }
    play.closest(&[fold(text), fold(&hangul::keys(text))])
}

pub(crate) fn awaits_syllable(play: &Match, text: &str) -> bool {
    play.unmarked().any(|word| grade::awaits_syllable(text, play.word(word).term()))
}

pub(crate) fn share_meaning(play: &Match, first: WordId, second: WordId) -> bool {
    meaning_key(play.word(first).meaning()) == meaning_key(play.word(second).meaning())
}

/// Moves to the back each word whose meaning an earlier one has, until `pool` words are in front. Also
/// returns how many words in front have different meanings.
pub(crate) fn without_shared_meanings(words: Vec<Word>, pool: usize) -> (Vec<Word>, usize) {
    let mut seen = FxHashSet::default();
    let (mut front, back): (Vec<Word>, Vec<Word>) =
        words.into_iter().partition(|word| seen.len() >= pool || seen.insert(meaning_key(word.meaning())));
    front.extend(back);
    (front, seen.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bingo::{Level, Pool, Rules};

    #[test]
    fn an_answer_that_is_another_word_of_the_list_is_no_slip_but_may_be_a_synonym() {
        let named = [("house", "집"), ("large", "커다란")].map(|(term, meaning)| Word::new(term, meaning));
        let fillers = (0..7).map(|number| Word::new(number.to_string(), number.to_string()));
        let elsewhere = [Word::new("horse", "말"), Word::new("huge", "커다란")];
        let words = named.into_iter().chain(fillers).chain(elsewhere).collect();
        let rules = Rules::default().with_pool(Pool::Words(9)).unwrap();
        let play = Match::from_front(words, rules, Level::Random, 1).unwrap();
        assert_eq!(judge(&play, "huose", None), Judgement::Slip(0));
        assert_eq!(judge(&play, "horse", None), Judgement::Wrong(Rejection::NotOnBoard));
        assert_eq!(judge(&play, "huge", None), Judgement::Right(1));
    }
}
