//! `data` and its commands.

use anyhow::{Result, anyhow};

use super::args::DataCommand;
use super::lines::say;
use super::runtime::Runtime;
use crate::session::{TransferError, data};
use crate::text;

pub(super) fn run(command: Option<DataCommand>, runtime: &Runtime) -> Result<()> {
    let told = outcome(command, runtime).map_err(|error| anyhow!(runtime.lang().transfer_error(&error)))?;
    Ok(say(told)?)
}

fn outcome(command: Option<DataCommand>, runtime: &Runtime) -> Result<String, TransferError> {
    let (lang, learner) = (runtime.lang(), &runtime.learner);
    Ok(match command {
        None => match data::overview(learner)? {
            overview if overview.profiles.is_empty() => lang.overview(&overview),
            overview => format!("{}\n{}", lang.overview(&overview), lang.profiles(&overview.profiles)),
        },
        Some(DataCommand::Export { file }) => {
            lang.exported(text::path(&file), lang.tally(data::export(&file, learner)?))
        }
        Some(DataCommand::Import { file }) => lang.added(data::import(&file, learner)?),
        Some(DataCommand::Sync { stop: true, .. }) => {
            data::stop_syncing(learner).map(|()| lang.stopped_syncing())?
        }
        Some(DataCommand::Sync { folder, .. }) => lang.synced(&data::sync(folder.as_deref(), learner)?),
    })
}
