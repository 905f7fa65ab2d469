//! The lines that go with a game's board.

use super::board::Lines;
use super::table::Table;
use crate::language::Language;
use crate::minesweeper::Status;
use crate::minesweeper::ghost::Race;
use crate::session::mines::{Summary, View};
use crate::text::{self, risk};
use crate::tui::shell::theme::Theme;

/// A seed gives the mines away, so it shows only once that no longer matters.
pub(super) fn title(view: View, lang: Language) -> String {
    let origin = match (view.daily(), view.seed()) {
        (Some(day), _) => Some(lang.daily_of(day)),
        (_, Some(seed)) => (view.is_over() || view.is_known()).then(|| lang.seed(seed)),
        _ if view.is_race() => Some(lang.race_title()),
        (_, None) => Some(lang.given_board()),
    };
    let parts = [view.daily().is_none().then(|| lang.minesweeper()), Some(lang.board(view.config())), origin];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub(super) fn lines(table: &Table, theme: Theme, lang: Language) -> Lines {
    let view = table.view();
    if let Some(problem) = table.problem {
        return vec![(lang.mines_error(problem), theme.alert())];
    }
    if table.is_paused {
        return Vec::new();
    }
    let mut lines = of_status(table, theme, lang);
    match (view.race(), view.status()) {
        (Some(Race { pointer: Some(start), .. }), Status::Ready) => {
            lines = vec![(lang.race_begin(start.row, start.column), theme.plain())];
        }
        (Some(race), Status::Playing | Status::Won) => {
            lines.insert(lines.len().min(1), (lang.race(race), theme.plain().bold()));
        }
        _ => {}
    }
    lines
}

fn of_status(table: &Table, theme: Theme, lang: Language) -> Lines {
    let view = table.view();
    match (view.status(), view.summary) {
        _ if table.is_laying() => vec![(lang.laying_mines(), theme.plain())],
        (Status::Ready, _) if view.is_laid() => vec![(lang.begin_given(), theme.dim())],
        (Status::Ready, _) => vec![(lang.begin_mines(), theme.dim())],
        (Status::Won, Some(summary)) => won(summary, theme, lang),
        (Status::Lost, Some(summary)) => lost(table, summary, theme, lang),
        _ => playing(table, lang).into_iter().map(|line| (line, theme.plain())).collect(),
    }
}

fn playing(table: &Table, lang: Language) -> Vec<String> {
    let mut lines = table.advisor.lines(table.cursor, lang);
    let view = table.view();
    let watched = if table.watch.is_some() { table.advisor.advice() } else { None };
    match watched {
        Some(advice) if advice.analysis.safe().is_empty() => {
            lines.push(lang.watch_guessing(risk(advice.best_risk())))
        }
        Some(_) => lines.push(lang.watch_certain()),
        None if view.daily().is_none() || view.clicks() > 0 => {}
        None => lines.push(if view.is_known() { lang.daily_again() } else { lang.daily_first() }),
    }
    lines
}

fn won(summary: &Summary, theme: Theme, lang: Language) -> Lines {
    let headline = lang.headline(summary);
    let standing =
        summary.standing.map(|standing| lang.standing(standing.won, standing.played, standing.streak));
    let standing = summary
        .daily
        .and_then(|daily| lang.daily_line(daily))
        .or(summary.unranked.map(|why| lang.unranked(why)))
        .or(standing)
        .unwrap_or_default();
    vec![
        (format!("  {headline}  "), theme.alert().bold()),
        (lang.results(summary.finish.work.unwrap_or_default(), summary.finish.millis), theme.plain()),
        (standing, theme.plain()),
    ]
}

fn lost(table: &Table, summary: &Summary, theme: Theme, lang: Language) -> Lines {
    let verdict = table.loss.as_ref().map_or_else(
        || lang.thinking(),
        |loss| {
            format!(
                "{} {}",
                lang.judgement(&loss.judged, &loss.finding, text::Naming::Marks),
                lang.ask_review()
            )
        },
    );
    let pace = summary.finish.projected_millis().map(|millis| lang.heading_for(millis.div_ceil(1000)));
    let headline = [Some(lang.headline(summary)), summary.finish.work.map(text::cleared), pace];
    vec![
        (format!(" {} ", headline.into_iter().flatten().collect::<Vec<_>>().join("   ")), theme.danger()),
        (verdict, theme.plain()),
    ]
}
