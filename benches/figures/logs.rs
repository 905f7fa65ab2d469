//! The fit on real people's reviews. `REVIEW_LOGS` names a folder of CSV files.

use std::collections::HashMap;
use std::path::Path;

use bingosweeper::lab::logs::{Review, Score, score};
use chrono::DateTime;

pub fn run() {
    let Some(folder) = std::env::var_os("REVIEW_LOGS") else {
        return println!("set REVIEW_LOGS to a folder of review logs; docs/scheduling.md names two");
    };
    for file in std::fs::read_dir(folder).unwrap().flatten() {
        for (name, score) in ["our fit", "defaults", "constant"].into_iter().zip(score(&read(&file.path()))) {
            let Score { log_loss, calibration, predicted, actual } = score;
            println!(
                "{}, {name}: log loss {log_loss:.4}, calibration {calibration:.3}, {predicted:.3} for {actual:.3}",
                file.file_name().display()
            );
        }
    }
}

/// It takes Anki's `revlog` table, or the columns of FSRS's optimiser. A day turns at 04:00 UTC.
fn read(path: &Path) -> Vec<Review> {
    const HOUR: i64 = 3_600_000;
    let mut log = Vec::new();
    for row in csv::Reader::from_path(path).unwrap().deserialize::<HashMap<String, String>>() {
        let row = row.unwrap();
        let cell = |names: [&str; 2]| names.iter().find_map(|&name| row.get(name)).unwrap();
        let time = cell(["id", "review_time"]);
        let millis =
            time.parse().unwrap_or_else(|_| DateTime::parse_from_rfc3339(time).unwrap().timestamp_millis());
        let review = Review {
            card: cell(["cid", "card_id"]).parse().unwrap(),
            day: ((millis - 4 * HOUR) / (24 * HOUR)) as i32,
            rating: cell(["ease", "review_rating"]).parse().unwrap(),
        };
        log.push((millis, review));
    }
    log.sort_by_key(|&(millis, _)| millis);
    log.into_iter().map(|(_, review)| review).collect()
}
