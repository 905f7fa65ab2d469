//! What the columns of a table leave in doubt, and when they hold no meanings at all.

use super::profile::{MOST, NEARLY_ALL, Profile, SOME, share};
use super::sides::Pair;
use crate::import::error::Error;
use crate::import::layout::Layout;
use crate::import::list::Doubt;
use crate::import::looks::kinds::is_spreadsheet_error;
use crate::import::looks::names::Name;
use crate::import::looks::sounds::is_transcription;
use crate::import::options::{Options, Role};
use crate::import::table::{Cut, Row};
use crate::vocabulary::Script;

/// With this few different values, a column holds the topics or the levels of the words.
const FEW_VALUES: f64 = 0.25;
/// With more single words in nearly every cell, a column lists words under their topics.
const MOST_SENSES: usize = 5;

/// Whether the best side is still plainly something else: sounds, examples, topics, links or the words of a topic.
pub(super) fn is_no_side(side: &Profile, other: &Profile) -> bool {
    let filled: Vec<&String> = side.cells.iter().filter(|cell| !cell.is_empty()).collect();
    let is_links = share(&filled, |cell| cell.contains("://") || cell.ends_with(".mp3")) > MOST;
    let is_sounds = share(&filled, |cell| is_transcription(cell)) > SOME;
    let is_examples =
        side.is_named(Role::Example) && other.is_named(Role::Term) && side.script == other.script;
    let is_topics = (side.is_apparatus() || side.is_named(Role::Unit)) && side.repeats();
    let is_group = |cell: &&String| cell.split(", ").filter(|part| !part.contains(' ')).count() > MOST_SENSES;
    let is_groups = side.script == other.script && share(&filled, is_group) > NEARLY_ALL;
    (is_groups || is_links || is_sounds || is_examples || is_topics) && !side.name.is_some_and(Name::is_side)
}

/// Excel writes `?` for every letter that its encoding lacks.
pub(super) fn why_no_meanings(rows: &[Row]) -> Error {
    let is_lost =
        |cell: &str| cell.contains('?') && Script::of(cell) == Script::None && !is_spreadsheet_error(cell);
    if share(rows, |row| row.filled().any(is_lost)) > MOST { Error::KoreanLost } else { Error::NoMeanings }
}

/// `pairs` are the best pair and its close rivals.
pub(super) fn of_columns(
    profiles: &[Profile],
    pairs: &[Pair],
    layout: &Layout,
    cut: Cut,
    options: &Options,
) -> Vec<Doubt> {
    let sides = [layout.term.column, layout.meaning.column].map(|column| &profiles[column]);
    let is_odd = |side: &&Profile| {
        if options.roles.contains_key(&side.column) { is_count(side) } else { is_odd(side) }
    };
    let odd = sides.into_iter().find(is_odd).map(|side| Doubt::OddColumn(side.column));
    // Whoever has chosen columns has seen the others.
    if !options.roles.is_empty() {
        return odd.into_iter().collect();
    }
    let is_unread = |column: usize| layout.roles[column] == Role::Unused;
    let rival = pairs.iter().find(|rival| is_unread(rival.term) || is_unread(rival.meaning));
    let is_told = |column: usize| rival.is_some_and(|rival| [rival.term, rival.meaning].contains(&column));
    let unexplained = profiles.iter().filter(|profile| is_unexplained(profile, profiles, layout, cut));
    let unused: Vec<usize> =
        unexplained.map(|profile| profile.column).filter(|&column| !is_told(column)).collect();
    let other = rival.map(|&Pair { term, meaning }| Doubt::OtherColumns { term, meaning });
    odd.into_iter().chain(other).chain((!unused.is_empty()).then_some(Doubt::UnusedColumns(unused))).collect()
}

fn is_count(side: &Profile) -> bool {
    share(&side.cells, |cell| cell.parse::<u32>().is_ok()) > MOST && !side.name.is_some_and(Name::is_side)
}

fn is_odd(side: &Profile) -> bool {
    match side.name {
        // Sentences can be learned too.
        Some(name) => !name.is_side() && !side.is_named(Role::Example),
        None => side.is_apparatus() || side.distinct < FEW_VALUES,
    }
}

/// Whether it holds words of which none is read, and neither its name nor its look says what they are.
fn is_unexplained(profile: &Profile, profiles: &[Profile], layout: &Layout, cut: Cut) -> bool {
    let is_unread = match layout.roles[profile.column] {
        Role::Unused => layout.blocks.holding(profile.column) == 0,
        // A further cell in another script is joined on only where a mark may have cut the meaning.
        Role::More => cut == Cut::Grammar && profile.script != layout.meaning.script,
        _ => false,
    };
    let is_cut_off = cut == Cut::Mark && profile.column >= layout.width;
    let is_named = match profile.name {
        Some(Name::Role(Role::Meaning)) => profile.script != layout.meaning.script,
        Some(Name::Role(Role::Term)) => !profile.shares_title(&profiles[layout.term.column]),
        name => name.is_some(),
    };
    let is_known =
        profile.is_apparatus() || profile.is_sounds || profile.repeats() || profile.spells_one_of(profiles);
    is_unread && profile.script != Script::None && !is_cut_off && !is_named && !is_known
}
