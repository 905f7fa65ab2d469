//! The macro that makes a table of messages.

/// Makes a method of `Language` of each message. A message needs both languages and must use its arguments
/// in each, or the build fails.
macro_rules! messages {
    ($($name:ident($($argument:ident),*) $english:literal $korean:literal;)*) => {
        impl $crate::language::Language {$(
            pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                match self {
                    Self::En => format!($english, $($argument = $argument),*),
                    Self::Ko => format!($korean, $($argument = $argument),*),
                }
            }
        )*}
    };
}

pub(super) use messages;
