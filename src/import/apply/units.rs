//! The unit of each word.

use std::sync::Arc;

const MAX_UNIT_LETTERS: usize = 80;

pub(in crate::import) fn unit_name(text: &str) -> Arc<str> {
    let name: String =
        text.trim_matches(|letter| "#=*-_:■◆▶ ".contains(letter)).chars().take(MAX_UNIT_LETTERS).collect();
    name.replace(['[', ']', '<', '>', '【', '】', '\n'], " ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .into()
}
