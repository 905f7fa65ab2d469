//! A small neural network from a position's features to its chance of being won.
//!
//! It uses only IEEE arithmetic in a fixed order, so every platform gets the same bits.

use std::sync::LazyLock;

use super::features::{FEATURES, Features};

const WIDE: usize = 48;
const NARROW: usize = 16;

/// What the trainer wrote: little-endian floats in the order of [`Network::weights_mut`].
const TRAINED: &[u8] = include_bytes!("weights.bin");

#[derive(Clone)]
pub(crate) struct Layer<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub biases: [f32; OUT],
}

#[derive(Clone)]
pub(crate) struct Network {
    pub first: Layer<FEATURES, WIDE>,
    pub second: Layer<WIDE, NARROW>,
    pub last: Layer<NARROW, 1>,
}

/// What each layer made of one position.
#[cfg_attr(not(feature = "lab"), expect(dead_code, reason = "only the trainer looks inside"))]
pub(crate) struct Pass {
    pub first: [f32; WIDE],
    pub second: [f32; NARROW],
    pub chance: f32,
}

impl Network {
    pub const ZERO: Self = Self { first: Layer::ZERO, second: Layer::ZERO, last: Layer::ZERO };

    pub fn trained() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(TRAINED));
        &NETWORK
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let mut network = Self::ZERO;
        for (weight, &bytes) in network.weights_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(bytes);
        }
        network
    }

    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.first.weights_mut().chain(self.second.weights_mut()).chain(self.last.weights_mut())
    }

    pub fn chance(&self, features: &Features) -> f64 {
        self.pass(features).chance.into()
    }

    pub fn pass(&self, features: &Features) -> Pass {
        let first = self.first.apply(features).map(bend);
        let second = self.second.apply(&first).map(bend);
        Pass { first, second, chance: logistic(self.last.apply(&second)[0]) }
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    const ZERO: Self = Self { weights: [[0.0; OUT]; IN], biases: [0.0; OUT] };

    fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.as_flattened_mut().iter_mut().chain(&mut self.biases)
    }

    fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.biases;
        for (input, weights) in inputs.iter().zip(&self.weights) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += input * weight);
        }
        sums
    }
}

/// A smooth `max(sum, 0)`.
fn bend(sum: f32) -> f32 {
    (sum + (sum * sum + 1.0).sqrt()) / 2.0
}

/// The power of e is found by squaring, as `exp` differs between platforms.
fn logistic(odds: f32) -> f32 {
    let root = 1.0 - f64::from(odds).clamp(-30.0, 30.0) / 1024.0;
    let power = (0..10).fold(root, |power, _| power * power);
    (1.0 / (1.0 + power)) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_trained_weights_fill_the_network_exactly() {
        assert_eq!(Network::trained().clone().weights_mut().count() * 4, TRAINED.len());
    }
}
