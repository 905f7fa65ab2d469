//! The server that makes a phone another screen. A command goes in, and a view comes out.
//!
//! One thread has all the connections. The learner has another, and is reached through a channel.

mod address;
mod assets;
mod command;
mod connections;
mod error;
mod guard;
mod json;
mod limits;
mod page;
mod problem;
mod routes;
mod server;
mod shown;
mod worker;

pub(crate) use address::PublicUrl;
pub(crate) use error::Error;
pub(crate) use server::{Server, Settings, link};
pub(crate) use worker::News;
