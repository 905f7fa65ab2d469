//! Imports run one way, as `docs/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: &[&str] = &[
    "lab",
    "cli",
    "tui::app",
    "tui::screens",
    "tui::widgets",
    "tui::shell",
    "pages",
    "text",
    "speech",
    "session",
    "store",
    "import",
    "study",
    "bingo",
    "minesweeper",
    "vocabulary",
    "series",
    "seed",
    "grid",
    "calendar",
    "csv",
    "panics",
];

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flatten().flat_map(|entry| sources(entry.path())).collect(),
        Err(_) if path.is_file() && path.extension().is_some_and(|kind| kind == "rs") => vec![path],
        Err(_) => Vec::new(),
    }
}

#[test]
fn no_module_imports_one_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (place, layer) in LAYERS.iter().enumerate() {
        let folder = root.join(layer.replace("::", "/"));
        let files = [sources(folder.with_extension("rs")), sources(folder)].concat();
        assert!(!files.is_empty(), "{layer}");
        for file in files.iter().filter(|file| !file.to_string_lossy().contains("tests")) {
            let text = fs::read_to_string(file).unwrap();
            let above = LAYERS[..place].iter().find(|above| text.contains(&format!("crate::{above}")));
            assert_eq!(above, None, "{}", file.display());
            assert!(!text.contains("crate::tui::screens"), "{}", file.display());
        }
    }
}
