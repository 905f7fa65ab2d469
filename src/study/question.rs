//! One question: what it shows, its hints, how an answer is graded, and how a miss is taken back.
//!
//! A day of study, a test, recall and a class all ask through this. They differ only in their [`Policy`].

use super::card::Grade;
use crate::vocabulary::grade::{self, Closeness, Expected, Rules, Senses, Slip, Verdict, meaning_key};
use crate::vocabulary::{Deck, Direction, Entry, Script, Word, clue, fold, kana, shown};

/// The first hint is the first letter. This one is the whole answer, and so a miss.
const WHOLE_ANSWER: usize = 2;
/// What a record keeps of an answer. None is longer, but a key may be held down.
pub(crate) const LOGGED_LETTERS: usize = 200;

pub(crate) fn gives_up(answer: &str) -> bool {
    fold(answer) == "?"
}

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
    /// Only a typed answer can be overruled.
    IfTyped,
    Always,
}

impl Policy {
    pub const STUDY: Self = Self {
        near: OnNear::AskAgain,
        synonym: OnSynonym::AskAgain,
        hints: 1,
        overrule: OnOverrule::IfTyped,
    };
    pub const TEST: Self =
        Self { near: OnNear::Miss, synonym: OnSynonym::AskAgain, hints: 0, overrule: OnOverrule::IfTyped };
    /// A second try would tell a verdict that the class has yet to see.
    pub const CLASS: Self = Self { synonym: OnSynonym::Accept, ..Self::TEST };
    pub const RECALL: Self = Self {
        near: OnNear::Accept,
        synonym: OnSynonym::Accept,
        hints: WHOLE_ANSWER,
        overrule: OnOverrule::Always,
    };

    /// What to store if the learner says that `miss` was right. `None` if they may not.
    pub fn overrule(self, miss: Miss) -> Option<Overruling> {
        match (self.overrule, miss) {
            // A pick can show that a word is forgotten, but not that it is known.
            (OnOverrule::Always, Miss::Picked) => Some(Overruling::Withdrawn),
            (OnOverrule::Always, _) | (_, Miss::Typed) => Some(Overruling::Right),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Miss {
    Typed,
    /// The learner gave up, or had the answer shown.
    Unanswered,
    /// The learner chose a wrong one of several.
    Picked,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Overruling {
    /// It counts as right, this once.
    Right,
    /// The miss is taken back, and nothing takes its place.
    Withdrawn,
}

/// How well a typed text fits a question, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Wrong,
    /// Near, and another word of the list: `horse` for `house`.
    Lookalike(Slip),
    Near(Slip),
    /// Another word of the list that answers the clue, or one that it gives as a synonym.
    Synonym,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Question<'a> {
    answer: &'a str,
    clue: &'a str,
    /// Other answers that the learner has declared right.
    wordings: &'a [String],
    /// It passes for an answer in Chinese characters.
    reading: &'a str,
    /// Of the term, as the list gives them.
    synonyms: &'a str,
    direction: Direction,
    rules: Rules,
}

impl<'a> Question<'a> {
    pub fn of_entry(entry: &'a Entry, direction: Direction) -> Self {
        let question = Self::new(entry.answer(direction), entry.clue(direction));
        let needs_reading = |text: &str| Script::of(text) == Script::Han && text.contains(kana::is_ideograph);
        let is_of_answer =
            needs_reading(question.answer) && !(direction.is_swapped() && needs_reading(question.clue));
        let reading = if is_of_answer { shown(&entry.reading) } else { "" };
        Self { reading, synonyms: shown(&entry.synonyms), direction, ..question }
    }

    /// It asks for the word's term.
    pub fn of_word(word: &'a Word) -> Self {
        Self::new(word.term(), word.meaning())
    }

    fn new(answer: &'a str, clue: &'a str) -> Self {
        Self {
            answer: shown(answer),
            clue: shown(clue),
            wordings: &[],
            reading: "",
            synonyms: "",
            direction: Direction::Forward,
            rules: Rules::ANY,
        }
    }

    pub fn graded_by(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Whether the entry's reading is an answer, and so must not be shown.
    pub fn takes_reading(self) -> bool {
        !self.reading.is_empty()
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
    pub fn closeness(self, typed: &str) -> Closeness {
        // Where a meaning is asked, the built-in deck has more that are right.
        let mut right = vec![self.answer, Deck::other_meanings(self.clue, self.answer)];
        right.extend(self.wordings.iter().map(String::as_str));
        let asks_meaning = self.direction.is_swapped();
        if asks_meaning {
            right.push(self.synonyms);
        }
        let shows_figure = self.clue.contains(|letter: char| letter.is_ascii_digit());
        let rules = self.rules.taking_lone_figure(asks_meaning && !shows_figure);
        Expected::new(&right, rules).read_as(self.reading).closeness(typed)
    }

    /// `others` are the words of the list that `typed` is the answer to.
    pub fn fit(self, typed: &str, others: &[Question], policy: Policy) -> Fit {
        let is_synonym = |&other: &Question| match policy.synonym {
            OnSynonym::AskAgain => self.senses().overlap(&other.senses()),
            OnSynonym::Accept => self.has_clue_of(other),
        };
        match self.closeness(typed) {
            Closeness::Right => Fit::Right,
            _ if others.iter().any(is_synonym) || grade::is_right(typed, self.synonyms) => Fit::Synonym,
            Closeness::Near(slip) if others.is_empty() => Fit::Near(slip),
            Closeness::Near(slip) => Fit::Lookalike(slip),
            Closeness::Wrong => Fit::Wrong,
        }
    }

    /// The choice that `typed` gives by its number or its text, or else `typed` itself, and whether it is
    /// right. `None` for a number that no choice has.
    pub fn choose<'c>(self, typed: &'c str, choices: &'c [String]) -> Option<(&'c str, bool)> {
        let named = choices.iter().find(|choice| grade::is_right(typed, choice));
        let chosen = match fold(typed).parse::<usize>() {
            Ok(number) if (1..=choices.len()).contains(&number) => &choices[number - 1],
            Ok(_) => named?,
            // Copying the right choice with a slip still shows that it was recognised.
            Err(_) if named.is_none() => return Some((typed, self.closeness(typed) != Closeness::Wrong)),
            Err(_) => named?,
        };
        Some((chosen, chosen == self.answer))
    }

    /// Whether an input method has yet to send the last syllable of the answer.
    pub fn awaits_syllable(self, typed: &str) -> bool {
        grade::awaits_syllable(typed, self.answer) && self.closeness(typed) != Closeness::Right
    }

    /// Whether the two clues look alike, so that nobody could tell which is asked.
    pub fn has_clue_of(self, other: Question) -> bool {
        meaning_key(self.clue) == meaning_key(other.clue)
    }

    pub fn senses(self) -> BothSides {
        let senses =
            |side: &str, other: &str| Senses::of(&format!("{side}; {}", Deck::other_meanings(other, side)));
        BothSides([senses(self.answer, self.clue), senses(self.clue, self.answer)])
    }
}

/// The senses of a question's answer and of its clue.
pub(crate) struct BothSides([Senses; 2]);

impl BothSides {
    /// Whether some text is right for both answers, or for both clues.
    pub fn overlap(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(ours, theirs)| ours.overlap(theirs))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Retry {
    Near(Slip),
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

    /// As it was before any answer.
    pub fn afresh(self) -> Self {
        Self::after_hints(self.hints)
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
            (Fit::Near(slip) | Fit::Lookalike(slip), OnNear::AskAgain) if !self.was_near => {
                self.ask_again(Retry::Near(slip))
            }
            (Fit::Near(_) | Fit::Lookalike(_), OnNear::Miss) => Ruling::Graded(Verdict::Near, Grade::Missed),
            (Fit::Near(_), OnNear::Accept) => Ruling::Graded(Verdict::Near, Grade::Hard),
            _ => Ruling::Graded(Verdict::Wrong, Grade::Missed),
        }
    }

    fn ask_again(&mut self, retry: Retry) -> Ruling {
        self.retry = Some(retry);
        self.was_near |= retry != Retry::Synonym;
        Ruling::Retry(retry)
    }
}
