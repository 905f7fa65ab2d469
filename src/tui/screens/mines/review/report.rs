//! Draws where the time of a game went.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::minesweeper::replay::Replay;
use crate::minesweeper::review::Review;
use crate::text::{self, Row};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::chart::{self, Bar};
use crate::tui::widgets::layout::{Fill, Length, below, centred, columns, inset, rows};
use crate::tui::widgets::wrap::width;

const MOST_WIDTH: u16 = 100;
const MOST_HEIGHT: u16 = 30;
const TABLE_HEIGHT: u16 = 7;
/// With less, the tables are told in sentences.
const LEAST_WIDTH: u16 = 72;
/// A shorter part would hold too few clicks to say anything.
const SHORTEST_PART_MILLIS: u64 = 1000;

pub(super) fn draw(replay: &Replay, review: &Review, canvas: &mut Canvas, area: Rect) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let area = centred(area, MOST_WIDTH, MOST_HEIGHT);
    let text = inset(area);
    let rest = canvas.paragraph(text, &lang.review_summary(review), theme.plain().bold());
    let rest = canvas.paragraph(rest, &lang.results(review.work, replay.millis), theme.plain());
    let [figures, practice] = rows(below(area, rest.y - area.y), [Fill(1), Length(2)]);
    canvas.paragraph(inset(practice), &lang.practice(review.practice), theme.accent().bold());
    let tables = lang.time_tables(review);
    if figures.width < LEAST_WIDTH || figures.height < TABLE_HEIGHT {
        canvas.paragraph(inset(figures), &text::in_sentences(&tables), theme.plain());
        return;
    }
    let [pace, bottom] = rows(figures, [Fill(1), Length(TABLE_HEIGHT)]);
    draw_pace(replay, review, canvas, pace);
    for ((title, table), place) in tables.iter().zip(columns(bottom, [Fill(24), Fill(30), Fill(26)])) {
        draw_table(canvas, place, title, table);
    }
}

fn draw_pace(replay: &Replay, review: &Review, canvas: &mut Canvas, area: Rect) {
    let parts =
        chart::capacity(area.width.saturating_sub(4)).min((replay.millis / SHORTEST_PART_MILLIS) as usize);
    if parts < 2 || area.height < 4 {
        return;
    }
    let length = Duration::from_millis(replay.millis) / parts as u32;
    let bar = |(speed, part): (f64, u32)| Bar {
        value: (speed * 1000.0) as u64,
        figure: text::speed(Some(speed)).chars().take(4).collect(),
        label: format!("{:.0}", (length * part).as_secs_f64()),
    };
    let title = canvas.lang.pace_title(canvas.lang.seconds(length));
    let room = inset(canvas.frame(area, &title, canvas.theme.dim()));
    chart::draw(canvas, room, &review.pace(replay, parts).into_iter().zip(1..).map(bar).collect::<Vec<_>>());
}

fn draw_table(canvas: &mut Canvas, area: Rect, title: &str, table: &[Row]) {
    let room = inset(canvas.frame(area, title, canvas.theme.dim()));
    if table.is_empty() {
        canvas.paragraph(room, &canvas.lang.no_costs(), canvas.theme.dim());
    }
    for ((name, figure), place) in table.iter().zip(room.rows()) {
        let [left, right] = columns(place, [Fill(1), Length(width(figure) + 1)]);
        canvas.text(left, name, canvas.theme.plain());
        canvas.text_right(right, figure, canvas.theme.plain().bold());
    }
}
