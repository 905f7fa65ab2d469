//! Who may ask: a request must be for this server, come from no other site, and have the key.

use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use axum::http::header::{self, AsHeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Method};

use super::address::PublicUrl;
use super::limits;
use super::problem::Problem;
use crate::class::Code;
use crate::language::Language;
use crate::session::KeyFile;

/// The longest that browsers keep a cookie. Each visit sets it again.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

/// Whose a request is, once its key has passed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Pass {
    pub key: String,
    /// `None` for the owner's own study.
    pub class: Option<Code>,
    pub is_owner: bool,
    pub lang: Language,
}

pub(super) struct Guard {
    key_file: KeyFile,
    public: Option<PublicUrl>,
    /// It has the port in it, as browsers share cookies between the ports of a host.
    cookie_name: String,
    /// Since when they have been counted, and how many.
    wrong_keys: Mutex<(Instant, u32)>,
}

impl Guard {
    pub fn new(key_file: KeyFile, public: Option<PublicUrl>, port: u16) -> Self {
        let wrong_keys = Mutex::new((Instant::now(), 0));
        Self { key_file, public, cookie_name: format!("bingosweeper-{port}"), wrong_keys }
    }

    /// Another site can point a name of its own at this computer, and would then pass for the same origin.
    pub fn check_host(&self, headers: &HeaderMap, local: Option<IpAddr>) -> Result<(), Problem> {
        let host = host(headers).ok_or(Problem::ForeignHost)?;
        let is_public =
            self.public.as_ref().is_some_and(|public| host.host().eq_ignore_ascii_case(&public.host));
        if is_public || is_direct(&host, local) { Ok(()) } else { Err(Problem::ForeignHost) }
    }

    pub fn check_origin(&self, headers: &HeaderMap, local: Option<IpAddr>) -> Result<(), Problem> {
        if matches!(text(headers, "sec-fetch-site"), Some("cross-site" | "same-site")) {
            return Err(Problem::ForeignOrigin);
        }
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let is_public = self.public.as_ref().is_some_and(|public| *origin == public.origin);
        let is_own =
            host(headers).is_some_and(|host| is_direct(&host, local) && *origin == format!("http://{host}"));
        if is_public || is_own { Ok(()) } else { Err(Problem::ForeignOrigin) }
    }

    /// The one that a request has come with, right or wrong. `seat` says which cookie has it.
    pub fn key(&self, headers: &HeaderMap, seat: &str) -> Option<String> {
        bearer(headers).or_else(|| self.key_in_cookie(headers, seat)).map(str::to_owned)
    }

    /// A browser sends a cookie of its own accord, so only the origin shows that our page has asked.
    pub fn check_cookie_use(method: &Method, headers: &HeaderMap) -> Result<(), Problem> {
        let is_unasked =
            bearer(headers).is_none() && !method.is_safe() && !headers.contains_key(header::ORIGIN);
        if is_unasked { Err(Problem::ForeignOrigin) } else { Ok(()) }
    }

    /// Whether it is the owner's.
    pub fn accepts(&self, key: &str) -> Result<bool, Problem> {
        self.key_file.accepts(key).map_err(|_| Problem::Busy)
    }

    /// With no path it goes only to the routes beside the one that sets it, wherever a proxy has put those.
    pub fn cookie(&self, key: &str, headers: &HeaderMap, seat: &str) -> String {
        let is_secure = text(headers, header::ORIGIN).is_some_and(|origin| origin.starts_with("https:"));
        let secure = if is_secure { "; Secure" } else { "" };
        format!(
            "{}{seat}={key}; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Strict{secure}",
            self.cookie_name
        )
    }

    fn key_in_cookie<'a>(&self, headers: &'a HeaderMap, seat: &str) -> Option<&'a str> {
        // The cookies of other programs at this address need not be ASCII.
        let lines = headers.get_all(header::COOKIE).into_iter();
        let cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
        cookies.flat_map(str::from_utf8).find_map(|cookie| {
            cookie.trim().strip_prefix(&self.cookie_name)?.strip_prefix(seat)?.strip_prefix('=')
        })
    }

    /// Counts a wrong key or code, and gives its `problem` unless there have been too many.
    pub fn count_wrong(&self, problem: Problem) -> Problem {
        let (since, count) = &mut *self.wrong_keys.lock().unwrap_or_else(PoisonError::into_inner);
        if since.elapsed() > limits::WRONG_KEYS_IN {
            (*since, *count) = (Instant::now(), 0);
        }
        *count += 1;
        if *count > limits::WRONG_KEYS { Problem::TooManyWrongKeys } else { problem }
    }
}

fn text(headers: &HeaderMap, name: impl AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    text(headers, header::HOST).filter(|host| !host.contains('@'))?.parse().ok()
}

/// Whether it names this computer in a way that nobody else controls. A tunnel may have changed the port.
fn is_direct(host: &Authority, local: Option<IpAddr>) -> bool {
    match host.host().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || Some(address) == local,
        Err(_) => host.host().eq_ignore_ascii_case("localhost"),
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, key) = text(headers, header::AUTHORIZATION)?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(key.trim())
}
