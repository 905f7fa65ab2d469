//! Handouts: Word's `.docx` (ECMA-376) and Hangul's `.hwpx` (OWPML, KS X 6101).

mod body;
mod grid;
mod hangul;
mod word;

pub(super) use hangul::hangul;
pub(super) use word::word;
