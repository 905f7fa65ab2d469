//! The lines under the board.

use ratatui::style::Style;

use super::table::Table;
use crate::minesweeper::Status;
use crate::session::mines::Summary;
use crate::text::{self, percent};
use crate::tui::shell::theme::Theme;

pub(super) fn lines(table: &Table, theme: Theme) -> Vec<(String, Style)> {
    let view = table.view();
    if let Some(problem) = table.problem {
        return vec![(text::mines_error(problem), theme.alert())];
    }
    match (view.status(), view.summary) {
        _ if table.is_paused => Vec::new(),
        _ if table.is_laying() => vec![(text::laying_mines(), theme.plain())],
        (Status::Ready, _) if view.is_laid() => vec![(text::begin_given(), theme.dim())],
        (Status::Ready, _) => vec![(text::begin_mines(), theme.dim())],
        (Status::Won, Some(summary)) => won(summary, theme),
        (Status::Lost, Some(summary)) => lost(table, summary, theme),
        _ => playing(table).into_iter().map(|line| (line, theme.plain())).collect(),
    }
}

fn playing(table: &Table) -> Vec<String> {
    let Some(advice) = table.advice() else {
        let is_asked = table.hint.is_some() || table.shows_chances || table.watch.is_some();
        return if is_asked { vec![text::thinking()] } else { Vec::new() };
    };
    let mut lines = Vec::new();
    if table.hint.is_some() {
        lines.push(text::hint(advice.hint()));
    }
    if table.watch.is_some() {
        let is_guessing = advice.analysis.safe().is_empty();
        lines.push(if is_guessing {
            text::watch_guessing(percent(advice.best_risk()))
        } else {
            text::watch_certain()
        });
    }
    if table.shows_chances {
        let chance = advice.analysis.probability(table.cursor);
        lines.push(chance.map_or_else(text::chances_legend, |chance| text::chance_here(percent(chance))));
    }
    if !advice.analysis.is_exact() {
        lines.push(text::only_estimates());
    }
    lines
}

fn won(summary: &Summary, theme: Theme) -> Vec<(String, Style)> {
    let time = text::seconds(summary.time);
    let headline = if summary.is_best { text::won_best(time) } else { text::won(time) };
    let standing = match summary.standing {
        Some(standing) => text::standing(standing.won, standing.played, standing.streak),
        None => text::unranked(),
    };
    vec![
        (format!("  {headline}  "), theme.alert().bold()),
        (text::summary(summary), theme.plain()),
        (standing, theme.plain()),
    ]
}

fn lost(table: &Table, summary: &Summary, theme: Theme) -> Vec<(String, Style)> {
    let verdict = match (table.advice(), table.view().exploded()) {
        (Some(advice), Some(mine)) => text::loss(advice.loss(mine)),
        _ => text::thinking(),
    };
    let headline = format!(" {}   {} ", text::boom(text::seconds(summary.time)), text::summary(summary));
    vec![(headline, theme.danger()), (verdict, theme.plain())]
}
