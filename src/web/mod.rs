//! The server that makes a phone another screen. A command goes in, and a view comes out.
//!

mod address;
mod error;
mod limits;
mod problem;

pub(crate) use address::PublicUrl;
pub(crate) use error::Error;
