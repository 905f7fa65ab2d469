//! The fields of a note, and the templates of its cards.

use quick_xml::escape::partial_escape;
use serde::Serialize;
use serde_json::{Value, json};

use super::notes::{Note, id_of};
use crate::vocabulary::{Direction, Entry};

/// After the term's. They are names that the import knows, so a deck reads back with no guess.
const FIELDS: [&str; 5] = ["Meaning", "Reading", "Example", "Example translation", "Synonyms"];
const AIDS: &str = "<p>{{Reading}}</p><p><i>{{Example}}</i><br>{{Example translation}}</p>";
const STYLE: &str =
    ".card { font-family: sans-serif; font-size: 24px; text-align: center } p { font-size: 18px }";

#[derive(Serialize)]
pub(super) struct NoteType {
    /// The name of the term's field, with its language.
    term: String,
    directions: Vec<Direction>,
}

impl NoteType {
    pub fn of(note: &Note) -> Self {
        Self {
            term: note.language.map_or_else(|| "Word".to_owned(), |code| format!("Word ({code})")),
            directions: note.sides.iter().map(|side| side.direction).collect(),
        }
    }

    pub fn id(&self) -> i64 {
        id_of(self)
    }

    pub fn json(&self) -> Value {
        let field = |(name, place): (&str, usize)| json!({ "name": name, "ord": place, "sticky": false, "rtl": false, "font": "Arial", "size": 20 });
        let fields = [&self.term[..]].into_iter().chain(FIELDS).zip(0..).map(field);
        let templates =
            self.directions.iter().zip(0..).map(|(&direction, place)| self.template(direction, place));
        json!({
            "id": self.id(), "name": "bingosweeper", "type": 0, "mod": 0, "usn": -1, "sortf": 0, "css": STYLE,
            "did": null, "latexPre": "", "latexPost": "", "req": [],
            "flds": Vec::from_iter(fields), "tmpls": Vec::from_iter(templates),
        })
    }

    fn template(&self, direction: Direction, place: usize) -> Value {
        let tag = |name: &str| ["{{", name, "}}"].concat();
        let (name, question, answer) = match direction {
            Direction::Forward => {
                ("Term", tag("Meaning") + &tag(&format!("type:{}", self.term)), tag(&self.term))
            }
            Direction::Swapped => ("Meaning", tag(&self.term), tag("Meaning")),
        };
        let back = format!("{}<hr id=answer>{answer}{AIDS}", tag("FrontSide"));
        json!({ "name": name, "ord": place, "qfmt": question, "afmt": back, "bqfmt": "", "bafmt": "", "did": null })
    }
}

/// A field is HTML, in which brackets may also name a sound or some LaTeX.
pub(super) fn fields(entry: &Entry) -> String {
    let Entry { term, meaning, reading, example, translation, synonyms, unit: _ } = entry;
    let html = |text: &String| partial_escape(text).replace('[', "&#91;");
    [term, meaning, reading, example, translation, synonyms].map(html).join("\x1f")
}
