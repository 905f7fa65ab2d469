//! Line drawings on a grid of 24. Each stands beside words or has a label, so a screen reader skips it.

use maud::{Markup, html};

pub(super) const BACK: &str = "M15 5l-7 7 7 7";
pub(super) const FORWARD: &str = "M9 5l7 7-7 7";
pub(super) const SEND: &str = "M12 19V5M6 11l6-6 6 6";
pub(super) const UNDO: &str = "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4";
pub(super) const SOUND: &str = "M4 9v6h3l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12";
pub(super) const MUTE: &str = "M4 9v6h3l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5";
pub(super) const RIGHT: &str = "M5 13l4.5 4.5L19 7";
pub(super) const WRONG: &str = "M6.5 6.5l11 11M17.5 6.5l-11 11";
pub(super) const PLUS: &str = "M12 5v14M5 12h14";
pub(super) const STAR: &str = "M12 3l2.7 5.9 6.3 .7-4.7 4.4 1.3 6.4-5.6-3.2-5.6 3.2L7.7 14 3 9.6l6.3-.7z";
pub(super) const FLAME: &str =
    "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 .5 2 1.5 2 2 2 0-3-.5-6 1.5-9z";
pub(super) const BOOKS: &str = "M4 4h4v16H4zM8 7h4v13H8zM13.5 7.5l3.7-1L21 19l-3.7 1z";
pub(super) const CHART: &str = "M5 20v-7M12 20V4M19 20V9";
pub(super) const PENCIL: &str = "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4";
pub(super) const FLAG: &str = "M6 21V4M6 5h12l-3 4 3 4H6";

pub(super) fn icon(path: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}
