//! Experiments that the benchmarks run on the crate's insides. No part of the API.

pub mod coach;
pub mod history;
pub mod logs;
pub mod potential;
pub mod quiz;
pub mod retention;
pub mod value;
