//! What follows the question mark of an address. The page passes its own on to the routes.

use axum::http::Uri;

use crate::class::Code;
use crate::language::Language;

pub(super) struct Query<'a>(&'a str);

impl<'a> Query<'a> {
    pub fn of(uri: &'a Uri) -> Self {
        Self(uri.query().unwrap_or_default())
    }

    /// It is empty for a name that stands alone.
    pub fn value(&self, name: &str) -> Option<&'a str> {
        let mut pairs = self.0.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        pairs.find(|pair| pair.0 == name).map(|pair| pair.1)
    }

    /// That of a pupil's page.
    pub fn class(&self) -> Option<Code> {
        Code::parse(self.value("c")?)
    }

    /// Tells apart the cookies of one browser, which may be the owner's, a teacher's, and a pupil's in two classes.
    pub fn seat(&self) -> String {
        let teaching = || Some(format!("-{}-teacher", Code::parse(self.value("t")?)?));
        self.class().map(|code| format!("-{code}")).or_else(teaching).unwrap_or_default()
    }

    /// The owner's page is in the language of their settings, and a class's in that of its reader.
    pub fn lang(&self, owners: Language) -> Language {
        let chosen = if self.seat().is_empty() { None } else { self.value("lang") };
        chosen.and_then(Language::named).unwrap_or(owners)
    }
}

/// What pupils scan. It stays their address, for homework too.
pub(crate) fn pupils_link(url: &str, code: &Code) -> String {
    format!("{url}/?c={code}")
}

/// It opens that class alone, and none of the owner's study.
pub(crate) fn teachers_link(url: &str, code: &Code, key: &str) -> String {
    format!("{url}/?t={code}#{key}")
}
