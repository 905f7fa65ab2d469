//! `study`, `study test` and `study sheet`.

use std::io::Write;

use anyhow::{Result, anyhow};

use super::args::{ListArgs, StudyArgs, StudyCommand};
use super::failure::usage;
use super::lines::note;
use super::plain_study;
use super::runtime::Runtime;
use crate::calendar::Day;
use crate::session::classroom;
use crate::session::shelf::Volume;
use crate::session::study::{Course, Options, StudySession, refit};
use crate::store::Source;
use crate::tui::Route;
use crate::{pages, text};

pub(super) fn run(mut args: StudyArgs, runtime: &Runtime) -> Result<()> {
    let lang = runtime.lang();
    let learner = &runtime.learner;
    let options = Options { seed: runtime.global.seed, ..Options::default() };
    match args.command.take() {
        None => day(&args, options, runtime),
        Some(StudyCommand::Test { count, lines, list }) => {
            let course = course(&list, None, lines.plain, runtime)?;
            let session = StudySession::test(course, count.map(|count| count as usize), options, learner);
            if lines.plain {
                return plain_study::play(session, runtime, lines.json);
            }
            let env = list.env(runtime, "bingosweeper study test --plain")?;
            runtime.show(env, Route::Study(Box::new(session)))
        }
        Some(StudyCommand::Sheet { count, output, list }) => {
            let volumes = course(&list, None, false, runtime)?.volumes;
            let seed = runtime.shown_seed();
            let questions = classroom::sheet(&volumes, count.map(|count| count as usize), seed);
            let page = pages::sheet::render(&questions, &lang.course_name(&volumes), seed, lang);
            let Some(path) = output else { return Ok(std::io::stdout().write_all(page.as_bytes())?) };
            let mut inputs = list.inputs();
            inputs.extend(volumes.iter().filter_map(|volume| volume.source.path()));
            runtime.write(&path, page.as_bytes(), inputs)?;
            note(&lang.page_written(text::path(&path)));
            Ok(())
        }
    }
}

fn day(args: &StudyArgs, options: Options, runtime: &Runtime) -> Result<()> {
    let learner = &runtime.learner;
    if let Some(until) = args.until.filter(|&until| until < learner.clock.today()) {
        return Err(usage(runtime.lang().test_has_passed(until)));
    }
    let env =
        (!args.lines.plain).then(|| args.list.env(runtime, "bingosweeper study --plain")).transpose()?;
    let course = course(&args.list, args.until, args.lines.plain, runtime)?;
    let options = Options {
        new: args.new.map(|count| count as usize),
        size: (!args.drill).then_some(args.size),
        level: args.computer,
        keeps_games: env.is_some(),
        ..options
    };
    let session = StudySession::day(course, options, learner);
    if let Some(env) = env {
        return runtime.show(env, Route::Study(Box::new(session)));
    }
    let fitting = refit(learner);
    plain_study::play(session, runtime, args.lines.json)?;
    _ = fitting.join();
    Ok(())
}

/// The list that is named, or else the shelf, or else the list that the other commands would use.
fn course(list: &ListArgs, until: Option<Day>, reads_stdin: bool, runtime: &Runtime) -> Result<Course> {
    if reads_stdin {
        list.refuse_stdin(runtime.lang())?;
    }
    let mut volumes =
        if list.words.is_some() || list.deck.is_some() { Vec::new() } else { shelf(list, runtime)? };
    if volumes.is_empty() {
        volumes.push(list.load_to_play(runtime)?);
    }
    for volume in &mut volumes {
        volume.shelved.until = until.or(volume.shelved.until);
        if list.swap {
            volume.shelved.direction = list.direction();
        }
    }
    let course = Course::of(volumes, &runtime.learner);
    if course.is_empty() {
        return Err(anyhow!(runtime.lang().nothing_to_study()));
    }
    Ok(course)
}

/// `--unit` chooses among the units of the list that was chosen last.
fn shelf(list: &ListArgs, runtime: &Runtime) -> Result<Vec<Volume>> {
    let lang = runtime.lang();
    let (mut volumes, errors) = Course::shelved(&runtime.learner);
    if let Some(error) = errors.first().filter(|_| volumes.is_empty()) {
        return Err(anyhow!(lang.list_error(error)));
    }
    errors.iter().for_each(|error| note(&lang.list_error(error)));
    volumes
        .iter()
        .filter_map(|volume| volume.problem.as_ref())
        .for_each(|problem| note(&lang.words_kept(lang.list_error(problem))));
    if list.unit.is_some() {
        let chosen: Option<Source> = runtime.learner.store.settings().list.map(|choice| choice.source);
        volumes.sort_by_key(|volume| Some(&volume.source) != chosen.as_ref());
        volumes.truncate(1);
        volumes.iter_mut().try_for_each(|volume| list.choose_units(volume, lang))?;
    }
    Ok(volumes)
}
