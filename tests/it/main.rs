//! Tests of the real program: its commands, and its screens through a pseudo-terminal.

#[cfg(unix)]
mod bingo_screens;
mod class;
mod class_chaos;
mod class_data;
#[cfg(unix)]
mod class_screens;
mod class_troubles;
mod coach;
mod commands;
mod data;
#[cfg(unix)]
mod data_screens;
#[cfg(unix)]
mod files;
mod http;
mod layers;
#[cfg(unix)]
mod mines_board;
mod mines_lines;
#[cfg(unix)]
mod mines_records;
#[cfg(unix)]
mod mines_screens;
#[cfg(unix)]
mod mines_speed;
#[cfg(unix)]
mod mouse;
mod plain;
#[cfg(unix)]
mod pty;
mod questions;
mod release;
mod sandbox;
mod seeds;
mod serve;
mod serve_guards;
#[cfg(unix)]
mod serve_screens;
mod server;
#[cfg(unix)]
mod shelf_screens;
mod study;
#[cfg(unix)]
mod study_screens;
#[cfg(unix)]
mod terminals;
