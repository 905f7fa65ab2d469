//! What the facts of a word come to, in one direction.

use rustc_hash::{FxHashMap, FxHashSet};

use super::facts::{AnswerForm, Answered, DayStep, Deed, Fact, FactId};
use crate::calendar::Moment;
use crate::export::Review;
use crate::study::{Answer, Card, Grade, Scheduler, Spacing};
use crate::vocabulary::Direction;

struct Counted {
    id: FactId,
    answer: Answer,
    is_anki: bool,
    stamp: i64,
    millis_taken: u32,
}

/// A card that the log has whole, and how many answers of the log stand before it.
#[derive(Clone, Copy)]
struct Checkpoint {
    card: Card,
    after: usize,
    is_brought: bool,
}

#[derive(Default)]
pub(super) struct Trail {
    /// In the order of their facts.
    counted: Vec<Counted>,
    /// Two devices may each have taken in the same deck.
    anki_times: FxHashSet<i64>,
    checkpoint: Option<Checkpoint>,
    /// The fit that scheduled the last answer.
    pub fit: Option<FactId>,
    spacing: Spacing,
    pub step: Option<DayStep>,
}

impl Trail {
    /// `facts` must be in their order.
    pub fn of(facts: &[Fact], direction: Direction) -> Self {
        let amended = amendments(facts);
        let mut trail = Self::default();
        for fact in facts.iter().filter(|fact| amended.get(&fact.id) != Some(&Amendment::Withdrawn)) {
            match &fact.deed {
                Deed::Answer(answered) if answered.key.direction == direction => {
                    trail.take_answer(fact, answered, amended.contains_key(&fact.id));
                }
                Deed::Overruled { key, step, .. } if key.direction == direction => trail.amend(*step),
                Deed::Withdrawn { key, .. } if key.direction == direction => trail.amend(None),
                Deed::Step { key, step } if key.direction == direction => trail.take_step(Some(*step)),
                Deed::Card { key, card } if key.direction == direction => {
                    trail.take_card(card.with_credit(), false)
                }
                Deed::Brought { key, card } if key.direction == direction => trail.take_card(*card, true),
                _ => {}
            }
        }
        trail
    }

    fn take_answer(&mut self, fact: &Fact, answered: &Answered, is_overruled: bool) {
        self.take_step(answered.step);
        let is_anki = answered.form == AnswerForm::Anki;
        // A miss in a test leaves a new word new, unless it was right after all.
        if !(answered.counts || is_overruled) || (is_anki && !self.anki_times.insert(fact.stamp)) {
            return;
        }
        let grade = if is_overruled { Grade::Overruled } else { answered.grade };
        self.counted.push(Counted {
            id: fact.id,
            answer: answered.for_schedule(grade, fact.origin.moment.day),
            is_anki,
            stamp: fact.stamp,
            millis_taken: answered.millis.unwrap_or(0),
        });
        (self.fit, self.spacing) = (answered.fit, answered.spacing());
    }

    fn take_step(&mut self, step: Option<DayStep>) {
        self.step = step.map(|step| step.after(self.step)).or(self.step);
    }

    /// A card from before an amendment is out of date. It is kept only if answers are lost, or if it was brought along.
    fn amend(&mut self, step: Option<DayStep>) {
        self.take_step(step);
        self.checkpoint.take_if(|checkpoint| !checkpoint.stands_for_more() && !checkpoint.is_brought);
    }

    /// A card is of no use if the log has more answers before it than it stands for.
    fn take_card(&mut self, card: Card, is_brought: bool) {
        let (after, answers) = (self.counted.len(), card.answers as usize);
        let known = self.checkpoint.map_or(after, |last| last.card.answers as usize + after - last.after);
        if answers >= known {
            self.checkpoint = Some(Checkpoint { card, after, is_brought });
        }
    }

    /// Anki's reviews go among the others by their days.
    fn in_order(&self) -> Vec<&Counted> {
        let of_kind = |is_anki| self.counted.iter().filter(move |one| one.is_anki == is_anki);
        let mut reviews = of_kind(true).peekable();
        let mut ordered = Vec::new();
        for own in of_kind(false) {
            ordered
                .extend(std::iter::from_fn(|| reviews.next_if(|review| review.answer.day <= own.answer.day)));
            ordered.push(own);
        }
        ordered.extend(reviews);
        ordered
    }

    pub fn answers(&self) -> Vec<Answer> {
        self.in_order().into_iter().map(|one| one.answer).collect()
    }

    /// What an earlier release stored has only a day, and a time that need not lie in it.
    pub fn reviews(&self) -> Vec<Review> {
        let review = |one: &Counted| Review {
            moment: Moment { millis: one.stamp, day: one.answer.day },
            grade: one.answer.grade,
            millis_taken: one.millis_taken,
        };
        self.in_order().into_iter().map(review).collect()
    }

    pub fn last_miss(&self) -> Option<FactId> {
        self.counted.iter().rfind(|one| one.answer.grade == Grade::Missed).map(|one| one.id)
    }

    pub fn has_lost_answers(&self) -> bool {
        self.checkpoint.is_some_and(|checkpoint| checkpoint.stands_for_more() && !checkpoint.is_brought)
    }

    /// Whether the answers go back to the word's first.
    pub fn is_whole(&self) -> bool {
        !self.checkpoint.is_some_and(Checkpoint::stands_for_more)
    }

    /// Whether the card follows from the answers alone.
    pub fn is_replayed(&self) -> bool {
        self.checkpoint
            .is_none_or(|checkpoint| !checkpoint.stands_for_more() && checkpoint.after < self.counted.len())
    }

    /// `scheduler` must be that of [`Self::fit`].
    pub fn card(&self, scheduler: &Scheduler) -> Option<Card> {
        if let Some(Checkpoint { card, after, .. }) = self.checkpoint
            && !self.is_replayed()
        {
            let later: Vec<Answer> = self.counted[after..].iter().map(|one| one.answer).collect();
            return Some(scheduler.resume(card, &later, self.spacing));
        }
        let answers = self.answers();
        scheduler.replay(&answers, answers.last()?.day, self.spacing)
    }
}

impl Checkpoint {
    /// Than the answers that the log has.
    fn stands_for_more(self) -> bool {
        self.after < self.card.answers as usize
    }
}

/// The answers among `facts` that have not been taken back, each with the grade that it has now.
pub(super) fn standing(facts: &[Fact]) -> impl Iterator<Item = (&Answered, Grade)> {
    standing_facts(facts).map(|(_, answered, grade)| (answered, grade))
}

/// The same, each after its fact.
pub(super) fn standing_facts(facts: &[Fact]) -> impl Iterator<Item = (&Fact, &Answered, Grade)> {
    let amended = amendments(facts);
    facts.iter().filter_map(move |fact| {
        let answered = fact.answer()?;
        match amended.get(&fact.id) {
            None => Some((fact, answered, answered.grade)),
            Some(Amendment::Overruled) => Some((fact, answered, Grade::Overruled)),
            Some(Amendment::Withdrawn) => None,
        }
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Amendment {
    Overruled,
    Withdrawn,
}

/// By the fact that it is for. One that has been withdrawn stays so, and overrules nothing.
fn amendments(facts: &[Fact]) -> FxHashMap<FactId, Amendment> {
    let mut amended = FxHashMap::default();
    for fact in facts {
        if let Deed::Withdrawn { answer, .. } = fact.deed {
            amended.insert(answer, Amendment::Withdrawn);
        }
    }
    for fact in facts {
        if let Deed::Overruled { answer, .. } = fact.deed
            && !amended.contains_key(&fact.id)
        {
            amended.entry(answer).or_insert(Amendment::Overruled);
        }
    }
    amended
}
