//! `score.txt`: lines of `games wins losses`, of which the last is the record.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use super::{append_whole, wait_for_lock};
use crate::bingo::Outcome;
use crate::text;
use crate::vocabulary::clean;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    pub games: u64,
    pub wins: u64,
    pub losses: u64,
}

impl Record {
    pub fn win_rate(self) -> Option<f64> {
        (self.games > 0).then(|| self.wins as f64 / self.games as f64)
    }

    pub fn describe(self) -> String {
        let rate = self.win_rate().map_or("-".into(), |rate| format!("{:.0}%", 100.0 * rate));
        text::record(self.games, self.wins, self.losses, rate)
    }

    /// The original wrote `4.0 1.0 3.0`, and counted a draw in all three, so wins + losses may pass games.
    fn parse(line: &str) -> Option<Self> {
        let whole = |text: &str| {
            text.parse::<f64>().ok().filter(|number| (0.0..1e15).contains(number) && number.fract() == 0.0)
        };
        let numbers: Option<Vec<f64>> = line.split_whitespace().map(whole).collect();
        let [games, wins, losses] = <[f64; 3]>::try_from(numbers?).ok()?.map(|number| number as u64);
        (wins.max(losses) <= games).then_some(Self { games, wins, losses })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ScoreFile(pub PathBuf);

impl ScoreFile {
    /// A missing file is created. The error is a message for the user.
    pub fn read(&self) -> Result<Record, String> {
        if self.0.symlink_metadata().is_err() {
            return self.append(None);
        }
        let read = self.open(File::options().read(true));
        self.record_in(
            &read.map_err(|error| text::cannot_read(text::path(&self.0), text::io_error(&error)))?.1,
        )
    }

    /// Counts a finished game, and returns the new record.
    pub fn add(&self, outcome: Outcome) -> Result<Record, String> {
        self.append(Some(outcome))
    }

    fn append(&self, outcome: Option<Outcome>) -> Result<Record, String> {
        let unwritable =
            |error: io::Error| text::score_unwritable(text::path(&self.0), text::io_error(&error));
        let (mut file, old) =
            self.open(File::options().read(true).append(true).create(true)).map_err(unwritable)?;
        let mut record = self.record_in(&old)?;
        let mut new = String::from(match old.chars().next_back() {
            None => "0 0 0\n",
            Some('\n') => "",
            Some(_) => "\n",
        });
        if let Some(outcome) = outcome {
            record.games += 1;
            record.wins += u64::from(outcome == Outcome::Win);
            record.losses += u64::from(outcome == Outcome::Loss);
            new += &format!("{} {} {}\n", record.games, record.wins, record.losses);
        }
        append_whole(&mut file, &new).map_err(unwritable)?;
        Ok(record)
    }

    /// The file, locked so that games which end together are all counted, and its text.
    fn open(&self, options: &std::fs::OpenOptions) -> io::Result<(File, String)> {
        if self.0.metadata().is_ok_and(|about| !about.is_file()) {
            return Err(io::Error::other(text::not_a_file()));
        }
        let mut file = options.open(&self.0)?;
        wait_for_lock(&file)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        Ok((file, String::from_utf8_lossy(&bytes).into_owned()))
    }

    fn record_in(&self, content: &str) -> Result<Record, String> {
        let lines = content.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')).zip(1..);
        let Some((line, number)) = lines.filter(|(line, _)| !line.trim().is_empty()).last() else {
            return Ok(Record::default());
        };
        let excerpt = || clean(&line.chars().take(30).collect::<String>()).into_owned();
        Record::parse(line).ok_or_else(|| text::score_unreadable(text::path(&self.0), number, excerpt()))
    }
}
