//! A teacher's screens: the lesson, which is for the projector, and the report, which is not.

mod lesson;
mod link;
mod options;
mod projector;
mod pupils;
mod report;
mod table;

pub(super) use lesson::LessonScreen;
pub(super) use report::ReportScreen;
