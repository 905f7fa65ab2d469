//! Calls words for a class, and checks the printed cards.

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use tui_input::InputRequest;

use crate::bingo::Word;
use crate::language::Language;
use crate::session::caller::{self, CallerSession, CheckedCard, View};
use crate::session::{self, PrintedSet};
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::layout::{Fill, Length, below, centred, columns, inset, rows};
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::note::Note;
use crate::tui::widgets::screen::{Flow, Keys, Screen};
use crate::tui::widgets::{big, bingo_board};

/// More than the foot of any terminal holds.
const RECENT_WORDS: usize = 200;

#[derive(Clone, Copy)]
enum Action {
    Confirm,
    StepBack,
    SwapSides,
    Edit(InputRequest),
    History,
    Clear,
}

struct CallerScreen {
    session: CallerSession,
    /// The number of a card to check, while it is being typed.
    number: Field,
}

pub(super) fn open(printed: &PrintedSet, has_cards: bool, env: &Env) -> session::Result<Box<dyn Screen>> {
    let session = CallerSession::new(printed, has_cards, &env.learner)?;
    Ok(Box::new(CallerScreen { session, number: Field::default() }))
}

/// Offers the sets that have been made, and then `loose`, which has no cards.
pub(super) fn offer(
    loose: PrintedSet,
    printed: Vec<PrintedSet>,
    env: &Env,
) -> session::Result<Box<dyn Screen>> {
    let lang = env.lang();
    if printed.is_empty() {
        return open(&loose, false, env);
    }
    let entries =
        printed.iter().map(|set| lang.printed_set(set)).chain([lang.call_without_cards()]).collect();
    Ok(Box::new(Menu::new(lang.bingo(), lang.which_cards(), entries, move |place, _| {
        Flow::GoInstead(match printed.get(place) {
            Some(set) => Route::Caller(Box::new(set.clone())),
            None => Route::LooseCaller { set: Box::new(loose.clone()), printed: Vec::new() },
        })
    })))
}

impl CallerScreen {
    fn play(&mut self, command: caller::Command, env: &mut Env) {
        let reply = env.or_notify(self.session.apply(self.session.view().turn, command));
        env.notices.extend(reply.and_then(|reply| env.lang().card_refusal(reply)));
    }

    fn history(&self, lang: Language) -> Note {
        let words = self.session.view().history.iter().enumerate().rev();
        let rows =
            words.map(|(index, word)| (format!("{}. {}", index + 1, word.term()), word.meaning().to_owned()));
        Note::new(lang.history(), String::new(), rows.collect())
    }
}

fn draw_word(view: &View, canvas: &mut Canvas, area: Rect) {
    let Some((first, second)) = view.word else {
        canvas.text_centred(centred(area, area.width, 1), &canvas.lang.caller_begin(), canvas.theme.plain());
        return;
    };
    let Some(second) = second else { return big::draw(canvas, area, first, canvas.theme.plain()) };
    // The class has read the first side by now, so a long second side takes its room.
    let halves = rows(area, [Fill(1); 2]);
    let needs_more = !big::fits(second, halves[1]) && big::fits(second, below(area, 2));
    let [upper, lower] = if needs_more { rows(area, [Length(2), Fill(1)]) } else { halves };
    big::draw(canvas, upper, first, canvas.theme.plain());
    big::draw(canvas, lower, second, canvas.theme.accent());
}

fn draw_card(CheckedCard { number, face, shows_terms }: &CheckedCard, canvas: &mut Canvas, area: Rect) {
    let [title, room] = rows(area, [Length(1), Fill(1)]);
    let style = if face.lines > 0 { canvas.theme.alert().bold() } else { canvas.theme.accent() };
    canvas.text_centred(title, &format!("  {}  ", canvas.lang.card_lines(number, face.lines)), style);
    let side = if *shows_terms { Word::term } else { Word::meaning };
    bingo_board::draw(canvas, room, &face.map(|word| side(word).to_owned()), None);
}

impl Keys for CallerScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let view = self.session.view();
        if view.card.is_some() {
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
                Action::SwapSides,
                if view.is_meaning_first { lang.key_term_first() } else { lang.key_meaning_first() },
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
            Action::Confirm if self.number.value().is_empty() => self.play(caller::Command::ShowMore, env),
            Action::Confirm => {
                let number = self.number.take();
                self.play(caller::Command::Check(number), env);
            }
            Action::StepBack => self.play(caller::Command::StepBack, env),
            Action::SwapSides => self.play(caller::Command::SwapSides, env),
            Action::Edit(request) => self.number.edit(request),
            Action::History => return Flow::open(self.history(env.lang())),
            Action::Clear => {
                self.number = Field::default();
                self.play(caller::Command::CloseCard, env);
            }
        }
        Flow::Stay
    }
}

impl Screen for CallerScreen {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let view = self.session.view();
        let title = lang.caller_title(view.called, view.all);
        let area =
            canvas.header(area, &title, &view.code.map(|code| lang.set_code(code)).unwrap_or_default());
        if let Some(card) = view.card {
            return draw_card(card, canvas, area);
        }
        let [_, stage, foot] = rows(area, [Length(1), Fill(1), Length((area.height / 10).max(2))]);
        draw_word(&view, canvas, inset(stage));
        canvas.target(stage, Target::Key(KeyCode::Enter));
        let [past, entry] = rows(inset(foot), [Fill(1), Length(1)]);
        let words: Vec<String> = view
            .history
            .iter()
            .rev()
            .take(RECENT_WORDS)
            .map(|word| format!("{} = {}", word.term(), word.meaning()))
            .collect();
        canvas.paragraph(past, &words.join(" · "), canvas.theme.plain());
        let room = canvas.text(entry, &lang.card_to_check(), canvas.theme.dim());
        let [field] = columns(room, [Length(8)]);
        self.number.draw(canvas, field, true);
        if view.history.len() == view.all {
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
