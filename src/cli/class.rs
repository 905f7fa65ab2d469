//! `class`: its lessons, its homework, and what is kept of it.

use std::path::Path;

use anyhow::Result;

use super::class_args::{ClassChoice, ClassCommand, HomeworkArgs, HostArgs};
use super::failure::usage;
use super::flags::{Forms, ListArgs};
use super::lines::{note, say};
use super::runtime::Runtime;
use super::{class_report, serve, study};
use crate::class::{Board, Homework, Words};
use crate::session::class::{self, ClassSession, Command, Order};
use crate::session::study::Origin;
use crate::text;

pub(super) fn run(command: Option<ClassCommand>, runtime: &Runtime) -> Result<()> {
    match command {
        None => list(runtime),
        Some(ClassCommand::Host(args)) => host(&args, runtime),
        Some(ClassCommand::Homework(args)) => set_homework(&args, runtime),
        Some(ClassCommand::Report { class, csv, json }) => {
            class_report::print(&class.open(runtime)?.report()?, csv, json, runtime.lang())
        }
        Some(ClassCommand::Export { class, pupil, file }) => export(&class, pupil.as_deref(), &file, runtime),
        Some(ClassCommand::Delete { class, pupil, yes }) => delete(&class, pupil, yes, runtime),
    }
}

impl ClassChoice {
    fn open(&self, runtime: &Runtime) -> Result<ClassSession> {
        Ok(ClassSession::open(&class::find(self.class.as_deref(), &runtime.learner)?, &runtime.learner)?)
    }
}

fn list(runtime: &Runtime) -> Result<()> {
    let (lang, classes) = (runtime.lang(), class::all(&runtime.learner));
    if classes.is_empty() {
        note(&lang.no_class_yet());
    }
    for class in classes {
        say(format!(
            "{}  {} · {}",
            class.code,
            lang.class_name(&class.name),
            lang.pupil_count(class.pupils)
        ))?;
    }
    Ok(())
}

fn words(flags: &ListArgs, forms: &Forms, runtime: &Runtime) -> Result<(Words, Origin)> {
    let (course, origin) = study::select(flags, &study::request(flags, forms), runtime)?;
    Ok((Words::of(&course.lists, runtime.lang().course_name(&course.lists), &forms.ask), origin))
}

fn host(args: &HostArgs, runtime: &Runtime) -> Result<()> {
    let (words, origin) = words(&args.list, &args.forms, runtime)?;
    let board = Board { size: args.size, lines: args.lines, direction: None };
    let order = Order {
        words,
        origin,
        board,
        test: args.test.map(|count| count as usize),
        seed: runtime.global.seed,
    };
    // Or a slip in the command would leave an empty class behind.
    order.check()?;
    let code = class::find_or_create(args.class.class.as_deref(), &runtime.learner)?;
    serve::host(code, order, &args.listening, runtime)
}

fn set_homework(args: &HomeworkArgs, runtime: &Runtime) -> Result<()> {
    let (lang, mut class) = (runtime.lang(), args.class.open(runtime)?);
    let mut homework = None;
    if !args.clear {
        let test_day = study::test_day(args.until, runtime)?;
        homework = Some(Homework { words: words(&args.list, &args.forms, runtime)?.0, test_day });
    }
    let load = class.set_homework(homework.as_ref())?;
    class.close();
    Ok(lang.homework_is_set(homework.as_ref(), load).into_iter().try_for_each(say)?)
}

fn export(class: &ClassChoice, pupil: Option<&str>, path: &Path, runtime: &Runtime) -> Result<()> {
    let mut class = class.open(runtime)?;
    runtime.write(path, &class.export(pupil)?, vec![class.path()])?;
    Ok(say(runtime.lang().class_exported(text::path(path)))?)
}

fn delete(class: &ClassChoice, pupil: Option<String>, is_sure: bool, runtime: &Runtime) -> Result<()> {
    let (lang, code) = (runtime.lang(), class::find(class.class.as_deref(), &runtime.learner)?);
    let Some(pupil) = pupil else {
        let listed = class::all(&runtime.learner).into_iter().find(|listed| listed.code == code);
        let name = listed.map(|listed| lang.class_name(&listed.name)).unwrap_or_default();
        confirm(&name, is_sure, runtime)?;
        class::delete(&code, &runtime.learner)?;
        return Ok(say(lang.deleted_for_good(name))?);
    };
    let mut class = ClassSession::open(&code, &runtime.learner)?;
    let name = class.pupils_name(&pupil)?;
    confirm(&name, is_sure, runtime)?;
    class.apply_now(Command::Remove(pupil))?;
    Ok(say(lang.deleted_for_good(name))?)
}

fn confirm(name: &str, is_sure: bool, runtime: &Runtime) -> Result<()> {
    if is_sure { Ok(()) } else { Err(usage(runtime.lang().delete_needs_yes(name))) }
}
