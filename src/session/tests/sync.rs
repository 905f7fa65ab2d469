//! Two computers and a folder between them.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::Sandbox;
use crate::session::study::Request;
use crate::session::{Profile, Source, Synced, TransferError, Warning, data, shelf};
use crate::store::Failure;

const WORDS: &str = "recieve\t받다\nriver\t강\nhouse\t집\nbread\t빵\ncloud\t구름\ntiger\t호랑이\n";

fn sync(device: &Sandbox, folder: &TempDir) -> Synced {
    data::sync(Some(folder.path()), &device.learner).unwrap()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn first_list(device: &Sandbox) -> Source {
    shelf::offers(&device.learner).remove(0).source
}

/// It has learned two words of a list on its shelf, and synced.
fn laptop(folder: &TempDir) -> Sandbox {
    let laptop = Sandbox::new();
    laptop.shelve(&laptop.write("list.txt", WORDS)).correct("house", "가옥", &laptop.learner);
    laptop.learner.change_settings(|settings| settings.new_words = Some(3));
    laptop.study(&Request::default(), Some(2), "");
    sync(&laptop, folder);
    laptop
}

#[test]
fn a_laptop_and_a_desktop_have_one_streak_one_plan_and_one_shelf() {
    let folder = TempDir::new().unwrap();
    let (mut laptop, mut desktop) = (laptop(&folder), Sandbox::new());
    fs::rename(laptop.path("list.txt"), laptop.path("out of reach")).unwrap();
    let added = sync(&desktop, &folder).added;
    assert_eq!((added.answers, added.lists, desktop.plan()), (4, 1, (0, 1)));
    assert!(desktop.open(&first_list(&desktop)).problem.is_none());
    for name in [Source::File("list.txt".into()), laptop.open(&first_list(&laptop)).source] {
        assert_eq!(desktop.answers(&name), "recieve:1 river:1");
    }
    assert_eq!(desktop.study(&Request::default(), None, ""), ["house=가옥"]);
    desktop.pass_days(1);
    desktop.study(&Request::default(), Some(1), "");
    laptop.pass_days(2);
    laptop.write("list.txt", &WORDS.replace("recieve", "receive"));
    for device in [&desktop, &laptop] {
        sync(device, &folder);
    }
    laptop.study(&Request::default(), Some(0), "");
    desktop.pass_days(1);
    for device in [&laptop, &desktop] {
        sync(device, &folder);
        assert_eq!(device.answers(&first_list(device)), "receive:2 river:2 house:2 bread:2");
        assert_eq!(device.learner.store.answer_streak(device.learner.clock.today()), Ok(3));
    }
}

#[test]
fn a_list_that_both_have_added_is_there_once_with_the_answers_and_changes_of_both() {
    let folder = TempDir::new().unwrap();
    let (laptop, desktop) = (laptop(&folder), Sandbox::new());
    desktop.shelve(&desktop.write("copy.txt", WORDS)).correct("tiger", "범", &desktop.learner);
    desktop.study(&Request::default(), Some(1), "");
    for device in [&desktop, &laptop] {
        assert_eq!(sync(device, &folder).added.lists, 0);
        let list = device.open(&first_list(device));
        assert_eq!((device.learner.store.shelf().unwrap().len(), list.settings.corrections.len()), (1, 2));
        assert_eq!(device.answers(&list.source), "recieve:2 river:1");
    }
}

#[test]
fn an_older_copy_of_a_file_does_not_undo_an_edit() {
    let folder = TempDir::new().unwrap();
    let (laptop, desktop, third) = (laptop(&folder), Sandbox::new(), Sandbox::new());
    desktop.shelve(&desktop.write("copy.txt", WORDS));
    sync(&desktop, &folder);
    laptop.write("list.txt", &WORDS.replace("recieve", "receive"));
    for device in [&laptop, &desktop] {
        sync(device, &folder);
        device.begin(&Request::default(), Some(0));
        sync(device, &folder);
    }
    laptop.write("list.txt", "another\t다른\n");
    fs::remove_file(desktop.path("copy.txt")).unwrap();
    sync(&third, &folder);
    assert_eq!(third.answers(&first_list(&third)), "receive:1 river:1");
}

#[test]
fn a_half_copied_file_is_left_for_later_and_its_own_device_writes_it_again() {
    let folder = TempDir::new().unwrap();
    let (laptop, desktop) = (laptop(&folder), Sandbox::new());
    let path = files(folder.path()).remove(0);
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    assert_eq!(sync(&desktop, &folder).added.facts, 0);
    assert!(matches!(
        desktop.learner.take_warnings()[..],
        [Warning::LeftForLater { cause: Failure::Incomplete, .. }]
    ));
    assert!(path.exists() && sync(&laptop, &folder).has_sent);
    assert_eq!(sync(&desktop, &folder).added.answers, 4);
}

#[test]
fn a_folder_that_has_been_emptied_is_filled_again_and_one_that_has_gone_is_not_made() {
    let folder = TempDir::new().unwrap();
    let (laptop, desktop) = (laptop(&folder), Sandbox::new());
    sync(&desktop, &folder);
    fs::remove_dir_all(folder.path()).unwrap();
    assert!(matches!(data::sync(None, &desktop.learner), Err(TransferError::CannotSync { .. })));
    assert!(!folder.path().exists() && sync(&desktop, &folder).has_sent);
    let third = Sandbox::new();
    sync(&third, &folder);
    assert_eq!(third.learner.store.lines(), laptop.learner.store.lines());
}

#[test]
fn a_device_keeps_few_files_and_touches_no_others() {
    let folder = TempDir::new().unwrap();
    let (_laptop, desktop) = (laptop(&folder), Sandbox::new());
    let theirs = files(folder.path()).remove(0);
    for count in 10..40 {
        desktop.learner.change_settings(move |settings| settings.size = Some(count));
        assert!(sync(&desktop, &folder).has_sent && !sync(&desktop, &folder).has_sent);
        assert!(theirs.exists() && files(folder.path()).len() < 10);
    }
    let third = Sandbox::new();
    sync(&third, &folder);
    assert_eq!(third.learner.store.lines(), desktop.learner.store.lines());
}

#[test]
fn two_children_can_sync_through_one_folder() {
    let folder = TempDir::new().unwrap();
    let (laptop, desktop) = (laptop(&folder), Sandbox::new());
    let child = |device: &Sandbox, name| device.learner.with_profile(Profile::named(name));
    child(&laptop, "Mina").change_settings(|settings| settings.size = Some(7));
    let size = |learner| {
        data::sync(Some(folder.path()), &learner)
            .map(|synced| (synced.added.answers, learner.settings().size))
    };
    let sizes = [child(&laptop, "mina"), child(&desktop, "MINA"), child(&desktop, "Jun")].map(size);
    assert_eq!(sizes, [Ok((0, Some(7))), Ok((0, Some(7))), Ok((0, None))]);
}

#[test]
fn a_file_that_was_studied_off_the_shelf_is_known_as_the_other_computers_list() {
    let folder = TempDir::new().unwrap();
    let (laptop, desktop) = (laptop(&folder), Sandbox::new());
    fs::remove_file(laptop.path("list.txt")).unwrap();
    let copy = desktop.write("copy.txt", WORDS);
    desktop.study(&super::pupil::request(&copy), Some(1), "");
    sync(&desktop, &folder);
    assert_eq!(desktop.shelve(&copy).reading.words.rows[2].meaning, "가옥");
    assert_eq!((first_list(&desktop), desktop.answers(&copy)), (copy.absolute(), "recieve:2 river:1".into()));
}
