//! What came of the last command, beyond what the view shows.

use crate::session::study::{Command, Reply, Stage, StudySession, View};
use crate::session::{Error, Result};
use crate::study::question::Retry;

#[derive(Default)]
pub(crate) struct Outcome {
    pub notice: Option<Notice>,
    /// What has been typed still belongs to the open question.
    pub keeps_text: bool,
    /// The feedback is new.
    pub is_graded: bool,
    /// Another word has come into view, which a voice says.
    pub speaks: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    StudiedElsewhere,
    NoSuchChoice,
    Undone,
    /// With the term.
    NoteKept(String),
    Suspended(String),
    /// With the wording.
    Accepted(String),
}

impl Outcome {
    /// Applies `command`. A word that another screen has studied meanwhile is no error here.
    pub(super) fn of(command: Command, session: &mut StudySession) -> Result<Self> {
        let before = session.view().utterance.clone();
        let notice = notice_of(&command, session.view());
        let is_aside = matches!(command, Command::Hint | Command::Note(_) | Command::AcceptForGood);
        let is_pointing = matches!(command, Command::Point(_) | Command::PointTowards(_));
        let is_overruling = matches!(command, Command::Overrule);
        let reply = match session.apply(session.turn(), command) {
            Err(Error::Outdated) => return Ok(Self::telling(Notice::StudiedElsewhere)),
            reply => reply?,
        };
        let view = session.view();
        Ok(match reply {
            Reply::Retry(retry) => Self { keeps_text: matches!(retry, Retry::Near(_)), ..Self::default() },
            Reply::NoSuchChoice => Self::telling(Notice::NoSuchChoice),
            Reply::Undone => Self { speaks: true, ..Self::telling(Notice::Undone) },
            Reply::Graded => Self { is_graded: true, speaks: true, ..Self::default() },
            Reply::Taken if is_aside => Self { notice, keeps_text: true, ..Self::default() },
            Reply::Taken if is_pointing => Self { speaks: view.utterance != before, ..Self::default() },
            Reply::Taken if matches!(view.stage, Stage::Copy { has_failed: true }) => Self::default(),
            Reply::Taken | Reply::Revealed | Reply::Copied => {
                Self { notice, is_graded: is_overruling, speaks: true, ..Self::default() }
            }
        })
    }

    fn telling(notice: Notice) -> Self {
        Self { notice: Some(notice), ..Self::default() }
    }
}

/// `view` is the one that the command is for.
fn notice_of(command: &Command, view: &View) -> Option<Notice> {
    Some(match command {
        Command::Note(_) => Notice::NoteKept(view.note.as_ref()?.term.clone()),
        Command::Suspend => Notice::Suspended(view.feedback.as_ref()?.entry.term.clone()),
        Command::AcceptForGood => Notice::Accepted(view.feedback.as_ref()?.given.clone()),
        _ => return None,
    })
}
