//! What the schedule teaches simulated learners.

use std::ops::Range;

use bingosweeper::lab::retention::{Model, Row, Schedule, learned};

/// Nothing was tuned on these.
const SEEDS: Range<u64> = 1000..1010;

fn against_anki(row: Row, schedule: Schedule) -> String {
    let [ours, anki] = [schedule, Schedule::Anki].map(|schedule| learned(row, schedule, SEEDS));
    format!("{ours:.0} / {anki:.0} = {:.2}", ours / anki)
}

pub fn retention() {
    let row = Row { model: Model::MaiMemo, words: 3000, known: 0.0, views_a_day: 100, days: 90 };
    println!("MaiMemo, none known: {}", against_anki(row, Schedule::Ours));
    println!("half known, by I know it: {}", against_anki(Row { known: 0.5, ..row }, Schedule::Ours));
    println!("half known, by the sieve: {}", against_anki(Row { known: 0.5, ..row }, Schedule::Sieve));
    for (name, model) in
        [("half-life", Model::HalfLife as fn(f64) -> Model), ("activation", Model::Activation)]
    {
        for (words, views_a_day) in [(699, 40), (699, 100), (232, 40)] {
            let rows = [0.5, 2.0, 6.0].map(|days| Row { model: model(days), words, views_a_day, ..row });
            let cells = rows.map(|row| against_anki(row, Schedule::Ours));
            println!("| {name} | {words} | {views_a_day} | {} |", cells.join(" | "));
        }
    }
}
