//! Which class is meant.

use crate::class::{Code, Name};
use crate::session::class_error::ClassError;
use crate::session::{Error, Failure, Learner, Result};
use crate::store::class::{ClassFile, ClassFolder};

#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub code: Code,
    /// It is empty for the class that has been given none. One that cannot be read goes by its code.
    pub name: String,
    pub pupils: usize,
}

impl Learner {
    pub fn classes(&self) -> ClassFolder {
        ClassFolder::in_dir(self.dir())
    }
}

/// By name.
pub(crate) fn all(teacher: &Learner) -> Vec<Listed> {
    let folder = teacher.classes();
    let read = |code: &Code| -> std::result::Result<(String, usize), Failure> {
        let file = ClassFile::open(&folder.dir_of(code))?;
        Ok((file.about()?.name, file.pupils()?.len()))
    };
    let listed = |code: Code| {
        let (name, pupils) = read(&code).unwrap_or_else(|_| (code.to_string(), 0));
        Listed { code, name, pupils }
    };
    let mut classes: Vec<Listed> = folder.codes().into_iter().map(listed).collect();
    classes.sort_by(|first, second| first.name.cmp(&second.name));
    classes
}

/// By its name or its code. With neither, it is the class that has no name, or else the only one.
pub(crate) fn find(name: Option<&str>, teacher: &Learner) -> Result<Code> {
    let classes = all(teacher);
    let wanted = name.map(|name| Name::parse(name).ok_or(ClassError::BadName)).transpose()?;
    let found = match &wanted {
        Some(name) => {
            let by_code = || classes.iter().find(|class| name.is(class.code.text()));
            classes.iter().find(|class| name.is(&class.name)).or_else(by_code)
        }
        None => classes.first().filter(|first| first.name.is_empty() || classes.len() == 1),
    };
    let names: Vec<String> = classes.iter().map(|class| class.name.clone()).collect();
    match found {
        Some(class) => Ok(class.code.clone()),
        None if wanted.is_none() && !names.is_empty() => Err(ClassError::WhichClass(names).into()),
        None => Err(ClassError::NoSuchClass(names).into()),
    }
}

/// The same, but a class that is not there is made.
pub(crate) fn find_or_create(name: Option<&str>, teacher: &Learner) -> Result<Code> {
    match find(name, teacher) {
        Err(Error::Class(ClassError::NoSuchClass(_))) => {}
        found => return found,
    }
    let (folder, name) = (teacher.classes(), name.and_then(Name::parse));
    // One that cannot be read may be the one that is meant, and its pupils must not be left behind unnoticed.
    for dir in folder.codes().iter().map(|code| folder.dir_of(code)) {
        ClassFile::open(&dir)
            .and_then(|file| file.about())
            .map_err(|cause| ClassError::CannotRead { path: ClassFile::path_in(&dir), cause })?;
    }
    let created = folder.create(name.as_ref().map_or("", Name::text));
    Ok(created.map_err(|cause| ClassError::CannotSave { path: folder.dir().to_owned(), cause })?)
}

/// With its pupils' records and all backups, even if it cannot be read. Windows refuses while it is open.
pub(crate) fn delete(code: &Code, teacher: &Learner) -> Result<()> {
    let folder = teacher.classes();
    Ok(folder.delete(code).map_err(|cause| ClassError::CannotSave { path: folder.dir_of(code), cause })?)
}
