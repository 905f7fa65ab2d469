//! Profiles, sync and recovery on the main page.

use crate::pty::*;
use crate::sandbox::Sandbox;

fn learn_a_word(terminal: &mut Terminal) {
    terminal.click_on("Today").see("What will you study").press("\r").see("사과");
    terminal.press(&"\t".repeat(9)).press("?\r").settle().press(ESC).see("1-day streak");
}

#[test]
fn a_new_profile_starts_afresh_and_can_take_in_an_export() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "");
    learn_a_word(&mut terminal);
    terminal.click_on("Sync & backup").click_on("Export everything").see("Saved as");
    terminal.click_on("Profile").click_on("New profile").see("Type a name").press("Mina\r");
    terminal.see("bingosweeper · Mina").lose("1-day streak");
    terminal.click_on("Sync & backup").click_on("Import an export").see("Find:").press("1.zip\r");
    terminal.see("Added: answers (1), lists (1)").see("1-day streak");
}

#[test]
fn a_folder_that_is_chosen_on_screen_gets_the_answers_at_exit() {
    let (laptop, desktop) = (Sandbox::new(), Sandbox::new());
    let mut terminal = Terminal::open(&laptop, "");
    terminal.click_on("Sync & backup").click_on("Choose a folder").see("Type or drop").press("'my stick'\r");
    terminal.see("Synced with").press(UP).press(DOWN).lose("Synced with");
    learn_a_word(&mut terminal);
    terminal.press("\x03").exit_status();
    let told = desktop.command("data sync").arg(laptop.path("my stick")).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&told).contains("Added: answers (1), lists (1)"));
}

#[test]
fn a_recovery_is_shown_until_it_is_confirmed() {
    let sandbox = Sandbox::new();
    sandbox.feed("bingo --plain --recall", "?1\n?1\n");
    sandbox.write("data/bingosweeper.db", "no database at all, but a note".repeat(99));
    assert!(sandbox.run("data").stderr.contains("was damaged"));
    let mut terminal = Terminal::open(&sandbox, "");
    terminal.see("No answer, list or result was lost.").press("\r").lose("was damaged");
    assert!(!sandbox.path("data/recovery.json").exists());
}
