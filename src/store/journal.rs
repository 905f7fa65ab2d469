//! The one stored form: a line that names the format and its version, then one JSON record a line.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Format<S = &'static str> {
    #[serde(rename = "bingosweeper")]
    pub name: S,
    pub version: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Health {
    Sound,
    Damaged,
    /// A later release wrote it, so it is left as it is.
    Newer,
}

pub(super) fn line(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("records hold only plain data") + "\n"
}

pub(super) fn render(format: Format, records: &[impl Serialize]) -> String {
    [line(&format)].into_iter().chain(records.iter().map(line)).collect()
}

fn check_header(line: &[u8], format: Format) -> Health {
    match serde_json::from_slice::<Format<String>>(line) {
        Ok(found) if found.name == format.name && found.version == format.version => Health::Sound,
        Ok(found) if found.name == format.name && found.version > format.version => Health::Newer,
        _ => Health::Damaged,
    }
}

/// The records, with `None` for each line that cannot be read.
pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8], format: Format) -> (Vec<Option<T>>, Health) {
    if bytes.is_empty() {
        return (Vec::new(), Health::Sound);
    }
    let mut lines = bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
    let health = lines.next().map_or(Health::Damaged, |header| check_header(header, format));
    let records: Vec<Option<T>> = lines.map(|line| serde_json::from_slice(line).ok()).collect();
    let is_whole = records.iter().all(Option::is_some) && bytes.ends_with(b"\n");
    (records, if health == Health::Sound && !is_whole { Health::Damaged } else { health })
}

/// Whether the file is missing, or has this format and ends in a whole line.
pub(super) fn can_append(path: &Path, format: Format) -> io::Result<bool> {
    let mut file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(true),
        file => BufReader::new(file?),
    };
    let (mut header, mut last) = (Vec::new(), [0]);
    if file.read_until(b'\n', &mut header)? == 0 {
        return Ok(true);
    }
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(check_header(&header, format) == Health::Sound && last == *b"\n")
}
