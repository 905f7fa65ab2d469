//! One fact, and the line of text that it is stored and sent as.

use rustc_hash::FxHashMap;
use serde::de::IgnoredAny;

use super::deed::Deed;
use super::id::FactId;
use super::study::Answered;
use crate::calendar::Moment;
use crate::digest;
use crate::study::identity::EntryId;

/// A line begins with this and its checksum, so it can be found among the bytes of a ruined file.
const MARK: &str = "[\"#";
/// The mark, 16 digits, a quote and a comma.
const HEAD_BYTES: usize = MARK.len() + 18;

/// Where and when a fact came about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// It is 0 if that is not known.
    pub device: u32,
    pub moment: Moment,
}

#[derive(Clone, Debug)]
pub(crate) struct Fact {
    pub id: FactId,
    pub origin: Origin,
    /// Orders the facts of one subject. It is the time, or later if the device knew of a later fact, so a
    /// wrong clock cannot put a fact before one that it followed.
    pub stamp: i64,
    pub deed: Deed,
}

impl Fact {
    /// The longest line. Only a list with megabytes in a cell comes near it.
    pub const MAX_BYTES: usize = 16 << 20;
    /// Far beyond any calendar, and far from overflowing.
    pub const LAST_STAMP: i64 = 1 << 60;

    /// A fact that two devices may each arrive at, as from two copies of an old database. Its ID follows from
    /// what it says, so they merge into one.
    pub fn common(moment: Moment, stamp: i64, deed: Deed) -> Self {
        let id = FactId(digest::of(&(moment.millis, moment.day, stamp, &deed)));
        Self { id, origin: Origin { device: 0, moment }, stamp, deed }
    }

    /// A common fact whose time and order do not matter.
    pub fn timeless(deed: Deed) -> Self {
        Self::common(Moment::default(), 0, deed)
    }

    pub fn answer(&self) -> Option<&Answered> {
        if let Deed::Answer(answered) = &self.deed { Some(answered) } else { None }
    }

    /// That each entry is one word with its others.
    pub fn joins(joins: &FxHashMap<EntryId, Vec<EntryId>>) -> impl Iterator<Item = Self> {
        let pairs = joins.iter().flat_map(|(&entry, others)| others.iter().map(move |&other| (entry, other)));
        pairs.map(|(entry, other)| Self::timeless(Deed::SameEntry(entry, other)))
    }

    /// A JSON array: the checksum of the rest, the ID, the device, the time, the day, the stamp and the deed.
    pub fn line(&self) -> String {
        let Self { id, origin: Origin { device, moment }, stamp, deed } = self;
        let fields = serde_json::to_string(&(id, device, moment.millis, moment.day, stamp, deed))
            .expect("a path that is not Unicode is never logged");
        let rest = &fields[1..];
        format!("{}{rest}", head(rest))
    }

    /// The facts whose lines stand in one piece somewhere in `bytes`.
    pub fn among(bytes: &[u8]) -> impl Iterator<Item = Self> {
        let starts = (0..bytes.len()).filter(|&start| bytes[start..].starts_with(MARK.as_bytes()));
        starts.filter_map(|start| {
            let mut values = serde_json::Deserializer::from_slice(&bytes[start..]).into_iter::<IgnoredAny>();
            values.next()?.ok()?;
            Self::parse(str::from_utf8(&bytes[start..start + values.byte_offset()]).ok()?)
        })
    }

    /// Whether the line is as it was written.
    pub fn is_whole(line: &str) -> bool {
        line.split_at_checked(HEAD_BYTES).is_some_and(|(start, rest)| start == head(rest))
    }

    /// `None` for a line that has been damaged, or that makes no sense.
    pub fn parse(line: &str) -> Option<Self> {
        if !Self::is_whole(line) {
            return None;
        }
        let (IgnoredAny, id, device, millis, day, stamp, deed) = serde_json::from_str(line).ok()?;
        let fact = Self { id, origin: Origin { device, moment: Moment { millis, day } }, stamp, deed };
        (fact.stamp <= Self::LAST_STAMP && fact.deed.is_sound()).then_some(fact)
    }
}

fn head(rest: &str) -> String {
    format!("{MARK}{:016x}\",", digest::of_bytes(rest.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calendar::Day;
    use crate::minesweeper::results::DailyTry;

    #[test]
    fn a_line_with_any_bit_changed_is_no_fact() {
        let line = Fact::timeless(Deed::Daily { day: Day(7), first_try: DailyTry::Lost }).line();
        assert_eq!(Fact::parse(&line).unwrap().line(), line);
        for (place, bit) in (0..line.len()).flat_map(|place| (0..7).map(move |bit| (place, bit))) {
            let mut bytes = line.clone().into_bytes();
            bytes[place] ^= 1 << bit;
            assert!(Fact::parse(str::from_utf8(&bytes).unwrap()).is_none(), "{place}");
        }
    }
}
