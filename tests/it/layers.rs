//! Imports run one way, as `docs/architecture.md` says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const LAYERS: &[&str] = &[
    "lab",
    "cli",
    "tui::app",
    "tui::screens",
    "tui::widgets",
    "tui::shell",
    "web",
    "pages",
    "text",
    "speech",
    "session",
    "store",
    "export",
    "import",
    "class",
    "study",
    "bingo",
    "minesweeper",
    "vocabulary",
    "series",
    "seed",
    "digest",
    "grid",
    "calendar",
    "language",
    "csv",
    "decode",
    "panics",
];

/// Who may not use what, although it lies below.
const BARRED: &[(&str, &str)] =
    &[("cli", "store"), ("tui", "store"), ("web", "store"), ("pages", "store"), ("bingo", "minesweeper")];

/// Crates, and the only modules that may use them.
const CONFINED: &[(&str, &str)] = &[
    ("clap", "cli"),
    ("ratatui", "tui"),
    ("crossterm", "tui"),
    ("axum", "web"),
    ("hyper", "web"),
    ("tokio", "web"),
];

/// The source of each module, by its path within the crate.
type Sources = BTreeMap<String, String>;

fn read(path: &Path, module: &str, sources: &mut Sources) {
    for entry in fs::read_dir(path).unwrap().flatten().map(|entry| entry.path()) {
        let name = entry.file_stem().unwrap().to_str().unwrap();
        let inner = if name == "mod" { module.to_owned() } else { joined(module, name) };
        if name == "tests" || inner == "lib" || inner == "main" {
            continue;
        }
        if entry.is_dir() {
            read(&entry, &inner, sources);
        } else if entry.extension().is_some_and(|kind| kind == "rs") {
            sources.insert(inner, fs::read_to_string(&entry).unwrap());
        }
    }
}

fn joined(module: &str, name: &str) -> String {
    if module.is_empty() { name.to_owned() } else { format!("{module}::{name}") }
}

fn parent(module: &str) -> &str {
    module.rsplit_once("::").map_or("", |(parent, _)| parent)
}

fn is_in(path: &str, module: &str) -> bool {
    path == module || path.starts_with(&format!("{module}::"))
}

/// Every path of two or more names in `tokens`, with braces expanded. `prefix` is what stood before a brace.
fn paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<Vec<String>>) {
    let (mut path, mut colons) = (Vec::new(), 0);
    let mut tokens = tokens.into_iter();
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => {
                colons += 1;
                continue;
            }
            // What follows `as` is a new name, and no import.
            TokenTree::Ident(name) if name == "as" => _ = tokens.next(),
            TokenTree::Ident(name) if colons == 2 => path.push(name.to_string()),
            TokenTree::Ident(name) => {
                found.push(std::mem::replace(&mut path, [prefix, &[name.to_string()]].concat()))
            }
            TokenTree::Group(group) if colons == 2 && group.delimiter() == Delimiter::Brace => {
                paths(group.stream(), &std::mem::take(&mut path), found);
            }
            TokenTree::Group(group) => paths(group.stream(), &[], found),
            _ => found.push(std::mem::take(&mut path)),
        }
        colons = 0;
    }
    found.push(path);
    found.retain(|path| path.len() > 1);
}

/// What a module names outside its tests, which stand at the end of its file. Paths within the crate come
/// from its root.
fn imports(module: &str, source: &str) -> BTreeSet<String> {
    let ends =
        ["\n#[cfg(test)]\nmod tests {", "\n#[test]"].map(|start| source.find(start).unwrap_or(source.len()));
    let mut found = Vec::new();
    paths(source[..ends[0].min(ends[1])].parse().unwrap(), &[], &mut found);
    let resolve = |path: Vec<String>| {
        let start = if ["super", "self"].contains(&path[0].as_str()) { module } else { "" };
        path.iter().fold(start.to_owned(), |at, name| match name.as_str() {
            "crate" | "self" => at,
            "super" => parent(&at).to_owned(),
            name => joined(&at, name),
        })
    };
    let is_ours = |path: &Vec<String>| ["crate", "super", "self"].contains(&path[0].as_str());
    found
        .into_iter()
        .filter(|path| is_ours(path) || CONFINED.iter().any(|(name, _)| path[0] == *name))
        .map(resolve)
        .collect()
}

fn faults_of_layers(sources: &Sources) -> Vec<String> {
    let layer = |path: &str| LAYERS.iter().position(|layer| is_in(path, layer));
    let mut faults = Vec::new();
    for (module, source) in sources {
        if layer(module).is_none() && module != "tui" {
            faults.push(format!("{module} is in no layer"));
        }
        for import in imports(module, source) {
            let is_above = layer(&import).zip(layer(module)).is_some_and(|(used, user)| used < user);
            let is_barred = BARRED.iter().any(|(user, used)| is_in(module, user) && is_in(&import, used));
            let is_confined =
                CONFINED.iter().any(|(used, user)| is_in(&import, used) && !is_in(module, user));
            // Screens lead to each other only through a route.
            let screen =
                |path: &str| Some(path.strip_prefix("tui::screens::")?.split("::").next()?.to_owned());
            let is_other_screen =
                screen(module).zip(screen(&import)).is_some_and(|(own, other)| own != other);
            // What `tui` offers the command line lies above all of its parts.
            let is_front_door =
                import.starts_with("tui::") && layer(&import).is_none() && layer(module) > layer("cli");
            if is_above || is_barred || is_confined || is_other_screen || is_front_door {
                faults.push(format!("{module} uses {import}"));
            }
        }
    }
    faults
}

/// The modules of one folder that name each other by path, directly or by way of others.
fn circles(sources: &Sources) -> Vec<String> {
    let mut edges: BTreeSet<(String, String)> = BTreeSet::new();
    for (module, source) in sources {
        for import in imports(module, source) {
            let (from, to): (Vec<&str>, Vec<&str>) =
                (module.split("::").collect(), import.split("::").collect());
            let Some(fork) = from.iter().zip(&to).position(|(from, to)| from != to) else { continue };
            edges.insert((from[..=fork].join("::"), to[..=fork].join("::")));
        }
    }
    // An edge is on no circle if nothing leads to its start, or away from its end.
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| {
            before.iter().any(|edge| edge.1 == *from) && before.iter().any(|edge| edge.0 == *to)
        });
        if edges == before {
            return edges.into_iter().map(|(from, to)| format!("{from} uses {to}")).collect();
        }
    }
}

fn this_crate() -> Sources {
    let mut sources = Sources::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    sources
}

#[test]
fn no_module_imports_one_above_it() {
    let sources = this_crate();
    assert!(LAYERS.iter().all(|layer| sources.contains_key(*layer)));
    assert_eq!(faults_of_layers(&sources), [""; 0]);
}

#[test]
fn no_modules_import_each_other() {
    assert_eq!(circles(&this_crate()), [""; 0]);
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    for (module, source, import) in [
        ("study::plan", "use crate::store::Store;", "store::Store"),
        ("study::plan", "use crate::{grid, text};", "text"),
        ("study::plan", "use crate::{\n grid::Cell,\n session::{self as s},\n};", "session"),
        ("study::plan", "use super::super::cli::run;", "cli::run"),
        ("study::plan", "fn f() { println!(\"{}\", crate::text::percent(1.0)); }", "text::percent"),
        ("vocabulary::deck", "#[derive(clap::ValueEnum)] enum Deck {}", "clap::ValueEnum"),
        ("tui::screens::words", "use crate::{store::Source};", "store::Source"),
        ("tui::screens::words", "use super::shelf::ShelfScreen;", "tui::screens::shelf::ShelfScreen"),
        ("session::clock", "use crate::tui::Route;", "tui::Route"),
    ] {
        let faults = faults_of_layers(&Sources::from([(module.into(), source.into())]));
        assert_eq!(faults, [format!("{module} uses {import}")]);
    }
}

#[test]
fn a_circle_between_a_file_and_a_folder_is_found() {
    let sources = [
        ("minesweeper::mouse", "use super::{game, replay::Act};"),
        ("minesweeper::replay::recorder", "use crate::minesweeper::mouse::Hand;"),
    ];
    let found = circles(&sources.map(|(module, source)| (module.to_owned(), source.to_owned())).into());
    assert_eq!(
        found,
        ["minesweeper::mouse uses minesweeper::replay", "minesweeper::replay uses minesweeper::mouse"]
    );
}
