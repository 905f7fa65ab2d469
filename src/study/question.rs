//! One question: what it shows, its hints, how an answer is graded, and how a miss is taken back.
//!
//! A day of study, a test and recall all ask through this. They differ only in their [`Policy`].

use super::card::Grade;
use crate::vocabulary::grade::{self, Verdict, grade_among, meaning_key, share_a_sense};
use crate::vocabulary::{Deck, Direction, Entry, Word, clue, fold};

/// The first hint is the first letter. This one is the whole answer, and so a miss.
const WHOLE_ANSWER: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Policy {
    near: OnNear,
    synonym: OnSynonym,
    hints: usize,
    overrule: OnOverrule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OnNear {
    /// Once. The second near answer is a miss.
    AskAgain,
    /// Unless it is another word of the list.
    Accept,
    Miss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OnSynonym {
    /// As it costs nothing, any word that shares a sense counts as a synonym.
    AskAgain,
    /// As it earns the point, only a word with the very same clue does.
    Accept,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OnOverrule {
    Refuse,
    /// Only a typed answer can be overruled, and its wording is right from then on.
    KeepWording,
    /// Any miss can be overruled, this once.
    Forgive,
}

impl Policy {
    pub const STUDY: Self = Self {
        near: OnNear::AskAgain,
        synonym: OnSynonym::AskAgain,
        hints: 1,
        overrule: OnOverrule::KeepWording,
    };
    pub const TEST: Self =
        Self { near: OnNear::Miss, synonym: OnSynonym::AskAgain, hints: 0, overrule: OnOverrule::Refuse };
    pub const RECALL: Self = Self {
        near: OnNear::Accept,
        synonym: OnSynonym::Accept,
        hints: WHOLE_ANSWER,
        overrule: OnOverrule::Forgive,
    };

    /// What to store if the learner says that `miss` was right. `None` if they may not.
    pub fn overrule(self, miss: Miss) -> Option<Overruling> {
        match (self.overrule, miss) {
            (OnOverrule::KeepWording, Miss::Typed(text)) => {
                Some(Overruling::Right { wording: Some(text.to_owned()) })
            }
            // A pick can show that a word is forgotten, but not that it is known.
            (OnOverrule::Forgive, Miss::Picked) => Some(Overruling::Withdrawn),
            (OnOverrule::Forgive, _) => Some(Overruling::Right { wording: None }),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Miss<'a> {
    Typed(&'a str),
    /// The learner gave up, or had the answer shown.
    Unanswered,
    /// The learner chose a wrong one of several.
    Picked,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Overruling {
    /// A `wording` is a right answer from now on.
    Right { wording: Option<String> },
    /// The miss is taken back, and nothing takes its place.
    Withdrawn,
}

/// How well a typed text fits a question, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Wrong,
    /// Near, and another word of the list: `horse` for `house`.
    Lookalike,
    Near,
    /// Another word of the list that answers the clue.
    Synonym,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Question<'a> {
    answer: &'a str,
    clue: &'a str,
    /// Other answers that the learner has declared right.
    wordings: &'a [String],
}

impl<'a> Question<'a> {
    pub fn of_entry(entry: &'a Entry, direction: Direction) -> Self {
        Self { answer: entry.answer(direction), clue: entry.clue(direction), wordings: &[] }
    }

    /// It asks for the word's term.
    pub fn of_word(word: &'a Word) -> Self {
        Self { answer: word.term(), clue: word.meaning(), wordings: &[] }
    }

    pub fn accepting(self, wordings: &'a [String]) -> Self {
        Self { wordings, ..self }
    }

    /// The clue, with the answer blanked out wherever it quotes that.
    pub fn clue(self) -> String {
        clue::blank_out(self.answer, self.clue)
    }

    /// What the hints of `attempt` have shown of the answer.
    pub fn hint(self, attempt: Attempt) -> Option<String> {
        match attempt.hints {
            0 => None,
            WHOLE_ANSWER.. => Some(self.answer.to_owned()),
            _ => Some(clue::first_hint(self.answer)),
        }
    }

    /// Grades `typed` with no regard to the rest of the list.
    pub fn verdict(self, typed: &str) -> Verdict {
        // Where a meaning is asked, the built-in deck has more that are right.
        let mut right = vec![self.answer, Deck::other_meanings(self.clue, self.answer)];
        right.extend(self.wordings.iter().map(String::as_str));
        grade_among(typed, &right)
    }

    /// `others` are the words of the list that `typed` is the answer to.
    pub fn fit(self, typed: &str, others: &[Question], policy: Policy) -> Fit {
        let is_synonym = |&other: &Question| match policy.synonym {
            OnSynonym::AskAgain => self.shares_a_sense_with(other),
            OnSynonym::Accept => self.has_clue_of(other),
        };
        match self.verdict(typed) {
            Verdict::Right => Fit::Right,
            _ if others.iter().any(is_synonym) => Fit::Synonym,
            Verdict::Near if others.is_empty() => Fit::Near,
            Verdict::Near => Fit::Lookalike,
            Verdict::Wrong => Fit::Wrong,
        }
    }

    /// The choice that `typed` gives by its number or its text, or else `typed` itself, and whether it is
    /// right. `None` for a number that no choice has.
    pub fn choose<'c>(self, typed: &'c str, choices: &'c [String]) -> Option<(&'c str, bool)> {
        let named = choices.iter().find(|choice| grade::grade(typed, choice) == Verdict::Right);
        let chosen = match fold(typed).parse::<usize>() {
            Ok(number) if (1..=choices.len()).contains(&number) => &choices[number - 1],
            Ok(_) => named?,
            // Copying the right choice with a slip still shows that it was recognised.
            Err(_) if named.is_none() => return Some((typed, self.verdict(typed) != Verdict::Wrong)),
            Err(_) => named?,
        };
        Some((chosen, chosen == self.answer))
    }

    /// Whether an input method has yet to send the last syllable of the answer.
    pub fn awaits_syllable(self, typed: &str) -> bool {
        grade::awaits_syllable(typed, self.answer) && self.verdict(typed) != Verdict::Right
    }

    /// Whether the two clues look alike, so that nobody could tell which is asked.
    pub fn has_clue_of(self, other: Question) -> bool {
        meaning_key(self.clue) == meaning_key(other.clue)
    }

    /// Whether some text is right for both answers, or for both clues.
    pub fn shares_a_sense_with(self, other: Question) -> bool {
        let senses =
            |side: &str, other_side: &str| format!("{side}; {}", Deck::other_meanings(other_side, side));
        share_a_sense(&senses(self.answer, self.clue), &senses(other.answer, other.clue))
            || share_a_sense(&senses(self.clue, self.answer), &senses(other.clue, other.answer))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Retry {
    Near,
    /// The answer fits the clue, but is another word of the list.
    Synonym,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// The question stays open.
    Retry(Retry),
    Graded(Verdict, Grade),
}

/// What has happened to a question so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attempt {
    hints: usize,
    was_near: bool,
    /// Why the last answer left it open.
    pub retry: Option<Retry>,
}

impl Attempt {
    pub fn after_hints(hints: usize) -> Self {
        Self { hints, ..Self::default() }
    }

    pub fn is_untouched(self) -> bool {
        self == Self::default()
    }

    /// Whether `policy` had another hint to give.
    pub fn take_hint(&mut self, policy: Policy) -> bool {
        let has_hint = self.hints < policy.hints;
        self.hints += usize::from(has_hint);
        has_hint
    }

    /// Whether a hint has shown the whole answer, which is a miss.
    pub fn is_given_away(self) -> bool {
        self.hints >= WHOLE_ANSWER
    }

    /// Rules on an answer. One that needed a hint or a second try is `Hard` at best.
    pub fn judge(&mut self, fit: Fit, policy: Policy) -> Ruling {
        let earned = if self.hints > 0 || self.was_near { Grade::Hard } else { Grade::Good };
        match (fit, policy.near) {
            (Fit::Synonym, _) if policy.synonym == OnSynonym::AskAgain => self.ask_again(Retry::Synonym),
            (Fit::Right | Fit::Synonym, _) => Ruling::Graded(Verdict::Right, earned),
            (Fit::Near | Fit::Lookalike, OnNear::AskAgain) if !self.was_near => self.ask_again(Retry::Near),
            (Fit::Near | Fit::Lookalike, OnNear::Miss) => Ruling::Graded(Verdict::Near, Grade::Missed),
            (Fit::Near, OnNear::Accept) => Ruling::Graded(Verdict::Near, Grade::Hard),
            _ => Ruling::Graded(Verdict::Wrong, Grade::Missed),
        }
    }

    fn ask_again(&mut self, retry: Retry) -> Ruling {
        self.retry = Some(retry);
        self.was_near |= retry == Retry::Near;
        Ruling::Retry(retry)
    }
}
