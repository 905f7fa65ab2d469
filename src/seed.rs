//! Seeded randomness that never changes between releases.
//!
//! Only the raw ChaCha8 stream comes from `rand`. Its ranges and shuffles differ between versions,
//! so the few that seeds depend on are defined here and pinned by golden tests.

use rand::rngs::{ChaCha8Rng, SysRng};
use rand::{Rng as _, SeedableRng, TryRng};

/// What a stream is for, so that no two uses of one seed share numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stream {
    Series = 1,
    Mines = 2,
    Pool = 3,
    Boards = 4,
    FirstCaller = 5,
    SecondCaller = 6,
    Forecast = 7,
    Cards = 8,
    Review = 9,
}

#[derive(Debug)]
pub(crate) struct Rng(ChaCha8Rng);

impl Rng {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = stream as u8;
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number in `0..bound`, by Lemire's method. `bound` is from 1 to `u32::MAX`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// Fills `hand` with different numbers of `0..bound` in uniform order, by Floyd's method.
    pub fn deal(&mut self, bound: usize, hand: &mut [u32]) {
        let first = bound - hand.len();
        for place in 0..hand.len() {
            let top = (first + place) as u32;
            let drawn = self.below(first + place + 1) as u32;
            if let Some(held) = hand[..place].iter().position(|&held| held == drawn) {
                hand[held] = top;
            }
            hand[place] = drawn;
        }
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    /// The position of one set bit of `mask`, which is not 0.
    pub fn pick_bit(&mut self, mask: u64) -> usize {
        let skipped = self.below(mask.count_ones() as usize);
        (0..skipped).fold(mask, |rest, _| rest & (rest - 1)).trailing_zeros() as usize
    }
}

/// The seed of game or board number `index` in a series. The first keeps `seed` itself.
pub(crate) fn nth(seed: u64, index: u64) -> u64 {
    if index == 0 {
        return seed;
    }
    mix(mix(seed ^ Stream::Series as u64).wrapping_add(index.wrapping_mul(0x9E37_79B9_7F4A_7C15)))
}

/// The SplitMix64 finaliser.
pub(crate) fn mix(mut value: u64) -> u64 {
    value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}

/// A seed from the operating system, short enough to read out and to survive as a JSON number.
pub(crate) fn fresh() -> u64 {
    let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos());
    SysRng.try_next_u32().unwrap_or_else(|_| clock()).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_chacha8() {
        // The published first block of ChaCha8 under an all-zero key and nonce.
        let mut rng = Rng(ChaCha8Rng::from_seed([0; 32]));
        assert_eq!(rng.next_u64().to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
    }

    #[test]
    fn every_order_of_every_hand_is_equally_likely() {
        let (mut rng, mut counts) = (Rng::new(1, Stream::Boards), std::collections::HashMap::new());
        for _ in 0..60_000 {
            let mut hand = [0; 3];
            rng.deal(5, &mut hand);
            *counts.entry(hand).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 = counts.values().map(|count: &f64| (count - 1000.0).powi(2) / 1000.0).sum();
        assert_eq!(counts.len(), 60);
        assert!(chi_squared < 98.3, "past the 99.9th percentile for 59 degrees of freedom: {chi_squared}");
    }
}
