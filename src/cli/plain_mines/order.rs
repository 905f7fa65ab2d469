//! A typed line: a verb, and then numbers.

use crate::vocabulary::{fold, hangul};

pub(super) struct Order {
    verb: String,
    /// `None` if something else stands among them.
    numbers: Option<Vec<usize>>,
}

impl Order {
    /// The Korean input method may be on.
    pub fn of(line: &str) -> Self {
        let line = fold(&hangul::keys(line));
        let (verb, rest) =
            line.split_at(line.find(|letter: char| letter.is_ascii_digit()).unwrap_or(line.len()));
        let parts = rest.split([',', ' ']).filter(|part| !part.is_empty());
        Self { verb: verb.trim().to_owned(), numbers: parts.map(|part| part.parse().ok()).collect() }
    }

    pub fn is_to_leave(&self) -> bool {
        self.parts().0 == "q"
    }

    /// A verb that is spelled out comes as its short form.
    pub fn parts(&self) -> (&str, Option<&[usize]>) {
        let verb = match self.verb.as_str() {
            "o" | "open" => "",
            "h" | "hint" => "?",
            "chances" => "%",
            "quit" | "exit" => "q",
            "around" | "board" | "chord" | "flag" | "mines" | "row" | "set" | "times" | "undo" => {
                &self.verb[..1]
            }
            verb => verb,
        };
        (verb, self.numbers.as_deref())
    }
}
