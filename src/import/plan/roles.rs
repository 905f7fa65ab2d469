//! Gives their roles to the columns beside the term and the meaning.

use rustc_hash::FxHashMap;

use super::profile::{NEARLY_ALL, Profile, SOME};
use super::sides::Pair;
use crate::import::layout::Blocks;
use crate::import::looks::names::{self, Name};
use crate::import::looks::sounds::sound_alike;
use crate::import::options::{Options, Role};
use crate::vocabulary::Script;

/// A value that stays for fewer rows is no unit.
const SMALLEST_UNIT: f64 = 3.0;

struct Casting<'a> {
    profiles: &'a [Profile<'a>],
    term: &'a Profile<'a>,
    meaning: &'a Profile<'a>,
    roles: Vec<Option<Role>>,
}

pub(super) fn roles(profiles: &[Profile], pair: Pair, blocks: &Blocks, options: &Options) -> Vec<Role> {
    let given = |profile: &Profile| {
        let is_copy = blocks.holding(profile.column) > 0;
        options.roles.get(&profile.column).copied().or(is_copy.then_some(Role::Unused))
    };
    let (term, meaning) = (&profiles[pair.term], &profiles[pair.meaning]);
    let mut casting = Casting { profiles, term, meaning, roles: profiles.iter().map(given).collect() };
    casting.roles[pair.term] = Some(Role::Term);
    casting.roles[pair.meaning] = Some(Role::Meaning);
    casting.cast(Role::Reading, Casting::as_reading);
    casting.cast(Role::Example, Casting::as_example);
    casting.cast(Role::Translation, Casting::as_translation);
    casting.cast(Role::Synonyms, |_, profile| profile.is_named(Role::Synonyms).then_some(()));
    casting.cast(Role::Unit, Casting::as_unit);
    casting.add_unit_level();
    casting.add_senses();
    let mut roles: Vec<Role> = casting.roles.into_iter().map(|role| role.unwrap_or(Role::Unused)).collect();
    for (column, shift) in
        blocks.first.clone().flat_map(|column| blocks.shifts.iter().map(move |shift| (column, shift)))
    {
        let role = roles[column];
        roles.get_mut(column + shift).into_iter().for_each(|copy| *copy = role);
    }
    roles
}

impl<'a> Casting<'a> {
    fn free(&self) -> impl DoubleEndedIterator<Item = &'a Profile<'a>> {
        self.profiles.iter().filter(|profile| self.roles[profile.column].is_none() && profile.fill > 0.0)
    }

    fn holder(&self, role: Role) -> Option<&'a Profile<'a>> {
        Some(&self.profiles[self.roles.iter().position(|&given| given == Some(role))?])
    }

    /// `fitness` gives a column's evidence for the role, the weightiest first, or `None`. A tie goes to the left.
    fn cast<T: Ord>(&mut self, role: Role, fitness: fn(&Self, &Profile) -> Option<T>) {
        let may_have_it = |profile: &&Profile| match profile.name {
            Some(Name::Role(named)) => named == role || (named, role) == (Role::Example, Role::Translation),
            _ => true,
        };
        let fit = self
            .free()
            .filter(may_have_it)
            .filter_map(|profile| Some((fitness(self, profile)?, profile.column)));
        let best = fit.rev().max_by(|first, second| first.0.cmp(&second.0));
        if let (None, Some((_, column))) = (self.holder(role), best) {
            self.roles[column] = Some(role);
        }
    }

    fn as_reading(&self, profile: &Profile) -> Option<[bool; 3]> {
        let echoes = |side| profile.fill > NEARLY_ALL && profile.agreement(side, sound_alike) > NEARLY_ALL;
        let spells = profile.spells_one_of(self.profiles) || echoes(self.term) || echoes(self.meaning);
        let is_named = profile.is_named(Role::Reading);
        let could_be = is_named || ((profile.is_sounds || spells) && !profile.is_sentences);
        could_be.then_some([is_named, profile.is_sounds, profile.is_kana])
    }

    /// The example is the one in the term's language.
    fn as_example(&self, profile: &Profile) -> Option<[bool; 4]> {
        let is_named = profile.is_named(Role::Example);
        let quotes_term = self.term.is_quoted_by(profile);
        let could_be = is_named || profile.is_sentences || quotes_term || self.meaning.is_quoted_by(profile);
        could_be.then_some([is_named, profile.script == self.term.script, quotes_term, profile.is_sentences])
    }

    fn as_translation(&self, profile: &Profile) -> Option<[bool; 2]> {
        let is_other_language =
            |example: &Profile| example.script != profile.script || self.term.script == self.meaning.script;
        let (is_named, is_second_example) =
            (profile.is_named(Role::Translation), profile.is_named(Role::Example));
        let translates = self.holder(Role::Example).is_some_and(is_other_language)
            && (profile.is_sentences || is_second_example);
        (is_named || translates).then_some([is_named, is_second_example])
    }

    /// Of two that fit, the one with more units is of more use.
    fn as_unit(&self, profile: &Profile) -> Option<([bool; 3], usize)> {
        let evidence = [profile.is_headings, profile.is_named(Role::Unit), self.is_grouped(profile)];
        let units = profile.distinct * profile.fill * profile.cells.len() as f64;
        evidence.contains(&true).then_some((evidence, units.round() as usize))
    }

    /// Behind the words, runs of numbers or runs with gaps are more likely levels and ticks.
    fn is_grouped(&self, profile: &Profile) -> bool {
        let begins_filled = profile.cells.first().is_some_and(|cell| !cell.is_empty());
        let has_runs = (SMALLEST_UNIT..profile.cells.len() as f64).contains(&profile.mean_run);
        let is_in_front = profile.column < self.term.column.min(self.meaning.column);
        let is_plain = profile.fill > NEARLY_ALL && !profile.is_bookkeeping;
        has_runs && begins_filled && !profile.is_tags && (is_in_front || is_plain)
    }

    /// Where chapters count from 1 again in each book, it takes both columns to name a unit.
    fn add_unit_level(&mut self) {
        let Some(unit) = self.holder(Role::Unit) else { return };
        let is_level = |other: &&Profile| {
            let is_unit_too = other.is_headings || other.is_named(Role::Unit);
            (self.is_grouped(other) && starts_again(unit, other))
                || (is_unit_too && starts_again(other, unit))
        };
        let found = self.free().rfind(is_level);
        if let Some(level) = found {
            self.roles[level.column] = Some(Role::Unit);
        }
    }

    /// The columns right after the meaning may go on with it.
    fn add_senses(&mut self) {
        for profile in &self.profiles[self.meaning.column + 1..] {
            // Before a full column, it has a place of its own: a plural, say.
            let precedes_full =
                self.profiles[profile.column + 1..].iter().any(|later| later.fill > NEARLY_ALL);
            let is_field = precedes_full
                && profile.fill > SOME
                && profile.title.is_empty()
                && profile.script == self.term.script;
            let is_taken = self.roles[profile.column].is_some_and(|role| role != Role::More);
            if is_field || is_taken || !holds_senses(profile, self.meaning) {
                break;
            }
            self.roles[profile.column] = Some(Role::More);
        }
    }
}

/// Whether the runs of `inner` are numbered, and a number comes again under another value of `outer`.
fn starts_again(inner: &Profile, outer: &Profile) -> bool {
    let mut first_outer: FxHashMap<&str, &str> = FxHashMap::default();
    let (mut above, mut last_inner) = ("", "");
    let comes_again = inner.cells.iter().zip(&outer.cells).any(|(inner, outer)| {
        above = if outer.is_empty() { above } else { outer };
        let is_new_run = !inner.is_empty() && std::mem::replace(&mut last_inner, inner) != inner;
        is_new_run
            && inner.contains(|letter: char| letter.is_ascii_digit())
            && *first_outer.entry(inner).or_insert(above) != above
    });
    comes_again && inner.mean_run > 1.0 && outer.mean_run > inner.mean_run
}

/// A column with gaps and no name of its own holds further meanings.
fn holds_senses(profile: &Profile, meaning: &Profile) -> bool {
    if !profile.title.is_empty() {
        return names::role(profile.title) == Some(Role::Meaning) && profile.script == meaning.script;
    }
    let is_alike = profile.script == meaning.script && !profile.is_apparatus() && !profile.is_sentences;
    profile.fill < SOME || (is_alike && profile.fill < 1.0)
}

/// The columns that spell a side in Chinese characters, kana first. They stand in for a word that has none.
pub(super) fn spellings(profiles: &[Profile], roles: &[Role]) -> Vec<usize> {
    let is_spelling = |profile: &&Profile| {
        let is_spare = matches!(roles[profile.column], Role::Reading | Role::Unused);
        let is_reading = profile.is_named(Role::Reading) || profile.spells_one_of(profiles);
        is_spare && is_reading && (profile.is_kana || profile.is_romanised)
    };
    let mut found: Vec<&Profile> = profiles.iter().filter(is_spelling).collect();
    found.sort_by_key(|profile| profile.script == Script::Latin);
    found.into_iter().map(|profile| profile.column).collect()
}
