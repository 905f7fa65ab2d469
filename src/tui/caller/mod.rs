//! Calls words for a class, and checks the printed cards.

mod big;
mod hangul;

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use tui_input::InputRequest;

use super::Env;
use super::bingo::board::BoardView;
use super::canvas::{Canvas, centred, inset, split_bottom, split_left, split_top};
use super::field::Field;
use super::keys::{Action, Command};
use super::popup::Note;
use super::screen::{Flow, Screen};
use crate::bingo::cards::CardSet;
use crate::bingo::{Board, Word, WordId};
use crate::text;

pub(super) struct Caller {
    set: CardSet,
    seed: u64,
    cards_show_terms: bool,
    is_meaning_first: bool,
    /// Each word takes two steps: one side, and then both.
    steps: usize,
    number: Field,
    /// The card that is being checked, with its number.
    card: Option<(usize, Board)>,
}

impl Caller {
    pub fn new(set: CardSet, seed: u64, cards_show_terms: bool) -> Self {
        Self {
            set,
            seed,
            cards_show_terms,
            is_meaning_first: cards_show_terms,
            steps: 0,
            number: Field::default(),
            card: None,
        }
    }

    fn called(&self) -> &[Word] {
        &self.set.words[..self.steps.div_ceil(2)]
    }

    /// The called words whose both sides have been shown, the latest first.
    fn history(&self) -> impl Iterator<Item = (usize, &Word)> {
        self.set.words[..self.steps / 2].iter().enumerate().rev()
    }

    fn step(&mut self, steps: isize) {
        self.steps = self.steps.saturating_add_signed(steps).min(2 * self.set.words.len());
    }

    fn check(&mut self, env: &mut Env) {
        let number = self.number.take().parse().unwrap_or(0);
        self.card = self.set.marked(number, self.called().len()).map(|card| (number, card));
        if self.card.is_none() {
            env.notify(text::no_such_card(self.set.cards.len()));
        }
    }

    fn draw_word(&self, canvas: &mut Canvas, area: Rect) {
        let Some(word) = self.called().last() else {
            return canvas.text_centred(
                centred(area, area.width, 1),
                &text::caller_begin(),
                canvas.theme.plain(),
            );
        };
        let (first, second) =
            if self.is_meaning_first { (word.meaning(), word.term()) } else { (word.term(), word.meaning()) };
        if !self.steps.is_multiple_of(2) {
            return big::draw(canvas, area, first, canvas.theme.plain());
        }
        // The class has read the first side by now, so a long second side takes its room.
        let (upper, lower) = split_top(area, area.height.div_ceil(2));
        let needs_more = !big::fits(second, lower) && big::fits(second, split_top(area, 2).1);
        let (upper, lower) = if needs_more { split_top(area, 2) } else { (upper, lower) };
        big::draw(canvas, upper, first, canvas.theme.plain());
        big::draw(canvas, lower, second, canvas.theme.accent());
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, number: usize, card: &Board) {
        let (title, room) = split_top(area, 1);
        let style = if card.lines() > 0 { canvas.theme.alert().bold() } else { canvas.theme.accent() };
        canvas.text_centred(title, &format!("  {}  ", text::card_lines(number, card.lines())), style);
        let side = if self.cards_show_terms { Word::term } else { Word::meaning };
        let label = |id: WordId| side(&self.set.words[id as usize]).to_owned();
        BoardView { board: card, label: &label, cursor: None }.draw(canvas, room);
    }
}

impl Screen for Caller {
    fn commands(&self) -> Vec<Command> {
        if self.card.is_some() {
            return vec![Command::new(
                &[KeyCode::Esc, KeyCode::Enter, KeyCode::Char(' ')],
                Action::Back,
                text::key_close(),
            )];
        }
        let digits =
            ('0'..='9').map(|digit| (KeyCode::Char(digit), Action::Edit(InputRequest::InsertChar(digit))));
        let digits = digits.chain([(KeyCode::Backspace, Action::Edit(InputRequest::DeletePrevChar))]);
        let confirm = if self.number.value().is_empty() { text::key_next() } else { text::key_check() };
        vec![
            Command::new(
                &[KeyCode::Enter, KeyCode::Char(' '), KeyCode::Right, KeyCode::PageDown],
                Action::Confirm,
                confirm,
            ),
            Command::group("0-9", digits, text::key_check()),
            Command::new(
                &[KeyCode::Tab],
                Action::Next,
                if self.is_meaning_first { text::key_term_first() } else { text::key_meaning_first() },
            ),
            Command::new(&[KeyCode::F(2)], Action::Review, text::key_history()),
            Command::new(&[KeyCode::Left, KeyCode::PageUp], Action::Undo, text::key_back()),
            Command::quit(),
            // A second Esc after closing a card must not end the lesson.
            Command::back(text::key_close()).in_bar(false),
        ]
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        match action {
            Action::Confirm if self.number.value().is_empty() => self.step(1),
            Action::Confirm => self.check(env),
            Action::Undo => self.step(-1),
            Action::Next => self.is_meaning_first = !self.is_meaning_first,
            Action::Edit(request) => self.number.edit(request),
            Action::Review => {
                let rows = self.history().map(|(index, word)| {
                    (format!("{}. {}", index + 1, word.term()), word.meaning().to_owned())
                });
                return Flow::open(Note::new(text::history(), String::new(), rows.collect()));
            }
            Action::Back => (self.card, self.number) = (None, Field::default()),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let title = text::caller_title(self.called().len(), self.set.words.len());
        let area = canvas.header(area, &title, &text::seed(self.seed));
        if let Some((number, card)) = &self.card {
            return self.draw_card(canvas, area, *number, card);
        }
        let (stage, foot) = split_bottom(split_top(area, 1).1, (area.height / 10).max(2));
        self.draw_word(canvas, inset(stage));
        canvas.target(stage, Action::Confirm);
        let (past, entry) = split_bottom(inset(foot), 1);
        let words: Vec<String> = self
            .history()
            .take(200)
            .map(|(_, word)| format!("{} = {}", word.term(), word.meaning()))
            .collect();
        canvas.paragraph(past, &words.join(" · "), canvas.theme.plain());
        let room = canvas.text(entry, &text::card_to_check(), canvas.theme.dim());
        self.number.draw(canvas, split_left(room, 8).0, true);
        canvas.text_right(
            entry,
            &if self.steps == 2 * self.set.words.len() { text::all_called() } else { String::new() },
            canvas.theme.accent(),
        );
    }

    fn about(&self) -> String {
        text::about_caller_screen()
    }

    fn min_size(&self) -> Size {
        Size::new(36, 12)
    }
}
