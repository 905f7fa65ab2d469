//! How well a list is known.

use chrono::Datelike;
use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use crate::grid::Offset;
use crate::language::Language;
use crate::session::progress::{Progress, UnitProgress};
use crate::study::Stage;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::chart::{self, Bar};
use crate::tui::widgets::cursor::Cursor;
use crate::tui::widgets::layout::{Fill, Length, Percentage, after, columns, inset, rows};
use crate::tui::widgets::screen::{Flow, Keys, Screen};

pub(super) struct ProgressScreen {
    /// The first is shown.
    lists: Vec<Progress>,
    unit: Cursor,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Export,
    Scroll(Offset),
    NextList,
}

impl ProgressScreen {
    /// `lists` must not be empty.
    pub fn new(lists: Vec<Progress>) -> Self {
        Self { lists, unit: Cursor::default() }
    }

    fn progress(&self) -> &Progress {
        &self.lists[0]
    }

    fn draw_units(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let units = &self.progress().units;
        let inner = canvas.frame(area, &lang.units(), canvas.theme.dim());
        for (index, place) in self.unit.rows(inner, units.len()) {
            let UnitProgress { unit, words, seen, known, .. } = &units[index];
            let (room, style) = self.unit.mark(canvas, place, index, false);
            let [name, bar, count] = columns(room, [Fill(1), Length(11), Length(8)]);
            canvas.text(name, &lang.unit(unit), style);
            canvas.meter(after(bar, 1), *known, *seen, *words, style);
            canvas.text_right(inset(count), &format!("{seen}/{words}"), style);
        }
    }

    fn draw_stages(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let stages = [
            (Stage::New, lang.stage_new()),
            (Stage::Learning, lang.stage_learning()),
            (Stage::Known, lang.stage_known()),
            (Stage::Due, lang.stage_due()),
        ];
        for ((stage, label), place) in stages.into_iter().zip(columns(area, [Fill(1); 4])) {
            let tile = canvas.frame(place, &label, canvas.theme.dim());
            canvas.text_centred(
                tile,
                &self.progress().report.count(stage).to_string(),
                canvas.theme.plain().bold(),
            );
        }
    }

    fn draw_days(&self, canvas: &mut Canvas, area: Rect) {
        let inner = inset(canvas.frame(
            area,
            &canvas.lang.answers_by_day(self.progress().streak),
            canvas.theme.dim(),
        ));
        let bars = self.progress().days.iter().map(|&(day, answers)| Bar {
            value: answers as u64,
            figure: answers.to_string(),
            label: day.date().day().to_string(),
        });
        chart::draw(canvas, inner, &bars.collect::<Vec<_>>());
    }

    fn draw_hardest(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let inner = inset(canvas.frame(area, &lang.hardest_words(), theme.dim()));
        let hardest = self.progress().report.hardest();
        if hardest.is_empty() {
            canvas.paragraph(inner, &lang.no_misses_yet(), theme.dim());
        }
        for ((word, card), place) in hardest.into_iter().zip(inner.rows()) {
            let [term, meaning, misses] = columns(place, [Percentage(33), Percentage(40), Fill(1)]);
            canvas.text(term, word.term(), theme.plain().bold());
            canvas.text(after(meaning, 1), word.meaning(), theme.plain());
            canvas.text_right(misses, &lang.missed_of(card.misses, card.answers), theme.dim());
        }
    }
}

impl Keys for ProgressScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let mut commands =
            vec![Command::new(&[KeyCode::F(2), KeyCode::Char('e')], Action::Export, lang.key_export())];
        if self.lists.len() > 1 {
            commands.push(Command::new(&[KeyCode::Tab], Action::NextList, lang.key_next_list()));
        }
        commands.extend([
            Command::arrows(Action::Scroll, lang.key_scroll(), lang),
            Command::close(lang.key_back()),
            Command::quit(lang),
        ]);
        commands
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        match action {
            Action::Export => {
                let csv = self.progress().csv();
                env.export("progress", "csv", csv.as_bytes());
            }
            Action::Scroll(step) => self.unit.step(step.rows, self.lists[0].units.len()),
            Action::NextList => {
                self.lists.rotate_left(1);
                self.unit.place = 0;
            }
        }
        Flow::Stay
    }
}

impl Screen for ProgressScreen {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let Progress { source, readiness, .. } = self.progress();
        let area = canvas.header(area, &lang.progress(), &lang.source(source));
        let [stages, test, middle, hardest] =
            rows(area, [Length(3), Length(readiness.is_some().into()), Fill(1), Fill(1)]);
        let [units, days] = columns(middle, [Percentage(45), Fill(1)]);
        self.draw_stages(canvas, stages);
        if let Some((day, share)) = readiness {
            canvas.text_centred(test, &lang.readiness(day, (share * 100.0).round()), canvas.theme.accent());
        }
        self.draw_units(canvas, units);
        self.draw_days(canvas, days);
        self.draw_hardest(canvas, hardest);
    }

    fn about(&self, lang: Language) -> String {
        lang.about_progress_screen()
    }

    fn min_size(&self) -> Size {
        Size::new(48, 15)
    }
}
