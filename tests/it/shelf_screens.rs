use crate::pty::*;
use crate::sandbox::{NINE_WORDS, Sandbox};

fn add(terminal: &mut Terminal, name: &str) {
    terminal.click_on("Add a file").see("Find:").press(name).press("\r").see("How it is read");
}

fn shelf(sandbox: &Sandbox) -> Terminal {
    let mut terminal = Terminal::open(sandbox, "");
    terminal.click_on("Word list").see("Add a file");
    terminal
}

#[test]
fn a_changed_role_is_remembered_by_every_command() {
    let sandbox = Sandbox::new();
    sandbox.write("three.csv", "dog,perro,chien\ncat,gato,minou\nsun,sol,astre\n");
    let mut terminal = shelf(&sandbox);
    add(&mut terminal, "three");
    terminal.see("could also be columns 1 and 3").press(RIGHT).press(RIGHT).press("m").see("dog = chien");
    terminal.press("\r").see("✓ three.csv");
    assert_eq!(sandbox.run("words three.csv --json").json()[0]["words"][0]["meaning"], "chien");
    assert_eq!(sandbox.run("words three.csv --json --columns 1,2").json()[0]["words"][0]["meaning"], "perro");
}

#[test]
fn the_picker_does_not_offer_the_score_file() {
    let sandbox = Sandbox::new();
    sandbox.write("score.txt", "0 0 0\n");
    sandbox.write("scores.tsv", NINE_WORDS);
    let mut terminal = shelf(&sandbox);
    terminal.click_on("Add a file").see("Find:").press("score").press("\r").see("How it is read");
}

#[test]
fn pasted_text_becomes_a_list_whose_units_can_be_ticked() {
    let sandbox = Sandbox::new();
    let mut terminal = shelf(&sandbox);
    terminal
        .press("\x1b[200~Day 1\rapple 사과\rriver 강\rDay 2\rhouse 집\x1b[201~")
        .see("apple = 사과 · Day 1");
    terminal.press("\r").see("3 ticked").press(RIGHT).press(" ").see("[ ] Day 1").see("1 ticked");
    shelf(&sandbox).see("[ ] Day 1").see("[x] Day 2");
}

#[test]
fn changes_stay_on_the_shelf_and_outlive_the_file() {
    let sandbox = Sandbox::new();
    sandbox.write("nine.tsv", NINE_WORDS);
    let mut terminal = shelf(&sandbox);
    add(&mut terminal, "nine");
    terminal
        .press("\r")
        .see("9 ticked")
        .press("w")
        .see("Find:")
        .press("riv")
        .see("1 / 9")
        .press("\r물\r")
        .see("강물");
    terminal.press("\x15").press(F3).see("suspended").press(F2).press("=1 = 하나\r").see("Put =");
    terminal.press("\x15-ing = 중\r").see("Added").press("\x1bOS").see("Saved as");
    let export = sandbox.read("words-1.csv");
    assert!(
        export.contains("\"river\",\"강물\"") && export.contains("\"'-ing\"") && export.contains("suspended")
    );
    assert_eq!(sandbox.read("nine.tsv"), NINE_WORDS);
    sandbox.write("nine.tsv", format!("{NINE_WORDS}moon\t달\n"));
    shelf(&sandbox).see("11 words; 10 ticked");
    std::fs::remove_file(sandbox.path("nine.tsv")).unwrap();
    shelf(&sandbox).see("no such file").see("0/10").press("w").see("강물");
}

#[test]
fn an_anki_deck_brings_its_history_once() {
    let sandbox = Sandbox::new();
    sandbox.write("old.apkg", include_bytes!("../fixtures/history-old.apkg"));
    sandbox.write("new.apkg", include_bytes!("../fixtures/history-new.apkg"));
    let mut terminal = shelf(&sandbox);
    for name in ["old", "new", "old"] {
        add(&mut terminal, name);
        terminal.press("\r").see("You type the meanings").see("6/12");
    }
    let progress = sandbox.run("bingo progress --csv --words old.apkg --swap").stdout;
    assert!(
        progress.contains("\"abandon\",due,1,1,") && progress.contains("\"abolish\",due,1,0,"),
        "{progress}"
    );
}

#[test]
fn a_spanish_list_and_a_german_one_share_no_progress() {
    let sandbox = Sandbox::new();
    let list = |suffix: &str| {
        (0..9).map(|number| format!("word{}\t{suffix}{0}\n", char::from(b'a' + number))).collect::<String>()
    };
    sandbox.write("es.txt", list("palabra"));
    sandbox.write("de.txt", list("wort"));
    sandbox.feed("bingo --plain --recall --words es.txt", "?\n?\n");
    sandbox.write("edited.txt", list("palabra").replace('\n', ", otra\n"));
    let due = |name: &str| {
        sandbox.run(&format!("bingo progress --csv --words {name}")).stdout.matches(",due,1").count()
    };
    assert_eq!(["es.txt", "de.txt", "edited.txt"].map(due), [1, 0, 1]);
    sandbox.write("es.txt", list("palabra").replace('\t', ", synonym\t"));
    assert_eq!(due("es.txt"), 1);
}
