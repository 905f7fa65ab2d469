//! The short code of a class, which pupils type to join it.

use std::fmt;

use crate::seed::{Rng, Stream};
use crate::vocabulary::{fold, hangul, shown};

/// With no vowel a code spells nothing, and none of these is easily taken for another.
const LETTERS: &[u8] = b"BCDFGHJKMNPQRTVWXZ346789";
const CODE_LETTERS: usize = 6;

/// It is safe in a path, an address and the name of a cookie.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Code(String);

impl Code {
    pub fn draw(seed: u64) -> Self {
        let mut rng = Rng::new(seed, Stream::Cards);
        Self((0..CODE_LETTERS).map(|_| char::from(LETTERS[rng.below(LETTERS.len())])).collect())
    }

    /// As a person types it: in either case, with spaces, or with the Korean input method on.
    pub fn parse(text: &str) -> Option<Self> {
        let code = fold(&hangul::keys(shown(text))).replace([' ', '-'], "").to_ascii_uppercase();
        let fits = code.len() == CODE_LETTERS && code.bytes().all(|letter| LETTERS.contains(&letter));
        fits.then_some(Self(code))
    }

    /// A key to a class begins with its code.
    pub fn of_key(key: &str) -> Option<Self> {
        let start = key.get(..CODE_LETTERS)?;
        Self::parse(start).filter(|code| code.0 == start)
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[test]
fn a_code_is_read_however_it_is_typed() {
    for typed in ["RK3WM7", " rk3 wm7", "가3즈7", "ＲＫ３-ＷＭ７"] {
        assert_eq!(Code::parse(typed).unwrap().text(), "RK3WM7", "{typed}");
    }
    assert_eq!(["", "RK3WM", "../../", "RK3WM7X"].map(Code::parse), [None, None, None, None]);
    // The owner's key is in lower case.
    assert_eq!(Code::of_key("bcdf3446"), None);
    assert_eq!(Code::parse(Code::draw(7).text()), Some(Code::draw(7)));
}
