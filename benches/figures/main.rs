//! The speed and memory figures in the docs. `cargo bench -- NAME` runs one group.

mod bingo;
#[cfg(target_os = "linux")]
mod class;
mod coach;
mod deep;
#[cfg(target_os = "linux")]
#[path = "../../tests/it/http.rs"]
mod http;
mod lists;
mod logs;
mod schedule;
#[cfg(target_os = "linux")]
mod serve;
mod solver;
#[cfg(target_os = "linux")]
mod startup;
#[cfg(target_os = "linux")]
mod store;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const PROGRAM: &str = env!("CARGO_BIN_EXE_bingosweeper");

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let groups: &[(&str, fn())] = &[
        ("bingo", bingo::run),
        // Before the lists, whose test files would count towards its peak memory.
        ("solver", solver::run),
        ("lists", lists::run),
        ("answers", lists::answers),
        ("no-guess", solver::no_guess),
        #[cfg(target_os = "linux")]
        ("startup", startup::run),
        #[cfg(target_os = "linux")]
        ("keys", startup::keys),
        #[cfg(target_os = "linux")]
        ("store", store::run),
        #[cfg(target_os = "linux")]
        ("serve", serve::run),
        #[cfg(target_os = "linux")]
        ("class", class::run),
        ("duel", deep::duel),
        ("calibration", deep::calibration),
        ("proofs", coach::proofs),
        ("grades", coach::grades),
        ("potential", bingo::potential),
        ("quiz", bingo::quiz),
        ("retention", schedule::retention),
        ("promises", schedule::promises),
        ("logs", logs::run),
    ];
    for (name, run) in
        groups.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
    {
        println!("== {name}");
        run();
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// How long a command takes, or `None` if it is not installed or fails.
fn time_command(program: &str, arguments: &str) -> Option<Duration> {
    let (status, time) = timed(|| {
        Command::new(program).args(arguments.split(' ')).stdout(Stdio::null()).stderr(Stdio::null()).status()
    });
    status.ok()?.success().then_some(time)
}

fn games_a_second(command: &str, games: u32) -> f64 {
    f64::from(games)
        / time_command(PROGRAM, &format!("{command} --games {games} --threads 1 --seed 1"))
            .unwrap()
            .as_secs_f64()
}

/// The median, the 99th percentile and the longest.
fn spread(times: &mut [Duration]) -> String {
    times.sort();
    format!(
        "median {:.2?}, 99% {:.2?}, longest {:.2?}",
        times[times.len() / 2],
        times[times.len() * 99 / 100],
        times[times.len() - 1]
    )
}

/// A number from a file like Linux's `/proc/PID/status`.
fn status_field(path: impl AsRef<std::path::Path>, name: &str) -> Option<u64> {
    let status = std::fs::read_to_string(path).ok()?;
    status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
}

#[cfg(target_os = "linux")]
const IDLE: Duration = Duration::from_secs(5);

/// How often the threads of a process go back to sleep while it is left alone for [`IDLE`].
#[cfg(target_os = "linux")]
fn wake_ups(process: u32) -> u64 {
    let count = || -> u64 {
        let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
        threads
            .filter_map(|thread| status_field(thread.path().join("status"), "voluntary_ctxt_switches:"))
            .sum()
    };
    std::thread::sleep(Duration::from_millis(300));
    let before = count();
    std::thread::sleep(IDLE);
    count() - before
}

fn peak_megabytes(process: u32) -> Option<f64> {
    status_field(format!("/proc/{process}/status"), "VmHWM:").map(|kibibytes| kibibytes as f64 * 1024.0 / 1e6)
}

fn peak_memory(process: u32) -> String {
    peak_megabytes(process).map_or("memory unknown".into(), |peak| format!("{peak:.1} MB"))
}
