//! Fits the network to lessons, by Adam's gradient descent.
//!
//! A choice turns on small differences between moves. So the main error is that of each move against the others of
//! its lesson, in which the luck of the shared layout mostly cancels. A smaller one keeps the chances true.

use super::lessons::{Lesson, Trial};
use crate::minesweeper::solver::deep::features::{FEATURES, Features};
use crate::minesweeper::solver::deep::network::{Layer, Network, Pass};
use crate::seed::Rng;

const BATCH: usize = 64;
/// The pull of each weight towards 0.
const DECAY: f32 = 0.02;
/// How much the error in one position counts. Without a safe square, the next guess is at hand and no luck blurs it.
const OWN_STUCK: f32 = 1.5;
const OWN_FREE: f32 = 0.1;

pub(super) struct Fit {
    /// It takes features that are shifted by `means` and multiplied by `scales`.
    network: Network,
    means: Features,
    scales: Features,
    moments: Vec<Moments>,
}

/// Running means for one weight.
struct Moments {
    slope: f32,
    square: f32,
    weight: f32,
}

impl Fit {
    /// Random weights, for features that are spread like those of `lessons`.
    pub fn new(lessons: &[Lesson], rng: &mut Rng) -> Self {
        let all = || lessons.iter().flatten().flat_map(|trial| &trial.outcomes).map(|(_, features)| features);
        let count = all().count() as f64;
        let mean = |value: &dyn Fn(&Features) -> f32| {
            (all().map(|features| f64::from(value(features))).sum::<f64>() / count) as f32
        };
        let means: Features = std::array::from_fn(|index| mean(&|features| features[index]));
        let variance = |index: usize| {
            mean(&|features| (features[index] - means[index]) * (features[index] - means[index]))
        };
        let scales = std::array::from_fn(|index| 1.0 / (variance(index) + 1e-4).sqrt());

        let mut network = Network::ZERO;
        network.weights_mut().for_each(|weight| *weight = (rng.below(2001) as f32 - 1000.0) / 8000.0);
        let moments =
            network.weights_mut().map(|&mut weight| Moments { weight, square: 1e-4, slope: 0.0 }).collect();
        Self { network, means, scales, moments }
    }

    /// The mean of the latest weights, for features as they come.
    pub fn network(&self) -> Network {
        let mut network = Network::ZERO;
        network.weights_mut().zip(&self.moments).for_each(|(weight, moments)| *weight = moments.weight);
        let Layer { weights, biases } = &mut network.first;
        for ((weights, mean), scale) in weights.iter_mut().zip(self.means).zip(self.scales) {
            weights.iter_mut().for_each(|weight| *weight *= scale);
            biases.iter_mut().zip(weights).for_each(|(bias, weight)| *bias -= mean * *weight);
        }
        network
    }

    /// Studies `count` lessons drawn from `lessons`.
    pub fn study(&mut self, lessons: &[Lesson], count: usize, rate: f32, rng: &mut Rng) {
        let steps = count / BATCH;
        for _ in 0..steps {
            let mut slopes = Network::ZERO;
            for _ in 0..BATCH {
                self.add_slopes(&lessons[rng.below(lessons.len())], &mut slopes);
            }
            self.step(slopes, rate, (4.0 / steps as f32).min(1.0));
        }
    }

    fn step(&mut self, mut slopes: Network, rate: f32, freshness: f32) {
        for ((weight, slope), moments) in
            self.network.weights_mut().zip(slopes.weights_mut()).zip(&mut self.moments)
        {
            moments.slope += (*slope - moments.slope) * 0.1;
            moments.square += (*slope * *slope - moments.square) * 0.002;
            *weight += rate * (moments.slope / (moments.square.sqrt() + 1e-8) - DECAY * *weight);
            moments.weight += (*weight - moments.weight) * freshness;
        }
    }

    fn passes(&self, trial: &Trial) -> Vec<(Features, Pass)> {
        let pass = |(_, features): &(f32, Features)| {
            let inputs: Features =
                std::array::from_fn(|index| (features[index] - self.means[index]) * self.scales[index]);
            (inputs, self.network.pass(&inputs))
        };
        trial.outcomes.iter().map(pass).collect()
    }

    /// A move's surprise is 0 on a mine, and is on average the error in its value.
    fn add_slopes(&self, lesson: &Lesson, slopes: &mut Network) {
        let passes: Vec<_> = lesson.iter().map(|trial| self.passes(trial)).collect();
        let surprise = |(trial, passes): (&Trial, &Vec<(Features, Pass)>)| {
            trial.sequel.map_or(0.0, |sequel| sequel.worth - passes[sequel.outcome].1.chance)
        };
        let surprises: Vec<f32> = lesson.iter().zip(&passes).map(surprise).collect();
        let common = surprises.iter().sum::<f32>() / surprises.len() as f32;
        for ((trial, passes), surprise) in lesson.iter().zip(&passes).zip(surprises) {
            for (place, ((share, _), (inputs, pass))) in trial.outcomes.iter().zip(passes).enumerate() {
                let own = own_weight(trial, place);
                self.push(inputs, pass, (surprise - common) * share + surprise * own, slopes);
            }
        }
    }

    /// Adds `force` times the slope of the chance.
    fn push(&self, inputs: &[f32; FEATURES], pass: &Pass, force: f32, slopes: &mut Network) {
        let last = [force * pass.chance * (1.0 - pass.chance)];
        let second = back(&self.network.last, &pass.second, &last);
        let first = back(&self.network.second, &pass.first, &second);
        gather(&mut slopes.last, &pass.second, &last);
        gather(&mut slopes.second, &pass.first, &second);
        gather(&mut slopes.first, inputs, &first);
    }
}

fn own_weight(trial: &Trial, outcome: usize) -> f32 {
    let sequel = trial.sequel.filter(|sequel| sequel.outcome == outcome);
    sequel.map_or(0.0, |sequel| if sequel.is_stuck { OWN_STUCK } else { OWN_FREE })
}

/// The forces on the sums that were bent into a layer's `inputs`.
fn back<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    inputs: &[f32; IN],
    forces: &[f32; OUT],
) -> [f32; IN] {
    std::array::from_fn(|index| {
        let force: f32 = layer.weights[index].iter().zip(forces).map(|(weight, force)| weight * force).sum();
        let square = inputs[index] * inputs[index];
        force * square / (square + 0.25)
    })
}

fn gather<const IN: usize, const OUT: usize>(
    slopes: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    forces: &[f32; OUT],
) {
    let rows = slopes.weights.iter_mut().zip(inputs).chain([(&mut slopes.biases, &1.0)]);
    for (slopes, input) in rows {
        slopes.iter_mut().zip(forces).for_each(|(slope, force)| *slope += input * force);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::value::lessons;
    use crate::seed::Stream;

    #[test]
    fn slopes_match_a_nudge_of_each_weight_and_the_finished_network_takes_raw_features() {
        let lessons: Vec<Lesson> =
            (0..10).flat_map(|seed| lessons::from_game(Network::trained(), seed)).collect();
        let fit = Fit::new(&lessons, &mut Rng::new(1, Stream::Training));
        let trial = &lessons[0][0];
        let (inputs, pass) = fit.passes(trial).remove(0);
        assert!((fit.network().pass(&trial.outcomes[0].1).chance - pass.chance).abs() < 1e-4);
        let mut slopes = Network::ZERO;
        fit.push(&inputs, &pass, 1.0, &mut slopes);
        for (place, slope) in slopes.weights_mut().enumerate().step_by(7) {
            let nudged = |by: f32| {
                let mut network = fit.network.clone();
                *network.weights_mut().nth(place).unwrap() += by;
                network.pass(&inputs).chance
            };
            let measured = (nudged(0.02) - nudged(-0.02)) / 0.04;
            assert!((measured - *slope).abs() < 1e-5 + 0.02 * slope.abs(), "{place}: {measured} {slope}");
        }
    }
}
