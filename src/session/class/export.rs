//! All that is kept of a pupil or of a class, in one file.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::play::ClassSession;
use super::work::Work;
use crate::csv::{self, field};
use crate::session::class_error::ClassError;
use crate::session::{Profile, Result};
use crate::store::PastAnswer;
use crate::store::class::Pupil;

impl ClassSession {
    /// A zip archive with every answer in a spreadsheet, and each pupil's record as `data import` takes it. It
    /// has no key.
    pub fn export(&mut self, only: Option<&str>) -> Result<Vec<u8>> {
        let pupils: Vec<Pupil> = match only {
            Some(name) => vec![self.named(name)?.clone()],
            None => self.pupils.values().cloned().collect(),
        };
        let (_, work) = self.gather(None)?;
        let (mut answers, mut files) = (csv::header("pupil,day,where,term,typed,right"), Vec::new());
        for pupil in &pupils {
            answers += &lines(&pupil.name, &work[&pupil.id]);
            let learner = self.learner(pupil);
            self.feed(pupil, &learner)?;
            // A name that no file can have is left out.
            let name =
                Profile::named(&pupil.name).map(|name| format!("-{}", name.name())).unwrap_or_default();
            files.push((format!("record-{}{name}.zip", pupil.id.0), learner.store.pack()?.0));
            learner.store.close();
        }
        files.insert(0, ("answers.csv".into(), answers.into_bytes()));
        Ok(pack(files)
            .map_err(|cause| ClassError::CannotSave { path: self.file.path(), cause: cause.into() })?)
    }
}

fn lines(name: &str, work: &Work) -> String {
    let line = |PastAnswer { day, term, typed, is_right, .. }: &PastAnswer, place: &str| {
        format!("{},{day},{place},{},{},{is_right}\r\n", field(name), field(term), field(typed))
    };
    let in_lessons = work.in_lessons.iter().map(|answer| line(answer, "lesson"));
    in_lessons.chain(work.at_home.iter().map(|answer| line(answer, "homework"))).collect()
}

fn pack(files: Vec<(String, Vec<u8>)>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
