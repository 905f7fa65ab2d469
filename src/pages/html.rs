//! What the pages share.

use crate::language::Language;

/// Whether a page has the answers, or the caller's list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    /// On a sheet of its own, after the pupils'.
    With,
    Without,
    Alone,
}

impl Key {
    pub(super) fn body(self, pupils: String, key: String) -> String {
        match self {
            Self::With => pupils + &key,
            Self::Without => pupils,
            Self::Alone => key,
        }
    }
}

/// A page that needs no script and no other file. `body` is HTML.
pub(super) fn page(title: &str, style: &str, body: &str, lang: Language) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         <style>\n{common}{style}</style>\n</head>\n<body>\n{body}</body>\n</html>\n",
        language = lang.code(),
        title = escape(title),
        common = include_str!("page.css"),
    )
}

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
