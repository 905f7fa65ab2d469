//! Finds the sections and the outline styles of a `.hwpx`.

use rustc_hash::FxHashMap;

use super::body::{self, HeadingStyles};
use crate::import::error::Error;
use crate::import::formats::package::Package;
use crate::import::formats::xml::{attribute, each_tag, name};
use crate::import::table::Table;

const CONTENTS: &str = "Contents/content.hpf";

/// `None` if the package is no Hangul document.
pub(in crate::import::formats) fn hangul(package: &mut Package) -> Result<Option<Table>, Error> {
    if !package.has(CONTENTS) && !package.has("Contents/section0.xml") {
        return Ok(None);
    }
    if package.optional_xml("META-INF/manifest.xml")?.contains("encryption-data") {
        return Err(Error::damaged("AES"));
    }
    let mut sections = spine(&package.optional_xml(CONTENTS)?)?;
    sections.retain(|part| part.contains("section") && package.has(part));
    if sections.is_empty() {
        let numbered = (0..).map(|number| format!("Contents/section{number}.xml"));
        sections = numbered.take_while(|part| package.has(part)).collect();
    }
    let xml: String = sections.iter().map(|part| package.xml(part)).collect::<Result<_, _>>()?;
    body::table(&xml, &outline_styles(&package.optional_xml("Contents/header.xml")?)?).map(Some)
}

/// The parts in the order in which they are read.
fn spine(contents: &str) -> Result<Vec<String>, Error> {
    let mut parts = FxHashMap::default();
    let mut order = Vec::new();
    each_tag(contents, |tag| match name(tag) {
        "item" => parts.extend(attribute(tag, "id").zip(attribute(tag, "href"))),
        "itemref" => order.extend(attribute(tag, "idref")),
        _ => {}
    })?;
    Ok(order.iter().filter_map(|id| parts.remove(id)).collect())
}

fn outline_styles(header: &str) -> Result<HeadingStyles, Error> {
    let mut styles = HeadingStyles::default();
    each_tag(header, |tag| {
        let level = || attribute(tag, "engName")?.strip_prefix("Outline ")?.parse::<usize>().ok();
        if name(tag) == "style" {
            styles.extend(attribute(tag, "id").zip(level()));
        }
    })?;
    Ok(styles)
}
