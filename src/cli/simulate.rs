//! `bingo arena` and `mines autoplay`: long runs of games, with a progress bar.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::args::ArenaArgs;
use super::failure::{self, usage};
use super::flags::Simulation;
use super::lines::{say, say_json};
use super::runtime::Runtime;
use crate::bingo::Pool;
use crate::bingo::arena::{self, Results};
use crate::language::Language;
use crate::minesweeper::solver::Effort;
use crate::minesweeper::{Config, autoplay};
use crate::series::{Series, interval};
use crate::text::percent;

/// A run that ends sooner shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(400);

impl Simulation {
    /// The result of `play`, and the games a second.
    fn run<T>(&self, runtime: &Runtime, play: impl FnOnce(Series, &(dyn Fn(u64) + Sync)) -> T) -> (T, f64) {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let series = Series {
            games: self.games,
            seed: runtime.shown_seed(),
            threads: self.threads.map_or_else(cores, |threads| threads as usize),
        };
        let style = ProgressStyle::with_template("[{wide_bar}] {pos}/{len} {eta}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::hidden().with_style(style.progress_chars("#>-"));
        bar.set_length(self.games);
        let (start, show) = (Instant::now(), std::sync::Once::new());
        let result = play(series, &|games| {
            if start.elapsed() > BAR_DELAY {
                show.call_once(|| bar.set_draw_target(indicatif::ProgressDrawTarget::stderr()));
            }
            bar.inc(games);
        });
        bar.finish_and_clear();
        (result, self.games as f64 / start.elapsed().as_secs_f64())
    }
}

pub(super) fn autoplay(
    config: Config,
    effort: Effort,
    simulation: &Simulation,
    runtime: &Runtime,
) -> Result<()> {
    let lang = runtime.lang();
    #[derive(Serialize)]
    struct Json {
        games: u64,
        wins: u64,
        win_rate: f64,
        ci95: [f64; 2],
    }
    if config.no_guess() {
        // A board that cannot be made would count as a loss in every game, after seconds each.
        crate::minesweeper::Field::generate(config, Some(autoplay::first_move(config, effort)), 0)
            .map_err(|error| failure::mines(error, lang))?;
    }
    let (wins, speed) =
        simulation.run(runtime, |series, progress| autoplay::wins(config, effort, series, progress));
    let games = simulation.games;
    let (win_rate, ci95) = (wins as f64 / games as f64, interval(wins, games));
    if simulation.json {
        return say_json(&Json { games, wins, win_rate, ci95 });
    }
    let [rate, low, high] = [win_rate, ci95[0], ci95[1]].map(|share| format!("{:.2}%", 100.0 * share));
    say(lang.autoplay_result(lang.board(config), wins, games, rate, low, high))?;
    Ok(say(lang.games_a_second(speed.round()))?)
}

pub(super) fn arena(args: &ArenaArgs, runtime: &Runtime) -> Result<()> {
    let lang = runtime.lang();
    #[derive(Serialize)]
    struct Json {
        games: u64,
        first_wins: u64,
        second_wins: u64,
        draws: u64,
    }
    if args.dealing.pool == Some(Pool::All) {
        return Err(usage(lang.arena_has_no_list()));
    }
    let rules = args.dealing.rules(args.lines, lang)?;
    let pool = rules.pool_size(usize::MAX).map_err(|error| failure::bingo(error, lang))?;
    let (results, speed) = args.simulation.run(runtime, |series, progress| {
        arena::run([args.first, args.second], rules, pool, series, progress)
    });
    let Results { first_wins, second_wins, draws } = results;
    if args.simulation.json {
        return say_json(&Json { games: args.simulation.games, first_wins, second_wins, draws });
    }
    say(lang.arena_heading(rules.size(), pool, rules.lines(), args.simulation.games))?;
    print_table(args, results, lang)?;
    Ok(say(lang.games_a_second(speed.round()))?)
}

fn print_table(args: &ArenaArgs, results: Results, lang: Language) -> Result<()> {
    let games = args.simulation.games;
    let row = |label: String, count: String, share: String, range: String| {
        let pad = |text: &str, width: usize| " ".repeat(width.saturating_sub(text.width()));
        say(format!("{label}{}{}{count}{}{share}  {range}", pad(&label, 26), pad(&count, 10), pad(&share, 8)))
    };
    row(String::new(), lang.arena_games(), lang.arena_share(), lang.arena_interval())?;
    let labels =
        [lang.arena_first(args.first.name()), lang.arena_second(args.second.name()), lang.arena_draws()];
    for (label, count) in labels.into_iter().zip([results.first_wins, results.second_wins, results.draws]) {
        let [low, high] = interval(count, games).map(percent);
        row(label, count.to_string(), percent(count as f64 / games as f64), format!("{low} - {high}"))?;
    }
    let (score, margin) = results.second_score();
    Ok(say(lang.arena_score(
        args.second.name(),
        format!("{:.2}", 100.0 * score),
        format!("{:.2}", 100.0 * margin),
    ))?)
}
