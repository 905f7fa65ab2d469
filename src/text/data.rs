//! Exports, sync, backups and profiles.

use super::files::path;
use super::messages::messages;
use crate::language::Language;
use crate::session::{self, Synced, Tally, TransferError};

impl Language {
    pub fn tally(self, tally: Tally) -> String {
        self.tally_of(tally.answers, tally.lists, tally.games)
    }

    /// What an import or a sync has brought.
    pub fn added(self, added: Tally) -> String {
        match added {
            Tally { facts: 0, .. } => self.added_nothing(),
            Tally { answers: 0, lists: 0, games: 0, .. } => self.added_changes(),
            _ => self.added_these(self.tally(added)),
        }
    }

    pub fn synced(self, synced: &Synced) -> String {
        let sent = if synced.has_sent { self.sent_changes() } else { self.sent_nothing() };
        format!("{}\n{} {sent}", self.synced_with(path(&synced.folder)), self.added(synced.added))
    }

    pub fn transfer_error(self, error: &TransferError) -> String {
        match error {
            TransferError::Store(error) => self.session_error(&session::Error::Store(error.clone())),
            TransferError::CannotSave { dir, cause } => self.cannot_merge(path(dir), self.failure(cause)),
            TransferError::CannotImport { path: file, cause } => {
                self.cannot_import(path(file), self.failure(cause))
            }
            TransferError::CannotWrite { path: file, cause } => {
                self.cannot_write(path(file), self.failure(cause))
            }
            TransferError::CannotSync { folder, cause } => {
                self.cannot_sync(path(folder), self.failure(cause))
            }
            TransferError::NoSyncFolder => self.no_sync_folder(),
            TransferError::SyncFolderIsData => self.sync_folder_is_data(),
        }
    }
}

messages! {
    tally_of(answers, lists, games) "answers ({answers}), lists ({lists}), Minesweeper games ({games})" "답 {answers}개, 단어장 {lists}개, 지뢰찾기 {games}판";
    added_nothing() "There was nothing new to add." "새로 가져올 내용이 없습니다.";
    added_changes() "Added: changes to your settings, lists or plan." "설정, 단어장, 오늘의 계획에서 바뀐 내용을 가져왔습니다.";
    added_these(tally) "Added: {tally}." "가져왔습니다: {tally}.";
    exported(file, tally) "Saved as {file}: {tally}." "{file}에 저장했습니다: {tally}.";
    cannot_import(file, cause) "Cannot import {file}: {cause}. Nothing was changed." "{file} 파일을 가져올 수 없습니다: {cause}. 아무것도 바꾸지 않았습니다.";
    cannot_merge(dir, cause) "Cannot save in {dir}: {cause}. Nothing was changed." "{dir}에 저장할 수 없습니다: {cause}. 아무것도 바꾸지 않았습니다.";
    cannot_sync(folder, cause) "Cannot sync with {folder}: {cause}. Your progress is safe on this computer, and goes there at the next sync." "{folder} 폴더와 동기화할 수 없습니다: {cause}. 학습 기록은 이 컴퓨터에 그대로 있고 다음 동기화 때 보냅니다.";
    synced_with(folder) "Synced with {folder}, which is used at each start and exit." "{folder} 폴더와 동기화했습니다. 시작할 때와 끝낼 때마다 이 폴더를 씁니다.";
    sent_changes() "Your changes are in the folder." "바뀐 내용을 폴더에 보냈습니다.";
    sent_nothing() "There was nothing to send." "보낼 내용은 없었습니다.";
    stopped_syncing(folder) "This computer no longer syncs with {folder}. The files there stay." "이제 {folder} 폴더와 동기화하지 않습니다. 폴더의 파일은 그대로 둡니다.";
    left_for_later(file, cause) "{file} is left for a later sync: {cause}." "{file} 파일은 다음 동기화로 미룹니다: {cause}.";
    half_copied() "it is half copied, or damaged" "아직 복사 중이거나 손상됨";
    no_sync_folder() "No sync folder is set. Name one: bingosweeper data sync FOLDER" "동기화 폴더가 없습니다. 폴더를 지정하세요: bingosweeper data sync 폴더";
    sync_folder_is_data() "That is the data directory itself. Choose a folder that Dropbox, Syncthing or a USB stick carries." "그 폴더는 데이터 폴더입니다. Dropbox, Syncthing이나 USB 메모리의 폴더를 고르세요.";
}
