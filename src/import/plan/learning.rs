//! Makes the language that is being learned the term.

use super::profile::Profile;
use super::sides::Pair;
use crate::import::looks::names;
use crate::import::options::{Options, Role};
use crate::vocabulary::{LanguageTag, Languages, languages};

/// A column's name outweighs its looks.
const NAMED: i8 = 3;

/// The other way round if the meaning looks more like that language, unless a side has been chosen.
pub(super) fn orient(pair: Pair, profiles: &[Profile], options: &Options) -> Pair {
    let Some(learning) = &options.learning else { return pair };
    let has_chosen_side = [Role::Term, Role::Meaning].iter().any(|&role| options.column(role).is_some());
    if has_chosen_side
        || likeness(&profiles[pair.meaning], learning) <= likeness(&profiles[pair.term], learning)
    {
        return pair;
    }
    Pair { term: pair.meaning, meaning: pair.term }
}

/// What the options and the header say of the two sides.
pub(super) fn stated(pair: Pair, profiles: &[Profile], options: &Options) -> Languages {
    let (term, meaning) = (&profiles[pair.term], &profiles[pair.meaning]);
    let learning = options.learning.clone().filter(|learning| {
        learning.is_written_in(term.script) && named(term).is_none_or(|named| named.code() == learning.code())
    });
    Languages { term: learning.or_else(|| named(term)), meaning: named(meaning) }
}

/// A column called `Japanese` that holds romaji is in no language that a voice could read.
fn named(side: &Profile) -> Option<LanguageTag> {
    names::language(side.title).filter(|language| language.is_written_in(side.script))
}

fn likeness(side: &Profile, language: &LanguageTag) -> i8 {
    if let Some(named) = named(side) {
        return if named.code() == language.code() { NAMED } else { -NAMED };
    }
    let cells: Vec<&str> = side.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
    languages::likeness(&cells, language)
}
