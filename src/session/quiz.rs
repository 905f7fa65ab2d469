//! The recall mode of a Bingo game: answers, hints and misses.

use super::bingo::BingoSession;
use super::lesson::Event;
use crate::bingo::{Rejection, Side, WordId};
use crate::grid::Cell;
use crate::recall::grade::{self, Verdict, share_meaning};
use crate::recall::{self, Answer, Grade};
use crate::text;
use crate::vocabulary::{fold, hangul};

/// The second hint is the whole term.
const WHOLE_TERM: usize = 2;

impl BingoSession {
    /// The computer's word, while the player has yet to find its meaning.
    pub fn asked(&self) -> Option<WordId> {
        let last = self
            .events()
            .iter()
            .rev()
            .find_map(|event| if let Event::Asked { word } = event { Some(*word) } else { None });
        last.filter(|&word| !self.game().is_called(word))
    }

    /// Whether the term of a word may be on screen.
    pub fn shows_term(&self, word: WordId) -> bool {
        !self.setup.recall || self.is_over() || self.game().is_called(word)
    }

    /// The meaning, with the term blanked out if it quotes one that is still to be recalled.
    pub fn clue(&self, id: WordId) -> String {
        let word = self.play.word(id);
        if self.shows_term(id) { word.meaning().to_owned() } else { blank_out(word.term(), word.meaning()) }
    }

    fn hints(&self, word: WordId) -> usize {
        self.events().iter().filter(|&event| *event == Event::Hinted { word }).count()
    }

    /// What the hints so far have shown of a term.
    pub fn hint_text(&self, word: WordId) -> Option<String> {
        let term = self.play.word(word).term();
        let first = term.find(char::is_alphanumeric);
        let masked = term
            .char_indices()
            .map(|(at, letter)| if Some(at) != first && letter.is_alphanumeric() { '_' } else { letter });
        match self.hints(word) {
            0 => None,
            1 => Some(masked.collect()),
            _ => Some(term.to_owned()),
        }
    }

    /// The words missed and not overruled, in order.
    pub fn missed(&self) -> Vec<WordId> {
        let mut missed = Vec::new();
        for event in self.events() {
            match *event {
                Event::Graded { word, grade: Grade::Missed } => missed.push(word),
                Event::Graded { word, grade: Grade::Overruled } => missed.retain(|&other| other != word),
                _ => {}
            }
        }
        missed
    }

    fn unmarked_at(&self, cell: Cell) -> Option<WordId> {
        self.game().board(Side::Player).word(cell).filter(|&word| !self.game().is_called(word))
    }

    pub fn hint(&mut self, cell: Cell) {
        let may_hint = |&word: &WordId| {
            self.setup.recall && self.game().turn() == Some(Side::Player) && self.hints(word) < WHOLE_TERM
        };
        let Some(word) = self.unmarked_at(cell).filter(may_hint) else { return };
        self.emit(Event::Hinted { word });
        if self.hints(word) == WHOLE_TERM {
            self.review(word, Grade::Missed);
        }
        self.advance();
    }

    pub(super) fn answer(&mut self, text: &str, cursor: Option<Cell>) {
        let aim = cursor.and_then(|cell| self.unmarked_at(cell));
        match grade::grade(&self.play, text, aim) {
            Verdict::Right(word) => {
                self.accept(word, aim, !grade::matches(text, self.play.word(word).term()), Grade::Good);
            }
            Verdict::Slip(word) => self.accept(word, aim, true, Grade::Hard),
            Verdict::Elsewhere(word) => self.call(word),
            Verdict::Wrong(Rejection::Empty | Rejection::OutOfTurn) => {}
            Verdict::Wrong(rejection) => self.miss(text, rejection, aim),
        }
    }

    fn miss(&mut self, text: &str, rejection: Rejection, aim: Option<WordId>) {
        // With no cell picked, only a near miss shows which word was meant.
        let near = || self.play.closest(&[fold(text), fold(&hangul::keys(text))]);
        let meant = aim.or_else(|| near().filter(|_| rejection != Rejection::AlreadyCalled));
        self.reject(text, rejection);
        if let Some(word) = meant {
            self.review(word, Grade::Missed);
        }
    }

    fn accept(&mut self, word: WordId, aim: Option<WordId>, shows_spelling: bool, grade: Grade) {
        self.bring_to(aim, word);
        self.review(word, if self.hints(word) > 0 { Grade::Hard } else { grade });
        if shows_spelling {
            self.emit(Event::Spelled { word });
        }
        self.call(word);
    }

    /// Two cells with one meaning look alike, so the one that the player picked is the one marked.
    fn bring_to(&mut self, aim: Option<WordId>, word: WordId) {
        let is_twin = |&aim: &WordId| aim != word && share_meaning(self.play.word(aim), self.play.word(word));
        if let Some(aim) = aim.filter(is_twin) {
            self.emit(Event::Exchanged { words: [aim, word] });
        }
    }

    /// Answers the computer's call with a cell, or with `None` for "not on my board".
    pub fn find(&mut self, cell: Option<Cell>) {
        let Some(word) = self.asked() else { return };
        let picked = cell.and_then(|cell| self.unmarked_at(cell));
        if cell.is_some() && picked.is_none() {
            return;
        }
        let grade = match picked {
            Some(picked) if share_meaning(self.play.word(picked), self.play.word(word)) => Grade::Good,
            // Knowing that a meaning is absent shows less than finding it.
            None if self.game().board(Side::Player).find(word).is_none() => Grade::Hard,
            _ => Grade::Missed,
        };
        self.bring_to(picked, word);
        self.call(word);
        self.review(word, grade);
        self.advance();
    }

    /// Takes back the last miss. If that was a typed answer of this turn, it now marks its cell.
    pub fn overrule(&mut self) {
        let Some(&word) = self.missed().last() else { return };
        let was_typed = matches!(self.events(), [.., Event::Rejected { .. }, Event::Graded { word: last, .. }] if *last == word);
        self.store_grade(word, Grade::Overruled);
        if was_typed && self.game().turn() == Some(Side::Player) {
            self.call(word);
        }
        self.advance();
    }

    /// A word is reviewed once a game: typing it after a miss is copying, not recall.
    fn review(&mut self, word: WordId, grade: Grade) {
        let is_its_grade =
            |event: &Event| matches!(event, Event::Graded { word: graded, .. } if *graded == word);
        if !self.events().iter().any(is_its_grade) {
            self.store_grade(word, grade);
        }
    }

    fn store_grade(&mut self, word: WordId, grade: Grade) {
        let swapped = self.setup.swapped;
        let answer = Answer {
            word: recall::key(self.play.word(word), swapped),
            swapped,
            grade,
            day: crate::calendar::today(),
        };
        self.slot.store().add_answer(&answer);
        self.emit(Event::Graded { word, grade });
    }

    pub(super) fn describe_grade(&self, id: WordId, grade: Grade) -> Option<String> {
        let word = self.play.word(id);
        let was_asked = self.events().contains(&Event::Asked { word: id });
        match grade {
            Grade::Missed if self.shows_term(id) => Some(text::missed_word(word.term(), word.meaning())),
            Grade::Missed => Some(text::missed_meaning(self.clue(id))),
            Grade::Overruled => Some(text::overruled()),
            Grade::Good | Grade::Hard => was_asked.then(text::found_right),
        }
    }
}

/// `meaning` with `~` wherever `term` stands in it as a word, unless that is all there is.
fn blank_out(term: &str, meaning: &str) -> String {
    let (term, lower) = (term.to_ascii_lowercase(), meaning.to_ascii_lowercase());
    let is_letter = |letter: char| letter.is_ascii_alphanumeric();
    let mut clue = meaning.to_owned();
    for (start, _) in lower.rmatch_indices(&term).filter(|_| term.len() < lower.len()) {
        let end = start + term.len();
        if !lower[..start].ends_with(is_letter) && !lower[end..].starts_with(is_letter) {
            clue.replace_range(start..end, "~");
        }
    }
    clue
}
