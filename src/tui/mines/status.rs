//! The lines under the board.

use ratatui::style::Style;

use super::MinesScreen;
use super::advisor::Advice;
use super::times::seconds;
use crate::minesweeper::Status;
use crate::minesweeper::solver::proof::{Argument, Proof};
use crate::text::{self, percent};
use crate::tui::theme::Theme;

pub(super) fn lines(screen: &MinesScreen, theme: Theme) -> Vec<(String, Style)> {
    let plain = |line: String| (line, theme.plain());
    if let Some(problem) = &screen.problem {
        return vec![(problem.clone(), theme.alert())];
    }
    match screen.game().status() {
        _ if screen.is_paused => Vec::new(),
        _ if screen.laying.is_some() => vec![plain(text::laying_mines())],
        Status::Ready if screen.game().field().is_some() => vec![(text::begin_given(), theme.dim())],
        Status::Ready => vec![(text::begin_mines(), theme.dim())],
        Status::Playing => playing(screen).into_iter().map(plain).collect(),
        Status::Won => vec![
            (format!("  {}  ", headline(screen)), theme.alert().bold()),
            plain(results(screen)),
            plain(standing(screen)),
        ],
        Status::Lost => {
            let verdict = screen.advice().map_or_else(text::thinking, |advice| verdict(screen, advice));
            vec![
                (
                    format!(" {}   {} ", text::boom(seconds(screen.session.elapsed())), results(screen)),
                    theme.danger(),
                ),
                plain(verdict),
            ]
        }
    }
}

fn playing(screen: &MinesScreen) -> Vec<String> {
    let Some(advice) = screen.advice() else {
        let is_asked = screen.hint.is_some() || screen.shows_chances || screen.watch.is_some();
        return is_asked.then(text::thinking).into_iter().collect();
    };
    let is_guessing = advice.analysis.safe().is_empty();
    let best_risk = advice.analysis.best().map_or_else(String::new, |best| percent(advice.risk(best)));
    let chance = advice
        .analysis
        .probability(screen.cursor)
        .map_or_else(text::chances_legend, |chance| text::chance_here(percent(chance)));
    let lines = [
        screen.hint.map(|_| hint(screen, advice, &best_risk)),
        screen
            .watch
            .as_ref()
            .map(|_| if is_guessing { text::watch_guessing(&best_risk) } else { text::watch_certain() }),
        screen.shows_chances.then_some(chance),
        (!advice.analysis.is_exact()).then(text::only_estimates),
    ];
    lines.into_iter().flatten().collect()
}

fn hint(screen: &MinesScreen, advice: &Advice, best_risk: &str) -> String {
    let game = screen.game();
    let is_doubtful = |&cell: &_| game.is_flagged(cell) && advice.risk(cell) < 1.0;
    match &advice.proof {
        Some(proof) if game.is_flagged(proof.square) => text::hint_wrong_flag(reason(proof)),
        Some(proof) => text::hint_safe(reason(proof)),
        None => match game.config().grid.cells().find(is_doubtful) {
            Some(flag) => format!(
                "{} {}",
                text::hint_guess(best_risk),
                text::hint_doubtful_flag(flag.row, flag.column, percent(advice.risk(flag)))
            ),
            None => text::hint_guess(best_risk),
        },
    }
}

fn reason(proof: &Proof) -> String {
    match proof.argument {
        Argument::Satisfied(0) => text::reason_zero(),
        Argument::Satisfied(number) => text::reason_satisfied(number),
        Argument::Overlap(far, near) => text::reason_overlap(far, near),
        Argument::Together => text::reason_together(proof.numbers.len()),
        Argument::MineCount => text::reason_mine_count(),
    }
}

/// Whether a loss was bad luck or a mistake.
fn verdict(screen: &MinesScreen, advice: &Advice) -> String {
    let exploded = screen.game().exploded();
    let risk = percent(exploded.map_or(0.0, |mine| advice.risk(mine)));
    match (&advice.proof, advice.analysis.best()) {
        (Some(proof), _) => text::loss_avoidable(reason(proof)),
        (None, _) if !advice.analysis.is_exact() => text::loss_unknown(risk),
        (None, Some(best)) if Some(best) != exploded => {
            text::loss_forced_other(risk, percent(advice.risk(best)))
        }
        (None, _) => text::loss_forced(risk),
    }
}

fn headline(screen: &MinesScreen) -> String {
    let (session, time) = (&screen.session, seconds(screen.session.elapsed()));
    let best = session.standing.as_ref().and_then(|standing| Some(standing.best().first()?.millis));
    match best {
        Some(best) if session.is_ranked() && u128::from(best) == session.elapsed().as_millis() => {
            text::won_best(time)
        }
        _ => text::won(time),
    }
}

fn results(screen: &MinesScreen) -> String {
    let ([cleared, whole], time) = (screen.three_bv, screen.session.elapsed().as_secs_f64());
    let speed = if time >= 0.01 { format!("{:.2}", cleared as f64 / time) } else { "-".into() };
    let efficiency = format!("{:.0}%", 100.0 * cleared as f64 / screen.session.clicks().max(1) as f64);
    text::results(
        if cleared == whole { whole.to_string() } else { format!("{cleared}/{whole}") },
        speed,
        efficiency,
    )
}

fn standing(screen: &MinesScreen) -> String {
    let standing = screen.session.standing.as_ref().filter(|_| screen.session.is_ranked());
    standing.map_or_else(text::unranked, |standing| {
        text::standing(standing.wins.len(), standing.played, standing.streak)
    })
}
