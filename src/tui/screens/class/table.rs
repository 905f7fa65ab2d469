//! The two pages of a class's report: pupils by words, and the hardest words.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::grid::Offset;
use crate::session::class::{PupilRow, Report};
use crate::text::sign_of;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::cursor::Cursor;
use crate::tui::widgets::layout::{Fill, Length, after, columns, inset, rows};
use crate::tui::widgets::wrap::{pad, shorten};

/// Of the name and the five figures after it.
const WIDTHS: [u16; 6] = [13, 10, 5, 6, 6, 8];
const SIGN_WIDTH: u16 = 2;

pub(super) struct Table {
    pub report: Report,
    pub shows_words: bool,
    pupil: Cursor,
    /// The column on the first page, and the row on the second.
    word: Cursor,
}

impl Table {
    pub fn of(report: Report) -> Self {
        Self { report, shows_words: false, pupil: Cursor::default(), word: Cursor::default() }
    }

    /// The selected one, on their page.
    pub fn pupil(&self) -> Option<&PupilRow> {
        if self.shows_words { None } else { self.report.pupils.get(self.pupil.place) }
    }

    pub fn cursor_mut(&mut self) -> &mut Cursor {
        if self.shows_words { &mut self.word } else { &mut self.pupil }
    }

    pub fn step(&mut self, step: Offset) {
        let (pupils, words) = if self.shows_words { (0, step.rows) } else { (step.rows, step.columns) };
        self.pupil.step(pupils, self.report.pupils.len());
        self.word.step(words, self.report.words.len());
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (lang, report) = (canvas.lang, &self.report);
        let page = if self.shows_words { lang.hardest_words() } else { lang.class_report() };
        let title = format!("{page}: {}", lang.class_name(&report.class));
        let area = inset(canvas.header(area, &title, &lang.pupil_count(report.pupils.len())));
        let [homework, body] = rows(area, [Length(2), Fill(1)]);
        canvas.paragraph(homework, &lang.assignment_line(report), canvas.theme.dim());
        if report.pupils.is_empty() {
            canvas.paragraph(body, &lang.no_pupils_yet(), canvas.theme.plain());
        } else if self.shows_words {
            self.draw_words(canvas, body);
        } else {
            self.draw_pupils(canvas, body);
        }
    }

    fn draw_pupils(&self, canvas: &mut Canvas, area: Rect) {
        let (lang, theme, report) = (canvas.lang, canvas.theme, &self.report);
        let [head, list, details, legend] = rows(area, [Length(1), Fill(1), Length(1), Length(1)]);
        let room = draw_cells(canvas, after(head, 2), lang.pupil_headings(), theme.accent());
        let word = report.words.get(self.word.place);
        if let Some(word) = word {
            let place = format!("‹ {}/{} › {}", self.word.place + 1, report.words.len(), word.entry.term);
            canvas.text(room, &place, theme.accent());
        }
        for (index, place) in self.pupil.rows(list, report.pupils.len()) {
            let (pupil, (room, style)) =
                (&report.pupils[index], self.pupil.mark(canvas, place, index, false));
            let style = if index == self.pupil.place { style.bold() } else { style };
            let room = draw_cells(canvas, room, lang.pupil_cells(pupil, report), style);
            self.draw_signs(pupil, canvas, room, style);
        }
        if let Some((pupil, word)) = self.pupil().zip(word) {
            let count = pupil.counts[self.word.place];
            let line = lang.answers_and_misses(&pupil.name, &word.entry.term, count.answers, count.misses);
            canvas.text(details, &line, theme.plain().bold());
        }
        canvas.text(legend, &lang.report_signs(), theme.dim());
    }

    /// As many as fit, with the selected one among them.
    fn draw_signs(&self, pupil: &PupilRow, canvas: &mut Canvas, mut room: Rect, style: Style) {
        let shown = usize::from(room.width / SIGN_WIDTH).max(1);
        for (column, &count) in
            pupil.counts.iter().enumerate().skip(self.word.place / shown * shown).take(shown)
        {
            let style = if column == self.word.place { style.reversed() } else { style };
            room = after(canvas.text(room, sign_of(count), style), SIGN_WIDTH - 1);
        }
    }

    fn draw_words(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        for (index, place) in self.word.rows(area, self.report.words.len()) {
            let (word, (room, style)) =
                (&self.report.words[index], self.word.mark(canvas, place, index, true));
            let [entry, _, missed, typed] = columns(room, [Fill(2), Length(1), Length(20), Fill(3)]);
            canvas.text(entry, &format!("{} = {}", word.entry.term, word.entry.meaning), style);
            canvas.text(missed, &lang.missed_by(word.missed_by, word.tried_by), style);
            canvas.text(typed, &lang.wrong_answers(word), style);
        }
    }
}

/// Gives the rest of the row.
fn draw_cells(canvas: &mut Canvas, area: Rect, cells: [String; 6], style: Style) -> Rect {
    let cells = cells.iter().zip(WIDTHS).map(|(cell, width)| pad(&shorten(cell, width - 1), width));
    canvas.text(area, &cells.collect::<String>(), style)
}
