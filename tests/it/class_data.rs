//! A class between its lessons: homework, the report, and what is kept, exported and deleted.

use std::io::Read;
use std::path::Path;

use serde_json::json;

use crate::class::{call_all, host, totals};
use crate::sandbox::{Sandbox, fixture};
use crate::server::{Seat, Server, answer_to, with_nine_words};

/// Studies one day to its end, and gives the number of answers.
fn study(pupil: &Seat) -> u64 {
    let (mut view, mut answers) = (pupil.command("study", None), 0);
    while view["stage"] != "done" {
        let is_asked = view["stage"] == "ask";
        answers += u64::from(is_asked);
        view = if is_asked {
            pupil.command("answer", Some(answer_to(&view)))
        } else {
            pupil.command("next", None)
        };
    }
    answers
}

/// The bytes of every file below `path`, with archives unpacked.
fn contents(path: &Path) -> Vec<u8> {
    if path.is_dir() {
        return std::fs::read_dir(path)
            .unwrap()
            .flatten()
            .flat_map(|entry| contents(&entry.path()))
            .collect();
    }
    let mut bytes = std::fs::read(path).unwrap_or_default();
    if let Ok(mut archive) = zip::ZipArchive::new(std::io::Cursor::new(bytes.clone())) {
        (0..archive.len())
            .for_each(|place| _ = archive.by_index(place).unwrap().read_to_end(&mut bytes).unwrap());
    }
    [path.to_string_lossy().as_bytes(), &bytes].concat()
}

fn holds(path: &Path, text: &str) -> bool {
    String::from_utf8_lossy(&contents(path)).contains(text)
}

/// A game, and on the next day the homework of a pupil who has typed `zebra` for every word.
fn class_with_a_history(name: &str) -> (Sandbox, Server, [Seat; 2]) {
    let mut sandbox = with_nine_words();
    let teacher = host(&sandbox, "");
    let pupils = ["Mina", name].map(|name| teacher.join(name));
    call_all(&teacher, &[&pupils[0], &pupils[1]]);
    teacher.command("next", None);
    teacher.command("close", None);
    drop(teacher);
    sandbox.now = "2026-12-26T12:00:00";
    let server = Server::start(&sandbox, "");
    let pupils = pupils.map(|pupil| pupil.at(&server));
    assert_eq!(pupils.each_ref().map(|pupil| pupil.view()["due"].clone()), [0, 9]);
    let answers = study(&pupils[1]);
    assert_eq!(totals(&sandbox, name), [9 + answers, 9]);
    (sandbox, server, pupils)
}

#[test]
fn homework_reaches_a_pupils_open_page_and_is_theirs_alone() {
    let (sandbox, server, [mina, _]) = class_with_a_history("Jun");
    assert_eq!([&server.view()["new"], &server.view()["due"]], [9, 0]);
    sandbox.write("book.txt", "Day 1\ncat\t고양이\nDay 2\ndog\t개\nsun\t해\n");
    let set = sandbox.run("class homework --words book.txt --unit 2 --ask meaning --until +4");
    assert!(
        set.stdout.starts_with("Homework: book.txt (Day 2) · 2 words · meanings · test on Wed 12/30"),
        "{}",
        set.stdout
    );
    std::fs::remove_file(sandbox.path("book.txt")).unwrap();
    assert_eq!(mina.view()["new"], 2);
    let mut view = mina.command("study", None);
    while view["stage"] == "meet" {
        view = mina.command("next", None);
    }
    assert!(view["clue"] == "dog" || view["clue"] == "sun", "{view}");
    let report = sandbox.run("class report").stdout;
    assert!(
        report.contains("Jun: Studied today · Week 1/7") && report.contains("Mina: Studied - "),
        "{report}"
    );
    assert!(report.contains("missed by 1 of 2  zebra ×1"), "{report}");
    assert_eq!(sandbox.run("class report --json").json().len(), 2 * 11);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet_and_on_a_page() {
    let sandbox = with_nine_words();
    let teacher = host(&sandbox, "");
    let pupil = teacher.join("=1+1,\"<b>\"");
    teacher.command("next", None);
    pupil.command("answer", Some("<b>\x1b[2J"));
    let term = teacher.command("next", None)["term"].clone();
    let csv = sandbox.run("class report --csv").stdout;
    assert_eq!(csv, format!("\u{feff}pupil,term,answers,misses\r\n\"'=1+1,\"\"<b>\"\"\",{term},1,1\r\n"));
    for route in ["view?page", "panel?name=pupils", "panel?name=report"] {
        let reply = teacher.owner().get(route).json();
        let html = reply["html"].as_str().or(reply["page"]["html"].as_str()).unwrap();
        assert!(html.contains("&lt;b&gt;") && !html.contains("<b>") && !html.contains('\x1b'), "{html}");
    }
}

#[test]
fn a_pupils_export_opens_at_their_home_and_has_nobody_else() {
    let (sandbox, _server, [_, jun]) = class_with_a_history("Jun");
    assert_eq!(sandbox.run("class export --pupil jun jun.zip").status, 0);
    let path = sandbox.path("jun.zip");
    assert!(
        holds(&path, "\"Jun\",2026-12-25,lesson,\"apple\",\"zebra\",false") && holds(&path, ",homework,")
    );
    assert!(!holds(&path, "Mina") && !holds(&path, &jun.bearer[28..]));
    let mut home = with_nine_words();
    home.now = sandbox.now;
    zip::ZipArchive::new(std::fs::File::open(path).unwrap()).unwrap().extract(home.path("")).unwrap();
    assert_eq!(home.run("data import record-2-Jun.zip").status, 0);
    assert_eq!(Server::start(&home, "").view()["new"], 0);
    sandbox.run("data export own.zip");
    assert!(!holds(&sandbox.path("own.zip"), "zebra"));
}

#[test]
fn deleting_reaches_every_file_and_backup() {
    let (sandbox, server, [mina, zoltan]) = class_with_a_history("Zoltan");
    let data = sandbox.path("data");
    drop(server);
    assert!(holds(&data, "Zoltan") && holds(&data, "2026-12-25.db") && holds(&data, "2026-12-26_1_"));
    assert_eq!(sandbox.run("class delete --pupil zoltan").status, 2);
    let server = Server::start(&sandbox, "");
    assert_eq!(sandbox.run("class delete --pupil zoltan --yes").status, 0);
    assert_eq!([&zoltan, &mina].map(|pupil| pupil.at(&server).get("view").status), [401, 200]);
    drop(server);
    assert!(!holds(&data, "Zoltan") && !holds(&data, "zebra"));
    assert!(holds(&data, "2026-12-26.db") && totals(&sandbox, "Mina") == [9, 0]);
    assert_eq!(sandbox.run("class delete --yes").status, 0);
    assert!(!holds(&data, "Mina") && sandbox.run("class").stdout.is_empty());
}

/// Windows deletes no file that another program has open, and the command says so.
#[cfg(unix)]
#[test]
fn a_running_server_brings_nothing_back_that_has_been_deleted() {
    let (sandbox, server, [mina, zoltan]) = class_with_a_history("Zoltan");
    let mut events = zoltan.events();
    assert_eq!(sandbox.run("class delete --pupil zoltan --yes").status, 0);
    assert_eq!(zoltan.get("view").status, 401);
    assert!(events.event().is_some() && events.event().is_none());
    assert!(!holds(&sandbox.path("data"), "Zoltan") && !holds(&sandbox.path("data"), "zebra"));
    assert_eq!(sandbox.run("class delete --yes").status, 0);
    assert_eq!(mina.get("view").status, 401);
    drop(server);
    assert_eq!(std::fs::read_dir(sandbox.path("data/classes")).unwrap().count(), 0);
}

#[test]
fn the_sample_of_version_1_opens() {
    let sandbox = Sandbox::new();
    sandbox.write("data/classes/RK3WM7/class.db", std::fs::read(fixture("stored-class/class.db")).unwrap());
    assert_eq!(
        sandbox.run("class report").stdout,
        std::fs::read_to_string(fixture("stored-class/report.txt")).unwrap()
    );
    let server = Server::start(&sandbox, "");
    let pupil = Seat::with_key(server.port, &json!("RK3WM700112233445566778899aabbccddeeff"));
    assert_eq!(pupil.view()["stage"], "home");
}

#[test]
fn cards_and_sheets_are_written_without_their_key() {
    let sandbox = Sandbox::new();
    let cards = sandbox.run("bingo cards --deck school --count 2 --seed 1 --title <2-1> --no-key");
    assert!(
        cards.stdout.matches("<b>&lt;2-1&gt;</b>").count() == 2 && !cards.stdout.contains("Caller's list")
    );
    assert!(cards.stderr.contains("words. For the rest"), "{}", cards.stderr);
    let sandbox = with_nine_words();
    assert_eq!(sandbox.run("bingo cards --seed 1 --no-key").stderr, "");
    sandbox.run("study sheet --title Quiz --output test.html --key key.html");
    assert!(
        sandbox.read("test.html").contains("<h2>Quiz</h2>") && !sandbox.read("test.html").contains("apple")
    );
    assert!(sandbox.read("key.html").contains("apple") && !sandbox.read("key.html").contains("Name:"));
    assert_eq!(sandbox.run("study sheet --output test.html --key ./test.html").status, 1);
}
