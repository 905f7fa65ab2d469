//! Scores every pair of columns as term and meaning, and gives the rest their roles.

use super::profile::Profile;
use crate::import::looks::names::{self, Name};
use crate::import::looks::sounds::sound_alike;
use crate::import::options::{Options, Role};
use crate::vocabulary::Script;

/// Two pairs whose scores are this close are in doubt.
const CLOSE: f64 = 0.25;
/// Only this many of the best columns are tried with each other.
const CONTENDERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pair {
    pub term: usize,
    pub meaning: usize,
}

pub(super) struct Columns<'a>(pub Vec<Profile<'a>>);

impl Columns<'_> {
    /// The best pair that `options` allow, and those that are close behind.
    pub fn pairs(&self, options: &Options) -> Vec<Pair> {
        let given = [Role::Term, Role::Meaning].map(|role| options.column(role));
        if let [Some(term), Some(meaning)] = given {
            return vec![Pair { term, meaning }];
        }
        let is_free = |profile: &&Profile| match options.roles.get(&profile.column) {
            Some(role) => matches!(role, Role::Term | Role::Meaning),
            None => could_be_a_side(profile),
        };
        let mut sides: Vec<(f64, &Profile)> =
            self.0.iter().filter(is_free).map(|side| (self.side_score(side, options), side)).collect();
        sides.sort_by(|first, second| second.0.total_cmp(&first.0));
        sides.truncate(CONTENDERS);
        let mut scored: Vec<(f64, Pair)> = Vec::new();
        for (place, &(score, first)) in sides.iter().enumerate() {
            for &(other_score, second) in &sides[place + 1..] {
                let pair = orient(first, second, options);
                scored.push((score + other_score + pair_score(first, second), pair));
            }
        }
        scored.sort_by(|first, second| second.0.total_cmp(&first.0));
        let best = scored.first().map_or(0.0, |best| best.0);
        scored.into_iter().take_while(|(score, _)| best - score < CLOSE).map(|(_, pair)| pair).collect()
    }

    fn side_score(&self, side: &Profile, options: &Options) -> f64 {
        let by_name = match side.name {
            _ if options.roles.contains_key(&side.column) => 100.0,
            Some(Name::Role(Role::Term | Role::Meaning)) => 3.0,
            Some(Name::Language(_)) => 2.5,
            Some(Name::Role(_)) => -3.0,
            None => 0.0,
        };
        // With a row for each sense, terms repeat too, but far less than topics do.
        let is_quoted = || self.0.iter().any(|other| other.sentences > 0.5 && quotes(side, other) > 0.5);
        let repetition = if side.distinct < 0.5 && !is_quoted() { 3.0 * (1.0 - side.distinct) } else { 0.0 };
        let spelling = if self.spells_another(side) { 2.5 } else { 0.0 };
        let faults =
            4.0 * side.apparatus() + 3.0 * side.sounds + 1.5 * side.sentences + repetition + spelling;
        by_name + 3.0 * side.fill - faults - 0.1 * side.column as f64
    }

    /// Pinyin, romaji or kana beside Chinese characters.
    fn spells_another(&self, side: &Profile) -> bool {
        let others =
            || self.0.iter().filter(|other| other.column != side.column && other.script == Script::Han);
        (side.romanised > 0.75 && others().next().is_some())
            || (side.kana > 0.9 && others().any(|other| other.kana < 0.8 && other.sentences < 0.5))
    }

    /// How far right of `pair` the blocks stand that have the same names or the same kinds of cell.
    pub fn shifts(&self, pair: Pair) -> Vec<usize> {
        let is_twin = |column: usize, shift: usize| {
            let (first, second) = (&self.0[column], &self.0[column + shift]);
            if !first.title.is_empty() {
                return first.title == second.title;
            }
            let is_plain = second.apparatus() < 0.5
                && second.sentences < 0.3
                && second.fill >= 0.4
                && second.distinct > 0.5;
            let has_two_scripts = self.0[pair.term].script != self.0[pair.meaning].script;
            has_two_scripts
                && is_plain
                && first.script == second.script
                && second.mean_length <= 1.5 * first.mean_length + 2.0
        };
        let reach = pair.term.abs_diff(pair.meaning) + 1..self.0.len() - pair.term.max(pair.meaning);
        [0].into_iter()
            .chain(reach.filter(|&shift| is_twin(pair.term, shift) && is_twin(pair.meaning, shift)))
            .collect()
    }

    pub fn roles(&self, pair: Pair, shifts: &[usize], options: &Options) -> Vec<Role> {
        let mut roles: Vec<Option<Role>> =
            self.0.iter().map(|profile| options.roles.get(&profile.column).copied()).collect();
        for shift in shifts {
            roles[pair.term + shift] = Some(Role::Term);
            roles[pair.meaning + shift] = Some(Role::Meaning);
        }
        for role in [Role::Reading, Role::Example, Role::Translation, Role::Unit] {
            let free = self.0.iter().filter(|profile| roles[profile.column].is_none() && profile.fill > 0.0);
            let scored = free.map(|profile| (self.fitness(profile, role, pair, &roles), profile.column));
            let best = scored.rev().max_by(|first, second| first.0.total_cmp(&second.0));
            if !roles.contains(&Some(role))
                && let Some((1.0.., column)) = best
            {
                roles[column] = Some(role);
            }
        }
        for profile in &self.0[pair.meaning + 1..] {
            // Before a full column, it has a place of its own: a plural, say.
            let is_field =
                profile.fill >= 0.25 && self.0[profile.column + 1..].iter().any(|later| later.fill > 0.9);
            let is_unnamed_field =
                is_field && profile.title.is_empty() && self.0[pair.term].script == profile.script;
            if is_unnamed_field
                || roles[profile.column].is_some_and(|role| role != Role::More)
                || !holds_more(profile, &self.0[pair.meaning])
            {
                break;
            }
            roles[profile.column] = Some(Role::More);
        }
        roles.into_iter().map(|role| role.unwrap_or(Role::Unused)).collect()
    }

    /// From 1 up, a column can have the role.
    fn fitness(&self, profile: &Profile, role: Role, pair: Pair, roles: &[Option<Role>]) -> f64 {
        let (term, meaning) = (&self.0[pair.term], &self.0[pair.meaning]);
        let is_named = profile.name == Some(Name::Role(role));
        let is_second_example = role == Role::Translation && profile.name == Some(Name::Role(Role::Example));
        if !is_named && !is_second_example && matches!(profile.name, Some(Name::Role(_))) {
            return 0.0;
        }
        let by_name = if is_named { 2.0 } else { 0.0 };
        match role {
            Role::Reading => {
                let echoes = profile.fill > 0.8
                    && profile.agreement(term, sound_alike).max(profile.agreement(meaning, sound_alike))
                        > 0.7;
                by_name
                    + 2.0 * profile.sounds
                    + f64::from(u8::from(echoes || self.spells_another(profile)))
                    + profile.kana / 2.0
                    - profile.sentences
            }
            Role::Example => {
                by_name + 1.5 * profile.sentences + 1.5 * quotes(term, profile).max(quotes(meaning, profile))
            }
            Role::Translation => match roles.iter().position(|&role| role == Some(Role::Example)) {
                Some(example)
                    if self.0[example].script != profile.script || term.script == meaning.script =>
                {
                    by_name + 2.0 * profile.sentences + f64::from(u8::from(is_second_example))
                }
                _ => by_name,
            },
            _ => unit_fitness(profile, is_named, profile.column < pair.term.min(pair.meaning)),
        }
    }
}

fn could_be_a_side(profile: &Profile) -> bool {
    let is_named = matches!(profile.name, Some(Name::Role(Role::Term | Role::Meaning) | Name::Language(_)));
    let is_tags = profile.tags > 0.9 && (profile.script == Script::Latin || profile.distinct <= 0.5);
    profile.script != Script::None && (is_named || !is_tags)
}

/// The share of `sentences` that hold the word beside them, or its stem.
fn quotes(words: &Profile, sentences: &Profile) -> f64 {
    words.agreement(sentences, |word, sentence| {
        let last = word.rsplit(' ').next().unwrap_or(word);
        let stem: String = last.chars().take(4).collect();
        let is_longer = sentence.contains([' ', '。']) && sentence.len() > word.len() + 5;
        is_longer && stem.len() > 1 && sentence.contains(&stem)
    })
}

fn pair_score(first: &Profile, second: &Profile) -> f64 {
    let mut score = 0.0;
    if first.script != second.script {
        score += if first.script.max(second.script) == Script::Hangul { 1.5 } else { 1.0 };
    }
    if first.script != second.script && first.script.min(second.script) == Script::Latin {
        score += 0.3;
    }
    if first.name.is_some() && first.name == second.name {
        score -= 2.0;
    }
    if first.agreement(second, sound_alike) > 0.7 {
        score -= 2.0;
    }
    let are_forms = first.agreement(second, |first, second| first.chars().take(3).eq(second.chars().take(3)));
    score - 2.0 * quotes(first, second).max(quotes(second, first)) - 1.5 * are_forms
}

/// Latin script is the term, and Hangul the meaning. Within one script the names decide, and then the order.
fn orient(first: &Profile, second: &Profile, options: &Options) -> Pair {
    let rank = |side: &Profile, other: &Profile| {
        let by_script = match side.script {
            Script::Latin => 0,
            Script::Hangul => 2,
            _ => 1,
        };
        let by_name = match (side.name, names::role(side.title)) {
            (Some(Name::Role(Role::Term)), _) => 0,
            (_, Some(Role::Term)) => 1,
            (_, Some(Role::Meaning)) => 3,
            _ => 2,
        };
        let by_choice = match options.roles.get(&side.column) {
            Some(Role::Term) => 0,
            Some(_) => 2,
            None => 1,
        };
        (by_choice, by_script, by_name, side.mean_length > (3.0 * other.mean_length).max(20.0), side.column)
    };
    let (term, meaning) =
        if rank(first, second) < rank(second, first) { (first, second) } else { (second, first) };
    Pair { term: term.column, meaning: meaning.column }
}

fn unit_fitness(profile: &Profile, is_named: bool, is_in_front: bool) -> f64 {
    let begins_filled = profile.cells.first().is_some_and(|cell| !cell.is_empty());
    let has_runs = profile.mean_run >= 3.0 && profile.mean_run < profile.cells.len() as f64;
    let is_grouped =
        has_runs && begins_filled && (is_in_front || (profile.fill > 0.95 && profile.bookkeeping < 0.5));
    let evidence = [(is_named, 1.5), (profile.headings > 0.6, 2.0), (is_grouped && profile.tags < 0.5, 1.0)];
    evidence.into_iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum::<f64>()
        + profile.distinct / 10.0
}

/// A sparse column with no name of its own holds further meanings.
fn holds_more(profile: &Profile, meaning: &Profile) -> bool {
    if !profile.title.is_empty() {
        return names::role(profile.title) == Some(Role::Meaning) && profile.script == meaning.script;
    }
    let is_alike = profile.script == meaning.script && profile.apparatus() < 0.5 && profile.sentences < 0.5;
    profile.fill < 0.25 || (is_alike && profile.fill < 0.9)
}
