//! How well a list is known.

use std::rc::Rc;

use chrono::Datelike;
use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use super::Env;
use super::canvas::{Canvas, inset, row, split_left, split_top};
use super::chart::{self, Bar};
use super::keys::{Action, Command};
use super::screen::{Flow, Screen};
use super::wrap::pad;
use crate::bingo::Word;
use crate::calendar::{date_of, today};
use crate::recall::{Progress, export};
use crate::{store, text};

const CHART_DAYS: i32 = 30;

pub(super) struct ProgressScreen {
    name: String,
    words: Rc<[Word]>,
    progress: Progress,
    /// The words in each stage.
    counts: [usize; 4],
    days: Vec<Bar>,
    streak: usize,
    /// Term, meaning and misses.
    hardest: Vec<[String; 3]>,
}

impl ProgressScreen {
    pub fn new(name: String, words: Rc<[Word]>, swapped: bool, env: &Env) -> Self {
        let (progress, today) = (Progress::new(env.store.answers(), swapped), today());
        let mut counts = [0; 4];
        for word in words.iter() {
            counts[progress.stage(word, today) as usize] += 1;
        }
        let answers = progress.days(&words);
        let bar = |day: i32| {
            let count = answers.get(&day).copied().unwrap_or(0);
            Bar {
                value: count.into(),
                figure: if count > 0 { count.to_string() } else { String::new() },
                label: date_of(day).day().to_string(),
            }
        };
        // Today does not break a streak until it is over.
        let streak = (0..today).rev().take_while(|day| answers.contains_key(day)).count()
            + usize::from(answers.contains_key(&today));
        let hardest = progress.hardest(&words).into_iter().take(100);
        let hardest = hardest
            .map(|(word, card)| {
                [word.term().into(), word.meaning().into(), text::missed_of(card.misses, card.answers)]
            })
            .collect();
        Self {
            name,
            counts,
            days: (today - CHART_DAYS + 1..=today).map(bar).collect(),
            streak,
            hardest,
            words,
            progress,
        }
    }

    fn draw_hardest(&self, canvas: &mut Canvas, area: Rect) {
        let area = inset(canvas.frame(area, &text::hardest_words(), canvas.theme.dim()));
        if self.hardest.is_empty() {
            canvas.paragraph(area, &text::no_misses_yet(), canvas.theme.dim());
        }
        for ([term, meaning, misses], place) in self.hardest.iter().zip(area.rows()) {
            let rest = canvas.text(place, &pad(term, place.width / 3), canvas.theme.plain().bold());
            let rest =
                canvas.text(rest, &pad(&format!(" {meaning}"), place.width * 2 / 5), canvas.theme.plain());
            canvas.text_right(rest, misses, canvas.theme.dim());
        }
    }
}

impl Screen for ProgressScreen {
    fn commands(&self) -> Vec<Command> {
        let export = Command::new(&[KeyCode::F(2), KeyCode::Char('e')], Action::Export, text::key_export());
        vec![export, Command::back(text::key_back()), Command::quit()]
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        match action {
            Action::Export => env.notify(store::export(
                &env.folder,
                "progress",
                "csv",
                export::csv(&self.words, &self.progress, today()).as_bytes(),
            )),
            Action::Back => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let area = canvas.header(area, &text::progress(), &self.name);
        let (top, rest) = split_top(area, 3);
        let labels = [text::stage_new(), text::stage_learning(), text::stage_known(), text::stage_due()];
        for ((label, count), index) in labels.iter().zip(self.counts).zip(0..) {
            let tile = canvas.frame(
                split_left(split_left(top, index * (top.width / 4)).1, top.width / 4).0,
                label,
                canvas.theme.dim(),
            );
            canvas.text_centred(row(tile, 0), &count.to_string(), canvas.theme.plain().bold());
        }
        let (middle, bottom) = split_top(rest, rest.height / 2);
        let middle = inset(canvas.frame(middle, &text::answers_by_day(self.streak), canvas.theme.dim()));
        chart::draw(canvas, middle, &self.days, 5);
        self.draw_hardest(canvas, bottom);
    }

    fn about(&self) -> String {
        text::about_progress_screen()
    }

    fn min_size(&self) -> Size {
        Size::new(48, 15)
    }
}
