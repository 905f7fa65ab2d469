use bingosweeper::lab::value;
use bingosweeper::minesweeper::{Config, FirstClick, Preset};

/// The network was trained on other seeds.
const SEED: u64 = 1225;
const DUELS: u64 = 200_000;
const BANDS: usize = 10;

pub fn duel() {
    for preset in [Preset::Beginner, Preset::Intermediate, Preset::Expert] {
        for rule in [FirstClick::Safe, FirstClick::Opening] {
            let (lead, margin) = value::duel(Config::from(preset).with_first_click(rule), SEED, DUELS);
            println!("{preset:?}, {rule:?}: deep leads by {:.2} ± {:.2}", 100.0 * lead, 100.0 * margin);
        }
    }
}

pub fn calibration() {
    let custom = |width: usize, height: usize, mines: usize| Config::new(width, height, mines).unwrap();
    let boards = [
        (Preset::Expert.into(), 20_000),
        (Preset::Intermediate.into(), 40_000),
        (Preset::Beginner.into(), 40_000),
        (custom(24, 24, 135), 4000),
        (custom(50, 30, 270), 2000),
    ];
    for (config, games) in boards {
        println!("{}x{}/{}", config.width(), config.height(), config.mines());
        let estimates = value::calibration(config, SEED, games);
        for band in 0..BANDS {
            let is_within = |&&(estimate, _): &&(f64, bool)| (estimate * BANDS as f64) as usize == band;
            print_band(
                &format!("from {}%", 100 * band / BANDS),
                &estimates.iter().filter(is_within).copied().collect::<Vec<_>>(),
            );
        }
        print_band("all", &estimates);
    }
}

fn print_band(name: &str, estimates: &[(f64, bool)]) {
    if estimates.is_empty() {
        return;
    }
    let count = estimates.len() as f64;
    let estimated = 100.0 * estimates.iter().map(|&(estimate, _)| estimate).sum::<f64>() / count;
    let won = 100.0 * estimates.iter().filter(|&&(_, won)| won).count() as f64 / count;
    println!("  {name}: {count} positions, estimated {estimated:.1}, won {won:.1}");
}
