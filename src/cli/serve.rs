//! `serve`.

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::args::{ListArgs, ServeArgs};
use super::failure::usage;
use super::lines::{note, say, say_json};
use super::runtime::Runtime;
use crate::session::study::Request;
use crate::tui::{self, Route};
use crate::web::{self, News, Server, Settings};

#[derive(Serialize)]
#[serde(tag = "event", rename = "listening")]
struct Listening<'a> {
    url: &'a str,
    key: &'a str,
    /// Of a class.
    code: Option<&'a str>,
    port: u16,
}

pub(super) fn run(args: &ServeArgs, runtime: &Runtime) -> Result<()> {
    if args.new_key {
        let file = runtime.learner.key_file();
        file.replace().map_err(|cause| failure(&web::Error::of_key(&file, cause), runtime))?;
        return Ok(say(runtime.lang().key_is_replaced())?);
    }
    let request = args.list.request();
    check_list(&args.list, &request, runtime)?;
    let settings = Settings {
        port: args.port.map(|port| port as u16),
        is_on_lan: args.lan,
        url: args.url.clone(),
        request,
        seed: runtime.global.seed,
        hosted: None,
        heeds_signals: false,
    };
    if args.json || args.plain || !tui::has_terminal() {
        return serve_in_lines(Settings { heeds_signals: true, ..settings }, args, runtime);
    }
    let mut env = args.list.env(runtime, "bingosweeper serve --plain")?;
    env.request = settings.request.clone();
    env.serve(settings.clone()).map_err(|error| failure(&error, runtime))?;
    runtime.show(env, Route::Phone(Box::new(settings)))
}

fn serve_in_lines(settings: Settings, args: &ServeArgs, runtime: &Runtime) -> Result<()> {
    let server = Server::start(settings, &runtime.learner_on_screen(), std::sync::Arc::new(tell))
        .map_err(|error| failure(&error, runtime))?;
    if let Err(error) = announce(&server, args, runtime) {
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

fn announce(server: &Server, args: &ServeArgs, runtime: &Runtime) -> Result<()> {
    let (lang, file, url) = (runtime.lang(), runtime.learner.key_file(), &server.urls[0]);
    let key = file.read().map_err(|cause| failure(&web::Error::of_key(&file, cause), runtime))?;
    if server.is_readable_by_others() {
        note(&lang.plain_http());
    }
    if args.json {
        return say_json(&Listening { url, key: &key, code: None, port: server.port });
    }
    if args.plain {
        server.urls.iter().try_for_each(|url| say(lang.open_this_link(web::link(url, &key))))?;
    } else {
        // With no terminal and no flag that asks for the key, this is likely to be a log.
        say(lang.serving_at(url))?;
    }
    if !server.is_open() {
        note(&lang.only_this_computer());
    }
    note(&lang.ctrl_c_stops());
    Ok(())
}
