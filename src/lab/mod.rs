//! Experiments that the benchmarks run on the crate's insides. No part of the API.

pub mod potential;
pub mod retention;
