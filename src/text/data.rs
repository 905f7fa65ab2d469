//! Exports, sync, backups and profiles.

use std::path::Path;

use super::files::path;
use super::messages::messages;
use crate::language::Language;
use crate::session::data::Overview;
use crate::session::{self, Loss, Profile, Recovery, Synced, Tally, TransferError, profile};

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

    pub fn bad_profile(self) -> String {
        self.profile_rule(profile::MAX_LETTERS, profile::BARRED)
    }

    pub fn profile_name(self, profile: Option<&Profile>) -> String {
        profile.map_or_else(|| self.main_profile(), |profile| profile.name().to_owned())
    }

    pub fn profiles(self, profiles: &[Profile]) -> String {
        self.profiles_are(profiles.iter().map(Profile::name).collect::<Vec<_>>().join(", "))
    }

    pub fn overview(self, overview: &Overview) -> String {
        [
            self.record_holds(self.tally(overview.tally)),
            self.record_is_in(path(&overview.dir)),
            overview.backup.map_or_else(|| self.no_backup_yet(), |day| self.last_backup(day)),
            overview
                .sync_folder
                .as_ref()
                .map_or_else(|| self.not_synced(), |folder| self.syncs_with(path(folder))),
        ]
        .join("\n")
    }

    /// Its paragraphs. `dir` is the data directory.
    pub fn recovery(self, recovery: &Recovery, dir: &Path) -> Vec<String> {
        let sources = [
            recovery.aside.as_ref().map(|_| self.source_readable_rows()),
            recovery.backup.map(|day| self.source_backup(day)),
            recovery.has_synced.then(|| self.source_sync_folder()),
        ];
        let sources = sources.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let told = [
            Some(
                recovery
                    .aside
                    .as_ref()
                    .map_or_else(|| self.database_had_gone(), |_| self.database_was_damaged()),
            ),
            (!sources.is_empty()).then(|| self.rebuilt_from(sources)),
            Some(self.recovery_saved(self.tally(recovery.saved))),
            Some(match recovery.loss {
                Loss::Nothing => self.nothing_was_lost(),
                Loss::Facts(count) => self.facts_were_lost(count),
                Loss::Unknown => self.loss_is_unknown(),
            }),
            (recovery.kept_cards > 0).then(|| self.cards_were_kept(recovery.kept_cards)),
            recovery.has_lost_saves.then(|| self.saves_were_lost()),
            recovery.aside.as_ref().map(|name| self.set_aside(path(&dir.join(name)))),
        ];
        told.into_iter().flatten().collect()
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
            TransferError::SyncFolderIsForgotten => self.sync_folder_is_forgotten(),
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
    cannot_sync(folder, cause) "Cannot sync with {folder}: {cause}." "{folder} 폴더와 동기화할 수 없습니다: {cause}.";
    synced_with(folder) "Synced with {folder}, which is used at each start and exit." "{folder} 폴더와 동기화했습니다. 시작할 때와 끝낼 때마다 이 폴더를 씁니다.";
    sent_changes() "Your changes are in the folder." "바뀐 내용을 폴더에 보냈습니다.";
    sent_nothing() "There was nothing to send." "보낼 내용은 없었습니다.";
    stopped_syncing() "This computer no longer syncs. The files in the folder stay." "이제 동기화하지 않습니다. 폴더의 파일은 그대로 둡니다.";
    sync_folder_is_forgotten() "The name of the sync folder cannot be read, so nothing is synced. Name it again: bingosweeper data sync FOLDER" "동기화 폴더의 이름을 읽을 수 없어 동기화하지 않습니다. 다시 지정하세요: bingosweeper data sync 폴더";
    safe_until_next_sync() "Your progress is safe on this computer until the next sync." "학습 기록은 다음 동기화 때까지 이 컴퓨터에 보관됩니다.";
    left_for_later(file, cause) "{file} is left for a later sync: {cause}." "{file} 파일은 다음 동기화로 미룹니다: {cause}.";
    half_copied() "it is half copied, or damaged" "아직 복사 중이거나 손상됨";
    record_holds(tally) "Your record: {tally}." "내 기록: {tally}.";
    record_is_in(dir) "It is kept in {dir}" "저장 위치: {dir}";
    last_backup(day) "Last backup: {day}." "마지막 백업: {day}.";
    no_backup_yet() "There is no backup yet." "아직 백업이 없습니다.";
    syncs_with(folder) "It syncs with {folder}" "동기화 폴더: {folder}";
    not_synced() "It syncs with no folder." "동기화 폴더가 없습니다.";
    cannot_back_up(dir, cause) "Cannot write a backup in {dir}: {cause}" "{dir}에 백업할 수 없습니다: {cause}";
    cannot_recover(file, cause) "{file} is damaged, and cannot be rebuilt now: {cause}. The next start tries again." "{file} 파일이 손상되었지만 지금은 복구할 수 없습니다: {cause}. 다음에 시작할 때 다시 시도합니다.";
    recovered_in_short() "The file of your progress was damaged, and has been rebuilt. The main page says what was saved." "학습 기록 파일이 손상되어 복구했습니다. 자세한 내용은 첫 화면에 나옵니다.";
    database_was_damaged() "The file of your progress was damaged." "학습 기록 파일이 손상되었습니다.";
    database_had_gone() "The file of your progress was missing or empty, as if damaged." "학습 기록 파일이 없어졌거나 비어 있었습니다.";
    rebuilt_from(sources) "It has been rebuilt from: {sources}." "다음 자료로 복구했습니다: {sources}.";
    source_readable_rows() "what could still be read" "아직 읽을 수 있는 부분";
    source_backup(day) "the backup of {day}" "{day} 백업";
    source_sync_folder() "the sync folder" "동기화 폴더";
    recovery_saved(tally) "Saved: {tally}." "살린 기록: {tally}.";
    nothing_was_lost() "No answer, list or result was lost." "잃어버린 답, 단어장, 게임 결과는 없습니다.";
    facts_were_lost(count) "Lost: answers, results or changes made since the last backup ({count})." "잃어버린 기록: 마지막 백업 뒤의 답, 게임 결과, 변경 {count}개.";
    loss_is_unknown() "Anything in the damaged part that no backup had is lost; how much is not known." "손상된 부분에만 있던 기록은 잃어버렸으며, 그 양은 알 수 없습니다.";
    cards_were_kept(count) "Words that lost answers but keep their place in the schedule: {count}." "답 기록은 잃었지만 복습 일정은 그대로인 단어: {count}개.";
    saves_were_lost() "An unfinished game may be lost, or be as it was at the last backup." "하던 게임은 없어졌거나 마지막 백업 때의 상태일 수 있습니다.";
    profile_rule(letters, barred) "A name has 1 to {letters} letters, none of {barred}, and no full stop at its end." "이름은 1~{letters}자이고, {barred} 문자를 쓰거나 마침표로 끝낼 수 없습니다.";
    profiles_are(names) "Profiles on this computer: {names}." "이 컴퓨터의 프로필: {names}.";
    profile_is_new(name) "{name} is a new profile." "새 프로필입니다: {name}.";
    profile() "Profile" "프로필";
    main_profile() "main" "기본";
    who_is_playing() "Who is playing?" "누가 하나요?";
    explain_profiles() "Each person has their own lists, progress, times and settings." "사람마다 단어장, 학습 기록, 게임 기록, 설정을 따로 둡니다.";
    new_profile() "New profile" "새 프로필";
    explain_new_profile() "Type a name." "이름을 입력하세요.";
    your_data() "Sync & backup" "동기화·백업";
    explain_your_data() "Keep your progress the same on two computers, or put it all in one file." "두 컴퓨터의 학습 기록을 똑같이 맞추거나 파일 하나에 모두 담습니다.";
    sync_now() "Sync now" "지금 동기화";
    choose_sync_folder() "Choose a folder to sync through…" "동기화할 폴더 고르기…";
    export_everything() "Export everything to a file" "모든 기록을 파일로 내보내기";
    import_an_export() "Import an export or a backup" "내보낸 파일이나 백업 가져오기";
    stop_syncing() "Stop syncing" "동기화 그만두기";
    sync_folder() "Sync folder" "동기화 폴더";
    explain_sync_folder() "Type or drop a folder that Dropbox, Syncthing or a USB stick takes to your other computer." "Dropbox, Syncthing, USB 메모리처럼 다른 컴퓨터와 함께 쓰는 폴더를 입력하거나 끌어다 놓으세요.";
    recovery_title() "Your progress was recovered" "학습 기록을 복구했습니다";
    i_have_read_this() "I have read this" "확인했습니다";
    no_sync_folder() "No sync folder is set. Name one: bingosweeper data sync FOLDER" "동기화 폴더가 없습니다. 폴더를 지정하세요: bingosweeper data sync 폴더";
    sync_folder_is_data() "That is the data directory itself. Choose a folder that Dropbox, Syncthing or a USB stick carries." "그 폴더는 데이터 폴더입니다. Dropbox, Syncthing이나 USB 메모리의 폴더를 고르세요.";
}
