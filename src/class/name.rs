//! The name of a pupil or of a class.

use crate::vocabulary::{clean, fold, shown};

pub(crate) const MAX_LETTERS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(String);

impl Name {
    /// In any script, and one letter is enough. `None` if nothing of it can be seen, or if it is too long.
    pub fn parse(text: &str) -> Option<Self> {
        // Games have taught children these Hangul fillers as a way to have no name.
        let name = clean(&shown(text).replace(['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'], " "))
            .trim()
            .to_owned();
        let is_seen = unicode_width::UnicodeWidthStr::width(name.as_str()) > 0;
        (is_seen && name.chars().count() <= MAX_LETTERS).then_some(Self(name))
    }

    /// Case, spaces and the form of letters make no difference.
    pub fn is(&self, other: &str) -> bool {
        let key = |name: &str| fold(name).replace(' ', "");
        key(&self.0) == key(other)
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

#[test]
fn a_name_is_in_any_script_and_can_be_seen() {
    for name in ["김민수", "민", "李", "Zoë", "محمد", "=1+1", "🙂"] {
        assert_eq!(Name::parse(&format!(" {name}\x1b[2J\n")).unwrap().text(), name);
    }
    for name in ["", "  ", "\u{3164}", "\u{200b}", "\u{301}", &"x".repeat(31)] {
        assert_eq!(Name::parse(name), None, "{name:?}");
    }
    let decomposed = "\u{1100}\u{1175}\u{11b7} 민수";
    assert!(Name::parse(decomposed).unwrap().is("김민수") && Name::parse("ＭＩＮＡ").unwrap().is("Mina"));
}
