//! The words of a list: search them, and change them without touching the file.

mod remarks;

use std::cell::RefCell;
use std::rc::Rc;

use crossterm::event::KeyCode::{self, F};
use ratatui::layout::{Rect, Size};
use tui_input::InputRequest;

use crate::grid::Offset;
use crate::language::Language;
use crate::session::Source;
use crate::session::shelf::OpenList;
use crate::text;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::cursor::Cursor;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::layout::{Fill, Length, Percentage, after, below, columns, inset, rows};
use crate::tui::widgets::note::Note;
use crate::tui::widgets::prompt::Prompt;
use crate::tui::widgets::screen::{Flow, Keys, Reply, Screen};
use crate::vocabulary::{Entry, clean, fold, hangul};

struct WordsScreen {
    /// Shared with the popups that change it.
    list: Rc<RefCell<OpenList>>,
    /// Each with the text that a search looks in.
    entries: Vec<(Entry, String)>,
    found: Vec<usize>,
    search: Field,
    cursor: Cursor,
    remarks: remarks::Selected,
}

#[derive(Clone, Copy)]
enum Action {
    Move(Offset),
    Correct,
    Add,
    Suspend,
    Export,
    RemoveWording,
    Note,
}

pub(super) fn open(source: &Source, env: &Env) -> Box<dyn Screen> {
    let lang = env.lang();
    let list = match OpenList::browse(source, &env.learner) {
        Ok(list) => list,
        Err(error) => return Box::new(Note::new(lang.source(source), lang.list_error(&error), Vec::new())),
    };
    let list = Rc::new(RefCell::new(list));
    Box::new(WordsScreen {
        list,
        entries: Vec::new(),
        found: Vec::new(),
        search: Field::default(),
        cursor: Cursor::default(),
        remarks: remarks::Selected::default(),
    })
}

impl WordsScreen {
    fn find(&mut self) {
        let wanted = [fold(self.search.value()), fold(&hangul::keys(self.search.value()))];
        let matches = |place: &usize| wanted.iter().any(|wanted| self.entries[*place].1.contains(wanted));
        self.found = (0..self.entries.len()).filter(matches).collect();
        self.cursor.step(0, self.found.len());
    }

    fn selected(&self) -> Option<&Entry> {
        self.found.get(self.cursor.place).map(|&place| &self.entries[place].0)
    }

    fn correct(&self, entry: &Entry, lang: Language) -> Prompt {
        let list = Rc::clone(&self.list);
        let term = entry.term.clone();
        let submit = move |meaning: &str, env: &mut Env| {
            list.borrow_mut().correct(&term, clean(meaning).trim(), &env.learner);
            Reply::Accepted(Flow::Close)
        };
        Prompt::new(entry.term.clone(), lang.explain_correct(), submit).with_text(&entry.meaning)
    }

    /// The word joins the unit of the selected one.
    fn add(&self, lang: Language) -> Prompt {
        let list = Rc::clone(&self.list);
        let unit = self
            .selected()
            .or(self.entries.last().map(|(entry, _)| entry))
            .and_then(|entry| entry.unit.clone());
        Prompt::new(lang.add_word(), lang.explain_add_word(), move |line: &str, env: &mut Env| {
            let line = clean(line);
            let sides = line.split_once('=').map(|(term, meaning)| (term.trim(), meaning.trim()));
            let Some((term, meaning)) =
                sides.filter(|(term, meaning)| !term.is_empty() && !meaning.is_empty())
            else {
                return Reply::Refused(lang.word_form());
            };
            list.borrow_mut().add(Entry { unit: unit.clone(), ..Entry::new(term, meaning) }, &env.learner);
            env.notify(lang.word_added(term));
            Reply::Accepted(Flow::Close)
        })
    }
}

impl Keys for WordsScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let is_suspended = self.selected().is_some_and(|entry| self.list.borrow().is_suspended(entry));
        vec![
            Command::new(&[KeyCode::Enter], Action::Correct, lang.key_correct()),
            Command::new(&[F(6)], Action::RemoveWording, lang.key_remove_wording())
                .in_bar(!self.remarks.remarks.wordings.is_empty()),
            Command::new(&[F(2)], Action::Add, lang.key_add()),
            Command::new(
                &[F(3), KeyCode::Tab],
                Action::Suspend,
                if is_suspended { lang.key_unsuspend() } else { lang.key_suspend() },
            ),
            Command::new(&[F(5)], Action::Note, lang.key_note()),
            Command::new(&[F(4)], Action::Export, lang.key_export()),
            Command::close(lang.key_back()),
            Command::arrows(Action::Move, lang.key_move(), lang),
            Command::pages(Action::Move, lang),
        ]
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        let lang = env.lang();
        match (action, self.selected()) {
            (Action::Move(step), _) => self.cursor.step(step.rows, self.found.len()),
            (Action::Correct, Some(entry)) => return Flow::open(self.correct(entry, lang)),
            (Action::Suspend, Some(entry)) => {
                self.list.borrow_mut().toggle_suspended(&entry.term, &env.learner)
            }
            (Action::RemoveWording, Some(entry)) => {
                return self.remarks.remove_wording(&entry.term, lang).map_or(Flow::Stay, Flow::open);
            }
            (Action::Note, Some(entry)) => {
                return self.remarks.edit_note(&entry.term, lang).map_or(Flow::Stay, Flow::open);
            }
            (Action::Add, _) => return Flow::open(self.add(lang)),
            (Action::Export, _) => env.notify(env.lang().export(&self.list.borrow().export(&env.folder))),
            _ => {}
        }
        Flow::Stay
    }
}

impl Screen for WordsScreen {
    fn arrive(&mut self, env: &mut Env) {
        let with_text = |entry: Entry| {
            let text =
                fold(&format!("{} {} {}", entry.term, entry.meaning, entry.unit.as_deref().unwrap_or("")));
            (entry, text)
        };
        self.entries = self.list.borrow().reading.words.terms().entries.into_iter().map(with_text).collect();
        self.remarks = remarks::Selected::in_list(&self.list.borrow(), env);
        self.find();
    }

    fn update(&mut self, env: &mut Env) {
        self.remarks.select(self.found.get(self.cursor.place).copied(), env);
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn edit(&mut self, request: InputRequest, _: &mut Env) -> Flow {
        self.search.edit(request);
        self.cursor.place = 0;
        self.find();
        Flow::Stay
    }

    fn click(&mut self, target: Target, _: &mut Env) -> Flow {
        if let Target::Row(place) = target {
            self.cursor.place = place;
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let list = self.list.borrow();
        let area = canvas.header(
            area,
            &lang.source(&list.source),
            &format!("{} / {}", self.found.len(), self.entries.len()),
        );
        let [search, table, detail] = rows(area, [Length(1), Fill(1), Length(3)]);
        let room = canvas.text(inset(search), &lang.picker_find(), theme.accent());
        self.search.draw(canvas, room, true);
        let inner = canvas.frame(table, &lang.words(), theme.dim());
        for (index, place) in self.cursor.rows(inner, self.found.len()) {
            let entry = &self.entries[self.found[index]].0;
            let (room, style) = self.cursor.mark(canvas, place, index, true);
            let [term, meaning, note] = columns(room, [Percentage(32), Fill(1), Length(12)]);
            let is_suspended = list.is_suspended(entry);
            let style = if is_suspended { style.dim() } else { style };
            canvas.text(term, &entry.term, style.bold());
            canvas.text(after(meaning, 1), &entry.meaning, style);
            let remark =
                if is_suspended { lang.suspended() } else { entry.unit.as_deref().unwrap_or("").to_owned() };
            canvas.text_right(after(note, 1), &remark, style);
        }
        if let Some(entry) = self.selected() {
            // What the learner has added goes first, as an example may fill the rest.
            let remarks = lang.remarks(&self.remarks.remarks);
            let detail = remarks.iter().fold(inset(detail), |room, line| {
                canvas.text(room, line, theme.accent());
                below(room, 1)
            });
            canvas.paragraph(
                detail,
                &format!("{} = {}{}", entry.term, entry.meaning, text::extras(entry)),
                theme.plain(),
            );
        }
    }

    fn about(&self, lang: Language) -> String {
        lang.about_words_screen()
    }

    fn bar_rows(&self, _: Rect) -> u16 {
        2
    }

    fn min_size(&self) -> Size {
        Size::new(44, 12)
    }
}
