//! What the schedule teaches simulated learners, and whether its promises hold.

use std::ops::Range;

use bingosweeper::lab::retention::{Model, Row, Schedule, catch_up, learned, readiness_errors};

/// Nothing was tuned on these.
const SEEDS: Range<u64> = 1000..1010;
const OURS: Schedule = Schedule::Ours { sieve: false, retention: None };

fn against_anki(row: Row, schedule: Schedule) -> String {
    let [ours, anki] = [schedule, Schedule::Anki].map(|schedule| learned(row, schedule, SEEDS));
    format!("{ours:.0} / {anki:.0} = {:.2}", ours / anki)
}

pub fn retention() {
    let row = Row { model: Model::MaiMemo, words: 3000, known: 0.0, views_a_day: 100, days: 90 };
    let half_known = Row { known: 0.5, ..row };
    println!("none known: {}", against_anki(row, OURS));
    println!("half known, by I know it: {}", against_anki(half_known, OURS));
    println!(
        "half known, by the sieve: {}",
        against_anki(half_known, Schedule::Ours { sieve: true, retention: None })
    );
    for percent in [70, 85, 90, 95] {
        println!(
            "at {percent}%: {}",
            against_anki(row, Schedule::Ours { sieve: false, retention: Some(percent) })
        );
    }
    for (name, model) in
        [("half-life", Model::HalfLife as fn(f64) -> Model), ("activation", Model::Activation)]
    {
        for (words, views_a_day) in [(699, 40), (699, 100), (232, 40)] {
            let rows = [0.5, 2.0, 6.0].map(|days| Row { model: model(days), words, views_a_day, ..row });
            println!(
                "| {name} | {words} | {views_a_day} | {} |",
                rows.map(|row| against_anki(row, OURS)).join(" | ")
            );
        }
    }
}

pub fn promises() {
    for model in [Model::MaiMemo, Model::HalfLife(2.0), Model::Activation(2.0)] {
        for (words, days) in [(100, 7), (600, 40)] {
            let learners: Vec<Vec<f64>> =
                SEEDS.map(|seed| readiness_errors(model, words, days, seed)).collect();
            let all = learners.concat();
            println!(
                "{model:?}, {words} words in {days} days: off by {:.0}, at most {:+.0}, on the eve {:+.0}",
                100.0 * all.iter().map(|error| error.abs()).sum::<f64>() / all.len() as f64,
                100.0 * all.iter().copied().fold(f64::MIN, f64::max),
                100.0 * learners.iter().filter_map(|errors| errors.last()).sum::<f64>()
                    / learners.len() as f64,
            );
        }
    }
    for minutes in [None, Some(10), Some(20)] {
        for seed in SEEDS.take(3) {
            println!("minutes {minutes:?}: {:?}", catch_up(minutes, seed));
        }
    }
}
