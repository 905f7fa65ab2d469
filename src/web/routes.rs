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
use super::guard::{Guard, Pass};
use super::page::Door;
use super::problem::{Problem, json_response};
use super::query::Query;
use super::shown::{Reader, Reply};
use super::site::Site;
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

type Shared = State<Arc<Site>>;
type Connected = Extension<Arc<Connection>>;
type Passed = Extension<Pass>;

fn refuse(problem: &Problem, site: &Site, uri: &Uri) -> Response {
    problem.response(Query::of(uri).lang(site.worker.lang()))
}

pub(super) fn router(site: Site) -> Router {
    let site = Arc::new(site);
    Router::new()
        .route("/api/view", get(view))
        .route("/api/events", get(events))
        .route("/api/command", post(take_command))
        .route("/api/cookie", post(cookie))
        .route("/api/speech", get(speech))
        .route("/api/panel", get(panel))
        .route_layer(from_fn_with_state(Arc::clone(&site), guard_api))
        .route("/api/join", post(join))
        .route("/", get(shell))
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
        Err(problem) => refuse(&problem, &site, request.uri()),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn guard_api(
    State(site): Shared,
    Extension(connection): Connected,
    request: Request,
    next: Next,
) -> Response {
    let (mut head, body) = request.into_parts();
    let pass = async {
        site.guard.check_origin(&head.headers, connection.local)?;
        let pass = site.check_key(&head.headers, &Query::of(&head.uri)).await?;
        Guard::check_cookie_use(&head.method, &head.headers).map(|()| pass)
    };
    match pass.await {
        Ok(pass) => _ = head.extensions.insert(pass),
        Err(problem) => return refuse(&problem, &site, &head.uri),
    }
    connection.admit();
    next.run(Request::from_parts(head, body)).await
}

async fn shell(State(site): Shared, uri: Uri) -> Html<String> {
    let query = Query::of(&uri);
    let door = match query.class() {
        Some(code) => Door::Pupil(code),
        None if query.value("t").is_some() => Door::Teacher,
        None => Door::Owner { has_classes: site.school.has_classes() },
    };
    Html(page::shell(&door, query.lang(site.worker.lang())).into_string())
}

async fn file(State(site): Shared, uri: Uri) -> Response {
    match assets::FILES.into_iter().find(|&(path, ..)| path == uri.path()) {
        Some((_, kind, bytes)) => ([(header::CONTENT_TYPE, kind)], bytes).into_response(),
        None => refuse(&Problem::NoSuchRoute, &site, &uri),
    }
}

fn reader(uri: &Uri) -> Reader {
    if Query::of(uri).value("page").is_some() { Reader::Page } else { Reader::Program }
}

async fn join(State(site): Shared, Extension(connection): Connected, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let joined = async {
        site.guard.check_origin(&head.headers, connection.local)?;
        let joining = serde_json::from_slice(&read_body(body).await?);
        site.join(joining.map_err(|cause| Problem::BadJoin(cause.to_string()))?).await
    };
    match joined.await {
        Ok((key, code)) => {
            connection.admit();
            json_response(StatusCode::OK, serde_json::json!({ "key": key, "code": code.text() }).to_string())
        }
        Err(problem) => refuse(&problem, &site, &head.uri),
    }
}

async fn view(State(site): Shared, Extension(pass): Passed, uri: Uri) -> Response {
    respond(site.look(pass).await, &site, &uri)
}

async fn take_command(State(site): Shared, Extension(pass): Passed, uri: Uri, body: Body) -> Response {
    let reply = async {
        let body = command::read(&read_body(body).await?, pass.lang)?;
        site.take(pass, body).await
    };
    respond(reply.await, &site, &uri)
}

fn respond(reply: Result<Reply, Problem>, site: &Site, uri: &Uri) -> Response {
    match reply {
        Ok(Reply::Current(shown)) => json_response(StatusCode::OK, shown.json(reader(uri))),
        Ok(Reply::Outdated(shown)) => json_response(StatusCode::CONFLICT, shown.json(reader(uri))),
        Err(problem) => refuse(&problem, site, uri),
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
async fn events(State(site): Shared, Extension(pass): Passed, uri: Uri) -> Response {
    let (views, reader) = match site.listen(pass.clone()).await {
        Ok(views) => (views, reader(&uri)),
        Err(problem) => return refuse(&problem, &site, &uri),
    };
    let events = stream::unfold((views, site, pass), move |(mut views, site, pass)| async move {
        views.changed().await.ok()?;
        // The key may have been replaced since. A class ends the streams of its own keys.
        if pass.is_owner && !site.guard.accepts(&pass.key).ok()? {
            return None;
        }
        let shown = views.borrow_and_update().clone()?;
        Some((Ok::<_, Infallible>(Event::default().data(shown.json(reader))), (views, site, pass)))
    });
    Sse::new(events).into_response()
}

async fn speech(State(site): Shared, Extension(pass): Passed, uri: Uri) -> Response {
    let speech = site.speech(pass).await;
    speech.map_or_else(|problem| refuse(&problem, &site, &uri), |json| json_response(StatusCode::OK, json))
}

async fn panel(State(site): Shared, Extension(pass): Passed, uri: Uri) -> Response {
    match site.panel(pass, Query::of(&uri).value("name").unwrap_or_default().to_owned()).await {
        Ok(html) => json_response(StatusCode::OK, serde_json::json!({ "html": html }).to_string()),
        Err(problem) => refuse(&problem, &site, &uri),
    }
}

/// Puts the key of the request in a cookie, where the page's script cannot read it.
async fn cookie(State(site): Shared, Extension(pass): Passed, headers: HeaderMap, uri: Uri) -> Response {
    let cookie = site.guard.cookie(&pass.key, &headers, &Query::of(&uri).seat());
    (StatusCode::NO_CONTENT, [(header::SET_COOKIE, cookie)]).into_response()
}
