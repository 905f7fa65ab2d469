//! The course of a lesson: what comes next, and what an event does.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::plan::{Kind, Plan};
use super::player::{Given, Player, PupilId};
use crate::study::question::{LOGGED_LETTERS, gives_up};
use crate::vocabulary::grade::Verdict;
use crate::vocabulary::{clean, fold};

/// A number is a word's place in the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Lobby,
    /// That pupil picks the next word from their card.
    Calling(PupilId),
    Ask(usize),
    Reveal(usize),
    SecondChance,
    /// Each pupil goes through the test at their own pace.
    Testing,
    /// The teacher rules on the doubtful answers to a word of the test.
    Marking(usize),
    Over,
}

/// Each says what has come about, and not what was asked for. So the rest still hold once a pupil's are deleted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Moved(Phase),
    Arrived(PupilId),
    Skipped(PupilId),
    Picked {
        pupil: PupilId,
        word: usize,
    },
    Answered {
        pupil: PupilId,
        word: usize,
        text: String,
        verdict: Verdict,
    },
    /// The text is folded.
    Ruled {
        word: usize,
        text: String,
        is_right: bool,
    },
}

impl Event {
    /// Whose it is.
    pub fn pupil(&self) -> Option<PupilId> {
        match *self {
            Self::Arrived(pupil) | Self::Skipped(pupil) => Some(pupil),
            Self::Picked { pupil, .. } | Self::Answered { pupil, .. } => Some(pupil),
            Self::Moved(_) | Self::Ruled { .. } => None,
        }
    }

    fn word(&self) -> Option<usize> {
        match *self {
            Self::Moved(Phase::Ask(word) | Phase::Reveal(word) | Phase::Marking(word)) => Some(word),
            Self::Picked { word, .. } | Self::Answered { word, .. } | Self::Ruled { word, .. } => Some(word),
            Self::Moved(_) | Self::Arrived(_) | Self::Skipped(_) => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub plan: Plan,
    phase: Phase,
    called: Vec<usize>,
    players: BTreeMap<PupilId, Player>,
    last_caller: Option<PupilId>,
    /// The wordings that the teacher has let pass, each with its word.
    pub(super) accepted: BTreeSet<(usize, String)>,
    /// The call of each Bingo so far, which every place follows from. An answer need not renew them, as it gets
    /// nobody ahead of another before the teacher has moved on.
    pub(super) bingo_calls: OnceCell<Vec<usize>>,
}

impl Lesson {
    pub fn new(plan: Plan) -> Self {
        Self {
            plan,
            phase: Phase::Lobby,
            called: Vec::new(),
            players: BTreeMap::new(),
            last_caller: None,
            accepted: BTreeSet::new(),
            bingo_calls: OnceCell::new(),
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// In order, with the open one.
    pub fn called(&self) -> &[usize] {
        &self.called
    }

    pub fn player(&self, id: PupilId) -> Option<&Player> {
        self.players.get(&id)
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.players.values()
    }

    pub fn present(&self) -> impl Iterator<Item = &Player> {
        self.players().filter(|player| !player.is_away)
    }

    pub fn has_begun(&self) -> bool {
        !self.called.is_empty() || self.players().any(|player| !player.answers.is_empty())
    }

    /// The word that `player` has to answer now.
    pub fn asked(&self, player: &Player) -> Option<usize> {
        match self.phase {
            Phase::Ask(word) if player.first_answer(word).is_none() => Some(word),
            Phase::SecondChance => self.second_chance(player),
            Phase::Testing => player.order.get(player.answers.len()).copied(),
            _ => None,
        }
    }

    /// For an answer, or for a call.
    pub fn awaits(&self, player: &Player) -> bool {
        self.asked(player).is_some() || self.phase == Phase::Calling(player.id)
    }

    /// What the teacher's next step leads to. With `is_in_turn`, the pupils call.
    pub fn next(&self, is_in_turn: bool) -> Phase {
        let dealt = (0..self.plan.len()).find(|word| !self.called.contains(word));
        let doubtful_from = |start| (start..self.plan.len()).find(|&word| self.has_doubtful_answer(word));
        match self.phase {
            Phase::Lobby if self.plan.kind == Kind::Test => Phase::Testing,
            // The last word leaves nothing to pick.
            Phase::Lobby | Phase::Reveal(_) if is_in_turn && self.called.len() + 1 < self.plan.len() => {
                self.next_caller().map_or_else(|| self.next(false), Phase::Calling)
            }
            Phase::Lobby | Phase::Reveal(_) | Phase::Calling(_) => {
                dealt.map_or(Phase::SecondChance, Phase::Ask)
            }
            Phase::Ask(word) => Phase::Reveal(word),
            Phase::Testing => doubtful_from(0).map_or(Phase::Over, Phase::Marking),
            Phase::Marking(word) => doubtful_from(word + 1).map_or(Phase::Over, Phase::Marking),
            Phase::SecondChance | Phase::Over => Phase::Over,
        }
    }

    fn next_caller(&self) -> Option<PupilId> {
        let present = || self.present().map(|player| player.id);
        present().find(|&id| Some(id) > self.last_caller).or_else(|| present().next())
    }

    /// If it was their turn to call, that passes on.
    pub fn skip(&self, pupil: PupilId) -> Vec<Event> {
        if self.phase != Phase::Calling(pupil) {
            return vec![Event::Skipped(pupil)];
        }
        let other = self.next_caller().filter(|&next| next != pupil);
        vec![Event::Skipped(pupil), Event::Moved(other.map_or_else(|| self.next(false), Phase::Calling))]
    }

    /// `None` if `player` has no question. A question mark gives up.
    pub fn answer(&self, player: &Player, text: &str) -> Option<Event> {
        let text: String = clean(text).trim().chars().take(LOGGED_LETTERS).collect();
        let text = if gives_up(&text) { String::new() } else { text };
        let mut word = self.asked(player)?;
        // As in the classic game, typing a word picks its cell.
        if self.phase == Phase::SecondChance && !text.is_empty() {
            let fits = |&word: &usize| self.passes(word, &text, self.plan.grade(word, &text));
            word = [word].into_iter().chain(self.open_words(player)).find(fits).unwrap_or(word);
        }
        Some(Event::Answered { pupil: player.id, word, verdict: self.plan.grade(word, &text), text })
    }

    /// An event that makes no sense here does nothing.
    pub fn apply(&mut self, event: Event) {
        if event.word().is_some_and(|word| word >= self.plan.len()) {
            return;
        }
        if event.pupil().is_none() {
            self.bingo_calls.take();
        }
        match event {
            Event::Moved(phase) => self.enter(phase),
            Event::Arrived(id) => {
                self.players.entry(id).or_insert_with(|| Player::new(id, &self.plan)).is_away = false;
            }
            Event::Ruled { word, text, is_right } => self.apply_ruling(word, text, is_right),
            event => self.apply_to_player(event),
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        match phase {
            Phase::Calling(pupil) => self.last_caller = Some(pupil),
            Phase::Ask(word) if !self.called.contains(&word) => {
                self.called.push(word);
                for player in self.players.values_mut().filter(|player| !player.is_away) {
                    player.heard.push(word);
                }
            }
            _ => {}
        }
    }

    fn apply_ruling(&mut self, word: usize, text: String, is_right: bool) {
        let answers = self.players.values_mut().flat_map(|player| &mut player.answers);
        for given in answers.filter(|given| given.word == word && fold(&given.text) == text) {
            given.is_right = is_right || given.verdict == Verdict::Right;
        }
        self.accepted.remove(&(word, text.clone()));
        self.accepted.extend(is_right.then_some((word, text)));
    }

    fn apply_to_player(&mut self, event: Event) {
        let is_right = matches!(&event, Event::Answered { word, text, verdict, .. } if self.passes(*word, text, *verdict));
        let Some(player) = event.pupil().and_then(|id| self.players.get_mut(&id)) else { return };
        let is_second_chance = self.phase == Phase::SecondChance;
        match event {
            Event::Skipped(_) => {
                player.is_away = true;
                player.heard.retain(|&word| self.phase != Phase::Ask(word));
            }
            Event::Picked { word, .. } => player.picked = Some(word),
            Event::Answered { word, text, verdict, .. } => {
                player.answers.push(Given { word, text, verdict, is_right, is_second_chance });
                (player.is_away, player.picked) = (false, None);
            }
            _ => {}
        }
    }
}
