//! The pupils of a class, and what the teacher can do with each.

use super::options::{send, send_and_close};
use crate::class::Code;
use crate::language::Language;
use crate::session::class::Command;
use crate::session::output;
use crate::text;
use crate::tui::shell::env::Env;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::prompt::Prompt;
use crate::tui::widgets::screen::Flow;

#[derive(Clone, Copy)]
pub(super) enum Task {
    Skip,
    Rename,
    Release,
    Export,
    Delete,
}

/// In a lesson. Those who are waited for come first.
pub(super) fn list(code: Code, env: &mut Env) -> Flow {
    let (lang, seats) = (env.lang(), env.with_class(&code, |class| Ok(class.seats())));
    let Some(mut seats) = env.or_notify(seats) else { return Flow::Stay };
    if seats.is_empty() {
        env.notify(lang.no_pupils_yet());
        return Flow::Stay;
    }
    seats.sort_by_key(|seat| (!seat.is_awaited, seat.is_here));
    let mut labels: Vec<String> =
        seats.iter().map(|seat| format!("{} · {}", seat.name, lang.seat_state(seat))).collect();
    if seats.iter().any(|seat| !seat.is_here) {
        labels.push(lang.release_absent());
    }
    Flow::open(Menu::new(lang.pupils(), lang.explain_seats(), labels, move |place, env| {
        let Some(seat) = seats.get(place) else { return send_and_close(&code, Command::Release(None), env) };
        let tasks = &[Task::Skip, Task::Release, Task::Rename, Task::Delete][usize::from(!seat.is_here)..];
        Flow::open_instead(menu(code.clone(), seat.name.clone(), tasks, lang))
    }))
}

pub(super) fn menu(code: Code, name: String, tasks: &'static [Task], lang: Language) -> Menu {
    let label = |task: &Task| match task {
        Task::Skip => lang.skip_pupil(),
        Task::Rename => lang.rename_pupil(),
        Task::Release => lang.release_seat(),
        Task::Export => lang.export_pupil(),
        Task::Delete => lang.remove_pupil(),
    };
    Menu::new(lang.pupil(), name.clone(), tasks.iter().map(label).collect(), move |place, env| {
        let (code, name) = (code.clone(), name.clone());
        match tasks[place] {
            Task::Skip => send_and_close(&code, Command::Skip(name), env),
            Task::Release => send_and_close(&code, Command::Release(Some(name)), env),
            Task::Rename => Flow::open_instead(ask_name(code, name, lang)),
            Task::Export => {
                export(&code, Some(name), env);
                Flow::Close
            }
            Task::Delete => Flow::open_instead(confirm_deleting(&name.clone(), lang, move |env| {
                send_and_close(&code, Command::Remove(name.clone()), env)
            })),
        }
    })
}

fn ask_name(code: Code, pupil: String, lang: Language) -> Prompt {
    let old = pupil.clone();
    let rename = move |name: &str, env: &mut Env| {
        send(&code, Command::Rename { pupil: pupil.clone(), name: name.to_owned() }, env)
    };
    Prompt::new(lang.rename_pupil(), String::new(), rename).with_text(&old)
}

/// An Enter too many keeps it.
pub(super) fn confirm_deleting(
    what: &str,
    lang: Language,
    delete: impl Fn(&mut Env) -> Flow + 'static,
) -> Menu {
    let entries = vec![lang.do_not_delete(), lang.delete_for_good()];
    Menu::new(lang.remove_pupil(), lang.confirm_delete(what), entries, move |place, env| {
        if place == 0 { Flow::Close } else { delete(env) }
    })
}

/// One pupil, or the class, as a new file in the working directory.
pub(super) fn export(code: &Code, pupil: Option<String>, env: &mut Env) {
    let (lang, stem) = (env.lang(), if pupil.is_some() { "pupil" } else { "class" });
    let bytes = env.with_class(code, move |class| class.export(pupil.as_deref()));
    let Some(bytes) = env.or_notify(bytes) else { return };
    let export = output::export(&env.folder, stem, "zip", &bytes);
    env.notify(if export.outcome.is_ok() {
        lang.class_exported(text::path(&export.path))
    } else {
        lang.export(&export)
    });
}
