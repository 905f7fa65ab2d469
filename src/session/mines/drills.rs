//! Drills: which comes next, and what came of those so far.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::attempt::{Attempt, Ending};
use super::history;
use super::sprint::Sprint;
use crate::grid::Cell;
use crate::minesweeper::Game;
use crate::minesweeper::drill::{Drill, Forms, Rung, Topic};
use crate::minesweeper::replay::Replay;
use crate::minesweeper::review::Review;
use crate::seed;
use crate::session::{Learner, Result};
use crate::store::DrillAnswer;
use crate::study::practice::{self, Skill};
use crate::study::{Answer, Grade};

const RECENT_GAMES: usize = 20;
const MISTAKES_A_GAME: usize = 3;
/// A larger board takes too long to review for a drill.
const MAX_SQUARES: usize = 10_000;

/// What a player chooses to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Mixed,
    Rung(Rung),
    Mistakes,
}

/// A position in which the player passed over a safe square, with the square that they took.
#[derive(Clone)]
pub(crate) struct Mistake {
    topic: Topic,
    game: Game,
    cell: Cell,
}

pub(crate) struct Score {
    pub answers: usize,
    pub right: usize,
    /// The median of the last ten that were right.
    pub time: Option<Duration>,
    pub is_due: bool,
}

pub(crate) enum Command {
    /// Takes in what [`Drills::search_for_mistakes`] has found.
    AddMistakes(Vec<Mistake>),
    /// Starts the clock on the position that [`Drills::next`] has found.
    Begin(Topic, Box<Drill>),
    Pick(Cell),
    Flag(Cell),
    /// Moves through the proof by so many lines.
    Explain(isize),
    /// Leaves the position. One that has not ended counts for nothing.
    Leave,
}

pub(crate) struct Drills {
    answers: Vec<DrillAnswer>,
    mistakes: Vec<Mistake>,
    attempt: Option<Attempt>,
    sprint: Option<Sprint>,
    seed: u64,
    learner: Learner,
}

impl Subject {
    pub fn of(topic: Topic) -> Self {
        match topic {
            Topic::Rung(rung) => Self::Rung(rung),
            Topic::Mistake { .. } => Self::Mistakes,
        }
    }

    fn has(self, topic: Topic) -> bool {
        self == Self::Mixed || self == Self::of(topic)
    }
}

impl Drills {
    pub fn new(seed: Option<u64>, learner: &Learner) -> Result<Self> {
        let seed = learner.seed_or_fresh(seed);
        let answers = learner.store.drill_answers()?;
        Ok(Self {
            answers,
            mistakes: Vec::new(),
            attempt: None,
            sprint: None,
            seed,
            learner: learner.clone(),
        })
    }

    /// With any `rungs`, the positions are of those, whatever subject is asked for.
    pub fn against_the_clock(self, rungs: Vec<Rung>) -> Self {
        Self { sprint: Sprint::new(rungs), ..self }
    }

    pub fn sprint(&self) -> Option<&Sprint> {
        self.sprint.as_ref()
    }

    /// The time on a sprint's clock.
    pub fn clock(&self) -> Option<Duration> {
        let running = self.attempt.as_ref().map(|attempt| attempt.running_for(self.learner.clock.ticks()));
        Some(self.sprint.as_ref()?.time + running.unwrap_or_default())
    }

    /// The search of the last games, and of older ones with a mistake that is due. It may run on another thread.
    pub fn search_for_mistakes(&self) -> Result<impl FnOnce(&AtomicBool) -> Vec<Mistake> + Send + use<>> {
        let store = &self.learner.store;
        let mut games: Vec<i64> =
            history::own_games(&self.learner)?.take(RECENT_GAMES).map(|(id, _)| id).collect();
        for answer in self.answers.iter().filter(|answer| !answer.is_right) {
            if let Topic::Mistake { game, .. } = answer.topic
                && !games.contains(&game)
                && self.is_due(answer.topic)
            {
                games.push(game);
            }
        }
        let mut replays = Vec::new();
        for game in games {
            replays.extend(store.replay(game)?.map(|replay| (game, replay)));
        }
        Ok(move |is_abandoned: &AtomicBool| {
            replays.iter().flat_map(|(game, replay)| mistakes_in(*game, replay, is_abandoned)).collect()
        })
    }

    fn skill(&self, topic: Topic) -> Skill {
        let graded = |answer: &DrillAnswer| {
            Answer::new(if answer.is_right { Grade::Good } else { Grade::Missed }, answer.day)
        };
        let answers: Vec<Answer> =
            self.answers.iter().filter(|answer| answer.topic == topic).map(graded).collect();
        let age = self.answers.iter().rev().position(|answer| answer.topic == topic).unwrap_or(usize::MAX);
        Skill::of(&answers, matches!(topic, Topic::Rung(_)), age, self.learner.clock.today())
    }

    fn is_due(&self, topic: Topic) -> bool {
        self.skill(topic).card.is_some_and(|card| card.is_due(self.learner.clock.today()))
    }

    fn topics(&self, subject: Subject) -> Vec<Topic> {
        let all =
            Rung::ALL.map(Topic::Rung).into_iter().chain(self.mistakes.iter().map(|mistake| mistake.topic));
        all.filter(|&topic| subject.has(topic)).collect()
    }

    fn most_needed(&self, subject: Subject) -> Option<Topic> {
        let topics = self.topics(subject);
        let skills: Vec<Skill> = topics.iter().map(|&topic| self.skill(topic)).collect();
        Some(topics[practice::next(&skills, self.learner.clock.today())?])
    }

    /// The next topic, with the search for a position of it.
    pub fn next(
        &self,
        subject: Subject,
    ) -> Option<(Topic, impl FnOnce(&AtomicBool) -> Option<Drill> + Send + use<>)> {
        let (topic, forms) = match &self.sprint {
            Some(sprint) => (Topic::Rung(sprint.next_rung()), Forms::Any),
            None => (self.most_needed(subject)?, Forms::Plain),
        };
        let mistake = self.mistakes.iter().find(|mistake| mistake.topic == topic).cloned();
        let seed = seed::mix(seed::nth(self.seed, self.answers.len() as u64));
        Some((topic, move |is_abandoned: &AtomicBool| match topic {
            Topic::Rung(rung) => Drill::generate(rung, forms, seed, is_abandoned),
            // Turned on its side, it may not fit.
            Topic::Mistake { .. } => {
                let Mistake { game, cell, .. } = mistake?;
                [seed as usize % 8, 0].into_iter().find_map(|way| Drill::of_mistake(&game, cell, way))
            }
        }))
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    pub fn count_mistakes(&self) -> usize {
        self.mistakes.len()
    }

    /// The command that ends an attempt stores its answer.
    pub fn apply(&mut self, command: Command) {
        let now = self.learner.clock.ticks();
        let was_open = self.attempt.as_ref().is_some_and(|attempt| attempt.ending().is_none());
        match (command, &mut self.attempt) {
            (Command::AddMistakes(mistakes), _) => self.mistakes.extend(mistakes),
            (Command::Begin(topic, drill), _) => {
                self.sprint.iter_mut().for_each(Sprint::start_over_if_done);
                self.attempt = Some(Attempt::new(topic, *drill, now));
            }
            (Command::Leave, _) => self.attempt = None,
            (Command::Pick(cell), Some(attempt)) => attempt.pick(cell, now),
            (Command::Flag(cell), Some(attempt)) => attempt.flag(cell),
            (Command::Explain(by), Some(attempt)) => attempt.explain(by, now),
            (_, None) => {}
        }
        if was_open
            && let Some(attempt) = &self.attempt
            && let Some((ending, time)) = attempt.ending()
        {
            self.store_answer(attempt.topic, ending == Ending::Solved, time);
        }
    }

    fn store_answer(&mut self, topic: Topic, is_right: bool, time: Duration) {
        let millis = time.as_millis().try_into().unwrap_or(u32::MAX);
        let answer = DrillAnswer { topic, is_right, millis, day: self.learner.clock.today() };
        self.learner.write(|tx| tx.add_drill_answer(answer));
        self.answers.push(answer);
        self.sprint.iter_mut().for_each(|sprint| sprint.count(is_right, time));
    }

    pub fn score(&self, subject: Subject) -> Score {
        let answers: Vec<&DrillAnswer> =
            self.answers.iter().filter(|answer| subject.has(answer.topic)).collect();
        let right = answers.iter().filter(|answer| answer.is_right);
        let mut times: Vec<u32> = right.clone().rev().take(10).map(|answer| answer.millis).collect();
        times.sort_unstable();
        Score {
            answers: answers.len(),
            right: right.count(),
            time: times.get(times.len() / 2).map(|&millis| Duration::from_millis(millis.into())),
            is_due: self.topics(subject).into_iter().any(|topic| self.is_due(topic)),
        }
    }
}

/// The last few mistakes of a stored game, as far as they fit a drill.
fn mistakes_in(game: i64, replay: &Replay, is_abandoned: &AtomicBool) -> Vec<Mistake> {
    if replay.field.grid.area() > MAX_SQUARES {
        return Vec::new();
    }
    let moves = Review::of(replay, is_abandoned).map(|review| review.moves).unwrap_or_default();
    let wrong = moves.iter().rev().filter(|judged| judged.verdict.is_mistake());
    let mistakes = wrong.take(MISTAKES_A_GAME).map(|judged| Mistake {
        topic: Topic::Mistake { game, place: judged.place },
        game: replay.game_after(judged.place),
        cell: judged.square,
    });
    mistakes.filter(|mistake| Drill::of_mistake(&mistake.game, mistake.cell, 0).is_some()).collect()
}

#[test]
fn an_attempt_is_judged_and_stored_once_with_no_screen() {
    let sandbox = crate::session::tests::Sandbox::new();
    let subject = Subject::Rung(Rung::OneTwo);
    for is_right in [true, false] {
        let mut drills = Drills::new(Some(1), &sandbox.learner).unwrap();
        let (topic, search) = drills.next(subject).unwrap();
        let drill = search(&AtomicBool::new(false)).unwrap();
        let safe = drill.analysis.safe().to_vec();
        drills.apply(Command::Begin(topic, Box::new(drill)));
        if !is_right {
            drills.apply(Command::Explain(1));
        }
        for cell in safe {
            drills.apply(Command::Pick(cell));
        }
        drills.apply(Command::Explain(1));
    }
    let score = Drills::new(None, &sandbox.learner).unwrap().score(subject);
    assert_eq!((score.answers, score.right), (2, 1));
}

#[test]
fn a_sprint_takes_its_patterns_in_turn_and_starts_over_after_ten() {
    let sandbox = crate::session::tests::Sandbox::new();
    let rungs = [Rung::OneTwo, Rung::OneOne, Rung::OneTwoOne];
    let mut drills = Drills::new(Some(1), &sandbox.learner).unwrap().against_the_clock(rungs.into());
    for place in (0..Sprint::LENGTH).chain([0]) {
        let (topic, search) = drills.next(Subject::Mixed).unwrap();
        let drill = search(&AtomicBool::new(false)).unwrap();
        let safe = drill.analysis.safe().to_vec();
        drills.apply(Command::Begin(topic, Box::new(drill)));
        safe.into_iter().for_each(|cell| drills.apply(Command::Pick(cell)));
        let sprint = drills.sprint().unwrap();
        assert_eq!(
            (topic, sprint.right, sprint.is_over()),
            (Topic::Rung(rungs[place % 3]), place + 1, place == 9)
        );
    }
}
