//! What a piece of text looks like.

pub(super) mod boundary;
pub(super) mod kinds;
pub(super) mod lines;
pub(super) mod marks;
pub(super) mod names;
pub(super) mod sounds;
