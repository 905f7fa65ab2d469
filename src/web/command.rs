//! Reads the body of `POST /api/command`.

use serde::Deserialize;

use super::problem::Problem;
use crate::grid::Cell;
use crate::language::Language;
use crate::session::class::{self, SECONDS};
use crate::session::remote::Command;
use crate::session::{Turn, study};

/// The `text` of `study` with which the page asks for every stage.
pub(super) const ON_SCREEN: &str = "on_screen";

#[derive(Deserialize)]
pub(super) struct Body {
    pub turn: Turn,
    #[serde(rename = "do")]
    verb: Verb,
    text: Option<String>,
    /// A name.
    pupil: Option<String>,
}

#[derive(Clone, Copy, Deserialize, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verb {
    Study,
    Next,
    Answer,
    Undo,
    Hint,
    KnowIt,
    Overrule,
    Test,
    Home,
    Progress,
    Shelf,
    OpenList,
    TickList,
    TickUnit,
    TickAllUnits,
    NextSides,
    Language,
    Voice,
    Sieve,
    Lighten,
    Point,
    AcceptForGood,
    Suspend,
    Note,
    Judge,
    Review,
    More,
    StudyMissed,
    // A teacher has these, and `Next` and `Test`.
    Accept,
    Reject,
    Open,
    Close,
    NewGame,
    PlayMissed,
    Size,
    Swap,
    Seconds,
    InTurn,
    Automatic,
    Lock,
    Skip,
    Rename,
    Remove,
    Release,
}

/// It fails unless the body is a command for somebody.
pub(super) fn read(bytes: &[u8], lang: Language) -> Result<Body, Problem> {
    let body: Body = serde_json::from_slice(bytes).map_err(|cause| Problem::BadCommand(cause.to_string()))?;
    let needs_more = body.for_learner().is_none() && body.for_teacher().is_none();
    if needs_more { Err(Problem::BadCommand(lang.bad_text())) } else { Ok(body) }
}

impl Body {
    pub fn for_learner(&self) -> Option<Command> {
        command(self.verb, self.text.as_deref())
    }

    pub fn for_teacher(&self) -> Option<class::Command> {
        use class::Command::*;
        let (text, pupil) = (self.text.clone(), self.pupil.clone());
        Some(match self.verb {
            Verb::Next => Next,
            Verb::Accept => Rule { text: text?, is_right: true },
            Verb::Reject => Rule { text: text?, is_right: false },
            Verb::Open => Open,
            Verb::Close => Close,
            Verb::NewGame => NewGame,
            Verb::PlayMissed => PlayMissed,
            Verb::Test if text.is_none() => Test(usize::MAX),
            Verb::Test => Test(text?.parse().ok().filter(|&count| count > 0)?),
            Verb::Size => Size(text?.parse().ok()?),
            Verb::Swap => Swap,
            Verb::Seconds if text.is_none() => Seconds(None),
            Verb::Seconds => Seconds(Some(text?.parse().ok().filter(|seconds| SECONDS.contains(seconds))?)),
            Verb::InTurn => InTurn(text?.parse().ok()?),
            Verb::Automatic => Automatic(text?.parse().ok()?),
            Verb::Lock => Lock(text?.parse().ok()?),
            Verb::Skip => Skip(pupil?),
            Verb::Rename => Rename { pupil: pupil?, name: text? },
            Verb::Remove => Remove(pupil?),
            Verb::Release => Release(pupil),
            _ => return None,
        })
    }
}

/// `None` if `verb` is a teacher's, or needs another text.
pub(super) fn command(verb: Verb, text: Option<&str>) -> Option<Command> {
    let in_study = Command::InStudy;
    Some(match verb {
        Verb::Study => Command::Study { is_on_screen: text == Some(ON_SCREEN) },
        Verb::Next => in_study(study::Command::Next),
        Verb::Answer => in_study(study::Command::Answer(text?.to_owned())),
        Verb::Undo => in_study(study::Command::Undo),
        Verb::Hint => in_study(study::Command::Hint),
        Verb::KnowIt => in_study(study::Command::KnowIt),
        Verb::Overrule => in_study(study::Command::Overrule),
        Verb::Test if text.is_none() => Command::Test(None),
        Verb::Test => Command::Test(Some(text?.parse().ok().filter(|&count| count > 0)?)),
        Verb::Home => Command::Home,
        Verb::Progress => Command::Progress,
        Verb::Shelf => Command::Shelf,
        Verb::OpenList => Command::OpenList(text?.parse().ok()?),
        Verb::TickList => Command::TickList(text?.parse().ok()?),
        Verb::TickUnit => Command::TickUnit(text?.parse().ok()?),
        Verb::TickAllUnits => Command::TickAllUnits,
        Verb::NextSides => Command::NextSides,
        Verb::Language => Command::Language(Language::named(text?)?),
        Verb::Voice => Command::Voice(text?.parse().ok()?),
        Verb::Sieve => in_study(study::Command::Sieve(text?.parse().ok()?)),
        Verb::Lighten => in_study(study::Command::Lighten),
        Verb::Point => in_study(study::Command::Point(cell(text?)?)),
        Verb::AcceptForGood => in_study(study::Command::AcceptForGood),
        Verb::Suspend => in_study(study::Command::Suspend),
        Verb::Note => in_study(study::Command::Note(text?.to_owned())),
        Verb::Judge => in_study(study::Command::Judge(text?.parse().ok()?)),
        Verb::Review => in_study(study::Command::Review { meanings_only: false }),
        Verb::More => in_study(study::Command::More),
        Verb::StudyMissed => in_study(study::Command::StudyMissed),
        _ => return None,
    })
}

fn cell(text: &str) -> Option<Cell> {
    let (row, column) = text.split_once(',')?;
    Some(Cell::new(row.parse().ok()?, column.parse().ok()?))
}
