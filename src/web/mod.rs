//! The server that makes a phone another screen. A command goes in, and a view comes out.
//!
//! One thread has all the connections. The learner has another, and so has each class; a channel reaches them.

mod address;
mod assets;
mod class_json;
mod classroom;
mod command;
mod connections;
mod error;
mod guard;
mod json;
mod limits;
mod page;
mod problem;
mod query;
mod routes;
mod school;
mod server;
mod shown;
mod site;
mod worker;

pub(crate) use address::PublicUrl;
pub(crate) use error::Error;
pub(crate) use query::{pupils_link, teachers_link};
pub(crate) use server::{Server, Settings, link};
pub(crate) use worker::News;
