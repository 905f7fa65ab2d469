//! What is fixed when a lesson is dealt: its words, their order, and how each is asked.

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::words::Words;
use crate::bingo::{self, Rules, SIZES};
use crate::seed::{Rng, Stream};
use crate::study::question::{Attempt, Policy, Question, Ruling};
use crate::study::{Form, TermForms};
use crate::vocabulary::grade::{self, Verdict, meaning_key};
use crate::vocabulary::{Direction, Entry, Gap, fold};

/// More than a lesson has time for.
pub(crate) const MAX_QUESTIONS: usize = 200;
const USUAL_SIZE: usize = 4;

/// What the teacher has said of the cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Board {
    pub size: Option<usize>,
    pub lines: Option<usize>,
    /// In place of that of the words.
    pub direction: Option<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    /// `goal` is in lines.
    Bingo {
        size: usize,
        goal: usize,
    },
    Test,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub kind: Kind,
    pub(super) seed: u64,
    /// In the order that the teacher calls them. A word goes by its place here.
    pub words: Words,
    askings: Vec<Asking>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Asking {
    form: Form,
    /// With the answer blanked out. Every cell of every view needs it, so it is worked out once.
    #[serde(skip)]
    clue: OnceCell<String>,
    /// With its gap, or empty.
    sentence: String,
    /// What else is right: the filler of the gap, and the list's other words for the very same clue.
    wordings: Vec<String>,
}

impl Board {
    /// It fails if so many `words` cannot fill the cards, or if those have too few lines.
    pub fn kind(self, words: usize) -> Result<Kind, bingo::Error> {
        let usual = if words < USUAL_SIZE * USUAL_SIZE { *SIZES.start() } else { USUAL_SIZE };
        let size = self.size.unwrap_or(usual);
        let goal = self.lines.unwrap_or(if size < 5 { 2 } else { 3 });
        Rules::new(size)?.with_lines(goal)?.pool_size(words)?;
        Ok(Kind::Bingo { size, goal })
    }
}

impl Plan {
    /// The words for which `rank` gives the least are taken first.
    pub fn bingo(
        words: &Words,
        board: Board,
        seed: u64,
        rank: impl Fn(&Entry) -> usize,
    ) -> Result<Self, bingo::Error> {
        let kind = board.kind(words.entries.len())?;
        let (mut rng, direction) =
            (Rng::new(seed, Stream::Order), board.direction.unwrap_or(words.direction()));
        let mut entries: Vec<&Entry> = words.entries.iter().collect();
        rng.shuffle(&mut entries);
        entries.sort_by_key(|entry| rank(entry));
        // Two cells that look alike, or take one answer, are dealt only if there is nothing else.
        let (mut clues, mut answers) = (FxHashSet::default(), FxHashSet::default());
        let (mut distinct, alike): (Vec<&Entry>, Vec<&Entry>) = entries.into_iter().partition(|entry| {
            clues.insert(meaning_key(entry.clue(direction))) && answers.insert(fold(entry.answer(direction)))
        });
        distinct.extend(alike);
        distinct.truncate(kind.cells());
        rng.shuffle(&mut distinct);
        Ok(Self::of(kind, seed, words, &distinct, |_, _| Form::plain(direction)))
    }

    /// Of `count` of the words. Directions and forms take turns, but there is no dictation in a full room.
    pub fn test(words: &Words, count: usize, seed: u64) -> Self {
        let mut entries: Vec<&Entry> = words.entries.iter().collect();
        Rng::new(seed, Stream::Order).shuffle(&mut entries);
        entries.truncate(count.min(MAX_QUESTIONS));
        let (directions, forms) = (words.sides().directions(), TermForms::of(&words.forms));
        Self::of(Kind::Test, seed, words, &entries, |place, entry| {
            if directions[place % directions.len()].is_swapped() {
                return Form::Meaning;
            }
            let has_gap = Gap::of(entry, words.likely_languages.term.as_ref()).is_some();
            forms.pick(place / directions.len(), |form| form == Form::Term || (form == Form::Gap && has_gap))
        })
    }

    fn of(
        kind: Kind,
        seed: u64,
        words: &Words,
        dealt: &[&Entry],
        form: impl Fn(usize, &Entry) -> Form,
    ) -> Self {
        let twins =
            [Direction::Forward, Direction::Swapped].map(|direction| answers_by_clue(words, direction));
        let asking = |(place, entry): (usize, &&Entry)| {
            let form = form(place, entry);
            let direction = form.direction();
            let answers = twins[direction as usize][&meaning_key(entry.clue(direction))].iter();
            let others = answers.filter(|&&answer| answer != entry.answer(direction));
            let mut wordings: Vec<String> = others.map(|&answer| answer.to_owned()).collect();
            let language = words.likely_languages.term.as_ref();
            let gap = if form == Form::Gap { Gap::of(entry, language) } else { None };
            wordings.extend(gap.iter().map(|gap| gap.filler.clone()));
            Asking {
                form,
                clue: OnceCell::new(),
                sentence: gap.map(|gap| gap.sentence).unwrap_or_default(),
                wordings,
            }
        };
        let askings = dealt.iter().enumerate().map(asking).collect();
        Self { kind, seed, askings, words: words.with(dealt.iter().map(|entry| entry.shown()).collect()) }
    }

    /// Whether a stored one can be played.
    pub fn is_sound(&self) -> bool {
        let has_cards = match self.kind {
            Kind::Bingo { size, .. } => SIZES.contains(&size) && self.kind.cells() == self.len(),
            Kind::Test => self.len() > 0,
        };
        has_cards && self.words.entries.len() == self.len()
    }

    pub fn len(&self) -> usize {
        self.askings.len()
    }

    pub fn entry(&self, word: usize) -> &Entry {
        &self.words.entries[word]
    }

    pub fn form(&self, word: usize) -> Form {
        self.askings[word].form
    }

    pub fn direction(&self, word: usize) -> Direction {
        self.form(word).direction()
    }

    pub fn sentence(&self, word: usize) -> &str {
        &self.askings[word].sentence
    }

    pub fn clue(&self, word: usize) -> &str {
        self.askings[word].clue.get_or_init(|| self.question(word).clue())
    }

    fn question(&self, word: usize) -> Question<'_> {
        let direction = self.direction(word);
        let rules = grade::Rules::of(self.words.languages.answer(direction));
        Question::of_entry(self.entry(word), direction)
            .graded_by(rules)
            .accepting(&self.askings[word].wordings)
    }

    pub(super) fn grade(&self, word: usize, text: &str) -> Verdict {
        if text.is_empty() {
            return Verdict::Wrong;
        }
        match Attempt::default().judge(self.question(word).fit(text, &[], Policy::CLASS), Policy::CLASS) {
            Ruling::Graded(verdict, _) => verdict,
            Ruling::Retry(_) => Verdict::Near,
        }
    }
}

impl Kind {
    fn cells(self) -> usize {
        if let Self::Bingo { size, .. } = self { size * size } else { 0 }
    }
}

fn answers_by_clue(words: &Words, direction: Direction) -> FxHashMap<String, Vec<&str>> {
    /// A column of parts of speech, read as meanings, would make every word the twin of thousands.
    const MOST_TWINS: usize = 20;
    let mut answers: FxHashMap<String, Vec<&str>> = FxHashMap::default();
    for entry in &words.entries {
        let twins = answers.entry(meaning_key(entry.clue(direction))).or_default();
        if twins.len() < MOST_TWINS {
            twins.push(entry.answer(direction));
        }
    }
    answers
}
