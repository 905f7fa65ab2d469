//! Accepts connections, and keeps their number and their slowness within limits.
//!
//! At a limit it is the oldest that goes, and those without the key never push out one that has it. So no
//! flood keeps a learner out, even from the learner's own address, as all are behind a proxy.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use futures_util::future::{Either, select};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;

use super::limits;
use super::problem::Problem;
use crate::language::Language;

/// After that the system asks whether a phone is still there, which wakes no thread.
const SILENCE: Duration = Duration::from_secs(120);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(10);

/// By their numbers, the oldest first. A connection ends when its sender is dropped.
type Open = BTreeMap<u64, oneshot::Sender<()>>;

struct Table {
    limits: limits::Connections,
    strangers: Open,
    admitted: Open,
}

/// Each request carries its own.
pub(super) struct Connection {
    number: u64,
    table: Arc<Mutex<Table>>,
    /// The address of this computer that it came to.
    pub local: Option<IpAddr>,
    has_asked: AtomicBool,
}

impl Connection {
    /// It has shown the key.
    pub fn admit(&self) {
        let table = &mut *lock(&self.table);
        if let Some(sender) = table.strangers.remove(&self.number) {
            insert(&mut table.admitted, self.number, sender, table.limits.admitted);
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let mut table = lock(&self.table);
        table.strangers.remove(&self.number);
        table.admitted.remove(&self.number);
    }
}

fn lock(table: &Mutex<Table>) -> MutexGuard<'_, Table> {
    table.lock().unwrap_or_else(PoisonError::into_inner)
}

fn insert(open: &mut Open, number: u64, sender: oneshot::Sender<()>, limit: usize) {
    if open.len() >= limit {
        open.pop_first();
    }
    open.insert(number, sender);
}

/// It never ends.
pub(super) async fn accept(listener: TcpListener, router: Router, lang: Language) {
    let limits = limits::Connections::allowed();
    let table = Arc::new(Mutex::new(Table { limits, strangers: Open::new(), admitted: Open::new() }));
    for number in 0.. {
        let Ok((stream, _)) = listener.accept().await else {
            // The usual cause is that the system allows no more open files.
            lock(&table).strangers.pop_first();
            tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
            continue;
        };
        let (sender, pushed_out) = oneshot::channel();
        insert(&mut lock(&table).strangers, number, sender, limits.strangers);
        let local = stream.local_addr().ok().map(|address| address.ip());
        let connection = Connection { number, table: Arc::clone(&table), local, has_asked: false.into() };
        tokio::spawn(serve(stream, Arc::new(connection), pushed_out, router.clone(), lang));
        // Lets it show its key before a flood has pushed it out.
        tokio::task::yield_now().await;
    }
}

async fn serve(
    mut stream: TcpStream,
    connection: Arc<Connection>,
    pushed_out: oneshot::Receiver<()>,
    router: Router,
    lang: Language,
) {
    _ = stream.set_nodelay(true);
    _ = SockRef::from(&stream).set_tcp_keepalive(&TcpKeepalive::new().with_time(SILENCE));
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: hyper::Request<_>| {
        connection.has_asked.store(true, Ordering::Relaxed);
        request.extensions_mut().insert(Arc::clone(&connection));
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits::PATIENCE).max_buf_size(limits::HEAD_BYTES);
    let problem =
        match select(pin!(http.serve_connection(TokioIo::new(&mut stream), service)), pushed_out).await {
            Either::Left((Err(error), _)) if error.is_timeout() => Problem::TooSlow,
            Either::Left(_) => return,
            Either::Right(_) => Problem::Busy,
        };
    // One that has had a response is between two, or in the middle of one, and expects no other.
    if !connection.has_asked.load(Ordering::Relaxed) {
        _ = SockRef::from(&stream).send(farewell(&problem, lang).as_bytes());
    }
}

/// Hyper answers only a request that it has read to the end of its head.
fn farewell(problem: &Problem, lang: Language) -> String {
    let (status, body) = (problem.status(), problem.json(lang));
    let headers =
        format!("content-type: application/json\r\ncontent-length: {}\r\nconnection: close", body.len());
    format!("HTTP/1.1 {status}\r\n{headers}\r\n\r\n{body}")
}
