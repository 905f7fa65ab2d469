//! `bingo cards` and `bingo caller`.

use anyhow::{Result, anyhow};

use super::args::{CardsArgs, Paper};
use super::failure;
use super::lines::note;
use super::plain_caller;
use super::runtime::Runtime;
use crate::bingo::cards::{CLASS_SIZE, CardSet, MAX_CARDS};
use crate::pages::cards::{Page, Show};
use crate::session::caller::CallerSession;
use crate::session::{PrintedSet, Source, classroom};
use crate::text;
use crate::tui::Route;
use crate::vocabulary::clean;

impl CardsArgs {
    /// With the number of words in the list.
    fn deal(
        &self,
        default_count: usize,
        seed: u64,
        runtime: &Runtime,
    ) -> Result<(CardSet, PrintedSet, usize)> {
        let rules = self.dealing.rules(1, runtime.lang())?;
        let list = self.list.load_to_play(runtime)?;
        let count = self.count.map_or(default_count, |count| count as usize);
        let words = list.ticked().words(self.list.direction());
        let all = words.len();
        let set = CardSet::deal(words, rules, count, seed)
            .map_err(|error| failure::bingo(error, runtime.lang()))?;
        let printed = PrintedSet::of(&set, seed, self.show == Show::Term, &list, &runtime.learner);
        Ok((set, printed, all))
    }

    /// The cards that `--set` or `--seed` names, as they were printed.
    fn named_set(&self, code: Option<&str>, runtime: &Runtime) -> Result<Option<PrintedSet>> {
        let has_code = |set: &PrintedSet| code.is_some_and(|code| set.has_code(code));
        if let Some(set) = classroom::printed_sets(&runtime.learner)?.into_iter().find(has_code) {
            return Ok(Some(set));
        }
        let dealt = runtime.global.seed.map(|seed| self.deal(MAX_CARDS, seed, runtime)).transpose()?;
        let dealt = dealt.map(|(_, dealt, _)| dealt);
        if let Some(code) = code {
            return dealt
                .filter(has_code)
                .map(Some)
                .ok_or_else(|| anyhow!(runtime.lang().unknown_set(clean(code))));
        }
        let Some(dealt) = dealt else { return Ok(None) };
        let Some(printed) = classroom::printed_before_a_change(&dealt, &runtime.learner)? else {
            return Ok(Some(dealt));
        };
        note(&runtime.lang().list_has_changed());
        Ok(Some(printed))
    }

    /// The command that calls the words of `set`.
    fn caller_command(&self, set: &PrintedSet) -> String {
        let list = &self.list;
        let source = match list.source() {
            Source::File(path) | Source::Elsewhere { path, .. } => {
                ("words", Some(path.to_string_lossy().into_owned()))
            }
            Source::Deck(deck) => ("deck", Some(deck.name().to_owned())),
        };
        let flags = [
            ("count", Some(set.count.to_string())),
            ("size", Some(self.dealing.size.to_string())),
            ("pool", Some(set.words.len().to_string())),
            ("show", Some(self.show.name().to_owned())),
            ("seed", Some(set.seed.to_string())),
            source,
            ("encoding", list.encoding.map(|encoding| encoding.name().to_owned())),
            ("columns", list.columns.map(|(term, meaning)| format!("{},{}", term + 1, meaning + 1))),
            ("sheet", list.sheet.clone()),
            ("separator", list.separator.clone()),
            ("learning", list.learning.as_ref().map(ToString::to_string)),
            ("unit", list.unit.clone()),
            ("set", Some(set.code.clone())),
        ];
        let flags: String =
            flags.into_iter().filter_map(|(flag, value)| Some(argument(flag, &value?))).collect();
        let switches = [(list.swap, " --swap"), (list.no_header, " --no-header")];
        let switches: String =
            switches.into_iter().filter(|(is_on, _)| *is_on).map(|(_, switch)| switch).collect();
        format!("bingosweeper bingo caller{flags}{switches}")
    }
}

/// A value that begins with a hyphen would be taken for a flag if it stood apart.
fn argument(flag: &str, value: &str) -> String {
    format!(" --{flag}{}{}", if value.starts_with('-') { '=' } else { ' ' }, quoted(value))
}

/// One argument of a shell command. A letter that no quotes would keep as text becomes `?`. The command still
/// works, as `--set` finds the stored cards.
fn quoted(value: &str) -> String {
    let value = value.replace(char::is_control, "?");
    if value.chars().all(|letter| letter.is_alphanumeric() || "-_./,:".contains(letter)) {
        return value;
    }
    if cfg!(windows) { quoted_for_windows(&value) } else { format!("'{}'", value.replace('\'', r"'\''")) }
}

/// The command may be typed into cmd or PowerShell, which end and expand a quoted text at different letters.
fn quoted_for_windows(value: &str) -> String {
    let value = value.replace(['"', '“', '”', '„', '%', '!', '$', '`'], "?");
    // A backslash would escape the closing quote.
    format!("\"{}\"", value.trim_end_matches('\\'))
}

pub(super) fn print(args: &CardsArgs, paper: &Paper, runtime: &Runtime) -> Result<()> {
    let (set, printed, words) = args.deal(CLASS_SIZE, runtime.shown_seed(), runtime)?;
    let (lang, command, title) =
        (runtime.lang(), args.caller_command(&printed), paper.title().unwrap_or_default());
    let page = Page { set: &set, show: args.show, title: &title, code: &printed.code, command: &command };
    paper.write(|key| page.render(key, lang), args.output.as_deref(), args.list.inputs(), runtime)?;
    if let Some(left_off) = lang.left_off_cards(&set, words) {
        note(&left_off);
    }
    if let Some(path) = &args.output {
        note(&lang.cards_written(text::path(path), &command));
    }
    classroom::keep_set(printed, &runtime.learner);
    Ok(())
}

pub(super) fn call(args: &CardsArgs, code: Option<&str>, plain: bool, runtime: &Runtime) -> Result<()> {
    let lang = runtime.lang();
    if plain {
        args.list.refuse_stdin(lang)?;
    }
    let env = || args.list.env(runtime, "bingosweeper bingo caller --plain");
    if let Some(set) = args.named_set(code, runtime)? {
        return if plain {
            plain_caller::play(CallerSession::new(&set, true, &runtime.learner)?, runtime)
        } else {
            runtime.show(env()?, Route::Caller(Box::new(set)))
        };
    }
    let (_, loose, _) = args.deal(1, runtime.learner.fresh_seed(), runtime)?;
    let printed = classroom::printed_sets(&runtime.learner)?;
    if !plain {
        return runtime.show(env()?, Route::LooseCaller { set: Box::new(loose), printed });
    }
    let of_this_list: Vec<&PrintedSet> = printed.iter().filter(|set| set.source == loose.source).collect();
    let [only] = of_this_list[..] else {
        of_this_list.iter().for_each(|set| note(&format!("--set {}", lang.printed_set(set))));
        return plain_caller::play(CallerSession::new(&loose, false, &runtime.learner)?, runtime);
    };
    note(&lang.calling_set(lang.printed_set(only)));
    plain_caller::play(CallerSession::new(only, true, &runtime.learner)?, runtime)
}

#[test]
fn a_name_stays_text_in_both_shells_of_windows() {
    assert_eq!(quoted_for_windows(r"C:\My words\a&b.csv"), r#""C:\My words\a&b.csv""#);
    assert_eq!(quoted_for_windows(r#"$(calc) %PATH% "&calc\"#), r#""?(calc) ?PATH? ?&calc""#);
}
