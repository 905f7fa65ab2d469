//! What each address does, and the guards that stand before them.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::sse::{Event, Sse};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use futures_util::stream;

use super::connections::Connection;
use super::guard::Guard;
use super::problem::{Problem, json_response};
use super::shown::Reader;
use super::worker::{Reply, Worker};
use super::{assets, command, limits, page};

/// Every response has these.
const HEADERS: [(&str, &str); 7] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("referrer-policy", "no-referrer"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
    // Or nginx would hold events back until its buffer is full.
    ("x-accel-buffering", "no"),
];

struct Site {
    guard: Guard,
    worker: Worker,
}

type Shared = State<Arc<Site>>;
type Connected = Extension<Arc<Connection>>;

/// The one that a request has come with.
#[derive(Clone)]
struct Key(String);

impl Site {
    fn refuse(&self, problem: &Problem) -> Response {
        problem.response(self.worker.lang())
    }
}

pub(super) fn router(guard: Guard, worker: Worker) -> Router {
    let site = Arc::new(Site { guard, worker });
    Router::new()
        .route("/api/view", get(view))
        .route("/api/events", get(events))
        .route("/api/command", post(take_command))
        .route("/api/cookie", post(cookie))
        .route("/api/speech", get(speech))
        .route_layer(from_fn_with_state(Arc::clone(&site), guard_api))
        .route("/", get(async |State(site): Shared| Html(page::shell(site.worker.lang()).into_string())))
        .fallback(file)
        .layer(from_fn_with_state(Arc::clone(&site), guard_all))
        .with_state(site)
}

async fn guard_all(
    State(site): Shared,
    Extension(connection): Connected,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match site.guard.check_host(request.headers(), connection.local) {
        Ok(()) => next.run(request).await,
        Err(problem) => site.refuse(&problem),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn guard_api(
    State(site): Shared,
    Extension(connection): Connected,
    mut request: Request,
    next: Next,
) -> Response {
    let (guard, headers) = (&site.guard, request.headers());
    let key = match guard
        .check_origin(headers, connection.local)
        .and_then(|()| guard.check_key(request.method(), headers))
    {
        Ok(key) => key,
        Err(problem) => return site.refuse(&problem),
    };
    connection.admit();
    request.extensions_mut().insert(Key(key));
    next.run(request).await
}

async fn file(State(site): Shared, uri: Uri) -> Response {
    match assets::FILES.into_iter().find(|&(path, ..)| path == uri.path()) {
        Some((_, kind, bytes)) => ([(header::CONTENT_TYPE, kind)], bytes).into_response(),
        None => site.refuse(&Problem::NoSuchRoute),
    }
}

fn reader(uri: &Uri) -> Reader {
    if uri.query() == Some("page") { Reader::Page } else { Reader::Program }
}

async fn view(State(site): Shared, uri: Uri) -> Response {
    respond(site.worker.ask(None).await, reader(&uri), &site)
}

async fn take_command(State(site): Shared, uri: Uri, body: Body) -> Response {
    let reply = async {
        let command = command::read(&read_body(body).await?, site.worker.lang())?;
        site.worker.ask(Some(command)).await
    };
    respond(reply.await, reader(&uri), &site)
}

fn respond(reply: Result<Reply, Problem>, reader: Reader, site: &Site) -> Response {
    match reply {
        Ok(Reply::Current(shown)) => json_response(StatusCode::OK, shown.json(reader)),
        Ok(Reply::Outdated(shown)) => json_response(StatusCode::CONFLICT, shown.json(reader)),
        Err(problem) => site.refuse(&problem),
    }
}

async fn read_body(body: Body) -> Result<Bytes, Problem> {
    if body.size_hint().lower() > limits::BODY_BYTES as u64 {
        return Err(Problem::TooLarge);
    }
    let read = tokio::time::timeout(limits::PATIENCE, axum::body::to_bytes(body, limits::BODY_BYTES));
    read.await.map_err(|_| Problem::TooSlow)?.map_err(|_| Problem::TooLarge)
}

/// The current view, and then each new one. A slow reader is given only the latest, and nothing is sent to keep
/// the stream alive, so an idle server sleeps.
async fn events(State(site): Shared, Extension(Key(key)): Extension<Key>, uri: Uri) -> Response {
    if let Err(problem) = site.worker.ask(None).await {
        return site.refuse(&problem);
    }
    let (mut views, reader) = (site.worker.shown.clone(), reader(&uri));
    views.mark_changed();
    let events = stream::unfold((views, site, key), move |(mut views, site, key)| async move {
        views.changed().await.ok()?;
        // The key may have been replaced since.
        if !site.guard.accepts(&key).ok()? {
            return None;
        }
        let shown = views.borrow_and_update().clone()?;
        Some((Ok::<_, Infallible>(Event::default().data(shown.json(reader))), (views, site, key)))
    });
    Sse::new(events).into_response()
}

async fn speech(State(site): Shared) -> Response {
    let shown = site.worker.shown.borrow();
    json_response(StatusCode::OK, shown.as_ref().map_or("null".into(), |shown| shown.speech.clone()))
}

/// Puts the key of the request in a cookie, where the page's script cannot read it.
async fn cookie(State(site): Shared, Extension(Key(key)): Extension<Key>, headers: HeaderMap) -> Response {
    (StatusCode::NO_CONTENT, [(header::SET_COOKIE, site.guard.cookie(&key, &headers))]).into_response()
}
