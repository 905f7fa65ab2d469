//! Makes a session's view, with the answers that are still to be asked kept out of it.

use super::play::{Given, Phase, StudySession};
use super::round::Round;
use super::view::{Feedback, Game, Question, Stage, Summary, View};
use crate::bingo::quiz::Quiz;
use crate::bingo::{BySide, Side};
use crate::seed::{self, Rng, Stream};
use crate::session::progress;
use crate::study::choices::{self, Rival};
use crate::study::plan::{self, Item, Step};
use crate::vocabulary::grade::Verdict;
use crate::vocabulary::{Deck, Entry, Script, clue};

/// Wrong choices come from this many entries on each side of the word.
const NEIGHBOURS: usize = 30;
const CHOICES: usize = 4;

impl StudySession {
    pub fn view(&self) -> View {
        let word = match &self.phase {
            Phase::Meeting { words, at } => words[*at],
            _ => self.asked().or(self.given.last().map(|given| given.word)).unwrap_or(0),
        };
        let (done, begun, all) = self.words_done();
        View {
            is_test: self.is_test,
            source: self.course.lists[self.course.words[word].list].source.clone(),
            direction: self.course.direction(word),
            done,
            begun,
            all,
            game: self.round().and_then(|round| Some(self.game(round, round.quiz.as_deref()?))),
            stage: self.stage(),
            feedback: self.given.last().filter(|_| self.has_feedback).map(|given| self.feedback(given)),
        }
    }

    fn words_done(&self) -> (usize, usize, usize) {
        if self.is_test {
            let done = self.given.len();
            return (done, done, self.round().map_or(done, |round| round.words.len()));
        }
        let count =
            |steps: &[Step]| self.lesson.items.iter().filter(|item| steps.contains(&item.state.step)).count();
        let done = count(&[Step::Done, Step::Aside]);
        let begun = self.lesson.items.iter().filter(|item| item.is_open() && item.state.asked > 0).count();
        (done, done + begun, done + self.lesson.words_left())
    }

    fn stage(&self) -> Stage {
        let round = match &self.phase {
            Phase::Meeting { words, at } => {
                return Stage::Meet { entry: self.whole(words[*at]), place: at + 1, count: words.len() };
            }
            Phase::Done => return Stage::Done(self.summary()),
            Phase::Asking(round) => round,
        };
        match (round.asked(), round.quiz.as_deref().and_then(Quiz::outcome)) {
            (Some(word), _) => Stage::Ask(self.question(round, word)),
            (_, Some(outcome)) => Stage::GameOver { outcome, record: self.record.clone() },
            _ => Stage::Done(self.summary()),
        }
    }

    fn game(&self, round: &Round, quiz: &Quiz) -> Game {
        Game {
            board: quiz.face(Side::Player, |id| self.clue(round.words[id as usize])),
            computer: quiz.face(Side::Computer, |_| ()),
            calls: quiz.calls().len(),
        }
    }

    fn clue(&self, word: usize) -> String {
        clue::blank_out(self.course.answer(word), self.course.entry(word).clue(self.course.direction(word)))
    }

    fn question(&self, round: &Round, word: usize) -> Question {
        let entry = self.course.entry(word);
        let is_swapped = self.course.direction(word).is_swapped();
        Question {
            clue: self.clue(word),
            reading: if is_swapped { clue::blank_out(&entry.meaning, &entry.reading) } else { String::new() },
            choices: self.choices(),
            by: round.quiz.as_deref().and_then(Quiz::turn),
            cell: round.cell(),
            can_point: round.can_point(),
            retry: round.attempt.retry,
            hint: round.attempt.is_hinted.then(|| clue::first_hint(self.course.answer(word))),
        }
    }

    /// They are the same each time that they are made. There are none if the answer is to be typed.
    pub(super) fn choices(&self) -> Vec<String> {
        let Some(word) = self.asked().filter(|_| self.is_choosing()) else { return Vec::new() };
        let (entry, direction) = (self.course.entry(word), self.course.direction(word));
        let rng = || Rng::new(seed::nth(self.seed, word as u64), Stream::Choices);
        let from_list = choices::choices(entry, self.rivals(word), direction, &mut rng());
        if from_list.len() == CHOICES {
            return from_list;
        }
        // A list too short to give three wrong answers borrows some.
        let deck = Deck::School.list().rows;
        let is_alike =
            |other: &&Entry| Script::of(other.answer(direction)) == Script::of(entry.answer(direction));
        let borrowed = deck.iter().filter(is_alike).map(|entry| Rival { entry, was_met_today: false });
        choices::choices(
            entry,
            self.rivals(word).into_iter().chain(borrowed).collect(),
            direction,
            &mut rng(),
        )
    }

    /// A word that is due is no wrong choice, as it would then be seen before it is asked.
    fn rivals(&self, word: usize) -> Vec<Rival<'_>> {
        let (list, place) = (self.course.words[word].list, self.course.words[word].place);
        let entries = self.course.subjects[list].entries.iter().enumerate();
        let near = entries.skip(place.saturating_sub(NEIGHBOURS)).take(2 * NEIGHBOURS + 1);
        let rivals = near.filter_map(|(place, entry)| {
            let item =
                self.course.word_at(list, place).map(|other| self.lesson.items[other]).unwrap_or_default();
            let was_met_today = item.state.is_new && item.state.step != Step::Meet;
            (item.state.is_new || !item.is_open()).then_some(Rival { entry, was_met_today })
        });
        rivals.collect()
    }

    /// Whether the entry at `place` in the list of `word` is another word that is still to be asked.
    fn is_secret(&self, word: usize, place: usize) -> bool {
        let Some(other) = self.course.word_at(self.course.words[word].list, place) else { return false };
        let is_to_be_asked = match self.round() {
            Some(round) if self.is_test => round.words[round.at..].contains(&other),
            _ => matches!(self.lesson.items[other].state.step, Step::Choose | Step::Type),
        };
        other != word && is_to_be_asked
    }

    /// The entry, with other words that are still to be asked blanked in its example.
    fn whole(&self, word: usize) -> Entry {
        let is_secret = |text: &str| {
            let places = self.judge.answered_by(&self.course, word, text);
            !places.contains(&self.course.words[word].place)
                && places.iter().any(|&place| self.is_secret(word, place))
        };
        let entry = self.course.entry(word);
        Entry {
            example: clue::blank_where(&entry.example, is_secret),
            translation: clue::blank_where(&entry.translation, is_secret),
            ..entry.clone()
        }
    }

    fn feedback(&self, given: &Given) -> Feedback {
        let word = given.word;
        let direction = self.course.direction(word);
        let entries = &self.course.subjects[self.course.words[word].list].entries;
        let other = self.judge.answered_by(&self.course, word, &given.text).into_iter().next();
        let other = other.filter(|&place| given.verdict != Verdict::Right && !self.is_secret(word, place));
        let lines = self.round().and_then(|round| round.quiz.as_deref()).map(Quiz::lines).unwrap_or_default();
        Feedback {
            verdict: given.verdict,
            entry: self.whole(word),
            direction,
            given: given.text.clone(),
            given_means: other.map(|place| entries[place].clue(direction).to_owned()),
            is_set_aside: !self.is_test && self.lesson.items[word].state.step == Step::Aside,
            can_overrule: self.can_overrule(),
            new_lines: BySide::new(|side| lines[side].saturating_sub(given.lines_before[side])),
            run: self.given.iter().rev().take_while(|given| given.verdict == Verdict::Right).count(),
            is_asked_again: self.asked() == Some(word),
        }
    }

    fn summary(&self) -> Summary {
        let items = &self.lesson.items;
        let last_miss = |word: usize| {
            let miss = self.given.iter().rfind(|given| given.word == word && given.verdict != Verdict::Right);
            (self.course.entry(word).clone(), miss.map(|given| given.text.clone()).unwrap_or_default())
        };
        let tests = self.goal.until.iter().enumerate().filter_map(|(list, &until)| Some((until?, list)));
        let readiness = tests.filter(|&(test, _)| test >= self.today).min().map(|(test, list)| {
            let cards: Vec<_> = items.iter().filter(|item| item.list == list).map(|item| item.card).collect();
            (test, progress::readiness(&cards, test, &self.learner))
        });
        Summary {
            asked: self.given.len(),
            right: self.given.iter().filter(|given| given.verdict == Verdict::Right).count(),
            asked_today: items.iter().map(|item| item.state.asked as usize).sum(),
            right_today: items.iter().map(|item| item.state.right as usize).sum(),
            missed: self.missed().into_iter().map(last_miss).collect(),
            streak: self.learner.store.answer_streak(self.today),
            tomorrow: plan::count_tomorrow(items, &self.goal, self.today),
            has_new_words: items.iter().any(Item::is_unmet),
            readiness,
        }
    }
}
