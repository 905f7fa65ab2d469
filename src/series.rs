//! Plays a series of seeded games on several threads.

use std::sync::atomic::{AtomicU64, Ordering};

/// Plays `games` games and counts each of `N` outcomes.
///
/// `new_player` makes one player a thread. A game's outcome depends on its seed alone, so the counts
/// are the same for any number of threads. `progress` is told of each `batch` as it ends.
pub(crate) fn tally<const N: usize, P: FnMut(u64) -> usize>(
    series: Series,
    batch: u64,
    new_player: impl Fn() -> P + Sync,
    progress: &(dyn Fn(u64) + Sync),
) -> [u64; N] {
    let next_batch = AtomicU64::new(0);
    let counts = [const { AtomicU64::new(0) }; N];
    let work = || {
        let mut play = new_player();
        let starts =
            std::iter::repeat_with(|| next_batch.fetch_add(1, Ordering::Relaxed).saturating_mul(batch));
        for start in starts.take_while(|&start| start < series.games) {
            let games = start..series.games.min(start.saturating_add(batch));
            let mut here = [0; N];
            for index in games.clone() {
                here[play(crate::seed::nth(series.seed, index))] += 1;
            }
            for (count, more) in counts.iter().zip(here) {
                count.fetch_add(more, Ordering::Relaxed);
            }
            progress(games.end - games.start);
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..series.threads {
            // A thread that cannot start only leaves more for the others.
            _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    counts.map(AtomicU64::into_inner)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Series {
    pub games: u64,
    pub seed: u64,
    pub threads: usize,
}

/// Wilson's 95% interval for the rate behind `hits` in `trials`.
pub(crate) fn interval(hits: u64, trials: u64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let (hits, trials) = (hits as f64, trials as f64);
    let centre = (hits + Z * Z / 2.0) / (trials + Z * Z);
    let half = Z / (trials + Z * Z) * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt();
    [(centre - half).clamp(0.0, hits / trials), (centre + half).clamp(hits / trials, 1.0)]
}

#[cfg(test)]
mod tests {
    #[test]
    fn interval_matches_the_textbook_case() {
        let [low, high] = super::interval(50, 100);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
        assert_eq!(super::interval(0, 10)[0], 0.0);
        assert_eq!(super::interval(10, 10)[1], 1.0);
    }
}
