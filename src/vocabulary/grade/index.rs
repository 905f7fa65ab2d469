//! Finds the answers of a long list that a text is right for, without grading it against each.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Rules, forms};

#[derive(Debug, Default)]
pub(crate) struct Index {
    /// The hash of each form, with the place of its answer. Sorted.
    places: Vec<(u64, u32)>,
}

impl Index {
    pub fn of<'a>(answers: impl IntoIterator<Item = &'a str>) -> Self {
        let mut places = Vec::new();
        for (answer, place) in answers.into_iter().zip(0..) {
            places.extend(forms::keys(answer).iter().map(|key| (FxBuildHasher.hash_one(key), place)));
        }
        places.sort_unstable();
        places.dedup();
        Self { places }
    }

    /// The places of the answers that `text` is one sense of, in order.
    pub fn find(&self, text: &str) -> Vec<usize> {
        let mut found = Vec::new();
        for reading in forms::readings(text, Rules::ANY) {
            let hash = FxBuildHasher.hash_one(forms::key(&reading));
            let rest = &self.places[self.places.partition_point(|&(other, _)| other < hash)..];
            found.extend(
                rest.iter().take_while(|(other, _)| *other == hash).map(|&(_, place)| place as usize),
            );
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}
