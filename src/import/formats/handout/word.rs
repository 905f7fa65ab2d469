//! Finds the body and the heading styles of a `.docx`.

use rustc_hash::FxHashMap;

use super::body::{self, HeadingStyles, outline_level};
use crate::import::error::Error;
use crate::import::formats::package::Package;
use crate::import::formats::xml::{attribute, each_tag, name};
use crate::import::table::Table;

/// Styles may be based on each other in a circle.
const MAX_ANCESTORS: usize = 10;

/// `None` if the package is no Word document.
pub(in crate::import::formats) fn word(package: &mut Package) -> Result<Option<Table>, Error> {
    let main = related(package, "", "officeDocument")?.unwrap_or_else(|| "word/document.xml".to_owned());
    if !package.has(&main) || main.starts_with("ppt/") || main.contains("workbook") {
        return Ok(None);
    }
    let styles = related(package, &main, "styles")?.unwrap_or_else(|| "word/styles.xml".to_owned());
    let styles = heading_styles(&package.optional_xml(&styles)?)?;
    body::table(&package.xml(&main)?, &styles).map(Some)
}

/// The part to which `source` has a relationship of this kind. The package itself is the empty `source`.
fn related(package: &mut Package, source: &str, kind: &str) -> Result<Option<String>, Error> {
    let (folder, file) = source.split_at(source.rfind('/').map_or(0, |slash| slash + 1));
    let mut target = None;
    each_tag(&package.optional_xml(&format!("{folder}_rels/{file}.rels"))?, |tag| {
        if attribute(tag, "Type").is_some_and(|address| address.rsplit('/').next() == Some(kind)) {
            target = attribute(tag, "Target");
        }
    })?;
    Ok(target.map(|target| match target.strip_prefix('/') {
        Some(absolute) => absolute.to_owned(),
        None => format!("{folder}{}", target.trim_start_matches("./")),
    }))
}

#[derive(Default)]
struct Style {
    level: Option<usize>,
    parent: Option<String>,
}

/// A style's ID differs from one language of Word to the next. Its name does not.
fn heading_styles(xml: &str) -> Result<HeadingStyles, Error> {
    let mut styles: FxHashMap<String, Style> = FxHashMap::default();
    let mut id = String::new();
    each_tag(xml, |tag| {
        let value = || attribute(tag, "val").unwrap_or_default();
        match name(tag) {
            "style" => id = attribute(tag, "styleId").unwrap_or_default(),
            "name" => styles.entry(id.clone()).or_default().level = level_named(&value()),
            "basedOn" => styles.entry(id.clone()).or_default().parent = Some(value()),
            "outlineLvl" => styles.entry(id.clone()).or_default().level = outline_level(tag),
            _ => {}
        }
    })?;
    // A document with no styles of its own still has the built-in ones.
    for level in 1..=9 {
        styles.entry(format!("Heading{level}")).or_insert(Style { level: Some(level), parent: None });
    }
    let level = |style: &Style| {
        let family = std::iter::successors(Some(style), |style| styles.get(style.parent.as_ref()?));
        family.take(MAX_ANCESTORS).find_map(|style| style.level)
    };
    Ok(styles.iter().filter_map(|(id, style)| Some((id.clone(), level(style)?))).collect())
}

fn level_named(name: &str) -> Option<usize> {
    match name.to_lowercase().as_str() {
        "title" => Some(1),
        name => name.strip_prefix("heading ")?.parse().ok(),
    }
}
