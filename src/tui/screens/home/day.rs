//! A popup for the size of a day of study.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::draw::draw_choice;
use crate::grid::Offset;
use crate::language::Language;
use crate::session::Learner;
use crate::session::study::DaySettings;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::cursor::Cursor;
use crate::tui::widgets::layout::{Fill, Length, after, below, rows};
use crate::tui::widgets::screen::{Flow, Keys, Screen};
use crate::tui::widgets::wrap::pad;

const ROWS: [Row; 3] = [Row::NewWords, Row::Minutes, Row::Retention];
const LABEL_WIDTH: u16 = 12;

#[derive(Clone, Copy)]
enum Row {
    NewWords,
    Minutes,
    Retention,
}

pub(super) struct DayPopup {
    settings: DaySettings,
    cursor: Cursor,
}

impl DayPopup {
    pub fn new(learner: &Learner) -> Self {
        Self { settings: DaySettings::of(learner), cursor: Cursor::default() }
    }

    fn adjust(&mut self, step: isize, learner: &Learner) {
        match ROWS[self.cursor.place] {
            Row::NewWords => self.settings.step_new_words(step, learner),
            Row::Minutes => self.settings.step_minutes(step, learner),
            Row::Retention => self.settings.step_retention(step, learner),
        }
    }

    /// Its label, its value and its explanation.
    fn words(&self, row: Row, lang: Language) -> [String; 3] {
        let DaySettings { new_words, minutes, retention } = self.settings;
        match row {
            Row::NewWords => [lang.new_words(), lang.words_a_day(new_words), lang.explain_new_words()],
            Row::Minutes => {
                let value = minutes.map_or_else(|| lang.no_time_limit(), |most| lang.minutes_at_most(most));
                [lang.time_limit(), value, lang.explain_time_limit()]
            }
            Row::Retention => [lang.how_sure(), format!("{}%", retention.percent()), lang.explain_how_sure()],
        }
    }
}

impl Keys for DayPopup {
    type Action = Offset;

    fn commands(&self, lang: Language) -> Vec<Command<Offset>> {
        vec![
            Command::arrows(|step| step, lang.key_choose(), lang),
            Command::close_with(&[KeyCode::Enter, KeyCode::Esc], lang.key_done()),
        ]
    }

    fn act(&mut self, step: Offset, env: &mut Env) -> Flow {
        self.cursor.step(step.rows, ROWS.len());
        if step.columns != 0 {
            self.adjust(step.columns, &env.learner);
        }
        Flow::Stay
    }
}

impl Screen for DayPopup {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let inner = canvas.popup(area, &lang.your_day(), 56.min(area.width.saturating_sub(4)), 8);
        let [list, foot] = rows(inner, [Length(ROWS.len() as u16), Fill(1)]);
        for (index, place) in self.cursor.rows(list, ROWS.len()) {
            let [label, value, _] = self.words(ROWS[index], lang);
            let (room, style) = self.cursor.mark(
                canvas,
                Rect { width: place.width.min(LABEL_WIDTH + 2), ..place },
                index,
                true,
            );
            canvas.text(room, &pad(&label, LABEL_WIDTH), style);
            draw_choice(canvas, after(place, LABEL_WIDTH + 3), index, &value);
        }
        let [.., explanation] = self.words(ROWS[self.cursor.place], lang);
        canvas.paragraph(below(foot, 1), &explanation, canvas.theme.plain());
    }

    fn click(&mut self, target: Target, env: &mut Env) -> Flow {
        match target {
            Target::Row(row) => self.cursor.place = row.min(ROWS.len() - 1),
            Target::Step { row, by } if row < ROWS.len() => {
                self.cursor.place = row;
                self.adjust(by, &env.learner);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn is_popup(&self) -> bool {
        true
    }
}
