//! The refusals of the routes: a status, a code for programs, and words for people.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::limits;
use crate::language::Language;
use crate::session::Failure;

#[derive(Debug)]
pub(super) enum Problem {
    /// With what is wrong.
    BadCommand(String),
    WrongKey,
    ForeignHost,
    ForeignOrigin,
    NoSuchRoute,
    TooSlow,
    TooLarge,
    OutOfPlace,
    TooManyWrongKeys,
    /// With the words for it.
    Failed(String),
    NotSaved(Failure),
    /// The server is stopping, or is short of connections or files.
    Busy,
}

impl Problem {
    pub fn status(&self) -> StatusCode {
        self.status_and_code().0
    }

    fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Self::BadCommand(_) => (StatusCode::BAD_REQUEST, "bad_command"),
            Self::WrongKey => (StatusCode::UNAUTHORIZED, "wrong_key"),
            Self::ForeignHost => (StatusCode::FORBIDDEN, "foreign_host"),
            Self::ForeignOrigin => (StatusCode::FORBIDDEN, "foreign_origin"),
            Self::NoSuchRoute => (StatusCode::NOT_FOUND, "no_such_route"),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, "too_slow"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            Self::OutOfPlace => (StatusCode::UNPROCESSABLE_ENTITY, "out_of_place"),
            Self::Failed(_) => (StatusCode::UNPROCESSABLE_ENTITY, "failed"),
            Self::TooManyWrongKeys => (StatusCode::TOO_MANY_REQUESTS, "too_many_wrong_keys"),
            Self::NotSaved(_) => (StatusCode::SERVICE_UNAVAILABLE, "not_saved"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
        }
    }

    fn message(&self, lang: Language) -> String {
        match self {
            Self::BadCommand(cause) => lang.bad_command(cause),
            Self::WrongKey | Self::TooManyWrongKeys => lang.wrong_key(),
            Self::ForeignHost => lang.foreign_host(),
            Self::ForeignOrigin => lang.foreign_origin(),
            Self::NoSuchRoute => lang.no_such_route(),
            Self::TooSlow => lang.request_too_slow(limits::PATIENCE.as_secs()),
            Self::TooLarge => lang.request_too_large(limits::BODY_BYTES >> 10),
            Self::OutOfPlace => lang.out_of_place(),
            Self::Failed(message) => message.clone(),
            Self::NotSaved(cause) => lang.computer_cannot_save(lang.failure(cause)),
            Self::Busy => lang.server_is_busy(),
        }
    }

    pub fn json(&self, lang: Language) -> String {
        serde_json::json!({ "error": self.status_and_code().1, "message": self.message(lang) }).to_string()
    }

    pub fn response(&self, lang: Language) -> Response {
        let mut response = json_response(self.status(), self.json(lang));
        let (name, value) = match self {
            Self::WrongKey => (header::WWW_AUTHENTICATE, header::HeaderValue::from_static("Bearer")),
            Self::TooManyWrongKeys => (header::RETRY_AFTER, limits::WRONG_KEYS_IN.as_secs().into()),
            _ => return response,
        };
        response.headers_mut().insert(name, value);
        response
    }
}

pub(super) fn json_response(status: StatusCode, json: String) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], json).into_response()
}
