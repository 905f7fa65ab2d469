//! Starts and stops the server's threads.

use std::io;
use std::net::Ipv4Addr;
use std::pin::pin;
use std::sync::Arc;
use std::thread::JoinHandle;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, select};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;

use super::address::{self, PublicUrl};
use super::error::Error;
use super::guard::Guard;
use super::school::School;
use super::site::Site;
use super::worker::{Tell, Worker};
use super::{connections, routes};
use crate::class::Code;
use crate::session::class::{ClassError, ClassSession};
use crate::session::study::Request;
use crate::session::{self, Learner};

#[derive(Clone, Default)]
pub(crate) struct Settings {
    /// `None` for the usual one, and 0 for any.
    pub port: Option<u16>,
    pub is_on_lan: bool,
    pub url: Option<PublicUrl>,
    pub request: Request,
    pub seed: Option<u64>,
    /// The owner's key then shows that class to its teacher, in place of their own study.
    pub hosted: Option<Code>,
    /// Whether Ctrl-C stops it. The screens take that key themselves.
    pub heeds_signals: bool,
}

pub(crate) struct Server {
    settings: Settings,
    pub port: u16,
    /// Where a browser finds it, the likeliest first. There is at least one.
    pub urls: Vec<String>,
    stop: oneshot::Sender<()>,
    threads: [JoinHandle<()>; 2],
    school: Arc<School>,
}

impl Server {
    /// It is listening when this returns.
    pub fn start(settings: Settings, learner: &Learner, tell: Tell) -> Result<Self, Error> {
        let addresses = if settings.is_on_lan { address::on_lan() } else { vec![Ipv4Addr::LOCALHOST] };
        if addresses.is_empty() {
            return Err(Error::NoNetwork);
        }
        let (listener, port) = address::listen(settings.port, settings.is_on_lan)?;
        let key_file = learner.key_file();
        key_file.read_or_create().map_err(|cause| Error::of_key(&key_file, cause))?;
        let (stop, stopped) = oneshot::channel();
        let (runtime, listener, ending) = prepare(listener, stopped, settings.heeds_signals)
            .map_err(|cause| Error::CannotListen { port, cause })?;
        let direct = addresses.iter().map(|address| format!("http://{address}:{port}"));
        let urls: Vec<String> = settings.url.iter().map(PublicUrl::whole).chain(direct).collect();
        let school = Arc::new(School::new(learner, &urls, Arc::clone(&tell)));
        let (worker, owner) = Worker::spawn(settings.request.clone(), settings.seed, learner, tell);
        let (guard, hosted) = (Guard::new(key_file, settings.url.clone(), port), settings.hosted.clone());
        let router = routes::router(Site { guard, worker, school: Arc::clone(&school), hosted });
        let accept = connections::accept(listener, router, learner.lang);
        let network = std::thread::spawn(move || _ = runtime.block_on(select(pin!(accept), ending)));
        Ok(Self { settings, port, urls, stop, threads: [network, owner], school })
    }

    /// Has the thread of a class do `work`, and waits for it. Every screen is then told what has changed.
    pub fn with_class<T: Send + 'static>(
        &self,
        code: &Code,
        work: impl FnOnce(&mut ClassSession) -> session::Result<T> + Send + 'static,
    ) -> session::Result<T> {
        let answered = self.school.ask(code, |room| work(&mut room.session));
        answered.blocking_recv().unwrap_or(Err(ClassError::OutOfPlace.into()))
    }

    /// Closes its streams and its files, until it is asked for again.
    pub fn dismiss_class(&self, code: &Code) {
        self.school.dismiss(Some(code));
    }

    /// With the port that it has been given, so that its links stay.
    pub fn settings_to_restart(&self) -> Settings {
        Settings { port: Some(self.port), ..self.settings.clone() }
    }

    /// Whether any other device can reach it.
    pub fn is_open(&self) -> bool {
        self.settings.is_on_lan || self.settings.url.is_some()
    }

    /// Whether its key and its words cross a network unencrypted.
    pub fn is_readable_by_others(&self) -> bool {
        self.settings.is_on_lan || (self.is_open() && self.urls[0].starts_with("http:"))
    }

    /// Closes every connection, and waits until the command in hand is stored.
    pub fn stop(self) {
        drop(self.stop);
        join(self.threads, &self.school);
    }

    /// Until a signal has stopped it.
    pub fn wait(self) {
        join(self.threads, &self.school);
    }
}

/// What a phone opens. A browser sends what follows `#` to no server, so it is in no log and no referrer.
pub(crate) fn link(url: &str, key: &str) -> String {
    format!("{url}/#{key}")
}

fn join(threads: [JoinHandle<()>; 2], school: &School) {
    for thread in threads {
        _ = thread.join();
    }
    school.dismiss(None);
}

type Ending = BoxFuture<'static, ()>;

fn prepare(
    listener: std::net::TcpListener,
    stopped: oneshot::Receiver<()>,
    heeds_signals: bool,
) -> io::Result<(Runtime, TcpListener, Ending)> {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let _inside = runtime.enter();
    let ending =
        if heeds_signals { select(stopped, signal()?).map(drop).boxed() } else { stopped.map(drop).boxed() };
    Ok((runtime, TcpListener::from_std(listener)?, ending))
}

#[cfg(unix)]
fn signal() -> io::Result<Ending> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move { _ = select(pin!(interrupt.recv()), pin!(terminate.recv())).await }.boxed())
}

#[cfg(windows)]
fn signal() -> io::Result<Ending> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await }.boxed())
}
