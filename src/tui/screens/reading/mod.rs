//! The preview of how a file is read, where each guess can be changed.

mod language;

use crossterm::event::KeyCode::{self, Char, F};
use ratatui::layout::{Layout, Rect, Size};

use crate::grid::{Offset, cycle};
use crate::import::{List, Options, Role, Separator};
use crate::language::Language;
use crate::session::Source;
use crate::session::shelf::{self, LanguageChoice, ListError, OpenList};
use crate::text;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::{Fill, Length, below, inset, row, rows};
use crate::tui::widgets::screen::{Flow, Keys, Screen};

const NARROWEST_COLUMN: u16 = 14;
const ROLES: [Role; 9] = [
    Role::Unused,
    Role::Unit,
    Role::Reading,
    Role::Example,
    Role::Translation,
    Role::Synonyms,
    Role::More,
    Role::Meaning,
    Role::Term,
];

pub(super) struct ReadingScreen {
    source: Source,
    options: Options,
    /// The last reading that gave words.
    list: List,
    problem: Option<ListError>,
    column: usize,
    scroll: usize,
    chosen: language::Chosen,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Move(Offset),
    Keep,
    NextRole,
    Give(Role),
    Separator,
    Header,
    Sheet,
    Language,
    Reset,
}

impl ReadingScreen {
    pub fn new(source: Source, env: &Env) -> Self {
        let options = shelf::current_options(&source, &env.learner);
        let (list, chosen) = (List::default(), language::Chosen::default());
        let mut screen = Self { source, options, list, problem: None, column: 0, scroll: 0, chosen };
        screen.read();
        screen
    }

    fn read(&mut self) {
        self.problem = None;
        match self.source.read(&self.options) {
            Ok(list) => self.list = list,
            Err(error) => self.problem = Some(error),
        }
        self.column = self.column.min(self.list.account.roles.len().saturating_sub(1));
    }

    fn role(&self, column: usize) -> Role {
        let guessed = self.list.account.roles.get(column).copied();
        self.options.roles.get(&column).copied().or(guessed).unwrap_or(Role::Unused)
    }

    fn give(&mut self, role: Role) {
        if !matches!(role, Role::Unused | Role::More) {
            self.options.roles.retain(|_, given| *given != role);
        }
        self.options.roles.insert(self.column, role);
    }

    /// Other cells come of it, so the roles are guessed afresh.
    fn next_separator(&mut self) {
        let account = &self.list.account;
        let mut choices = account.separators.clone();
        let marks = ["\t", ",", ";", " "].map(|mark| Separator::Mark(mark.into()));
        let usual = marks.into_iter().chain([Separator::Script]);
        choices.extend(usual.filter(|separator| !account.separators.contains(separator)));
        choices.sort_by_key(|separator| format!("{separator:?}"));
        let current = self.options.separator.as_ref().or(account.separator.as_ref());
        self.options.separator = current.map(|current| cycle(&choices, current, 1));
        self.options.roles.clear();
    }

    fn next_sheet(&mut self) {
        let account = &self.list.account;
        let choices: Vec<String> = account.sheets.iter().cloned().chain(["all".to_owned()]).collect();
        let current = self.options.sheet.as_ref().or(account.sheet.as_ref());
        let sheet = current.map(|current| cycle(&choices, current, 1));
        self.options = Options { sheet, learning: self.options.learning.take(), ..Options::default() };
    }

    fn ask_language(&self, choices: [LanguageChoice; 2], lang: Language) -> Flow {
        Flow::open(language::ask(choices, self.chosen.clone(), lang))
    }

    /// The language is asked for first, if the list leaves it open.
    fn keep(&mut self, env: &mut Env) -> Flow {
        if self.problem.is_none()
            && let Some(choices) = LanguageChoice::to_offer(&self.list, &self.options, env.lang())
        {
            return self.ask_language(choices, env.lang());
        }
        let mut list = match OpenList::open(&self.source, &self.options, &env.learner) {
            Ok(list) if self.problem.is_none() => list,
            _ => return Flow::Stay,
        };
        let is_new = !list.is_shelved;
        list.keep_options(self.options.clone(), &env.learner);
        if is_new {
            env.notify(env.lang().offer_known_words());
        }
        env.choose_list(self.source.absolute());
        Flow::Close
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let account = &self.list.account;
        let shown = account.roles.len().min((area.width / NARROWEST_COLUMN).into());
        let first = (self.column + 1).saturating_sub(shown);
        let places = Layout::horizontal(vec![Fill(1); shown]).spacing(1).split(area);
        for (column, &place) in (first..).zip(places.iter()) {
            let role = self.role(column);
            let (pointer, head) =
                if column == self.column { ("▸", theme.banner()) } else { ("", theme.accent()) };
            canvas.fill(row(place, 0), head);
            canvas.text(place, &format!("{pointer}{} {}", column + 1, canvas.lang.role(role)), head);
            canvas.text(
                row(place, 1),
                account.names.get(column).map_or("", String::as_str),
                theme.dim().underlined(),
            );
            canvas.target(place, Target::Row(column));
            let style = if role == Role::Unused { theme.dim() } else { theme.plain() };
            for (cells, line) in account.preview.iter().skip(self.scroll).zip(below(place, 2).rows()) {
                canvas.text(line, cells.get(column).map_or("", String::as_str), style);
            }
        }
        if first + shown < account.roles.len() {
            canvas.text_right(area, "▸", theme.accent());
        }
    }

    fn draw_result(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let words = &self.list.words;
        let count = lang.and_skipped(lang.word_count(words.rows.len()), self.list.skipped.len());
        let inner = inset(canvas.frame(area, &count, theme.dim()));
        let doubts: Vec<String> = self.list.doubts.iter().map(|doubt| lang.doubt(doubt)).collect();
        let problem = self.problem.as_ref().map(|error| lang.import_error(&error.cause));
        let warning = problem.or((!doubts.is_empty()).then(|| doubts.join(" ")));
        let rest = warning.map_or(inner, |warning| canvas.paragraph(inner, &warning, theme.alert()));
        for (entry, place) in words.rows.iter().skip(self.scroll).zip(rest.rows()) {
            let rest = canvas.text(place, &entry.term, theme.plain().bold());
            let rest = canvas.text(rest, &format!(" = {}", entry.meaning), theme.plain());
            canvas.text(rest, &text::extras(entry), theme.dim());
        }
    }
}

impl Keys for ReadingScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let account = &self.list.account;
        let mut commands = vec![
            Command::new(&[KeyCode::Enter], Action::Keep, lang.key_keep()),
            Command::arrows(Action::Move, lang.key_column(), lang),
            Command::new(&[Char('t')], Action::Give(Role::Term), lang.role_term()),
            Command::new(&[Char('m')], Action::Give(Role::Meaning), lang.role_meaning()),
            Command::new(&[Char(' ')], Action::NextRole, lang.key_role()),
            Command::new(&[Char('h'), F(3)], Action::Header, lang.key_header()),
        ];
        if account.separator.is_some() {
            commands.push(Command::new(&[Char('s'), F(2)], Action::Separator, lang.key_separator()));
        }
        if account.sheets.len() > 1 {
            commands.push(Command::new(&[KeyCode::Tab], Action::Sheet, lang.key_sheet()));
        }
        commands.extend([
            Command::new(&[Char('l'), F(4)], Action::Language, lang.key_language()),
            Command::new(&[KeyCode::Backspace], Action::Reset, lang.key_reset()),
            Command::close(lang.key_back()),
        ]);
        commands
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        let account = &self.list.account;
        match action {
            Action::Move(Offset { rows, columns }) => {
                self.column =
                    self.column.saturating_add_signed(columns).min(account.roles.len().saturating_sub(1));
                self.scroll =
                    self.scroll.saturating_add_signed(rows).min(account.preview.len().saturating_sub(1));
                return Flow::Stay;
            }
            Action::Keep => return self.keep(env),
            Action::Language if self.list.words.rows.is_empty() => {}
            Action::Language => {
                return self.ask_language(LanguageChoice::both(&self.list, env.lang()), env.lang());
            }
            Action::NextRole => self.give(cycle(&ROLES, &self.role(self.column), 1)),
            Action::Give(role) => self.give(role),
            Action::Separator => self.next_separator(),
            Action::Header => {
                self.options.has_header = Some(!self.options.has_header.unwrap_or(account.has_header))
            }
            Action::Sheet => self.next_sheet(),
            Action::Reset => self.options = Options::default(),
        }
        self.read();
        Flow::Stay
    }
}

impl Screen for ReadingScreen {
    fn arrive(&mut self, env: &mut Env) {
        let Some((choice, language)) = self.chosen.take() else { return };
        let notice = env.lang().now_learning(env.lang().name_of(&language));
        match choice.options(language, &self.source, &self.options) {
            Ok(options) => self.options = options,
            Err(error) => return self.problem = Some(error),
        }
        self.read();
        env.notify(notice);
    }

    fn click(&mut self, target: Target, env: &mut Env) -> Flow {
        match target {
            Target::Row(column) if column == self.column => return self.act(Action::NextRole, env),
            Target::Row(column) => self.column = column,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let area = canvas.header(area, &lang.how_it_is_read(), &lang.source(&self.source));
        let [choices, table, result] = rows(area, [Length(1), Fill(3), Fill(2)]);
        let mut account = lang.account(&self.list.account);
        account.pop();
        canvas.text(inset(choices), &account.join(" · "), canvas.theme.plain());
        let inner = canvas.frame(table, &lang.columns(), canvas.theme.dim());
        self.draw_table(canvas, inset(inner));
        self.draw_result(canvas, result);
    }

    fn about(&self, lang: Language) -> String {
        lang.about_reading()
    }

    fn bar_rows(&self, _: Rect) -> u16 {
        2
    }

    fn min_size(&self) -> Size {
        Size::new(44, 16)
    }
}
