//! The page's files, which are inside the program.

const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";

/// Each with its path and its type.
pub(super) const FILES: [(&str, &str, &[u8]); 14] = [
    ("/app.js", SCRIPT, include_bytes!("app.js")),
    ("/cheer.js", SCRIPT, include_bytes!("cheer.js")),
    ("/connection.js", SCRIPT, include_bytes!("connection.js")),
    ("/field.js", SCRIPT, include_bytes!("field.js")),
    ("/join.js", SCRIPT, include_bytes!("join.js")),
    ("/panel.js", SCRIPT, include_bytes!("panel.js")),
    ("/voice.js", SCRIPT, include_bytes!("voice.js")),
    ("/base.css", STYLE, include_bytes!("base.css")),
    ("/class.css", STYLE, include_bytes!("class.css")),
    ("/menus.css", STYLE, include_bytes!("menus.css")),
    ("/study.css", STYLE, include_bytes!("study.css")),
    ("/icon.png", "image/png", include_bytes!("icon.png")),
    ("/icon.svg", "image/svg+xml", include_bytes!("icon.svg")),
    ("/manifest.json", "application/manifest+json", include_bytes!("manifest.json")),
];
