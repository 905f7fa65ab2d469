//! Files, and what can go wrong with them.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::messages::messages;
use crate::language::Language;
use crate::session::{self, Unsaved};
use crate::store::output::Export;
use crate::store::{Failure, TransferError, Warning, archive, score};
use crate::vocabulary::clean;

/// A file's name is a user's text too.
pub(crate) fn path(path: &Path) -> String {
    clean(&path.to_string_lossy()).into_owned()
}

impl Language {
    pub fn io_error(self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound => self.io_not_found(),
            ErrorKind::PermissionDenied => self.io_denied(),
            ErrorKind::ReadOnlyFilesystem => self.io_read_only(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => self.io_full(),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => self.io_not_a_folder(),
            _ => clean(&error.to_string()).into_owned(),
        }
    }

    pub fn failure(self, failure: &Failure) -> String {
        match failure {
            Failure::Io(kind) => self.io_error(&(*kind).into()),
            Failure::Newer => self.file_is_newer(),
            Failure::Locked => self.file_is_locked(),
            Failure::Damaged => self.file_is_damaged(),
            Failure::NotAFile => self.not_a_file(),
            Failure::NotAnArchive => self.not_an_export(),
            Failure::Incomplete => self.export_is_incomplete(),
            Failure::TooLarge => self.export_is_too_large(archive::MAX_BYTES >> 30),
            Failure::IsInput => self.file_is_input(),
            Failure::Other(cause) => clean(cause).into_owned(),
        }
    }

    pub fn warning(self, warning: &Warning) -> String {
        match warning {
            Warning::CannotSave { dir, cause } => self.cannot_save(self.failure(cause), path(dir)),
            Warning::CannotRead { path: file, cause } => self.cannot_read(path(file), self.failure(cause)),
            Warning::Recovered => self.recovered_in_short(),
            Warning::CannotRecover { path: file, cause } => {
                self.cannot_recover(path(file), self.failure(cause))
            }
            Warning::CannotBackUp { dir, cause } => self.cannot_back_up(path(dir), self.failure(cause)),
            Warning::SetAside(file) => self.set_aside(path(file)),
            Warning::CannotSetAside { path: file, cause } => {
                self.cannot_mend(path(file), self.failure(cause))
            }
            Warning::LeftForLater { path: file, cause: Failure::Incomplete } => {
                self.left_for_later(path(file), self.half_copied())
            }
            Warning::LeftForLater { path: file, cause } => {
                self.left_for_later(path(file), self.failure(cause))
            }
            Warning::CannotSync(error @ TransferError::CannotSync { .. }) => {
                format!("{} {}", self.transfer_error(error), self.safe_until_next_sync())
            }
            Warning::CannotSync(error) => self.transfer_error(error),
            Warning::LinesLeftOut { path: file, lines } => self.lines_left_out(path(file), lines),
        }
    }

    pub fn session_error(self, error: &session::Error) -> String {
        match error {
            session::Error::Store(error) => {
                self.store_unreadable(path(&error.path), self.failure(&error.cause))
            }
            session::Error::List(error) => self.list_error(error),
            session::Error::Bingo(error) => self.bingo_error(*error),
            session::Error::Class(error) => self.class_error(error),
            session::Error::NothingToStudy => self.nothing_to_study(),
            session::Error::Export(cause) => self.cannot_export(self.io_error(cause)),
            session::Error::NoSuchUnit { wanted, units } => self.unit_error(wanted, units),
            session::Error::Outdated => self.outdated(),
        }
    }

    pub fn score_error(self, error: &score::Error) -> String {
        match error {
            score::Error::CannotRead { path: file, cause } => {
                self.cannot_read(path(file), self.failure(cause))
            }
            score::Error::CannotWrite { path: file, cause } => {
                self.score_unwritable(path(file), self.failure(cause))
            }
            score::Error::BadLine { path: file, line, excerpt } => {
                self.score_unreadable(path(file), line, excerpt)
            }
        }
    }

    pub fn export(self, export: &Export) -> String {
        match &export.outcome {
            Ok(()) => self.saved_as(path(&export.path)),
            Err(cause) => self.cannot_write(path(&export.path), self.failure(cause)),
        }
    }

    /// `None` if all was saved.
    pub fn unsaved(self, unsaved: &Unsaved) -> Option<String> {
        let parts = [
            (unsaved.answers > 0, self.unsaved_answers(unsaved.answers)),
            (unsaved.results > 0, self.unsaved_results(unsaved.results)),
            (unsaved.games > 0, self.unsaved_games(unsaved.games)),
            (unsaved.has_choices, self.unsaved_choices()),
        ];
        let lost: Vec<String> =
            parts.into_iter().filter(|(is_lost, _)| *is_lost).map(|(_, part)| part).collect();
        (!lost.is_empty()).then(|| self.not_saved(lost.join(", ")))
    }
}

messages! {
    cannot_save(cause, dir) "Cannot save ({cause}) in {dir}. Play goes on; BINGOSWEEPER_DATA_DIR sets another folder." "{dir}에 저장할 수 없습니다({cause}). 게임은 계속되며, BINGOSWEEPER_DATA_DIR로 다른 폴더를 지정할 수 있습니다.";
    cannot_read(path, cause) "Cannot read {path}: {cause}" "{path} 파일을 읽을 수 없습니다: {cause}";
    store_unreadable(path, cause) "Cannot read your progress in {path}: {cause}. It is left as it is; BINGOSWEEPER_DATA_DIR sets another folder." "{path}의 학습 기록을 읽을 수 없습니다: {cause}. 파일은 그대로 두었으며, BINGOSWEEPER_DATA_DIR로 다른 폴더를 지정할 수 있습니다.";
    outdated() "Another screen has gone on meanwhile, so that was not counted. This is where you are now." "그사이 다른 화면에서 진행되어 방금 입력은 반영하지 않았습니다. 여기서부터 이어집니다.";
    cannot_write(path, cause) "Cannot write {path}: {cause}" "{path} 파일을 쓸 수 없습니다: {cause}";
    cannot_mend(path, cause) "{path} is damaged and cannot be set aside: {cause}" "{path} 파일이 손상되었지만 따로 옮길 수 없습니다: {cause}";
    set_aside(path) "A damaged file was set aside as {path}" "손상된 파일을 따로 보관했습니다: {path}";
    saved_as(path) "Saved as {path}" "저장했습니다: {path}";
    file_is_newer() "a newer bingosweeper wrote it, so update this one" "더 새로운 bingosweeper가 만든 파일이니 프로그램을 업데이트하세요";
    file_is_damaged() "a file is damaged" "파일이 손상됨";
    file_is_locked() "another program is using it" "다른 프로그램이 사용 중";
    not_an_export() "it was not made by bingosweeper data export" "bingosweeper data export로 만든 파일이 아님";
    export_is_incomplete() "it is cut short or damaged, so copy it again" "파일이 잘렸거나 손상되었으니 다시 복사하세요";
    export_is_too_large(gigabytes) "it unpacks to more than the limit of {gigabytes} GB, or has a line that is far too long" "압축을 풀면 한도인 {gigabytes} GB를 넘거나 지나치게 긴 줄이 있음";
    not_a_file() "it is not a file" "파일이 아님";
    io_not_found() "no such file or folder; check the path" "파일이나 폴더가 없으니 경로를 확인하세요";
    io_denied() "permission denied" "권한 없음";
    io_read_only() "the disk is read-only" "읽기 전용 디스크";
    io_full() "the disk is full" "디스크 공간 부족";
    io_not_a_folder() "part of the path is not a folder" "경로의 일부가 폴더가 아님";
    score_unreadable(path, line, excerpt) "{path}, line {line}: \"{excerpt}\" is not \"games wins losses\". Mend or delete that line; until then no game is recorded." "{path} {line}번째 줄: \"{excerpt}\"은(는) \"게임 수 승 패\" 형식이 아닙니다. 그 줄을 고치거나 지울 때까지 전적을 기록하지 않습니다.";
    score_unwritable(path, cause) "Cannot write {path} ({cause}), so no game is recorded. --score-file sets another file." "{path}에 쓸 수 없어({cause}) 전적을 기록하지 않습니다. --score-file로 다른 파일을 지정하세요.";
    file_is_input() "this command reads that file, so choose another name" "이 명령이 읽는 파일이니 다른 이름을 고르세요";
    lines_left_out(path, lines) "Damaged lines in {path}: {lines}. The rest was taken in, and the file is unchanged." "{path}에서 손상된 {lines}줄을 빼고 가져왔습니다. 파일은 그대로 두었습니다.";
    not_saved_mark(cause) "NOT SAVED: {cause}" "저장 안 됨: {cause}";
    not_saved(what) "Not saved: {what}." "저장하지 못했습니다: {what}.";
    unsaved_answers(count) "answers ({count})" "답 {count}개";
    unsaved_results(count) "results ({count})" "게임 결과 {count}개";
    unsaved_games(count) "unfinished games ({count})" "하던 게임 {count}개";
    unsaved_choices() "your choices" "설정";
}
