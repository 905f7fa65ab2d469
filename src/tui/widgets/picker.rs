//! A popup to pick a file: by the arrows, by the mouse, or by typing part of its name or a path.

use std::path::{Path, PathBuf};

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use tui_input::InputRequest;

use super::canvas::{Canvas, Target};
use super::field::Field;
use super::layout::{Fill, Length, below, rows};
use super::screen::{Flow, Keys, Reply, Screen};
use super::wrap::pad;
use crate::grid::Offset;
use crate::language::Language;
use crate::text;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::vocabulary::{fold, hangul};

const MAX_ENTRIES: usize = 20_000;

pub(crate) type Pick = fn(&Path, &mut Env) -> Reply;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Move(Offset),
    Open,
}

struct Listed {
    path: PathBuf,
    name: String,
    is_folder: bool,
}

pub(crate) struct Picker {
    title: String,
    pick: Pick,
    folder: PathBuf,
    /// The record of Bingo and the database are not there to be opened.
    own_files: [PathBuf; 3],
    field: Field,
    entries: Vec<Listed>,
    selected: usize,
    first_shown: usize,
    problem: Option<String>,
}

/// Dropping a file on a terminal types its path in quotes.
fn unquoted(typed: &str) -> &str {
    typed.trim().trim_matches(['\'', '"'])
}

/// What a person means by a path that they type in `folder`.
pub(crate) fn typed_path(typed: &str, folder: &Path) -> PathBuf {
    let typed = Path::new(unquoted(typed));
    let at_home = typed.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    at_home.unwrap_or_else(|| folder.join(typed))
}

impl Picker {
    pub fn new(title: String, env: &Env, pick: Pick) -> Self {
        let folder = env.folder.clone();
        let mut picker = Self {
            title,
            pick,
            folder,
            own_files: env.learner.own_files().map(|path| std::path::absolute(&path).unwrap_or(path)),
            field: Field::default(),
            entries: Vec::new(),
            selected: 0,
            first_shown: 0,
            problem: None,
        };
        picker.list(env.lang());
        picker
    }

    /// The folder that the typed text points into, and the part of a name after it.
    fn typed(&self) -> (PathBuf, &str) {
        let typed = unquoted(self.field.value());
        let (folder, name) = typed.split_at(typed.rfind(std::path::is_separator).map_or(0, |at| at + 1));
        (typed_path(folder, &self.folder), name)
    }

    fn list(&mut self, lang: Language) {
        let (folder, part) = self.typed();
        let parts = [fold(part), fold(&hangul::keys(part))];
        let is_wanted = |name: &str| {
            (part.starts_with('.') || !name.starts_with('.'))
                && parts.iter().any(|part| fold(name).contains(part))
        };
        let read = std::fs::read_dir(&folder);
        let problem =
            read.as_ref().err().map(|error| lang.cannot_read(text::path(&folder), lang.io_error(error)));
        let named = read
            .into_iter()
            .flatten()
            .flatten()
            .take(MAX_ENTRIES)
            .map(|entry| (text::path(entry.file_name().as_ref()), entry.path()));
        // A pipe or a device could keep a reader waiting for ever.
        let usable = named.filter(|(name, path)| is_wanted(name) && (path.is_file() || path.is_dir()));
        let others = usable.filter(|(name, path)| name != "score.txt" && !self.own_files.contains(path));
        let mut entries: Vec<Listed> =
            others.map(|(name, path)| Listed { is_folder: path.is_dir(), path, name }).collect();
        entries
            .sort_by_cached_key(|entry| (fold(&entry.name) != parts[0], entry.is_folder, fold(&entry.name)));
        let mut selected = 0;
        if let Some(parent) = folder.parent()
            && "..".starts_with(part)
        {
            selected = usize::from(part.is_empty() && !entries.is_empty());
            entries.insert(0, Listed { path: parent.to_owned(), name: "..".into(), is_folder: true });
        }
        self.selected = selected;
        self.entries = entries;
        self.problem = problem;
    }

    fn go_to(&mut self, folder: PathBuf, lang: Language) {
        self.folder = folder;
        self.field = Field::default();
        self.list(lang);
    }

    fn go_up(&mut self, lang: Language) {
        self.go_to(self.folder.parent().unwrap_or(&self.folder).to_owned(), lang);
    }

    fn open(&mut self, env: &mut Env) -> Flow {
        match self.entries.get(self.selected) {
            None => {}
            Some(entry) if entry.is_folder => self.go_to(entry.path.clone(), env.lang()),
            Some(entry) => match (self.pick)(&entry.path, env) {
                Reply::Accepted(flow) => return flow,
                Reply::Refused(problem) => self.problem = Some(problem),
            },
        }
        Flow::Stay
    }

    fn rows(area: Rect) -> usize {
        usize::from(area.height.min(22).saturating_sub(7)).max(1)
    }
}

impl Keys for Picker {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        vec![
            Command::arrows(Action::Move, lang.key_move(), lang),
            Command::new(&[KeyCode::Enter], Action::Open, lang.key_open_file()),
            Command::close(lang.key_close()),
        ]
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        let is_folder = self.entries.get(self.selected).is_some_and(|entry| entry.is_folder);
        match action {
            Action::Move(Offset { columns: -1, .. }) if self.field.value().is_empty() => {
                self.go_up(env.lang())
            }
            Action::Move(Offset { columns: 1, .. }) if is_folder => return self.open(env),
            Action::Move(step) => {
                self.selected =
                    self.selected.saturating_add_signed(step.rows).min(self.entries.len().saturating_sub(1));
            }
            Action::Open => return self.open(env),
        }
        Flow::Stay
    }
}

impl Screen for Picker {
    fn edit(&mut self, request: InputRequest, env: &mut Env) -> Flow {
        if request == InputRequest::DeletePrevChar && self.field.value().is_empty() {
            self.go_up(env.lang());
        } else {
            self.field.edit(request);
            self.list(env.lang());
        }
        Flow::Stay
    }

    fn click(&mut self, target: Target, env: &mut Env) -> Flow {
        let Target::Row(index) = target else { return Flow::Stay };
        self.selected = index;
        self.open(env)
    }

    fn fit(&mut self, area: Rect) {
        self.first_shown =
            self.first_shown.clamp((self.selected + 1).saturating_sub(Self::rows(area)), self.selected);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let inner = canvas.popup(area, &self.title, 70, Self::rows(area) as u16 + 5);
        let [folder, find, list, foot] = rows(inner, [Length(1), Length(1), Fill(1), Length(3)]);
        canvas.text(folder, &text::path(&self.typed().0), theme.dim());
        let room = canvas.text(find, &canvas.lang.picker_find(), theme.accent());
        self.field.draw(canvas, room, true);

        for ((index, entry), place) in self.entries.iter().enumerate().skip(self.first_shown).zip(list.rows())
        {
            let (pointer, style) =
                if index == self.selected { ("▸", theme.banner()) } else { (" ", Style::new()) };
            canvas.text(
                place,
                &pad(
                    &format!("{pointer} {}{}", entry.name, if entry.is_folder { "/" } else { "" }),
                    place.width,
                ),
                style,
            );
            canvas.target(place, Target::Row(index));
        }
        match &self.problem {
            Some(problem) => canvas.paragraph(foot, problem, theme.alert()),
            None => canvas.paragraph(below(foot, 1), &self.about(canvas.lang), theme.dim()),
        };
    }

    fn about(&self, lang: Language) -> String {
        lang.picker_advice()
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn is_popup(&self) -> bool {
        true
    }
}
