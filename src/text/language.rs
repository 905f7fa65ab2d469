//! The language in use, and the macro that makes a table of messages.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    En,
    Ko,
}

thread_local! {
    /// Only the main thread speaks; workers return data.
    static CURRENT: Cell<Language> = const { Cell::new(Language::En) };
}

impl Language {
    pub const ALL: [Self; 2] = [Self::En, Self::Ko];

    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }

    pub fn named(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    pub fn adopt(self) {
        CURRENT.set(self);
    }

    /// Runs `speak` in this language.
    pub fn scope<T>(self, speak: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let said = speak();
        before.adopt();
        said
    }

    pub fn of_locale() -> Self {
        let variables =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
        let locale =
            variables.chain(sys_locale::get_locale()).find(|locale| !locale.is_empty()).unwrap_or_default();
        // As in gettext, the list in LANGUAGE goes first, unless the locale is C.
        let is_c = matches!(locale.as_str(), "C" | "POSIX");
        let wishes = std::env::var("LANGUAGE").ok().filter(|_| !is_c).unwrap_or_default();
        let of_name = |name: &str| Self::named(name.split(['_', '-', '.', '@']).next()?);
        wishes.split(':').chain([locale.as_str()]).find_map(of_name).unwrap_or(Self::En)
    }
}

/// Makes a function of each message. A message needs both languages and must use its arguments in
/// each, or the build fails.
macro_rules! messages {
    ($($name:ident($($argument:ident),*) $english:literal $korean:literal;)*) => {$(
        pub(crate) fn $name($($argument: impl std::fmt::Display),*) -> String {
            match $crate::text::Language::current() {
                $crate::text::Language::En => format!($english, $($argument = $argument),*),
                $crate::text::Language::Ko => format!($korean, $($argument = $argument),*),
            }
        }
    )*};
}

pub(super) use messages;
