//! The refusals of the routes: a status, a code for programs, and words for people.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::limits;
use crate::language::Language;
use crate::session::class::ClassError;
use crate::session::{self, Failure};

#[derive(Debug)]
pub(super) enum Problem {
    /// With what is wrong.
    BadCommand(String),
    BadJoin(String),
    WrongKey,
    ForeignHost,
    ForeignOrigin,
    NoSuchRoute,
    TooSlow,
    TooLarge,
    OutOfPlace,
    TooManyWrongKeys,
    Failed(session::Error),
    /// Why a pupil cannot join, or a command for a class is refused.
    Class(ClassError),
    NotSaved(Failure),
    /// The server is stopping, or is short of connections or files.
    Busy,
}

impl From<session::Error> for Problem {
    fn from(error: session::Error) -> Self {
        match error {
            session::Error::Class(ClassError::WrongKey | ClassError::Gone) => Self::WrongKey,
            session::Error::Class(ClassError::OutOfPlace) => Self::OutOfPlace,
            session::Error::Class(ClassError::CannotSave { cause, .. }) => Self::NotSaved(cause),
            session::Error::Class(error) => Self::Class(error),
            error => Self::Failed(error),
        }
    }
}

impl Problem {
    pub fn status(&self) -> StatusCode {
        self.status_and_code().0
    }

    fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Self::BadCommand(_) | Self::BadJoin(_) => (StatusCode::BAD_REQUEST, "bad_command"),
            Self::WrongKey => (StatusCode::UNAUTHORIZED, "wrong_key"),
            Self::ForeignHost => (StatusCode::FORBIDDEN, "foreign_host"),
            Self::ForeignOrigin => (StatusCode::FORBIDDEN, "foreign_origin"),
            Self::NoSuchRoute => (StatusCode::NOT_FOUND, "no_such_route"),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, "too_slow"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            Self::OutOfPlace => (StatusCode::UNPROCESSABLE_ENTITY, "out_of_place"),
            Self::Failed(_) => (StatusCode::UNPROCESSABLE_ENTITY, "failed"),
            Self::Class(error) => of_class(error),
            Self::TooManyWrongKeys => (StatusCode::TOO_MANY_REQUESTS, "too_many_wrong_keys"),
            Self::NotSaved(_) => (StatusCode::SERVICE_UNAVAILABLE, "not_saved"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
        }
    }

    fn message(&self, lang: Language) -> String {
        match self {
            Self::BadCommand(cause) => lang.bad_command(cause),
            Self::BadJoin(cause) => lang.bad_join(cause),
            Self::WrongKey => lang.wrong_key(),
            Self::TooManyWrongKeys => lang.wrong_key_or_code(),
            Self::ForeignHost => lang.foreign_host(),
            Self::ForeignOrigin => lang.foreign_origin(),
            Self::NoSuchRoute => lang.no_such_route(),
            Self::TooSlow => lang.request_too_slow(limits::PATIENCE.as_secs()),
            Self::TooLarge => lang.request_too_large(limits::BODY_BYTES >> 10),
            Self::OutOfPlace => lang.out_of_place(),
            Self::Failed(error) => lang.error_for_phone(error),
            Self::Class(ClassError::CannotRead { cause, .. }) => {
                lang.computer_cannot_read(lang.failure(cause))
            }
            Self::Class(error) => lang.class_error(error),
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
            Self::WrongKey | Self::Class(ClassError::WrongCode) => {
                (header::WWW_AUTHENTICATE, header::HeaderValue::from_static("Bearer"))
            }
            Self::TooManyWrongKeys => (header::RETRY_AFTER, limits::WRONG_KEYS_IN.as_secs().into()),
            _ => return response,
        };
        response.headers_mut().insert(name, value);
        response
    }
}

fn of_class(error: &ClassError) -> (StatusCode, &'static str) {
    match error {
        ClassError::BadName => (StatusCode::BAD_REQUEST, "bad_name"),
        ClassError::WrongCode => (StatusCode::UNAUTHORIZED, "wrong_code"),
        ClassError::Locked => (StatusCode::FORBIDDEN, "locked"),
        ClassError::Full => (StatusCode::FORBIDDEN, "full"),
        ClassError::NotTeacher => (StatusCode::FORBIDDEN, "not_teacher"),
        ClassError::NameTaken => (StatusCode::CONFLICT, "name_taken"),
        ClassError::CannotRead { .. } => (StatusCode::SERVICE_UNAVAILABLE, "not_read"),
        _ => (StatusCode::UNPROCESSABLE_ENTITY, "failed"),
    }
}

pub(super) fn json_response(status: StatusCode, json: String) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], json).into_response()
}
