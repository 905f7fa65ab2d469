//! `study`, `study test`, `study sheet` and `study export`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::args::{StudyArgs, StudyCommand};
use super::failure::usage;
use super::flags::{Forms, ListArgs};
use super::lines::note;
use super::list::tell_if_gone;
use super::plain_study;
use super::runtime::Runtime;
use crate::calendar::{Day, TypedDay};
use crate::session::shelf::OpenList;
use crate::session::study::{AnkiDeck, Course, Options, Origin, Request, Selection, StudySession, sheet};
use crate::session::{self, Source};
use crate::study::{Form, Sides};
use crate::tui::Route;
use crate::{pages, text};

pub(super) fn run(mut args: StudyArgs, runtime: &Runtime) -> Result<()> {
    let lang = runtime.lang();
    let learner = &runtime.learner;
    let options = Options { seed: runtime.global.seed, ..Options::default() };
    match args.command.take() {
        None => day(&args, options, runtime),
        Some(StudyCommand::Test { count, forms, lines, list }) => {
            let course = course(&list, &request(&list, &forms), lines.mode.plain, runtime)?;
            let session = StudySession::test(
                course,
                count.map(|count| count as usize),
                options.asking(&forms.ask),
                learner,
            )?;
            if lines.mode.plain {
                return plain_study::play(session, runtime, &lines);
            }
            let env = list.env(runtime, "bingosweeper study test --plain")?;
            runtime.show(env, Route::Study(Box::new(session)))
        }
        Some(StudyCommand::Sheet { count, output, paper, forms, list }) => {
            if forms.ask.contains(&Form::Listen) {
                return Err(usage(lang.no_dictation_on_paper()));
            }
            let lists = course(&list, &request(&list, &forms), false, runtime)?.lists;
            let seed = runtime.shown_seed();
            let questions =
                sheet(&lists, count.map(|count| count as usize), options.asking(&forms.ask).forms, seed);
            let title = paper.title().unwrap_or_else(|| lang.course_name(&lists));
            let render = |key| pages::sheet::render(&questions, &title, seed, key, lang);
            paper.write(render, output.as_deref(), inputs(&list, &lists), runtime)?;
            if let Some(path) = output {
                note(&lang.page_written(text::path(&path)));
            }
            Ok(())
        }
        Some(StudyCommand::Export { output, forms, list }) => export(&output, &forms, &list, runtime),
    }
}

fn export(path: &Path, forms: &Forms, list: &ListArgs, runtime: &Runtime) -> Result<()> {
    let lang = runtime.lang();
    if path.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("apkg")) {
        return Err(usage(lang.not_a_deck_name()));
    }
    let course = course(list, &request(list, forms), false, runtime)?;
    let inputs = inputs(list, &course.lists);
    let name_of = |source: &Source| match source.path().as_deref().and_then(Path::file_stem) {
        Some(stem) if !source.is_stdin() => text::path(Path::new(stem)),
        _ => lang.source(source),
    };
    let deck = AnkiDeck::of(course, name_of, &runtime.learner)?;
    runtime.write(path, &deck.bytes, inputs)?;
    note(&lang.deck_written(text::path(path), deck.words, deck.reviews));
    Ok(())
}

/// The files that no output may replace.
fn inputs(flags: &ListArgs, lists: &[OpenList]) -> Vec<PathBuf> {
    flags.inputs().into_iter().chain(lists.iter().filter_map(|list| list.source.path())).collect()
}

fn day(args: &StudyArgs, options: Options, runtime: &Runtime) -> Result<()> {
    let learner = &runtime.learner;
    let until = test_day(args.until, runtime)?;
    let env =
        (!args.lines.mode.plain).then(|| args.list.env(runtime, "bingosweeper study --plain")).transpose()?;
    let request = Request { until, ..request(&args.list, &args.forms) };
    let mut course = course(&args.list, &request, args.lines.mode.plain, runtime)?;
    let options = if env.is_some() { options.on_screen() } else { options }.asking(&args.forms.ask);
    let options = Options {
        new: args.new.map(|count| count as usize),
        minutes: args.minutes.map(|minutes| minutes as u32),
        retention: args.retention,
        size: (!args.drill).then_some(args.size),
        level: args.computer,
        keeps_games: env.is_some(),
        self_grades: options.self_grades || args.lines.self_grade,
        sieve: if args.sieve { Some(true) } else { options.sieve },
        ..options
    };
    let unkept = keep_if_told(&mut course, args, runtime)?;
    let session = StudySession::day(course, options, learner)?;
    if let Some(mut env) = env {
        // A forgotten test costs more than a question does. Anything else is offered at the day's end.
        match until {
            Some(_) if !unkept.is_empty() => env.first_popup = Some(Route::Keep(unkept)),
            _ => env.unkept = unkept,
        }
        return runtime.show(env, Route::Study(Box::new(session)));
    }
    if until.is_some() && !unkept.is_empty() && !args.lines.mode.json {
        note(&runtime.lang().how_to_keep());
    }
    plain_study::play(session, runtime, &args.lines)
}

pub(super) fn test_day(typed: Option<TypedDay>, runtime: &Runtime) -> Result<Option<Day>> {
    let today = runtime.learner.clock.today();
    match typed.map(|typed| typed.day(today)) {
        Some(day) if day < today => Err(usage(runtime.lang().test_has_passed(day))),
        day => Ok(day),
    }
}

/// Gives the lists that the flags name, and that are still not kept.
fn keep_if_told(course: &mut Course, args: &StudyArgs, runtime: &Runtime) -> Result<Vec<OpenList>> {
    let learner = &runtime.learner;
    let is_named = args.list.request().source.is_some() || args.until.is_some();
    if !args.keep {
        return Ok(course
            .lists
            .iter()
            .filter(|list| is_named && list.can_be_kept(learner))
            .cloned()
            .collect());
    }
    if args.list.source().is_stdin() {
        return Err(usage(runtime.lang().cannot_keep_stdin()));
    }
    course.lists.iter_mut().for_each(|list| list.keep(learner));
    Ok(Vec::new())
}

pub(super) fn request(flags: &ListArgs, forms: &Forms) -> Request {
    let request = flags.request();
    Request { sides: Sides::of(&forms.ask).or(request.sides), ..request }
}

/// What there is to study, after a warning about anything that is amiss with its lists.
pub(super) fn course(
    flags: &ListArgs,
    request: &Request,
    reads_stdin: bool,
    runtime: &Runtime,
) -> Result<Course> {
    if reads_stdin {
        flags.refuse_stdin(runtime.lang())?;
    }
    Ok(select(flags, request, runtime)?.0)
}

/// The same, with where its lists come from.
pub(super) fn select(flags: &ListArgs, request: &Request, runtime: &Runtime) -> Result<(Course, Origin)> {
    let lang = runtime.lang();
    let Selection { lists, origin, unreadable } = request.select(&[], &runtime.learner)?;
    for error in &unreadable {
        note(&lang.list_error(error));
    }
    for list in &lists {
        if origin == Origin::Shelf {
            tell_if_gone(list, lang);
            if let Some(lost) = lang.lost_units(list) {
                note(&lost);
            }
            continue;
        }
        flags.warn_before_play(list, lang);
    }
    let course = Course::of(lists, &runtime.learner)?;
    if course.is_empty() {
        return Err(session::Error::NothingToStudy.into());
    }
    Ok((course, origin))
}
