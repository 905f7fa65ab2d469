//! Takes a request to the thread that can answer it: the owner's, or a class's.

use std::sync::Arc;

use axum::http::HeaderMap;
use serde::Deserialize;

use super::classroom::Classroom;
use super::command::Body;
use super::guard::{Guard, Pass};
use super::problem::Problem;
use super::query::Query;
use super::school::School;
use super::shown::{Latest, Reply};
use super::worker::Worker;
use crate::class::Code;
use crate::session;
use crate::session::class::ClassError;

pub(super) struct Site {
    pub guard: Guard,
    pub worker: Worker,
    pub school: Arc<School>,
    /// The owner's key is that of this class's teacher.
    pub hosted: Option<Code>,
}

#[derive(Deserialize)]
pub(super) struct Joining {
    code: String,
    name: String,
    /// With the same one, a request that is sent again gets the same key.
    ticket: Option<String>,
}

impl Site {
    /// A right key passes however many wrong ones have been tried.
    pub async fn check_key(&self, headers: &HeaderMap, query: &Query<'_>) -> Result<Pass, Problem> {
        let key = self.guard.key(headers, &query.seat()).ok_or(Problem::WrongKey)?;
        let lang = query.lang(self.worker.lang());
        if self.guard.accepts(&key)? {
            return Ok(Pass { key, class: self.hosted.clone(), is_owner: true, lang });
        }
        let Some(code) = Code::of_key(&key) else { return Err(self.guard.count_wrong(Problem::WrongKey)) };
        let pass = Pass { key, class: Some(code.clone()), is_owner: false, lang };
        match self.in_class(&code, move |room| room.viewer(&pass).map(|_| pass)).await {
            Err(Problem::WrongKey) => Err(self.guard.count_wrong(Problem::WrongKey)),
            outcome => outcome,
        }
    }

    /// Gives the pupil's key, and the code as it is written.
    pub async fn join(&self, Joining { code, name, ticket }: Joining) -> Result<(String, Code), Problem> {
        let wrong_code = || self.guard.count_wrong(Problem::Class(ClassError::WrongCode));
        let code = Code::parse(&code).ok_or_else(wrong_code)?;
        match self.in_class(&code, move |room| room.session.join(&name, ticket.as_deref())).await {
            Err(Problem::WrongKey | Problem::Class(ClassError::WrongCode)) => Err(wrong_code()),
            outcome => Ok((outcome?, code)),
        }
    }

    pub async fn look(&self, pass: Pass) -> Result<Reply, Problem> {
        let Some(code) = pass.class.clone() else { return self.worker.ask(None).await };
        self.in_class(&code, move |room| room.look(&pass, true).map(Reply::Current)).await
    }

    pub async fn take(&self, pass: Pass, body: Body) -> Result<Reply, Problem> {
        let Some(code) = pass.class.clone() else {
            return self.worker.ask(Some((body.turn, body.for_learner().ok_or(Problem::OutOfPlace)?))).await;
        };
        self.in_class(&code, move |room| room.take(&pass, body)).await
    }

    /// The current view is the first that it gives.
    pub async fn listen(&self, pass: Pass) -> Result<Latest, Problem> {
        let mut views = match pass.class.clone() {
            Some(code) => self.in_class(&code, move |room| room.listen(pass)).await?,
            None => self.worker.ask(None).await.map(|_| self.worker.shown.clone())?,
        };
        views.mark_changed();
        Ok(views)
    }

    pub async fn speech(&self, pass: Pass) -> Result<String, Problem> {
        let shown = match pass.class.clone() {
            Some(code) => Some(self.in_class(&code, move |room| room.look(&pass, false)).await?),
            None => self.worker.shown.borrow().clone(),
        };
        Ok(shown.map_or("null".into(), |shown| shown.speech.clone()))
    }

    pub async fn panel(&self, pass: Pass, name: String) -> Result<String, Problem> {
        let code = pass.class.clone().ok_or(Problem::OutOfPlace)?;
        self.in_class(&code, move |room| room.panel(&pass, &name)).await
    }

    async fn in_class<T: Send + 'static>(
        &self,
        code: &Code,
        work: impl FnOnce(&mut Classroom) -> session::Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        Ok(self.school.ask(code, work).await.map_err(|_| Problem::Busy)??)
    }
}
