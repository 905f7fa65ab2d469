//! Seeded randomness that never changes between releases.
//!
//! Only the raw xoshiro256++ stream comes from `rand`. Its ranges and shuffles differ between versions,
//! so the few that seeds depend on are defined here and pinned by golden tests. ChaCha8 would spend
//! a third of an arena game on setting itself up, and nothing here is secret.

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng as _, SeedableRng, TryRng};

const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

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
    Choices = 10,
    Order = 11,
    #[cfg(feature = "lab")]
    Training = 12,
}

#[derive(Debug)]
pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let start = mix(seed).wrapping_add(mix(stream as u64));
        let mut state = [0; 32];
        for (bytes, step) in state.chunks_exact_mut(8).zip(1u64..) {
            bytes.copy_from_slice(&mix(start.wrapping_add(step.wrapping_mul(GOLDEN_RATIO))).to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number in `0..bound`, by Lemire's method. `bound` is from 1 to `u32::MAX`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = (self.next_u64() >> 32) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// Fills `hand` with different numbers of `0..bound` in uniform order, by Floyd's method.
    pub fn deal(&mut self, bound: usize, hand: &mut [u32]) {
        let first = bound - hand.len();
        // A bit for each number held, modulo 128, which saves most searches of the hand.
        let (mut seen, bit) = (0u128, |number: u32| 1u128 << (number % 128));
        for place in 0..hand.len() {
            let (top, drawn) = ((first + place) as u32, self.below(first + place + 1) as u32);
            if seen & bit(drawn) != 0
                && let Some(held) = hand[..place].iter_mut().find(|held| **held == drawn)
            {
                *held = top;
                seen |= bit(top);
            }
            hand[place] = drawn;
            seen |= bit(drawn);
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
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
    mix(mix(seed ^ Stream::Series as u64).wrapping_add(index.wrapping_mul(GOLDEN_RATIO)))
}

/// The SplitMix64 finaliser.
pub(crate) fn mix(mut value: u64) -> u64 {
    value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}

/// A random number of 63 bits, which no other computer will have drawn.
pub(crate) fn fresh_id() -> i64 {
    (fresh() << 31 ^ fresh()) as i64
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
    fn the_stream_is_xoshiro256_plus_plus() {
        // The reference implementation's first numbers from the state 1, 2, 3, 4.
        let state = [1u64, 2, 3, 4].map(u64::to_le_bytes).concat();
        let mut rng = Rng(Xoshiro256PlusPlus::from_seed(state.try_into().unwrap()));
        assert_eq!([(); 3].map(|()| rng.next_u64()), [41_943_041, 58_720_359, 3_588_806_011_781_223]);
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
