//! Calls words for a class, and checks the printed cards.

mod big;
mod hangul;

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use tui_input::InputRequest;

use crate::bingo::cards::CardSet;
use crate::bingo::{Board, Word, WordId};
use crate::language::Language;
use crate::session::PrintedSet;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::widgets::bingo_board;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::layout::{Fill, Length, below, centred, columns, inset, rows};
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::note::Note;
use crate::tui::widgets::screen::{Flow, Keys, Screen};

#[derive(Clone, Copy)]
pub(super) enum Action {
    Confirm,
    StepBack,
    Turn,
    Edit(InputRequest),
    History,
    Clear,
}

pub(super) struct Caller {
    set: CardSet,
    /// The code on the cards, or `None` if there are none to check.
    code: Option<String>,
    cards_show_terms: bool,
    is_meaning_first: bool,
    /// Each word takes two steps: one side, and then both.
    steps: usize,
    number: Field,
    /// The card that is being checked, with its number.
    card: Option<(usize, Board)>,
}

pub(super) fn open(printed: &PrintedSet, has_cards: bool, lang: Language) -> Box<dyn Screen> {
    match printed.cards() {
        Ok(set) => Box::new(Caller::new(set, has_cards.then(|| printed.code.clone()), printed.shows_terms)),
        Err(error) => Box::new(Note::new(lang.bingo(), lang.bingo_error(error), Vec::new())),
    }
}

/// Offers the sets that have been made, and then `loose`, which has no cards.
pub(super) fn offer(loose: PrintedSet, printed: Vec<PrintedSet>, lang: Language) -> Box<dyn Screen> {
    if printed.is_empty() {
        return open(&loose, false, lang);
    }
    let entries =
        printed.iter().map(|set| lang.printed_set(set)).chain([lang.call_without_cards()]).collect();
    Box::new(Menu::new(lang.bingo(), lang.which_cards(), entries, move |place, _| {
        Flow::GoInstead(match printed.get(place) {
            Some(set) => Route::Caller(Box::new(set.clone())),
            None => Route::LooseCaller { set: Box::new(loose.clone()), printed: Vec::new() },
        })
    }))
}

impl Caller {
    fn new(set: CardSet, code: Option<String>, cards_show_terms: bool) -> Self {
        Self {
            set,
            code,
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
        let lang = env.lang();
        let number = self.number.take().parse().unwrap_or(0);
        if self.code.is_none() {
            env.notify(lang.no_cards_to_check());
            return;
        }
        self.card = self.set.marked(number, self.called().len()).map(|card| (number, card));
        if self.card.is_none() {
            env.notify(lang.no_such_card(self.set.cards.len()));
        }
    }

    fn draw_word(&self, canvas: &mut Canvas, area: Rect) {
        let Some(word) = self.called().last() else {
            canvas.text_centred(
                centred(area, area.width, 1),
                &canvas.lang.caller_begin(),
                canvas.theme.plain(),
            );
            return;
        };
        let (first, second) =
            if self.is_meaning_first { (word.meaning(), word.term()) } else { (word.term(), word.meaning()) };
        if !self.steps.is_multiple_of(2) {
            big::draw(canvas, area, first, canvas.theme.plain());
            return;
        }
        // The class has read the first side by now, so a long second side takes its room.
        let halves = rows(area, [Fill(1); 2]);
        let needs_more = !big::fits(second, halves[1]) && big::fits(second, below(area, 2));
        let [upper, lower] = if needs_more { rows(area, [Length(2), Fill(1)]) } else { halves };
        big::draw(canvas, upper, first, canvas.theme.plain());
        big::draw(canvas, lower, second, canvas.theme.accent());
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, number: usize, card: &Board) {
        let [title, room] = rows(area, [Length(1), Fill(1)]);
        let style = if card.lines() > 0 { canvas.theme.alert().bold() } else { canvas.theme.accent() };
        canvas.text_centred(title, &format!("  {}  ", canvas.lang.card_lines(number, card.lines())), style);
        let side = if self.cards_show_terms { Word::term } else { Word::meaning };
        let label = |id: WordId| side(&self.set.words[id as usize]).to_owned();
        bingo_board::draw(canvas, room, &card.face(label), None);
    }
}

impl Keys for Caller {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        if self.card.is_some() {
            return vec![Command::new(
                &[KeyCode::Esc, KeyCode::Enter, KeyCode::Char(' ')],
                Action::Clear,
                lang.key_close(),
            )];
        }
        let digits =
            ('0'..='9').map(|digit| (KeyCode::Char(digit), Action::Edit(InputRequest::InsertChar(digit))));
        let digits = digits.chain([(KeyCode::Backspace, Action::Edit(InputRequest::DeletePrevChar))]);
        let confirm = if self.number.value().is_empty() { lang.key_next() } else { lang.key_check() };
        vec![
            Command::new(
                &[KeyCode::Enter, KeyCode::Char(' '), KeyCode::Right, KeyCode::PageDown],
                Action::Confirm,
                confirm,
            ),
            Command::group("0-9", digits, lang.key_check()),
            Command::new(
                &[KeyCode::Tab],
                Action::Turn,
                if self.is_meaning_first { lang.key_term_first() } else { lang.key_meaning_first() },
            ),
            Command::new(&[KeyCode::F(2)], Action::History, lang.key_history()),
            Command::new(&[KeyCode::Left, KeyCode::PageUp], Action::StepBack, lang.key_back()),
            Command::quit(lang),
            // A second Esc after closing a card must not end the lesson.
            Command::new(&[KeyCode::Esc], Action::Clear, lang.key_close()).in_bar(false),
        ]
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        match action {
            Action::Confirm if self.number.value().is_empty() => self.step(1),
            Action::Confirm => self.check(env),
            Action::StepBack => self.step(-1),
            Action::Turn => self.is_meaning_first = !self.is_meaning_first,
            Action::Edit(request) => self.number.edit(request),
            Action::History => {
                let rows = self.history().map(|(index, word)| {
                    (format!("{}. {}", index + 1, word.term()), word.meaning().to_owned())
                });
                return Flow::open(Note::new(env.lang().history(), String::new(), rows.collect()));
            }
            Action::Clear => {
                self.card = None;
                self.number = Field::default();
            }
        }
        Flow::Stay
    }
}

impl Screen for Caller {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let title = lang.caller_title(self.called().len(), self.set.words.len());
        let area = canvas.header(
            area,
            &title,
            &self.code.as_ref().map(|code| lang.set_code(code)).unwrap_or_default(),
        );
        if let Some((number, card)) = &self.card {
            self.draw_card(canvas, area, *number, card);
            return;
        }
        let [_, stage, foot] = rows(area, [Length(1), Fill(1), Length((area.height / 10).max(2))]);
        self.draw_word(canvas, inset(stage));
        canvas.target(stage, Target::Key(KeyCode::Enter));
        let [past, entry] = rows(inset(foot), [Fill(1), Length(1)]);
        let words: Vec<String> = self
            .history()
            .take(200)
            .map(|(_, word)| format!("{} = {}", word.term(), word.meaning()))
            .collect();
        canvas.paragraph(past, &words.join(" · "), canvas.theme.plain());
        let room = canvas.text(entry, &lang.card_to_check(), canvas.theme.dim());
        let [field] = columns(room, [Length(8)]);
        self.number.draw(canvas, field, true);
        if self.steps == 2 * self.set.words.len() {
            canvas.text_right(entry, &lang.all_called(), canvas.theme.accent());
        }
    }

    fn about(&self, lang: Language) -> String {
        lang.about_caller_screen()
    }

    fn min_size(&self) -> Size {
        Size::new(36, 12)
    }
}
