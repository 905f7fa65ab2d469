//! How well a list is known.

use chrono::Datelike;
use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use crate::bingo::Word;
use crate::session::progress::Progress;
use crate::store::output;
use crate::study::{Stage, Track, export};
use crate::text;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::chart::{self, Bar};
use crate::tui::widgets::layout::{Fill, Length, Percentage, after, columns, inset, rows};
use crate::tui::widgets::screen::{Flow, Keys, Screen};

pub(super) struct ProgressScreen {
    name: String,
    progress: Progress,
}

#[derive(Clone, Copy)]
pub(super) struct Export;

impl ProgressScreen {
    pub fn new(name: String, words: Vec<Word>, track: Track, env: &Env) -> Self {
        Self { name, progress: Progress::of(words, track, &env.context) }
    }

    fn draw_stages(&self, canvas: &mut Canvas, area: Rect) {
        let stages = [
            (Stage::New, text::stage_new()),
            (Stage::Learning, text::stage_learning()),
            (Stage::Known, text::stage_known()),
            (Stage::Due, text::stage_due()),
        ];
        for ((stage, label), place) in stages.into_iter().zip(columns(area, [Fill(1); 4])) {
            let tile = canvas.frame(place, &label, canvas.theme.dim());
            canvas.text_centred(
                tile,
                &self.progress.report.count(stage).to_string(),
                canvas.theme.plain().bold(),
            );
        }
    }

    fn draw_days(&self, canvas: &mut Canvas, area: Rect) {
        let inner =
            inset(canvas.frame(area, &text::answers_by_day(self.progress.streak), canvas.theme.dim()));
        let bars = self.progress.days.iter().map(|&(day, answers)| Bar {
            value: answers as u64,
            figure: answers.to_string(),
            label: day.date().day().to_string(),
        });
        chart::draw(canvas, inner, &bars.collect::<Vec<_>>());
    }

    fn draw_hardest(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let inner = inset(canvas.frame(area, &text::hardest_words(), theme.dim()));
        let hardest = self.progress.report.hardest();
        if hardest.is_empty() {
            canvas.paragraph(inner, &text::no_misses_yet(), theme.dim());
        }
        for ((word, card), place) in hardest.into_iter().zip(inner.rows()) {
            let [term, meaning, misses] = columns(place, [Percentage(33), Percentage(40), Fill(1)]);
            canvas.text(term, word.term(), theme.plain().bold());
            canvas.text(after(meaning, 1), word.meaning(), theme.plain());
            canvas.text_right(misses, &text::missed_of(card.misses, card.answers), theme.dim());
        }
    }
}

impl Keys for ProgressScreen {
    type Action = Export;

    fn commands(&self) -> Vec<Command<Export>> {
        let export = Command::new(&[KeyCode::F(2), KeyCode::Char('e')], Export, text::key_export());
        vec![export, Command::close(text::key_back()), Command::quit()]
    }

    fn act(&mut self, _: Export, env: &mut Env) -> Flow {
        let csv = export::csv(&self.progress.report);
        env.notify(text::export(&output::export(&env.folder, "progress", "csv", csv.as_bytes())));
        Flow::Stay
    }
}

impl Screen for ProgressScreen {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let area = canvas.header(area, &text::progress(), &self.name);
        let [stages, days, hardest] = rows(area, [Length(3), Fill(1), Fill(1)]);
        self.draw_stages(canvas, stages);
        self.draw_days(canvas, days);
        self.draw_hardest(canvas, hardest);
    }

    fn about(&self) -> String {
        text::about_progress_screen()
    }

    fn min_size(&self) -> Size {
        Size::new(48, 15)
    }
}
