//! The two servers: `serve`, and `class host`.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::args::ServeArgs;
use super::failure::usage;
use super::flags::{ListArgs, Listening};
use super::lines::{note, say, say_json};
use super::runtime::Runtime;
use crate::class::Code;
use crate::session::class::Order;
use crate::session::study::Request;
use crate::tui::{self, Route};
use crate::web::{self, News, Server, Settings};

#[derive(Serialize)]
#[serde(tag = "event", rename = "listening")]
struct FirstLine<'a> {
    url: &'a str,
    key: &'a str,
    /// Of a class.
    code: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    teacher_key: Option<&'a str>,
    port: u16,
}

/// A class whose lesson is open, and the key to that class alone.
struct Hosted {
    code: Code,
    teacher_key: String,
}

impl Listening {
    fn settings(&self, runtime: &Runtime) -> Settings {
        Settings {
            port: self.port.map(|port| port as u16),
            is_on_lan: self.lan,
            url: self.url.clone(),
            seed: runtime.global.seed,
            heeds_signals: self.is_in_lines(),
            ..Settings::default()
        }
    }

    fn is_in_lines(&self) -> bool {
        self.json || self.plain || !tui::has_terminal()
    }
}

pub(super) fn run(args: &ServeArgs, runtime: &Runtime) -> Result<()> {
    if args.new_key {
        let file = runtime.learner.key_file();
        file.replace().map_err(|cause| failure(&web::Error::of_key(&file, cause), runtime))?;
        return Ok(say(runtime.lang().key_is_replaced())?);
    }
    let request = args.list.request();
    check_list(&args.list, &request, runtime)?;
    let settings = Settings { request, ..args.listening.settings(runtime) };
    if args.listening.is_in_lines() {
        return serve_in_lines(settings, runtime, |server| announce(server, None, &args.listening, runtime));
    }
    let mut env = args.list.env(runtime, "bingosweeper serve --plain")?;
    env.request = settings.request.clone();
    env.serve(settings.clone()).map_err(|error| failure(&error, runtime))?;
    runtime.show(env, Route::Phone(Box::new(settings)))
}

pub(super) fn host(code: Code, order: Order, flags: &Listening, runtime: &Runtime) -> Result<()> {
    let settings = flags.settings(runtime);
    if flags.is_in_lines() {
        return serve_in_lines(Settings { hosted: Some(code.clone()), ..settings }, runtime, |server| {
            let teacher_key = server
                .with_class(&code, |class| class.host(order).map(|()| class.teacher_key().to_owned()))?;
            announce(server, Some(Hosted { code, teacher_key }), flags, runtime)
        });
    }
    let mut env = runtime.env("bingosweeper class host --plain")?;
    env.serve(settings).map_err(|error| failure(&error, runtime))?;
    env.with_class(&code, |class| class.host(order))?;
    runtime.show(env, Route::Lesson(code))
}

fn serve_in_lines(
    settings: Settings,
    runtime: &Runtime,
    begin: impl FnOnce(&Server) -> Result<()>,
) -> Result<()> {
    let server = Server::start(settings, &runtime.learner_on_screen(), Arc::new(tell))
        .map_err(|error| failure(&error, runtime))?;
    if let Err(error) = begin(&server) {
        server.stop();
        return Err(error);
    }
    server.wait();
    Ok(())
}

/// What is wrong with a list that is named has to be told here, where it can be mended.
fn check_list(flags: &ListArgs, request: &Request, runtime: &Runtime) -> Result<()> {
    let is_pipe = flags.words.as_ref().is_some_and(|path| path.exists() && !path.is_file() && !path.is_dir());
    if is_pipe || request.source().is_stdin() {
        return Err(usage(runtime.lang().serve_needs_a_file()));
    }
    if request.source.is_some() || request.units.is_some() {
        super::study::course(flags, request, false, runtime)?;
    }
    Ok(())
}

fn failure(error: &web::Error, runtime: &Runtime) -> anyhow::Error {
    anyhow!(error.message(runtime.lang()))
}

fn tell(news: News) {
    if let News::Warning(warning) = news {
        note(&warning);
    }
}

fn announce(server: &Server, hosted: Option<Hosted>, flags: &Listening, runtime: &Runtime) -> Result<()> {
    let (lang, file, url) = (runtime.lang(), runtime.learner.key_file(), &server.urls[0]);
    let key = file.read().map_err(|cause| failure(&web::Error::of_key(&file, cause), runtime))?;
    if server.is_readable_by_others() {
        note(&lang.plain_http());
    }
    if flags.json {
        let (code, teacher_key) =
            hosted.as_ref().map(|class| (class.code.text(), &class.teacher_key[..])).unzip();
        return say_json(&FirstLine { url, key: &key, code, teacher_key, port: server.port });
    }
    match hosted {
        // With no terminal and no flag that asks for the key, this is likely to be a log.
        _ if !flags.plain => say(lang.serving_at(url))?,
        None => server.urls.iter().try_for_each(|url| say(lang.open_this_link(web::link(url, &key))))?,
        Some(Hosted { code, teacher_key }) => {
            server.urls.iter().try_for_each(|url| say(lang.pupils_open(web::pupils_link(url, &code))))?;
            say(lang.teacher_opens(web::teachers_link(url, &code, &teacher_key)))?;
        }
    }
    if !server.is_open() {
        note(&lang.only_this_computer());
    }
    note(&lang.ctrl_c_stops());
    Ok(())
}
