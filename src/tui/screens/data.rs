//! The popups about a learner's record: export, import and sync, and what a recovery has saved.

use std::path::Path;

use crate::session::{Recovery, Seen, TransferError, data};
use crate::text;
use crate::tui::shell::env::Env;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::picker::{Picker, typed_path};
use crate::tui::widgets::prompt::Prompt;
use crate::tui::widgets::screen::{Flow, Reply};

#[derive(Clone, Copy)]
enum Task {
    SyncNow,
    ChooseFolder,
    Export,
    Import,
    StopSyncing,
}

pub(super) fn menu(env: &Env) -> Menu {
    let lang = env.lang();
    let overview = data::overview(&env.learner);
    let tasks: &[Task] = match &overview {
        Ok(overview) if overview.sync_folder.is_some() => {
            &[Task::SyncNow, Task::ChooseFolder, Task::Export, Task::Import, Task::StopSyncing]
        }
        _ => &[Task::ChooseFolder, Task::Export, Task::Import],
    };
    let label = |task: &Task| match task {
        Task::SyncNow => lang.sync_now(),
        Task::ChooseFolder => lang.choose_sync_folder(),
        Task::Export => lang.export_everything(),
        Task::Import => lang.import_an_export(),
        Task::StopSyncing => lang.stop_syncing(),
    };
    let message =
        overview.map_or_else(|error| lang.transfer_error(&error), |overview| lang.overview(&overview));
    Menu::new(lang.your_data(), message, tasks.iter().map(label).collect(), |place, env| {
        run(tasks[place], env)
    })
}

fn run(task: Task, env: &mut Env) -> Flow {
    let lang = env.lang();
    let outcome = match task {
        Task::ChooseFolder => {
            return Flow::open_instead(Prompt::new(
                lang.sync_folder(),
                lang.explain_sync_folder(),
                choose_folder,
            ));
        }
        Task::Import => return Flow::open_instead(Picker::new(lang.import_an_export(), env, import)),
        Task::SyncNow => sync(None, env),
        Task::Export => data::export_to(&env.folder, &env.learner)
            .map(|(file, tally)| lang.exported(text::path(&file), lang.tally(tally))),
        Task::StopSyncing => data::stop_syncing(&env.learner).map(|()| lang.stopped_syncing()),
    };
    tell(outcome, env)
}

/// The popup closes if it has worked.
fn tell(outcome: Result<String, TransferError>, env: &mut Env) -> Flow {
    let flow = if outcome.is_ok() { Flow::Close } else { Flow::Stay };
    env.notify(outcome.unwrap_or_else(|error| env.lang().transfer_error(&error)));
    flow
}

fn sync(folder: Option<&Path>, env: &mut Env) -> Result<String, TransferError> {
    let synced = data::sync(folder, &env.learner)?;
    env.has_new_record |= synced.added.facts > 0;
    Ok(env.lang().synced(&synced))
}

fn choose_folder(typed: &str, env: &mut Env) -> Reply {
    let outcome = sync(Some(&typed_path(typed, &env.folder)), env);
    Reply::Accepted(tell(outcome, env))
}

fn import(path: &Path, env: &mut Env) -> Reply {
    let outcome = data::import(path, &env.learner).map(|added| env.lang().added(added));
    env.has_new_record |= outcome.is_ok();
    Reply::Accepted(tell(outcome, env))
}

/// Closing it in any other way has it told again.
pub(super) fn recovery(recovery: &Recovery, env: &Env) -> Menu {
    let lang = env.lang();
    let message = lang.recovery(recovery, env.learner.dir()).join("\n");
    Menu::new(lang.recovery_title(), message, vec![lang.i_have_read_this()], |_, env| {
        data::mark_recovery(Seen::ByPerson, &env.learner);
        Flow::Close
    })
}
