//! The lines that go with a game's board.

use std::time::Duration;

use super::board::Lines;
use super::table::Table;
use crate::minesweeper::Status;
use crate::session::mines::{Summary, View};
use crate::text::{self, percent};
use crate::tui::shell::theme::Theme;

/// A seed gives the mines away, so it shows only once that no longer matters.
pub(super) fn title(view: View) -> String {
    let origin = match (view.daily(), view.seed()) {
        (Some(day), _) => Some(text::daily_of(day)),
        (_, Some(seed)) => (view.is_over() || view.is_known()).then(|| text::seed(seed)),
        (_, None) => Some(text::given_board()),
    };
    let parts = [
        Some(text::minesweeper()).filter(|_| view.daily().is_none()),
        Some(text::board(view.config())),
        origin,
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub(super) fn lines(table: &Table, theme: Theme) -> Lines {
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
    let mut lines = table.advisor.lines(table.cursor);
    let view = table.view();
    match table.advisor.advice().filter(|_| table.watch.is_some()) {
        Some(advice) if advice.analysis.safe().is_empty() => {
            lines.push(text::watch_guessing(percent(advice.best_risk())))
        }
        Some(_) => lines.push(text::watch_certain()),
        None if view.daily().is_none() || view.clicks() > 0 => {}
        None => lines.push(if view.is_known() { text::daily_again() } else { text::daily_first() }),
    }
    lines
}

fn time(summary: &Summary) -> String {
    text::game_time(Duration::from_millis(summary.finish.millis), summary.finish.was_paused)
}

fn won(summary: &Summary, theme: Theme) -> Lines {
    let headline = if summary.is_best { text::won_best(time(summary)) } else { text::won(time(summary)) };
    let standing = text::standing(summary.standing.won, summary.standing.played, summary.standing.streak);
    let standing =
        summary.daily.and_then(text::daily_line).or(summary.unranked.map(text::unranked)).unwrap_or(standing);
    vec![
        (format!("  {headline}  "), theme.alert().bold()),
        (text::results(&summary.finish), theme.plain()),
        (standing, theme.plain()),
    ]
}

fn lost(table: &Table, summary: &Summary, theme: Theme) -> Lines {
    let verdict = table.loss.as_ref().map_or_else(text::thinking, |loss| {
        format!("{} {}", text::judgement(&loss.judged, text::Naming::Marks), text::ask_review())
    });
    let pace = summary.finish.projected_millis().map(|millis| text::heading_for(millis.div_ceil(1000)));
    let headline = [Some(text::boom(time(summary))), Some(text::cleared(&summary.finish)), pace];
    vec![
        (format!(" {} ", headline.into_iter().flatten().collect::<Vec<_>>().join("   ")), theme.danger()),
        (verdict, theme.plain()),
    ]
}
