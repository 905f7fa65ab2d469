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
use crate::session::shelf::OpenList;
use crate::session::study::{Course, Options, StudySession};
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
            let session = StudySession::test(course, count.map(|count| count as usize), options, learner)?;
            if lines.plain {
                return plain_study::play(session, runtime, lines.json);
            }
            let env = list.env(runtime, "bingosweeper study test --plain")?;
            runtime.show(env, Route::Study(Box::new(session)))
        }
        Some(StudyCommand::Sheet { count, output, list }) => {
            let lists = course(&list, None, false, runtime)?.lists;
            let seed = runtime.shown_seed();
            let questions = classroom::sheet(&lists, count.map(|count| count as usize), seed);
            let page = pages::sheet::render(&questions, &lang.course_name(&lists), seed, lang);
            let Some(path) = output else { return Ok(std::io::stdout().write_all(page.as_bytes())?) };
            let mut inputs = list.inputs();
            inputs.extend(lists.iter().filter_map(|list| list.source.path()));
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
    let session = StudySession::day(course, options, learner)?;
    if let Some(env) = env {
        return runtime.show(env, Route::Study(Box::new(session)));
    }
    plain_study::play(session, runtime, args.lines.json)
}

/// The list that is named, or else the shelf, or else the list that the other commands would use.
fn course(flags: &ListArgs, until: Option<Day>, reads_stdin: bool, runtime: &Runtime) -> Result<Course> {
    if reads_stdin {
        flags.refuse_stdin(runtime.lang())?;
    }
    let mut lists =
        if flags.words.is_some() || flags.deck.is_some() { Vec::new() } else { shelf(flags, runtime)? };
    if lists.is_empty() {
        lists.push(flags.load_to_play(runtime)?);
    }
    for list in &mut lists {
        list.settings.until = until.or(list.settings.until);
        if flags.swap {
            list.settings.direction = flags.direction();
        }
    }
    let course = Course::of(lists, &runtime.learner);
    if course.is_empty() {
        return Err(anyhow!(runtime.lang().nothing_to_study()));
    }
    Ok(course)
}

/// `--unit` chooses among the units of the list that was chosen last.
fn shelf(flags: &ListArgs, runtime: &Runtime) -> Result<Vec<OpenList>> {
    let lang = runtime.lang();
    let (mut lists, errors) = Course::shelved(&runtime.learner);
    if let Some(error) = errors.first().filter(|_| lists.is_empty()) {
        return Err(anyhow!(lang.list_error(error)));
    }
    errors.iter().for_each(|error| note(&lang.list_error(error)));
    lists
        .iter()
        .filter_map(|list| list.problem.as_ref())
        .for_each(|problem| note(&lang.words_kept(lang.list_error(problem))));
    if flags.unit.is_some() {
        let chosen: Option<Source> = runtime.learner.store.settings().list.map(|choice| choice.source);
        lists.sort_by_key(|list| Some(&list.source) != chosen.as_ref());
        lists.truncate(1);
        lists.iter_mut().try_for_each(|list| flags.choose_units(list, lang))?;
    }
    Ok(lists)
}
